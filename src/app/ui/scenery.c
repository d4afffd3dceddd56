#include "app/ui/scenery.h"

#include <string.h>

#include "base/rng.h"
#include "level/load.h"
#include "present/terrain/terrain.h"

enum {
    STRIP_COLUMNS = STRIP_WIDTH / TILE_ART,
    LAND_COLUMNS = STRIPS_SHOWN * STRIP_COLUMNS,
    LAST_ROAD_ROW = 15,
    MAX_PROPS = 512,
    BORDER_BLUR = 7,
};

static const char land[] = "TTTTTTTTTTTT~~~~~~TTTTTTTTTTTTTTTTTTTTTT\n"
                           "TTTTTTTTTTT~~~~~~~~TTTTTTTTTTTTTTTTTTTTT\n"
                           "TTTT,,###,,~~~,,~~~,TTT,,,###,,,########\n"
                           "TT,,,##.##,,~,,,,~,,TT,,,##.##,,..I..I.#\n"
                           "T,,,,!...!,,,,I,I,,,T,,,,I...I,,.......#\n"
                           ",,,---------------,,,,,---------------.#\n"
                           "T,,-,,,,,,,,,~~,,-,,,,,-,,___,,,..OO.-..\n"
                           "T,,-,,~~~,,~~~~~,-,~,T,-,_____,,.OOO.-..\n"
                           "TT,-,~~~~~~~~~,,,-,~~T,-,,____,T.....-.!\n"
                           "T,,-,,~~,,~~,,,,--,~~,,-,,,,,,,T.>>>--..\n"
                           ",,,-----,,,,-HHH-,,~,,,-----,,,,-----...\n"
                           ",##,,,,-,T,,-~~~,,Y,,##,,,,-,T,,-....#..\n"
                           ",#.',,,-,TT,-,~~~,,,,#.Y,,,-,TT,-..OO##.\n"
                           ",,,,Y,,-,,T,-,,~~~,,,,,,,,,-,,T,-..OO...\n"
                           ",,,,,,,-,,,,-,,,,,,,,,,,,,,-,,,,-......!\n"
                           "--------,,,,----------------,,,,------..\n"
                           ",,,,,,,,,,~,,,,,,,,,,,,,,,,,,,,,,.......\n"
                           "T,,,TT,,,~~~,,,,~~,,,T,,,___,,T,,..<<<..\n"
                           "TTTTTTT,~~~~~~~~~~~,TTT,_____TTT,#######\n"
                           "TTTTTTTT~~~~~~~~~~~TTTTTT___TTTTT#######\n"
                           "TTTTTTTT~~~~~~~~~~~TTTTTTTTTTTTTTTTTTTTT\n"
                           "TTTTTTTT~~~~~~~~~~~TTTTTTTTTTTTTTTTTTTTT\n"
                           "TTTTTTTT~~~~~~~~~~~TTTTTTTTTTTTTTTTTTTTT\n";

static const char court[] = "TT##!##.##!##TT\n"
                            "T,#.........#,T\n"
                            ",,,,.......,,,,\n"
                            ",,,,,-----,,,,,\n"
                            ",,,---------,,,\n"
                            ",,,,,-----,,,,,\n";

static const char wilds[] = "TTTTTTTTTTTT~~~~~~TTTTTTTTTTTTTTTTTTTTTT\n"
                            "TTTTTTTTTTT~~~~~~~~TTTTTTTTTTTTTTT######\n"
                            "TTT,,,,,TT,,~~~,,~~,,,,,T,,,,,,,TT#....#\n"
                            "T,,.....,,,----,,,.....,,,-----,,,!.I..!\n"
                            "T,,.....,,,----,,,.....,,,-----,,......#\n"
                            ",,,,,,,,,T,,,,,,Y,,,,,,,,,,,,,,,,......#\n"
                            "T,,,,##,,,,,~~~,,,,,!#,,,,,___,,.......#\n"
                            ",,,-----,,,.....,,-----,,,.....,.......!\n"
                            "--------,,,.....,,-----,,,.....,.......#\n"
                            ",,,-----,,,.....,,-----,,,.....,.......#\n"
                            "T,,,,~~,,,,,,#!,,,,,,~~,,,,,,,,,,......#\n"
                            "TT,.....,,,----,,,.....,,,-----,,......!\n"
                            "T,,.....,Y,----,,,.....,T,-----,,,#.I..#\n"
                            "TT,,,,,,,,,,,,,,~~,,,,,,,,,,,,,,TT######\n"
                            "TTTT,,,TTT,,,,~~~~~~,,TTTT,,,TTTTTTTTTTT\n"
                            "TTTTTTTTTTTTTT~~~~~~TTTTTTTTTTTTTTTTTTTT\n"
                            "TTTTTTTTTTTTTT~~~~~~TTTTTTTTTTTTTTTTTTTT\n"
                            "TTTTTTTTTTTTTT~~~~~~TTTTTTTTTTTTTTTTTTTT\n"
                            "TTTTTTTTTTTTTT~~~~~~TTTTTTTTTTTTTTTTTTTT\n"
                            "TTTTTTTTTTTTTT~~~~~~TTTTTTTTTTTTTTTTTTTT\n"
                            "TTTTTTTTTTTTTT~~~~~~TTTTTTTTTTTTTTTTTTTT\n"
                            "TTTTTTTTTTTTTT~~~~~~TTTTTTTTTTTTTTTTTTTT\n"
                            "TTTTTTTTTTTTTT~~~~~~TTTTTTTTTTTTTTTTTTTT\n";

