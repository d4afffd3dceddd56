#include "present/hud/hud.h"

#include "content/translations.h"
#include "present/hud/gauges.h"
#include "present/light.h"
#include "present/shapes.h"
#include "present/widgets.h"

enum {
    POP_TICKS = 8,
    HUSH_TICKS = 80,
    DRAIN_PER_TICK = 5,
    BOSS_BAR_WIDTH = 220,
    BOSS_BAR_HEIGHT = 16,
    WING_STEP = WEAPON_ICON_SIZE + 4,
    TAB_HEIGHT = WING_STEP + 6,
    WING_TAB_WIDTH = WING_PLACES * WING_STEP + 6,
    PURSE_TAB_WIDTH = 89,
};

static int32_t drain(int32_t shown, int32_t real) {
    return int_max(shown - DRAIN_PER_TICK, real);
}

void hud_feed(HudState *state, const Scene *scene, Events events) {
    const Hud *hud = &scene->hud;
    const bool rolls = state->is_primed && state->score < hud->score;
    state->score = rolls ? state->score + (hud->score - state->score + 5) / 6 : hud->score;
    for (int32_t i = 0; i < MAX_PLAYERS; i++) {
        state->drained[i] = drain(state->drained[i], gauge_life_permille(&hud->players[i]));
    }
    state->boss_drained = drain(state->boss_drained, 10 * hud->boss_health_percent);
    const bool has_gained = state->is_primed && hud->goal_line.done > state->goal_done;
    state->goal_pop = has_gained ? POP_TICKS : int_max(state->goal_pop - 1, 0);
    state->goal_done = hud->goal_line.done;
    state->chain_pop = hud->chain > state->chain ? POP_TICKS : int_max(state->chain_pop - 1, 0);
    state->chain = hud->chain;
    /* After a rewind or a load, a prompt is there already, and does not rise. */
    const int32_t prompt_age = state->is_primed ? int_min(state->prompt_age + 1, 1000) : 1000;
    state->prompt_age = hud->prompt != PROMPT_NONE ? prompt_age : 0;
    state->hush = int_max(state->hush - 1, 0);
    const bool banner_waits = state->hush > 0 || banner_is_opening(scene);
    state->banner.age = int_min(state->banner.age + !banner_waits, state->banner.life);
    for (int32_t i = 0; i < events.count; i++) {
        const Event event = events.items[i];
        banner_react(&state->banner, scene, &event);
        if (event.type == EVENT_BOSS_DEFEATED) {
            state->hush = HUSH_TICKS;
        }
    }
    perk_tray_feed(state->tray, events);
    state->is_primed = true;
}

Rect hud_stage_area(const Scene *scene, Rect canvas) {
    if (scene->terrain.width > 0) {
        canvas.height -= STRIP_HEIGHT;
    }
    return canvas;
}

static void draw_boss_bar(const HudState *state, const Frame *frame, Rect stage) {
    const Hud *hud = &frame->scene->hud;
    const char *title = content_title(frame->scene->content, SORT_KIND, hud->boss_kind);
    const int32_t title_width = font_width(FONT_SMALL, title);
    const int32_t width = title_width + BOSS_BAR_WIDTH + 18;
    const int32_t tabs =
        (hud->mode_flags & MODE_HAS_PURSE) != 0 ? WING_TAB_WIDTH + PURSE_TAB_WIDTH + 3 : 0;
    const Rect panel = {stage.x + int_max(tabs, (stage.width - width) / 2),
                        stage.y + stage.height - BOSS_BAR_HEIGHT + 1, width, BOSS_BAR_HEIGHT};
    const Rect bar = {panel.x + title_width + 12, panel.y + 4, BOSS_BAR_WIDTH, 8};
    room_add(frame->room, panel);
    widget_panel(frame->canvas, panel, COLOUR_WINE);
    font_draw(frame->font, frame->canvas, (Point){panel.x + 7, panel.y + 2},
              (TextStyle){.colour = COLOUR_WHITE, .lower = COLOUR_SKIN}, title);
    gauge_draining(frame->canvas, bar, 10 * hud->boss_health_percent, state->boss_drained,
                   COLOUR_RED);
    for (int32_t phase = 1; phase < 3; phase++) {
        canvas_fill(frame->canvas, (Rect){bar.x + bar.width * phase / 3, bar.y, 1, bar.height},
                    COLOUR_INK);
    }
}

/* Red at the edges, slowly pulsing if flashes are on, when the next hit may be the last for
 * everyone. */
static void draw_peril(const Frame *frame, Rect stage) {
    const Hud *hud = &frame->scene->hud;
    int32_t best = 0;
    for (int32_t seat = 0; seat < MAX_PLAYERS; seat++) {
        best = int_max(best, gauge_life_permille(&hud->players[seat]));
    }
    if (best > 0 && best < LOW_LIFE && hud->outcome == OUTCOME_RUNNING) {
        Canvas world = canvas_clipped(frame->canvas, stage);
        const int32_t pulse = frame->options->flashes ? shape_wave(frame->tick, 90, 40) : 0;
        light_vignette(&world, 18, colour_with_alpha(COLOUR_RED, 110 + pulse));
    }
}

