/* Options, in two panels. */
#include "app/files.h"
#include "app/screen.h"
#include "app/ui/page.h"

enum {
    PANEL_WIDTH = 296,
    PANEL_TOP = 62,
    PANEL_HEIGHT = 252,
    CAPTION_HEIGHT = 22,
    ID_CONTROLS = SETTING_COUNT,
};

typedef struct Row {
    int32_t panel;
    const char *caption; /* starts a group */
    int32_t id;
    int32_t step;
    const char *label, *help;
} Row;

static const Row rows[] = {
    {0, "Sound", SETTING_MUSIC, 10, "Music", "How loud the music is."},
    {0, NULL, SETTING_EFFECTS, 10, "Effects", "How loud punches, lasers and warnings are."},
    {0, "Picture", SETTING_FULLSCREEN, 1, "Full screen", "{F11} does this at any time."},
    {0, NULL, SETTING_SHAKE, 25, "Shake", "How hard blasts shake the screen."},
    {0, NULL, SETTING_FLASHES, 1, "Flashes", "Whether the whole screen ever flashes."},
    {0, NULL, SETTING_HIGH_CONTRAST, 1, "High contrast", "Dims the ground so that foes stand out."},
    {0, NULL, SETTING_SLOW_MOTION, 1, "Slow motion", "A beat of it when one call kills many."},
    {0, NULL, SETTING_GHOST, 1, "Best run's ghost", "Race your best run of each level."},
    {1, "Assists", SETTING_SPEED, 10, "Game speed", "Slows everything down. Scores are marked."},
    {1, NULL, SETTING_AUTO_FIRE, 1, "Auto-fire",
     "Attacks whatever is in reach. Scores are marked."},
    {1, NULL, SETTING_AUTO_CALL, 1, "Auto-call",
     "Calls the sky when a crowd is near. Scores are marked."},
    {1, NULL, SETTING_INVULNERABLE, 1, "Invulnerable", "Nothing can hurt you. Scores are marked."},
    {1, "Controls", SETTING_DEAD_ZONE, 5, "Dead zone", "Raise it if your hero drifts."},
    {1, NULL, SETTING_RUMBLE, 10, "Rumble", "How hard a pad shakes."},
    {1, NULL, ID_CONTROLS, 0, "Keys and buttons", "Choose what each key and button does."},
};

static Rect panel_rect(int32_t panel) {
    return (Rect){PAGE_CENTRE - PANEL_WIDTH - 6 + panel * (PANEL_WIDTH + 12), PANEL_TOP,
                  PANEL_WIDTH, PANEL_HEIGHT};
}

static const Row *row_of(int32_t id) {
    const Row *row = rows;
    while (row->id != id) {
        row++;
    }
    return row;
}

static void show_setting(MenuItem *item, const App *app) {
    const SettingInfo *info = &setting_infos[item->id];
    const int32_t value = app_setting(app, (Setting)item->id);
    item->adjustable = true;
    if (info->words != NULL) {
        menu_set_value(item, "%-3s", page_capitalised(info->words[value]).text);
    } else {
        item->has_gauge = true;
        item->gauge_percent = int_scale(value - info->low, 100, info->high - info->low);
        menu_set_value(item, "%d%%", value);
    }
}

static Next enter(Screen *screen, App *app) {
    (void)screen;
    sound_set_paused(app->sound, false); /* or the music's volume could not be judged */
    return NEXT_STAY;
}

static void layout(Screen *screen, App *app) {
    Menu *menu = &screen->menu;
    for (int32_t index = 0; index < COUNT_OF(rows); index++) {
        const Row *row = &rows[index];
        if (index == 0 || row->panel != rows[index - 1].panel) {
            menu_column(menu, panel_rect(row->panel).x + 8, PANEL_TOP, PANEL_WIDTH - 16);
            menu->next_row.height = 22;
        }
        menu->next_row.y += row->caption != NULL ? CAPTION_HEIGHT + 10 : 0;
        MenuItem *item = menu_add(menu, row->id, row->label);
        if (row->id == ID_CONTROLS) {
            menu_set_value(item, "Change");
        } else {
            show_setting(item, app);
        }
    }
}

/* Left and right belong to the rows, so up and down run through both panels in turn. */
static Next handle(Screen *screen, App *app, const Gesture *gesture) {
    if (gesture->command != COMMAND_UP && gesture->command != COMMAND_DOWN) {
        return NEXT_PASS;
    }
    const int32_t index = (int32_t)(row_of(screen->menu.selected_id) - rows);
    const int32_t step = gesture->command == COMMAND_UP ? COUNT_OF(rows) - 1 : 1;
    screen->menu.selected_id = rows[(index + step) % COUNT_OF(rows)].id;
    sound_play_ui(app->sound, UI_SOUND_MOVE);
    return NEXT_STAY;
}

static void adjust(Screen *screen, App *app, MenuEvent event) {
    (void)screen;
    const Setting setting = (Setting)event.id;
    const SettingInfo *info = &setting_infos[setting];
    const int32_t step = row_of(event.id)->step;
    int32_t value = app_setting(app, setting) + event.amount * step;
    if (info->words != NULL) {
        value = !app_setting(app, setting);
    } else if (event.type == MENU_SLID) {
        value = info->low + int_scale(event.amount, info->high - info->low, 100);
        value = (value + step / 2) / step * step;
    }
    app_set_setting(app, setting, value);
    if (setting == SETTING_RUMBLE) {
        devices_rumble(&app->devices, app->last_device, app_setting(app, setting), 150);
    }
}

static Next choose(Screen *screen, App *app, int32_t id) {
    (void)screen;
    (void)app;
    (void)id;
    return next_screen(SCREEN_CONTROLS);
}

static Next back(Screen *screen, App *app) {
    (void)screen;
    files_save_preferences(app);
    return NEXT_CLOSE;
}

static void draw(Screen *screen, App *app, Canvas *canvas) {
    const Menu *menu = &screen->menu;
    page_header(app, canvas, "Options");
    page_panel(canvas, panel_rect(0), false);
    page_panel(canvas, panel_rect(1), false);
    for (int32_t index = 0; index < COUNT_OF(rows); index++) {
        const Rect row = menu->items[index].rect;
        if (rows[index].caption != NULL) {
            page_caption(app, canvas, (Rect){row.x + 4, row.y - 18, row.width - 8, 12},
                         rows[index].caption);
        }
    }
    page_menu(app, canvas, menu);
    page_footer(app, canvas, row_of(menu->selected_id)->help, "Change", "Back");
}

const ScreenClass options_screen = {
    .name = "options",
    .size = sizeof(Screen),
    .enter = enter,
    .layout = layout,
    .handle = handle,
    .choose = choose,
    .adjust = adjust,
    .back = back,
    .draw = draw,
};
