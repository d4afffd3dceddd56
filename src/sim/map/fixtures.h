/* The parts of the map that do something: doors, plates, crates, kegs, pillars and mirrors. */
#pragma once

#include "sim/world.h"

/* An explosive that stands in the way, unlike one that lies there to be picked up. */
static inline bool fixture_is_keg(const Map *map, Point square) {
    return square_is(map, square, TRAIT_EXPLOSIVE) && !map_is_accessible(map, square);
}

/* Opens the door on a square, and those joined to it. */
void fixture_unlock(World *world, const Entity *who, Point square);

/* The same for a seal, which a called shot has hit. */
void fixture_unseal(World *world, const Entity *strike, Point square);

/* Does nothing unless a plate is there. */
void fixture_press_plate(World *world, const Entity *who, Point square);

/* Moves a crate or keg one square, if there is room. A crate fills water or a pit. */
bool fixture_push(World *world, const Entity *who, Point square, Direction direction);

/* Wears what has `hits`, such as a pillar or a web, until it breaks; or lights a keg.
 * Returns whether there was any such thing. */
bool fixture_chip(World *world, const Entity *who, Point square);

/* What a blast does to a square. */
void fixture_shatter(World *world, const Entity *who, Point square);

/* Knocks down the walls round a square, and leaves a pit there unless that would cut a path. */
void fixture_crater(World *world, const Entity *who, Point square);

/* The way that a conveyor runs; zero on other ground. */
Point fixture_conveyor_step(const World *world, Point square);

/* The way that a mirror sends something on; zero if there is no mirror. */
Point fixture_mirror_step(const World *world, Point square, Point velocity);
