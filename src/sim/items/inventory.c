#include "sim/items/inventory.h"

#include "sim/map/tile.h"

int32_t inventory_find(const Inventory *bag, TileId item) {
    for (int32_t slot = 0; slot < bag->size; slot++) {
        if (bag->slots[slot] == (int32_t)item) {
            return slot;
        }
    }
    return -1;
}

bool inventory_is_full(const Inventory *bag) {
    return inventory_find(bag, TILE_NONE) < 0;
}

bool inventory_take(Inventory *bag, TileId item) {
    const int32_t slot = inventory_find(bag, TILE_NONE);
    if (slot < 0) {
        return false;
    }
    if (bag->slots[bag->selected] == TILE_NONE) {
        bag->selected = slot;
    }
    bag->slots[slot] = (int32_t)item;
    return true;
}

TileId inventory_remove(Inventory *bag, int32_t slot) {
    const TileId item = bag->slots[slot];
    bag->slots[slot] = TILE_NONE;
    if (slot == bag->selected) {
        inventory_select_next(bag);
    }
    return item;
}

TileId inventory_put_down(Inventory *bag, TileId item) {
    const int32_t slot = item == TILE_NONE ? -1 : inventory_find(bag, item);
    return slot < 0 ? TILE_NONE : inventory_remove(bag, slot);
}

void inventory_select_next(Inventory *bag) {
    for (int32_t ahead = 1; ahead < bag->size; ahead++) {
        const int32_t slot = (bag->selected + ahead) % bag->size;
        if (bag->slots[slot] != TILE_NONE) {
            bag->selected = slot;
            return;
        }
    }
}

void inventory_print(const Inventory *bag, const Tile *tiles, Buffer *out) {
    int32_t printed = 0;
    for (int32_t slot = 0; slot < bag->size; slot++) {
        if (bag->slots[slot] != TILE_NONE) {
            const char *comma = printed++ > 0 ? ", " : "";
            buffer_printf(out, "%s%s", comma, tile_name(&tiles[bag->slots[slot]]));
        }
    }
    if (printed == 0) {
        buffer_printf(out, "nothing");
    }
}
