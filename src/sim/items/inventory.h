/* A bag with a fixed number of slots. */
#pragma once

#include "base/buffer.h"
#include "sim/map/tile.h"

enum {
    INVENTORY_MAX = 10
};

typedef struct Inventory {
    int32_t size;
    int32_t selected;
    int32_t slots[INVENTORY_MAX]; /* TileIds; TILE_NONE is empty */
} Inventory;

/* Fills the first empty slot. False if there is none. */
bool inventory_take(Inventory *bag, TileId item);

/* Finds an item and gives it back; TILE_NONE, and no change, if it is not there. */
TileId inventory_put_down(Inventory *bag, TileId item);

TileId inventory_remove(Inventory *bag, int32_t slot);

/* The first slot that holds it, or -1. */
int32_t inventory_find(const Inventory *bag, TileId item);

bool inventory_is_full(const Inventory *bag);

/* Selects the next slot that holds something. */
void inventory_select_next(Inventory *bag);

/* Appends the full names, parted by commas, or "nothing". */
void inventory_print(const Inventory *bag, const Tile *tiles, Buffer *out);
