#include "present/effects/spawn.h"

#include <math.h>

#include "present/light.h"
#include "present/shapes.h"

enum {
    SCORCH_TICKS = 25 * TICKS_PER_SECOND
};

static int32_t scaled(int32_t value, float share) {
    return (int32_t)((float)value * share);
}

/* From OPAQUE down to 0, over the last part of a life. */
static int32_t dying(float progress, float last_part) {
    return scaled(OPAQUE, fminf((1 - progress) / last_part, 1));
}

Point effects_scatter(Effects *effects, Point centre, int32_t radius) {
    const int32_t distance = rng_between(&effects->rng, radius / 3, radius);
    return shape_on_circle(centre, distance, rng_below(&effects->rng, 100));
}

static void paint_clip(const Frame *frame, const Effect *effect, Point at, float progress) {
    const int32_t duration = sprite_duration(effect->sprite);
    const int32_t age = scaled(effect->life, progress);
    const int32_t fade = int_scale(OPAQUE, int_max(age - duration, 0), effect->life - duration);
    canvas_blit(frame->canvas, sprite_frame_at(effect->sprite, int_min(age, duration - 1)), at,
                (Paint){.flip_x = effect->flip, .tint = effect->colour, .fade = fade});
}

Effect effect_clip(const Sprite *sprite, Point at) {
    return (Effect){
        .paint = paint_clip, .life = sprite_duration(sprite), .at = at, .sprite = sprite};
}

void spawn_clip(Effects *effects, Art art, Point at) {
    Effect clip = effect_clip(effects->sprites->art[art], at);
    clip.flip = rng_coin(&effects->rng);
    effects_add(effects, LAYER_AIR, clip);
}

static void paint_scorch(const Frame *frame, const Effect *effect, Point at, float progress) {
    canvas_blit(frame->canvas, sprite_frame(effect->sprite, effect->size), at,
                (Paint){.flip_x = effect->flip,
                        .tint = frame->land_light,
                        .fade = OPAQUE - dying(progress, 0.6F) * 3 / 5});
}

void spawn_scorch(Effects *effects, Point at) {
    Effect scorch = {.paint = paint_scorch, .life = SCORCH_TICKS, .at = at};
    scorch.sprite = effects->sprites->art[ART_SCORCH];
    scorch.size = rng_below(&effects->rng, 100);
    scorch.flip = rng_coin(&effects->rng);
    effects_add(effects, LAYER_DECALS, scorch);
}

static void paint_spark(const Frame *frame, const Effect *effect, Point at, float progress) {
    const float speed = (1 - progress) * (1 - progress);
    const Point tail = point_between(at, point_sub(at, effect->travel), speed / 4);
    const Colour colour = colour_with_alpha(effect->colour, dying(progress, 0.3F));
    canvas_line(frame->canvas, tail, at, colour);
    canvas_dot(frame->canvas, at, progress < 0.5F ? COLOUR_WHITE : colour);
}

void spawn_streak(Effects *effects, Point at, Point travel, Colour colour) {
    Effect spark = {.paint = paint_spark, .at = at, .travel = travel, .colour = colour};
    spark.life = rng_between(&effects->rng, 12, 18 + point_steps(travel, (Point){0, 0}) / 2);
    effects_add(effects, LAYER_PARTICLES, spark);
}

void spawn_sparks(Effects *effects, Point at, int32_t count, int32_t reach, Colour colour) {
    for (int32_t i = 0; i < count; i++) {
        spawn_streak(effects, at, effects_scatter(effects, (Point){0, 0}, reach), colour);
    }
}

static void paint_mote(const Frame *frame, const Effect *effect, Point at, float progress) {
    const int32_t size = progress < 0.4F ? 2 : 1;
    canvas_fill(frame->canvas, (Rect){at.x - 1, at.y - 1, size, size},
                colour_with_alpha(effect->colour, dying(progress, 0.5F)));
}

void spawn_mote(Effects *effects, Point at, Point travel, Colour colour) {
    Effect mote = {.paint = paint_mote, .at = at, .travel = travel, .colour = colour};
    mote.life = rng_between(&effects->rng, 14, 20 + point_steps(travel, (Point){0, 0}));
    effects_add(effects, LAYER_PARTICLES, mote);
}

static void paint_chip(const Frame *frame, const Effect *effect, Point at, float progress) {
    /* Three bounces, each lower than the last, and then it lies still. */
    const float bouncing = fminf(progress * 1.6F, 1);
    const float height = fabsf(sinf(bouncing * bouncing * 3.1F + bouncing * 6.3F)) * (1 - bouncing);
    const int32_t alpha = dying(progress, 0.25F);
    const int32_t side = effect->flip ? 2 : 1;
    canvas_fill(frame->canvas, (Rect){at.x, at.y + side, 2, 1},
                colour_with_alpha(COLOUR_INK, alpha / 2));
    canvas_fill(frame->canvas, (Rect){at.x, at.y - scaled(effect->size, height), 2, side},
                colour_with_alpha(effect->colour, alpha));
}

static Colour pick_colour(Effects *effects, const Sprite *sprite) {
    const Image image = sprite_frame(sprite, 0);
    for (int32_t attempt = 0; image.pixels && attempt < 8; attempt++) {
        const int64_t y = rng_below(&effects->rng, image.height);
        const Colour colour = image.pixels[y * image.pitch + rng_below(&effects->rng, image.width)];
        if (colour_alpha(colour) == OPAQUE && colour != COLOUR_INK) {
            return colour;
        }
    }
    return rng_coin(&effects->rng) ? COLOUR_MIST : COLOUR_STONE;
}

