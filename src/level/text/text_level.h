/* The text format: a header, a [map] and a list of [things]. docs/levels.md describes it. */
#pragma once

#include "level/draft.h"

enum {
    SYMBOL_HERO = 'A',
    SYMBOL_DEFENDER = 'D',
};

/* The first line of decoded text that starts with `[map]`, or null. */
const char *text_level_find_heading(const char *text);

/* Reads decoded text, and cuts it up as it goes. False if no whole level came of it. */
bool text_level_read(Draft *draft, char *text);

/* Whether a trimmed line starts with a known kind and a number. */
bool text_level_is_thing(const Content *content, const char *text);

/* Reads one trimmed line of [things]. False if the reading cannot go on. */
bool text_level_read_thing(Draft *draft, char *text, int32_t line);

/* Appends text that reads back as the same level. Check `out->failed`. */
void text_level_write(const Level *level, Buffer *out);

/* Whether a character may stand in a row of the map. */
bool text_level_is_symbol(const Content *content, uint32_t letter);
