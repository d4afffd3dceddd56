/* Reads all of a pack at once, where the game reads each part only when it is wanted. */
#include <string.h>

#include "base/platform/folder.h"
#include "cli/cli.h"
#include "content/load.h"
#include "level/check/pack_levels.h"
#include "level/level_file.h"
#include "present/pack_media.h"

static bool is_listed(const Content *content, const char *file) {
    for (int32_t i = 0; i < content->level_count; i++) {
        if (strcmp(content->levels[i].file, file) == 0) {
            return true;
        }
    }
    return false;
}

/* Tilesets, templates and images lie among the levels too, so only a level's endings count. */
static void warn_of_unlisted(const Content *content, Problems *problems) {
    int32_t at = 0;
    for (const char *file; (file = pack_files_next(content->files, "levels/", &at)) != NULL;) {
        if (level_file_format(file) != LEVEL_FORMAT_UNKNOWN && !is_listed(content, file)) {
            problems->file = pack_files_full_name(content->files, file);
            problems_warn(problems, 0,
                          "it is not among the pack's `levels`, so it is never played");
        }
    }
}

/* What cannot even be opened needs no such warning. */
static void warn_of_unchecked(const char *path, Problems *problems) {
    PackFiles *files = pack_files_open(path, NULL);
    if (files != NULL) {
        problems_warn(problems, 0, "its levels, art and sound are checked once its data is mended");
    }
    pack_files_close(files);
}

Content *cli_inspect_pack(const Content *base, const char *path, Problems *problems) {
    const bool is_base = paths_are_one_file(path, pack_files_path(base->files));
    const int32_t errors = problems->errors.count;
    Content *content = content_read(is_base ? NULL : base, path, problems);
    if (content == NULL) {
        warn_of_unchecked(path, problems);
        return NULL;
    }
    const bool is_sound = problems->errors.count == errors;
    pack_levels_check(content, problems);
    if (!is_base) {
        warn_of_unlisted(content, problems);
    }
    pack_media_check(content, problems);
    problems->file = path;
    if (!is_sound) {
        content_free(content);
        return NULL;
    }
    return content;
}
