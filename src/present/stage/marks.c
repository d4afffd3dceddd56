#include "present/stage/marks.h"

#include "present/light.h"
#include "present/shapes.h"
#include "present/stage/calls.h"

enum {
    LANE_START = 12, /* clear of the attacker */
    ROD_HEIGHT = 16,
    HOOK_HEIGHT = 5,
    THROUGH = 170, /* the alpha of a rim where something covers it */
};

/* A Mark on the canvas. */
typedef struct Warning {
    Canvas *canvas;
    Point from, at;
    int32_t radius, percent;
    int32_t tick;
    int32_t wash; /* the alpha of its filling */
    Colour glow;  /* of whoever makes it */
} Warning;

typedef void WarningPainter(const Warning *warning);

static const Colour edge = (COLOUR_INK & 0xffffffU) | 0xd0000000U;

static Colour heated(const Warning *warning, Colour colour) {
    return warning->percent >= MARK_IMMINENT ? COLOUR_WHITE : colour;
}

static void draw_disc(const Warning *warning, int32_t radius, Colour colour) {
    canvas_ellipse(warning->canvas, warning->at, (Point){radius, radius},
                   colour_with_alpha(colour, warning->wash));
}

static void draw_edged(Canvas *canvas, Rect rect, Colour colour) {
    canvas_frame(canvas, rect_grown(rect, 1), edge);
    canvas_fill(canvas, rect, colour);
}

/* A gunsight. Its rim closes like a clock, and it fills from the middle. */
static void draw_ring(const Warning *warning) {
    Canvas *canvas = warning->canvas;
    const Point at = warning->at;
    const int32_t radius = warning->radius;
    const Colour bright = heated(warning, COLOUR_PALE_MAGENTA);
    draw_disc(warning, radius, COLOUR_MAGENTA);
    draw_disc(warning, radius * warning->percent / 100, COLOUR_MAGENTA);
    shape_ring(canvas, (Ring){at, radius + 1, 5, .gap = 0}, edge);
    shape_ring(canvas, (Ring){at, radius, 1, .gap = 0}, COLOUR_PALE_MAGENTA);
    shape_ring(canvas, (Ring){at, radius - 1, 2, .gap = 0}, COLOUR_MAGENTA);
    shape_ring(canvas, (Ring){at, radius, 3, .gap = 100 - warning->percent}, bright);
    const int32_t reach = radius - 1 - (radius - 8) * warning->percent / 100;
    draw_edged(canvas, (Rect){at.x - reach, at.y, 4, 1}, bright);
    draw_edged(canvas, (Rect){at.x + reach - 3, at.y, 4, 1}, bright);
    draw_edged(canvas, (Rect){at.x, at.y - reach, 1, 4}, bright);
    draw_edged(canvas, (Rect){at.x, at.y + reach - 3, 1, 4}, bright);
}

static void draw_ring_through(const Warning *warning) {
    Ring rim = {warning->at, warning->radius, 1, .gap = 0};
    shape_ring(warning->canvas, rim, colour_with_alpha(COLOUR_PALE_MAGENTA, THROUGH));
    rim.thickness = 3;
    rim.gap = 100 - warning->percent;
    shape_ring(warning->canvas, rim,
               colour_with_alpha(heated(warning, COLOUR_PALE_MAGENTA), THROUGH));
}

static void draw_dotted(const Warning *warning, int32_t short_by) {
    const Point span = point_sub(warning->at, warning->from);
    if (point_distance(warning->from, warning->at) > short_by) {
        const Point end = point_sub(warning->at, point_with_length(span, short_by));
        const Colour colour =
            colour_mix(COLOUR_MAGENTA, COLOUR_PALE_MAGENTA, 155 + warning->percent);
        shape_dots(warning->canvas, warning->from, end, 6, warning->tick / 2,
                   colour_with_alpha(colour, 170 + warning->wash + warning->percent));
    }
}

static void draw_path_to_ring(const Warning *warning) {
    draw_dotted(warning, warning->radius);
}

static void draw_path(const Warning *warning) {
    draw_dotted(warning, 0);
}

