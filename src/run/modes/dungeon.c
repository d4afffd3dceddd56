/* The classic dungeon, a turn at a time. */
#include "base/translatable.h"
#include "level/load.h"
#include "run/mode.h"

static bool make_level(Level *level, const LevelOrder *order, Error *error) {
    const Content *content = order->content;
    return level_load_packed(level, content, content->base->files, "levels/dungeon.txt",
                             order->seed, error);
}

const ModeClass dungeon_mode = {
    .name = "dungeon",
    .title = N_("Dungeon"),
    .about = N_("The classic dungeon. One step every half second, in eight directions. Walk into a "
                "monster to strike it, and gather all the treasure."),
    .picture = "foundry, web_spider -62 0, blob -32 0, plain south 0 0, howler west 32 0, ghost "
               "west 62 -16",
    .rules = RULES_DUNGEON,
    .is_named = true,
    .has_file = true,
    .make_level = make_level,
};
