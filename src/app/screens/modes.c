/* The ways to play, each with its picture. */
#include <inttypes.h>

#include "app/flow.h"
#include "app/game/place.h"
#include "app/screen.h"
#include "app/ui/diorama.h"
#include "app/ui/page.h"
#include "base/language.h"
#include "base/text.h"
#include "run/tricks.h"
#include "sim/rules.h"

enum {
    PANEL_TOP = 56,
    PANEL_HEIGHT = 256,
    SEED_DIGITS = 20,
    LIST_HEIGHT = 164,
};

/* A mode's id is the Mode. */
enum {
    ID_DIFFICULTY = -3,
    ID_SEED,
    ID_PACKS,
};

typedef struct Blurb {
    const char *text, *picture;
} Blurb;

static const char *const difficulty_texts[DIFFICULTY_COUNT] = {
    N_("Easy: foes are slower and hit less hard, and you can rewind as often as you like."),
    N_("Normal: the game as it is meant to be, with a few rewinds in each level."),
    N_("Hard: foes are quicker and hit harder, and there is no rewinding."),
};

static void show_standing(App *app, MenuItem *item, const ModeClass *mode) {
    const char *pack = catalogue_chosen(app_catalogue(app))->pack_name;
    const ScoreTable table = profile_table(app->store, pack, item->id);
    if ((mode->flags & MODE_IN_ORDER) != 0) {
        /* Translators: progress, as in "3 of 30". Keep it short. */
        menu_set_value(item, _("%d of %d"), progress_of(app->store, app->content).won,
                       app->content->level_count);
    } else if ((mode->flags & MODE_ANY_ORDER) != 0) {
        const int32_t count = tricks_count(app->content);
        int32_t solved = 0;
        for (int32_t i = 0; i < count; i++) {
            solved += profile_level(app->store, tricks_name(i).id).won != 0;
        }
        menu_set_value(item, _("%d of %d"), solved, count);
    } else if (mode->is_named && table.count > 0) {
        menu_set_value(item, _("Best %s"), page_number(table.rows[0].score).text);
    }
}

static void layout(Screen *screen, App *app) {
    Menu *menu = &screen->menu;
    int32_t rows = 1;
    for (Mode id = 0; id < mode_class_count; id++) {
        rows += mode_classes[id]->about != NULL;
    }
    menu_column(menu, 30, PANEL_TOP + 10, 232);
    menu->next_row.height = LIST_HEIGHT / rows;
    for (Mode id = 0; id < mode_class_count; id++) {
        const ModeClass *mode = mode_classes[id];
        if (mode->about != NULL) {
            show_standing(app,
                          menu_add(menu, id, mode->is_by_path ? _("Your levels") : _(mode->title)),
                          mode);
        }
    }
    /* Translators: add-ons made by players. */
    menu_add(menu, ID_PACKS, _("Packs"));
    menu->next_row.y = PANEL_TOP + 198;
    menu->next_row.height = 24;
    MenuItem *item = menu_add(menu, ID_DIFFICULTY, _("Difficulty"));
    item->adjustable = true;
    menu_set_value(item, "%s",
                   page_capitalised(difficulty_word(app_setting(app, SETTING_DIFFICULTY))).text);
    /* Translators: the number from which random levels are made. */
    item = menu_add(menu, ID_SEED, _("Seed"));
    menu_set_value(item, "%s", _("Random"));
    if (app->launch.has_seed) {
        menu_set_value(item, "%" PRIu64, app->launch.options.seed);
    }
}

static Next begin(App *app, const ModeClass *mode) {
    if ((mode->flags & MODE_IN_ORDER) != 0) {
        return (Next){.opens = {SCREEN_WORLD_MAP},
                      .level = progress_of(app->store, app->content).next};
    }
    if ((mode->flags & MODE_ANY_ORDER) != 0) {
        return next_screen(SCREEN_TRICKS);
    }
    if (mode->is_by_path) {
        return next_screen(SCREEN_LEVELS);
    }
    if (mode == &expedition_mode) {
        return next_screen(SCREEN_EXPEDITION);
    }
    const GamePlan plan = plan_for(app, mode->name);
    if (!rule_sets[mode->rules].has_map) {
        return flow_play(app, &plan); /* every hero flies the Defender alike */
    }
    return (Next){.opens = {SCREEN_HEROES}, .plan = plan};
}

