#include "app/ui/run_card.h"

#include "app/game/plan.h"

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

Error run_title(Mode mode, const char *level_id, const char *level_name) {
    Error title;
    if (mode == MODE_CAMPAIGN) {
        error_set(&title, "%s %s", level_id, level_name);
    } else if (mode == MODE_CUSTOM || mode == MODE_FORAGE) {
        error_set(&title, "%s", level_name[0] != '\0' ? level_name : level_id);
    } else {
        error_set(&title, "%s", mode_titles[mode]);
    }
    return title;
}

Error run_place(const World *world) {
    const Mode mode = (Mode)world->run.mode;
    Error place = run_title(mode, world->label.id, world->label.name);
    if (mode == MODE_ENDLESS || mode == MODE_DAILY || mode == MODE_INVASION) {
        error_set(&place, "%s, %s %d", mode_titles[mode], mode == MODE_INVASION ? "wave" : "depth",
                  world->run.depth);
    }
    return place;
}
