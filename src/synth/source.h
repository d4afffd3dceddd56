/* The INI texts of a sound folder, an entry at a time. */
#pragma once

#include <stdint.h>

#include "base/problems.h"

enum {
    SOURCE_NAME_BYTES = 48,
};

/* A `key = value` line. An indented line after it comes as one more value of the same key. */
typedef struct SourceEntry {
    const char *file;
    int line, section_line;
    const char *section, *key;
    char *rest; /* the words of the value that are not yet taken */
    Error *error;
} SourceEntry;

typedef bool SourceHandler(void *user, SourceEntry *entry);

/* Hands over every entry of a decoded text, and reports each that the handler refuses. */
void source_read(const char *text, SourceHandler *handler, void *user, Problems *problems);

#define ENTRY_FAIL(entry, ...) error_at((entry)->error, (entry)->file, (entry)->line, __VA_ARGS__)

bool entry_is(const SourceEntry *entry, const char *key);

/* Takes the next word; it is empty at the end of the line. */
char *entry_word(SourceEntry *entry);

/* Reads a word as a decimal number within a range. `what` names it in the error. */
bool entry_parse(SourceEntry *entry, const char *word, const char *what, float low, float high,
                 float *value);

/* The same for the next word. */
bool entry_number(SourceEntry *entry, const char *what, float low, float high, float *value);
bool entry_integer(SourceEntry *entry, const char *what, int32_t low, int32_t high, int32_t *value);

/* Cuts a word at the first separator. Returns what followed it, or null if there is none. */
char *word_split(char *word, char separator);
