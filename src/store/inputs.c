#include "store/inputs.h"

#include <string.h>

#include "base/platform/folder.h"
#include "base/platform/safe_file.h"
#include "level/level_file.h"
#include "sim/world.h"
#include "store/replay.h"
#include "store/save.h"

/* "1-1" names the shipped level even if a file has that name, unless the file is a replay, which
 * `watch` would read. */
bool input_is_file(Catalogue *catalogue, const char *input, const char *path) {
    Path shipped;
    return input != NULL &&
           (((run_mode_of(catalogue, input)->is_by_path || file_kind(input) == FILE_REPLAY) &&
             paths_are_one_file(input, path)) ||
            (run_shipped_level(catalogue, input, &shipped) &&
             paths_are_one_file(shipped.text, path)));
}

static bool pack_has_file(const Content *content, const char *path) {
    bool has_it = false;
    for (int32_t i = 0; i < pack_files_count(content->files) && !has_it; i++) {
        Path file;
        has_it = path_format(&file, NULL, "%s/%s", pack_files_path(content->files),
                             pack_files_name(content->files, i)) &&
                 paths_are_one_file(file.text, path);
    }
    return has_it;
}

static bool level_draws_from(const Content *content, const char *level, const char *path) {
    Draft draft;
    level_file_read(&draft, content, level);
    const Buffer *files = &draft.linked_files;
    bool is_used = files->failed;
    for (size_t at = 0; at < files->size && !is_used; at += strlen(buffer_text(files) + at) + 1) {
        is_used = paths_are_one_file(buffer_text(files) + at, path);
    }
    draft_free(&draft);
    return is_used || pack_has_file(content, path) || pack_has_file(content->base, path);
}

/* Saves and replays hold no art, only the path of the map that they take it from. */
static bool save_draws_from(Catalogue *catalogue, const char *save, const char *path) {
    Run run = {0};
    const bool is_used = save_read(&run, catalogue, save, NULL) &&
                         level_draws_from(run.content, run.world->label.art_source, path);
    run_close(&run);
    return is_used;
}

static bool replay_draws_from(Catalogue *catalogue, const char *file, const char *path) {
    Replay *replay = replay_open(catalogue, file, NULL);
    const Scene *scene = replay != NULL ? replay_scene(replay) : NULL;
    const bool is_used =
        scene != NULL && level_draws_from(scene->content, scene->label.art_source, path);
    replay_free(replay);
    return is_used;
}

bool input_draws_from(Catalogue *catalogue, const char *input, const char *path) {
    if (!path_has_contents(path)) {
        return false;
    }
    if (pack_has_file(catalogue_chosen(catalogue), path)) {
        return true;
    }
    input = input != NULL ? input : "";
    switch (file_kind(input)) {
    case FILE_SAVE:
        return save_draws_from(catalogue, input, path);
    case FILE_REPLAY:
        return replay_draws_from(catalogue, input, path);
    default: {
        const Content *content = run_content_of(catalogue, input, NULL);
        return content != NULL && level_draws_from(content, input, path);
    }
    }
}
