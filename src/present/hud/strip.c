/* The strip under the map: the players on the left, what they share on the right. */
#include <stdio.h>

#include "base/language.h"
#include "present/hud/gauges.h"
#include "present/widgets.h"

enum {
    SCORE_WIDTH = 7 * 8,
    CHAIN_WIDTH = 26,
    REWINDS_WIDTH = 26,
    CLOCK_WIDTH = 42,
    ALARM_WIDTH = 52,
    GOAL_WIDTH = 56,
    MARGIN = 3,
    LAST_SECONDS = 10,
};

/* Draws one reading in a box of the strip's height. */
typedef void Reading(const HudState *state, const Frame *frame, Rect box);

static void draw_icon(const Frame *frame, const Sprite *sprite, int32_t ticks, Rect box,
                      int32_t hop) {
    widget_icon(frame->canvas, sprite_frame_at(sprite, ticks),
                (Point){box.x + 6, box.y + box.height / 2 - hop}, (Paint){0});
}

/* The text of a reading that has an icon. */
static void draw_value(const Frame *frame, Rect box, Colour colour, FontSize size,
                       const char *text) {
    const int32_t room = box.width - 14;

    const TextStyle style = {
        .size = size, .colour = colour, .shadow = COLOUR_INK, .max_width = room};
    font_draw(frame->font, frame->canvas,
              (Point){box.x + 14, box.y + (box.height - font_height(size)) / 2}, style, text);
}

static void draw_goal(const HudState *state, const Frame *frame, Rect box) {
    const Hud *hud = &frame->scene->hud;
    const int32_t total = hud->goal_line.total;
    char text[HEADLINE_BYTES];
    if (total < 1000 && (total > 0 || hud->goal_line.done == 0)) {
        (void)snprintf(text, sizeof text, "%d/%d", hud->goal_line.done, total);
    } else {
        (void)snprintf(text, sizeof text, "%d", hud->goal_line.done);
    }
    draw_icon(frame, frame->sprites->goals[hud->goal], state->goal_pop * 4, box,
              state->goal_pop / 3);
    draw_value(frame, box, state->goal_pop > 0 ? COLOUR_WHITE : COLOUR_GOLD, FONT_MEDIUM, text);
    /* The raid is lost when this line is full. */
    if (hud->treasure_lost > 0 && hud_is_looting(hud)) {
        const int32_t all = hud->treasure_taken + hud->treasure_left + hud->treasure_lost;
        widget_bar(frame->canvas, (Rect){box.x + 13, box.y + 17, box.width - 13, 4},
                   hud->treasure_lost, all / 2 + 1, COLOUR_RED);
    }
}

static void draw_alarm(const Frame *frame, Rect box) {
    static const Colour heat[MAX_ALARM] = {COLOUR_CREAM, COLOUR_GOLD, COLOUR_ORANGE, COLOUR_ORANGE,
                                           COLOUR_RED};
    const int32_t alarm = frame->scene->hud.alarm;
    draw_icon(frame, frame->sprites->art[ART_ALARM], alarm > 0 ? frame->tick : 0, box, 0);
    for (int32_t i = 0; i < MAX_ALARM; i++) {
        const int32_t height = 8 + 2 * i;
        const Rect bar = {box.x + 15 + 7 * i, box.y + box.height - 3 - height, 7, height};
        widget_bar(frame->canvas, bar, i < alarm, 1, heat[i]);
    }
}

static bool is_clearing_the_sky(const Frame *frame) {
    const Hud *hud = &frame->scene->hud;
    const bool has_looted = hud_is_looting(hud) && hud->goal_line.done >= hud->goal_line.total;
    return frame_is_in_space(frame) || (hud->phase != PHASE_LOOT && has_looted);
}

