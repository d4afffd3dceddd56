/* Call: saucers charge and queue, and a hero brings the first one's shot down on their own square.
 */
#pragma once

#include "sim/world.h"

static inline bool kind_can_be_called(const Tuning *tuning, Kind kind) {
    return tuning->kinds[kind].charge > 0;
}

/* Whether it has a weapon that heroes can call, as every UFO over a map has but a boss. */
bool call_can_reach(const World *world, const Entity *saucer);

/* Builds its charge for a tick. */
void call_charge(World *world, Entity *saucer);
int32_t call_charge_percent(const World *world, const Entity *saucer);

/* Whether nobody has wanted its charge for so long that it fires unasked. */
bool call_is_overdue(const World *world, const Entity *saucer);
bool call_is_nearly_overdue(const World *world, const Entity *saucer);
bool call_is_reserved(const World *world, const Entity *saucer);

/* Those that are charged, whichever has waited longest first. Returns how many. */
int32_t call_queue(const World *world, const Entity *queue[QUEUE_PLACES]);

/* The saucer that this hero would call now, or null. */
const Entity *call_next_for(const World *world, const Entity *hero);

/* Marks the hero's square with that saucer's shot. */
void call_make(World *world, Entity *hero, Entity *saucer);

/* Holds, releases or does nothing, as the hero's buttons say. */
void call_step(World *world, Entity *hero);

/* What comes of a call, by its number; 0 is none. Enough kills, or a plate, recharge its saucer. */
void call_note_kill(World *world, int32_t call, const Entity *victim);
void call_reward(World *world, int32_t call);

/* Charges one saucer at once. False if all are charged already. */
bool call_recharge_one(World *world);
