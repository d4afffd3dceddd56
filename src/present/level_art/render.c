#include "present/level_art/render.h"

#include <math.h>
#include <stdlib.h>

#include "present/picture.h"

enum {
    MAX_DETAIL = 4,
    MAX_REACH = 32,
    PIXEL_BUDGET = PICTURE_MAX_SIDE * PICTURE_MAX_SIDE, /* for all of a map's images together */
};

/* In the Tiled map's pixels. Doubles, because a large map has more than a float can count. */
typedef struct Box {
    double x, y, width, height;
} Box;

/* A picture, and where it goes. */
typedef struct Stamp {
    Image image;
    uint32_t flips;
    Box box;
    Point pivot;
    int32_t degrees;
    Colour tint; /* its alpha is the layer's opacity */
} Stamp;

/* The patch being drawn. */
typedef struct LevelEasel {
    TiledRenderer *renderer;
    Box box;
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
                const int32_t overhang = int_max(picture.size.x, picture.size.y) - side +
                                         point_steps(picture.offset, (Point){0, 0});
                reach = int_max(reach, (overhang + side - 1) / side);
            }
        }
    }
    return int_min(reach, MAX_REACH);
}

bool tiled_renderer_open(TiledRenderer *renderer, const Content *content, const char *path,
                         Error *error) {
    *renderer = (TiledRenderer){0};
    const TiledArt *art = &renderer->art;
    if (!tiled_art_load(&renderer->art, content, path, error)) {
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

/* The stamp's colour at a place in its box, where each side of the box runs from 0 to 1. */
static Colour sample(const Stamp *stamp, double u, double v) {
    if (u < 0 || v < 0 || u >= 1 || v >= 1) {
        return 0;
    }
    const Image *image = &stamp->image;
    const bool is_swapped = (stamp->flips & TILED_FLIP_DIAGONAL) != 0;
    const Point size =
        is_swapped ? (Point){image->height, image->width} : (Point){image->width, image->height};
    Point at = {(int32_t)(u * size.x), (int32_t)(v * size.y)};
    at.x = stamp->flips & TILED_FLIP_X ? size.x - 1 - at.x : at.x;
    at.y = stamp->flips & TILED_FLIP_Y ? size.y - 1 - at.y : at.y;
    at = is_swapped ? (Point){at.y, at.x} : at;
    return image->pixels[(int64_t)at.y * image->pitch + at.x];
}

/* A box that holds the stamp, however it is turned. */
static Box bounds_of(const Stamp *stamp) {
    const Box box = stamp->box;
    if (stamp->degrees % 360 == 0) {
        return box;
    }
    const double radius =
        hypot(fabs(box.x - stamp->pivot.x) + box.width, fabs(box.y - stamp->pivot.y) + box.height);
    return (Box){stamp->pivot.x - radius, stamp->pivot.y - radius, 2 * radius, 2 * radius};
}

/* The number of whole samples that a length spans, kept on the patch. */
static int32_t samples_in(double length, double step, int32_t most) {
    return (int32_t)fmin(fmax(length / step, 0), most);
}

static void draw_stamp(const LevelEasel *easel, const Stamp *stamp) {
    Canvas *samples = &easel->renderer->samples;
    const double step_x = easel->box.width / samples->width;
    const double step_y = easel->box.height / samples->height;
    const Box near = bounds_of(stamp);
    const int32_t left = samples_in(near.x - easel->box.x, step_x, samples->width);
    const int32_t top = samples_in(near.y - easel->box.y, step_y, samples->height);
    const int32_t right =
        samples_in(near.x + near.width + step_x - easel->box.x, step_x, samples->width);
    const int32_t bottom =
        samples_in(near.y + near.height + step_y - easel->box.y, step_y, samples->height);
    if (!stamp->image.pixels || stamp->box.width <= 0 || stamp->box.height <= 0 || left >= right) {
        return;
    }
    const double cosine = cos(stamp->degrees * M_PI / 180);
    const double sine = sin(stamp->degrees * M_PI / 180);
    for (int32_t y = top; y < bottom; y++) {
        const double down = easel->box.y + (y + 0.5) * step_y - stamp->pivot.y;
        for (int32_t x = left; x < right; x++) {
            const double across = easel->box.x + (x + 0.5) * step_x - stamp->pivot.x;
            const double u = stamp->pivot.x + across * cosine + down * sine - stamp->box.x;
            const double v = stamp->pivot.y - across * sine + down * cosine - stamp->box.y;
            const Colour colour = sample(stamp, u / stamp->box.width, v / stamp->box.height);
            if (colour_alpha(colour) != 0) {
                *canvas_at(samples, x, y) =
                    laid_over(*canvas_at(samples, x, y), colour, stamp->tint);
            }
        }
    }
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
    if (gid == 0 || !tiled_art_tile(art, gid, &picture)) {
        return;
    }
    const Point size =
        gid & TILED_FLIP_DIAGONAL ? (Point){picture.size.y, picture.size.x} : picture.size;
    Stamp stamp = stamp_of(easel, layer, gid, &picture);
    stamp.box =
        (Box){(double)square.x * art->tile_width + picture.offset.x + layer->offset.x,
              (square.y + 1.0) * art->tile_height + picture.offset.y + layer->offset.y - size.y,
              size.x, size.y};
    draw_stamp(easel, &stamp);
}

static void draw_tiles(const LevelEasel *easel, const TiledLayer *layer, Point patch) {
    const TiledArt *art = &easel->renderer->art;
    const Rect own = {patch.x * PATCH_SQUARES - layer->offset.x / art->tile_width,
                      patch.y * PATCH_SQUARES - layer->offset.y / art->tile_height, PATCH_SQUARES,
                      PATCH_SQUARES};
    const Rect near = rect_overlap(rect_grown(own, easel->renderer->reach + 1),
                                   (Rect){0, 0, art->width, art->height});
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
    const Box patch = easel->box;
    Box first = stamp.box;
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
    TiledPicture picture = {.image = sprite->image};
    if (sprite->gid == 0) {
        picture.source = canvas_bounds(&renderer->images[sprite->image]);
    } else if (!tiled_art_tile(&renderer->art, sprite->gid, &picture)) {
        return;
    }
    Stamp stamp = stamp_of(easel, layer, sprite->gid, &picture);
    stamp.box =
        (Box){(double)sprite->box.x + layer->offset.x, (double)sprite->box.y + layer->offset.y,
              sprite->box.width, sprite->box.height};
    stamp.pivot = point_add(sprite->pivot, layer->offset);
    stamp.degrees = sprite->degrees;
    draw_repeated(easel, layer, stamp);
}

/* The mean of the samples under one of our pixels, as a straight colour. */
static Colour mean_at(const TiledRenderer *renderer, int32_t x, int32_t y) {
    const int32_t detail = renderer->detail;
    uint32_t sums[4] = {0}; /* blue, green, red, alpha */
    for (int32_t i = 0; i < detail * detail; i++) {
        const Colour colour =
            *canvas_at(&renderer->samples, x * detail + i % detail, y * detail + i / detail);
        for (int32_t channel = 0; channel < 4; channel++) {
            sums[channel] += colour >> 8 * channel & 0xff;
        }
    }
    Colour mean = 0;
    for (int32_t channel = 0; channel < 3 && sums[3] > 0; channel++) {
        const int32_t level = (int32_t)((sums[channel] * OPAQUE + sums[3] / 2) / sums[3]);
        mean |= (Colour)int_min(level, OPAQUE) << 8 * channel;
    }
    return colour_with_alpha(mean, (int32_t)sums[3] / int_max(detail * detail, 1));
}

void tiled_renderer_draw(TiledRenderer *renderer, Point patch, Colour *pixels) {
    const TiledArt *art = &renderer->art;
    const double width = (double)PATCH_SQUARES * art->tile_width;
    const double height = (double)PATCH_SQUARES * art->tile_height;
    const LevelEasel easel = {renderer, {patch.x * width, patch.y * height, width, height}};
    const bool has_background = art->background != TILED_NO_COLOUR;
    canvas_clear(&renderer->samples,
                 has_background ? colour_with_alpha((Colour)art->background, OPAQUE) : 0);
    for (int32_t i = 0; i < art->layer_count; i++) {
        const TiledLayer *layer = &art->layers[i];
        if (layer->is_visible && layer->gids) {
            draw_tiles(&easel, layer, patch);
        }
        for (int32_t j = 0; layer->is_visible && j < layer->sprite_count; j++) {
            draw_sprite(&easel, layer, &layer->sprites[j]);
        }
    }
    for (int32_t i = 0; i < PATCH_ART * PATCH_ART; i++) {
        pixels[i] = mean_at(renderer, i % PATCH_ART, i / PATCH_ART);
    }
}
