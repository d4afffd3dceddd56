/* The players together: joining, leaving, and what they share. */
#pragma once

#include "sim/entity.h"

/* Puts a default hero of a class in a free seat. */
Entity *party_seat(World *world, int32_t seat, Kind kind, Point at);

/* Moves a hero who shares a square with another onto a free one beside it, if there is one. */
void party_make_room(World *world, Entity *hero);

/* Joins, leaves, presses that are buffered, and items. */
void party_take_input(World *world);

/* What can be hit of a player: the Defender that they fly, or the hero; null if they are down. */
Entity *party_body(World *world, int32_t seat);

/* The hero in the first seat that is taken. */
const Entity *party_leader(const World *world);

int32_t party_size(const World *world);
bool party_is_alive(const World *world);
bool party_is_piloting(const World *world);

/* The health of a monster, as a percent, for a party of this size. */
int32_t party_toughness_percent(const World *world);

/* Puts a hero into a new Defender where they are. */
void party_give_defender(World *world, Entity *hero);

/* The keys of a hero who fell or left go to the floor by one who is still up. */
void party_hand_over_keys(World *world, Entity *hero);

/* Counts harm to a hero or a Defender, as a percent of what it can take. */
void party_note_damage(World *world, int32_t lost, int32_t out_of);

/* In percent, of the hero who is worst hurt, and of the one who is least. */
typedef struct Wounds {
    int32_t worst, least;
} Wounds;

Wounds party_wounds(const World *world);
