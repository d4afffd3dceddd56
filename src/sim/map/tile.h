/* Tiles: the ground, what stands on it, and what can be picked up from it. */
#pragma once

#include "sim/tuning.h"

typedef struct TileClass {
    bool lootable;
    bool collides;
} TileClass;

/* Stored. */
typedef enum TileClassId {
    TILE_CLASS_OPEN,
    TILE_CLASS_ITEM,
    TILE_CLASS_OBSTACLE,
    TILE_CLASS_COUNT,
} TileClassId;

extern const TileClass tile_classes[TILE_CLASS_COUNT];

/* Stored. */
typedef enum TileTrait {
    TRAIT_GROUND = 1 << 0,  /* lies under the others */
    TRAIT_OPAQUE = 1 << 1,  /* stops sight and thrown things */
    TRAIT_FRAGILE = 1 << 2, /* a blast destroys it */
    TRAIT_PUSHABLE = 1 << 3,
    TRAIT_TREASURE = 1 << 4, /* collected at once, never carried */
    TRAIT_GOAL = 1 << 5,     /* treasure that a Raid demands */
    TRAIT_HOLE = 1 << 6,     /* something that FILLS can be pushed in */
    TRAIT_FILLS = 1 << 7,    /* and then `becomes` ground */
    TRAIT_SLIPPERY = 1 << 8,
    TRAIT_STICKY = 1 << 9,  /* slows heroes, and is torn by a punch or a blast */
    TRAIT_LOCKED = 1 << 10, /* a KEY opens it */
    TRAIT_KEY = 1 << 11,
    TRAIT_PLATE = 1 << 12,         /* stepping on it opens the nearest GATE */
    TRAIT_GATE = 1 << 13,          /* shut if it stands on the ground, and open if it is ground */
    TRAIT_EXPLOSIVE = 1 << 14,     /* a blast turns it into what it `makes` */
    TRAIT_STOPS_LASERS = 1 << 15,  /* and is too hard for a punch */
    TRAIT_MIRROR_RISING = 1 << 16, /* leans as `/` does */
    TRAIT_MIRROR_FALLING = 1 << 17,
    TRAIT_MASONRY = 1 << 18, /* a shell knocks it down */
    TRAIT_SOFT = 1 << 19,    /* under a shell it `becomes` a crater */
    TRAIT_SEALED = 1 << 20,  /* only a called shot opens it */
    TRAIT_PRIZE = 1 << 21,   /* what a heist is for */
    /* A Map adds these, from the tile's class. */
    TRAIT_LOOTABLE = 1 << 29,
    TRAIT_COLLIDES = 1 << 30,
} TileTrait;

/* In the order of their bits, and then null. */
extern const char *const tile_trait_names[];

typedef struct Tile {
    const TileClass *vtable;
    const char *name;
    uint32_t symbol; /* a code point */
} Tile;

/* With a null symbol, the name's first character is the symbol. The name is borrowed. */
Tile tile_make(TileClassId class, const char *name, const char *symbol);

static inline const char *tile_name(const Tile *tile) {
    return tile->name;
}

static inline uint32_t tile_symbol(const Tile *tile) {
    return tile->symbol;
}

static inline bool tile_is_lootable(const Tile *tile) {
    return tile->vtable->lootable;
}

static inline bool tile_collides(const Tile *tile) {
    return tile->vtable->collides;
}

/* Its traits, with those of its class. */
int32_t tile_traits(const Tuning *tuning, TileId tile);

/* Whether it goes into an inventory: an item that is not treasure. */
static inline bool traits_are_carried(int32_t traits) {
    return (traits & (TRAIT_LOOTABLE | TRAIT_TREASURE)) == TRAIT_LOOTABLE;
}
