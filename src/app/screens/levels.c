/* The levels in the player's own folder. */

#include "app/screen.h"
#include "app/ui/page.h"
#include "base/platform/places.h"
#include "level/level_file.h"

enum {
    ROWS_SHOWN = 10
};

static const Rect panel = {120, 56, 400, 256};

typedef struct LevelsScreen {
    Screen screen;
    Path folder;
    Buffer files; /* FileName */
    int count;
} LevelsScreen;

static const char *file_at(const LevelsScreen *self, int32_t index) {
    return ROWS(FileName, self->files)[index].text;
}

static void keep_levels(LevelsScreen *self) {
    for (int32_t index = 0; index < ROW_COUNT(FileName, self->files); index++) {
        const char *name = file_at(self, index);
        if (name[0] != '.' && level_file_format(name) != LEVEL_FORMAT_UNKNOWN) {
            ROWS(FileName, self->files)[self->count++] = ROWS(FileName, self->files)[index];
        }
    }
}

static void forget_files(Screen *screen, App *app) {
    (void)app;
    LevelsScreen *self = (LevelsScreen *)screen;
    buffer_free(&self->files);
    self->count = 0;
}

static Next enter(Screen *screen, App *app) {
    LevelsScreen *self = (LevelsScreen *)screen;
    Error error;
    forget_files(screen, app);
    if (data_path(&self->folder, "levels", &error)) {
        folder_create(self->folder.text, NULL); /* so that it is there to be found */
        folder_list(self->folder.text, &self->files, NULL);
        keep_levels(self);
    } else {
        app_warn(app, "%s", error.message);
    }
    return NEXT_STAY;
}

static void layout(Screen *screen, App *app) {
    (void)app;
    const LevelsScreen *self = (LevelsScreen *)screen;
    Menu *menu = &screen->menu;
    menu->window =
        (Rect){panel.x + 8, panel.y + 12, panel.width - 16, ROWS_SHOWN * MENU_ROW_HEIGHT};
    menu_column(menu, menu->window.x, menu->window.y, menu->window.width);
    for (int32_t index = 0; index < self->count; index++) {
        menu_add(menu, index, file_at(self, index));
    }
}

static Next choose(Screen *screen, App *app, int32_t id) {
    const LevelsScreen *self = (LevelsScreen *)screen;
    Path path;
    Error error;
    if (path_format(&path, &error, "%s/%s", self->folder.text, file_at(self, id))) {
        return (Next){.opens = {SCREEN_HEROES}, .plan = plan_for(app, path.text)};
    }
    app_warn(app, "%s", error.message);
    return NEXT_STAY;
}

static void draw(Screen *screen, App *app, Canvas *canvas) {
    const LevelsScreen *self = (LevelsScreen *)screen;
    page_header(app, canvas, "Your levels");
    page_panel(canvas, panel, false);
    page_menu(app, canvas, &screen->menu);
    if (self->count == 0) {
        canvas_blit(canvas, page_kind_image(app, app_hero(app), POSE_IDLE, SOUTH, app->ticks),
                    (Point){PAGE_CENTRE, panel.y + 100}, (Paint){.scale = 3});
        font_draw(app->font, canvas, (Point){PAGE_CENTRE, panel.y + 132},
                  page_gold_style(FONT_MEDIUM, ALIGN_CENTRE), "Nothing here yet");
        font_draw_wrapped(app->font, canvas, (Rect){panel.x + 30, panel.y + 156, 340, 36},
                          page_style(FONT_SMALL, ALIGN_CENTRE, COLOUR_SILVER),
                          "A level is a text file or a map from Tiled.\n"
                          "Save one in the folder below, or drop it on this window.");
    }
    const Rect foot = {panel.x + 12, panel.y + panel.height - 32, panel.width - 24, 24};
    canvas_fill(canvas, (Rect){foot.x, foot.y - 4, foot.width, 1}, COLOUR_SLATE);
    font_draw_wrapped(app->font, canvas, foot, page_style(FONT_SMALL, ALIGN_CENTRE, COLOUR_CYAN),
                      self->folder.text);
    page_footer(app, canvas, "A level reloads whenever you save it.",
                self->count > 0 ? "Play" : NULL, "Back");
}

const ScreenClass levels_screen = {
    .name = "levels",
    .size = sizeof(LevelsScreen),
    .enter = enter,
    .layout = layout,
    .choose = choose,
    .draw = draw,
    .close = forget_files,
};
