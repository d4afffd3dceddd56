#include "app/ui/diorama.h"

#include "app/ui/page.h"

enum {
    SCALE = 2,
    FLOOR_HEIGHT = 18,
    STANDING_HEIGHT = 4, /* of an origin above the soles */
};

static Image image_of(const App *app, const Figure *figure, int32_t ticks) {
    if (figure->sprite != NULL) {
        return sprite_frame_at(atlas_find(app->atlas, figure->sprite), ticks);
    }
    const int32_t hero = figure->kind == KIND_PLAIN ? app_setting(app, SETTING_HERO) : 0;
    const bool loops = figure->pose == POSE_IDLE || figure->pose == POSE_MOVE;
    return present_kind_image(app->atlas, (Kind)((int32_t)figure->kind + hero), figure->pose,
                              figure->facing, loops ? ticks : ticks % 64);
}

void diorama_draw(App *app, Canvas *canvas, Rect stage, const Diorama *diorama) {
    const Point floor = {rect_centre(stage).x, stage.y + stage.height - FLOOR_HEIGHT};
    page_spotlight(canvas, stage, floor.y, diorama->light);
    Canvas inside = canvas_clipped(canvas, rect_grown(stage, -1));
    for (int32_t index = 0; index < DIORAMA_FIGURES; index++) {
        const Figure *figure = &diorama->figures[index];
        if (figure->kind == KIND_NONE && figure->sprite == NULL) {
            break;
        }
        const Image image = image_of(app, figure, app->ticks + 8 * index);
        const Point at = {floor.x + SCALE * figure->at.x,
                          floor.y + SCALE * (figure->at.y - STANDING_HEIGHT)};
        canvas_ellipse(&inside, (Point){at.x, floor.y}, (Point){image.width * 2 / 3, 3},
                       colour_with_alpha(COLOUR_INK, figure->at.y < -8 ? 40 : 110));
        canvas_blit(&inside, image, at, (Paint){.scale = SCALE, .flip_x = figure->facing == WEST});
    }
}
