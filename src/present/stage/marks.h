/* Warnings of attacks. Each has a shape of its own, and is bright on a dark edge, so that it can
 * be told on any ground and without its colour. */
#pragma once

#include "present/stage/figure.h"

enum {
    MARK_IMMINENT = 80 /* percent: from here on a mark turns white */
};

/* The part that lies on the ground, under all who stand there. */
void marks_draw_below(const Frame *frame, const Figure *figure);

/* The part that passes over walls and walkers: paths and beams. */
void marks_draw_above(const Frame *frame, const Figure *figure);

/* Its outline, over whatever has covered it: a mob, a giant, an explosion or a score. */
void marks_draw_through(const Frame *frame, const Figure *figure);

/* Its two barbs end at `base`, moved by `aside` each way. */
void marks_draw_arrowhead(Canvas *canvas, Point tip, Point base, Point aside, Colour colour);
