#include "present/effects/words.h"

#include <stdio.h>

#include "base/language.h"
#include "present/letters.h"

enum {
    DIGIT_WIDTH = 6,
    DIGIT_PLUS = 10,
    DIGIT_MINUS = 11,
    NUMBER_HEIGHT = 9,
    WORD_HEIGHT = 11,
    NUMBER_TICKS = 44,
    WORD_TICKS = 56,
    RISE = 12,
    NUDGE = 4,
    MAX_NUDGES = 10,
    SUM_REACH = 64,
    TEXT_BYTES = 128,
};

static int32_t opacity(float progress) {
    return int_min((int32_t)((1 - progress) * 6 * OPAQUE), OPAQUE);
}

static int32_t digit_frame(char character) {
    if (character == '+') {
        return DIGIT_PLUS;
    }
    return character == '-' ? DIGIT_MINUS : character - '0';
}

static void paint_number(const Frame *frame, const Effect *effect, Point at, float progress) {
    char digits[TEXT_BYTES];
    const int32_t count = snprintf(digits, sizeof digits, "%s%d", effect->text, effect->size);
    const Paint paint = {.tint = progress < 0.1F ? COLOUR_WHITE : effect->colour,
                         .fade = OPAQUE - opacity(progress)};

    for (int32_t i = 0; i < count; i++) {
        const Image digit = sprite_frame(frame->sprites->art[ART_DIGITS], digit_frame(digits[i]));
        const Point corner = {at.x + (2 * i - count) * DIGIT_WIDTH / 2, at.y - NUMBER_HEIGHT / 2};
        canvas_blit(frame->canvas, digit, corner, paint);
    }
}

static void draw_cry(const Frame *frame, Point at, TextStyle style, const char *text,
                     float progress) {
    const int32_t alpha = opacity(progress);
    const int32_t height = font_height(style.size);
    style.align = ALIGN_CENTRE;
    style.lower = colour_with_alpha(progress < 0.08F ? COLOUR_WHITE : style.lower, alpha);
    style.colour = colour_with_alpha(progress < 0.08F ? COLOUR_WHITE : style.colour, alpha);
    style.outline = colour_with_alpha(COLOUR_INK, alpha);

    font_draw(frame->font, frame->canvas, (Point){at.x, at.y - height / 2}, style, text);
}

static void paint_word(const Frame *frame, const Effect *effect, Point at, float progress) {
    const TextStyle style = {.colour = colour_mix(effect->colour, COLOUR_WHITE, 140),
                             .lower = effect->colour};
    char text[TEXT_BYTES];
    letters_capitalise(text, sizeof text, effect->text, INT32_MAX);
    draw_cry(frame, at, style, text, progress);
}

static void paint_crossfire(const Frame *frame, const Effect *effect, Point at, float progress) {
    char text[TEXT_BYTES];
    /* Translators: a saucer's shot has killed a monster. */
    (void)snprintf(text, sizeof text, effect->size > 1 ? "%s x%d" : "%s", _("CROSSFIRE"),
                   effect->size);
    const TextStyle style = {.size = FONT_MEDIUM, .colour = COLOUR_CREAM, .lower = COLOUR_ORANGE};
    draw_cry(frame, at, style, text, progress);
}

Rect word_place(const Effect *effect, Point at) {
    Point size = {0, NUMBER_HEIGHT};
    if (effect->paint == paint_crossfire) {
        const char *like = effect->size < 10 ? " x9" : " x99";
        size = (Point){font_width(FONT_MEDIUM, _("CROSSFIRE")) + font_width(FONT_MEDIUM, like),
                       font_height(FONT_MEDIUM)};
    } else if (effect->paint == paint_word) {
        size = (Point){font_width(FONT_SMALL, effect->text), WORD_HEIGHT};
    } else {
        size.x = DIGIT_WIDTH * snprintf(NULL, 0, "%s%d", effect->text, effect->size);
    }
    return (Rect){at.x - size.x / 2, at.y - size.y / 2, size.x, size.y};
}

