#include "present/terrain/plot.h"

#include <string.h>

void plane_clear(Plane *plane) {
    memset(plane, 0, sizeof *plane);
}

void plane_fill(Plane *plane, Rect rect, int32_t value) {
    rect = rect_overlap(rect, (Rect){-PLANE_MARGIN, -PLANE_MARGIN, PLANE_SIDE, PLANE_SIDE});
    for (int32_t y = rect.y; y < rect.y + rect.height; y++) {
        memset(&plane->bytes[y + PLANE_MARGIN][rect.x + PLANE_MARGIN], value, (size_t)rect.width);
    }
}

void easel_init(Easel *easel) {
    noise_init(&easel->fine, 4);
    noise_init(&easel->broad, 16);
    easel->light = NO_TINT;
}

/* Loot and crates come and go with no repainting, and grass that burns repaints only the plots that
 * its blades reach. */
static bool is_surveyed(TileForm top, Point in_survey) {
    const Rect plot = {SURVEY_MARGIN, SURVEY_MARGIN, PLOT_SQUARES, PLOT_SQUARES};
    return top == FORM_COVER ? rect_contains(rect_grown(plot, 1), in_survey) : !form_is_thing(top);
}

static void take_survey(Survey *survey, const Tileset *tileset, const Terrain *terrain,
                        Point corner) {
    survey->theme = terrain->theme;
    survey->corner = corner;
    const Point first = point_sub(corner, (Point){SURVEY_MARGIN, SURVEY_MARGIN});
    for (int32_t y = 0; y < SURVEY_SIDE; y++) {
        for (int32_t x = 0; x < SURVEY_SIDE; x++) {
            const Cell cell = terrain_cell(terrain, point_add(first, (Point){x, y}));
            survey->grounds[y][x] = cell.ground;
            survey->tops[y][x] =
                is_surveyed(tileset->tiles[cell.top].form, (Point){x, y}) ? cell.top : TILE_NONE;
        }
    }
}

static bool surveys_match(const Survey *a, const Survey *b) {
    return a->theme == b->theme && a->light == b->light && point_equals(a->corner, b->corner) &&
           memcmp(a->grounds, b->grounds, sizeof a->grounds) == 0 &&
           memcmp(a->tops, b->tops, sizeof a->tops) == 0;
}

void plot_refresh(Plot *plot, Easel *easel, const Tileset *tileset, const Terrain *terrain,
                  Point corner) {
    Survey survey = {.light = easel->light};
    take_survey(&survey, tileset, terrain, corner);
    if (plot->is_painted && surveys_match(&survey, &plot->survey)) {
        return;
    }
    plot->survey = survey;
    plot->is_painted = true;
    easel->survey = &plot->survey;
    easel->tileset = tileset;
    easel->canvas = (Canvas){plot->pixels, PLOT_ART, PLOT_ART, {0, 0, PLOT_ART, PLOT_ART}};

    materials_lay_out(easel);
    ground_paint(easel);
    holes_paint(easel);
    fittings_paint(easel);
    shadows_paint(easel);
    walls_paint(easel);
    trees_paint(easel);
    heat_paint(easel);
    plot_finish(plot);
}
