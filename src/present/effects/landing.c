#include "present/effects/landing.h"

#include <math.h>

#include "present/effects/spawn.h"
#include "present/footprint.h"
#include "present/rim.h"
#include "present/shapes.h"
#include "present/stage/figure.h"

enum {
    BLAST_TICKS = 20,
    BEAM_TICKS = 12,
    ARC_TICKS = 30,
    ARC_SHAPES = 4, /* that an arc takes in turn */
    MOST_BURSTS = 20,
    BURST_SPACING = 30,
    BLAST_REACH = 2 * TILE_PX,
};

/* It fills its footprint, and then is hollowed out and crumbles, so that it is not taken for a
 * mark. */
static void paint_blast(const Frame *frame, const Effect *effect, Point at, float progress) {
    const ElementArt *element = &frame->sprites->weapons.elements[effect->mark.element];
    const Footprint footprint = footprint_of(&effect->mark, at);
    const float left = 1 - progress;
    const int32_t depth = 3 + (int32_t)((float)effect->mark.radius * left * left * left * 0.8F);
    const int32_t spread = (int32_t)(8 * progress);
    const int32_t holes = (int32_t)((progress - 0.25F) / 0.75F * OPAQUE);
    const int32_t alpha = frame->options->flashes ? OPAQUE : 90;
    const Colour core = progress < 0.25F ? COLOUR_WHITE : element->pale;
    footprint_paint(
        frame->canvas, &footprint,
        (Coat){colour_with_alpha(element->deep, alpha), -2 - spread, 3, .holes = holes});
    footprint_paint(frame->canvas, &footprint,
                    (Coat){colour_with_alpha(core, alpha), 1 - spread, depth, .holes = holes});
}

static void paint_beam(const Frame *frame, const Effect *effect, Point at, float progress) {
    const int32_t half = 1 + (int32_t)(9 * (1 - progress) * (1 - progress));
    const int32_t alpha =
        (int32_t)(fminf(2 - 2 * progress, 1) * (frame->options->flashes ? 230.0F : 70.0F));
    const Point sky = point_add(at, effect->span);
    shape_band(frame->canvas, at, sky, half + 1, colour_with_alpha(effect->colour, alpha / 2));
    shape_band(frame->canvas, at, sky, half / 2 + 1, colour_with_alpha(COLOUR_WHITE, alpha));
}

static void burst_plain(Effects *effects, Point at) {
    spawn_sparks(effects, at, 5, 26, COLOUR_PALE_MAGENTA);
    spawn_puffs(effects, ART_DUST, at, 2, 8);
}

static void burst_fire(Effects *effects, Point at) {
    Effect clip = effect_clip(effects->sprites->art[ART_EXPLOSION_MEDIUM], at);
    clip.born = rng_below(&effects->rng, 8);
    clip.travel = (Point){0, -6};
    effects_add(effects, LAYER_AIR, clip);
    spawn_sparks(effects, at, 3, 26, COLOUR_GOLD);
}

static void burst_frost(Effects *effects, Point at) {
    const Sprite *crystal = effects->sprites->weapons.elements[ELEMENT_FROST].stud;
    Effect flake = effect_clip(crystal, at);
    flake.life += 30;
    flake.travel = effects_scatter(effects, (Point){0, -8}, 12);
    effects_add(effects, LAYER_AIR, flake);
    spawn_debris(effects, at, 5, 18, crystal);
}

static void burst_shock(Effects *effects, Point at) {
    const Point to = effects_scatter(effects, at, 30);
    spawn_arc(effects, at, to, rng_below(&effects->rng, 6), ELEMENT_SHOCK);
    spawn_sparks(effects, at, 3, 20, COLOUR_LIME);
}

static void suck_in(Effects *effects, Point at, int32_t radius, Colour colour) {
    for (int32_t i = 0; i < 100; i++) {
        const int32_t far = rng_between(&effects->rng, 2 * radius, 5 * radius);
        const Point from = shape_on_circle(at, far, i);
        spawn_streak(effects, from, point_sub(shape_on_circle(at, radius / 2, i + 25), from),
                     colour);
    }
}

static void (*const bursts[ELEMENT_COUNT])(Effects *, Point) = {burst_plain, burst_fire,
                                                                burst_frost, burst_shock};

void spawn_nova(Effects *effects, Point at, int32_t radius, int32_t element) {
    enum {
        RADIUS_A_BURST = 5
    };
    const ElementArt *art = &effects->sprites->weapons.elements[element];
    const int32_t count = int_min(radius / RADIUS_A_BURST, MOST_BURSTS);
    const int32_t first = rng_below(&effects->rng, 100);
    for (int32_t i = 0; i < count; i++) {
        bursts[element](effects, shape_on_circle(at, radius * 3 / 4, first + 100 * i / count));
    }
    spawn_wave(effects, at, radius, art->pale);
    spawn_wave(effects, at, radius * 3 / 4, art->deep);
    spawn_glow(effects, at, radius + 24, art->deep);
}