static Rect room_of(const Effect *effect) {
    return word_place(effect, effect->at);
}

/* One that came earlier is ahead of a new one, by anything up to the whole rise. */
static Rect room_taken_by(const Effects *effects, const Effect *effect) {
    Rect room = rect_grown(room_of(effect), 1);
    if (effect->born != effects->clock) {
        room.y -= RISE;
        room.height += RISE;
    }
    return room;
}

static Effect *in_the_way(Effects *effects, const Effect *effect) {
    ParticlePool *pool = &effects->pools[LAYER_WORDS];
    for (int32_t i = 0; i < pool->count; i++) {
        Effect *other = &pool->items[i];
        if (effects->clock - other->born < other->life &&
            rect_overlap(room_taken_by(effects, other), room_of(effect)).width > 0) {
            return other;
        }
    }
    return NULL;
}

/* Keeps it in view and clear of the others: above them, or below them in the sky. One that finds
 * no room is left out, since it could not be read; but the crossfire cry ends what it would cover.
 */
static void add(Effects *effects, Effect effect) {
    const Rect room = room_of(&effect);
    const Rect view = effects->view;
    const int32_t top = view.y + RISE + room.height / 2 + 2;
    const int32_t side = room.width / 2 + 2;
    const int32_t step = effect.at.y < top + MAX_NUDGES * NUDGE ? NUDGE : -NUDGE;
    effect.at.x = int_clamp(effect.at.x, view.x + side, view.x + view.width - side);
    effect.at.y = int_max(effect.at.y, top);
    for (int32_t i = 0; i < MAX_NUDGES && in_the_way(effects, &effect) != NULL; i++) {
        effect.at.y += step;
    }
    effect.travel = (Point){0, -RISE};
    for (Effect *other; (other = in_the_way(effects, &effect)) != NULL; other->life = 0) {
        if (effect.paint != paint_crossfire) {
            return;
        }
    }
    effects_add(effects, LAYER_WORDS, effect);
}

/* One burst through a pack shows one sum, not a heap of numbers. */
static void absorb_neighbour(Effects *effects, Effect *number) {
    ParticlePool *pool = &effects->pools[LAYER_WORDS];
    for (int32_t i = 0; i < pool->count; i++) {
        Effect *other = &pool->items[i];
        if (other->paint == paint_number && other->born == effects->clock && other->life > 0 &&
            other->colour == number->colour && other->text == number->text &&
            point_is_within(other->at, number->at, SUM_REACH) &&
            (int64_t)other->size + number->size <= INT32_MAX && other->size > 0) {
            number->size += other->size;
            other->life = 0;
        }
    }
}

void spawn_number(Effects *effects, Point at, int32_t number, int32_t sign, Colour colour) {
    static const char *const signs[] = {"-", "", "+"};
    Effect effect = {.paint = paint_number,
                     .life = NUMBER_TICKS,
                     .at = at,
                     .size = number,
                     .colour = colour,
                     .text = signs[int_sign(sign) + 1]};
    if (sign > 0) {
        absorb_neighbour(effects, &effect);
    }
    add(effects, effect);
}

/* Ends those that say the same. */
static void end_others(Effects *effects, EffectPainter *paint, const char *text) {
    ParticlePool *pool = &effects->pools[LAYER_WORDS];
    for (int32_t i = 0; i < pool->count; i++) {
        if (pool->items[i].paint == paint && pool->items[i].text == text) {
            pool->items[i].life = 0;
        }
    }
}

void spawn_word(Effects *effects, Point at, const char *text, Colour colour) {
    end_others(effects, paint_word, text);
    add(effects,
        (Effect){
            .paint = paint_word, .life = WORD_TICKS, .at = at, .colour = colour, .text = text});
}

void spawn_crossfire(Effects *effects, Point at, int32_t chain) {
    end_others(effects, paint_crossfire, NULL);
    add(effects, (Effect){.paint = paint_crossfire, .life = WORD_TICKS, .at = at, .size = chain});
}
