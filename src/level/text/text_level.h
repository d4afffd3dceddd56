/* The text format: a header, a [map] and a list of [things]. docs/levels.md describes it. */
#pragma once

#include "level/draft.h"

enum {
    SYMBOL_HERO = 'A',
    SYMBOL_DEFENDER = 'D',
};

/* Reads decoded text, and cuts it up as it goes. False if no whole level came of it. */
bool text_level_read(Draft *draft, char *text);

/* Reads one trimmed line of [things]. False if the reading cannot go on. */
bool text_level_read_thing(Draft *draft, char *text, int32_t line);

/* Appends text that reads back as the same level. Check `out->failed`. */
void text_level_write(const Level *level, Buffer *out);
