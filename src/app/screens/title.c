/* The logo and the first menu, over a game that a bot is playing. */
#include "app/flow.h"
#include "app/screen.h"
#include "app/ui/backdrop.h"
#include "app/ui/page.h"
#include "app/ui/run_card.h"
#include "base/language.h"

enum {
    MENU_WIDTH = 168,
    MENU_BOTTOM = 290,
    BAR_TOP = 310,
    BAR_ITEM_WIDTH = 100,
    LOGO_Y = 60,
    DROP_TICKS = 30,
    DEMO_TICKS = 60 * TICKS_PER_SECOND,
    DEMO_OVER_TICKS = 90,
    DEMO_PLACE = 2, /* within its chapter, from 0 */
    FADE_TICKS = 20,
};

enum {
    ID_PLAY,
    ID_EXPEDITION,
    ID_SAVES,
    ID_MODES,
    ID_ONLINE,
    ID_SCORES,
    ID_REPLAYS,
    ID_BESTIARY,
    ID_OPTIONS,
    ID_CREDITS,
    ID_QUIT,
};

typedef struct TitleScreen {
    Screen screen;
    int32_t save_count;
    bool leads_to_expedition; /* once the first raid has taught the game */
    SavedGame newest;
    ShortText newest_place;
    Run run; /* has no World if no demo would open */
    Bot *bot;
    Presenter *presenter;
    Scene scene;
    int32_t demos, demo_level;
    int32_t demo_ticks_left;
} TitleScreen;

static void close_demo(TitleScreen *self) {
    if (self->run.world != NULL) {
        run_close(&self->run);
    }
    self->run = (Run){0};
}

static void show_demo(TitleScreen *self) {
    run_scene(&self->run, &self->scene);
    presenter_feed(self->presenter, &self->scene, run_events(&self->run));
}

/* An early raid of the chapter after the last demo's. */
static int32_t next_demo_level(const Content *content, int32_t last) {
    int32_t level = last;
    do {
        level = (level + 1) % content->level_count;
    } while (level != last && level != progress_chapter_start(content, level) + DEMO_PLACE);
    return level;
}

/* With each hero in turn. A level that will not open is passed over. */
static void open_demo(TitleScreen *self, App *app) {
    const Content *content = self->screen.content;
    close_demo(self);
    for (int32_t tries = 0; tries < content->level_count && self->run.world == NULL; tries++) {
        RunOptions options = run_default_options(app_catalogue(app));
        options.heroes[0] = KIND_PLAIN + self->demos % HERO_KINDS;
        options.seed = (uint64_t)++self->demos;
        self->demo_level = next_demo_level(content, self->demo_level);
        if (run_open(&self->run, content->levels[self->demo_level].id, &options, NULL)) {
            self->demo_ticks_left = DEMO_TICKS;
            presenter_reset(self->presenter);
            show_demo(self);
        }
    }
}

static void play_theme(App *app) {
    sound_set_paused(app->sound, false);
    sound_set_ducked(app->sound, false);
    sound_set_music(app->sound, "title");
}

static void find_newest_save(TitleScreen *self, App *app) {
    Buffer games = {0};
    Error error;
    if (!saved_games_list(app->store, &games, &error)) {
        app_warn(app, "%s", error.message);
    }
    self->save_count = ROW_COUNT(SavedGame, games);
    self->newest = self->save_count > 0 ? *ROWS(SavedGame, games) : (SavedGame){0};
    buffer_free(&games);
    Run run;
    self->newest_place = short_text("%s", _("Your last game"));
    if (self->save_count > 0 && saved_game_read(app->store, &self->newest, &run, NULL)) {
        Scene scene;
        run_scene(&run, &scene);
        self->newest_place = page_without_keys(run_place(&scene));
        run_close(&run);
    }
}

/* The rows grow upward from the bar. */
static Rect rows_of(const TitleScreen *self) {
    const int32_t height =
        (3 + (self->save_count > 0) + self->leads_to_expedition) * MENU_ROW_HEIGHT;
    return (Rect){PAGE_CENTRE - MENU_WIDTH / 2, MENU_BOTTOM - height, MENU_WIDTH, height};
}