/* Two pixels thick, and a margin more on each side. */
static void draw_stroke(Canvas *canvas, Point from, Point to, int32_t margin, Colour colour) {
    const int32_t steps = int_max(point_steps(from, to), 1);
    for (int32_t i = 0; i <= steps; i++) {
        const Point at = point_between(from, to, (float)i / (float)steps);
        canvas_fill(canvas, rect_grown((Rect){at.x - 1, at.y - 1, 2, 2}, margin), colour);
    }
}

static int32_t lane_length(const Warning *warning) {
    return int_min(point_distance(warning->from, warning->at), CANVAS_WIDTH);
}

static int32_t lane_half_width(const Warning *warning) {
    return int_clamp(warning->radius, 5, 24);
}

static Point along_lane(const Warning *warning, int32_t distance) {
    const Point span = point_sub(warning->at, warning->from);
    return point_add(warning->from, point_with_length(span, distance));
}

static Point lane_side(const Warning *warning, int32_t distance) {
    const Point span = point_sub(warning->at, warning->from);
    return point_with_length((Point){-span.y, span.x}, distance);
}

/* How far the lane has filled: all the way, once the attack is imminent. */
static int32_t lane_front(const Warning *warning) {
    return lane_length(warning) * int_min(warning->percent, MARK_IMMINENT) / MARK_IMMINENT;
}

void marks_draw_arrowhead(Canvas *canvas, Point tip, Point base, Point aside, Colour colour) {
    for (int32_t margin = 1; margin >= 0; margin--) {
        const Colour ink = margin > 0 ? edge : colour;
        draw_stroke(canvas, point_add(base, aside), tip, margin, ink);
        draw_stroke(canvas, point_sub(base, aside), tip, margin, ink);
    }
}

static void draw_arrowhead(const Warning *warning, int32_t distance, Colour colour) {
    const int32_t half = lane_half_width(warning) - 1;
    marks_draw_arrowhead(warning->canvas, along_lane(warning, distance),
                         along_lane(warning, distance - int_min(half, 6)), lane_side(warning, half),
                         colour);
}

/* A lane that fills from the attacker outward. It is a wash, so that a pack's lanes merge into a
 * fan instead of a tangle. */
static void draw_lane(const Warning *warning) {
    Canvas *canvas = warning->canvas;
    const Point end = along_lane(warning, lane_length(warning));
    const int32_t half = lane_half_width(warning);
    shape_band(canvas, warning->from, end, half + 1, colour_with_alpha(COLOUR_INK, 70));
    shape_band(canvas, warning->from, end, half - 1,
               colour_with_alpha(COLOUR_ORANGE, warning->wash + 50));
    shape_band(canvas, warning->from, along_lane(warning, lane_front(warning)), half - 1,
               colour_with_alpha(heated(warning, COLOUR_CREAM), warning->wash + 50));
}

/* Its dotted edges, and an arrowhead at the front of the filling. */
static void draw_lane_through(const Warning *warning) {
    const Point side = lane_side(warning, lane_half_width(warning));
    const Colour colour = heated(warning, COLOUR_GOLD);
    for (int32_t along = LANE_START; along < lane_length(warning); along += 2) {
        const Point middle = along_lane(warning, along);
        canvas_dot(warning->canvas, point_add(middle, side), colour);
        canvas_dot(warning->canvas, point_sub(middle, side), colour);
    }
    draw_arrowhead(warning, int_max(lane_front(warning), LANE_START),
                   heated(warning, COLOUR_CREAM));
}

static int32_t blow_half_side(const Warning *warning) {
    return int_max(warning->radius, 7);
}

/* A square that fills. */
static void draw_blow(const Warning *warning) {
    const int32_t half = blow_half_side(warning);
    const Rect centre = {warning->at.x, warning->at.y, 0, 0};
    const Colour wash = colour_with_alpha(COLOUR_RED, warning->wash + 20);
    canvas_fill(warning->canvas, rect_grown(centre, half), wash);
    canvas_fill(warning->canvas, rect_grown(centre, half * warning->percent / 100), wash);
}