/* The alarm, or in a finale the saucers that are left; with no sky, the steps. */
static void draw_threat(const HudState *state, const Frame *frame, Rect box) {
    (void)state;
    const Hud *hud = &frame->scene->hud;
    char text[HEADLINE_BYTES];
    if (hud->rules == RULES_DUNGEON) {
        (void)snprintf(text, sizeof text, "%d", hud->steps);
        draw_icon(frame, frame->sprites->art[ART_STEPS], 0, box, 0);
        draw_value(frame, (Rect){box.x + 2, box.y, box.width - 2, box.height}, COLOUR_SILVER,
                   FONT_MEDIUM, text);
    } else if (!is_clearing_the_sky(frame)) {
        draw_alarm(frame, box);
    } else {
        (void)snprintf(text, sizeof text, "x%d", hud->ufos_left);
        draw_icon(frame, frame->sprites->art[ART_SAUCER], 0, box, 0);
        draw_value(frame, (Rect){box.x + 2, box.y, box.width - 2, box.height}, COLOUR_FROST,
                   FONT_MEDIUM, text);
    }
}

/* It counts down to a win that the clock can bring. Under it, a line shows what is left of par. */
static void draw_clock(const HudState *state, const Frame *frame, Rect box) {
    (void)state;
    const Hud *hud = &frame->scene->hud;
    const int32_t seconds = int_min(hud->level_ticks / TICKS_PER_SECOND, 99 * 60 + 59);
    const bool is_late = hud->par_ticks > 0 && hud->level_ticks > hud->par_ticks;
    char text[HEADLINE_BYTES];
    const int32_t left = (hud->goal_line.ticks_left + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
    const Rect value = {box.x - 1, box.y, box.width + 3, box.height};
    draw_icon(frame, frame->sprites->art[ART_CLOCK], 0, box, 0);
    if (left > 0) {
        /* Translators: seconds left. One letter. */
        (void)snprintf(text, sizeof text, _("%ds"), left);
        draw_value(frame, value, left > LAST_SECONDS ? COLOUR_GOLD : COLOUR_LIME, FONT_MEDIUM,
                   text);
    } else {
        (void)snprintf(text, sizeof text, "%d:%02d", seconds / 60, seconds % 60);
        draw_value(frame, value, is_late ? COLOUR_STONE : COLOUR_SILVER, FONT_SMALL, text);
    }
    if (hud->par_ticks > 0 && !is_late) {
        widget_bar(frame->canvas, (Rect){box.x + 12, box.y + 16, 25, 3},
                   hud->par_ticks - hud->level_ticks, hud->par_ticks, COLOUR_GRASS);
    }
}

static void draw_rewinds(const HudState *state, const Frame *frame, Rect box) {
    (void)state;
    const int32_t left = frame->scene->hud.rewinds_left;
    char text[HEADLINE_BYTES] = "∞";
    if (left >= 0) {
        (void)snprintf(text, sizeof text, "%d", int_min(left, 99));
    }
    draw_icon(frame, frame->sprites->art[ART_REWIND], 0, box, 0);
    draw_value(frame, box, left == 0 ? COLOUR_STONE : COLOUR_SILVER, FONT_MEDIUM, text);
}

static void draw_chain(const HudState *state, const Frame *frame, Rect box) {
    const Hud *hud = &frame->scene->hud;
    if (hud->chain < 2) {
        return;
    }
    const TextStyle style = {FONT_MEDIUM, ALIGN_CENTRE, COLOUR_CREAM,
                             state->chain_pop > 0 ? COLOUR_WHITE : COLOUR_ORANGE,
                             .outline = COLOUR_INK};
    font_printf(frame->font, frame->canvas,
                (Point){box.x + box.width / 2, box.y + 2 - state->chain_pop / 3}, style, "x%d",
                hud->chain);
    widget_bar(frame->canvas, (Rect){box.x + 1, box.y + 16, box.width - 2, 4}, hud->chain_percent,
               100, COLOUR_GOLD);
}

/* Its leading zeros are dim. */
static void draw_score(const HudState *state, const Frame *frame, Rect box) {
    const int32_t score = state->score;
    const FontSize size = score <= 9999999 ? FONT_MEDIUM : FONT_SMALL;
    const bool is_rolling = state->score != frame->scene->hud.score;
    const Point at = {box.x + box.width, box.y + (box.height - font_height(size)) / 2};
    TextStyle style = {size, ALIGN_RIGHT, .colour = COLOUR_SLATE, .shadow = COLOUR_INK};
    font_printf(frame->font, frame->canvas, at, style, "%07d", score);
    style.colour = is_rolling ? COLOUR_CREAM : COLOUR_WHITE;
    style.lower = is_rolling ? COLOUR_GOLD : COLOUR_SILVER;
    font_printf(frame->font, frame->canvas, at, style, "%d", score);
}

static const struct {
    Reading *draw;
    int32_t width;
} readings[] = {
    {draw_goal, GOAL_WIDTH},       {draw_threat, ALARM_WIDTH}, {draw_clock, CLOCK_WIDTH},
    {draw_rewinds, REWINDS_WIDTH}, {draw_chain, CHAIN_WIDTH},  {draw_score, SCORE_WIDTH},
};

/* Spreads the readings evenly over a box. */
static void draw_readings(const HudState *state, const Frame *frame, Rect box) {
    int32_t spare = box.width;
    for (int32_t i = 0; i < COUNT_OF(readings); i++) {
        spare -= readings[i].width;
    }
    const int32_t gap = spare / COUNT_OF(readings);
    int32_t x = box.x + spare - gap * COUNT_OF(readings);
    for (int32_t i = 0; i < COUNT_OF(readings); i++) {
        if (gap >= 8 && readings[i].draw != draw_score) {
            canvas_fill(frame->canvas, (Rect){x + gap / 2 - 1, box.y + 3, 1, box.height - 6},
                        COLOUR_DUSK);
        }
        x += gap;
        readings[i].draw(state, frame, (Rect){x, box.y, readings[i].width, box.height});
        x += readings[i].width;
    }
}

void strip_draw(const HudState *state, const Frame *frame, Rect strip) {
    const Hud *hud = &frame->scene->hud;
    canvas_fill(frame->canvas, strip, COLOUR_NIGHT);
    canvas_fill(frame->canvas, (Rect){strip.x, strip.y, strip.width, 1}, COLOUR_INK);
    canvas_fill(frame->canvas, (Rect){strip.x, strip.y + 1, strip.width, 1}, COLOUR_SLATE);
    const Fit fit = (Fit)int_clamp(frame_player_count(frame) - 1, FIT_ROOMY, FIT_CROWDED);
    int32_t x = strip.x + MARGIN;
    for (int32_t seat = 0; seat < MAX_PLAYERS; seat++) {
        if (hud->players[seat].kind != KIND_NONE) {
            x += gauges_draw(state, frame, seat, (Point){x, strip.y}, fit) + MARGIN + 1;
        }
    }
    draw_readings(state, frame,
                  (Rect){x, strip.y + 2, strip.x + strip.width - MARGIN - 1 - x, strip.height - 2});
}

/* Invasion has no strip: a line of readings at the top, and armour along the bottom. */
void strip_draw_in_space(const HudState *state, const Frame *frame, Rect stage) {
    const Hud *hud = &frame->scene->hud;
    const int32_t height = STRIP_HEIGHT - 4;
    const int32_t right = stage.x + stage.width - 6;
    font_printf(frame->font, frame->canvas, (Point){stage.x + 6, stage.y + 3},
                (TextStyle){FONT_MEDIUM, .colour = COLOUR_FROST, .lower = COLOUR_CYAN,
                            .outline = COLOUR_INK, .max_width = 76},
                /* Translators: at most 12 letters with the number. */
                _("WAVE %d"), hud->depth);
    draw_threat(state, frame, (Rect){stage.x + 84, stage.y, ALARM_WIDTH, height});
    draw_rewinds(state, frame, (Rect){right - 132, stage.y, REWINDS_WIDTH, height});
    draw_chain(state, frame, (Rect){right - 92, stage.y, CHAIN_WIDTH, height});
    draw_score(state, frame, (Rect){right - SCORE_WIDTH, stage.y, SCORE_WIDTH, height});
    const int32_t width = stage.width / MAX_PLAYERS;
    const int32_t y = stage.y + stage.height - 9;
    for (int32_t seat = 0; seat < MAX_PLAYERS; seat++) {
        const Rect box = {stage.x + seat * width + 3, y - 2, width, 10};
        if (hud->players[seat].kind != KIND_NONE) {
            draw_icon(frame, frame->sprites->art[ART_HEART], 0, box, 0);
            gauge_draining(frame->canvas, (Rect){box.x + 14, y, width - 22, 7},
                           gauge_life_permille(&hud->players[seat]), state->drained[seat],
                           widget_player_colour(seat));
        }
    }
}
