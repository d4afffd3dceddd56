#include "present/shapes.h"

#include <math.h>

static const float full_turn = 6.2831853F;

/* How far a disc reaches to each side on a row; -1 on a row that misses it. */
static int32_t half_chord(int32_t radius, int32_t y) {
    const int32_t squared = radius * radius + radius - y * y;
    return radius < 0 || squared < 0 ? -1 : (int32_t)sqrtf((float)squared);
}

/* How far round a point right of the centre is, from 0 at the top to 0.5 at the bottom. It is good
 * to a 10,000th of a turn, and much quicker than atan2f. */
static float share_of_turn(Point offset) {
    const float across = (float)offset.x;
    const float down = fabsf((float)offset.y);
    const float slant = (across - down) / (across + down + 1e-6F);
    const float squared = slant * slant;
    const float angle = slant * (0.995354F + squared * (0.079331F * squared - 0.288679F));
    const float from_axis = fabsf(0.125F + angle / full_turn);
    return offset.y < 0 ? from_axis : 0.5F - from_axis;
}

static bool is_drawn(const Ring *ring, float share) {
    /* One turn is added to keep it above 0. */
    const float dash = (1 + share + (float)(ring->turn % 100) / 100) * (float)ring->dashes;
    return share * 100 < (float)(100 - ring->gap) && dash - (float)(int32_t)dash < 0.6F;
}

static void draw_ring_row(Canvas *canvas, const Ring *ring, int32_t y, Colour colour) {
    const bool is_whole = ring->gap == 0 && ring->dashes == 0;
    const int32_t outer = half_chord(ring->radius, y);
    for (int32_t x = half_chord(ring->radius - ring->thickness, y) + 1; x <= outer; x++) {
        const float share = is_whole ? 0 : share_of_turn((Point){x, y});
        if (is_whole || is_drawn(ring, share)) {
            canvas_dot(canvas, point_add(ring->centre, (Point){x, y}), colour);
        }
        if (x != 0 && (is_whole || is_drawn(ring, 1 - share))) {
            canvas_dot(canvas, point_add(ring->centre, (Point){-x, y}), colour);
        }
    }
}

void shape_ring(Canvas *canvas, Ring ring, Colour colour) {
    Canvas own = *canvas; /* which no pixel can overwrite, so its clip is read only once */
    const int32_t first = int_max(-ring.radius, own.clip.y - ring.centre.y);
    const int32_t last = int_min(ring.radius, own.clip.y + own.clip.height - ring.centre.y);
    for (int32_t y = first; y <= last; y++) {
        draw_ring_row(&own, &ring, y, colour);
    }
}

void shape_hatched_disc(Canvas *canvas, Point centre, int32_t radius, int32_t phase,
                        Colour colour) {
    const int32_t spacing = 8;
    for (int32_t y = -radius; y <= radius; y++) {
        const int32_t half = half_chord(radius, y);
        Canvas row = canvas_clipped(canvas, (Rect){centre.x - half, centre.y + y, 2 * half + 1, 1});
        const int32_t first = int_floor_div(-half, spacing) * spacing - spacing;
        const int32_t shift = (phase + radius - y) % spacing;
        for (int32_t x = first + shift; x <= half && row.clip.width > 0; x += spacing) {
            canvas_fill(&row, (Rect){centre.x + x, centre.y + y, 3, 1}, colour);
        }
    }
}

/* Between the two sides that cross the row, if any do. */
static void fill_quad_row(Canvas *canvas, const Point corners[4], int32_t y, Colour colour) {
    int32_t left = INT32_MAX;
    int32_t right = INT32_MIN;
    for (int32_t side = 0; side < 4; side++) {
        const Point a = corners[side];
        const Point b = corners[(side + 1) % 4];
        if ((a.y <= y) != (b.y <= y)) {
            const int32_t x = a.x + int_scale(b.x - a.x, y - a.y, b.y - a.y);
            left = int_min(left, x);
            right = int_max(right, x);
        }
    }
    if (left < right) {
        canvas_fill(canvas, (Rect){left, y, right - left, 1}, colour);
    }
}

void shape_band(Canvas *canvas, Point from, Point to, int32_t half, Colour colour) {
    const Point side = point_with_length((Point){from.y - to.y, to.x - from.x}, half);
    const Point corners[] = {point_add(from, side), point_add(to, side), point_sub(to, side),
                             point_sub(from, side)};
    const int32_t top = int_max(int_min(from.y, to.y) - half, canvas->clip.y);
    const int32_t bottom =
        int_min(int_max(from.y, to.y) + half, canvas->clip.y + canvas->clip.height);
    for (int32_t y = top; y < bottom; y++) {
        fill_quad_row(canvas, corners, y, colour);
    }
}

void shape_dots(Canvas *canvas, Point from, Point to, int32_t spacing, int32_t phase,
                Colour colour) {
    const int32_t length = point_distance(from, to);
    const Colour shadow = colour_with_alpha(COLOUR_INK, colour_alpha(colour) * 3 / 4);
    for (int32_t along = phase % spacing; along < length; along += spacing) {
        const Point at = point_between(from, to, (float)along / (float)length);
        canvas_fill(canvas, (Rect){at.x - 1, at.y - 1, 3, 3}, shadow);
        canvas_fill(canvas, (Rect){at.x - 1, at.y - 1, 2, 2}, colour);
    }
}

void shape_zigzag(Canvas *canvas, Point from, Point to, uint32_t seed, int32_t half,
                  Colour colour) {
    const int32_t bends = int_clamp(point_distance(from, to) / 8, 3, 24);
    const Point across = {from.y - to.y, to.x - from.x};
    Point last = from;
    for (int32_t bend = 1; bend <= bends; bend++, seed = seed * 5 + 3) {
        const int32_t swing = bend < bends ? 2 + (int32_t)(seed % 3) : 0;
        const Point aside = point_with_length(point_times(across, bend % 2 * 2 - 1), swing);
        const Point next = point_add(point_between(from, to, (float)bend / (float)bends), aside);
        if (half > 0) {
            shape_band(canvas, last, next, half, colour);
        } else {
            canvas_line(canvas, last, next, colour);
        }
        last = next;
    }
}

Point shape_on_circle(Point centre, int32_t radius, int32_t percent) {
    const float angle = (float)(percent % 100) * full_turn / 100;
    return (Point){centre.x + (int32_t)lrintf(sinf(angle) * (float)radius),
                   centre.y - (int32_t)lrintf(cosf(angle) * (float)radius)};
}

int32_t shape_wave(int32_t ticks, int32_t period, int32_t height) {
    return (int32_t)lrintf(sinf((float)(ticks % period) * full_turn / (float)period) *
                           (float)height);
}

Point point_between(Point from, Point to, float share) {
    return (Point){from.x + (int32_t)lrintf((float)(to.x - from.x) * share),
                   from.y + (int32_t)lrintf((float)(to.y - from.y) * share)};
}
