#include "present/stage/signs.h"

#include "present/shapes.h"
#include "present/stage/arsenal.h"
#include "present/widgets.h"

enum {
    PIPS = 4,
    PIP_WIDTH = 2,
    ALERT_TICKS = 40, /* after this the `!` shrinks, or a chase would be a forest of them */
    FINDER_TICKS = 150,
    PLATE_WIDTH = 6,
    MOST_PLATES = 8,
    CROWN_HEIGHT = 12,
    GAUGE_WIDTH = 19,
    LOW_HEALTH = 30, /* percent */
    LOW_FLIGHT = 13, /* world pixels: a Defender this low is about to be in reach */
};

/* Draws upward from `at`, and returns the height that it used. */
static int32_t draw_pips(const Frame *frame, const Figure *figure, Point at) {
    const int32_t health = figure->actor->health_percent;
    const bool is_foe = figure->family == FAMILY_MONSTER || figure->family == FAMILY_UFO;
    if (!is_foe || figure->sprites->is_small || health == 0 || health == 100 || figure->is_boss) {
        return 0;
    }
    const int32_t full = int_clamp((health * PIPS + 50) / 100, 1, PIPS - 1);
    const Rect box = {at.x - PIPS * (PIP_WIDTH + 1) / 2, at.y - 4, PIPS * (PIP_WIDTH + 1) + 1, 4};
    canvas_fill(frame->canvas, box, COLOUR_INK);
    for (int32_t i = 0; i < PIPS; i++) {
        const Rect pip = {box.x + 1 + i * (PIP_WIDTH + 1), box.y + 1, PIP_WIDTH, 2};
        canvas_fill(frame->canvas, pip, i < full ? COLOUR_ORANGE : COLOUR_SLATE);
        canvas_fill(frame->canvas, (Rect){pip.x, pip.y, PIP_WIDTH, 1},
                    i < full ? COLOUR_CREAM : COLOUR_SLATE);
    }
    return box.height;
}

static int32_t draw_plates(const Frame *frame, const Figure *figure, Point at) {
    const int32_t count = int_min(figure->actor->plates, MOST_PLATES);
    for (int32_t i = 0; i < count; i++) {
        frame_blit(frame, ART_PLATE, 0,
                   (Point){at.x + (2 * i + 1 - count) * PLATE_WIDTH / 2, at.y - 3}, (Paint){0});
    }
    return count > 0 ? PLATE_WIDTH + 1 : 0;
}

static int32_t draw_crown(const Frame *frame, const Figure *figure, Point at) {
    if (!figure_minion_looks(figure, LOOK_CHAMPION)) {
        return 0;
    }
    frame_blit(frame, ART_CROWN, frame->tick, at, (Paint){0});
    return CROWN_HEIGHT;
}

static void draw_small_alert(Canvas *canvas, Point at) {
    canvas_fill(canvas, (Rect){at.x - 1, at.y - 7, 3, 7}, COLOUR_INK);
    canvas_fill(canvas, (Rect){at.x, at.y - 6, 1, 3}, COLOUR_GOLD);
    canvas_dot(canvas, (Point){at.x, at.y - 2}, COLOUR_GOLD);
}

static void draw_mood(const Frame *frame, const Figure *figure, Point at) {
    static const Art signs[MOOD_COUNT] = {
        [MOOD_ASLEEP] = ART_ASLEEP, [MOOD_SUSPICIOUS] = ART_SUSPICIOUS, [MOOD_ALERT] = ART_ALERT};
    const SceneActor *actor = figure->actor;
    const int32_t ticks = figure->trace->mood_ticks;
    if (actor->pose == POSE_DEATH || actor->carried_tile != TILE_NONE ||
        figure_looks(figure, LOOK_ICED | LOOK_SHOCKED | LOOK_BURNING)) {
        return;
    }
    if (figure_looks(figure, LOOK_FROZEN) || (actor->pose == POSE_HURT && actor->pose_ticks > 14)) {
        frame_blit(frame, ART_STARS, frame->tick, (Point){at.x, at.y - 2}, (Paint){0});
    } else if (actor->mood != MOOD_ALERT || ticks < ALERT_TICKS) {
        const int32_t aside = actor->mood == MOOD_ASLEEP ? 6 : 0;
        frame_blit(frame, signs[actor->mood], ticks, (Point){at.x + aside, at.y - 7 + aside},
                   (Paint){0});
    } else if (!figure->is_boss) {
        draw_small_alert(frame->canvas, at);
    }
}

/* A thought bubble with the teacher's face in it. */
static void draw_lesson(const Frame *frame, const Figure *figure, Point at) {
    const KindSprites *teacher = &frame->sprites->kinds[figure->actor->carried_kind];
    const Point centre = {at.x + 13, at.y - 2};
    canvas_ellipse(frame->canvas, centre, (Point){8, 7}, COLOUR_INK);
    canvas_ellipse(frame->canvas, centre, (Point){7, 6}, COLOUR_WHITE);
    canvas_fill(frame->canvas, (Rect){centre.x - 8, centre.y + 6, 2, 2}, COLOUR_WHITE);
    Canvas bubble = canvas_clipped(frame->canvas, (Rect){centre.x - 5, centre.y - 5, 11, 11});
    canvas_blit(&bubble, sprite_frame(teacher->poses[POSE_IDLE][ASPECT_DOWN], 0),
                (Point){centre.x, centre.y + teacher->top / 2}, (Paint){0});
}