static const char *check_seed(const char *text) {
    uint64_t seed = 0;
    return *text == '\0' || text_to_u64(text, &seed) ? NULL
                                                     : _("The largest is 18446744073709551615.");
}

static void accept_seed(App *app, const char *text) {
    app->launch.has_seed = text_to_u64(text, &app->launch.options.seed);
}

static Next choose(Screen *screen, App *app, int32_t id) {
    if (id != ID_SEED) {
        return id == ID_PACKS ? next_screen(SCREEN_PACKS) : begin(app, mode_classes[id]);
    }
    return (Next){
        .opens = {SCREEN_ENTRY},
        .prompt = {.title = _("Seed"),
                   .help = _("Leave it empty for a new one each time."),
                   .initial = app->launch.has_seed ? menu_selected(&screen->menu)->value : "",
                   .max_letters = SEED_DIGITS,
                   .digits_only = true,
                   .check = check_seed,
                   .accept = accept_seed}};
}

static void adjust(Screen *screen, App *app, MenuEvent event) {
    (void)screen;
    const int32_t value = app_setting(app, SETTING_DIFFICULTY) + event.amount + DIFFICULTY_COUNT;
    app_set_setting(app, SETTING_DIFFICULTY, value % DIFFICULTY_COUNT);
}

/* For a row that is no mode, and so borrows the picture of one that it bears on. */
static const char *picture_with_flag(int32_t flag) {
    Mode id = 0;
    while (id < mode_class_count - 1 && (mode_classes[id]->flags & flag) == 0) {
        id++;
    }
    return mode_classes[id]->picture;
}

static Blurb blurb_of(const App *app, int32_t id) {
    switch (id) {
    case ID_DIFFICULTY:
        return (Blurb){_(difficulty_texts[app_setting(app, SETTING_DIFFICULTY)]),
                       picture_with_flag(MODE_IN_ORDER)};
    case ID_SEED:
        return (Blurb){_("The same seed makes the same Endless ruins. Type in a friend's to race "
                         "them. Yours is shown when you pause."),
                       picture_with_flag(MODE_GOES_ON)};
    case ID_PACKS:
        return (Blurb){_("Campaigns that players have made, with their own stories, monsters and "
                         "music. Drop one on this window to install it."),
                       picture_with_flag(MODE_IN_ORDER)};
    default:
        return (Blurb){_(mode_classes[id]->about), mode_classes[id]->picture};
    }
}

static void draw(Screen *screen, App *app, Canvas *canvas) {
    const MenuItem *item = menu_selected(&screen->menu);
    const Rect panel = {280, PANEL_TOP, 338, PANEL_HEIGHT};
    const Blurb blurb = blurb_of(app, item->id);
    Diorama picture = {0};
    Error error;
    if (blurb.picture != NULL && !diorama_read(&picture, app->content, blurb.picture, &error)) {
        app_trace(app, "picture of %s: %s", item->label, error.message);
    }
    page_header(app, canvas, _("Modes"));
    page_panel(canvas, (Rect){22, PANEL_TOP, 248, PANEL_HEIGHT}, false);
    page_caption(app, canvas, (Rect){34, PANEL_TOP + 180, 224, 12}, _("For new games"));
    page_menu(app, canvas, &screen->menu);
    page_panel(canvas, panel, false);
    diorama_draw(app, canvas, (Rect){panel.x + 6, panel.y + 6, panel.width - 12, 146}, &picture);
    font_draw(app->font, canvas, (Point){rect_centre(panel).x, panel.y + 164},
              page_gold_style(FONT_MEDIUM, ALIGN_CENTRE), item->label);
    font_draw_wrapped(app->font, canvas, (Rect){panel.x + 14, panel.y + 188, panel.width - 28, 60},
                      page_style(FONT_SMALL, ALIGN_CENTRE, COLOUR_SILVER), blurb.text);
    page_footer(app, canvas, NULL, item->id >= ID_PACKS ? _("Choose") : _("Change"), _("Back"));
}

const ScreenClass modes_screen = {
    .name = "modes",
    .size = sizeof(Screen),
    .layout = layout,
    .choose = choose,
    .adjust = adjust,
    .draw = draw,
};
