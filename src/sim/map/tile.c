#include "sim/map/tile.h"

#include "base/text.h"

const TileClass ground_class = {.lootable = false, .collides = false};
const TileClass item_class = {.lootable = true, .collides = false};
const TileClass obstacle_class = {.lootable = false, .collides = true};

#define OPEN(its_name, its_symbol)                                                                 \
    .vtable = &ground_class, .name = (its_name), .symbol = (its_symbol)
#define GROUND(its_name, its_symbol) OPEN(its_name, its_symbol), .traits = TRAIT_GROUND

/* Levels also use `A` for a hero and `D` for the Defender. */
const Tile tile_table[TILE_COUNT] = {
    [TILE_NONE] = {OPEN("nothing", " ")},
    [TILE_FLOOR] = {GROUND("floor", ".")},
    [TILE_GRASS] = {GROUND("grass", ",")},
    [TILE_PATH] = {GROUND("path", "-")},
    [TILE_BRIDGE] = {GROUND("bridge", "H")},
    [TILE_RUBBLE] = {GROUND("rubble", "'")},
    [TILE_WATER] = {OBSTACLE("water", "~"), .traits = TRAIT_GROUND | TRAIT_HOLE},
    [TILE_PIT] = {OBSTACLE("pit", "O"), .traits = TRAIT_GROUND | TRAIT_HOLE},
    [TILE_ICE] = {GROUND("ice", "_")},
    [TILE_CONVEYOR_EAST] = {GROUND("conveyor_east", ">")},
    [TILE_CONVEYOR_SOUTH] = {GROUND("conveyor_south", "v")},
    [TILE_CONVEYOR_WEST] = {GROUND("conveyor_west", "<")},
    [TILE_CONVEYOR_NORTH] = {GROUND("conveyor_north", "^")},
    [TILE_PLATE] = {GROUND("plate", "P")},
    [TILE_PRESSED_PLATE] = {GROUND("pressed_plate", "o")},
    [TILE_OPEN_GATE] = {GROUND("open_gate", "g")},
    [TILE_WEB] = {OPEN("web", "w")},
    [TILE_WALL] = {OBSTACLE("wall", "#"), .traits = TRAIT_OPAQUE},
    [TILE_CRACKED_WALL] = {OBSTACLE("cracked_wall", "%"), .traits = TRAIT_OPAQUE | TRAIT_FRAGILE},
    [TILE_TREE] = {OBSTACLE("tree", "T"), .traits = TRAIT_OPAQUE},
    [TILE_PILLAR] = {OBSTACLE("pillar", "I"), .traits = TRAIT_OPAQUE},
    [TILE_TORCH] = {OBSTACLE("torch", "!")},
    [TILE_STATUE] = {OBSTACLE("statue", "Y")},
    [TILE_DOOR] = {OBSTACLE("door", "L"), .traits = TRAIT_OPAQUE},
    [TILE_GATE] = {OBSTACLE("gate", "G")},
    [TILE_CRATE] = {OBSTACLE("crate", "C"), .traits = TRAIT_PUSHABLE | TRAIT_FRAGILE},
    [TILE_KEG] = {OBSTACLE("keg", "K"), .traits = TRAIT_PUSHABLE | TRAIT_FRAGILE},
    [TILE_MIRROR_RISING] = {OBSTACLE("mirror_rising", "/")},
    [TILE_MIRROR_FALLING] = {OBSTACLE("mirror_falling", "\\")},
    [TILE_GOLD] = {ITEM("gold", "$"), .traits = TRAIT_TREASURE | TRAIT_GOAL},
    [TILE_CHEST] = {ITEM("chest", "*"), .traits = TRAIT_TREASURE | TRAIT_GOAL},
    [TILE_HEALTH] = {ITEM("health", "+"), .traits = TRAIT_TREASURE},
    [TILE_POTION] = {ITEM_NAMED("potion")},
    [TILE_KEY] = {ITEM_NAMED("key")},
    [TILE_BOMB] = {ITEM_NAMED("bomb")},
    [TILE_DECOY] = {ITEM_NAMED("decoy")},
    [TILE_SHIELD] = {ITEM_NAMED("shield")},
    [TILE_BOOTS] = {ITEM("boots", "B")},
    [TILE_SMOKE] = {ITEM("smoke", "S")},
    [TILE_POCKET_MIRROR] = {ITEM("pocket_mirror", "M")},
    [TILE_MAGNET] = {ITEM_NAMED("magnet")},
    [TILE_REPAIR_KIT] = {ITEM_NAMED("repair_kit")},
};

uint32_t tile_symbol(const Tile *tile) {
    uint32_t symbol = '?';
    utf8_decode(tile->symbol != NULL ? tile->symbol : tile->name, &symbol);
    return symbol;
}

const char *tile_id_name(TileId tile) {
    return tile_name(tile_get(tile));
}

TileId tile_find(const char *name) {
    for (TileId id = TILE_FLOOR; id < TILE_COUNT; id++) {
        if (text_same_name(name, tile_id_name(id))) {
            return id;
        }
    }
    return TILE_NONE;
}

TileId tile_find_symbol(uint32_t symbol) {
    for (TileId id = TILE_FLOOR; id < TILE_COUNT; id++) {
        if (tile_symbol(tile_get(id)) == symbol) {
            return id;
        }
    }
    return TILE_NONE;
}
