/* A level from any file. */
#include "base/translatable.h"
#include "level/load.h"
#include "run/mode.h"

static bool make_level(Level *level, const LevelOrder *order, Error *error) {
    return level_load(level, order->content, order->what, order->seed, error);
}

const ModeClass custom_mode = {
    .name = "custom",
    .title = N_("Own level"),
    .about = N_("Levels made in a text editor or in Tiled. Put them in your levels folder, or drop "
                "one on this window."),
    .picture = "abbey, student sleep -50 0, crate -10 0, keg 12 0, key 34 0, bomb 54 0",
    .has_file = true,
    .is_by_path = true,
    .make_level = make_level,
};