static void draw_blow_corners(const Warning *warning) {
    const int32_t half = blow_half_side(warning);
    const Rect centre = {warning->at.x, warning->at.y, 0, 0};
    const Rect box = rect_grown(centre, half + int_max(30 - warning->percent, 0) / 8);
    const int32_t arm = 3 + half / 4;
    for (int32_t corner = 0; corner < 4; corner++) {
        const int32_t x = corner % 2 == 0 ? box.x - 1 : box.x + box.width - arm;
        const int32_t y = corner / 2 == 0 ? box.y - 1 : box.y + box.height - arm;
        Canvas part = canvas_clipped(warning->canvas, (Rect){x, y, arm + 1, arm + 1});
        canvas_frame(&part, rect_grown(box, 1), edge);
        canvas_frame(&part, box, heated(warning, COLOUR_CREAM));
        canvas_frame(&part, rect_grown(box, -1), heated(warning, COLOUR_RED));
    }
}

static Ring blast_rim(const Warning *warning, int32_t margin) {
    return (Ring){warning->at, warning->radius + margin, 2 + 2 * margin,
                  .dashes = 6 + warning->radius / 4, .turn = warning->tick / 6};
}

/* Hazard stripes in a broken rim. */
static void draw_blast(const Warning *warning) {
    const int32_t radius = warning->radius;
    shape_hatched_disc(warning->canvas, warning->at, radius - 2, warning->tick / 4,
                       colour_with_alpha(COLOUR_ORANGE, warning->wash + 30));
    draw_disc(warning, radius * warning->percent / 100, COLOUR_RED);
    shape_ring(warning->canvas, blast_rim(warning, 1), edge);
    shape_ring(warning->canvas, blast_rim(warning, 0), heated(warning, COLOUR_GOLD));
}

static void draw_blast_through(const Warning *warning) {
    shape_ring(warning->canvas, blast_rim(warning, 0),
               colour_with_alpha(heated(warning, COLOUR_GOLD), THROUGH));
}

static void draw_beam_foot(const Warning *warning) {
    const int32_t radius = int_max(warning->radius, 6);
    light_glow(warning->canvas, warning->at, 2 * radius,
               colour_with_alpha(COLOUR_GRASS, 2 * warning->percent));
    canvas_ellipse(warning->canvas, warning->at, (Point){radius, radius},
                   colour_with_alpha(COLOUR_LIME, warning->wash + warning->percent / 3));
    shape_ring(warning->canvas, (Ring){warning->at, radius + 1, 3, .gap = 0}, edge);
    shape_ring(warning->canvas, (Ring){warning->at, radius, 1, .gap = 0},
               heated(warning, COLOUR_LIME));
}

/* A cone: dotted edges while it warms up, then bands of light that climb it. */
static void draw_beam(const Warning *warning) {
    const Point from = warning->from;
    const int32_t radius = int_max(warning->radius, 6);
    const int32_t height = warning->at.y - from.y;
    const int32_t reached = height * warning->percent / 100;
    const bool is_working = warning->percent == 100;
    for (int32_t down = 0; down < height; down++) {
        const int32_t x = from.x + int_scale(warning->at.x - from.x, down, height);
        const int32_t half = 4 + int_scale(radius - 4, down, height);
        const int32_t band = (down + warning->tick) % 12;
        if (is_working || down < reached) {
            const int32_t alpha = is_working ? 60 + (band < 3) * 70 : 26;
            canvas_fill(warning->canvas, (Rect){x - half, from.y + down, 2 * half + 1, 1},
                        colour_with_alpha(COLOUR_LIME, alpha));
        }
        if (is_working || band % 6 < 3) {
            canvas_dot(warning->canvas, (Point){x - half, from.y + down}, COLOUR_CREAM);
            canvas_dot(warning->canvas, (Point){x + half, from.y + down}, COLOUR_CREAM);
        }
    }
}

