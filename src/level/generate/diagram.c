/* From a diagram, mirrored at random, to courts and ways. */
#include "level/generate/diagram.h"

#include <string.h>

#include "level/generate/stages.h"
#include "sim/goals/goal.h"

enum {
    CELL_WIDTH = 3,
    CELL_HEIGHT = 4,
    MARGIN = 4, /* for walls and lawns */
    SCREEN_COLUMNS = 40,
    SCREEN_ROWS = 21,
};

_Static_assert(CELL_WIDTH *DIAGRAM_MAX_COLUMNS + 2 * MARGIN <= SITE_MAX_WIDTH &&
                   CELL_HEIGHT * DIAGRAM_MAX_ROWS + 2 * MARGIN + SKY_ROWS <= SITE_MAX_HEIGHT,
               "a Site has room for any diagram");

typedef struct Sketch {
    const Diagram *diagram;
    Point size;
    int32_t corner; /* that its first character is put in */
} Sketch;

static int32_t symbol_at(const Sketch *sketch, Point cell) {
    const Rect all = {0, 0, sketch->size.x, sketch->size.y};
    const Point at = rect_at_inset(all, sketch->corner, cell);
    return rect_contains(all, at) ? (unsigned char)sketch->diagram->rows[at.y][at.x] : ' ';
}

/* The squares of a block of the diagram's characters. The extra row makes the height odd, so that
 * there is a middle row. Blocks with one character between them are three squares apart. */
static Rect squares_of(Rect cells) {
    return (Rect){MARGIN + CELL_WIDTH * cells.x, SKY_ROWS + MARGIN - 1 + CELL_HEIGHT * cells.y,
                  CELL_WIDTH * cells.width, CELL_HEIGHT * cells.height + 1};
}

static Point middle_of(Point cell) {
    return rect_centre(squares_of(rect_around(cell, 0)));
}

static int32_t run_length(const Sketch *sketch, Point first, Point step) {
    int32_t length = 1;
    while (symbol_at(sketch, point_add(first, point_times(step, length))) ==
           symbol_at(sketch, first)) {
        length++;
    }
    return length;
}

static void add_court(Site *site, CourtUse use, Rect rect, Point middle) {
    const Point centre = rect_centre(rect);
    site->courts[site->court_count++] =
        (Court){.use = use,
                .contour.rect = rect,
                .centre = centre,
                .outward = {centre.x < middle.x ? -1 : 1, centre.y <= middle.y ? -1 : 1}};
}

static void find_court(Site *site, const Sketch *sketch, Point cell) {
    const int32_t symbol = symbol_at(sketch, cell);
    if (strchr(" -|+", symbol) == NULL &&
        symbol_at(sketch, (Point){cell.x - 1, cell.y}) != symbol &&
        symbol_at(sketch, (Point){cell.x, cell.y - 1}) != symbol) {
        const Rect cells = {cell.x, cell.y, run_length(sketch, cell, (Point){1, 0}),
                            run_length(sketch, cell, (Point){0, 1})};
        const Rect all = squares_of((Rect){0, 0, sketch->size.x, sketch->size.y});
        add_court(site, (CourtUse)symbol, squares_of(cells), rect_centre(all));
    }
}

/* A way runs on to the middle line of the court that it enters. */
static Point end_of_way(Site *site, Point cell, Point step, Way *way) {
    const Point end = middle_of(cell);
    FOR_EACH_COURT(site, court) {
        if (rect_contains(court->contour.rect, end)) {
            way->is_narrow |= court->use == COURT_NOOK ||
                              (court->use == COURT_HEART && site_needs(site, NEEDS_PRIZE));
            return step.x != 0 ? (Point){court->centre.x, end.y} : (Point){end.x, court->centre.y};
        }
    }
    return end;
}

static void find_way(Site *site, const Sketch *sketch, Point cell) {
    const int32_t symbol = symbol_at(sketch, cell);
    const Point step = {symbol == '-', symbol == '|'};
    if (!point_is_zero(step) && symbol_at(sketch, point_sub(cell, step)) != symbol) {
        Way *way = &site->ways[site->way_count++];
        const Point past = point_add(cell, point_times(step, run_length(sketch, cell, step)));
        const Point from = end_of_way(site, point_sub(cell, step), step, way);
        const Point to = end_of_way(site, past, step, way);
        way->line = (Rect){from.x, from.y, to.x - from.x + 1, to.y - from.y + 1};
    }
}

static const Diagram *choose_diagram(Site *site) {
    const Diagram *chosen = &diagrams[0];
    for (int32_t i = 0, seen = 0; i < diagram_count; i++) {
        if (site_needs(site, diagrams[i].needs) && rng_below(&site->rng, ++seen) == 0) {
            chosen = &diagrams[i];
        }
    }
    return chosen;
}

/* One screen, so that the boss is always in sight. */
static Point lay_out_lair(Site *site) {
    const Rect floor = {3, SKY_ROWS + 2, SCREEN_COLUMNS - 6, SCREEN_ROWS - SKY_ROWS - 4};
    add_court(site, COURT_HEART, floor, (Point){0});
    site->courts[0].outward.x = rng_coin(&site->rng) ? 1 : -1;
    return (Point){SCREEN_COLUMNS, SCREEN_ROWS};
}

Point diagram_lay_out(Site *site) {
    if (site->boss != KIND_NONE) {
        return lay_out_lair(site);
    }
    Sketch sketch = {.diagram = choose_diagram(site)};
    sketch.corner = site_roll(site, 0, 3);
    sketch.size.x = (int32_t)strlen(sketch.diagram->rows[0]);
    while (sketch.size.y < DIAGRAM_MAX_ROWS && sketch.diagram->rows[sketch.size.y] != NULL) {
        sketch.size.y++;
    }
    const Rect cells = {0, 0, sketch.size.x, sketch.size.y};
    for (int32_t i = 0; i < rect_area(cells); i++) {
        find_court(site, &sketch, rect_square(cells, i));
    }
    for (int32_t i = 0; i < rect_area(cells); i++) {
        find_way(site, &sketch, rect_square(cells, i));
    }
    const Rect all = squares_of(cells);
    return (Point){all.x + all.width + MARGIN, all.y + all.height + MARGIN};
}
