/* Tiles: the ground, what stands on it, and what can be picked up from it. */
#pragma once

#include "sim/ids.h"

typedef struct TileClass {
    bool lootable;
    bool collides;
} TileClass;

extern const TileClass ground_class, item_class, obstacle_class;

typedef enum TileTrait {
    TRAIT_GROUND = 1 << 0,   /* lies under the others */
    TRAIT_OPAQUE = 1 << 1,   /* stops sight and thrown things */
    TRAIT_FRAGILE = 1 << 2,  /* a blast destroys it */
    TRAIT_PUSHABLE = 1 << 3, /* and a few punches break it */
    TRAIT_TREASURE = 1 << 4, /* collected at once, never carried */
    TRAIT_GOAL = 1 << 5,     /* treasure that a Raid demands */
    TRAIT_HOLE = 1 << 6,     /* a crate pushed in makes a bridge */
} TileTrait;

typedef struct Tile {
    const TileClass *vtable;
    const char *name;
    const char *symbol; /* null for the first character of the name */
    int32_t traits;
} Tile;

/* Initialisers, so that they serve in constant tables too: `Tile key = {ITEM_NAMED("key")};`. */
#define ITEM(its_name, its_symbol) .vtable = &item_class, .name = (its_name), .symbol = (its_symbol)
#define OBSTACLE(its_name, its_symbol)                                                             \
    .vtable = &obstacle_class, .name = (its_name), .symbol = (its_symbol)
#define ITEM_NAMED(its_name) ITEM(its_name, 0)
#define OBSTACLE_NAMED(its_name) OBSTACLE(its_name, 0)

extern const Tile tile_table[TILE_COUNT];

static inline const Tile *tile_get(TileId id) {
    return &tile_table[id];
}

static inline const char *tile_name(const Tile *tile) {
    return tile->name;
}

uint32_t tile_symbol(const Tile *tile); /* a code point */

static inline bool tile_is_lootable(const Tile *tile) {
    return tile->vtable->lootable;
}

static inline bool tile_collides(const Tile *tile) {
    return tile->vtable->collides;
}

static inline bool tile_has(TileId id, TileTrait trait) {
    return (tile_table[id].traits & (int32_t)trait) != 0;
}

/* Whether it goes into an inventory: an item that is not treasure. */
static inline bool tile_is_carried(TileId id) {
    return tile_is_lootable(tile_get(id)) && !tile_has(id, TRAIT_TREASURE);
}

/* TILE_NONE if there is none. */
TileId tile_find(const char *name);
TileId tile_find_symbol(uint32_t symbol);
