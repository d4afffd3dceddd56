/* The road through a pack's levels, the game's own among them, with the medals won along it. */
#include "app/medals.h"
#include "app/screen.h"
#include "app/ui/page.h"
#include "app/ui/scenery.h"
#include "content/translations.h"

enum {
    STOP_WIDTH = 26,
    STOP_HEIGHT = 18,
    MEDAL_STEP = 20,
};

/* For the mouse: to the strips that are out of sight on the left, and on the right. */
static const Rect turn_buttons[2] = {{8, 296, 24, 24}, {CANVAS_WIDTH - 32, 296, 24, 24}};

typedef struct MapStop {
    int32_t strip;
    int32_t chapter; /* its first level */
    Point at;
    int32_t medals; /* that it offers */
} MapStop;

typedef struct MapScreen {
    Screen screen;
    MapStop stops[PACK_MAX_LEVELS];
    int32_t count;
    RealmView view;
    Canvas picture; /* of that */
    PackProgress progress;
    int32_t shown; /* the level that the rest is of, or -1 */
    ShortText name;
    int32_t par_ticks;
    Challenge challenge;
} MapScreen;

/* A chapter begins a new strip. A short pack has fewer levels to a strip, to fill the screen. */
static void place_stops(MapScreen *self, const Content *content) {
    const int32_t most = int_min((self->count + STRIPS_SHOWN - 1) / STRIPS_SHOWN, STRIP_STOPS);
    for (int32_t first = 0, strip = 0; first < self->count; strip++) {
        int32_t count = 1;
        while (count < most && first + count < self->count &&
               content_story_before(content, first + count) == NULL) {
            count++;
        }
        const int32_t chapter = progress_chapter_start(content, first);
        for (int32_t i = 0; i < count; i++) {
            const int32_t stop = (2 * i + 1) * STRIP_STOPS / (2 * count);
            self->stops[first++] = (MapStop){
                .strip = strip, .chapter = chapter, .at = scenery_realm_stop(strip, stop)};
        }
    }
}

/* A medal that was won stays, even if the level has since stopped offering it. */
static void list_medals(MapScreen *self, const Store *store, const Content *content) {
    for (int32_t index = 0; index < self->count; index++) {
        Level level = {0};
        const bool is_read = progress_read_level(&level, content, index, NULL);
        self->stops[index].medals = progress_record(store, content, index).medals |
                                    (is_read ? medals_offered(&level.settings) : 0);
        level_free(&level);
    }
}

static int32_t last_strip(const MapScreen *self) {
    return self->stops[self->count - 1].strip;
}

/* Past the last strip, the last level. */
static int32_t first_level_of(const MapScreen *self, int32_t strip) {
    int32_t level = 0;
    while (level < self->count - 1 && self->stops[level].strip < strip) {
        level++;
    }
    return level;
}

/* Each strip is in the world of its first level. */
static void draw_realm(MapScreen *self, App *app) {
    RealmView *view = &self->view;
    view->goes_on = view->first + STRIPS_SHOWN <= last_strip(self);
    for (int32_t i = 0; i < STRIPS_SHOWN; i++) {
        Level level = {0};
        const bool is_read =
            progress_read_level(&level, app->content, first_level_of(self, view->first + i), NULL);
        view->themes[i] = is_read ? level.settings.theme : 0;
        level_free(&level);
    }
    Error error;
    if ((self->picture.pixels == NULL &&
         !canvas_init(&self->picture, CANVAS_WIDTH, CANVAS_HEIGHT, &error)) ||
        !scenery_draw_realm(app, &self->picture, view, &error)) {
        app_fail(app, &error);
    }
}

static void read_level(MapScreen *self, App *app, int32_t index) {
    Run run = {0};
    Level level = {0};
    const RunOptions options = run_default_options(app_catalogue(app));
    self->shown = index;
    self->par_ticks = 0;
    self->challenge = (Challenge){0};
    self->name = (ShortText){""};
    /* If it is broken, choosing it will say how. */
    if (progress_read_level(&level, app->content, index, NULL) &&
        run_open_level(&run, &level, &app->content->tuning, &options, NULL)) {
        Scene scene;
        run_scene(&run, &scene);
        self->name = short_text("%s", content_text(app->content, scene.label.name));
        self->par_ticks = scene.hud.par_ticks;
        self->challenge = scene.hud.challenge;
    }
    run_close(&run);
    level_free(&level);
}

