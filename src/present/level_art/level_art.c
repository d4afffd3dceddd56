#include "present/level_art/level_art.h"

#include <stdlib.h>

#include "content/content.h"
#include "present/level_art/render.h"

/* A little more than a view touches, so that no two patches in view share a slot. */
enum {
    SLOTS_ACROSS = CANVAS_WIDTH / PATCH_ART + 2,
    SLOTS_DOWN = CANVAS_HEIGHT / PATCH_ART + 3,
    PEEPHOLE_ALPHA = 56, /* what is left of a roof at the middle of one */
};

/* What is known of one square's picture. */
typedef struct Cover {
    bool is_empty;
    bool is_solid;   /* it has no clear pixel */
    bool is_lacking; /* a tile of it could not be drawn */
} Cover;

typedef struct Patch {
    TiledSpan span; /* for which it is right; empty until it is drawn */
    Point place;
    Cover covers[PATCH_SQUARES][PATCH_SQUARES];
    Colour pixels[PATCH_ART * PATCH_ART];
} Patch;

struct LevelArt {
    TiledRenderer renderer;
    const Content *content;
    bool changes[MAX_NAMED]; /* the tiles of the land that play can alter or make */
    uint8_t *first_grounds;  /* of each square, as it was when it was first drawn; 0 until then */
    int64_t millis;
    Patch patches[STOREY_COUNT][SLOTS_DOWN][SLOTS_ACROSS];
};

static void find_changing_tiles(LevelArt *art, const Content *content) {
    for (TileId tile = TILE_NONE + 1; tile < content->tuning.tile_count; tile++) {
        art->changes[tile] |=
            content_tile_is(content, tile,
                            TRAIT_LOCKED | TRAIT_GATE | TRAIT_PLATE | TRAIT_SEALED) ||
            (content->tuning.tiles[tile].substance == SUBSTANCE_FUEL &&
             !form_is_thing(tile_form(content, tile))) ||
            (tile_form(content, tile) == FORM_WALL &&
             content_tile_is(content, tile, TRAIT_FRAGILE));
        if (content_tile_is(content, tile, TRAIT_GATE | TRAIT_PLATE | TRAIT_FILLS)) {
            art->changes[content->tuning.tiles[tile].becomes] = true;
        }
    }
    art->changes[TILE_NONE] = false;
}

LevelArt *level_art_open(const Scene *scene, Error *error) {
    const char *path = scene->label.art_source;
    const Terrain *terrain = &scene->terrain;
    LevelArt *art = calloc(1, sizeof *art);
    if (art) {
        art->first_grounds = calloc((size_t)terrain->width * (size_t)terrain->height + 1, 1);
    }
    if (!art || !art->first_grounds) {
        free(art);
        error_at(error, path, 0, "out of memory");
        return NULL;
    }
    art->content = scene->content;
    find_changing_tiles(art, scene->content);
    const Point size = {terrain->width, terrain->height};
    if (tiled_renderer_open(&art->renderer, scene->content, path, size, error)) {
        return art;
    }
    level_art_free(art);
    return NULL;
}

void level_art_free(LevelArt *art) {
    if (art) {
        tiled_renderer_close(&art->renderer);
        free(art->first_grounds);
        free(art);
    }
}

static Rect squares_of(const LevelArt *art, const Terrain *terrain) {
    const TiledArt *map = &art->renderer.art;
    return (Rect){0, 0, int_min(map->width, terrain->width), int_min(map->height, terrain->height)};
}

static Image image_of(const Patch *patch, Point square) {
    const Image whole = {patch->pixels, PATCH_ART, PATCH_ART, PATCH_ART, {0, 0}};
    return image_part(whole, (Rect){square.x % PATCH_SQUARES * TILE_ART,
                                    square.y % PATCH_SQUARES * TILE_ART, TILE_ART, TILE_ART});
}

static Cover cover_in(Image image) {
    Colour all = 0xffffffffU;
    Colour any = 0;
    for (int32_t y = 0; y < image.height; y++) {
        for (int32_t x = 0; x < image.width; x++) {
            all &= image.pixels[y * image.pitch + x];
            any |= image.pixels[y * image.pitch + x];
        }
    }
    return (Cover){.is_empty = colour_alpha(any) == 0, .is_solid = colour_alpha(all) == OPAQUE};
}

static void draw_patch(LevelArt *art, Storey storey, Patch *patch, Point place) {
    const Rect map = {0, 0, art->renderer.art.width, art->renderer.art.height};
    patch->place = place;
    patch->span = tiled_renderer_draw(&art->renderer, place, storey, art->millis, patch->pixels);
    for (int32_t y = 0; y < PATCH_SQUARES; y++) {
        for (int32_t x = 0; x < PATCH_SQUARES; x++) {
            const Point square = point_add(point_times(place, PATCH_SQUARES), (Point){x, y});
            patch->covers[y][x] = cover_in(image_of(patch, square));
            patch->covers[y][x].is_lacking =
                rect_contains(map, square) && tiled_renderer_lacks(&art->renderer, square);
        }
    }
}

static const Patch *patch_of(LevelArt *art, Storey storey, Point square) {
    const Point place = {square.x / PATCH_SQUARES, square.y / PATCH_SQUARES};
    Patch *patch = &art->patches[storey][place.y % SLOTS_DOWN][place.x % SLOTS_ACROSS];
    if (art->millis < patch->span.from || art->millis >= patch->span.until ||
        !point_equals(patch->place, place)) {
        draw_patch(art, storey, patch, place);
    }
    return patch;
}

