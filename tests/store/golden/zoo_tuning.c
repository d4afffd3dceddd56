/* The zoo's numbers. They do not follow assets/tuning.ini, and are never to be balanced. */
#include <string.h>

#include "store/golden/zoo.h"

enum {
    FROZEN_FIELDS = 11
};

static const GameTuning game = {
    .safe_ticks = 60,
    .buffer_ticks = 6,
    .punch_ticks = 20,
    .punch_reach = 38,
    .chain_ticks = 420,
    .max_chain = 9,
    .alarm_gap_ticks = 60,
    .wave_gap_ticks = 40,
    .max_ufos = 6,
    .revive_ticks = 90,
    .potion_percent = 50,
    .shield_ticks = 300,
    .boots_ticks = 480,
    .mirror_ticks = 600,
    .magnet_ticks = 600,
    .web_speed_percent = 40,
    .conveyor_speed = 26,
    .easy_damage_percent = 50,
    .hard_damage_percent = 160,
    .easy_speed_percent = 85,
    .hard_speed_percent = 115,
    .coop_health_percent = 25,
    .depth_damage_percent = 6,
    .rewinds = 3,
    .dungeon_damage_percent = 35,
    .gold_score = 100,
    .gold_heal_percent = 0,
    .chest_score = 500,
    .chest_heal_percent = 0,
    .health_score = 50,
    .health_heal_percent = 25,
};

/* health, damage, speed, size, sight, range, windup, reload, time, armour, score */
static const int32_t kinds[KIND_COUNT][FROZEN_FIELDS] = {
    [KIND_PLAIN] = {0, 0, 50, 16, 0, 64, 0, 36, 16, 0, 0},
    [KIND_CHARGED] = {0, 0, 50, 16, 0, 76, 0, 44, 26, 68, 0},
    [KIND_FLYING] = {0, 0, 52, 16, 0, 0, 0, 60, 240, 62, 0},
    [KIND_DEFENDER] = {100, 0, 88, 32, 0, 76, 0, 12, 100, 0, 0},
    [KIND_LASER] = {100, 0, 64, 8, 0, 0, 0, 0, 0, 0, 0},
    [KIND_SHOT] = {0, 0, 256, 0, 0, 0, 0, 0, 0, 0, 0},
    [KIND_BOLT] = {0, 0, 160, 20, 0, 48, 0, 0, 240, 0, 0},
    [KIND_ARROW] = {0, 0, 104, 8, 0, 0, 0, 0, 90, 0, 0},
    [KIND_SPEAR] = {0, 0, 80, 8, 0, 0, 0, 0, 50, 0, 0},
    [KIND_SHOCKWAVE] = {0, 0, 144, 24, 0, 0, 0, 0, 18, 0, 0},
    [KIND_LIT_BOMB] = {100, 20, 0, 0, 0, 80, 0, 0, 80, 0, 0},
    [KIND_LIT_KEG] = {100, 20, 0, 0, 0, 80, 26, 0, 70, 0, 0},
    [KIND_DUMMY] = {0, 0, 0, 16, 0, 0, 0, 0, 420, 0, 0},
    [KIND_SMOKE_CLOUD] = {0, 0, 0, 0, 0, 80, 0, 0, 420, 0, 0},
    [KIND_SHELL] = {100, 20, 0, 0, 0, 60, 0, 0, 80, 0, 0},
    [KIND_ICICLE] = {30, 14, 0, 0, 0, 36, 0, 0, 54, 0, 0},
    [KIND_GOBLIN] = {28, 12, 38, 24, 7, 60, 24, 30, 300, 0, 100},
    [KIND_RANGER] = {24, 12, 24, 24, 10, 0, 34, 80, 0, 0, 150},
    [KIND_BLOB] = {28, 10, 11, 26, 0, 0, 30, 60, 900, 0, 150},
    [KIND_WEB_SPIDER] = {24, 14, 56, 24, 4, 60, 24, 30, 0, 0, 150},
    [KIND_JUMPING_SPIDER] = {21, 12, 0, 24, 7, 60, 24, 30, 70, 0, 150},
    [KIND_GHOST] = {1, 4, 16, 24, 8, 60, 28, 60, 60, 0, 0},
    [KIND_HOWLER] = {24, 8, 42, 24, 8, 88, 36, 150, 0, 0, 200},
    [KIND_STUDENT] = {24, 12, 36, 24, 8, 64, 28, 90, 60, 0, 200},
    [KIND_ZOMBIE] = {24, 16, 26, 24, 2, 60, 26, 30, 180, 0, 200},
    [KIND_MUGGER] = {24, 8, 52, 24, 7, 60, 24, 60, 120, 0, 200},
    [KIND_RAM] = {28, 18, 28, 26, 8, 0, 32, 90, 90, 0, 200},
    [KIND_MIRROR_CRAB] = {24, 12, 42, 26, 8, 60, 26, 30, 240, 25, 250},
    [KIND_SIMPLE_SAUCER] = {2, 18, 48, 64, 0, 54, 24, 70, 0, 0, 200},
    [KIND_FAST_SHIP] = {2, 18, 96, 64, 0, 54, 24, 70, 0, 0, 300},
    [KIND_SUPER_SAUCER] = {4, 22, 48, 96, 0, 64, 30, 70, 0, 0, 500},
    [KIND_ABDUCTOR] = {3, 16, 48, 72, 0, 54, 24, 70, 900, 0, 500},
    [KIND_BOMBER] = {4, 18, 48, 80, 0, 54, 24, 70, 90, 0, 500},
    [KIND_CARRIER] = {6, 18, 48, 104, 0, 54, 24, 70, 360, 0, 800},
    [KIND_OGRE_KING] = {2400, 20, 30, 72, 10, 96, 40, 70, 110, 0, 3000},
    [KIND_HARVESTER] = {12, 20, 48, 176, 0, 56, 30, 70, 70, 0, 4000},
    [KIND_FROST_COLOSSUS] = {900, 22, 26, 72, 0, 96, 40, 80, 300, 0, 5000},
    [KIND_MOTHERSHIP] = {21, 26, 48, 232, 0, 56, 30, 70, 150, 0, 8000},
};

/* A number that is added to the game later has its lowest value here. */
Tuning zoo_tuning(void) {
    Tuning tuning = {.game = game};
    for (const TuningField *field = game_tuning_fields; field->name != NULL; field++) {
        int32_t *value = (int32_t *)((char *)&tuning.game + field->offset);
        *value = int_max(*value, field->low);
    }
    for (Kind kind = KIND_NONE; kind < KIND_COUNT; kind++) {
        for (int32_t i = 0; i < FROZEN_FIELDS; i++) {
            memcpy((char *)&tuning.kinds[kind] + kind_tuning_fields[i].offset, &kinds[kind][i],
                   sizeof(int32_t));
        }
    }
    return tuning;
}