static void layout(Screen *screen, App *app) {
    MapScreen *self = (MapScreen *)screen;
    const int32_t strip = self->stops[screen->menu.selected_id].strip;
    const int32_t first = int_clamp(self->view.first, strip - STRIPS_SHOWN + 1, strip);
    if (self->picture.pixels == NULL || first != self->view.first) {
        self->view.first = first;
        draw_realm(self, app);
    }
    for (int32_t level = 0; level < self->count; level++) {
        const Point at = point_sub(self->stops[level].at, (Point){first * STRIP_WIDTH, 0});
        const Rect rect = {at.x - STOP_WIDTH / 2, at.y - STOP_HEIGHT / 2, STOP_WIDTH, STOP_HEIGHT};
        if (at.x >= 0 && at.x < CANVAS_WIDTH) {
            menu_add_at(&screen->menu, level, rect, "")->disabled =
                !progress_is_open(app->store, app->content, level);
        }
    }
    if (self->shown != screen->menu.selected_id) {
        read_level(self, app, screen->menu.selected_id);
    }
}

static bool can_turn(const MapScreen *self, int32_t side) {
    return side == 0 ? self->view.first > 0 : self->view.goes_on;
}

static Next click(MapScreen *self, App *app, Point pointer) {
    for (int32_t side = 0; side < COUNT_OF(turn_buttons); side++) {
        if (can_turn(self, side) && rect_contains(turn_buttons[side], pointer)) {
            const int32_t strip = self->view.first + (side == 0 ? -1 : STRIPS_SHOWN);
            self->screen.menu.selected_id = first_level_of(self, strip);
            sound_play_ui(app->sound, UI_SOUND_MOVE);
            return NEXT_STAY;
        }
    }
    return NEXT_PASS;
}

/* The cursor keeps to the road: a key that points along it is followed, and otherwise right is
 * onward and left is back. */
static Next handle(Screen *screen, App *app, const Gesture *gesture) {
    static const Point ways[] = {[COMMAND_UP] = {0, -1},
                                 [COMMAND_DOWN] = {0, 1},
                                 [COMMAND_LEFT] = {-1, 0},
                                 [COMMAND_RIGHT] = {1, 0}};
    MapScreen *self = (MapScreen *)screen;
    if (gesture->command == COMMAND_CLICK) {
        return click(self, app, gesture->pointer);
    }
    if (gesture->command < COMMAND_UP || gesture->command > COMMAND_RIGHT) {
        return NEXT_PASS;
    }
    const Point way = ways[gesture->command];
    const int32_t from = screen->menu.selected_id;
    int32_t to = from + way.x;
    for (int32_t next = from - 1; next <= from + 1 && !gesture->repeated; next += 2) {
        const Point apart =
            point_sub(self->stops[int_clamp(next, 0, self->count - 1)].at, self->stops[from].at);
        to = apart.x * way.x + apart.y * way.y > TILE_ART ? next : to;
    }
    screen->menu.selected_id = int_clamp(to, 0, self->count - 1);
    if (screen->menu.selected_id != from) {
        sound_play_ui(app->sound, UI_SOUND_MOVE);
    }
    return NEXT_STAY;
}

static Next choose(Screen *screen, App *app, int32_t id) {
    const Content *content = screen->content;
    const StoryInfo *story =
        progress_record(app->store, content, id).won ? NULL : content_story_before(content, id);
    return (Next){.opens = {SCREEN_HEROES, story != NULL ? SCREEN_STORY : SCREEN_NONE},
                  .plan = plan_for(app, content->levels[id].id),
                  .story = story};
}

