/* The levels in the player's own folder. */

#include <string.h>

#include "app/screen.h"
#include "app/ui/page.h"
#include "base/language.h"
#include "base/platform/places.h"
#include "level/listing.h"

enum {
    ROWS_SHOWN = 10
};

static const Rect panel = {120, 56, 400, 256};

typedef struct LevelsScreen {
    Screen screen;
    Path folder;
    int32_t depth; /* how many subfolders down it is */
    Buffer rows;   /* of ListedLevel */
} LevelsScreen;

static const ListedLevel *row_at(const LevelsScreen *self, int32_t index) {
    return &ROWS(ListedLevel, self->rows)[index];
}

static void forget_rows(Screen *screen, App *app) {
    (void)app;
    buffer_free(&((LevelsScreen *)screen)->rows);
}

static void open_levels(Screen *screen, App *app, const Next *next) {
    (void)next;
    LevelsScreen *self = (LevelsScreen *)screen;
    Error error;
    if (data_path(&self->folder, "levels", &error)) {
        folder_create(self->folder.text, NULL); /* so that it is there to be found */
    } else {
        self->folder = (Path){""};
        app_warn(app, "%s", error.message);
    }
}

static Next enter(Screen *screen, App *app) {
    LevelsScreen *self = (LevelsScreen *)screen;
    forget_rows(screen, app);
    levels_list(screen->content, self->folder.text, &self->rows);
    return NEXT_STAY;
}

static void layout(Screen *screen, App *app) {
    (void)app;
    const LevelsScreen *self = (LevelsScreen *)screen;
    Menu *menu = &screen->menu;
    menu_list(menu,
              (Rect){panel.x + 8, panel.y + 12, panel.width - 16, ROWS_SHOWN * MENU_ROW_HEIGHT});
    for (int32_t index = 0; index < ROW_COUNT(ListedLevel, self->rows); index++) {
        MenuItem *item = menu_add(menu, index, row_at(self, index)->name);
        menu_set_value(item, "%s", row_at(self, index)->is_folder ? _("Folder") : "");
    }
}

static Next choose(Screen *screen, App *app, int32_t id) {
    LevelsScreen *self = (LevelsScreen *)screen;
    Path path;
    Error error;
    if (!path_format(&path, &error, "%s/%s", self->folder.text, row_at(self, id)->file.text)) {
        app_warn(app, "%s", error.message);
        return NEXT_STAY;
    }
    if (!row_at(self, id)->is_folder) {
        return (Next){.opens = {SCREEN_HEROES}, .plan = plan_for(app, path.text)};
    }
    self->folder = path;
    self->depth++;
    screen->menu.selected_id = 0;
    return enter(screen, app);
}

static Next back(Screen *screen, App *app) {
    LevelsScreen *self = (LevelsScreen *)screen;
    if (self->depth == 0) {
        return NEXT_CLOSE;
    }
    const Path left = self->folder;
    self->folder = folder_of(left.text);
    self->depth--;
    enter(screen, app);
    for (int32_t index = 0; index < ROW_COUNT(ListedLevel, self->rows); index++) {
        if (strcmp(row_at(self, index)->file.text, path_name(left.text)) == 0) {
            screen->menu.selected_id = index;
        }
    }
    return NEXT_STAY;
}

static void draw(Screen *screen, App *app, Canvas *canvas) {
    const LevelsScreen *self = (LevelsScreen *)screen;
    page_header(app, canvas, _("Your levels"));
    page_panel(canvas, panel, false);
    page_menu(app, canvas, &screen->menu);
    const MenuItem *item = menu_selected(&screen->menu);
    const ListedLevel *row = item != NULL ? row_at(self, item->id) : NULL;
    if (row == NULL) {
        canvas_blit(canvas, page_kind_image(app, app_hero(app), POSE_IDLE, SOUTH, app->ticks),
                    (Point){PAGE_CENTRE, panel.y + 100}, (Paint){.scale = 3});
        font_draw(app->font, canvas, (Point){PAGE_CENTRE, panel.y + 132},
                  page_gold_style(FONT_MEDIUM, ALIGN_CENTRE), _("Nothing here yet"));
        font_draw_wrapped(app->font, canvas, (Rect){panel.x + 30, panel.y + 156, 340, 60},
                          page_style(FONT_SMALL, ALIGN_CENTRE, COLOUR_SILVER),
                          _("A level is a text file or a map from Tiled.\n"
                            "Save one in the folder below, or drop it on this window."));
    }
    const Rect foot = {panel.x + 12, panel.y + panel.height - 32, panel.width - 24, 24};
    canvas_fill(canvas, (Rect){foot.x, foot.y - 4, foot.width, 1}, COLOUR_SLATE);
    Path path = self->folder;
    path_format(&path, NULL, "%s/%s", self->folder.text, row != NULL ? row->file.text : "");
    font_draw_wrapped(app->font, canvas, foot, page_style(FONT_SMALL, ALIGN_CENTRE, COLOUR_CYAN),
                      path.text);
    const char *verb = row != NULL && row->is_folder ? _("Open") : _("Play");
    page_footer(app, canvas, _("A level reloads whenever you save it."), row != NULL ? verb : NULL,
                _("Back"));
}

const ScreenClass levels_screen = {
    .name = "levels",
    .size = sizeof(LevelsScreen),
    .open = open_levels,
    .enter = enter,
    .layout = layout,
    .choose = choose,
    .back = back,
    .draw = draw,
    .close = forget_rows,
};
