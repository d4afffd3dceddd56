#include "present/screenshot.h"

#include <stdlib.h>

#include "present/presenter.h"

struct Screenshot {
    Atlas *atlas;
    Font *font;
    Presenter *presenter;
    Point size;
};

Screenshot *screenshot_create(Error *error) {
    Screenshot *screenshot = calloc(1, sizeof *screenshot);
    if (!screenshot) {
        error_set(error, "out of memory for a screenshot");
        return NULL;
    }
    screenshot->size = (Point){CANVAS_WIDTH, CANVAS_HEIGHT};
    screenshot->atlas = atlas_load(error);
    screenshot->font = screenshot->atlas ? font_load(error) : NULL;
    if (screenshot->font) {
        screenshot->presenter = presenter_create(screenshot->atlas, screenshot->font, error);
    }
    if (!screenshot->presenter) {
        screenshot_free(screenshot);
        return NULL;
    }
    return screenshot;
}

void screenshot_free(Screenshot *screenshot) {
    if (screenshot) {
        presenter_free(screenshot->presenter);
        font_free(screenshot->font);
        atlas_free(screenshot->atlas);
        free(screenshot);
    }
}

void screenshot_feed(Screenshot *screenshot, const Scene *scene, Events events) {
    screenshot->size = scene->canvas;
    presenter_feed(screenshot->presenter, scene, events);
}

bool screenshot_save(Screenshot *screenshot, const char *path, Error *error) {
    Canvas canvas;
    if (!canvas_init(&canvas, screenshot->size.x, screenshot->size.y, error)) {
        return false;
    }
    const PresentOptions options = present_default_options();
    presenter_draw(screenshot->presenter, &canvas, &options, 1);
    const bool saved = canvas_save_png(&canvas, path, error);
    canvas_free(&canvas);
    return saved;
}
