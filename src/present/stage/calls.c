#include "present/stage/calls.h"

#include "present/footprint.h"
#include "present/shapes.h"
#include "present/stage/marks.h"

enum {
    MOST_DOTS = 512,
    DOT_SPACING = 5,
    STUD_SPACING = 26,
    FORKS = 5,
    FORK_LENGTH = 15,
    VORTEX_ARMS = 5,
    VORTEX_DOTS = 9,
    VORTEX_RADII = 4, /* how far out its arms begin */
    UNDER_HULL = 20,
    TAIL_LENGTH = 48,
};

/* A mark on the canvas. */
typedef struct Call {
    Canvas *canvas;
    const Mark *mark;
    const ElementArt *element;
    Footprint footprint;
    int32_t tick;
    bool is_made; /* and not only previewed */
} Call;

static bool call_of(const Frame *frame, const Figure *figure, Call *call) {
    const Mark *mark = &figure->actor->mark;
    if (mark->shape != MARK_CALL && mark->shape != MARK_PREVIEW) {
        return false;
    }
    *call = (Call){.canvas = frame->canvas,
                   .mark = mark,
                   .element = &frame->sprites->weapons.elements[mark->element],
                   .footprint = footprint_of(mark, frame_locate(frame, mark->at)),
                   .tick = frame->tick,
                   .is_made = mark->shape == MARK_CALL};
    return true;
}

static Colour bright_of(const Call *call) {
    return call->mark->percent >= MARK_IMMINENT ? COLOUR_WHITE : call->element->pale;
}

static Footprint grown_so_far(const Call *call) {
    return footprint_shrunk(call->mark, call->footprint.centre, call->mark->percent);
}

static void draw_dot(Canvas *canvas, Point at, Colour colour) {
    canvas_fill(canvas, (Rect){at.x - 1, at.y - 1, 3, 3}, COLOUR_INK);
    canvas_fill(canvas, (Rect){at.x - 1, at.y - 1, 2, 2}, colour);
}

/* Forks that feel about for the next body. */
static void hint_at_chain(const Call *call) {
    const Point centre = call->footprint.centre;
    const int32_t radius = call->mark->radius / ART_PX;
    for (int32_t fork = 0; fork < FORKS; fork++) {
        const int32_t heading = 100 * fork / FORKS + 10;
        const Point tip = shape_on_circle(centre, radius + FORK_LENGTH, heading);
        const Point root = shape_on_circle(centre, radius + 1, heading);
        const uint32_t seed = (uint32_t)(fork + (call->is_made ? call->tick / 4 : 0));
        shape_zigzag(call->canvas, root, tip, seed, 2, COLOUR_INK);
        shape_zigzag(call->canvas, root, tip, seed, 0,
                     call->is_made ? bright_of(call) : COLOUR_SILVER);
        draw_dot(call->canvas, tip, call->element->pale);
    }
}

/* Arms that wind inward. */
static void hint_at_vortex(const Call *call) {
    const int32_t radius = call->mark->radius / ART_PX;
    const int32_t flow = call->tick % VORTEX_DOTS * (call->is_made ? 1 : 0);
    for (int32_t i = 0; i < VORTEX_ARMS * VORTEX_DOTS; i++) {
        const int32_t out = 100 * (i / VORTEX_ARMS * VORTEX_DOTS + VORTEX_DOTS - flow) /
                            (VORTEX_DOTS * VORTEX_DOTS);
        const int32_t heading = 100 * (i % VORTEX_ARMS) / VORTEX_ARMS + out / 4;
        const int32_t far = radius + radius * (VORTEX_RADII - 1) * out / 100;
        const Point at = shape_on_circle(call->footprint.centre, far, heading);
        const Point tail = shape_on_circle(call->footprint.centre, far + 4, heading + 2);
        canvas_line(call->canvas, at, tail, call->is_made ? call->element->pale : COLOUR_SILVER);
        draw_dot(call->canvas, at, call->is_made ? bright_of(call) : COLOUR_SILVER);
    }
}

/* Arrowheads beyond its end, where a dash will draw it on. */
static void hint_at_trail(const Call *call) {
    const Point way = call->mark->reach;
    const Point end = point_add(call->footprint.centre, map_pixel_of(way));
    const Point aside = point_with_length((Point){-way.y, way.x}, 4);
    for (int32_t i = 1; i <= 2 && !point_is_zero(way); i++) {
        const int32_t beyond = call->mark->radius / ART_PX + 7 * i;
        const Point tip = point_add(end, point_with_length(way, beyond));
        const Point base = point_add(end, point_with_length(way, beyond - 4));
        marks_draw_arrowhead(call->canvas, tip, base, aside,
                             call->is_made ? bright_of(call) : COLOUR_SILVER);
    }
}

