#include "present/stage/stage.h"

#include "present/light.h"
#include "present/rim.h"
#include "present/shapes.h"
#include "present/stage/contrast.h"
#include "present/stage/marks.h"
#include "present/stage/signs.h"
#include "present/stage/weather.h"
#include "sim/map/map.h"

/* Added to a depth, these lift a figure above all of a lower tier. */
enum {
    TIER_FLYING = 1 << 20,
    TIER_UFO = 2 << 20,
    TIER_HERO_ALOFT = 3 << 20,
    TIER_MISSILE = 4 << 20,
};

enum {
    MAX_FIGURE_LIGHTS = 48,
    MAX_PEEPHOLES = 64,
    REST_TICKS = 80,
    RAYS = 10,
    RAY_LENGTH = 24,
    FLAT_FADE = 120, /* or a field of webs outshines the spiders and the gold in it */
};

typedef void FigurePainter(const Frame *frame, const Figure *figure);

static void make_figures(Stage *stage, const Frame *frame) {
    const int32_t count = frame->scene->actor_count;
    buffer_truncate(&stage->figures, 0);
    if (buffer_extend(&stage->figures, (size_t)count * sizeof(Figure)) != NULL) {
        for (int32_t i = 0; i < count; i++) {
            ROWS(Figure, stage->figures)[i] = figure_of(frame, i);
        }
    }
}

static int32_t figure_count(const Stage *stage) {
    return ROW_COUNT(Figure, stage->figures);
}

static const Figure *figure_at(const Stage *stage, int32_t index) {
    return &ROWS(Figure, stage->figures)[index];
}

static void draw_figures(const Stage *stage, const Frame *frame, FigurePainter *paint) {
    for (int32_t i = 0; i < figure_count(stage); i++) {
        paint(frame, figure_at(stage, i));
    }
}

static Colour ambient_of(const Frame *frame) {
    return theme_style(frame->scene->content, frame->scene->terrain.theme)->lighting.ambient;
}

/* Spokes of light that wheel behind a prize. */
static void draw_rays(const Frame *frame, Point at) {
    light_glow(frame->canvas, at, 2 * RAY_LENGTH, colour_with_alpha(COLOUR_GOLD, 150));
    for (int32_t ray = 0; ray < RAYS; ray++) {
        const int32_t length = RAY_LENGTH - ray % 2 * 7 + shape_wave(frame->tick + ray * 20, 80, 3);
        const int32_t turn = (ray * 100 / RAYS + frame->tick / 6) % 100;
        const Point tip = shape_on_circle(at, length, turn);
        shape_band(frame->canvas, at, tip, 1, colour_with_alpha(COLOUR_GOLD, 70));
        canvas_line(frame->canvas, at, tip, colour_with_alpha(COLOUR_CREAM, 170));
    }
}

/* What lies flat is drawn at once. The rest cast a shadow and join the props. */
static void add_tile(Stage *stage, const Frame *frame, const Effects *effects, Point square,
                     TileId tile) {
    const int32_t ticks = frame->tick + square.x * 5 + square.y * 11;
    const Point at =
        point_add(map_pixel_of(centre_of(square)), effects_slide_offset(effects, square));
    const Point seen = point_sub(at, frame->camera);
    const bool is_loot = frame_tile_is(frame, tile, TRAIT_LOOTABLE);
    /* A coin seen edge on is easily missed, so it rests on its first frame between turns. */
    const Sprite *sprite = frame->sprites->tiles[tile];
    const int32_t turning = ticks % (sprite_duration(sprite) + REST_TICKS) - REST_TICKS;
    Prop prop = {sprite_frame_at(sprite, int_max(turning, 0)), at, tile, true};
    if (frame_form(frame, tile) == FORM_FLAT) {
        canvas_blit(frame->canvas, prop.image, seen, (Paint){.fade = FLAT_FADE});
        return;
    }
    if (frame_form(frame, tile) == FORM_HOVERING) {
        prop.image.origin.y += 2 + shape_wave(ticks, 70, 1);
    }
    const Point radii = is_loot ? (Point){prop.image.width / 2 - 2, 1} : (Point){8, 3};
    canvas_ellipse(frame->canvas, (Point){seen.x + !is_loot, seen.y + 5}, radii,
                   colour_with_alpha(COLOUR_INK, 88));
    if (frame_tile_is(frame, tile, TRAIT_GOAL) && !frame->options->high_contrast) {
        light_glow(frame->canvas, seen, 15, colour_with_alpha(COLOUR_GOLD, 90));
    }
    if (frame_tile_is(frame, tile, TRAIT_PRIZE)) {
        draw_rays(frame, (Point){seen.x, seen.y - prop.image.height / 2});
    }
    if (stage->prop_count < STAGE_MAX_PROPS) {
        stage->props[stage->prop_count++] = prop;
    }
}

