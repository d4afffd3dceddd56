/* What can be called, shown where the eye already is: on each saucer, and by each hero. */
#pragma once

#include "present/stage/figure.h"

enum {
    QUEUE_HEIGHT = WEAPON_ICON_SIZE + 5
};

/* Its weapon, in a ring that closes as it charges. Nothing, for a figure that cannot be called. */
void arsenal_draw_charge(const Frame *frame, const Figure *figure);

/* The queue, after any weapon that the hero carries, upward from `at`. Returns the height used. */
int32_t arsenal_draw_queue(const Frame *frame, const Figure *hero, Point at);
