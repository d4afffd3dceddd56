/* The classic space game. */
#include "base/translatable.h"
#include "run/mode.h"

static bool make_level(Level *level, const LevelOrder *order, Error *error) {
    const Content *content = order->content;
    *level = (Level){.content = content, .label = {.id = "invasion", .name = "Invasion"}};
    while (level->settings.theme < content->theme_count &&
           !content->themes[level->settings.theme].is_sky) {
        level->settings.theme++;
    }
    return level->settings.theme < content->theme_count ||
           error_set(error, "invasion needs a [world] that `is_sky`");
}

const ModeClass invasion_mode = {
    .name = "invasion",
    .title = N_("Invasion"),
    .about = N_("The classic space game. No ground and no treasure: just your Defender, and wave "
                "after wave of saucers."),
    .picture =
        "space, defender 0 -3, simple_saucer -54 -36, super_saucer 0 -42, fast_ship move 56 -32",
    .depth_word = NC_("before a number", "wave"),
    .rules = RULES_INVASION,
    .is_named = true,
    .is_marathon = true,
    .make_level = make_level,
};
