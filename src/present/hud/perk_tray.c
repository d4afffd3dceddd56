/* The icons of the perks that have just acted, in the corner, so that a player learns which did
 * what. Each keeps its place for as long as it shows. */
#include "present/hud/hud.h"
#include "present/widgets.h"

enum {
    SHOWN_TICKS = 100,
    FADE_TICKS = 30,
    HOP_TICKS = 8,
    ICON_STEP = 24,
    OVER_WING = 24,
};

/* Its own, or else the one that has been idle longest. */
static ActingPerk *place_for(ActingPerk tray[TRAY_PLACES], Perk perk) {
    ActingPerk *place = tray;
    for (ActingPerk *other = tray; other < tray + TRAY_PLACES; other++) {
        if (other->perk == perk && other->ticks_left > 0) {
            return other;
        }
        place = other->ticks_left < place->ticks_left ? other : place;
    }
    return place;
}

void perk_tray_feed(ActingPerk tray[TRAY_PLACES], Events events) {
    for (int32_t place = 0; place < TRAY_PLACES; place++) {
        tray[place].ticks_left = int_max(tray[place].ticks_left - 1, 0);
    }
    for (const Event *event = events.items; events.count-- > 0; event++) {
        ActingPerk *place = event->type == EVENT_PERK_ACTED ? place_for(tray, event->perk) : NULL;
        /* One that acts all the time hops now and then, and does not jitter. */
        if (place != NULL &&
            (place->perk != event->perk || place->ticks_left < SHOWN_TICKS - FADE_TICKS)) {
            *place = (ActingPerk){event->perk, SHOWN_TICKS};
        }
    }
}

void perk_tray_draw(const ActingPerk tray[TRAY_PLACES], const Frame *frame, Rect stage) {
    for (int32_t place = 0; place < TRAY_PLACES; place++) {
        const int32_t left = tray[place].ticks_left;
        const int32_t hop = int_max(0, left - (SHOWN_TICKS - HOP_TICKS));
        const Rect box = {stage.x + 2, stage.y + stage.height - OVER_WING - (place + 1) * ICON_STEP,
                          ICON_STEP - 2, ICON_STEP - 2};
        if (left == 0 || tray[place].perk >= frame->scene->content->tuning.perk_count ||
            !room_take(frame->room, box)) {
            continue;
        }
        widget_icon(frame->canvas, sprite_frame(frame->sprites->perks[tray[place].perk], 0),
                    point_add(rect_centre(box), (Point){hop / 2, 0}),
                    (Paint){.fade = OPAQUE - OPAQUE * int_min(left, FADE_TICKS) / FADE_TICKS});
    }
}
