/* All that the simulation needs of the packs' data. It is copied into each World and saved with it,
 * so a change of balance never disturbs a game in progress. */
#pragma once

#include <stddef.h>

#include "sim/ids.h"

enum {
    KIND_MAX_SIZE = 256,
    MAKES_MAX = 8,
    STATS_A_PERK = 3,
};

/* Under [kind NAME]. Its class says which of these it uses. */
typedef struct KindTuning {
    int32_t class;
    int32_t health;
    int32_t damage;         /* to players */
    int32_t monster_damage; /* of a laser or a blast */
    int32_t speed;          /* subpixels a tick */
    int32_t size;           /* world pixels across */
    int32_t sight;          /* squares */
    int32_t range;          /* world pixels */
    int32_t windup;         /* ticks */
    int32_t reload;         /* ticks */
    int32_t time;           /* ticks that its own trick lasts */
    int32_t armour;         /* percent of damage that it ignores */
    int32_t score;
    int32_t first_wave;    /* of Invasion that it can be in, or 0 */
    Kind makes[MAKES_MAX]; /* what it throws or sets down */
    Kind launches;
    TileId lays;
    int32_t plates; /* that only the sky can break */
    int32_t brood;  /* how many of what it makes may be about before it makes no more */
    /* A UFO's weapon. */
    int32_t shape, element;
    int32_t charge;        /* ticks */
    int32_t blast, length; /* world pixels: the radius of its strokes, and half their length */
} KindTuning;

/* What using an item does, or a perk when it is triggered; see effects/effect.h. */
typedef struct Deed {
    int32_t effect; /* 0 for nothing */
    int32_t amount;
    Kind makes;
    TileId gives;
} Deed;

/* What an element can meet, and what can come of it; see map/reactions.h. Both are stored. */
typedef enum Substance {
    SUBSTANCE_NONE,
    SUBSTANCE_FUEL,
    SUBSTANCE_WATER,
    SUBSTANCE_ICE,
    SUBSTANCE_MONSTER,
    SUBSTANCE_HERO,
    SUBSTANCE_COUNT,
} Substance;

typedef enum Reaction {
    REACTION_NONE,
    REACTION_BURN,
    REACTION_DOUSE,
    REACTION_FREEZE,
    REACTION_MELT,
    REACTION_CONDUCT,
    REACTION_SLOW,
    REACTION_COUNT,
} Reaction;

/* Under [element NAME]. */
typedef struct ElementTuning {
    int32_t reactions[SUBSTANCE_COUNT];
    int32_t damage_percent; /* of a called shot's, to monsters */
    int32_t time;           /* ticks that it lasts in a body */
    int32_t spread;         /* how many bodies further it can pass */
} ElementTuning;

/* Under [tile NAME]. */
typedef struct TileTuning {
    int32_t class; /* a TileClassId */
    int32_t traits;
    int32_t hits;      /* that break it, or 0 */
    int32_t carries;   /* a conveyor: 1 for east, and so round by south; else 0 */
    TileId becomes;    /* when it is opened, pressed, cratered, burnt, melted and so on */
    int32_t substance; /* which says how it answers an element */
    int32_t score, heal_percent, money;
    Deed use;
} TileTuning;

typedef struct StatChange {
    int32_t stat; /* a Stat */
    int32_t add, percent;
} StatChange;

/* Stored. */
typedef enum Rarity {
    RARITY_COMMON,
    RARITY_RARE,
    RARITY_EPIC,
    RARITY_COUNT,
} Rarity;

/* Under [perk NAME]. */
typedef struct PerkTuning {
    StatChange stats[STATS_A_PERK];
    int32_t trigger; /* a Trigger */
    int32_t condition;
    int32_t every;  /* so many triggers pass for each time that it acts */
    int32_t rest;   /* ticks before it can act again for the same player */
    int32_t once;   /* in a level, for each player */
    int32_t stacks; /* how many of it can be offered; 0 for a hidden perk */
    Perk family;    /* the hidden perk that is its family's set bonus */
    int32_t rarity;
    Kind hero; /* the only one to whom it is of use; KIND_NONE for any */
    Deed deed;
    /* Either makes it a part of how an Expedition begins. */
    int32_t heat; /* at which it is held, and above; or 0 */
    Kind wing[WING_PLACES];
} PerkTuning;

/* Under [game]. */
typedef struct GameTuning {
    int32_t safe_ticks, buffer_ticks;
    int32_t punch_ticks, punch_reach;
    int32_t chain_ticks, max_chain;
    int32_t alarm_gap_ticks, wave_gap_ticks, max_ufos;
    int32_t revive_ticks;
    int32_t web_speed_percent, conveyor_speed;
    int32_t easy_damage_percent, hard_damage_percent;
    int32_t easy_speed_percent, hard_speed_percent;
    int32_t coop_health_percent, depth_damage_percent;
    int32_t rewinds;
    int32_t dungeon_damage_percent;
    int32_t beat_ticks, plant_ticks, draw_reach, patience_ticks, whiff_ticks;
    int32_t dash_reach, dash_ticks, dash_rest_ticks;
    int32_t combo_punches, combo_rest_ticks, launch_squares, bowl_damage;
    int32_t catch_rest_ticks;
    int32_t quota_percent, hunters; /* so many for each step of greed */
    int32_t route_threat_percent, danger_threat_percent, lair_threat_percent;
    int32_t perk_price, saucer_price, heal_price, restock_price, prize_money;
    int32_t shop_heal_percent, rest_heal_percent, shrine_wound_percent;
} GameTuning;

typedef struct Tuning {
    GameTuning game;
    ElementTuning elements[ELEMENT_COUNT];
    int32_t kind_count, tile_count, perk_count; /* each with its row for none */
    KindTuning kinds[MAX_NAMED];
    TileTuning tiles[MAX_NAMED];
    PerkTuning perks[MAX_NAMED];
} Tuning;

/* What a kind `makes`, going round its list. */
static inline Kind kind_makes(const KindTuning *kind, int32_t turn) {
    int32_t count = 1;
    while (count < MAKES_MAX && kind->makes[count] != KIND_NONE) {
        count++;
    }
    return kind->makes[turn % count];
}
