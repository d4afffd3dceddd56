/* The count that climbs as a call kills, with one score for them all. */
#pragma once

#include "present/room.h"
#include "sim/event.h"

enum {
    MOST_TALLIES = 6
};

typedef struct Tally {
    int32_t kills, score;
    int32_t shown; /* climbs to `kills` */
    int32_t rest;  /* ticks since it last climbed */
    Point at;      /* map pixels */
} Tally;

/* Whether the first event is part of a kill that a later one tallies, which then speaks for it. */
bool tally_speaks_for(Events events);

/* One tick. */
void tallies_feed(Tally tallies[MOST_TALLIES], Events events);

void tally_draw(const Tally *tally, const Frame *frame, Room *room);
