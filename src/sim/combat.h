/* Harm that is dealt to a place rather than to one target. */
#pragma once

#include "sim/entity.h"

/* Hits each hero, Defender and decoy that a circle touches. Returns whether there were any. */
bool combat_hit_players(World *world, Point at, int32_t radius, const Hit *hit);

/* Whether a circle touches a manned Defender, or a hero who is not dashing. */
bool combat_touches_player(World *world, Point at, int32_t radius);

/* Hits each monster that a circle touches, but for the one that dealt the hit. */
void combat_hit_monsters(World *world, Point at, int32_t radius, const Hit *hit);

/* The first monster that a circle touches and that a missile does not pass through. */
Entity *combat_monster_in_the_way(World *world, Point at, int32_t radius, Handle except);

/* A burst or explosion where `self` is: it hurts monsters, breaks what is fragile and makes noise.
 * Heroes are the caller's to hit. */
void combat_blast(World *world, const Entity *self, int32_t radius, const Hit *hit);

/* Wakes the sleepers within a radius. */
void combat_make_noise(World *world, Point at, int32_t radius);

/* Notes an attack, for students to copy. */
void combat_show_attack(World *world, Kind attack, Point at);

/* What a hit costs a player at this difficulty and depth, through so much armour. */
int32_t combat_damage_to_player(const World *world, int32_t damage, int32_t armour_percent);
