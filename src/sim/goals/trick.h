/* Trick shots: kill every monster with the calls given, an action at a time. */
#pragma once

#include "sim/world.h"

extern const char *const trick_verb_names[DO_COUNT];

/* Whether nothing will move until the player acts. */
bool trick_is_at_rest(const World *world);

/* trick_action.c: the goal's `conduct`. */
void trick_conduct(World *world);

/* trick_input.c: what the buttons of this tick ask for, or a hint does; DO_NONE for nothing. */
TrickMove trick_read_buttons(World *world, Entity *hero);

/* The next move of the level's solution; null if there is none, or the player has left it. */
const TrickMove *trick_next_move(const World *world);

/* This tick's input from a player who follows the level's solution. */
Input trick_play_solution(const World *world);
