#include "present/level_art/render.h"

#include <math.h>
#include <stdlib.h>

#include "present/picture.h"

enum {
    MAX_DETAIL = 4,
    MAX_REACH = 32,
    PIXEL_BUDGET = PICTURE_MAX_SIDE * PICTURE_MAX_SIDE, /* for all of a map's images together */
};

/* A picture, and where it goes. */
typedef struct Stamp {
    Image image;
    uint32_t flips;
    TiledBox box;
    Spot pivot;
    double degrees;
    Colour tint; /* its alpha is the layer's opacity */
} Stamp;

/* The patch being drawn. */
typedef struct LevelEasel {
    TiledRenderer *renderer;
    TiledBox box;
    int64_t millis;
    TiledSpan *span;
    bool is_masked; /* only what is already painted may be painted over */
} LevelEasel;

static void clear_colour_key(Canvas *image, int32_t key) {
    const size_t count = (size_t)image->width * (size_t)image->height;
    for (size_t i = 0; key != TILED_NO_COLOUR && i < count; i++) {
        if ((image->pixels[i] & 0xffffffU) == (Colour)key) {
            image->pixels[i] = 0;
        }
    }
}

static bool load_image(TiledRenderer *renderer, int32_t index, int64_t *budget) {
    const TiledImage *source = &renderer->art.images[index];
    Buffer file = {0};
    const bool ok = (int64_t)source->width * source->height <= *budget &&
                    tiled_art_read_image(&renderer->art, index, &file, NULL) &&
                    picture_decode(&renderer->images[index], &file, source->path, budget, NULL);
    buffer_free(&file);
    return ok;
}

/* Returns how many there now are. One that cannot be read is left for our art to stand in for. */
static int32_t load_images(TiledRenderer *renderer) {
    int64_t budget = PIXEL_BUDGET;
    int32_t loaded = 0;
    for (int32_t i = 0; i < renderer->art.image_count; i++) {
        TiledImage *source = &renderer->art.images[i];
        source->is_missing = source->is_missing || !load_image(renderer, i, &budget);
        clear_colour_key(&renderer->images[i], source->transparent);
        loaded += !source->is_missing;
    }
    return loaded;
}

static int32_t find_reach(const TiledArt *art) {
    const int32_t side = int_min(art->tile_width, art->tile_height);
    const size_t count = (size_t)art->width * (size_t)art->height;
    int32_t reach = 0;
    for (int32_t i = 0; i < art->layer_count; i++) {
        const uint32_t *gids = art->layers[i].gids;
        for (size_t at = 0; gids && at < count; at++) {
            TiledPicture picture;
            if ((at == 0 || gids[at] != gids[at - 1]) && tiled_art_tile(art, gids[at], &picture)) {
                const TiledBox box = picture.box;
                const double overhang = fmax(fmax(-box.x, box.x + box.width - art->tile_width),
                                             fmax(-box.y, box.y + box.height - art->tile_height));
                reach = int_max(reach, (int32_t)fmin(ceil(overhang / side), MAX_REACH));
            }
        }
    }
    return reach;
}

bool tiled_renderer_open(TiledRenderer *renderer, const Content *content, const char *path,
                         Point size, Error *error) {
    *renderer = (TiledRenderer){0};
    const TiledArt *art = &renderer->art;
    if (!tiled_art_load_sized(&renderer->art, content, path, size, error)) {
        return false;
    }
    renderer->images = calloc((size_t)art->image_count + 1, sizeof(Canvas));
    if (!renderer->images) {
        return error_at(error, path, 0, "out of memory");
    }
    if (load_images(renderer) == 0) {
        return error_at(error, path, 0, "has no image that can be read");
    }
    const int32_t side = int_max(art->tile_width, art->tile_height);
    renderer->reach = find_reach(art);
    for (int32_t i = 0; i < art->layer_count; i++) {
        renderer->has_overhead |= art->layers[i].is_overhead && art->layers[i].is_visible;
    }
    renderer->detail = int_clamp((side + TILE_ART - 1) / TILE_ART, 1, MAX_DETAIL);
    const int32_t samples = PATCH_ART * renderer->detail;
    return canvas_init(&renderer->samples, samples, samples, error);
}

void tiled_renderer_close(TiledRenderer *renderer) {
    for (int32_t i = 0; renderer->images && i < renderer->art.image_count; i++) {
        canvas_free(&renderer->images[i]);
    }
    free(renderer->images);
    canvas_free(&renderer->samples);
    tiled_art_free(&renderer->art);
    *renderer = (TiledRenderer){0};
}

