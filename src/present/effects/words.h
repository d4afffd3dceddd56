/* Numbers and cries that rise from where something happened. Positions are map pixels. */
#pragma once

#include "present/effects/effects.h"

/* A sign of 1 or -1 puts + or - before it. */
void spawn_number(Effects *effects, Point at, int32_t number, int32_t sign, Colour colour);

/* The text is borrowed until the next reset. It is shown in capitals. */
void spawn_word(Effects *effects, Point at, const char *text, Colour colour);

/* "CROSSFIRE x3". It replaces the last, so that one burst through a pack shows one cry. */
void spawn_crossfire(Effects *effects, Point at, int32_t chain);

/* What one of these covers, when its middle is at `at`. */
Rect word_place(const Effect *effect, Point at);