static void draw_stop(const MapScreen *self, App *app, Canvas *canvas, const MenuItem *item,
                      bool selected) {
    static const Colour medal_colours[MEDAL_COUNT] = {COLOUR_GOLD, COLOUR_RED, COLOUR_CYAN,
                                                      COLOUR_LILAC};
    const LevelRecord record = progress_record(app->store, app->content, item->id);
    const bool ends_chapter =
        self->stops[item->id].chapter < item->id &&
        (item->id == self->count - 1 || self->stops[item->id + 1].chapter > item->id);
    const Rect rect = rect_grown(item->rect, ends_chapter ? 2 : 0);
    const Point centre = rect_centre(rect);
    const Colour rim = record.won ? COLOUR_GRASS : COLOUR_WHITE;
    const Colour usual = item->disabled ? COLOUR_SLATE : rim;
    widget_panel(canvas, rect, selected ? COLOUR_GOLD : usual);
    if (ends_chapter) {
        canvas_fill(canvas, rect_grown(rect, -2), COLOUR_WINE);
    }
    if (item->disabled) {
        page_sprite(app, canvas, "ui.lock", centre, (Paint){.fade = 70});
        return;
    }
    font_draw(app->font, canvas, (Point){centre.x, centre.y - 6},
              page_style(FONT_SMALL, ALIGN_CENTRE, COLOUR_WHITE),
              progress_level_tag(app->content, item->id).text);
    const int32_t offered = record.won ? self->stops[item->id].medals : 0;
    Rect pip = {centre.x + 1 - 3 * medals_in(offered), rect.y + rect.height, 4, 4};
    for (int32_t medal = 0; medal < MEDAL_COUNT; medal++) {
        if ((offered >> medal & 1) != 0) {
            canvas_fill(canvas, rect_grown(pip, 1), COLOUR_INK);
            canvas_fill(canvas, pip,
                        record.medals >> medal & 1 ? medal_colours[medal] : COLOUR_DUSK);
            pip.x += 6;
        }
    }
}

/* Returns the height that it took. */
static int32_t draw_best(App *app, Canvas *canvas, Point right, const char *title,
                         LevelRecord record, Colour colour) {
    if (record.best_ticks == 0) {
        return 0;
    }
    font_printf(app->font, canvas, right, page_style(FONT_SMALL, ALIGN_RIGHT, colour), "%s %s, %s",
                title, page_number(record.best_score).text, page_time(record.best_ticks).text);
    return font_height(FONT_SMALL);
}

static void draw_medals(App *app, Canvas *canvas, Point centre, int32_t offered, int32_t won) {
    centre.x -= (medals_in(offered) - 1) * MEDAL_STEP / 2;
    for (int32_t medal = 0; medal < MEDAL_COUNT; medal++) {
        if ((offered >> medal & 1) != 0) {
            page_sprite(app, canvas, medal_sprite(medal, (won >> medal & 1) != 0), centre,
                        (Paint){0});
            centre.x += MEDAL_STEP;
        }
    }
}

static void draw_details(const MapScreen *self, App *app, Canvas *canvas, const MenuItem *item) {
    const Rect panel = {50, 284, 540, 48};
    const LevelRecord record = progress_record(app->store, app->content, item->id);
    page_panel(canvas, panel, false);
    const StoryInfo *story = content_story_before(app->content, self->stops[item->id].chapter);
    TextStyle style = page_style(FONT_SMALL, ALIGN_LEFT, COLOUR_CYAN);
    style.max_width = 272;
    font_draw(app->font, canvas, (Point){panel.x + 12, panel.y + 8}, style,
              content_text(app->content,
                           story != NULL ? story->named.title : app->content->pack.named.title));
    style = page_gold_style(FONT_MEDIUM, ALIGN_LEFT);
    style.max_width = 272;
    font_printf(app->font, canvas, (Point){panel.x + 12, panel.y + 24}, style, "%s %s",
                progress_level_tag(app->content, item->id).text, self->name.text);
    const LevelRecord old = profile_level_of_1_0(app->store, app->content->levels[item->id].id);
    Point right = {panel.x + panel.width - 98, panel.y + 6};
    if (self->par_ticks > 0) {
        font_printf(app->font, canvas, right, page_style(FONT_SMALL, ALIGN_RIGHT, COLOUR_SILVER),
                    /* Translators: the time to beat. */
                    _("Par %s"), page_time(self->par_ticks).text);
    }
    right.y += font_height(FONT_SMALL);
    right.y += draw_best(app, canvas, right, C_("before a score and a time", "Best"), record,
                         COLOUR_WHITE);
    /* Translators: before a record that was set in release 1.0. */
    draw_best(app, canvas, right, _("In 1.0:"), old, COLOUR_MIST);
    draw_medals(app, canvas, (Point){panel.x + panel.width - 50, rect_centre(panel).y},
                self->stops[item->id].medals, record.medals);
}

