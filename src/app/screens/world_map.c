/* The campaign's road, with the medals won along it. */
#include "app/screen.h"
#include "app/ui/page.h"
#include "app/ui/scenery.h"
#include "base/text.h"

enum {
    STOP_WIDTH = 26,
    STOP_HEIGHT = 18,
    MEDALS_A_LEVEL = 3,
};

static const char *const world_titles[CAMPAIGN_WORLDS] = {"The Mossy Abbey", "The Drowned Temple",
                                                          "The Observatory", "The Foundry"};

typedef struct MapScreen {
    Screen screen;
    Canvas picture;
    int32_t shown; /* the level that `name` and `par_ticks` are of, or -1 */
    char name[NAME_BYTES];
    int32_t par_ticks;
    Scene scene;
} MapScreen;

static Next enter(Screen *screen, App *app) {
    MapScreen *self = (MapScreen *)screen;
    Error error;
    if (self->picture.pixels == NULL &&
        (!canvas_init(&self->picture, CANVAS_WIDTH, CANVAS_HEIGHT, &error) ||
         !scenery_draw_realm(app->atlas, &self->picture, &error))) {
        app_fail(app, &error);
    }
    return NEXT_STAY;
}

static void read_level(MapScreen *self, int32_t index) {
    Run run = {0};
    const RunOptions options = run_default_options();
    self->shown = index;
    self->par_ticks = 0;
    text_copy(self->name, sizeof self->name, "");
    /* If it is broken, choosing it will say how. */
    if (run_open(&run, campaign_id(index), &options, NULL)) {
        run_scene(&run, &self->scene);
        text_copy(self->name, sizeof self->name, self->scene.label.name);
        self->par_ticks = self->scene.hud.par_ticks;
        run_close(&run);
    }
}

static void layout(Screen *screen, App *app) {
    MapScreen *self = (MapScreen *)screen;
    for (int32_t level = 0; level < CAMPAIGN_LEVELS; level++) {
        const Point at = scenery_realm_stop(level);
        const Rect rect = {at.x - STOP_WIDTH / 2, at.y - STOP_HEIGHT / 2, STOP_WIDTH, STOP_HEIGHT};
        menu_add_at(&screen->menu, level, rect, "")->disabled =
            !progress_is_open(app_profile(app), level);
    }
    if (self->shown != screen->menu.selected_id) {
        read_level(self, screen->menu.selected_id);
    }
}

/* The cursor keeps to the road: a key that points along it is followed, and otherwise right is
 * onward and left is back. */
static Next handle(Screen *screen, App *app, const Gesture *gesture) {
    static const Point ways[] = {[COMMAND_UP] = {0, -1},
                                 [COMMAND_DOWN] = {0, 1},
                                 [COMMAND_LEFT] = {-1, 0},
                                 [COMMAND_RIGHT] = {1, 0}};
    if (gesture->command < COMMAND_UP || gesture->command > COMMAND_RIGHT) {
        return NEXT_PASS;
    }
    const Point way = ways[gesture->command];
    const int32_t from = screen->menu.selected_id;
    int32_t to = from + way.x;
    for (int32_t next = from - 1; next <= from + 1 && !gesture->repeated; next += 2) {
        const Point apart = point_sub(scenery_realm_stop(int_clamp(next, 0, CAMPAIGN_LEVELS - 1)),
                                      scenery_realm_stop(from));
        to = apart.x * way.x + apart.y * way.y > TILE_ART ? next : to;
    }
    screen->menu.selected_id = int_clamp(to, 0, CAMPAIGN_LEVELS - 1);
    if (screen->menu.selected_id != from) {
        sound_play_ui(app->sound, UI_SOUND_MOVE);
    }
    return NEXT_STAY;
}

static Next choose(Screen *screen, App *app, int32_t id) {
    (void)screen;
    const bool tells_story = id == 0 && !app_profile(app)->levels[0].won;
    return (Next){.opens = {SCREEN_HEROES, tells_story ? SCREEN_STORY : SCREEN_NONE},
                  .plan = plan_for(app, campaign_id(id)),
                  .chapter = 0};
}

static void draw_stop(App *app, Canvas *canvas, const MenuItem *item, bool selected) {
    static const Colour medal_colours[MEDALS_A_LEVEL] = {COLOUR_GOLD, COLOUR_RED, COLOUR_CYAN};
    const LevelRecord record = app_profile(app)->levels[item->id];
    const bool is_boss = item->id % CAMPAIGN_WORLD_LEVELS == CAMPAIGN_WORLD_LEVELS - 1;
    const Rect rect = rect_grown(item->rect, is_boss ? 2 : 0);
    const Point centre = rect_centre(rect);
    const Colour rim = record.won ? COLOUR_GRASS : COLOUR_WHITE;
    const Colour usual = item->disabled ? COLOUR_SLATE : rim;
    widget_panel(canvas, rect, selected ? COLOUR_GOLD : usual);
    if (is_boss) {
        canvas_fill(canvas, rect_grown(rect, -2), COLOUR_WINE);
    }
    if (item->disabled) {
        page_sprite(app, canvas, "ui.lock", centre, (Paint){.fade = 70});
        return;
    }
    font_draw(app->font, canvas, (Point){centre.x, centre.y - 6},
              page_style(FONT_SMALL, ALIGN_CENTRE, COLOUR_WHITE), campaign_id(item->id));
    for (int32_t medal = 0; medal < MEDALS_A_LEVEL && record.won; medal++) {
        const Rect pip = {centre.x - 9 + 7 * medal, rect.y + rect.height, 4, 4};
        canvas_fill(canvas, rect_grown(pip, 1), COLOUR_INK);
        canvas_fill(canvas, pip, record.medals >> medal & 1 ? medal_colours[medal] : COLOUR_DUSK);
    }
}

