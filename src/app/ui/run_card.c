#include "app/ui/run_card.h"

bool run_picture(App *app, const Scene *scene, Canvas *picture, Error *error) {
    Presenter *presenter = presenter_create(app->atlas, app->font, error);
    const bool ok =
        presenter != NULL && canvas_init(picture, scene->canvas.x, scene->canvas.y, error);
    if (ok) {
        PresentOptions options = app_present_options(app);
        options.hud = false;
        presenter_feed(presenter, scene, (Events){0});
        presenter_draw(presenter, picture, &options, 1);
    }
    presenter_free(presenter);
    return ok;
}
