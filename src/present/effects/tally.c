#include "present/effects/tally.h"

#include <stdio.h>

enum {
    EVENTS_OF_A_KILL = 5,
    HOLD_TICKS = 56,
    FADE_TICKS = 12,
    POP_TICKS = 4,
    CLIMB_SHARE = 8, /* it makes up this fraction of what is left, each tick */
    GREAT_KILLS = 10,
    LIFT = 34,
    TEXT_BYTES = 16,
};

bool tally_speaks_for(Events events) {
    const Event *first = &events.items[0];
    if (first->type != EVENT_HIT && first->type != EVENT_KILLED && first->type != EVENT_CROSSFIRE &&
        first->type != EVENT_SCORED) {
        return false;
    }
    for (int32_t i = 1; i < int_min(events.count, EVENTS_OF_A_KILL); i++) {
        if (events.items[i].type == EVENT_TALLIED && point_equals(events.items[i].at, first->at)) {
            return true;
        }
    }
    return false;
}

static void climb(Tally *tally) {
    if (tally->shown < tally->kills) {
        tally->shown += 1 + (tally->kills - tally->shown) / CLIMB_SHARE;
        tally->shown = int_min(tally->shown, tally->kills);
        tally->rest = 0;
    } else {
        tally->rest = int_min(tally->rest + 1, HOLD_TICKS);
    }
}

/* Fire kills slowly, so calls overlap. A kill belongs to the latest count that is one short of its
 * own, or else takes the place of the stalest. */
static Tally *tally_for(Tally tallies[MOST_TALLIES], const Event *event) {
    Tally *own = NULL;
    Tally *stalest = tallies;
    for (Tally *tally = tallies; tally < tallies + MOST_TALLIES; tally++) {
        if (tally->kills > 0 && tally->kills + 1 == event->amount &&
            (!own || tally->rest < own->rest)) {
            own = tally;
        }
        stalest = tally->kills == 0 || (stalest->kills > 0 && tally->rest > stalest->rest)
                      ? tally
                      : stalest;
    }
    if (own == NULL) {
        *stalest = (Tally){.at = map_pixel_of(event->at)};
    }
    return own ? own : stalest;
}

static void count(Tally *tally, const Event *event, int32_t score) {
    const Point at = map_pixel_of(event->at);
    tally->kills = int_clamp(event->amount, 1, INT16_MAX);
    tally->score += int_clamp(score, 0, INT32_MAX - tally->score);
    if (tally->rest >= HOLD_TICKS) {
        tally->at = at;
    } else if (tally->shown == 0) {
        /* It stands over the middle of those that fell together, and then stays put. */
        tally->at.x += (at.x - tally->at.x) / tally->kills;
        tally->at.y += (at.y - tally->at.y) / tally->kills;
    }
    tally->rest = 0;
}

void tallies_feed(Tally tallies[MOST_TALLIES], Events events) {
    int32_t score = 0;
    for (int32_t i = 0; i < events.count; i++) {
        const Event *event = &events.items[i];
        if (event->type == EVENT_SCORED && tally_speaks_for((Events){event, events.count - i})) {
            score = event->amount;
        } else if (event->type == EVENT_TALLIED) {
            count(tally_for(tallies, event), event, score);
            score = 0;
        }
    }
    for (int32_t i = 0; i < MOST_TALLIES; i++) {
        climb(&tallies[i]);
    }
}

static FontSize size_of(int32_t kills) {
    if (kills >= GREAT_KILLS) {
        return FONT_HUGE;
    }
    return kills >= BIG_CALL_KILLS ? FONT_LARGE : FONT_MEDIUM;
}

void tally_draw(const Tally *tally, const Frame *frame, Room *room) {
    if (tally->shown <= 0 || tally->rest >= HOLD_TICKS) {
        return;
    }
    char kills[TEXT_BYTES];
    char score[TEXT_BYTES];
    (void)snprintf(kills, sizeof kills, "×%d", tally->shown);
    (void)snprintf(score, sizeof score, "+%d", int_scale(tally->score, tally->shown, tally->kills));
    const FontSize size = size_of(tally->shown);
    const Rect clip = frame->canvas->clip;
    const Point extent = {int_max(font_width(size, kills), font_width(FONT_MEDIUM, score)) + 2,
                          font_height(size) + font_height(FONT_MEDIUM) - 3};
    const Point corner = rect_clamp(
        (Rect){clip.x, clip.y, clip.width - extent.x, clip.height - extent.y},
        point_sub(point_sub(tally->at, frame->camera), (Point){extent.x / 2, extent.y / 2 + LIFT}));
    const Rect place =
        room_take_near(room, (Rect){corner.x, corner.y, extent.x, extent.y}, 4, clip);

    const int32_t alpha = OPAQUE * (HOLD_TICKS - tally->rest) / FADE_TICKS;
    const Colour heat = tally->shown >= GREAT_KILLS ? COLOUR_ORANGE : COLOUR_GOLD;
    const Colour ink = colour_with_alpha(COLOUR_INK, alpha);
    TextStyle style = {size,
                       ALIGN_CENTRE,
                       colour_with_alpha(COLOUR_CREAM, alpha),
                       colour_with_alpha(tally->rest < POP_TICKS ? COLOUR_WHITE : heat, alpha),
                       .outline = ink,
                       .shadow = ink};
    const int32_t x = place.x + place.width / 2;
    font_draw(frame->font, frame->canvas,
              (Point){x, place.y - int_max(POP_TICKS - tally->rest, 0) / 2}, style, kills);
    style.size = FONT_MEDIUM;
    style.lower = colour_with_alpha(COLOUR_GOLD, alpha);
    font_draw(frame->font, frame->canvas, (Point){x, place.y + font_height(size) - 4}, style,
              tally->score > 0 ? score : "");
}
