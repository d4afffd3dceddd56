#include "present/stage/signs.h"

#include "present/shapes.h"
#include "present/widgets.h"

enum {
    PIPS = 4,
    PIP_WIDTH = 2,
    ALERT_TICKS = 40, /* after this the `!` shrinks, or a chase would be a forest of them */
    FINDER_TICKS = 150,
};

/* Draws upward from `at`, and returns the height that it used. */
static int32_t draw_pips(const Frame *frame, const Figure *figure, Point at) {
    const int32_t health = figure->actor->health_percent;
    const bool is_foe = figure->family == FAMILY_MONSTER || figure->family == FAMILY_UFO;
    if (!is_foe || health == 0 || health == 100 ||
        frame_kind(frame, figure->actor->kind)->is_boss) {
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
    if (actor->pose == POSE_DEATH || actor->carried_tile != TILE_NONE) {
        return;
    }
    if (figure_looks(figure, LOOK_FROZEN) || (actor->pose == POSE_HURT && actor->pose_ticks > 14)) {
        frame_blit(frame, ART_STARS, frame->tick, (Point){at.x, at.y - 2}, (Paint){0});
    } else if (actor->mood != MOOD_ALERT || ticks < ALERT_TICKS) {
        const int32_t aside = actor->mood == MOOD_ASLEEP ? 6 : 0;
        frame_blit(frame, signs[actor->mood], ticks, (Point){at.x + aside, at.y - 7 + aside},
                   (Paint){0});
    } else if (!frame_kind(frame, actor->kind)->is_boss) {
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
    if (figure->family == FAMILY_MONSTER) {
        draw_mood(frame, figure, at);
    }
    if (figure->family == FAMILY_MONSTER && figure->look->body != BODY_JELLY &&
        figure->actor->carried_kind != KIND_NONE) {
        draw_lesson(frame, figure, at);
    }
    if (figure->actor->player >= 0) {
        draw_player(frame, figure, at);
    }
    if (figure_looks(figure, LOOK_BECKONING)) {
        draw_beckoning(frame, figure, at);
    }
}
