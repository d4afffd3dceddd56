#include "present/sound/pacing.h"

#include "content/content.h"

bool pacing_holds(const Event *event) {
    return event->type == EVENT_CALLED || event->type == EVENT_TALLIED ||
           event->type == EVENT_CROSSFIRE;
}

static void put_off(Pacing *pacing, Event event, int32_t ticks) {
    if (pacing->count < PACED_EVENTS) {
        event.tick = ticks;
        pacing->waiting[pacing->count++] = event;
    }
}

static void add_beats(Pacing *pacing, Event call, int32_t beat_ticks) {
    for (call.amount = 0; call.amount < CALL_BEATS; call.amount++) {
        put_off(pacing, call, beat_ticks * call.amount / CALL_BEATS);
    }
}

static void add_to_run(Pacing *pacing, Event kill) {
    if (pacing->run_wait < LONGEST_RUN * RUN_STEP_TICKS) {
        put_off(pacing, kill, pacing->run_wait);
        pacing->run_wait += RUN_STEP_TICKS;
    }
}

/* A call's kill is crossfire as well, and is counted only once. */
static EventType counted_type(Events events) {
    for (int32_t i = 0; i < events.count; i++) {
        if (events.items[i].type == EVENT_TALLIED) {
            return EVENT_TALLIED;
        }
    }
    return EVENT_CROSSFIRE;
}

static Events take_due(Pacing *pacing) {
    int32_t due = 0;
    int32_t kept = 0;
    for (int32_t i = 0; i < pacing->count; i++) {
        if (pacing->waiting[i].tick-- <= 0) {
            pacing->due[due++] = pacing->waiting[i];
        } else {
            pacing->waiting[kept++] = pacing->waiting[i];
        }
    }
    pacing->count = kept;
    pacing->run_wait = int_max(pacing->run_wait - 1, 0);
    return (Events){pacing->due, due};
}

Events pacing_step(Pacing *pacing, const Scene *scene, Events events) {
    /* After a rewind, a seek or a new level, what was waiting belongs to another time. */
    if (scene->tick < pacing->scene_tick || scene->tick - pacing->scene_tick > 1) {
        *pacing = (Pacing){0};
    }
    pacing->scene_tick = scene->tick;
    const EventType counted = counted_type(events);
    for (int32_t i = 0; i < events.count; i++) {
        if (events.items[i].type == EVENT_CALLED) {
            add_beats(pacing, events.items[i], scene->content->tuning.game.beat_ticks);
        } else if (events.items[i].type == (int32_t)counted) {
            add_to_run(pacing, events.items[i]);
        }
    }
    return take_due(pacing);
}
