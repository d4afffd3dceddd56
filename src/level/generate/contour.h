/* The shapes that a raid is drawn with. */
#pragma once

#include "base/geometry.h"

typedef enum Corners {
    CORNERS_SQUARE,
    CORNERS_CUT,
    CORNERS_ROUND,
    CORNERS_NOTCHED,
} Corners;

typedef struct Contour {
    Rect rect;
    Corners corners;
    int32_t waver; /* how many squares its edge may stray; 0 for one that was built */
} Contour;

/* Contours with the same salt waver alike, so that one inside another keeps its distance. */
bool contour_holds(Contour contour, uint32_t salt, Point square);

/* Less than 0 shrinks it. */
static inline Contour contour_grown(Contour contour, int32_t margin) {
    contour.rect = rect_grown(contour.rect, margin);
    return contour;
}

/* Rounded, with an edge that wavers. */
static inline Contour contour_wild(Rect rect, int32_t waver) {
    return (Contour){rect, CORNERS_ROUND, waver};
}

static inline int32_t rect_area(Rect rect) {
    return rect.width > 0 && rect.height > 0 ? rect.width * rect.height : 0;
}

/* The squares of a rectangle in reading order, for an index below its area. */
static inline Point rect_square(Rect rect, int32_t index) {
    return (Point){rect.x + index % rect.width, rect.y + index / rect.width};
}

static inline Rect rect_about(Point centre, Point radii) {
    return (Rect){centre.x - radii.x, centre.y - radii.y, 2 * radii.x + 1, 2 * radii.y + 1};
}

static inline Rect rect_around(Point centre, int32_t radius) {
    return rect_about(centre, (Point){radius, radius});
}

/* How far a square is from the nearer side, and from the nearer end. Below 0 if it is outside. */
static inline Point rect_inset_of(Rect rect, Point square) {
    return (Point){int_min(square.x - rect.x, rect.x + rect.width - 1 - square.x),
                   int_min(square.y - rect.y, rect.y + rect.height - 1 - square.y)};
}

/* The square at such an inset from a corner, which is 0 to 3 in reading order. */
static inline Point rect_at_inset(Rect rect, int32_t corner, Point inset) {
    return (Point){rect.x + (corner % 2 == 0 ? inset.x : rect.width - 1 - inset.x),
                   rect.y + (corner / 2 == 0 ? inset.y : rect.height - 1 - inset.y)};
}