/* A dozen swarmers may wind up at once, so each has only a fang that creeps out toward its prey. */
static void draw_fang(const Warning *warning) {
    const int32_t reach = 7 + warning->percent / 20;
    marks_draw_arrowhead(warning->canvas, along_lane(warning, reach),
                         along_lane(warning, reach - 2), lane_side(warning, 2),
                         heated(warning, COLOUR_GOLD));
}

/* It harms nobody, so it is thin and still, never fills, and lies under everything. */
static void draw_field(const Warning *warning) {
    Canvas *canvas = warning->canvas;
    const int32_t radius = warning->radius;
    shape_ring(canvas, (Ring){warning->at, radius + 1, 3, .gap = 0},
               colour_with_alpha(COLOUR_INK, 70));
    shape_ring(canvas, (Ring){warning->at, radius, 5, .gap = 0},
               colour_with_alpha(warning->glow, warning->wash * 2 / 3));
    shape_ring(
        canvas, (Ring){warning->at, radius, 1, .gap = 0},
        colour_with_alpha(warning->glow, 110 + warning->wash + shape_wave(warning->tick, 120, 30)));
}

/* A taut line, with a float on it, to the hero who is hooked. */
static void draw_tether(const Warning *warning) {
    Canvas *canvas = warning->canvas;
    const Point rod = {warning->from.x, warning->from.y - ROD_HEIGHT};
    const Point hook = {warning->at.x, warning->at.y - HOOK_HEIGHT};
    Point bend = point_between(rod, hook, 0.5F);
    bend.y += shape_wave(warning->tick, 6, 2);
    for (int32_t margin = 1; margin >= 0; margin--) {
        draw_stroke(canvas, rod, bend, margin, margin > 0 ? edge : COLOUR_CREAM);
        draw_stroke(canvas, bend, hook, margin, margin > 0 ? edge : COLOUR_CREAM);
    }
    draw_edged(canvas, (Rect){bend.x - 2, bend.y - 2, 4, 4}, COLOUR_RED);
}

typedef struct Painters {
    WarningPainter *below, *above, *through;
} Painters;

static Painters painters_of(const Figure *figure) {
    static const Painters painters[MARK_COUNT] = {
        [MARK_RING] = {draw_ring, draw_path_to_ring, draw_ring_through},
        [MARK_PATH] = {NULL, draw_path, NULL},
        [MARK_AIM] = {draw_lane, NULL, draw_lane_through},
        [MARK_BLOW] = {draw_blow, NULL, draw_blow_corners},
        [MARK_BLAST] = {draw_blast, NULL, draw_blast_through},
        [MARK_BEAM] = {draw_beam_foot, draw_beam, NULL},
        [MARK_FIELD] = {draw_field, NULL, NULL},
    };
    const int32_t shape = figure->actor->mark.shape;
    if (shape == MARK_AIM && figure->actor->mark.radius < ART_PX) {
        /* An aim with no width has already caught. */
        return (Painters){.through = draw_tether};
    }
    const bool nips = figure->sprites->is_small && (shape == MARK_BLOW || shape == MARK_AIM);
    return nips ? (Painters){.through = draw_fang} : painters[shape];
}

static void draw(const Frame *frame, const Figure *figure, WarningPainter *paint) {
    const Mark *mark = &figure->actor->mark;
    if (paint) {
        paint(&(Warning){.canvas = frame->canvas,
                         .from = figure->at,
                         .at = frame_locate(frame, mark->at),
                         .radius = mark->radius / ART_PX,
                         .percent = mark->percent,
                         .tick = frame->tick,
                         .glow =
                             figure->look->glow.radius > 0 ? figure->look->glow.colour : COLOUR_ICE,
                         .wash = frame->options->high_contrast ? 80 : 44});
    }
}

void marks_draw_below(const Frame *frame, const Figure *figure) {
    draw(frame, figure, painters_of(figure).below);
    calls_draw_below(frame, figure);
}

void marks_draw_above(const Frame *frame, const Figure *figure) {
    draw(frame, figure, painters_of(figure).above);
}

void marks_draw_through(const Frame *frame, const Figure *figure) {
    draw(frame, figure, painters_of(figure).through);
    calls_draw_through(frame, figure);
}
