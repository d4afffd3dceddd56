/* Options, in two panels. */
#include "app/files.h"
#include "app/screen.h"
#include "app/ui/page.h"
#include "base/language.h"

enum {
    PANEL_WIDTH = 296,
    PANEL_TOP = 48,
    PANEL_HEIGHT = 280,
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
    {0, N_("Sound"), SETTING_MUSIC, 10, N_("Music"), N_("How loud the music is.")},
    {0, NULL, SETTING_EFFECTS, 10, N_("Effects"), N_("How loud punches, lasers and warnings are.")},
    {0, N_("Picture"), SETTING_FULLSCREEN, 1, N_("Full screen"),
     N_("{F11} does this at any time.")},
    {0, NULL, SETTING_SHAKE, 25, N_("Shake"), N_("How hard blasts shake the screen.")},
    {0, NULL, SETTING_FLASHES, 1, N_("Flashes"), N_("Whether the whole screen ever flashes.")},
    {0, NULL, SETTING_HIGH_CONTRAST, 1, N_("High contrast"),
     N_("Dims the ground so that foes stand out.")},
    {0, NULL, SETTING_SLOW_MOTION, 1, N_("Slow motion"),
     N_("A beat of it when one call kills many.")},
    {0, NULL, SETTING_GHOST, 1, N_("Best run's ghost"), N_("Race your best run of each level.")},
    /* Translators: options that make the game easier. */
    {1, N_("Assists"), SETTING_SPEED, 10, N_("Game speed"),
     N_("Slows everything down. Scores are marked.")},
    {1, NULL, SETTING_AUTO_FIRE, 1, N_("Auto-fire"),
     N_("Attacks whatever is in reach. Scores are marked.")},
    {1, NULL, SETTING_AUTO_CALL, 1, N_("Auto-call"),
     N_("Calls the sky when a crowd is near. Scores are marked.")},
    {1, NULL, SETTING_INVULNERABLE, 1, N_("Invulnerable"),
     N_("Nothing can hurt you. Scores are marked.")},
    /* Translators: of a pad's stick. A label beside a gauge has room for 23 letters. */
    {1, N_("Controls"), SETTING_DEAD_ZONE, 5, N_("Dead zone"), N_("Raise it if your hero drifts.")},
    {1, NULL, SETTING_RUMBLE, 10, N_("Rumble"), N_("How hard a pad shakes.")},
    {1, NULL, ID_CONTROLS, 0, N_("Keys and buttons"), N_("Choose what each key and button does.")},
    {1, N_("Text"), SETTING_LANGUAGE, 1, N_("Language"),
     N_("All but English are model-translated.")},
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

/* As the setting counts them, though the command line may have overruled that. */
static int32_t shown_language(const App *app) {
    return app->launch.language != NULL ? 1 + language_find(app->launch.language)
                                        : app_setting(app, SETTING_LANGUAGE);
}

static void show_setting(MenuItem *item, const App *app) {
    const SettingInfo *info = &setting_infos[item->id];
    const int32_t value = app_setting(app, (Setting)item->id);
    item->adjustable = true;
    if (item->id == SETTING_LANGUAGE) {
        menu_set_value(item, "%s",
                       shown_language(app) == 0 ? C_("language", "System")
                                                : languages[shown_language(app) - 1].name);
    } else if (info->words != NULL) {
        menu_set_value(item, "%-3s", value ? _("On") : _("Off"));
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
        MenuItem *item = menu_add(menu, row->id, _(row->label));
        if (row->id == ID_CONTROLS) {
            menu_set_value(item, "%s", _("Change"));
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
    if (setting == SETTING_LANGUAGE) {
        value = (shown_language(app) + event.amount + info->high + 1) % (info->high + 1);
    } else if (info->words != NULL) {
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
    page_header(app, canvas, _("Options"));
    page_panel(canvas, panel_rect(0), false);
    page_panel(canvas, panel_rect(1), false);
    for (int32_t index = 0; index < COUNT_OF(rows); index++) {
        const Rect row = menu->items[index].rect;
        if (rows[index].caption != NULL) {
            page_caption(app, canvas, (Rect){row.x + 4, row.y - 18, row.width - 8, 12},
                         _(rows[index].caption));
        }
    }
    page_menu(app, canvas, menu);
    page_footer(app, canvas, _(row_of(menu->selected_id)->help), _("Change"), _("Back"));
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
