/* A pack's .ini files as they were typed: sections of entries, none yet understood. */
#pragma once

#include "content/content.h"

typedef struct DataEntry {
    const char *key, *value;
    int32_t line;
} DataEntry;

typedef struct DataSection {
    const char *word, *name; /* of `[kind goblin]`; the name is empty in `[game]` */
    const char *file;
    int32_t line;
    int32_t first_entry, entry_count;
} DataSection;

/* Starts as {0}. Its texts are the Content's. */
typedef struct DataOutline {
    Buffer sections, entries;
} DataOutline;

/* Reads each .ini file at the pack's root, in the order of their names. */
void outline_read(DataOutline *outline, Content *content, Problems *problems);
void outline_free(DataOutline *outline);