static void draw_tally(const MapScreen *self, App *app, Canvas *canvas) {
    const Rect panel = {CANVAS_WIDTH - 92, 11, 84, 26};
    int32_t total = 0;
    for (int32_t level = 0; level < self->count; level++) {
        total += medals_in(self->stops[level].medals);
    }
    widget_panel(canvas, panel, COLOUR_SLATE);
    page_sprite(app, canvas, "ui.medal_treasure", (Point){panel.x + 15, panel.y + 13}, (Paint){0});
    font_printf(app->font, canvas, (Point){panel.x + panel.width - 9, panel.y + 7},
                page_style(FONT_SMALL, ALIGN_RIGHT, COLOUR_WHITE), "%d/%d", self->progress.medals,
                total);
}

static void draw_turn_buttons(const MapScreen *self, App *app, Canvas *canvas) {
    for (int32_t side = 0; side < COUNT_OF(turn_buttons); side++) {
        if (can_turn(self, side)) {
            widget_panel(canvas, turn_buttons[side], COLOUR_SLATE);
            page_sprite(app, canvas, "ui.arrow", rect_centre(turn_buttons[side]),
                        (Paint){.flip_x = side == 0});
        }
    }
}

/* From the first chapter in sight that the player has not reached. */
static void shade_locked_chapters(const MapScreen *self, App *app, Canvas *canvas) {
    for (int32_t i = 0; i < STRIPS_SHOWN; i++) {
        const int32_t level = first_level_of(self, self->view.first + i);
        if (!progress_is_open(app->store, app->content, self->stops[level].chapter)) {
            const int32_t x = i > 0 ? i * STRIP_WIDTH : -24;
            page_shade(canvas, (Rect){x - 24, 0, 48, CANVAS_HEIGHT}, EAST, 110);
            canvas_fill(canvas, (Rect){x + 24, 0, CANVAS_WIDTH, CANVAS_HEIGHT},
                        colour_with_alpha(COLOUR_INK, 110));
            return;
        }
    }
}

static void draw(Screen *screen, App *app, Canvas *canvas) {
    const MapScreen *self = (MapScreen *)screen;
    const MenuItem *selected = menu_selected(&screen->menu);
    canvas_copy(canvas, canvas_image(&self->picture, canvas_bounds(canvas)), (Point){0, 0});
    shade_locked_chapters(self, app, canvas);
    page_shade(canvas, (Rect){0, 0, CANVAS_WIDTH, 56}, NORTH, 220);
    page_shade(canvas, (Rect){0, 270, CANVAS_WIDTH, 70}, SOUTH, 220);
    for (int32_t index = 0; index < screen->menu.count; index++) {
        draw_stop(self, app, canvas, &screen->menu.items[index],
                  &screen->menu.items[index] == selected);
    }
    canvas_blit(canvas, page_kind_image(app, app_hero(app), POSE_MOVE, SOUTH, app->ticks),
                (Point){rect_centre(selected->rect).x, selected->rect.y - 5}, (Paint){0});
    page_header(app, canvas,
                content_is_base(app->content)
                    ? _("Campaign")
                    : content_text(app->content, app->content->pack.named.title));
    draw_tally(self, app, canvas);
    draw_turn_buttons(self, app, canvas);
    draw_details(self, app, canvas, selected);
    const ShortText medals =
        self->challenge.type != CHALLENGE_NONE
            ? short_text(_("This raid's own medal: %s."), medal_demand_of(self->challenge).text)
            : short_text("%s", _("Medals: all treasure, no damage, within par."));
    page_footer(app, canvas,
                selected->disabled ? _("Win the raid before it to open this one.") : medals.text,
                selected->disabled ? NULL : C_("verb", "Raid"), _("Back"));
}

static void close_map(Screen *screen, App *app) {
    (void)app;
    canvas_free(&((MapScreen *)screen)->picture);
}

static Next enter(Screen *screen, App *app) {
    (void)app;
    return ((MapScreen *)screen)->count > 0 ? NEXT_STAY : NEXT_CLOSE;
}

static void open_world_map(Screen *screen, App *app, const Next *next) {
    MapScreen *self = (MapScreen *)screen;
    self->count = screen->content->level_count;
    self->shown = -1;
    self->progress = progress_of(app->store, screen->content);
    place_stops(self, screen->content);
    list_medals(self, app->store, screen->content);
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
