/* The levels that a pack lists, the game's own among them. */
#include "base/text.h"
#include "base/translatable.h"
#include "level/load.h"
#include "run/mode.h"

static bool make_level(Level *level, const LevelOrder *order, Error *error) {
    const Content *content = order->content;
    const int32_t index = content_find_level(content, order->what);
    if (index < 0) {
        return error_set(error, "the pack `%s` has no level `%s`", content->pack_name, order->what);
    }
    const PackLevel *listed = &content->levels[index];
    if (!level_load_packed(level, content, content->files, listed->file, order->seed, error)) {
        return false;
    }
    text_copy(level->label.id, sizeof level->label.id, listed->id);
    return true;
}

const ModeClass campaign_mode = {
    .name = "campaign",
    .title = N_("Campaign"),
    .about = N_("Thirty raids through five worlds, with a boss at the end of each. Gather a crowd, "
                "call the sky down on it, and dash out."),
    .picture = "abbey, plain move -50 0, gold -20 0, goblin move west 8 0, ogre_king west 55 0, "
               "simple_saucer -10 -42",
    .flags = MODE_IN_ORDER,
    .has_file = true,
    .make_level = make_level,
};