Point scenery_realm_stop(int32_t strip, int32_t stop) {
    /* The road climbs through one strip and comes down through the next. */
    static const Point squares[2][STRIP_STOPS] = {
        {{2, 15}, {7, 15}, {7, 10}, {3, 10}, {3, 5}, {7, 5}},
        {{2, 5}, {7, 5}, {7, 9}, {2, 10}, {2, 15}, {7, 15}},
    };
    const Point square = squares[strip % 2][stop];
    return (Point){strip * STRIP_WIDTH + square.x * TILE_ART + TILE_ART / 2,
                   square.y * TILE_ART + TILE_ART / 2};
}

static bool draw_land(const App *app, Canvas *canvas, const char *grid, Theme theme, Error *error) {
    Level level = {0};
    Landscape *landscape = landscape_create(error);
    const bool ok =
        landscape != NULL && level_from_text(&level, app->content, grid, "scenery", error);
    if (ok) {
        landscape_use(landscape, app_sprites(app), app->content);
    }
    if (ok && app->content->themes[theme].is_sky) {
        landscape_draw_space(landscape, canvas, 0);
    } else if (ok) {
        const Terrain terrain = {level.map->width, level.map->height, theme, 0,
                                 map_cells(level.map)};
        Prop props[MAX_PROPS];
        landscape_draw(landscape, canvas, &terrain, (Point){0, 0}, 0);
        const int32_t count =
            landscape_props(landscape, &terrain, canvas->clip, 0, props, MAX_PROPS);
        for (int32_t index = 0; index < count; index++) {
            canvas_blit(canvas, props[index].image, props[index].at, (Paint){0});
        }
    }
    level_free(&level);
    landscape_free(landscape);
    return ok;
}

bool scenery_draw_court(const App *app, Canvas *canvas, Theme theme, Error *error) {
    return draw_land(app, canvas, court, theme, error);
}

bool scenery_draw_wilds(const App *app, Canvas *canvas, Theme theme, Error *error) {
    return draw_land(app, canvas, wilds, theme, error);
}

/* Each world covers the last from a wandering, frayed border onward. */
static void lay_over(Canvas *canvas, const Canvas *world, int32_t border) {
    Rng rng = rng_seeded((uint64_t)border);
    int32_t wander = 0;
    for (int32_t y = 0; y < canvas->height; y++) {
        wander = int_clamp(wander + rng_between(&rng, -1, 1), -BORDER_BLUR, BORDER_BLUR);
        for (int32_t x = world->clip.x; x < world->clip.x + world->clip.width; x++) {
            const int32_t fray = (int32_t)(scramble((uint64_t)y / 2 << 16 | (uint64_t)x / 2) % 9);
            if (border == 0 || x + fray - 4 >= border + wander) {
                *canvas_at(canvas, x, y) = *canvas_at(world, x, y);
            }
        }
    }
}

/* The land repeats, and its road is carried over each seam that has more levels beyond it. */
static void cut_land(char grid[sizeof land], const RealmView *view) {
    memcpy(grid, land, sizeof land);
    for (int32_t at = 0; at < (int32_t)sizeof land - 1; at += LAND_COLUMNS + 1) {
        const bool is_road_row = at / (LAND_COLUMNS + 1) == LAST_ROAD_ROW;
        for (int32_t x = 0; x < LAND_COLUMNS; x++) {
            const int32_t column = (x + view->first * STRIP_COLUMNS) % LAND_COLUMNS;
            const bool leads_on = view->goes_on || x < LAND_COLUMNS - 2;
            const bool is_seam = is_road_row && column >= LAND_COLUMNS - 2 && leads_on;
            grid[at + x] = (char)(is_seam ? '-' : land[at + column]);
        }
    }
}

bool scenery_draw_realm(const App *app, Canvas *canvas, const RealmView *view, Error *error) {
    char grid[sizeof land];
    cut_land(grid, view);
    Canvas scratch = {0};
    bool ok = canvas_init(&scratch, canvas->width, canvas->height, error);
    for (int32_t i = 0; ok && i < STRIPS_SHOWN; i++) {
        const Rect strip = {i * STRIP_WIDTH, 0, STRIP_WIDTH, canvas->height};
        Canvas part = canvas_clipped(&scratch, rect_grown(strip, 2 * BORDER_BLUR));
        ok = draw_land(app, &part, grid, view->themes[i], error);
        lay_over(canvas, &part, strip.x);
    }
    canvas_free(&scratch);
    return ok;
}
