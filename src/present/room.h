/* The parts of a frame that text must leave clear: the players, the bosses, and other text. */
#pragma once

#include "present/frame.h"

enum {
    ROOM_CAPACITY = 48
};

struct Room {
    Rect taken[ROOM_CAPACITY]; /* on the canvas */
    int32_t count;
};

/* With the players and the bosses in it. */
Room room_of_frame(const Frame *frame);

/* Takes a place, whatever is there. */
void room_add(Room *room, Rect place);

/* Takes a place, if it is clear. */
bool room_take(Room *room, Rect place);

/* Takes the first clear place within `bounds` that is a whole number of `step` rows from this one,
 * and returns it: the nearest, or failing any, the place itself. */
Rect room_take_near(Room *room, Rect place, int32_t step, Rect bounds);
