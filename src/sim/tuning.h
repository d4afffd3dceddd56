/* The game's numbers. They are read from assets/tuning.ini, copied into each World and saved with
 * it, so a change of balance never disturbs a game in progress. */
#pragma once

#include <stddef.h>

#include "sim/ids.h"

/* Every kind has the same set, under [its_name]; the file says what each means to it. */
typedef struct KindTuning {
    int32_t health;
    int32_t damage;
    int32_t speed;  /* subpixels a tick */
    int32_t size;   /* world pixels across */
    int32_t sight;  /* squares */
    int32_t range;  /* world pixels */
    int32_t windup; /* ticks */
    int32_t reload; /* ticks */
    int32_t time;   /* ticks that its own trick lasts */
    int32_t armour; /* percent of damage that it ignores */
    int32_t score;
} KindTuning;

/* Under [game]. */
typedef struct GameTuning {
    int32_t safe_ticks, buffer_ticks;
    int32_t punch_ticks, punch_reach;
    int32_t chain_ticks, max_chain;
    int32_t alarm_gap_ticks, wave_gap_ticks, max_ufos;
    int32_t revive_ticks;
    int32_t potion_percent, shield_ticks, boots_ticks, mirror_ticks, magnet_ticks;
    int32_t web_speed_percent, conveyor_speed;
    int32_t easy_damage_percent, hard_damage_percent;
    int32_t easy_speed_percent, hard_speed_percent;
    int32_t coop_health_percent, depth_damage_percent;
    int32_t rewinds;
    int32_t dungeon_damage_percent;
    int32_t gold_score, gold_heal_percent;
    int32_t chest_score, chest_heal_percent;
    int32_t health_score, health_heal_percent;
} GameTuning;

typedef struct Tuning {
    GameTuning game;
    KindTuning kinds[KIND_COUNT];
} Tuning;

/* For the tuning file and for saves. A field's tag in a save is its place in its list, so each
 * list only grows at its end; both end with a null name. */
typedef struct TuningField {
    const char *name;
    size_t offset;
    int32_t low, high;
} TuningField;

extern const TuningField game_tuning_fields[];
extern const TuningField kind_tuning_fields[];