static void (*const hints[SHAPE_COUNT])(const Call *call) = {
    [SHAPE_TRAIL] = hint_at_trail, [SHAPE_CHAIN] = hint_at_chain, [SHAPE_VORTEX] = hint_at_vortex};

void calls_draw_below(const Frame *frame, const Figure *figure) {
    Call call;
    if (!call_of(frame, figure, &call)) {
        return;
    }
    const int32_t wash = frame->options->high_contrast ? 130 : 90;
    if (call.is_made) {
        const Footprint grown = grown_so_far(&call);
        const Colour dark = colour_mix(call.element->deep, COLOUR_INK, 120);
        footprint_paint(call.canvas, &call.footprint,
                        (Coat){.colour = colour_with_alpha(dark, wash + 50)});
        footprint_paint(call.canvas, &grown,
                        (Coat){.colour = colour_with_alpha(call.element->deep, wash + 40)});
    }
    footprint_paint(
        call.canvas, &call.footprint,
        (Coat){colour_with_alpha(call.element->pale, call.is_made ? wash + 20 : wash / 2),
               .weave = sprite_frame(call.element->weave, 0)});
}

static void draw_solid_rim(const Call *call) {
    const Footprint grown = grown_so_far(call);
    const Colour bright = bright_of(call);
    /* A veil over the crowd, so that the whole of it reads as one patch. */
    footprint_paint(call->canvas, &grown,
                    (Coat){.colour = colour_with_alpha(call->element->deep, 50)});
    footprint_paint(call->canvas, &grown, (Coat){bright, .thickness = 1});
    footprint_paint(call->canvas, &call->footprint, (Coat){COLOUR_INK, -1, .thickness = 5});
    footprint_paint(call->canvas, &call->footprint, (Coat){call->element->deep, .thickness = 3});
    footprint_paint(call->canvas, &call->footprint, (Coat){bright, .thickness = 2});
}

void calls_draw_through(const Frame *frame, const Figure *figure) {
    Call call;
    if (!call_of(frame, figure, &call)) {
        return;
    }
    if (hints[call.mark->figure] != NULL) {
        hints[call.mark->figure](&call);
    }
    Point dots[MOST_DOTS];
    if (call.is_made) {
        draw_solid_rim(&call);
    } else {
        const int32_t count =
            footprint_edge(&call.footprint, DOT_SPACING, call.tick % 25 * 4, dots, MOST_DOTS);
        for (int32_t i = 0; i < count; i++) {
            draw_dot(call.canvas, dots[i], COLOUR_SILVER);
        }
    }
    const int32_t spacing = call.is_made ? STUD_SPACING : 2 * STUD_SPACING;
    const int32_t count = footprint_edge(&call.footprint, spacing, 0, dots, MOST_DOTS);
    for (int32_t i = 0; i < count; i++) {
        canvas_blit(call.canvas, sprite_frame_at(call.element->stud, call.is_made ? call.tick : 0),
                    dots[i], (Paint){0});
    }
}

static void draw_orb(const Call *call, Point at, int32_t radius) {
    canvas_ellipse(call->canvas, at, (Point){radius + 1, radius + 1}, call->element->deep);
    canvas_ellipse(call->canvas, at, (Point){radius, radius}, call->element->pale);
    canvas_ellipse(call->canvas, at, (Point){radius * 2 / 3, radius * 2 / 3}, COLOUR_WHITE);
}

static void draw_gathering(const Call *call, Point at) {
    const int32_t radius = 2 + call->mark->percent / 16;
    for (int32_t ray = 0; ray < 6; ray++) {
        const int32_t far = radius + 14 - (call->tick + 5 * ray) % 12;
        const int32_t heading = 17 * ray + call->mark->percent / 4;
        canvas_line(call->canvas, shape_on_circle(at, far, heading),
                    shape_on_circle(at, far + 3, heading), call->element->pale);
    }
    draw_orb(call, at, radius);
}

void calls_draw_shot(const Frame *frame, const Figure *figure) {
    Call call;
    if (!call_of(frame, figure, &call)) {
        return;
    }
    if (figure->actor->pose == POSE_WARN) {
        draw_gathering(&call, (Point){figure->at.x, figure->at.y + UNDER_HULL});
        return;
    }
    const Point back = point_times(figure->trace->step, -1);
    const Colour coats[] = {call.element->deep, call.element->pale, COLOUR_WHITE};
    for (int32_t coat = 0; coat < COUNT_OF(coats); coat++) {
        for (int32_t behind = 0; behind < TAIL_LENGTH; behind += 2) {
            const int32_t radius = 8 - 2 * coat - 8 * behind / TAIL_LENGTH;
            canvas_ellipse(call.canvas, point_add(figure->at, point_with_length(back, behind)),
                           (Point){radius, radius}, coats[coat]);
        }
    }
}
