#include "present/hud/gauges.h"

#include "base/language.h"
#include "present/shapes.h"
#include "present/widgets.h"

enum {
    BOX = 20, /* a portrait or a slot of the bag */
    BOX_TOP = 3,
};

int32_t gauge_life_permille(const ScenePlayer *player) {
    const bool is_aboard = player->max_armour > 0;
    const int32_t most = is_aboard ? player->max_armour : player->max_health;
    const int32_t life = int_min(is_aboard ? player->armour : player->health, most);
    return int_max(int_scale(life, 1000, most), life > 0);
}

void gauge_draining(Canvas *canvas, Rect rect, int32_t value, int32_t drained, Colour colour) {
    const Rect inside = rect_grown(rect, -1);
    const int32_t from = int_max(inside.width * value / 1000, value > 0);
    const int32_t to = inside.width * drained / 1000;
    widget_bar(canvas, rect, value, 1000, colour);
    canvas_fill(canvas, (Rect){inside.x + from, inside.y, to - from, inside.height}, COLOUR_CREAM);
}

static void draw_box(Canvas *canvas, Rect box, Colour rim, Colour ground) {
    canvas_fill(canvas, box, ground);
    canvas_frame(canvas, box, rim);
    canvas_fill(canvas, (Rect){box.x + 1, box.y + 1, box.width - 2, 1},
                colour_with_alpha(COLOUR_INK, 150));
}

static void draw_portrait(const Frame *frame, int32_t seat, Rect box, bool is_hurt) {
    const ScenePlayer *player = &frame->scene->hud.players[seat];
    const Colour colour = widget_player_colour(seat);
    Paint paint = {.flash = is_hurt ? colour_with_alpha(COLOUR_RED, 110) : 0};
    if (player->health == 0) {
        paint = (Paint){.tint = COLOUR_STONE};
    }
    draw_box(frame->canvas, box, colour, colour_mix(colour, COLOUR_NIGHT, 200));
    Canvas inside = canvas_clipped(frame->canvas, rect_grown(box, -1));
    widget_icon(&inside, sprite_frame(frame->sprites->portraits[player->kind], 0), rect_centre(box),
                paint);
}

static void draw_life(const HudState *state, const Frame *frame, int32_t seat, Rect bar) {
    const ScenePlayer *player = &frame->scene->hud.players[seat];
    const bool is_aboard = player->max_armour > 0;
    const int32_t life = gauge_life_permille(player);
    Colour colour = is_aboard ? COLOUR_BLUE : COLOUR_RED;
    if (life < LOW_LIFE) {
        colour = colour_mix(colour, COLOUR_CREAM, 70 + shape_wave(frame->tick, 45, 70));
    }
    if (player->health == 0) {
        widget_bar(frame->canvas, bar, player->revive_percent, 100, COLOUR_GRASS);
    } else {
        gauge_draining(frame->canvas, bar, life, state->drained[seat], colour);
    }
    const TextStyle style = {
        .colour = COLOUR_WHITE, .outline = COLOUR_INK, .max_width = bar.width - 6};
    const Point at = {bar.x + 4, bar.y};
    if (player->health == 0) {
        /* Translators: on the health bar of a fallen hero. At most 6 letters. */
        font_draw(frame->font, frame->canvas, at, style, _("DOWN"));
    } else {
        font_printf(frame->font, frame->canvas, at, style, "%d",
                    is_aboard ? player->armour : player->health);
    }
}

/* In a Defender the large bar is its armour, and this one is the pilot's health. */
static void draw_meter(const Frame *frame, const ScenePlayer *player, Rect bar) {
    if (player->max_armour > 0) {
        widget_bar(frame->canvas, bar, player->health, player->max_health, COLOUR_RED);
    } else {
        widget_bar(frame->canvas, bar, player->meter_percent, 100,
                   player->meter_percent == 100 ? COLOUR_CYAN : COLOUR_DEEP_TEAL);
    }
}

static void draw_slot(const Frame *frame, const ScenePlayer *player, int32_t slot, Rect box) {
    const bool is_chosen = slot == player->selected;
    const Sprite *item = frame->sprites->tiles[player->bag[slot]];
    const Colour chosen_rim = item ? COLOUR_GOLD : COLOUR_STONE;
    draw_box(frame->canvas, box, is_chosen ? chosen_rim : COLOUR_DUSK,
             is_chosen && item ? COLOUR_SLATE : colour_mix(COLOUR_NIGHT, COLOUR_INK, 150));
    widget_icon(frame->canvas, sprite_frame(item, 0), rect_centre(box), (Paint){0});
}

/* Returns the width used. */
static int32_t draw_bag(const Frame *frame, const ScenePlayer *player, Point at, Fit fit) {
    if (fit == FIT_CROWDED) {
        draw_slot(frame, player, player->selected, (Rect){at.x, at.y, BOX, BOX});
        for (int32_t slot = 0; slot < BAG_SLOTS; slot++) {
            const Colour held = slot == player->selected ? COLOUR_GOLD : COLOUR_MIST;
            canvas_fill(frame->canvas, (Rect){at.x + BOX + 1, at.y + 1 + 5 * slot, 2, 3},
                        player->bag[slot] != TILE_NONE ? held : COLOUR_DUSK);
        }
        return BOX + 3;
    }
    const int32_t width = fit == FIT_ROOMY ? BOX : BOX - 2;
    for (int32_t slot = 0; slot < BAG_SLOTS; slot++) {
        draw_slot(frame, player, slot, (Rect){at.x + slot * (width + 1), at.y, width, BOX});
    }
    return BAG_SLOTS * (width + 1) - 1;
}

int32_t gauges_draw(const HudState *state, const Frame *frame, int32_t seat, Point at, Fit fit) {
    static const int32_t bar_widths[] = {[FIT_ROOMY] = 92, [FIT_SHARED] = 62, [FIT_CROWDED] = 38};
    const ScenePlayer *player = &frame->scene->hud.players[seat];
    const int32_t top = at.y + BOX_TOP;
    const Rect bar = {at.x + BOX + 1, top, bar_widths[fit], 13};
    const int32_t bag_x = bar.x + bar.width + (fit == FIT_ROOMY ? 5 : 1);
    draw_portrait(frame, seat, (Rect){at.x, top, BOX, BOX},
                  state->drained[seat] > gauge_life_permille(player));
    draw_life(state, frame, seat, bar);
    draw_meter(frame, player, (Rect){bar.x, top + 13, bar.width, 7});
    return bag_x - at.x + draw_bag(frame, player, (Point){bag_x, top}, fit);
}
