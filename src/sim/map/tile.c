#include "sim/map/tile.h"
#include "base/text.h"

const TileClass tile_classes[TILE_CLASS_COUNT] = {
    [TILE_CLASS_OPEN] = {.lootable = false, .collides = false},
    [TILE_CLASS_ITEM] = {.lootable = true, .collides = false},
    [TILE_CLASS_OBSTACLE] = {.lootable = false, .collides = true},
};

const char *const tile_trait_names[] = {
    "ground",    "opaque",       "fragile",       "pushable",       "treasure", "goal",  "hole",
    "fills",     "slippery",     "sticky",        "locked",         "key",      "plate", "gate",
    "explosive", "stops_lasers", "mirror_rising", "mirror_falling", "masonry",  "soft",  "sealed",
    "prize",     NULL,
};

Tile tile_make(TileClassId class, const char *name, const char *symbol) {
    Tile tile = {&tile_classes[class], name, '?'};
    utf8_decode(symbol != NULL ? symbol : name, &tile.symbol);
    return tile;
}

int32_t tile_traits(const Tuning *tuning, TileId tile) {
    const Tile of_class = {.vtable = &tile_classes[tuning->tiles[tile].class]};
    return tuning->tiles[tile].traits | (tile_is_lootable(&of_class) ? TRAIT_LOOTABLE : 0) |
           (tile_collides(&of_class) ? TRAIT_COLLIDES : 0);
}