static void add_tiles(Stage *stage, const Frame *frame, const Effects *effects) {
    const Terrain *terrain = &frame->scene->terrain;
    const Rect squares = frame_squares(frame);
    for (int32_t y = squares.y; y < squares.y + squares.height; y++) {
        for (int32_t x = squares.x; x < squares.x + squares.width; x++) {
            const TileId top = (TileId)terrain->cells[y * terrain->width + x].top;
            if (frame->sprites->tiles[top]) {
                add_tile(stage, frame, effects, (Point){x, y}, top);
            }
        }
    }
}

/* What can crumble is always ours. */
static void drop_covered_props(Stage *stage, const Scene *scene) {
    int32_t kept = 0;
    for (int32_t i = 0; i < stage->prop_count; i++) {
        const Prop *prop = &stage->props[i];
        const Point square = square_of(point_times(prop->at, ART_PX));
        if (scene->content->tuning.tiles[prop->tile].hits > 0 ||
            !level_art_covers(stage->level_art, &scene->terrain, square)) {
            stage->props[kept++] = *prop;
        }
    }
    stage->prop_count = kept;
}

static void draw_land(Stage *stage, const Frame *frame) {
    const Terrain *terrain = &frame->scene->terrain;
    const Rect area = frame_area(frame);
    landscape_set_light(stage->landscape, frame->land_light);
    landscape_draw(stage->landscape, frame->canvas, terrain, frame->camera, frame->tick);
    stage->prop_count = landscape_props(stage->landscape, terrain, area, frame->tick, stage->props,
                                        STAGE_MAX_PROPS);
    stage->light_count = landscape_lights(stage->landscape, terrain, area, frame->tick,
                                          stage->lights, STAGE_MAX_PROPS);
    if (stage->level_art) {
        level_art_set_tick(stage->level_art, frame->tick);
        level_art_draw(stage->level_art, frame->canvas, terrain, frame->camera);
        drop_covered_props(stage, frame->scene);
    }
}

static void light_land(const Stage *stage, const Frame *frame, const Effects *effects) {
    if (frame->options->high_contrast) {
        contrast_apply(frame);
        return;
    }
    for (int32_t i = 0; i < stage->light_count; i++) {
        const Light *light = &stage->lights[i];
        light_glow(frame->canvas, point_sub(light->at, frame->camera), light->radius,
                   light->colour);
    }
    int32_t lit = 0;
    for (int32_t i = 0; i < figure_count(stage) && lit < MAX_FIGURE_LIGHTS; i++) {
        lit += figure_draw_light(frame, figure_at(stage, i));
    }
    effects_draw(effects, frame, LAYER_LIGHTS);
}

static int32_t depth_of(const Figure *figure) {
    int32_t tier = 0;
    if (figure->family == FAMILY_UFO) {
        tier = TIER_UFO;
    } else if (figure_flies(figure) && figure->actor->player >= 0) {
        tier = TIER_HERO_ALOFT;
    } else if (figure_flies(figure)) {
        tier = figure->family == FAMILY_PROP ? TIER_MISSILE : TIER_FLYING;
    }
    return tier + figure->foot.y;
}

static uint32_t depth_byte(Drawable item, int32_t shift) {
    return ((uint32_t)item.depth - (uint32_t)INT32_MIN) >> shift & 0xff;
}

/* A radix sort, a byte at a time, so items of one depth keep their order. `spare` is as long. */
static void sort_by_depth(Drawable *items, Drawable *spare, int32_t count) {
    for (int32_t shift = 0; shift < 32; shift += 8) {
        int32_t places[256 + 1] = {0};
        for (int32_t i = 0; i < count; i++) {
            places[depth_byte(items[i], shift) + 1]++;
        }
        for (int32_t byte = 1; byte < 256; byte++) {
            places[byte] += places[byte - 1];
        }
        for (int32_t i = 0; i < count; i++) {
            spare[places[depth_byte(items[i], shift)]++] = items[i];
        }
        Drawable *const sorted = spare;
        spare = items;
        items = sorted;
    }
}

/* At one depth, props come first and the heroes last. */
static int32_t list_drawables(Stage *stage, const Frame *frame) {
    const int32_t actor_count = figure_count(stage);
    const int32_t count = actor_count + stage->prop_count;
    buffer_truncate(&stage->drawables, 0);
    Drawable *items =
        (Drawable *)(void *)buffer_extend(&stage->drawables, 2 * (size_t)count * sizeof(Drawable));
    if (items == NULL) {
        return 0;
    }
    for (int32_t i = 0; i < stage->prop_count; i++) {
        /* Whoever takes an item stands in front of it. */
        const int32_t lead =
            frame_tile_is(frame, stage->props[i].tile, TRAIT_LOOTABLE) ? TILE_ART / 2 : 0;
        const int32_t depth = stage->props[i].at.y - frame->camera.y - lead;
        items[stage->prop_count - 1 - i] = (Drawable){depth, actor_count + i};
    }
    for (int32_t i = 0; i < actor_count; i++) {
        items[count - 1 - i] = (Drawable){depth_of(figure_at(stage, i)), i};
    }
    sort_by_depth(items, items + count, count);
    return count;
}