static Cover cover_of(const Patch *patch, Point square) {
    return patch->covers[square.y % PATCH_SQUARES][square.x % PATCH_SQUARES];
}

/* Whether our picture of a square must show: a floor of the level's own would hide a door, or a
 * wall whose image is gone. */
static bool needs_ours(const LevelArt *art, Cell cell, Cover cover) {
    if (art->changes[cell.top] || art->changes[cell.ground] || !cover.is_lacking) {
        return art->changes[cell.top] || art->changes[cell.ground];
    }
    const TileForm top = tile_form(art->content, cell.top);
    return top == FORM_WALL || top == FORM_TREE ||
           tile_form(art->content, cell.ground) == FORM_BELT ||
           content_tile_is(art->content, cell.ground, TRAIT_COLLIDES | TRAIT_SLIPPERY);
}

/* A level's own water and ice are shown until they freeze or melt. */
static bool has_turned(LevelArt *art, Point square, TileId ground) {
    uint8_t *first = &art->first_grounds[square.y * art->renderer.art.width + square.x];
    *first = *first != TILE_NONE ? *first : (uint8_t)ground;
    const TileTuning *was = &art->content->tuning.tiles[*first];
    return ground != *first && ground == was->becomes && was->substance != SUBSTANCE_NONE;
}

static Rect squares_seen(const LevelArt *art, const Canvas *canvas, const Terrain *terrain,
                         Point camera) {
    const Rect clip = canvas->clip;
    const Rect near = {int_floor_div(camera.x + clip.x, TILE_ART),
                       int_floor_div(camera.y + clip.y, TILE_ART), clip.width / TILE_ART + 2,
                       clip.height / TILE_ART + 2};
    return rect_overlap(near, squares_of(art, terrain));
}

void level_art_set_tick(LevelArt *art, int32_t tick) {
    art->millis = (int64_t)int_max(tick, 0) * 1000 / TICKS_PER_SECOND;
}

void level_art_draw(LevelArt *art, Canvas *canvas, const Terrain *terrain, Point camera) {
    const Rect seen = squares_seen(art, canvas, terrain, camera);
    for (int32_t y = seen.y; y < seen.y + seen.height; y++) {
        for (int32_t x = seen.x; x < seen.x + seen.width; x++) {
            const Point square = {x, y};
            const Patch *patch = patch_of(art, STOREY_GROUND, square);
            const Cover cover = cover_of(patch, square);
            const Point at = point_sub(point_times(square, TILE_ART), camera);
            const Cell cell = terrain->cells[y * terrain->width + x];
            if (has_turned(art, square, cell.ground) || needs_ours(art, cell, cover)) {
                continue;
            }
            if (cover.is_solid) {
                canvas_copy(canvas, image_of(patch, square), at);
            } else {
                canvas_blit(canvas, image_of(patch, square), at, (Paint){0});
            }
        }
    }
}

/* Thins a square's picture, which is at `at`, round each peephole. */
static void cut_peepholes(Colour *pixels, Point at, const Peephole *holes, int32_t count) {
    for (const Peephole *hole = holes; hole < holes + count; hole++) {
        const Point centre = point_sub(hole->at, at);
        if (!rect_contains(rect_grown((Rect){0, 0, TILE_ART, TILE_ART}, hole->radius), centre)) {
            continue;
        }
        const int32_t rim = hole->radius * hole->radius;
        for (int32_t i = 0; i < TILE_ART * TILE_ART; i++) {
            const int32_t reach =
                (int32_t)point_distance_squared(centre, (Point){i % TILE_ART, i / TILE_ART});
            const int32_t most = PEEPHOLE_ALPHA + int_scale(OPAQUE - PEEPHOLE_ALPHA,
                                                            int_max(2 * reach - rim, 0), rim);
            pixels[i] = colour_with_alpha(pixels[i], int_min(colour_alpha(pixels[i]), most));
        }
    }
}

void level_art_draw_overhead(LevelArt *art, Canvas *canvas, const Terrain *terrain, Point camera,
                             const Peephole *holes, int32_t hole_count) {
    const Rect seen =
        art->renderer.has_overhead ? squares_seen(art, canvas, terrain, camera) : (Rect){0};
    for (int32_t y = seen.y; y < seen.y + seen.height; y++) {
        for (int32_t x = seen.x; x < seen.x + seen.width; x++) {
            const Point square = {x, y};
            const Patch *patch = patch_of(art, STOREY_OVERHEAD, square);
            if (cover_of(patch, square).is_empty) {
                continue;
            }
            const Point at = point_sub(point_times(square, TILE_ART), camera);
            Colour pixels[TILE_ART * TILE_ART];
            Canvas copy = {pixels, TILE_ART, TILE_ART, {0, 0, TILE_ART, TILE_ART}};
            canvas_copy(&copy, image_of(patch, square), (Point){0, 0});
            cut_peepholes(pixels, at, holes, hole_count);
            canvas_blit(canvas, canvas_image(&copy, copy.clip), at, (Paint){0});
        }
    }
}

bool level_art_covers(LevelArt *art, const Terrain *terrain, Point square) {
    if (!rect_contains(squares_of(art, terrain), square)) {
        return false;
    }
    const Cover cover = cover_of(patch_of(art, STOREY_GROUND, square), square);
    return cover.is_solid && !cover.is_lacking;
}
