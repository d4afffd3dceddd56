#include "present/footprint.h"

#include <math.h>
#include <stddef.h>

static const float half_turn = 3.1415927F;

typedef struct Vector {
    float x, y;
} Vector;

/* A stroke in pixels, in which each pixel's middle is at whole numbers. */
typedef struct Capsule {
    Vector from, to;
    Vector way; /* of length 1 */
    float length, radius;
} Capsule;

/* The pixels of a row from `left` up to, but not including, `right`. */
typedef struct FootprintSpan {
    int32_t left, right;
} FootprintSpan;

Footprint footprint_of(const Mark *mark, Point centre) {
    Mark moved = *mark;
    moved.at = point_add(point_times(centre, ART_PX), (Point){mark->at.x & 1, mark->at.y & 1});
    Footprint footprint = {.radius = mark->radius, .centre = centre};
    footprint.count = mark_strokes(&moved, footprint.strokes);
    return footprint;
}

Footprint footprint_shrunk(const Mark *mark, Point centre, int32_t percent) {
    Mark small = *mark;
    small.radius = int_scale(mark->radius, percent, 100);
    small.reach =
        (Point){int_scale(mark->reach.x, percent, 100), int_scale(mark->reach.y, percent, 100)};
    return footprint_of(&small, centre);
}

static Vector vector_of(Point halves) {
    return (Vector){(float)(halves.x - 1) / ART_PX, (float)(halves.y - 1) / ART_PX};
}

static Capsule capsule_of(const Footprint *footprint, int32_t index, int32_t inset) {
    const Vector from = vector_of(footprint->strokes[index].from);
    const Vector to = vector_of(footprint->strokes[index].to);
    const float length = hypotf(to.x - from.x, to.y - from.y);
    const Vector way =
        length > 0 ? (Vector){(to.x - from.x) / length, (to.y - from.y) / length} : (Vector){1, 0};
    return (Capsule){from, to, way, length, (float)footprint->radius / ART_PX - (float)inset};
}

static void widen(Vector *reach, float left, float right) {
    *reach = (Vector){left < reach->x ? left : reach->x, right > reach->y ? right : reach->y};
}

/* A capsule is convex, so a row of it ends on one of its two discs or its two sides. */
static FootprintSpan span_of(const Capsule *capsule, int32_t row) {
    const float y = (float)row;
    Vector reach = {INFINITY, -INFINITY};
    for (int32_t end = 0; end < 2 && capsule->radius > 0; end++) {
        const Vector disc = end == 0 ? capsule->from : capsule->to;
        const float squared = capsule->radius * capsule->radius - (y - disc.y) * (y - disc.y);
        if (squared >= 0) {
            widen(&reach, disc.x - sqrtf(squared), disc.x + sqrtf(squared));
        }
        const float aside = end == 0 ? capsule->radius : -capsule->radius;
        const Vector way = capsule->way;
        const float along = way.y != 0 ? (y - capsule->from.y - way.x * aside) / way.y : -1;
        if (along >= 0 && along <= capsule->length) {
            const float x = capsule->from.x - way.y * aside + way.x * along;
            widen(&reach, x, x);
        }
    }
    return reach.x > reach.y
               ? (FootprintSpan){0, 0}
               : (FootprintSpan){(int32_t)ceilf(reach.x), (int32_t)floorf(reach.y) + 1};
}

static bool is_hole(Point at, int32_t holes) {
    const uint32_t mixed = (uint32_t)at.x * 0x9e3779b1U ^ (uint32_t)at.y * 0x85ebca6bU;
    return (int32_t)((mixed ^ mixed >> 15) * 0x2c1b3c6dU >> 24) < holes;
}

static int32_t wrapped(int32_t value, int32_t size) {
    return (value % size + size) % size;
}

static void paint_run(Canvas *canvas, FootprintSpan run, int32_t y, Point centre,
                      const Coat *coat) {
    Colour *row = canvas_at(canvas, 0, y);
    const Image *weave = &coat->weave;
    if (weave->pixels != NULL) {
        const Colour *threads =
            weave->pixels + (int64_t)wrapped(y - centre.y, weave->height) * weave->pitch;
        int32_t thread = wrapped(run.left - centre.x, weave->width);
        for (int32_t x = run.left; x < run.right; x++) {
            row[x] = threads[thread] != 0 ? colour_over(row[x], coat->colour) : row[x];
            thread = thread + 1 < weave->width ? thread + 1 : 0;
        }
    } else if (coat->holes > 0) {
        for (int32_t x = run.left; x < run.right; x++) {
            const bool is_left_out = is_hole((Point){x - centre.x, y - centre.y}, coat->holes);
            row[x] = is_left_out ? row[x] : colour_over(row[x], coat->colour);
        }
    } else {
        canvas_fill(canvas, (Rect){run.left, y, run.right - run.left, 1}, coat->colour);
    }
}