/* Under its feet, each only while it is not full: health, and then the dash. */
static void draw_gauges(const Frame *frame, const Figure *figure, const ScenePlayer *player) {
    const int32_t health = figure->actor->health_percent;
    Rect bar = {figure->at.x - GAUGE_WIDTH / 2, figure->at.y + 7, GAUGE_WIDTH, 5};
    if (health < 100) {
        const int32_t pulse = health < LOW_HEALTH ? 120 + shape_wave(frame->tick, 45, 120) : 0;
        widget_bar(frame->canvas, bar, health, 100, colour_mix(COLOUR_RED, COLOUR_CREAM, pulse));
        bar.y += bar.height - 1;
    }
    if (player->dash_percent > 0 && player->dash_percent < 100) {
        bar.height = 3;
        widget_bar(frame->canvas, bar, player->dash_percent, 100, COLOUR_FROST);
    }
}

static void draw_sinking(const Frame *frame, const Figure *figure) {
    const int32_t lift = frame->tick / 4 % 6;
    for (int32_t side = -1; side <= 1; side += 2) {
        const Point at = {figure->at.x + side * (figure->sprites->half_width + 6),
                          figure->at.y - lift};
        frame_blit(frame, ART_CLIMB, 0, at, (Paint){0});
        frame_blit(frame, ART_CLIMB, 0, (Point){at.x, at.y + 5}, (Paint){.tint = COLOUR_RED});
    }
}

static void draw_player(const Frame *frame, const Figure *figure, Point at) {
    const Hud *hud = &frame->scene->hud;
    const int32_t seat = figure->actor->player;
    const ScenePlayer *player = &hud->players[seat];
    const Paint paint = {.tint = widget_player_colour(seat)};
    if (figure->actor->pose == POSE_DEATH && player->revive_percent > 0) {
        shape_ring(frame->canvas, (Ring){figure->at, 16, 4, .gap = 0}, COLOUR_INK);
        shape_ring(frame->canvas, (Ring){figure->at, 15, 2, .gap = 100 - player->revive_percent},
                   COLOUR_LIME);
    }
    /* Stamina is needed at a glance, where the eye already is. */
    if (figure->family == FAMILY_HERO && figure_looks(figure, LOOK_AIRBORNE)) {
        widget_bar(frame->canvas, (Rect){at.x - 9, at.y - 5, 19, 4}, player->meter_percent, 100,
                   player->meter_percent > 25 ? COLOUR_CYAN : COLOUR_ORANGE);
        at.y -= 5;
    }
    const bool is_in_play = frame->options->hud && hud->outcome == OUTCOME_RUNNING &&
                            figure->actor->pose != POSE_DEATH && !frame_is_in_space(frame);
    if (is_in_play && figure->family == FAMILY_HERO) {
        draw_gauges(frame, figure, player);
        at.y -= arsenal_draw_queue(frame, figure, at);
    } else if (is_in_play && figure->actor->height < LOW_FLIGHT) {
        draw_sinking(frame, figure);
    }
    if (frame_player_count(frame) > 1) {
        canvas_blit(frame->canvas, sprite_frame(frame->sprites->art[ART_MARKER], seat), at, paint);
    } else if (frame->options->high_contrast ||
               (hud->level_ticks < FINDER_TICKS && frame->options->hud)) {
        frame_blit(frame, ART_POINTER_DOWN, 0,
                   (Point){at.x, at.y - 4 + shape_wave(frame->tick, 30, 2)}, (Paint){0});
    }
}

static void draw_beckoning(const Frame *frame, const Figure *figure, Point at) {
    const int32_t spread = frame->tick % 50;
    shape_ring(frame->canvas, (Ring){figure->at, 16 + spread / 2, 1, .gap = 0},
               colour_with_alpha(COLOUR_FROST, OPAQUE - 5 * spread));
    frame_blit(frame, ART_POINTER_DOWN, 0, (Point){at.x, at.y - 6 + shape_wave(frame->tick, 36, 3)},
               (Paint){0});
}

void signs_draw(const Frame *frame, const Figure *figure) {
    Point at = {figure->at.x, figure->at.y - figure->sprites->top};
    at.y -= draw_pips(frame, figure, at);
    at.y -= draw_plates(frame, figure, at);
    at.y -= draw_crown(frame, figure, at);
    arsenal_draw_charge(frame, figure);
    if (figure->family == FAMILY_MONSTER && !figure->sprites->is_small) {
        draw_mood(frame, figure, at);
    }
    if (figure->family == FAMILY_MONSTER && figure->look->body != BODY_JELLY &&
        figure->actor->carried_kind != KIND_NONE) {
        draw_lesson(frame, figure, at);
    }
    if (figure_looks(figure, LOOK_BECKONING)) {
        draw_beckoning(frame, figure, at);
    }
}

void signs_draw_player(const Frame *frame, const Figure *figure) {
    if (figure->actor->player >= 0) {
        draw_player(frame, figure, (Point){figure->at.x, figure->at.y - figure->sprites->top});
    }
}