static Next enter(Screen *screen, App *app) {
    TitleScreen *self = (TitleScreen *)screen;
    play_theme(app);
    find_newest_save(self, app);
    self->leads_to_expedition = progress_of(app->store, screen->content).won > 0;
    if (screen->menu.count == 0 && self->leads_to_expedition && self->save_count == 0) {
        screen->menu.selected_id = ID_EXPEDITION;
    }
    if (self->presenter == NULL) {
        Error error = {"out of memory"};
        self->bot = bot_create(BOT_EXPERT, 1);
        self->presenter = presenter_create(app->atlas, app->font, &error);
        if (self->bot == NULL || self->presenter == NULL) {
            app_fail(app, &error);
            return NEXT_STAY;
        }
        open_demo(self, app);
    }
    return NEXT_STAY;
}

static void layout(Screen *screen, App *app) {
    static const char *const bar_labels[] = {
        /* Translators: the six buttons of this row have room for 13 letters each. */
        [ID_SCORES] = N_("Scores"),   [ID_REPLAYS] = N_("Replays"), [ID_BESTIARY] = N_("Bestiary"),
        [ID_OPTIONS] = N_("Options"), [ID_CREDITS] = N_("Credits"), [ID_QUIT] = N_("Quit"),
    };
    (void)app;
    Menu *menu = &screen->menu;
    const TitleScreen *self = (TitleScreen *)screen;
    const Rect rows = rows_of(self);
    menu_column(menu, rows.x, rows.y, rows.width);
    if (self->save_count > 0) {
        menu_add(menu, ID_PLAY, _("Continue"));
    }
    if (self->leads_to_expedition) {
        menu_add(menu, ID_EXPEDITION, content_text(screen->content, expedition_mode.title));
    }
    if (self->save_count > 0) {
        menu_add(menu, ID_SAVES, _("Saved games"));
    } else {
        menu_add(menu, ID_PLAY, self->leads_to_expedition ? _("Next raid") : _("Play"));
    }
    menu_add(menu, ID_MODES, _("Modes"));
    menu_add(menu, ID_ONLINE, _("Online"));
    for (int32_t id = ID_SCORES; id <= ID_QUIT; id++) {
        const int32_t x = PAGE_CENTRE + (id - ID_OPTIONS) * BAR_ITEM_WIDTH;
        menu_add_at(menu, id, (Rect){x, BAR_TOP, BAR_ITEM_WIDTH, MENU_ROW_HEIGHT},
                    _(bar_labels[id]));
    }
}

static Next choose(Screen *screen, App *app, int32_t id) {
    static const ScreenId screens[] = {
        [ID_SAVES] = SCREEN_SAVES,       [ID_MODES] = SCREEN_MODES,
        [ID_SCORES] = SCREEN_SCORES,     [ID_REPLAYS] = SCREEN_REPLAYS,
        [ID_BESTIARY] = SCREEN_BESTIARY, [ID_OPTIONS] = SCREEN_OPTIONS,
        [ID_CREDITS] = SCREEN_CREDITS,   [ID_EXPEDITION] = SCREEN_EXPEDITION,
        [ID_ONLINE] = SCREEN_ONLINE,
    };
    const TitleScreen *self = (TitleScreen *)screen;
    if (id == ID_QUIT) {
        app->quitting = true;
        return NEXT_STAY;
    }
    if (id != ID_PLAY) {
        return next_screen(screens[id]);
    }
    if (self->save_count > 0) {
        return flow_continue(app, &self->newest);
    }
    const Content *content = screen->content;
    if (content->level_count == 0) {
        return next_screen(SCREEN_MODES);
    }
    const GamePlan plan = plan_for(app, content->levels[progress_of(app->store, content).next].id);
    return flow_play(app, &plan);
}

static Next back(Screen *screen, App *app) {
    (void)app;
    screen->menu.selected_id = ID_QUIT;
    return NEXT_STAY;
}

static Next tick(Screen *screen, App *app) {
    TitleScreen *self = (TitleScreen *)screen;
    screen->is_resting = screen->ticks > DROP_TICKS && (app->is_unfocused || !self->run.world);
    if (self->run.world == NULL || screen->is_resting) {
        return NEXT_STAY;
    }
    const Input input = bot_play(self->bot, self->run.world);
    if (!run_step(&self->run, &input, NULL) || --self->demo_ticks_left == 0) {
        open_demo(self, app);
        return NEXT_STAY;
    }
    show_demo(self);
    if (self->scene.hud.outcome != OUTCOME_RUNNING) {
        self->demo_ticks_left = int_min(self->demo_ticks_left, DEMO_OVER_TICKS);
    }
    return NEXT_STAY;
}