void spawn_inrush(Effects *effects, Point at, int32_t radius) {
    suck_in(effects, at, radius / 5, COLOUR_PALE_SAND);
}

void spawn_landing(Effects *effects, const Mark *mark, Point from) {
    const ElementArt *element = &effects->sprites->weapons.elements[mark->element];
    const Point at = map_pixel_of(mark->at);
    effects->landing = *mark;
    effects_add(effects, LAYER_FLOOR,
                (Effect){.paint = paint_blast, .life = BLAST_TICKS, .at = at, .mark = *mark});
    effects_add(effects, LAYER_AIR,
                (Effect){.paint = paint_beam,
                         .life = BEAM_TICKS,
                         .at = at,
                         .colour = element->deep,
                         .span = point_sub(from, at)});
    const Footprint within = footprint_shrunk(mark, at, 80);
    Point spots[MOST_BURSTS];
    const int32_t count = footprint_edge(&within, BURST_SPACING, 0, spots, MOST_BURSTS);
    for (int32_t i = 0; i < count; i++) {
        bursts[mark->element](effects, spots[i]);
    }
    if (mark->figure == SHAPE_VORTEX) {
        suck_in(effects, at, int_min(mark->radius / ART_PX, TILE_PX), element->pale);
    }
    spawn_glow(effects, at, 80, element->deep);
}

/* A white core in its element's two colours. It thins and then fades, and never blinks. With
 * flashes off it also keeps its shape. */
static void paint_arc(const Frame *frame, const Effect *effect, Point at, float progress) {
    const ElementArt *element = &frame->sprites->weapons.elements[effect->mark.element];
    const int32_t alpha = (int32_t)(fminf(3 * (1 - progress), 1) * OPAQUE);
    const int32_t half = progress < 0.3F ? 3 : 2;
    const Point to = point_add(at, effect->span);
    const uint32_t seed =
        (uint32_t)effect->size + (frame->options->flashes ? (uint32_t)(progress * ARC_SHAPES) : 0);
    shape_zigzag(frame->canvas, at, to, seed, half + 2,
                 colour_with_alpha(element->deep, alpha * 3 / 4));
    shape_zigzag(frame->canvas, at, to, seed, half, colour_with_alpha(element->pale, alpha));
    shape_zigzag(frame->canvas, at, to, seed, 0, colour_with_alpha(COLOUR_WHITE, alpha));
}

void spawn_arc(Effects *effects, Point from, Point to, int32_t delay, int32_t element) {
    effects_add(effects, LAYER_AIR,
                (Effect){.paint = paint_arc,
                         .born = delay,
                         .life = ARC_TICKS,
                         .at = from,
                         .size = rng_below(&effects->rng, 100),
                         .mark.element = element,
                         .span = point_sub(to, from)});
}

/* It tumbles through one arc and fades where it falls: a cinder with a glowing rim, so that it is
 * never taken for one that lives. */
static void paint_flung(const Frame *frame, const Effect *effect, Point at, float progress) {
    const float flight = fminf(progress * 1.5F, 1);
    const int32_t turn = ((int32_t)(flight * 6) + effect->flip) % 4;
    const Image image = sprite_frame(effect->sprite, 0);
    const Paint paint = {.flip_x = turn == 1 || turn == 2,
                         .flip_y = turn >= 2,
                         .flash = colour_with_alpha(COLOUR_INK, 215),
                         .fade = (int32_t)((progress - 0.6F) / 0.4F * OPAQUE)};
    at.y -= (int32_t)((float)effect->size * 4 * flight * (1 - flight));
    if (flight < 1) {
        Paint rim = paint;
        rim.fade = (int32_t)(flight * flight * OPAQUE);
        rim_draw(frame->canvas, image, at, rim, 1, effect->colour);
    }
    canvas_blit(frame->canvas, image, at, paint);
}

void spawn_flung(Effects *effects, Point at, const KindSprites *body) {
    const Point world = point_times(at, ART_PX);
    const Point away = point_sub(world, mark_nearest(&effects->landing, world));
    const bool is_near = mark_covers(&effects->landing, world, BLAST_REACH);
    Effect flung = {.paint = paint_flung, .at = at, .sprite = body->poses[POSE_HURT][ASPECT_SIDE]};
    flung.colour =
        is_near ? effects->sprites->weapons.elements[effects->landing.element].pale : COLOUR_ORANGE;
    flung.life = rng_between(&effects->rng, 44, 64);
    flung.size = rng_between(&effects->rng, 12, is_near ? 44 : 16);
    flung.flip = rng_coin(&effects->rng);
    const int32_t distance = rng_between(&effects->rng, 28, 84);
    flung.travel = effects_scatter(effects, point_with_length(away, is_near ? distance : 0), 10);
    effects_add(effects, LAYER_BODIES, flung);
}
