#include "present/pack_atlas.h"

bool pack_atlas_use(PackAtlas *atlas, const Content *content) {
    if (atlas->serial == content->serial) {
        return false;
    }
    Problems ignored = {0};
    atlas->serial = content->serial;
    atlas_free(atlas->own);
    atlas->own =
        content_is_base(content) ? NULL : atlas_with_pack(atlas->base, content->files, &ignored);
    problems_free(&ignored);
    return true;
}

void pack_atlas_free(PackAtlas *atlas) {
    atlas_free(atlas->own);
    *atlas = (PackAtlas){.base = atlas->base};
}