static void draw_prop(const Frame *frame, const Prop *prop) {
    const Point at = point_sub(prop->at, frame->camera);
    Paint paint = {.tint = prop->glows ? 0 : ambient_of(frame)};
    if (frame->options->high_contrast && frame_tile_is(frame, prop->tile, TRAIT_LOOTABLE)) {
        rim_draw(frame->canvas, prop->image, at, paint, 1, COLOUR_CYAN);
    }
    canvas_blit(frame->canvas, prop->image, at, paint);
}

static void draw_one(const Stage *stage, const Frame *frame, Drawable item) {
    if (item.index >= figure_count(stage)) {
        draw_prop(frame, &stage->props[item.index - figure_count(stage)]);
    } else {
        figure_draw(frame, figure_at(stage, item.index));
    }
}

/* Draws from `first` on, while they are less deep than `limit`, and returns the next. */
static int32_t draw_up_to(const Stage *stage, const Frame *frame, int32_t first, int32_t count,
                          int32_t limit) {
    for (; first < count && ROWS(Drawable, stage->drawables)[first].depth < limit; first++) {
        draw_one(stage, frame, ROWS(Drawable, stage->drawables)[first]);
    }
    return first;
}

static void draw_ground(Stage *stage, const Frame *frame, const Effects *effects) {
    stage->prop_count = 0;
    stage->light_count = 0;
    if (frame_is_in_space(frame)) {
        landscape_draw_space(stage->landscape, frame->canvas, frame->tick);
        light_land(stage, frame, effects);
        return;
    }
    Frame lit = *frame;
    lit.land_light =
        frame->options->high_contrast || stage->level_art ? NO_TINT : ambient_of(frame);
    draw_land(stage, &lit);
    scars_draw(&effects->scars, &lit);
    effects_draw(effects, &lit, LAYER_DECALS);
    light_land(stage, frame, effects);
    add_tiles(stage, frame, effects);
    draw_figures(stage, frame, figure_draw_shadow);
}

/* A level's roofs and treetops hide neither a player, nor the treasure that must be found. */
static void draw_overhead(const Stage *stage, const Frame *frame) {
    Peephole holes[MAX_PEEPHOLES];
    int32_t count = 0;
    for (int32_t i = 0; i < frame->scene->actor_count && count < MAX_PEEPHOLES; i++) {
        if (frame->scene->actors[i].player >= 0) {
            holes[count++] = (Peephole){figure_of(frame, i).at, 3 * TILE_ART};
        }
    }
    for (int32_t i = 0; i < stage->prop_count && count < MAX_PEEPHOLES; i++) {
        if (frame_tile_is(frame, stage->props[i].tile, TRAIT_GOAL | TRAIT_PRIZE | TRAIT_KEY)) {
            holes[count++] = (Peephole){point_sub(stage->props[i].at, frame->camera), TILE_ART};
        }
    }
    level_art_draw_overhead(stage->level_art, frame->canvas, &frame->scene->terrain, frame->camera,
                            holes, count);
}

void stage_draw(Stage *stage, const Frame *frame, const Effects *effects) {
    make_figures(stage, frame);
    draw_ground(stage, frame, effects);
    effects_draw(effects, frame, LAYER_FLOOR);
    draw_figures(stage, frame, marks_draw_below);

    const int32_t count = list_drawables(stage, frame);
    int32_t next = draw_up_to(stage, frame, 0, count, TIER_FLYING / 2);
    if (!frame_is_in_space(frame) && !frame->options->high_contrast) {
        if (stage->level_art) {
            draw_overhead(stage, frame);
        } else {
            weather_draw(frame);
        }
    }
    draw_figures(stage, frame, marks_draw_above);
    next = draw_up_to(stage, frame, next, count, TIER_HERO_ALOFT - TIER_FLYING / 2);
    effects_draw(effects, frame, LAYER_DEBRIS);
    effects_draw(effects, frame, LAYER_AIR);
    effects_draw(effects, frame, LAYER_BODIES);
    effects_draw(effects, frame, LAYER_PARTICLES);
    draw_figures(stage, frame, figure_draw_moat);
    effects_draw_words(effects, frame);
    /* Nothing may hide a warning, a laser or a player. */
    draw_figures(stage, frame, marks_draw_through);
    draw_up_to(stage, frame, next, count, INT32_MAX);
    draw_figures(stage, frame, signs_draw);
    draw_figures(stage, frame, figure_draw_through);
    draw_figures(stage, frame, signs_draw_player);
}
