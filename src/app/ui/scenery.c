#include "app/ui/scenery.h"

#include "base/rng.h"
#include "level/load.h"
#include "present/terrain/terrain.h"

enum {
    WORLD_WIDTH = CANVAS_WIDTH / CAMPAIGN_WORLDS,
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

Point scenery_realm_stop(int32_t level) {
    /* The road climbs through one world and comes down through the next. */
    static const Point squares[2][CAMPAIGN_WORLD_LEVELS] = {
        {{2, 15}, {7, 15}, {7, 10}, {3, 10}, {3, 5}, {7, 5}},
        {{2, 5}, {7, 5}, {7, 9}, {2, 10}, {2, 15}, {7, 15}},
    };
    const int32_t world = level / CAMPAIGN_WORLD_LEVELS;
    const Point square = squares[world % 2][level % CAMPAIGN_WORLD_LEVELS];
    return (Point){world * WORLD_WIDTH + square.x * TILE_ART + TILE_ART / 2,
                   square.y * TILE_ART + TILE_ART / 2};
}

static bool draw_land(const Atlas *atlas, Canvas *canvas, const char *grid, Theme theme,
                      Error *error) {
    Level level = {0};
    Landscape *landscape = landscape_create(atlas, error);
    const bool ok = landscape != NULL && level_from_text(&level, grid, "scenery", error);
    if (ok && theme == THEME_SPACE) {
        landscape_draw_space(landscape, canvas, 0);
    } else if (ok) {
        const Terrain terrain = {level.map->width, level.map->height, (int32_t)theme, 0,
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

bool scenery_draw_court(const Atlas *atlas, Canvas *canvas, Theme theme, Error *error) {
    return draw_land(atlas, canvas, court, theme, error);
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

bool scenery_draw_realm(const Atlas *atlas, Canvas *canvas, Error *error) {
    Canvas scratch = {0};
    bool ok = canvas_init(&scratch, canvas->width, canvas->height, error);
    for (int32_t world = 0; ok && world < CAMPAIGN_WORLDS; world++) {
        const Rect strip = {world * WORLD_WIDTH, 0, WORLD_WIDTH, canvas->height};
        Canvas part = canvas_clipped(&scratch, rect_grown(strip, 2 * BORDER_BLUR));
        ok = draw_land(atlas, &part, land, (Theme)(THEME_ABBEY + world), error);
        lay_over(canvas, &part, strip.x);
    }
    canvas_free(&scratch);
    return ok;
}
