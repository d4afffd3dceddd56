/* The map of an Expedition's act, on which the players choose their next stop. Any stop ahead can
 * be looked at. */
#include "app/choosing.h"
#include "app/game/game.h"
#include "app/ui/build_row.h"
#include "app/ui/page.h"
#include "app/ui/scenery.h"
#include "app/ui/stop.h"
#include "content/translations.h"
#include "present/shapes.h"
#include "present/weapon_icon.h"
#include "sim/purse.h"

enum {
    FIRST_X = 88,
    COLUMN_STEP = 120,
    FIRST_Y = 72,
    LANE_STEP = 64,
    STOP_WIDTH = 68,
    STOP_HEIGHT = 38,
    LAIR_SIZE = 88,
    DIMMING = 70,
};

static const Rect facts = {8, 236, 624, 62};
static const Rect bar = {8, 303, 624, 33};

/* A stop's id is its place in the route: its column, from 0, times ROUTE_LANES, plus its lane. */
typedef struct RouteScreen {
    Screen screen;
    int32_t next_column, first_column; /* the one to choose in; the first of its act */
    Canvas land;
} RouteScreen;

static const RouteMap *route_of(const App *app) {
    return &app->game->run.world->run.route;
}

static const RouteStop *stop_of(const App *app, int32_t id) {
    return &route_of(app)->columns[id / ROUTE_LANES].stops[id % ROUTE_LANES];
}

/* The last boss, which belongs to the act before, is just off the map's left edge. */
static Point place_of(const RouteScreen *self, int32_t id) {
    const int32_t column = id / ROUTE_LANES - self->first_column;
    return (Point){column < 0 ? 24 : FIRST_X + column * COLUMN_STEP,
                   FIRST_Y + id % ROUTE_LANES * LANE_STEP};
}

static Rect rect_of(const RouteScreen *self, const App *app, int32_t id) {
    const Point at = place_of(self, id);
    const Point size = stop_of(app, id)->boss != KIND_NONE ? (Point){LAIR_SIZE, LAIR_SIZE}
                                                           : (Point){STOP_WIDTH, STOP_HEIGHT};
    return (Rect){at.x - size.x / 2, at.y - size.y / 2, size.x, size.y};
}

static int32_t end_id(const RouteScreen *self) {
    return (self->first_column + STOPS_AN_ACT) * ROUTE_LANES;
}

static int32_t taken_id(const App *app, int32_t column) {
    return column * ROUTE_LANES + route_of(app)->columns[column].lane;
}

/* The row of the offer that leads to a stop, or -1. */
static int32_t row_to(const RouteScreen *self, const App *app, int32_t id) {
    const Offer *offer = &game_hud(app)->offer;
    for (int32_t row = 0; row < offer->count; row++) {
        if (self->next_column * ROUTE_LANES + offer->rows[row].lane - 1 == id) {
            return row;
        }
    }
    return -1;
}

static void layout(Screen *screen, App *app) {
    const RouteScreen *self = (RouteScreen *)screen;
    for (int32_t id = self->next_column * ROUTE_LANES; id < end_id(self); id++) {
        const bool is_open = row_to(self, app, id) >= 0;
        if (is_open || (stop_of(app, id)->danger > 0 && id / ROUTE_LANES > self->next_column)) {
            menu_add_at(&screen->menu, id, rect_of(self, app, id), "")->disabled = !is_open;
        }
    }
}

static Next choose(Screen *screen, App *app, int32_t id) {
    choosing_answer(app, row_to((RouteScreen *)screen, app, id));
    return NEXT_STAY;
}

/* Whether the players have been to a stop, or still could. */
static bool is_in_play(const RouteScreen *self, const App *app, int32_t id) {
    const int32_t column = id / ROUTE_LANES;
    return column < self->next_column ? id == taken_id(app, column)
                                      : column > self->next_column || row_to(self, app, id) >= 0;
}

