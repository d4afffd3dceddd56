/* Rings, bands, dotted lines and waves, for warnings and effects. */
#pragma once

#include "present/canvas.h"

/* A circle's rim, or part of it. */
typedef struct Ring {
    Point centre;
    int32_t radius;    /* to its outer edge */
    int32_t thickness; /* inward */
    int32_t gap;       /* the percent that is left open, anticlockwise from the top */
    int32_t dashes;    /* 0 for an unbroken line */
    int32_t turn;      /* the percent of a circle by which the dashes are turned */
} Ring;

void shape_ring(Canvas *canvas, Ring ring, Colour colour);

/* A disc of diagonal stripes, which slide with `phase`. */
void shape_hatched_disc(Canvas *canvas, Point centre, int32_t radius, int32_t phase, Colour colour);

/* A straight strip that reaches `half` to each side of a line. */
void shape_band(Canvas *canvas, Point from, Point to, int32_t half, Colour colour);

/* Dots of 2 x 2 with a shadow, `spacing` apart, that march toward `to` as `phase` grows. */
void shape_dots(Canvas *canvas, Point from, Point to, int32_t spacing, int32_t phase,
                Colour colour);

/* Lightning that reaches `half` to each side; 0 is a hairline. Each `seed` bends it another way. */
void shape_zigzag(Canvas *canvas, Point from, Point to, uint32_t seed, int32_t half, Colour colour);

/* The point a percentage of the way round a circle, clockwise from the top. */
Point shape_on_circle(Point centre, int32_t radius, int32_t percent);

/* A sine wave between -height and height. */
int32_t shape_wave(int32_t ticks, int32_t period, int32_t height);

Point point_between(Point from, Point to, float share);
