/* The values of a level's keys, as people type them. A reader that fails leaves the field as it
 * was, and `key` is for its error. */
#pragma once

#include "content/content.h"

enum {
    VALUE_WORD_BYTES = 64
};

/* The things that some key may name. */
typedef struct Subset {
    Sort sort;
    const char *noun;
    bool (*has)(const Content *content, int32_t id);
} Subset;

/* Takes the text up to one of the `stops`, trimmed, and leaves `*rest` at the stop. */
const char *value_take_word(const char **rest, const char *stops, char word[VALUE_WORD_BYTES]);

/* From 0 to `high`. `unit` may follow an amount. */
bool value_read_number(const char *key, const char *value, int32_t high, int32_t *field,
                       Error *cause);
bool value_read_amount(const char *key, const char *value, const char *unit, int32_t high,
                       int32_t *field, Error *cause);

/* In seconds. */
bool value_read_time(const char *key, const char *value, int32_t *field, Error *cause);

bool value_read_flag(const char *key, const char *value, int32_t *field, Error *cause);
bool value_read_name(const Content *content, Subset subset, const char *word, int32_t *id,
                     Error *cause);

/* One line of plain text, with each run of blanks as one space. False if it was cut. */
bool value_read_line(char *out, size_t size, const char *value);

/* Appends nothing for 0, which is a number's default. */
void value_write_number(int32_t number, Buffer *out);
