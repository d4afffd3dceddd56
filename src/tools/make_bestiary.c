/* Cuts a picture of each foe and item from the atlas: its poses side by side, enlarged. */
#include <stdio.h>

#include "base/file.h"
#include "content/catalogue.h"
#include "present/likeness.h"
#include "present/sprite_table.h"

enum {
    MOST_POSES = 5,
    MARGIN = 4, /* art pixels */
};

typedef struct PoseStrip {
    Image images[MOST_POSES];
    int32_t count;
    int32_t scale;
} PoseStrip;

static void add_pose(PoseStrip *strip, const Sprite *sprite, int32_t frame) {
    if (sprite != NULL) {
        strip->images[strip->count++] = sprite_frame(sprite, frame);
    }
}

/* The poses' origins lie on one line, so that they stand on the same ground. */
static bool save_strip(const PoseStrip *strip, const char *folder, const char *name, Error *error) {
    int32_t width = MARGIN;
    int32_t above = 0;
    int32_t below = 0;
    for (int32_t i = 0; i < strip->count; i++) {
        width += strip->images[i].width + MARGIN;
        above = int_max(above, strip->images[i].origin.y + MARGIN);
        below = int_max(below, strip->images[i].height - strip->images[i].origin.y + MARGIN);
    }
    if (strip->count == 0) {
        return error_set(error, "the atlas has no %s", name);
    }
    Canvas canvas;
    if (!canvas_init(&canvas, width * strip->scale, (above + below) * strip->scale, error)) {
        return false;
    }
    canvas_clear(&canvas, COLOUR_STONE);
    for (int32_t i = 0, left = MARGIN; i < strip->count; i++) {
        const Image image = strip->images[i];
        const Point at = point_times((Point){left + image.origin.x, above}, strip->scale);
        canvas_blit(&canvas, image, at, (Paint){.scale = strip->scale});
        left += image.width + MARGIN;
    }
    Path path;
    const bool ok = path_format(&path, error, "%s/%s.png", folder, name) &&
                    canvas_save_png(&canvas, path.text, error);
    canvas_free(&canvas);
    return ok;
}

static bool save_foe(const Atlas *atlas, const Content *content, Kind id, const char *folder,
                     Error *error) {
    const KindInfo *kind = &content->kinds[id];
    static const char *const poses[MOST_POSES] = {"idle", "warn", "attack", "special", "bare.idle"};
    const bool is_large = kind->is_boss || kind->family == FAMILY_UFO;
    const int32_t count = kind->is_boss && kind->family == FAMILY_UFO ? 3 : MOST_POSES;
    PoseStrip strip = {.scale = is_large ? 2 : 3};
    for (; id >= 0 && strip.count == 0; id = next_likeness(content, SORT_KIND, id)) {
        const char *model = content_name(content, SORT_KIND, id);
        for (int32_t i = 0; i < count; i++) {
            add_pose(&strip, atlas_findf(atlas, "%s.%s", model, poses[i]), i > 0);
        }
    }
    return save_strip(&strip, folder, kind->named.name, error);
}

static bool save_item(const Atlas *atlas, const Content *content, TileId item, const char *folder,
                      Error *error) {
    PoseStrip strip = {.scale = 2};
    add_pose(&strip, tile_sprite(atlas, content, item), 0);
    return save_strip(&strip, folder, content_name(content, SORT_TILE, item), error);
}

static bool save_all(const Atlas *atlas, const Content *content, const char *folder, Error *error) {
    bool ok = true;
    for (Kind id = KIND_NONE; ok && id < content->tuning.kind_count; id++) {
        const KindInfo *kind = &content->kinds[id];
        const bool is_foe = kind->family == FAMILY_MONSTER || kind->family == FAMILY_UFO;
        ok = !is_foe || save_foe(atlas, content, id, folder, error);
    }
    for (TileId tile = TILE_NONE; ok && tile < content->tuning.tile_count; tile++) {
        ok = !content_tile_is(content, tile, TRAIT_LOOTABLE) ||
             save_item(atlas, content, tile, folder, error);
    }
    return ok;
}

int main(int argc, char **argv) {
    Error error = {"usage: make_bestiary FOLDER"};
    Catalogue *catalogue = argc == 2 ? catalogue_open(NULL, &error) : NULL;
    Atlas *atlas = catalogue != NULL ? atlas_load(&error) : NULL;
    const bool ok = atlas != NULL && save_all(atlas, catalogue_base(catalogue), argv[1], &error);
    atlas_free(atlas);
    catalogue_close(catalogue);
    if (!ok) {
        (void)fprintf(stderr, "%s\n", error.message);
    }
    return ok ? 0 : 1;
}
