/* A call's footprint on the canvas: the very strokes that the simulation hits with. */
#pragma once

#include "present/canvas.h"
#include "sim/sky/shapes.h"

/* Positions are half pixels of the canvas, which are the size of world pixels, so nothing is lost
 * to rounding. */
typedef struct Footprint {
    Stroke strokes[MOST_STROKES];
    int32_t count;
    int32_t radius;
    Point centre; /* a whole pixel */
} Footprint;

/* Which of a footprint's pixels to paint, and how. */
typedef struct Coat {
    Colour colour;
    int32_t inset;     /* pixels in from the edge at which it starts; below 0 is outside */
    int32_t thickness; /* inward from there; 0 is all the way */
    Image weave;       /* if any, is repeated, and only its opaque pixels are painted */
    int32_t holes;     /* of OPAQUE: the share that is left out, at random */
} Coat;

/* `centre` is where on the canvas the mark's own place is. */
Footprint footprint_of(const Mark *mark, Point centre);

/* The same figure at a percentage of its size. */
Footprint footprint_shrunk(const Mark *mark, Point centre, int32_t percent);

void footprint_paint(Canvas *canvas, const Footprint *footprint, Coat coat);

/* Writes pixels along the edge, about `spacing` apart and moved on by `slide` percent of that.
 * Returns how many, which is at most `capacity`. */
int32_t footprint_edge(const Footprint *footprint, int32_t spacing, int32_t slide, Point *pixels,
                       int32_t capacity);
