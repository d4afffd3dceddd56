/* The game's own trick shots. */
#include "base/text.h"
#include "base/translatable.h"
#include "level/load.h"
#include "run/mode.h"
#include "run/tricks.h"

static bool make_level(Level *level, const LevelOrder *order, Error *error) {
    const Content *content = order->content;
    const int32_t index = tricks_find(content, order->what);
    if (index < 0) {
        return error_set(error, "there is no trick shot `%s`", order->what);
    }
    const TrickName name = tricks_name(index);
    return level_load_packed(level, content, content->base->files, name.file, order->seed, error) &&
           text_copy(level->label.id, sizeof level->label.id, name.id);
}

const ModeClass trick_mode = {
    .name = "trick",
    .title = N_("Trick shots"),
    .about =
        N_("Twenty puzzles. Nothing moves until you do: find the calls that take every monster. "
           "Rewind undoes a move, as often as you like."),
    .picture = "temple, plain -50 0, goblin west 0 0, keg 26 0, goblin west 52 0, needle -20 -42",
    .flags = MODE_ANY_ORDER,
    .has_file = true,
    .make_level = make_level,
};