bool tiled_renderer_lacks(const TiledRenderer *renderer, Point square) {
    const TiledArt *art = &renderer->art;
    for (int32_t i = 0; i < art->layer_count; i++) {
        const TiledLayer *layer = &art->layers[i];
        const uint32_t gid = layer->gids ? layer->gids[square.y * art->width + square.x] : 0;
        TiledPicture picture;
        if (layer->is_visible && gid != 0 && !tiled_art_tile(art, gid, &picture)) {
            return true;
        }
    }
    return false;
}

/* Lays a straight colour on a premultiplied one. */
static Colour laid_over(Colour under, Colour top, Colour tint) {
    const int32_t alpha = colour_alpha(top) * colour_alpha(tint) / OPAQUE;
    const Colour mixed = colour_mix(under, colour_multiply(top, tint), alpha);
    return colour_with_alpha(mixed, alpha + colour_alpha(under) * (OPAQUE - alpha) / OPAQUE);
}

/* How far into the stamp's pixels a place lies, along one side of its box, which runs from 0 to 1.
 * The two sides add up to a pixel. Below 0 if the place is outside the box. */
static int64_t offset_along(const Stamp *stamp, double place, bool is_down) {
    if (!(place >= 0 && place < 1)) {
        return -1;
    }
    const bool is_rows = is_down != ((stamp->flips & TILED_FLIP_DIAGONAL) != 0);
    const int32_t size = is_rows ? stamp->image.height : stamp->image.width;
    int64_t at = (int64_t)(place * size);
    at = stamp->flips & (is_down ? TILED_FLIP_Y : TILED_FLIP_X) ? size - 1 - at : at;
    return is_rows ? at * stamp->image.pitch : at;
}

static void paint_sample(const LevelEasel *easel, const Stamp *stamp, Colour *sample,
                         int64_t across, int64_t down) {
    const Colour colour = across < 0 || down < 0 ? 0 : stamp->image.pixels[across + down];
    if (colour_alpha(colour) == 0 || (easel->is_masked && colour_alpha(*sample) == 0)) {
        return;
    }
    const bool is_plain = colour_alpha(colour) == OPAQUE && stamp->tint == 0xffffffffU;
    *sample = is_plain ? colour : laid_over(*sample, colour, stamp->tint);
}

/* A box that holds the stamp, however it is turned. */
static TiledBox bounds_of(const Stamp *stamp) {
    const TiledBox box = stamp->box;
    if (stamp->degrees == 0) {
        return box;
    }
    const double radius =
        hypot(fabs(box.x - stamp->pivot.x) + box.width, fabs(box.y - stamp->pivot.y) + box.height);
    return (TiledBox){stamp->pivot.x - radius, stamp->pivot.y - radius, 2 * radius, 2 * radius};
}

/* The number of whole samples that a length spans, kept on the patch. */
static int32_t samples_in(double length, double step, int32_t most) {
    return (int32_t)fmin(fmax(length / step, 0), most);
}

/* Where the middle of a sample is, in the map's pixels. */
static Spot spot_of(const LevelEasel *easel, int32_t x, int32_t y) {
    const int32_t side = easel->renderer->samples.width;
    return (Spot){easel->box.x + (x + 0.5) * easel->box.width / side,
                  easel->box.y + (y + 0.5) * easel->box.height / side};
}

static void draw_upright(const LevelEasel *easel, const Stamp *stamp, Rect area) {
    const TiledBox box = stamp->box;
    int64_t columns[PATCH_ART * MAX_DETAIL];
    for (int32_t x = 0; x < area.width; x++) {
        columns[x] =
            offset_along(stamp, (spot_of(easel, area.x + x, 0).x - box.x) / box.width, false);
    }
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        const int64_t down =
            offset_along(stamp, (spot_of(easel, 0, y).y - box.y) / box.height, true);
        Colour *row = canvas_at(&easel->renderer->samples, area.x, y);
        for (int32_t x = 0; x < area.width; x++) {
            paint_sample(easel, stamp, &row[x], columns[x], down);
        }
    }
}

static void draw_turned(const LevelEasel *easel, const Stamp *stamp, Rect area) {
    const double cosine = cos(stamp->degrees * M_PI / 180);
    const double sine = sin(stamp->degrees * M_PI / 180);
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        for (int32_t x = area.x; x < area.x + area.width; x++) {
            const Spot spot = spot_of(easel, x, y);
            const Spot arm = {spot.x - stamp->pivot.x, spot.y - stamp->pivot.y};
            const double u = stamp->pivot.x + arm.x * cosine + arm.y * sine - stamp->box.x;
            const double v = stamp->pivot.y - arm.x * sine + arm.y * cosine - stamp->box.y;
            paint_sample(easel, stamp, canvas_at(&easel->renderer->samples, x, y),
                         offset_along(stamp, u / stamp->box.width, false),
                         offset_along(stamp, v / stamp->box.height, true));
        }
    }
}

