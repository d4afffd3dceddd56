/* The figures that objects and collision shapes are drawn as, and the squares that they lie on. */
#pragma once

#include "level/tiled/art.h"

/* Takes x, y to `shift` + x * `across` + y * `down`. */
typedef struct Transform {
    Spot across, down, shift;
} Transform;

typedef enum OutlineForm {
    OUTLINE_BOX,
    OUTLINE_ELLIPSE,
    OUTLINE_POLYGON,
    OUTLINE_POLYLINE,
    OUTLINE_TEXT,
} OutlineForm;

typedef struct Outline {
    OutlineForm form;
    TiledBox box; /* unless it has points */
    const Spot *points;
    int32_t point_count;
    Transform transform; /* to the level's pixels, or for a collision shape to its tile's */
} Outline;

Transform transform_turn(Spot pivot, double degrees);

/* From the pixels of a tile of that size to the box that it is drawn in, with the gid's flips. */
Transform transform_tile(Spot size, TiledBox box, uint32_t gid);

/* `inner`, and then `outer`. */
Transform transform_chain(const Transform *outer, const Transform *inner);

/* A spot of the shape's own, in squares and their fractions. */
Spot outline_place(const TiledArt *art, const Outline *outline, Spot spot);
Point outline_square_at(const TiledArt *art, const Outline *outline, Spot spot);

Point outline_middle(const TiledArt *art, const Outline *outline);

/* The squares of the map that it may touch. */
Rect outline_bounds(const TiledArt *art, const Outline *outline);

/* Whether it covers the square's centre. */
bool outline_covers(const TiledArt *art, const Outline *outline, Point square);

/* In squares. */
double outline_area(const TiledArt *art, const Outline *outline);

/* The line round it, by its corners. That of a closed shape ends where it began. */
int32_t outline_corner_count(const Outline *outline);
Spot outline_corner(const Outline *outline, int32_t index);
