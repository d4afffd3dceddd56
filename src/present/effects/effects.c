#include "present/effects/effects.h"

#include <string.h>

#include "present/effects/reactions.h"
#include "present/effects/spawn.h"
#include "present/effects/trails.h"
#include "present/effects/words.h"
#include "present/shapes.h"
#include "present/stage/figure.h"

enum {
    MAX_SHAKE = 6,
    SHAKE_TICKS_PER_PIXEL = 3,
    FLASH_TICKS = 10,
    SLIDE_TICKS = 8,
    FIREWORKS_TICKS = 2 * TICKS_PER_SECOND,
    MAX_REACTIONS = 256, /* of one tick: any more would only replace the effects of the first */
};

/* These bound the cost of a frame, however much is going on. */
static const int32_t limits[LAYER_COUNT] = {
    [LAYER_DECALS] = 48, [LAYER_LIGHTS] = 12,
    [LAYER_FLOOR] = 128, [LAYER_DEBRIS] = 256,
    [LAYER_AIR] = 96,    [LAYER_BODIES] = 96,
    [LAYER_WORDS] = 24,  [LAYER_PARTICLES] = LAYER_CAPACITY,
};

void effects_init(Effects *effects, const SpriteTable *sprites) {
    effects->sprites = sprites;
    effects->flash_age = FLASH_GAP_TICKS;
    effects_reset(effects);
}

void effects_reset(Effects *effects) {
    effects->rng = rng_seeded(1);
    effects->clock = 0;
    effects->shake_size = 0;
    effects->shake_began = 0;
    effects->flash = 0;
    effects->landing = (Mark){0};
    memset(effects->tallies, 0, sizeof effects->tallies);
    memset(effects->slides, 0, sizeof effects->slides);
    for (Layer layer = 0; layer < LAYER_COUNT; layer++) {
        effects->pools[layer].count = 0;
        effects->pools[layer].next = 0;
    }
}

static void celebrate(Effects *effects, const Hud *hud) {
    static const Colour colours[] = {COLOUR_GOLD, COLOUR_CYAN, COLOUR_LIME, COLOUR_LILAC};
    if (hud->outcome != OUTCOME_WON || hud->over_ticks > FIREWORKS_TICKS ||
        effects->clock % 9 != 0) {
        return;
    }
    const Rect view = effects->view;
    const Colour colour = colours[effects->clock % COUNT_OF(colours)];
    const int32_t x = view.x + rng_between(&effects->rng, view.width / 8, view.width * 7 / 8);
    const Point at = {x, view.y + rng_between(&effects->rng, view.height / 6, view.height / 2)};
    spawn_sparks(effects, at, 70, 52, colour);
    spawn_wave(effects, at, 40, colour);
    spawn_glow(effects, at, 64, colour_mix(colour, COLOUR_INK, 130));
}

/* A call's kills are told by its tally. A swarmer's score is too common to be worth a number. */
static bool is_left_unsaid(const Effects *effects, Events events, int32_t index) {
    const Event *event = &events.items[index];
    const Event *before = index > 0 ? event - 1 : event;
    const bool is_for_swarmer = (before->type == EVENT_KILLED || before->type == EVENT_CROSSFIRE) &&
                                effects->sprites->kinds[before->whom].is_small;
    return (event->type == EVENT_SCORED && is_for_swarmer) ||
           tally_speaks_for((Events){event, events.count - index});
}

void effects_feed(Effects *effects, const LastScene *last, Events events) {
    const Rect view = last->scene.view;
    const Point corner = map_pixel_of((Point){view.x, view.y});
    effects->view = (Rect){corner.x, corner.y, view.width / ART_PX, view.height / ART_PX};
    effects->clock++;
    effects->flash_age = int_min(effects->flash_age + 1, FLASH_GAP_TICKS);
    int32_t shown = 0;
    for (int32_t i = 0; i < events.count && shown < MAX_REACTIONS; i++) {
        if (!is_left_unsaid(effects, events, i)) {
            shown += effects_react(effects, last, &events.items[i]);
        }
    }
    tallies_feed(effects->tallies, events);
    effects_leave_trails(effects, last);
    celebrate(effects, &last->scene.hud);
}

void effects_add(Effects *effects, Layer layer, Effect effect) {
    ParticlePool *pool = &effects->pools[layer];
    effect.born += effects->clock;
    effect.life = int_max(effect.life, 1);
    pool->items[pool->next] = effect;
    pool->next = (pool->next + 1) % limits[layer];
    pool->count = int_min(pool->count + 1, limits[layer]);
}

