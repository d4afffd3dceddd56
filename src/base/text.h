/* UTF-8, names and numbers, as people type them. Nothing here depends on the locale. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/utf8.h"

/* Whether the text is well-formed UTF-8 with no control characters. */
bool text_is_printable(const char *text);

/* Copies as much as fits without cutting a character, with `?` for each control character or
 * malformed byte, so that the copy is safe on a terminal. Returns whether all of it fitted. */
bool text_copy(char *out, size_t size, const char *text);

/* Equality that ignores ASCII letter case, and takes space, `-` and `_` for one another. */
bool text_same_name(const char *a, const char *b);

/* The index of a name in a list, by text_same_name, or -1. Null entries are skipped. */
int32_t text_find_name(const char *name, const char *const *names, int32_t count);

/* As strcmp, but in the order that people expect: letter case aside, and with 2 before 10. */
int text_compare_naturally(const char *a, const char *b);

/* Cuts white space from both ends, in place. */
char *text_trim(char *text);

/* The whole text must be a decimal number within the range. */
bool text_to_int(const char *text, int32_t low, int32_t high, int32_t *value);
bool text_to_u64(const char *text, uint64_t *value);
