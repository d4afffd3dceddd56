#include "net/rollback/event_filter.h"

enum {
    SHIFT_TICKS = 20,  /* a correction may move an event this far, and it is still the same one */
    MOST_EARLY = 2048, /* any more wait until they are confirmed */
};

typedef struct EarlyEvent {
    Event event;
    bool is_in_guess; /* the guess as it stands now has had it */
} EarlyEvent;

/* A player would be misled, if one of these were taken back. */
static const bool must_be_confirmed[EVENT_COUNT] = {
    [EVENT_JOINED] = true,        [EVENT_LEFT] = true,        [EVENT_KILLED] = true,
    [EVENT_CROSSFIRE] = true,     [EVENT_TALLIED] = true,     [EVENT_SCORED] = true,
    [EVENT_DIED] = true,          [EVENT_REVIVED] = true,     [EVENT_WRECKED] = true,
    [EVENT_UFO_DOWNED] = true,    [EVENT_CAPTURED] = true,    [EVENT_CARRIED_OFF] = true,
    [EVENT_ALARM_ROSE] = true,    [EVENT_GREED_ROSE] = true,  [EVENT_DEFENDER_READY] = true,
    [EVENT_WAVE_BEGAN] = true,    [EVENT_WAVE_WON] = true,    [EVENT_BOSS_ENRAGED] = true,
    [EVENT_BOSS_DEFEATED] = true, [EVENT_PERK_CHOSEN] = true, [EVENT_WON] = true,
    [EVENT_LOST] = true,
};

/* Not by place or handle, which a correction changes. It is enough that two goblins who are hit
 * make two sounds, whichever is taken for which. */
static bool is_same(const Event *a, const Event *b) {
    return a->type == b->type && a->who == b->who && a->whom == b->whom && a->tile == b->tile &&
           a->player == b->player && int_abs(a->tick - b->tick) <= SHIFT_TICKS;
}

/* The oldest that matches, or null. */
static EarlyEvent *find_early(EventFilter *filter, const Event *event, bool may_be_in_guess) {
    for (int32_t i = 0; i < ROW_COUNT(EarlyEvent, filter->early); i++) {
        EarlyEvent *early = &ROWS(EarlyEvent, filter->early)[i];
        if ((may_be_in_guess || !early->is_in_guess) && is_same(&early->event, event)) {
            return early;
        }
    }
    return NULL;
}

void event_filter_guess(EventFilter *filter, Events events) {
    for (int32_t i = 0; i < events.count; i++) {
        const Event *event = &events.items[i];
        if (must_be_confirmed[event->type]) {
            continue;
        }
        const EarlyEvent guessed = {*event, true};
        EarlyEvent *early = find_early(filter, event, false);
        if (early != NULL) {
            *early = guessed;
        } else if (ROW_COUNT(EarlyEvent, filter->early) < MOST_EARLY) {
            buffer_append(&filter->early, &guessed, sizeof guessed);
            buffer_append(&filter->passed, event, sizeof *event);
        }
    }
}

static void forget_before(EventFilter *filter, int32_t tick) {
    EarlyEvent *rows = ROWS(EarlyEvent, filter->early);
    int32_t kept = 0;
    for (int32_t i = 0; i < ROW_COUNT(EarlyEvent, filter->early); i++) {
        if (rows[i].event.tick >= tick) {
            rows[kept++] = rows[i];
        }
    }
    KEEP_ROWS(EarlyEvent, filter->early, kept);
}

void event_filter_confirm(EventFilter *filter, int32_t tick, Events events) {
    const int32_t oldest = tick - SHIFT_TICKS;
    for (int32_t i = 0; i < events.count; i++) {
        EarlyEvent *early = find_early(filter, &events.items[i], true);
        if (early != NULL) {
            early->event.tick = oldest - 1; /* too old to match again */
        } else {
            buffer_append(&filter->passed, &events.items[i], sizeof(Event));
        }
    }
    forget_before(filter, oldest);
}

void event_filter_roll_back(EventFilter *filter) {
    for (int32_t i = 0; i < ROW_COUNT(EarlyEvent, filter->early); i++) {
        ROWS(EarlyEvent, filter->early)[i].is_in_guess = false;
    }
}

Events event_filter_passed(const EventFilter *filter) {
    return (Events){ROWS(Event, filter->passed), ROW_COUNT(Event, filter->passed)};
}

void event_filter_clear(EventFilter *filter) {
    buffer_truncate(&filter->passed, 0);
}

void event_filter_free(EventFilter *filter) {
    buffer_free(&filter->early);
    buffer_free(&filter->passed);
}
