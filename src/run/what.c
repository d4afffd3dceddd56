/* What a WHAT names: its mode, its pack and its file. */
#include <string.h>

#include "base/text.h"
#include "run/run.h"
#include "run/tricks.h"

/* A file's name may have a colon too, and then the file is meant. */
static bool names_pack(const char *what, char pack[PACK_NAME_BYTES]) {
    const size_t length = strcspn(what, ":/");
    if (what[length] != ':' || length == 0 || length >= PACK_NAME_BYTES || file_exists(what)) {
        return false;
    }
    text_copy(pack, length + 1, what);
    return true;
}

static const ModeClass *mode_of(const Content *base, const char *what) {
    char pack[PACK_NAME_BYTES];
    if (content_find_level(base, what) >= 0 || names_pack(what, pack)) {
        return &campaign_mode;
    }
    if (tricks_find(base, what) >= 0) {
        return &trick_mode;
    }
    const Mode named = mode_find(what);
    return named >= 0 && mode_classes[named]->is_named ? mode_classes[named] : &custom_mode;
}

const ModeClass *run_mode_of(Catalogue *catalogue, const char *what) {
    return mode_of(catalogue_base(catalogue), what);
}

bool run_shipped_level(const Catalogue *catalogue, const char *what, Path *path) {
    const Content *base = catalogue_base(catalogue);
    const ModeClass *mode = mode_of(base, what);
    const int32_t index = content_find_level(base, what);
    const char *folder = pack_files_path(base->files);
    if (mode == &trick_mode) {
        return path_format(path, NULL, "%s/%s", folder, tricks_name(tricks_find(base, what)).file);
    }
    return index >= 0 ? path_format(path, NULL, "%s/%s", folder, base->levels[index].file)
                      : mode->is_named && mode->has_file &&
                            path_format(path, NULL, "%s/levels/%s.txt", folder, mode->name);
}

const Content *run_content_of(Catalogue *catalogue, const char *what, Error *error) {
    char pack[PACK_NAME_BYTES] = "";
    if (run_mode_of(catalogue, what) == &trick_mode) {
        return catalogue_base(catalogue);
    }
    if ((run_mode_of(catalogue, what)->flags & MODE_IN_ORDER) == 0) {
        return catalogue_chosen(catalogue);
    }
    names_pack(what, pack);
    return catalogue_find(catalogue, pack, error);
}
