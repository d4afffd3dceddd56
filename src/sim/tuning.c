#include "sim/tuning.h"

#define GAME(name, low, high)                                                                      \
    { #name, offsetof(GameTuning, name), low, high }
#define KIND(name, low, high)                                                                      \
    { #name, offsetof(KindTuning, name), low, high }

enum {
    MINUTE = 60 * TICKS_PER_SECOND
};

/* The limits keep every product in the simulation far from overflow. */
const TuningField game_tuning_fields[] = {
    GAME(safe_ticks, 0, MINUTE),
    GAME(buffer_ticks, 1, MINUTE),
    GAME(punch_ticks, 1, MINUTE),
    GAME(punch_reach, 1, 256),
    GAME(chain_ticks, 1, MINUTE),
    GAME(max_chain, 1, 99),
    GAME(alarm_gap_ticks, 1, MINUTE),
    GAME(wave_gap_ticks, 1, MINUTE),
    GAME(max_ufos, 1, 64),
    GAME(revive_ticks, 1, MINUTE),
    GAME(potion_percent, 0, 100),
    GAME(shield_ticks, 0, MINUTE),
    GAME(boots_ticks, 0, MINUTE),
    GAME(mirror_ticks, 0, MINUTE),
    GAME(magnet_ticks, 0, MINUTE),
    GAME(web_speed_percent, 1, 100),
    GAME(conveyor_speed, 0, 64),
    GAME(easy_damage_percent, 1, 1000),
    GAME(hard_damage_percent, 1, 1000),
    GAME(easy_speed_percent, 10, 200),
    GAME(hard_speed_percent, 10, 200),
    GAME(coop_health_percent, 0, 100),
    GAME(depth_damage_percent, 0, 100),
    GAME(rewinds, 0, 99),
    GAME(dungeon_damage_percent, 0, 100),
    GAME(gold_score, 0, 100000),
    GAME(gold_heal_percent, 0, 100),
    GAME(chest_score, 0, 100000),
    GAME(chest_heal_percent, 0, 100),
    GAME(health_score, 0, 100000),
    GAME(health_heal_percent, 0, 100),
    {0},
};

const TuningField kind_tuning_fields[] = {
    KIND(health, 0, 100000), KIND(damage, 0, 100000), KIND(speed, 0, 24 * SUBPIXELS),
    KIND(size, 0, 256),      KIND(sight, 0, 40),      KIND(range, 0, 1024),
    KIND(windup, 0, MINUTE), KIND(reload, 0, MINUTE), KIND(time, 0, MINUTE),
    KIND(armour, 0, 100),    KIND(score, 0, 100000),  {0},
};