/* A tab on the strip. */
static void draw_wing(const Frame *frame, Rect stage) {
    const Weapon *wing = frame->scene->hud.wing;
    const Rect tab = {stage.x, stage.y + stage.height - TAB_HEIGHT + 2, WING_TAB_WIDTH, TAB_HEIGHT};
    if (wing[0].hull == KIND_NONE || !room_take(frame->room, tab)) {
        return;
    }
    widget_panel(frame->canvas, tab, COLOUR_TEAL);
    for (int32_t place = 0; place < WING_PLACES; place++) {
        const Point at = {tab.x + 3 + place * WING_STEP + WING_STEP / 2, rect_centre(tab).y};
        canvas_ellipse(frame->canvas, at, (Point){2, 2}, COLOUR_SLATE);
        weapon_art_draw(frame->canvas, &frame->sprites->weapons, frame->scene->content, wing[place],
                        at, (Paint){0});
    }
}

/* A tab beside the wing's: the money, and a pip for each step of greed. */
static void draw_purse(const Frame *frame, Rect stage) {
    const Hud *hud = &frame->scene->hud;
    const Rect tab = {stage.x + WING_TAB_WIDTH + 1, stage.y + stage.height - TAB_HEIGHT + 2,
                      PURSE_TAB_WIDTH, TAB_HEIGHT};
    const int32_t middle = rect_centre(tab).y;
    if ((hud->mode_flags & MODE_HAS_PURSE) == 0 || !room_take(frame->room, tab)) {
        return;
    }
    widget_panel(frame->canvas, tab, hud->greed > 0 ? COLOUR_RED : COLOUR_TEAL);
    widget_icon(frame->canvas, sprite_frame(frame->sprites->tiles[TILE_GOLD], 0),
                (Point){tab.x + 10, middle}, (Paint){0});
    font_printf(frame->font, frame->canvas, (Point){tab.x + 19, middle - 6},
                (TextStyle){.colour = COLOUR_GOLD, .shadow = COLOUR_INK}, "%d", hud->money);
    widget_icon(frame->canvas, sprite_frame(frame->sprites->art[ART_GREED], 0),
                (Point){tab.x + 56, middle}, (Paint){.fade = hud->greed > 0 ? 0 : 130});
    for (int32_t step = 0; step < MAX_GREED; step++) {
        canvas_fill(frame->canvas, (Rect){tab.x + 65 + 4 * step, middle - 4, 3, 9},
                    step < hud->greed ? COLOUR_RED : COLOUR_DUSK);
    }
}

/* Over the purse, from the last piece of treasure that is free until the first that is not. */
static void draw_greed_warning(const Frame *frame, Rect stage) {
    const Hud *hud = &frame->scene->hud;
    const char *words = _("More treasure is greed");
    const Rect box = {stage.x + WING_TAB_WIDTH, stage.y + stage.height - TAB_HEIGHT - 12,
                      font_width(FONT_SMALL, words), font_height(FONT_SMALL)};
    const bool is_due = (hud->mode_flags & MODE_HAS_PURSE) != 0 && hud->free_treasure == 0 &&
                        hud->treasure_left > 0 && hud->greed == 0 &&
                        hud->outcome == OUTCOME_RUNNING &&
                        hud->players[hud_first_seat(hud)].max_armour == 0;
    if (is_due && room_take(frame->room, box)) {
        font_draw(frame->font, frame->canvas, (Point){box.x, box.y},
                  (TextStyle){.colour = COLOUR_ORANGE, .outline = COLOUR_INK}, words);
    }
}

void hud_draw_words(const HudState *state, const Frame *frame) {
    Rect stage = hud_stage_area(frame->scene, canvas_bounds(frame->canvas));
    if (frame_is_in_space(frame)) {
        stage.height -= STRIP_HEIGHT;
    } else {
        draw_wing(frame, stage);
        draw_purse(frame, stage);
        draw_greed_warning(frame, stage);
        perk_tray_draw(state->tray, frame, stage);
    }
    if (state->hush == 0) {
        banner_draw(&state->banner, frame, stage);
    }
    if (frame->scene->hud.boss_kind != KIND_NONE) {
        draw_boss_bar(state, frame, stage);
        stage.height -= BOSS_BAR_HEIGHT;
        stage.height -= banner_draw_low_hint(frame, stage);
    }
    prompt_draw(state, frame, stage);
}

void hud_draw(const HudState *state, const Frame *frame) {
    const Rect whole = canvas_bounds(frame->canvas);
    const Rect stage = hud_stage_area(frame->scene, whole);
    draw_peril(frame, stage);
    if (frame_is_in_space(frame)) {
        strip_draw_in_space(state, frame, stage);
    } else {
        minimap_draw(frame, stage);
        pointers_draw(frame, stage);
        strip_draw(state, frame, (Rect){0, stage.height, whole.width, STRIP_HEIGHT});
    }
    hud_draw_words(state, frame);
}