static void draw_way(const RouteScreen *self, App *app, Canvas *canvas, int32_t from, int32_t to) {
    const Point start = place_of(self, from);
    const Point end = place_of(self, to);
    const int32_t selected = self->screen.menu.selected_id;
    if (to / ROUTE_LANES < self->next_column) {
        shape_band(canvas, start, end, 2, COLOUR_INK);
        shape_band(canvas, start, end, 1, COLOUR_GOLD);
    } else if (to == selected && to / ROUTE_LANES == self->next_column) {
        shape_band(canvas, start, end, 3, colour_with_alpha(COLOUR_INK, 170));
        shape_dots(canvas, start, end, 5, app->ticks / 8, COLOUR_GOLD);
    } else {
        const bool is_near = from == selected || to / ROUTE_LANES == self->next_column;
        shape_dots(canvas, start, end, 6, 0, is_near ? COLOUR_WHITE : COLOUR_MIST);
    }
}

static void draw_ways(const RouteScreen *self, App *app, Canvas *canvas) {
    const int32_t first = int_min(self->first_column, self->next_column - 1) * ROUTE_LANES;
    for (int32_t from = first; from < end_id(self) - ROUTE_LANES; from++) {
        for (int32_t lane = 0; lane < ROUTE_LANES; lane++) {
            const int32_t to = (from / ROUTE_LANES + 1) * ROUTE_LANES + lane;
            if ((stop_of(app, from)->ways >> lane & 1) != 0 && is_in_play(self, app, from) &&
                is_in_play(self, app, to)) {
                draw_way(self, app, canvas, from, to);
            }
        }
    }
}

static void draw_lair(App *app, Canvas *canvas, Rect rect, const RouteStop *stop) {
    const Rect stage = rect_grown(rect, -4);
    const Image boss = page_kind_image(app, stop->boss, POSE_IDLE, SOUTH, app->ticks);
    page_spotlight(canvas, stage, stage.y + stage.height - 12, COLOUR_WINE);
    Canvas inside = canvas_clipped(canvas, rect_grown(stage, -1));
    const bool is_small = 2 * int_max(boss.width, boss.height) <= LAIR_SIZE;
    widget_icon(&inside, boss, rect_centre(stage), (Paint){.scale = is_small ? 2 : 1});
}

static void draw_signs(App *app, Canvas *canvas, Rect rect, const RouteStop *stop) {
    widget_icon(canvas, stop_reward_image(app, stop), (Point){rect.x + 16, rect_centre(rect).y},
                (Paint){0});
    widget_icon(canvas, stop_goal_image(app, stop), (Point){rect.x + 39, rect.y + 12}, (Paint){0});
    weapon_icon_draw(canvas, app_sprites(app), app->content, (Weapon){stop->sky, 0},
                     (Point){rect.x + 56, rect.y + 12}, (Paint){0});
    for (int32_t skull = 0; skull < MAX_DANGER; skull++) {
        page_sprite(app, canvas, "ui.skull", (Point){rect.x + 36 + 11 * skull, rect.y + 28},
                    (Paint){.flash = skull < stop->danger ? 0 : COLOUR_DUSK});
    }
    if (stop->is_champion) {
        page_sprite(app, canvas, "hud.crown", (Point){rect.x + 16, rect.y + 1}, (Paint){0});
    }
}

static void draw_stop(const RouteScreen *self, App *app, Canvas *canvas, int32_t id) {
    const RouteStop *stop = stop_of(app, id);
    const Rect rect = rect_of(self, app, id);
    const bool selected = id == self->screen.menu.selected_id;
    if (!is_in_play(self, app, id)) {
        return;
    }
    page_panel(canvas, rect, selected);
    if (!selected && row_to(self, app, id) >= 0) {
        canvas_frame(canvas, rect, COLOUR_WHITE);
    }
    (stop->boss != KIND_NONE ? draw_lair : draw_signs)(app, canvas, rect, stop);
    if (id / ROUTE_LANES < self->next_column) {
        canvas_fill(canvas, rect_grown(rect, -1), colour_with_alpha(COLOUR_INK, 150));
    }
}

