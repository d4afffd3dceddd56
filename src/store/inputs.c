#include "store/inputs.h"

#include <string.h>

#include "base/platform/folder.h"
#include "base/platform/safe_file.h"
#include "level/level_file.h"
#include "sim/world.h"
#include "store/replay.h"
#include "store/save.h"

/* A file that happens to be called "1-1" does not hide that level, but `watch` would read it. */
bool input_is_file(const char *input, const char *path) {
    Path shipped;
    return input != NULL &&
           (((run_mode_of(input) == MODE_CUSTOM || file_kind(input) == FILE_REPLAY) &&
             paths_are_one_file(input, path)) ||
            (run_shipped_level(input, &shipped) && paths_are_one_file(shipped.text, path)));
}

static bool level_draws_from(const char *level, const char *path) {
    Draft draft;
    level_file_read(&draft, level);
    const Buffer *files = &draft.linked_files;
    bool is_used = files->failed;
    for (size_t at = 0; at < files->size && !is_used; at += strlen(buffer_text(files) + at) + 1) {
        is_used = paths_are_one_file(buffer_text(files) + at, path);
    }
    draft_free(&draft);
    return is_used;
}

/* Saves and replays hold no art, only the path of the map that they take it from. */
static bool save_draws_from(const char *save, const char *path) {
    Run run = {0};
    const bool is_used =
        save_read(&run, save, NULL) && level_draws_from(run.world->label.art_source, path);
    run_close(&run);
    return is_used;
}

static bool replay_draws_from(const char *file, const char *path) {
    Replay *replay = replay_open(file, NULL);
    const bool is_used = replay != NULL && replay_seek(replay, 0, NULL) &&
                         level_draws_from(replay_scene(replay)->label.art_source, path);
    replay_free(replay);
    return is_used;
}

bool input_draws_from(const char *input, const char *path) {
    if (!path_has_contents(path)) {
        return false;
    }
    Path file;
    if (asset_path(&file, "atlas.png", NULL) && paths_are_one_file(file.text, path)) {
        return true;
    }
    if (input == NULL) {
        return false;
    }
    switch (file_kind(input)) {
    case FILE_SAVE:
        return save_draws_from(input, path);
    case FILE_REPLAY:
        return replay_draws_from(input, path);
    default:
        return level_draws_from(run_shipped_level(input, &file) ? file.text : input, path);
    }
}