static void draw_demo(const TitleScreen *self, App *app, Canvas *canvas) {
    if (self->run.world == NULL) {
        backdrop_draw_night(canvas);
        return;
    }
    PresentOptions options = app_present_options(app);
    options.hud = false;
    options.flashes = false;
    options.shake_percent = 0;
    presenter_draw(self->presenter, canvas, &options,
                   self->screen.is_resting ? 1 : app_fraction(app));
    const int32_t from_edge = int_min(self->demo_ticks_left, DEMO_TICKS - self->demo_ticks_left);
    widget_transition(canvas, TRANSITION_FADE, 100 - 100 * from_edge / FADE_TICKS, (Point){0, 0});
    page_shade(canvas, (Rect){0, 0, CANVAS_WIDTH, 150}, NORTH, 210);
    page_shade(canvas, (Rect){0, 250, CANVAS_WIDTH, 90}, SOUTH, 190);
}

static ShortText verbs_hint(const App *app) {
    const Scheme scheme = app->last_device == DEVICE_KEYBOARD ? SCHEME_KEYS : SCHEME_PAD;
    ShortText hint = {""};
    for (Action action = ACTION_ATTACK; action <= ACTION_DASH; action++) {
        const int32_t code = bindings_first(&app->preferences.bindings, scheme, action);
        hint = short_text("%s{%s} %s  ", hint.text, code_label(scheme, code).text,
                          _(action_infos[action].title));
    }
    return hint;
}

static void draw(Screen *screen, App *app, Canvas *canvas) {
    const TitleScreen *self = (TitleScreen *)screen;
    const int32_t to_fall = int_max(DROP_TICKS - screen->ticks, 0);
    draw_demo(self, app, canvas);
    page_sprite(app, canvas, "ui.logo", (Point){PAGE_CENTRE, LOGO_Y - to_fall * to_fall / 8},
                (Paint){0});
    const Rect bar = {PAGE_CENTRE - 3 * BAR_ITEM_WIDTH, BAR_TOP, 6 * BAR_ITEM_WIDTH,
                      MENU_ROW_HEIGHT};
    page_panel(canvas, rect_grown(rows_of(self), 5), false);
    page_panel(canvas, rect_grown(bar, 4), false);
    page_buttons(app, canvas, &screen->menu);
    ShortText help = short_text("%s", _("Loot the ruins. Call the sky down on the crowd."));
    if (screen->menu.selected_id == ID_EXPEDITION) {
        help = short_text("%s", _("One life, three acts, and a new build every time."));
    }
    if (screen->menu.selected_id == ID_PLAY) {
        help = verbs_hint(app);
    }
    if (screen->menu.selected_id == ID_PLAY && self->save_count > 0) {
        /* Translators: %s is the place of the last saved game. */
        help = short_text(_("%s, just as you left it."), self->newest_place.text);
    }
    page_footer(app, canvas, help.text, _("Choose"), NULL);
}

static void close_title(Screen *screen, App *app) {
    (void)app;
    TitleScreen *self = (TitleScreen *)screen;
    close_demo(self);
    bot_free(self->bot);
    presenter_free(self->presenter);
}

static void open_title(Screen *screen, App *app, const Next *next) {
    online_leave(app);
    game_close(app);
    packs_tidy(app, next->content != NULL ? next->content : screen->content);
    file_watch_stop(&app->pack_watch);
    file_watch_stop(&app->level_watch);
    play_theme(app); /* `enter` does not run if another screen opens on top at once */
}

const ScreenClass title_screen = {
    .name = "title",
    .size = sizeof(TitleScreen),
    .pace = PACE_LIVE,
    .is_opaque = true,
    .is_root = true,
    .open = open_title,
    .enter = enter,
    .layout = layout,
    .choose = choose,
    .back = back,
    .tick = tick,
    .draw = draw,
    .close = close_title,
};