static void draw_stamp(const LevelEasel *easel, const Stamp *stamp) {
    Canvas *samples = &easel->renderer->samples;
    const double step_x = easel->box.width / samples->width;
    const double step_y = easel->box.height / samples->height;
    const TiledBox near = bounds_of(stamp);
    const int32_t left = samples_in(near.x - easel->box.x, step_x, samples->width);
    const int32_t top = samples_in(near.y - easel->box.y, step_y, samples->height);
    const int32_t right =
        samples_in(near.x + near.width + step_x - easel->box.x, step_x, samples->width);
    const int32_t bottom =
        samples_in(near.y + near.height + step_y - easel->box.y, step_y, samples->height);
    if (!stamp->image.pixels || stamp->box.width <= 0 || stamp->box.height <= 0 || left >= right) {
        return;
    }
    const Rect area = {left, top, right - left, bottom - top};
    (stamp->degrees == 0 ? draw_upright : draw_turned)(easel, stamp, area);
}

/* The picture that the gid has now. */
static bool find_picture(const LevelEasel *easel, uint32_t gid, TiledPicture *picture) {
    const TiledArt *art = &easel->renderer->art;
    return tiled_art_tile(art, tiled_art_frame(art, gid, easel->millis, easel->span), picture);
}

static bool is_near(const LevelEasel *easel, const Stamp *stamp) {
    const TiledBox box = bounds_of(stamp);
    const TiledBox patch = easel->box;
    return box.x < patch.x + patch.width && box.y < patch.y + patch.height &&
           box.x + box.width > patch.x && box.y + box.height > patch.y;
}

static Stamp stamp_of(const LevelEasel *easel, const TiledLayer *layer, uint32_t gid,
                      const TiledPicture *picture) {
    return (Stamp){.image = canvas_image(&easel->renderer->images[picture->image], picture->source),
                   .flips = gid & ~TILED_ID_MASK,
                   .tint = colour_with_alpha(layer->tint, layer->opacity)};
}

static void draw_tile(const LevelEasel *easel, const TiledLayer *layer, Point square) {
    const TiledArt *art = &easel->renderer->art;
    const uint32_t gid = layer->gids[square.y * art->width + square.x];
    TiledPicture picture;
    if (gid == 0 || !find_picture(easel, gid, &picture)) {
        return;
    }
    Stamp stamp = stamp_of(easel, layer, gid, &picture);
    stamp.box = picture.box;
    stamp.box.x += (double)square.x * art->tile_width + layer->offset.x;
    stamp.box.y += (double)square.y * art->tile_height + layer->offset.y;
    draw_stamp(easel, &stamp);
}

static void draw_tiles(const LevelEasel *easel, const TiledLayer *layer, Point patch) {
    const TiledArt *art = &easel->renderer->art;
    const Rect own = {patch.x * PATCH_SQUARES - layer->offset.x / art->tile_width,
                      patch.y * PATCH_SQUARES - layer->offset.y / art->tile_height, PATCH_SQUARES,
                      PATCH_SQUARES};
    const int32_t reach = easel->renderer->reach + !point_is_zero(layer->offset);
    const Rect near = rect_overlap(rect_grown(own, reach), (Rect){0, 0, art->width, art->height});
    for (int32_t row = 0; row < near.height; row++) {
        for (int32_t column = 0; column < near.width; column++) {
            draw_tile(easel, layer,
                      (Point){near.x + (art->leftward ? near.width - 1 - column : column),
                              near.y + (art->upward ? near.height - 1 - row : row)});
        }
    }
}

/* Where the first copy lies that reaches `edge`, of a picture that repeats. */
static double first_copy(double start, double size, double edge) {
    return start + floor((edge - start) / size) * size;
}

static void draw_repeated(const LevelEasel *easel, const TiledLayer *layer, Stamp stamp) {
    const TiledBox patch = easel->box;
    TiledBox first = stamp.box;
    Point copies = {1, 1};
    if (layer->repeats_x && first.width > 0) {
        first.x = first_copy(first.x, first.width, patch.x);
        copies.x = samples_in(patch.width, first.width, PATCH_ART) + 2;
    }
    if (layer->repeats_y && first.height > 0) {
        first.y = first_copy(first.y, first.height, patch.y);
        copies.y = samples_in(patch.height, first.height, PATCH_ART) + 2;
    }
    for (int32_t y = 0; y < copies.y; y++) {
        for (int32_t x = 0; x < copies.x; x++) {
            stamp.box.x = first.x + x * first.width;
            stamp.box.y = first.y + y * first.height;
            draw_stamp(easel, &stamp);
        }
    }
}

