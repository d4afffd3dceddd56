/* Short-lived decoration: sparks, debris, explosions, scorch marks, rising numbers, shake and
 * flashes. An effect is never updated. Where it is and how it looks follow from its age alone, so
 * it moves smoothly at any frame rate. */
#pragma once

#include "base/rng.h"
#include "present/effects/scars.h"
#include "present/effects/tally.h"
#include "sim/event.h"

/* In the order that they are drawn. */
typedef enum Layer {
    LAYER_DECALS,
    LAYER_LIGHTS,
    LAYER_FLOOR, /* under all who stand */
    LAYER_DEBRIS,
    LAYER_AIR,
    LAYER_BODIES,
    LAYER_PARTICLES,
    LAYER_WORDS,
    LAYER_COUNT,
} Layer;

enum {
    LAYER_CAPACITY = 512,
    FLASH_GAP_TICKS = 24, /* more than three flashes a second can bring on a seizure */
    MAX_SLIDES = 8,
};

typedef struct Effect Effect;

/* `at` is on the canvas; `progress` runs from 0 at its birth to 1 at its end. */
typedef void EffectPainter(const Frame *frame, const Effect *effect, Point at, float progress);

struct Effect {
    EffectPainter *paint;
    int32_t born; /* on the effects' clock; as given to effects_add(), a delay */
    int32_t life;
    Point at;       /* map pixels, or an offset from the anchor */
    int32_t anchor; /* the id of an actor that it moves with, or 0 */
    Point travel;   /* how far it goes, quickly at first */
    int32_t size;   /* a radius, a height, a frame or a number, as its painter has it */
    Colour colour;
    bool flip;
    const Sprite *sprite;
    const char *text;
    Point span; /* to its far end, if it has one */
    Mark mark;  /* a landing's; an arc has only its element */
};

/* When it is full, a new effect replaces the oldest. */
typedef struct ParticlePool {
    Effect items[LAYER_CAPACITY];
    int32_t count, next;
} ParticlePool;

/* A pushed tile on its way to the square that it already has. */
typedef struct Slide {
    Point square;
    int32_t direction;
    int32_t ends;
} Slide;

typedef struct Effects {
    const SpriteTable *sprites;
    Rng rng;
    Rect view;     /* map pixels */
    int32_t clock; /* ticks fed since the last reset */
    ParticlePool pools[LAYER_COUNT];
    Slide slides[MAX_SLIDES];
    int32_t next_slide;
    Tally tallies[MOST_TALLIES];
    Mark landing; /* the last call's */
    Scars scars;  /* these outlive a reset */
    int32_t shake_size, shake_began;
    Colour flash;
    int32_t flash_age; /* outlives a reset, so that rewinding cannot make flashes come faster */
} Effects;

/* `effects` starts as all zero. */
void effects_init(Effects *effects, const SpriteTable *sprites);
void effects_reset(Effects *effects);

/* One tick: the effects that its events and its actors give off. */
void effects_feed(Effects *effects, const LastScene *last, Events events);

void effects_add(Effects *effects, Layer layer, Effect effect);
void effects_draw(const Effects *effects, const Frame *frame, Layer layer);

/* The tallies and LAYER_WORDS, clear of the players, the bosses and each other. */
void effects_draw_words(const Effects *effects, const Frame *frame);

/* `size` is in art pixels. A weaker shake does not cut a stronger one short. */
void effects_shake(Effects *effects, int32_t size);
Point effects_shake_offset(const Effects *effects, int32_t percent);

/* Is ignored if the last was less than FLASH_GAP_TICKS ago. */
void effects_flash(Effects *effects, Colour colour);
void effects_draw_flash(const Effects *effects, const Frame *frame);

void effects_slide(Effects *effects, Point square, int32_t direction);

/* How far from its square's centre the tile on it should be drawn. */
Point effects_slide_offset(const Effects *effects, Point square);