static void draw_details(const MapScreen *self, App *app, Canvas *canvas, const MenuItem *item) {
    const Rect panel = {100, 284, 440, 48};
    const LevelRecord record = app_profile(app)->levels[item->id];
    page_panel(canvas, panel, false);
    font_draw(app->font, canvas, (Point){panel.x + 12, panel.y + 8},
              page_style(FONT_SMALL, ALIGN_LEFT, COLOUR_CYAN),
              world_titles[item->id / CAMPAIGN_WORLD_LEVELS]);
    TextStyle style = page_gold_style(FONT_MEDIUM, ALIGN_LEFT);
    style.max_width = 236;
    font_printf(app->font, canvas, (Point){panel.x + 12, panel.y + 24}, style, "%s %s",
                campaign_id(item->id), self->name);
    const Point right = {panel.x + panel.width - 88, panel.y + 10};
    style = page_style(FONT_SMALL, ALIGN_RIGHT, COLOUR_SILVER);
    if (record.won) {
        font_printf(app->font, canvas, right, style, "Best %s",
                    page_number(record.best_score).text);
    }
    if (self->par_ticks > 0) {
        font_printf(app->font, canvas, (Point){right.x, right.y + 15}, style, "Par %s",
                    page_time(self->par_ticks).text);
    }
    page_medals(app, canvas, record.medals,
                (Point){panel.x + panel.width - 44, rect_centre(panel).y}, 22);
}

static void draw_tally(App *app, Canvas *canvas) {
    const Rect panel = {CANVAS_WIDTH - 82, 11, 72, 26};
    widget_panel(canvas, panel, COLOUR_SLATE);
    page_sprite(app, canvas, "ui.medal_treasure", (Point){panel.x + 15, panel.y + 13}, (Paint){0});
    font_printf(app->font, canvas, (Point){panel.x + panel.width - 9, panel.y + 7},
                page_style(FONT_SMALL, ALIGN_RIGHT, COLOUR_WHITE), "%d/%d",
                progress_medal_count(app_profile(app)), MEDALS_A_LEVEL * CAMPAIGN_LEVELS);
}

static void draw(Screen *screen, App *app, Canvas *canvas) {
    const MapScreen *self = (MapScreen *)screen;
    const MenuItem *selected = menu_selected(&screen->menu);
    canvas_copy(canvas, canvas_image(&self->picture, canvas_bounds(canvas)), (Point){0, 0});
    for (int32_t world = 1; world < CAMPAIGN_WORLDS; world++) {
        if (!progress_is_open(app_profile(app), world * CAMPAIGN_WORLD_LEVELS)) {
            const int32_t x = world * CANVAS_WIDTH / CAMPAIGN_WORLDS;
            page_shade(canvas, (Rect){x - 24, 0, 48, CANVAS_HEIGHT}, EAST, 110);
            canvas_fill(canvas, (Rect){x + 24, 0, CANVAS_WIDTH, CANVAS_HEIGHT},
                        colour_with_alpha(COLOUR_INK, 110));
            break;
        }
    }
    page_shade(canvas, (Rect){0, 0, CANVAS_WIDTH, 56}, NORTH, 220);
    page_shade(canvas, (Rect){0, 270, CANVAS_WIDTH, 70}, SOUTH, 220);
    for (int32_t index = 0; index < screen->menu.count; index++) {
        draw_stop(app, canvas, &screen->menu.items[index], &screen->menu.items[index] == selected);
    }
    const Kind hero = (Kind)(KIND_PLAIN + app_setting(app, SETTING_HERO));
    canvas_blit(canvas, present_kind_image(app->atlas, hero, POSE_MOVE, SOUTH, app->ticks),
                (Point){rect_centre(selected->rect).x, selected->rect.y - 5}, (Paint){0});
    page_header(app, canvas, "Campaign");
    draw_tally(app, canvas);
    draw_details(self, app, canvas, selected);
    page_footer(app, canvas,
                selected->disabled ? "Win the raid before it to open this one."
                                   : "Medals: all treasure saved, unhurt, under par.",
                selected->disabled ? NULL : "Raid", "Back");
}

static void close_map(Screen *screen, App *app) {
    (void)app;
    canvas_free(&((MapScreen *)screen)->picture);
}

static void open_world_map(Screen *screen, App *app, const Next *next) {
    (void)app;
    ((MapScreen *)screen)->shown = -1;
    screen->menu.selected_id = next->level;
}

const ScreenClass world_map_screen = {
    .name = "world_map",
    .size = sizeof(MapScreen),
    .is_opaque = true,
    .open = open_world_map,
    .enter = enter,
    .layout = layout,
    .handle = handle,
    .choose = choose,
    .draw = draw,
    .close = close_map,
};
