#include "present/pack_media.h"

#include <stdlib.h>

#include "present/sound/library.h"
#include "present/sprite_table.h"
#include "present/terrain/tileset.h"

static void warn_of_no_picture(const Named *named, const char *prefix, const char *suffix,
                               Problems *problems) {
    problems->file = named->file;
    problems_warn(problems, named->line,
                  "`%s` has no picture: draw the sprite %s%s%s, or make it `like` another",
                  named->name, prefix, named->name, suffix);
}

/* A wreck and a wingman are drawn as their hulls, a thaw is the water itself, and a blast is seen
 * only as it goes off. */
static bool needs_picture(const Content *content, Kind kind) {
    return kind != KIND_WRECK && kind != KIND_WINGMAN && kind != KIND_THAW &&
           content->tuning.kinds[kind].class != content_find(content, SORT_CLASS, "blast");
}

static void check_things(const SpriteTable *table, const Atlas *atlas, const Content *content,
                         Problems *problems) {
    const Sprite *unknown = atlas_stand_in(atlas);
    for (Kind kind = KIND_NONE + 1; kind < content->tuning.kind_count; kind++) {
        if (table->kinds[kind].poses[POSE_IDLE][ASPECT_SIDE] == unknown &&
            needs_picture(content, kind)) {
            warn_of_no_picture(&content->kinds[kind].named, "", ".idle", problems);
        }
    }
    for (Perk perk = PERK_NONE + 1; perk < content->tuning.perk_count; perk++) {
        if (perk_sprite(atlas, content, perk) == unknown &&
            content->tuning.perks[perk].stacks > 0) {
            warn_of_no_picture(&content->perks[perk].named, "perk.", "", problems);
        }
    }
}

static void check_tiles(const SpriteTable *table, const Atlas *atlas, const Content *content,
                        Problems *problems) {
    const Sprite *unknown = atlas_stand_in(atlas);
    bool has_picture[MAX_NAMED] = {false};
    for (Theme theme = 0; theme < content->theme_count; theme++) {
        Tileset tileset;
        tileset_init(&tileset, atlas, content, theme);
        for (TileId tile = TILE_NONE; tile < content->tuning.tile_count; tile++) {
            has_picture[tile] |= tileset.tiles[tile].sprite != unknown;
        }
    }
    for (TileId tile = TILE_NONE + 1; tile < content->tuning.tile_count; tile++) {
        const TileInfo *info = &content->tile_infos[tile];
        if (!has_picture[tile] || table->tiles[tile] == unknown) {
            warn_of_no_picture(&info->named, "tile.", "", problems);
        }
        if (info->look.form != FORM_UNSAID &&
            info->look.form != (int32_t)tile_form(content, tile)) {
            problems->file = info->named.file;
            problems_warn(problems, info->named.line,
                          "the `form` of `%s` does not suit its class and traits, and is not used",
                          info->named.name);
        }
    }
}

/* Every sprite that the game can show is looked up, so those that are left over never will be. */
static void check_sprites(const Atlas *atlas, const Content *content, Problems *problems) {
    SpriteTable *table = malloc(sizeof *table);
    if (table == NULL) {
        problems_error(problems, 0, "out of memory");
        return;
    }
    sprite_table_init(table, atlas, content);
    check_things(table, atlas, content, problems);
    check_tiles(table, atlas, content, problems);
    free(table);
    const Sprite *sprite;
    for (int32_t at = 0; (sprite = atlas_next_unfound(atlas, &at)) != NULL;) {
        problems->file = sprite->file;
        problems_error(problems, sprite->line,
                       "nothing in the game shows the sprite `%s`; docs/art.md lists the names",
                       sprite->name);
    }
}

static void check_art(const Content *content, Problems *problems) {
    Error error;
    Atlas *base = atlas_load(&error);
    if (base == NULL) {
        problems_add(&problems->errors, &error);
        return;
    }
    const bool is_base = content_is_base(content);
    Atlas *own = is_base ? NULL : atlas_with_pack(base, content->files, problems);
    if (is_base || own != NULL) {
        check_sprites(is_base ? base : own, content, problems);
    }
    atlas_free(own);
    atlas_free(base);
}

static void check_sound(const Content *content, Problems *problems) {
    SoundLibrary *base = sound_library_load(NULL, content->base, problems);
    if (base != NULL && !content_is_base(content)) {
        sound_library_free(sound_library_load(base, content, problems));
    }
    sound_library_free(base);
}

bool pack_media_check(const Content *content, Problems *problems) {
    const char *callers_file = problems->file;
    const int32_t errors_before = problems->errors.count;
    check_art(content, problems);
    check_sound(content, problems);
    problems->file = callers_file;
    return problems->errors.count == errors_before;
}
