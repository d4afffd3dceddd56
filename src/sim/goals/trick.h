/* Trick shots: kill every monster with the calls given, an action at a time. */
#pragma once

#include "sim/world.h"

extern const char *const trick_verb_names[DO_COUNT];

/* The one who plays: a trick shot seats no more. */
const Entity *trick_hero(const World *world);

/* Whether nothing will move until the player acts. */
bool trick_is_at_rest(const World *world);

/* The monster on a square that can be punched, and that is in the way of a step; or null. */
Entity *trick_monster_at(World *world, Point square);

/* trick_input.c: what the buttons of this tick ask for, or a hint does; DO_NONE for nothing. */
TrickMove trick_read_buttons(World *world, Entity *hero);

/* The next move of the level's solution; null if there is none, or the player has left it. */
const TrickMove *trick_next_move(const World *world);

/* The buttons that walk to a move's square and do it. Each press needs a tick of its own with none,
 * which this gives. There are none either if the square cannot be reached. */
int32_t trick_buttons_for(const World *world, const TrickMove *move);

/* This tick's input from a player who follows the level's solution. */
Input trick_play_solution(const World *world);
