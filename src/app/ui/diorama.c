#include "app/ui/diorama.h"

#include "app/scaler.h"
#include "app/ui/page.h"
#include "app/ui/scenery.h"

enum {
    SCALE = 2,
    FLOOR_HEIGHT = 18,
    STANDING_HEIGHT = 4, /* of an origin above the soles */
};

static Image image_of(const App *app, const DioramaFigure *figure, int32_t ticks) {
    if (figure->sort != SORT_KIND) {
        return figure->sort == SORT_TILE ? page_tile_image(app, figure->id)
                                         : page_perk_image(app, figure->id);
    }
    const bool loops = figure->pose == POSE_IDLE || figure->pose == POSE_MOVE;
    return page_kind_image(app, figure->id == KIND_PLAIN ? app_hero(app) : figure->id,
                           (Pose)figure->pose, (Direction)figure->facing,
                           loops ? ticks : ticks % 64);
}

/* Enlarged and shaded once, and kept while the theme is the same. */
static bool prepare_court(App *app, Theme theme, Error *error) {
    Canvas *court = &app->painter.court;
    if (court->pixels != NULL && app->painter.court_theme == theme) {
        return true;
    }
    Canvas small = {0};
    const bool ok = (court->pixels != NULL ||
                     canvas_init(court, SCALE * COURT_WIDTH, SCALE * COURT_HEIGHT, error)) &&
                    canvas_init(&small, COURT_WIDTH, COURT_HEIGHT, error) &&
                    scenery_draw_court(app, &small, theme, error);
    if (ok) {
        scaler_copy(&small, court->pixels, court->width, (Point){court->width, court->height});

        page_shade(court, court->clip, NORTH, app->content->themes[theme].is_sky ? 0 : 150);
        app->painter.court_theme = theme;
    }
    canvas_free(&small);
    return ok;
}

void diorama_draw(App *app, Canvas *canvas, Rect stage, const Diorama *diorama) {
    const Point floor = {rect_centre(stage).x, stage.y + stage.height - FLOOR_HEIGHT};
    Error error;
    if (!prepare_court(app, diorama->theme, &error)) {
        app_fail(app, &error);
        return;
    }
    const Canvas *court = &app->painter.court;
    Canvas inside = canvas_clipped(canvas, rect_grown(stage, -1));
    canvas_frame(canvas, stage, COLOUR_INK);
    canvas_copy(&inside, canvas_image(court, canvas_bounds(court)),
                (Point){floor.x - court->width / 2, stage.y});
    static const DioramaFigure hero = {SORT_KIND, KIND_PLAIN, POSE_IDLE, SOUTH, {0, 0}};
    const bool is_sky = app->content->themes[diorama->theme].is_sky;
    for (int32_t index = 0; index < int_max(diorama->count, 1); index++) {
        const DioramaFigure *figure = diorama->count > 0 ? &diorama->figures[index] : &hero;
        const Image image = image_of(app, figure, app->ticks + 8 * index);
        const Point at = {floor.x + SCALE * figure->at.x,
                          floor.y + SCALE * (figure->at.y - STANDING_HEIGHT)};
        const int32_t shadow = figure->at.y < -8 ? 50 : 110;
        canvas_ellipse(&inside, (Point){at.x, floor.y}, (Point){image.width * 2 / 3, 3},
                       colour_with_alpha(COLOUR_INK, is_sky ? 0 : shadow));
        canvas_blit(&inside, image, at, (Paint){.scale = SCALE, .flip_x = figure->facing == WEST});
    }
}