/* Whether any span holds `x`. Brings `*next` back to the first place where that may change. */
static bool spans_hold(const FootprintSpan spans[MOST_STROKES], int32_t x, int32_t *next) {
    bool holds = false;
    for (int32_t i = 0; i < MOST_STROKES; i++) {
        holds |= x >= spans[i].left && x < spans[i].right;
        const int32_t change = x < spans[i].left ? spans[i].left : spans[i].right;
        *next = change > x ? int_min(*next, change) : *next;
    }
    return holds;
}

void footprint_paint(Canvas *canvas, const Footprint *footprint, Coat coat) {
    Capsule outer[MOST_STROKES] = {0};
    Capsule inner[MOST_STROKES] = {0};
    int32_t reach = 0;
    for (int32_t i = 0; i < footprint->count; i++) {
        outer[i] = capsule_of(footprint, i, coat.inset);
        inner[i] = coat.thickness > 0 ? capsule_of(footprint, i, coat.inset + coat.thickness)
                                      : (Capsule){0};
        const float down = fabsf(outer[i].to.y - (float)footprint->centre.y);
        reach = int_max(reach, (int32_t)(down + outer[i].radius) + 2);
    }
    const Rect clip = canvas->clip;
    const Rect rows =
        rect_overlap((Rect){clip.x, footprint->centre.y - reach, clip.width, 2 * reach + 1}, clip);
    for (int32_t y = rows.y; y < rows.y + rows.height; y++) {
        const FootprintSpan painted[MOST_STROKES] = {span_of(&outer[0], y), span_of(&outer[1], y)};
        const FootprintSpan spared[MOST_STROKES] = {span_of(&inner[0], y), span_of(&inner[1], y)};
        for (FootprintSpan run = {clip.x, 0}; run.left < clip.x + clip.width;
             run.left = run.right) {
            run.right = clip.x + clip.width;
            if (spans_hold(painted, run.left, &run.right) &&
                !spans_hold(spared, run.left, &run.right)) {
                paint_run(canvas, run, y, footprint->centre, &coat);
            }
        }
    }
}

/* `along` starts at the beginning of one side, and goes all the way round. */
static Vector on_edge(const Capsule *capsule, float along) {
    const float half = capsule->length + half_turn * capsule->radius;
    const float sign = along < half ? 1 : -1;
    const Vector start = along < half ? capsule->from : capsule->to;
    along = along < half ? along : along - half;
    const float turned = fmaxf(along - capsule->length, 0) / capsule->radius;
    const float ahead = sign * (fminf(along, capsule->length) + sinf(turned) * capsule->radius);
    const float aside = sign * cosf(turned) * capsule->radius;
    return (Vector){start.x + capsule->way.x * ahead + capsule->way.y * aside,
                    start.y + capsule->way.y * ahead - capsule->way.x * aside};
}

int32_t footprint_edge(const Footprint *footprint, int32_t spacing, int32_t slide, Point *pixels,
                       int32_t capacity) {
    int32_t found = 0;
    for (int32_t i = 0; i < footprint->count && footprint->radius > ART_PX; i++) {
        const Capsule capsule = capsule_of(footprint, i, 1);
        const Capsule other = footprint->count > 1 ? capsule_of(footprint, 1 - i, 1) : (Capsule){0};
        const float round = 2 * (capsule.length + half_turn * capsule.radius);
        const int32_t count = int_min(2 * ((int32_t)round / spacing / 2 + 1), capacity);
        for (int32_t step = 0; step < count && found < capacity; step++) {
            const float share = ((float)step + (float)(slide % 100) / 100) / (float)count;
            const Vector at = on_edge(&capsule, share * round);
            pixels[found] = (Point){(int32_t)lrintf(at.x), (int32_t)lrintf(at.y)};
            const FootprintSpan inside = span_of(&other, pixels[found].y);
            found += pixels[found].x < inside.left || pixels[found].x >= inside.right;
        }
    }
    return found;
}
