/* The footprints of called shots. One answer serves the damage, the preview, the picture and the
 * bots, so they cannot disagree. */
#pragma once

#include "sim/scene.h"

enum {
    MOST_STROKES = 2
};

/* All that lies within a mark's radius of the line between two places. */
typedef struct Stroke {
    Point from, to;
} Stroke;

/* These serve any Mark: all but a call's and a preview's are plain circles. */
int32_t mark_strokes(const Mark *mark, Stroke strokes[MOST_STROKES]);

/* The place on its strokes' lines that is nearest to another. */
Point mark_nearest(const Mark *mark, Point to);

/* Whether it touches a circle. */
bool mark_covers(const Mark *mark, Point at, int32_t radius);

/* The squares that it may touch. */
Rect mark_squares(const Mark *mark);