void spawn_debris(Effects *effects, Point at, int32_t count, int32_t reach, const Sprite *sprite) {
    for (int32_t i = 0; i < count; i++) {
        Effect chip = {.paint = paint_chip, .at = at};
        chip.life = rng_between(&effects->rng, 45, 80);
        chip.travel = effects_scatter(effects, (Point){0, 3}, reach);
        chip.size = rng_between(&effects->rng, reach / 3, reach);
        chip.flip = rng_coin(&effects->rng);
        chip.colour = pick_colour(effects, sprite);
        effects_add(effects, LAYER_DEBRIS, chip);
    }
}

void spawn_puffs(Effects *effects, Art art, Point at, int32_t count, int32_t reach) {
    const int32_t first = rng_below(&effects->rng, 100);
    for (int32_t i = 0; i < count; i++) {
        Effect puff = effect_clip(effects->sprites->art[art], at);
        puff.travel = shape_on_circle((Point){0, 0}, reach, first + 100 * i / count);
        puff.travel.y /= 2;
        puff.flip = puff.travel.x < 0;
        puff.born = rng_below(&effects->rng, 4);
        effects_add(effects, art == ART_DUST ? LAYER_FLOOR : LAYER_AIR, puff);
    }
}

static void paint_wave(const Frame *frame, const Effect *effect, Point at, float progress) {
    const float left = 1 - progress;
    const Ring ring = {.centre = at,
                       .radius = scaled(effect->size, 1 - left * left * left * 0.8F),
                       .thickness = 1 + scaled(3, left * left)};
    shape_ring(frame->canvas, ring, colour_with_alpha(effect->colour, dying(progress, 0.7F)));
}

void spawn_wave(Effects *effects, Point at, int32_t radius, Colour colour) {
    effects_add(effects, LAYER_FLOOR,
                (Effect){.paint = paint_wave,
                         .life = 14 + radius / 5,
                         .at = at,
                         .size = radius,
                         .colour = colour});
}

static void paint_lightning(const Frame *frame, const Effect *effect, Point at, float progress) {
    const int32_t forks = 7;
    const int32_t bends = 5;
    const int32_t alpha = dying(progress, 0.5F);
    /* It takes a new shape a few times in its life. */
    Rng rng = rng_seeded((uint64_t)effect->born * 8 + (uint64_t)scaled(4, progress));
    for (int32_t fork = 0; fork < forks; fork++) {
        const int32_t heading = 100 * fork / forks + rng_below(&rng, 10);
        Point from = shape_on_circle(at, effect->size / bends, heading);
        for (int32_t bend = 2; bend <= bends; bend++) {
            const Point to = shape_on_circle(at, effect->size * bend / bends,
                                             heading + rng_between(&rng, -4, 4));
            canvas_line(frame->canvas, (Point){from.x + 1, from.y + 1}, (Point){to.x + 1, to.y + 1},
                        colour_with_alpha(COLOUR_BLUE, alpha));
            canvas_line(frame->canvas, from, to, colour_with_alpha(COLOUR_WHITE, alpha));
            from = to;
        }
    }
}

void spawn_lightning(Effects *effects, Point at, int32_t radius) {
    effects_add(effects, LAYER_AIR,
                (Effect){.paint = paint_lightning, .life = 16, .at = at, .size = radius});
}

static void paint_glow(const Frame *frame, const Effect *effect, Point at, float progress) {
    const int32_t strength = dying(progress, 0.9F) * (frame->options->flashes ? 3 : 1) / 4;
    light_glow(frame->canvas, at, effect->size, colour_with_alpha(effect->colour, strength));
}

void spawn_glow(Effects *effects, Point at, int32_t radius, Colour colour) {
    effects_add(effects, LAYER_LIGHTS,
                (Effect){.paint = paint_glow,
                         .life = 8 + radius / 4,
                         .at = at,
                         .size = radius,
                         .colour = colour});
}

static void paint_afterimage(const Frame *frame, const Effect *effect, Point at, float progress) {
    const Paint paint = {
        .flip_x = effect->flip, .flash = effect->colour, .fade = OPAQUE - dying(progress, 1) / 2};
    canvas_blit(frame->canvas, sprite_frame(effect->sprite, effect->size), at, paint);
}

void spawn_afterimage(Effects *effects, Effect clip, int32_t frame, Colour colour) {
    clip.paint = paint_afterimage;
    clip.life = 14;
    clip.size = frame;
    clip.colour = colour;
    effects_add(effects, LAYER_FLOOR, clip);
}

static Art fireball(int32_t radius) {
    if (radius < 12) {
        return ART_EXPLOSION_SMALL;
    }
    return radius < 24 ? ART_EXPLOSION_MEDIUM : ART_EXPLOSION_LARGE;
}

void spawn_explosion(Effects *effects, Point at, int32_t radius) {
    for (int32_t i = 0; i < radius / 6; i++) {
        const Point near = effects_scatter(effects, at, radius);
        Effect clip = effect_clip(effects->sprites->art[fireball(radius / 3)], near);
        clip.born = 3 + 2 * i;
        clip.travel = (Point){0, -5};
        effects_add(effects, LAYER_AIR, clip);
    }
    spawn_clip(effects, fireball(radius), at);
    spawn_sparks(effects, at, 6 + radius / 2, 2 * radius, COLOUR_GOLD);
    spawn_wave(effects, at, radius + 4, COLOUR_CREAM);
    spawn_glow(effects, at, int_min(24 + 2 * radius, 96), COLOUR_ORANGE);
    effects_shake(effects, 2 + radius / 10);
}
