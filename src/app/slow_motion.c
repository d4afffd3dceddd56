#include "app/slow_motion.h"

enum {
    SLOWEST_PERCENT = 20
};

void slow_motion_note(SlowMotion *slow, Events events) {
    for (int32_t index = 0; index < events.count && slow->ticks_left == 0; index++) {
        const Event *event = &events.items[index];
        if (event->type == EVENT_TALLIED && event->amount == SLOW_MOTION_KILLS) {
            slow->ticks_left = SLOW_MOTION_TICKS + SLOW_MOTION_REST_TICKS;
        }
    }
}

void slow_motion_tick(SlowMotion *slow) {
    slow->ticks_left -= slow->ticks_left > 0;
}

/* It drops at once, lingers, and then gathers speed. */
int32_t slow_motion_percent(const SlowMotion *slow) {
    const int32_t gone =
        int_min(SLOW_MOTION_TICKS + SLOW_MOTION_REST_TICKS - slow->ticks_left, SLOW_MOTION_TICKS);
    return SLOWEST_PERCENT +
           int_scale(100 - SLOWEST_PERCENT, gone * gone, SLOW_MOTION_TICKS * SLOW_MOTION_TICKS);
}
