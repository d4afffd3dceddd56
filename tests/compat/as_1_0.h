/* Today's things as release 1.0 held them, since what is expected of its files is in its terms. */
#pragma once

#include "sim/world.h"

enum {
    KINDS_IN_1_0 = 39,
    MODES_IN_1_0 = 7,
};

/* 1.0's number for one of today's things, which it must have had; and the name for a number. */
int32_t number_in_1_0(Sort sort, int32_t id);
const char *name_in_1_0(Sort sort, int32_t number);

typedef struct PerksOf1_0 {
    int32_t perks;
    int32_t perks_offered[PERKS_OFFERED];
} PerksOf1_0;

PerksOf1_0 perks_as_1_0(const Perk *held, const Offer *offer, Phase phase);

/* A player's rest of a perk, or 0 if it is not held. */
int32_t rest_of_perk(const World *world, const Player *player, Perk perk);

/* Puts its state back in the fields where 1.0 kept it. Its kinds and tiles are still today's. */
Entity entity_as_1_0(const Entity *entity);

/* By the key that it had in tuning.ini. */
int32_t game_number_as_1_0(const Tuning *tuning, const char *key);
int32_t kind_number_as_1_0(const Tuning *tuning, Kind kind, const char *key);