static void draw_party(const RouteScreen *self, App *app, Canvas *canvas) {
    const Hud *hud = game_hud(app);
    const int32_t count = seats_count(&app->seats);
    Point at = place_of(self, taken_id(app, self->next_column - 1));
    at.x -= (count - 1) * 6;
    for (int32_t seat = 0; seat < MAX_PLAYERS; seat++) {
        if (hud->players[seat].kind != KIND_NONE) {
            widget_icon(canvas,
                        page_kind_image(app, hud->players[seat].kind, POSE_IDLE, EAST, app->ticks),
                        at, (Paint){.scale = count > 2 ? 1 : 2});
            at.x += 12;
        }
    }
}

static ShortText help(const RouteScreen *self, const App *app) {
    const int32_t greed = purse_greed_that_follows(app->game->run.world);
    if (menu_selected(&self->screen.menu)->disabled) {
        return short_text("%s", _("This stop lies further on."));
    }
    return greed > 0 ? short_text(_("Greed %d follows you: expect hunters."), greed)
                     : short_text("%s", _("Each stop is a raid, and then its reward."));
}

static void draw(Screen *screen, App *app, Canvas *canvas) {
    const RouteScreen *self = (RouteScreen *)screen;
    const RouteStop *stop = stop_of(app, screen->menu.selected_id);
    canvas_copy(canvas, canvas_image(&self->land, canvas_bounds(&self->land)), (Point){0, 0});
    /* Translators: the act's number, and the name of its world. */
    page_heading(app, canvas, 5,
                 short_text(_("Act %d: %s"), route_act(self->next_column + 1),
                            content_title(app->content, SORT_THEME, stop->theme))
                     .text);
    draw_ways(self, app, canvas);
    for (int32_t id = self->first_column * ROUTE_LANES; id < end_id(self); id++) {
        if (stop_of(app, id)->danger > 0) {
            draw_stop(self, app, canvas, id);
        }
    }
    draw_party(self, app, canvas);
    page_panel(canvas, facts, false);
    stop_draw_facts(app, canvas, (Rect){facts.x + 10, facts.y + 6, facts.width - 16, 52}, stop);
    build_draw_bar(app, canvas, bar);
    choosing_footer(app, canvas, help(self, app).text,
                    menu_selected(&screen->menu)->disabled ? NULL : _("Go"));
}

static void open_route(Screen *screen, App *app, const Next *next) {
    (void)next;
    RouteScreen *self = (RouteScreen *)screen;
    const Hud *hud = game_hud(app);
    self->next_column = hud->depth;
    self->first_column = hud->depth / STOPS_AN_ACT * STOPS_AN_ACT;
    screen->menu.selected_id =
        hud->depth * ROUTE_LANES + hud->offer.rows[hud->offer.count / 2].lane - 1;
    Error error;
    if (!canvas_init(&self->land, CANVAS_WIDTH, CANVAS_HEIGHT, &error) ||
        !scenery_draw_wilds(app, &self->land, stop_of(app, screen->menu.selected_id)->theme,
                            &error)) {
        app_fail(app, &error);
        return;
    }
    canvas_fill(&self->land, self->land.clip, colour_with_alpha(COLOUR_INK, DIMMING));
    page_shade(&self->land, (Rect){0, 0, CANVAS_WIDTH, 50}, NORTH, 220);
}

static void close_route(Screen *screen, App *app) {
    (void)app;
    canvas_free(&((RouteScreen *)screen)->land);
}

const ScreenClass route_screen = {
    .name = "route",
    .size = sizeof(RouteScreen),
    .is_opaque = true,
    .open = open_route,
    .layout = layout,
    .handle = choosing_handle,
    .choose = choose,
    .back = choosing_back,
    .tick = choosing_tick,
    .draw = draw,
    .close = close_route,
};
