/* What the data says of each thing, besides the numbers that the simulation copies. A member here
 * has a row in info_keys.c. No text is null: what is left out is empty. */
#pragma once

#include "content/diorama.h"
#include "content/generator_keys.h"
#include "content/look_keys.h"
#include "sim/map/tile.h"

/* The start of each struct below. */
typedef struct Named {
    const char *name, *title;
    int32_t like;     /* the one whose art and sound it takes where it has none; else itself */
    int32_t stand_in; /* one of the base's, for a replay to show when its pack is gone */
    const char *file; /* where it was last defined or changed */
    int32_t line;
    uint64_t given; /* a bit for each key that it has a value for: the tuning's, then the rest */
} Named;

typedef struct KindInfo {
    Named named;
    Family family; /* these three follow from its class */
    bool is_boss, is_small;
    const char *habits, *advice;          /* its page of the bestiary */
    const char *second_hint, *third_hint; /* a boss's, as it enters those phases */
    KindLook look;
    KindPlacing placing;
} KindInfo;

typedef struct TileInfo {
    Named named;
    const char *symbol;
    const char *about; /* what an item does */
    TileLook look;
    TilePlacing placing;
} TileInfo;

typedef struct PerkInfo {
    Named named;
    const char *about;
} PerkInfo;

enum {
    UNLOCKS_A_FEAT = 4
};

/* Under [feat NAME]. What it unlocks is not offered to a player until they have done it. */
typedef struct FeatInfo {
    Named named;
    int32_t counts; /* a Measure */
    int32_t amount;
    Perk unlocks[UNLOCKS_A_FEAT];
} FeatInfo;

/* Under [world NAME]. */
typedef struct ThemeInfo {
    Named named;
    int32_t is_sky; /* it has no ground, so no level can be set in it */
    ThemeLook look;
    ThemePlacing placing;
} ThemeInfo;

typedef struct StoryInfo {
    Named named;
    const char *before; /* a level's name within its pack, or empty for the ending */
    const char *text;
    Diorama picture;
    const char *music; /* null to leave the music as it is */
} StoryInfo;

typedef struct PackInfo {
    Named named;
    const char *about, *author;
    const char *levels; /* as typed */
} PackInfo;
