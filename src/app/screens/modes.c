/* The ways to play, each with its picture. */
#include <inttypes.h>

#include "app/flow.h"
#include "app/screen.h"
#include "app/ui/diorama.h"
#include "app/ui/page.h"
#include "base/text.h"

enum {
    PANEL_TOP = 56,
    PANEL_HEIGHT = 256,
    SEED_DIGITS = 20,
    ID_DIFFICULTY = MODE_COUNT, /* a mode's id is the Mode */
    ID_SEED,
    ID_COUNT,
};

typedef struct Blurb {
    const char *text;
    Diorama picture;
} Blurb;

static const Blurb blurbs[ID_COUNT] = {
    [MODE_CAMPAIGN] = {"Twenty-four raids through four worlds, with a boss at the end of each. "
                       "Take the treasure, lure the monsters under the lasers, and clear the sky.",
                       {THEME_ABBEY,
                        {{KIND_PLAIN, POSE_MOVE, EAST, {-50, 0}, NULL},
                         {.sprite = "tile.gold", .at = {-20, 0}},
                         {KIND_GOBLIN, POSE_MOVE, WEST, {8, 0}, NULL},
                         {KIND_OGRE_KING, POSE_IDLE, WEST, {55, 0}, NULL},
                         {KIND_SIMPLE_SAUCER, POSE_IDLE, EAST, {-10, -42}, NULL}}}},
    [MODE_ENDLESS] = {"New ruins every time, each harder than the last. Pick one of three perks "
                      "after each. You have one life: how deep can you go?",
                      {THEME_OBSERVATORY,
                       {{KIND_ZOMBIE, POSE_MOVE, EAST, {-68, 0}, NULL},
                        {KIND_RAM, POSE_MOVE, EAST, {-38, 0}, NULL},
                        {KIND_PLAIN, POSE_MOVE, EAST, {4, 0}, NULL},
                        {.sprite = "perk.whirlwind", .at = {36, -30}},
                        {.sprite = "perk.twin_bolts", .at = {62, -30}},
                        {.sprite = "perk.frost_fist", .at = {49, -6}}}}},
    [MODE_DAILY] = {"Endless, with the same ruins for everybody until midnight UTC, and no "
                    "rewinding.",
                    {THEME_TEMPLE,
                     {{KIND_CHARGED, POSE_IDLE, SOUTH, {-34, 0}, NULL},
                      {KIND_FLYING, POSE_IDLE, SOUTH, {34, 0}, NULL},
                      {.sprite = "tile.chest", .at = {0, 0}},
                      {KIND_SUPER_SAUCER, POSE_IDLE, EAST, {0, -40}, NULL}}}},
    [MODE_INVASION] = {"The classic space game. No ground and no treasure: just your Defender, and "
                       "wave after wave of saucers.",
                       {THEME_SPACE,
                        {{KIND_DEFENDER, POSE_IDLE, EAST, {0, -3}, NULL},
                         {KIND_SIMPLE_SAUCER, POSE_IDLE, EAST, {-54, -36}, NULL},
                         {KIND_SUPER_SAUCER, POSE_IDLE, EAST, {0, -42}, NULL},
                         {KIND_FAST_SHIP, POSE_MOVE, EAST, {56, -32}, NULL}}}},
    [MODE_DUNGEON] = {"The classic dungeon. One step every half second, in eight directions. Walk "
                      "into a monster to strike it, and gather all the treasure.",
                      {THEME_FOUNDRY,
                       {{KIND_WEB_SPIDER, POSE_IDLE, EAST, {-62, 0}, NULL},
                        {KIND_BLOB, POSE_IDLE, EAST, {-32, 0}, NULL},
                        {KIND_PLAIN, POSE_IDLE, SOUTH, {0, 0}, NULL},
                        {KIND_HOWLER, POSE_IDLE, WEST, {32, 0}, NULL},
                        {KIND_GHOST, POSE_IDLE, WEST, {62, -16}, NULL}}}},
    [MODE_CUSTOM] = {"Levels made in a text editor or in Tiled. Put them in your levels folder, or "
                     "drop one on this window.",
                     {THEME_ABBEY,
                      {{KIND_STUDENT, POSE_SLEEP, EAST, {-50, 0}, NULL},
                       {.sprite = "tile.crate", .at = {-10, 0}},
                       {.sprite = "tile.keg", .at = {12, 0}},
                       {.sprite = "tile.key", .at = {34, 0}},
                       {.sprite = "tile.bomb", .at = {54, 0}}}}},
};

static const char *const difficulty_texts[DIFFICULTY_COUNT] = {
    "Easy: foes are slower and hit less hard, and you can rewind as often as you like.",
    "Normal: the game as it is meant to be, with a few rewinds in each level.",
    "Hard: foes are quicker and hit harder, and there is no rewinding.",
};