static void draw_sprite(const LevelEasel *easel, const TiledLayer *layer,
                        const TiledSprite *sprite) {
    const TiledRenderer *renderer = easel->renderer;
    const Spot offset = {layer->offset.x, layer->offset.y};
    const Stamp place = {.box = {sprite->box.x + offset.x, sprite->box.y + offset.y,
                                 sprite->box.width, sprite->box.height},
                         .pivot = {sprite->pivot.x + offset.x, sprite->pivot.y + offset.y},
                         .degrees = sprite->degrees};
    TiledPicture picture = {.image = sprite->image};
    if (sprite->gid == 0) {
        picture.source = canvas_bounds(&renderer->images[sprite->image]);
    } else if (!is_near(easel, &place) || !find_picture(easel, sprite->gid, &picture)) {
        return;
    }
    Stamp stamp = stamp_of(easel, layer, sprite->gid, &picture);
    stamp.box = place.box;
    stamp.pivot = place.pivot;
    stamp.degrees = place.degrees;
    draw_repeated(easel, layer, stamp);
}

/* The mean of the samples under one of our pixels, as a straight colour. */
static Colour mean_at(const TiledRenderer *renderer, int32_t x, int32_t y) {
    const int32_t detail = renderer->detail;
    const Colour *first = canvas_at(&renderer->samples, x * detail, y * detail);
    uint32_t sums[4] = {0}; /* blue, green, red, alpha */
    bool is_even = true;
    for (int32_t down = 0; down < detail; down++) {
        for (int32_t across = 0; across < detail; across++) {
            const Colour colour = first[down * renderer->samples.width + across];
            is_even &= colour == *first;
            for (int32_t channel = 0; channel < 4; channel++) {
                sums[channel] += colour >> 8 * channel & 0xff;
            }
        }
    }
    if (is_even && (*first == 0 || colour_alpha(*first) == OPAQUE)) {
        return *first;
    }
    Colour mean = 0;
    for (int32_t channel = 0; channel < 3 && sums[3] > 0; channel++) {
        const int32_t level = (int32_t)((sums[channel] * OPAQUE + sums[3] / 2) / sums[3]);
        mean |= (Colour)int_min(level, OPAQUE) << 8 * channel;
    }
    return colour_with_alpha(mean, (int32_t)sums[3] / int_max(detail * detail, 1));
}

static void draw_layer(const LevelEasel *easel, const TiledLayer *layer, Point patch) {
    if (layer->gids) {
        draw_tiles(easel, layer, patch);
    }
    for (int32_t i = 0; i < layer->sprite_count; i++) {
        draw_sprite(easel, layer, &layer->sprites[i]);
    }
}

TiledSpan tiled_renderer_draw(TiledRenderer *renderer, Point patch, Storey storey, int64_t millis,
                              Colour *pixels) {
    const TiledArt *art = &renderer->art;
    const double width = (double)PATCH_SQUARES * art->tile_width;
    const double height = (double)PATCH_SQUARES * art->tile_height;
    TiledSpan span = {0, INT64_MAX};
    LevelEasel easel = {
        renderer, {patch.x * width, patch.y * height, width, height}, millis, &span, false};
    const bool has_background = art->background != TILED_NO_COLOUR && storey == STOREY_GROUND;
    canvas_clear(&renderer->samples,
                 has_background ? colour_with_alpha((Colour)art->background, OPAQUE) : 0);
    bool has_begun = false;
    for (const TiledLayer *layer = art->layers; layer < art->layers + art->layer_count; layer++) {
        const bool is_own = layer->is_overhead == (storey == STOREY_OVERHEAD);
        /* What Tiled shows on top of a roof stays on top of it. */
        easel.is_masked = !is_own;
        if (layer->is_visible && (is_own || (storey == STOREY_OVERHEAD && has_begun))) {
            has_begun = true;
            draw_layer(&easel, layer, patch);
        }
    }
    for (int32_t i = 0; i < PATCH_ART * PATCH_ART; i++) {
        pixels[i] = mean_at(renderer, i % PATCH_ART, i / PATCH_ART);
    }
    return span;
}
