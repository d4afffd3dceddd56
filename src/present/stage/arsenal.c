#include "present/stage/arsenal.h"

#include "present/shapes.h"

enum {
    HALF_ICON = WEAPON_ICON_SIZE / 2,
    QUEUE_STEP = WEAPON_ICON_SIZE - 3,
};

static void draw_icon(const Frame *frame, Weapon weapon, Point at, Paint paint) {
    weapon_art_draw(frame->canvas, &frame->sprites->weapons, frame->scene->content, weapon, at,
                    paint);
}

static void draw_ring(Canvas *canvas, Point at, int32_t radius, int32_t percent, Colour colour) {
    shape_ring(canvas, (Ring){at, radius + 1, 4, .gap = 100 - percent}, COLOUR_INK);
    shape_ring(canvas, (Ring){at, radius, 2, .gap = 0}, colour_with_alpha(colour, 60));
    shape_ring(canvas, (Ring){at, radius, 2, .gap = 100 - percent}, colour);
}

static bool anyone_can_call(const Frame *frame) {
    for (int32_t seat = 0; seat < MAX_PLAYERS; seat++) {
        const ScenePlayer *player = &frame->scene->hud.players[seat];
        if (player->kind != KIND_NONE && player->max_armour == 0) {
            return !frame_is_in_space(frame);
        }
    }
    return false;
}

void arsenal_draw_charge(const Frame *frame, const Figure *figure) {
    const SceneActor *actor = figure->actor;
    if (figure->family != FAMILY_UFO || !anyone_can_call(frame) ||
        frame->scene->content->tuning.kinds[actor->weapon.hull].charge == 0) {
        return;
    }
    const Image hull = sprite_frame(figure->sprites->poses[POSE_IDLE][ASPECT_SIDE], 0);
    const int32_t keel = int_min(hull.height - hull.origin.y, WEAPON_ICON_SIZE);
    const Point at = {figure->at.x, figure->at.y + keel + HALF_ICON - 1};
    if (figure_looks(figure, LOOK_RESERVED)) {
        draw_ring(frame->canvas, at, HALF_ICON + 5, 100, COLOUR_WHITE);
    }
    const bool is_charged = actor->charge_percent >= 100;
    draw_icon(frame, actor->weapon, at, (Paint){.tint = is_charged ? 0 : COLOUR_MIST});
    if (!is_charged) {
        draw_ring(frame->canvas, at, HALF_ICON + 2, actor->charge_percent, COLOUR_CREAM);
    }
    if (figure_looks(figure, LOOK_OVERDUE)) {
        const Point beside = {at.x + WEAPON_ICON_SIZE - 1 + shape_wave(frame->tick, 6, 1),
                              at.y + 2};
        frame_blit(frame, ART_ALERT, TICKS_PER_SECOND, beside, (Paint){0});
    }
}

static void draw_lock(Canvas *canvas, Point at, int32_t percent) {
    draw_ring(canvas, at, HALF_ICON + 1, percent, COLOUR_RED);
    for (int32_t x = at.x; x <= at.x + 1; x++) {
        canvas_line(canvas, (Point){x - 4, at.y - 3}, (Point){x + 2, at.y + 3}, COLOUR_WHITE);
        canvas_line(canvas, (Point){x - 4, at.y + 3}, (Point){x + 2, at.y - 3}, COLOUR_WHITE);
    }
}

int32_t arsenal_draw_queue(const Frame *frame, const Figure *hero, Point at) {
    const Hud *hud = &frame->scene->hud;
    const int32_t lock = hud->players[hero->actor->player].call_lock_percent;
    const Weapon carried = hero->actor->weapon;
    const bool carries = carried.hull != KIND_NONE;
    int32_t count = 0;
    while (count < QUEUE_PLACES && hud->queue[count].hull != KIND_NONE) {
        count++;
    }
    const Point first = {at.x, at.y - HALF_ICON - 5};
    /* From the back, so that each overlaps the one that waits behind it. */
    for (int32_t place = count; place >= 0; place--) {
        const Point spot = {first.x + (place + carries) * QUEUE_STEP + (place + carries > 0) * 3,
                            first.y};
        const bool is_next = place == 0 && lock == 0 && !carries;
        if (place < count) {
            draw_icon(frame, hud->queue[place], spot,
                      is_next ? (Paint){0} : (Paint){.tint = COLOUR_SILVER, .fade = 90});
        } else if (place < QUEUE_PLACES && hud->next_charge_percent > 0) {
            draw_ring(frame->canvas, spot, 3, hud->next_charge_percent, COLOUR_CREAM);
        }
    }
    if (carries) {
        draw_ring(frame->canvas, first, HALF_ICON + 3, 100, COLOUR_CYAN);
        draw_icon(frame, carried, first, (Paint){0});
    } else if (lock > 0) {
        draw_lock(frame->canvas, first, lock);
    }
    return count > 0 || carries || lock > 0 || hud->next_charge_percent > 0 ? QUEUE_HEIGHT : 0;
}