static void show_standing(App *app, MenuItem *item, Mode mode) {
    const Profile *profile = app_profile(app);
    if (mode == MODE_CAMPAIGN) {
        menu_set_value(item, "%d of %d", progress_levels_won(profile), CAMPAIGN_LEVELS);
    } else if (mode != MODE_CUSTOM && profile->tables[mode].count > 0) {
        menu_set_value(item, "Best %s", page_number(profile->tables[mode].rows[0].score).text);
    }
}

static void layout(Screen *screen, App *app) {
    static const Mode order[] = {MODE_CAMPAIGN, MODE_ENDLESS, MODE_DAILY,
                                 MODE_INVASION, MODE_DUNGEON, MODE_CUSTOM};
    Menu *menu = &screen->menu;
    menu_column(menu, 30, PANEL_TOP + 10, 232);
    menu->next_row.height = 26;
    for (int32_t index = 0; index < COUNT_OF(order); index++) {
        const Mode mode = order[index];
        MenuItem *item =
            menu_add(menu, (int32_t)mode, mode == MODE_CUSTOM ? "Your levels" : mode_titles[mode]);
        show_standing(app, item, mode);
    }
    menu->next_row.y += 32;
    menu->next_row.height = 24;
    MenuItem *item = menu_add(menu, ID_DIFFICULTY, "Difficulty");
    item->adjustable = true;
    menu_set_value(item, "%s",
                   page_capitalised(difficulty_names[app_setting(app, SETTING_DIFFICULTY)]).text);
    item = menu_add(menu, ID_SEED, "Seed");
    menu_set_value(item, "Random");
    if (app->launch.has_seed) {
        menu_set_value(item, "%" PRIu64, app->launch.options.seed);
    }
}

static Next begin(App *app, Mode mode) {
    if (mode == MODE_CAMPAIGN) {
        return (Next){.opens = {SCREEN_WORLD_MAP}, .level = progress_next_level(app_profile(app))};
    }
    if (mode == MODE_CUSTOM) {
        return next_screen(SCREEN_LEVELS);
    }
    const Plan plan = plan_for(app, mode_names[mode]);
    if (mode == MODE_INVASION) {
        return flow_play(app, &plan); /* every hero flies the Defender alike */
    }
    return (Next){.opens = {SCREEN_HEROES}, .plan = plan};
}

static const char *check_seed(const char *text) {
    uint64_t seed = 0;
    return *text == '\0' || text_to_u64(text, &seed) ? NULL
                                                     : "The largest is 18446744073709551615.";
}

static void accept_seed(App *app, const char *text) {
    app->launch.has_seed = text_to_u64(text, &app->launch.options.seed);
}

static Next choose(Screen *screen, App *app, int32_t id) {
    if (id != ID_SEED) {
        return begin(app, (Mode)id);
    }
    return (Next){
        .opens = {SCREEN_ENTRY},
        .prompt = {.title = "Seed",
                   .help = "Leave it empty for a new one each time.",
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

static void draw(Screen *screen, App *app, Canvas *canvas) {
    const MenuItem *item = menu_selected(&screen->menu);
    const Rect panel = {280, PANEL_TOP, 338, PANEL_HEIGHT};
    Blurb blurb = blurbs[item->id];
    if (item->id == ID_DIFFICULTY) {
        blurb = blurbs[MODE_CAMPAIGN];
        blurb.text = difficulty_texts[app_setting(app, SETTING_DIFFICULTY)];
    } else if (item->id == ID_SEED) {
        blurb = blurbs[MODE_ENDLESS];
        blurb.text = "The same seed makes the same Endless ruins. Type in a friend's to race them. "
                     "Yours is shown when you pause.";
    }
    page_header(app, canvas, "Modes");
    page_panel(canvas, (Rect){22, PANEL_TOP, 248, PANEL_HEIGHT}, false);
    page_caption(app, canvas, (Rect){34, PANEL_TOP + 180, 224, 12}, "For new games");
    page_menu(app, canvas, &screen->menu);
    page_panel(canvas, panel, false);
    diorama_draw(app, canvas, (Rect){panel.x + 6, panel.y + 6, panel.width - 12, 146},
                 &blurb.picture);
    font_draw(app->font, canvas, (Point){rect_centre(panel).x, panel.y + 164},
              page_gold_style(FONT_MEDIUM, ALIGN_CENTRE), item->label);
    font_draw_wrapped(app->font, canvas, (Rect){panel.x + 14, panel.y + 188, panel.width - 28, 60},
                      page_style(FONT_SMALL, ALIGN_CENTRE, COLOUR_SILVER), blurb.text);
    page_footer(app, canvas, NULL, item->id < MODE_COUNT ? "Choose" : "Change", "Back");
}

const ScreenClass modes_screen = {
    .name = "modes",
    .size = sizeof(Screen),
    .layout = layout,
    .choose = choose,
    .adjust = adjust,
    .draw = draw,
};
