/* What calls leave on the ground. They are dated by the run's own clock, so a rewind takes away
 * just those that it undid. */
#pragma once

#include "present/frame.h"

enum {
    MOST_SCARS = 12
};

typedef struct Scar {
    Mark mark;
    int32_t tick;
} Scar;

/* All zero is none. */
typedef struct Scars {
    Scar items[MOST_SCARS]; /* the oldest first */
    int32_t count;
} Scars;

/* The oldest makes way if need be. */
void scars_add(Scars *scars, Mark mark, int32_t tick);

void scars_forget_after(Scars *scars, int32_t tick);
void scars_draw(const Scars *scars, const Frame *frame);