/* With a Room, it is a word, and is left out while something more important is in its place. */
static void draw_effect(const Frame *frame, const Effect *effect, float progress, Room *room) {
    Point at = point_sub(effect->at, frame->camera);
    if (effect->anchor != 0) {
        const int32_t index = last_scene_find(frame->last, effect->anchor);
        if (index < 0) {
            return;
        }
        at = point_add(effect->at, figure_of(frame, index).at);
    }
    const float left = 1 - progress;
    at = point_between(at, point_add(at, effect->travel), 1 - left * left * left);
    if (room == NULL || room_take(room, word_place(effect, at))) {
        effect->paint(frame, effect, at, progress);
    }
}

static void draw_layer(const Effects *effects, const Frame *frame, Layer layer, Room *room) {
    const ParticlePool *pool = &effects->pools[layer];
    for (int32_t i = 0; i < pool->count; i++) {
        const Effect *effect = &pool->items[(pool->next + i) % pool->count];
        const int32_t age = effects->clock - effect->born;
        if (age >= 0 && age < effect->life) {
            draw_effect(frame, effect, ((float)age + frame->fraction * 0.99F) / (float)effect->life,
                        room);
        }
    }
}

void effects_draw(const Effects *effects, const Frame *frame, Layer layer) {
    draw_layer(effects, frame, layer, NULL);
}

void effects_draw_words(const Effects *effects, const Frame *frame) {
    /* The next call often comes before the last is counted, and its mark would hide the count. */
    for (int32_t i = 0; i < frame->scene->actor_count; i++) {
        const Mark *mark = &frame->scene->actors[i].mark;
        if (mark->shape == MARK_CALL) {
            const Point at = frame_locate(frame, mark->at);
            room_add(frame->room, rect_grown((Rect){at.x, at.y, 0, 0}, mark->radius / ART_PX));
        }
    }
    for (int32_t i = 0; i < MOST_TALLIES; i++) {
        tally_draw(&effects->tallies[i], frame, frame->room);
    }
    draw_layer(effects, frame, LAYER_WORDS, frame->room);
}

static int32_t shake_left(const Effects *effects) {
    const int32_t age = effects->clock - effects->shake_began;
    return int_max(effects->shake_size - age / SHAKE_TICKS_PER_PIXEL, 0);
}

void effects_shake(Effects *effects, int32_t size) {
    if (size > shake_left(effects)) {
        effects->shake_size = int_min(size, MAX_SHAKE);
        effects->shake_began = effects->clock;
    }
}

Point effects_shake_offset(const Effects *effects, int32_t percent) {
    const int32_t size = (shake_left(effects) * int_clamp(percent, 0, 100) + 50) / 100;
    /* Each jolt goes to nearly the opposite side from the last. */
    return shape_on_circle((Point){0, 0}, size, effects->clock / 2 % 100 * 43);
}

void effects_flash(Effects *effects, Colour colour) {
    if (effects->flash_age >= FLASH_GAP_TICKS) {
        effects->flash = colour;
        effects->flash_age = 0;
    }
}

void effects_draw_flash(const Effects *effects, const Frame *frame) {
    const int32_t left = FLASH_TICKS - effects->flash_age;
    if (left > 0 && effects->flash != 0 && frame->options->flashes) {
        const int32_t alpha =
            colour_alpha(effects->flash) * left * left / (FLASH_TICKS * FLASH_TICKS);
        canvas_fill(frame->canvas, frame->canvas->clip, colour_with_alpha(effects->flash, alpha));
    }
}

void effects_slide(Effects *effects, Point square, int32_t direction) {
    effects->slides[effects->next_slide] = (Slide){square, direction, effects->clock + SLIDE_TICKS};
    effects->next_slide = (effects->next_slide + 1) % MAX_SLIDES;
}

Point effects_slide_offset(const Effects *effects, Point square) {
    for (int32_t i = 0; i < MAX_SLIDES; i++) {
        const Slide *slide = &effects->slides[i];
        const int32_t left = slide->ends - effects->clock;
        if (left > 0 && point_equals(slide->square, square)) {
            const int32_t behind = TILE_ART * left * left / (SLIDE_TICKS * (SLIDE_TICKS + 1));
            return point_times(direction_step(slide->direction), -behind);
        }
    }
    return (Point){0, 0};
}
