#include "set.h"

#include <stdlib.h>

#include "base/rng.h"
#include "testing.h"

static void require(bool ok, const Error *error) {
    if (!ok) {
        print_error("%s\n", error->message);
        abort();
    }
}

Set *set_create(void) {
    Error error = {"out of memory"};
    Set *set = calloc(1, sizeof *set);
    require(set != NULL, &error);
    set->atlas = atlas_load(&error);
    set->font = font_load(&error);
    require(set->atlas && set->font, &error);
    set->presenter = presenter_create(set->atlas, set->font, &error);
    require(set->presenter && canvas_init(&set->canvas, CANVAS_WIDTH, CANVAS_HEIGHT, &error),
            &error);
    set->options = present_default_options();
    set->scene.content = testing_content();
    set->scene.canvas = (Point){CANVAS_WIDTH, CANVAS_HEIGHT};
    set->scene.view = (Rect){0, 0, VIEW_WIDTH, VIEW_HEIGHT};
    set->scene.hud = (Hud){.level_ticks = 1000, .treasure_left = 9, .goal_line.total = 9};
    set->scene.hud.players[0] = (ScenePlayer){.kind = KIND_PLAIN, .health = 100, .max_health = 100};
    set_resize(set, VIEW_WIDTH / TILE_PX, VIEW_HEIGHT / TILE_PX);
    return set;
}

void set_free(Set *set) {
    presenter_free(set->presenter);
    font_free(set->font);
    atlas_free(set->atlas);
    canvas_free(&set->canvas);
    free(set->map);
    free(set);
}

void set_resize(Set *set, int32_t width, int32_t height) {
    free(set->map);
    set->map = map_create(width, height, &set->scene.content->tuning);
    require(set->map != NULL, &(Error){"out of memory"});
    set->scene.terrain = (Terrain){width, height, .cells = map_cells(set->map)};
}

SceneActor *set_add(Set *set, Kind kind, Point at) {
    set->scene.actors = set->actors;
    SceneActor *actor = &set->actors[set->scene.actor_count++];
    *actor = (SceneActor){.id = set->scene.actor_count,
                          .kind = (int32_t)kind,
                          .at = at,
                          .health_percent = 100,
                          .player = -1};
    return actor;
}

void set_tick(Set *set, const Event *event) {
    presenter_feed(set->presenter, &set->scene, (Events){event, event != NULL});
}

void set_wait(Set *set, int32_t ticks) {
    for (int32_t i = 0; i < ticks; i++) {
        set_tick(set, NULL);
    }
}

uint64_t set_draw(Set *set) {
    presenter_draw(set->presenter, &set->canvas, &set->options, 1);
    uint64_t hash = 0;
    for (int32_t i = 0; i < set->canvas.width * set->canvas.height; i++) {
        hash = (hash ^ set->canvas.pixels[i]) * 0x100000001b3U;
    }
    return scramble(hash);
}

Canvas set_still(Set *set) {
    Error error;
    Canvas still;
    require(canvas_init(&still, set->canvas.width, set->canvas.height, &error), &error);
    presenter_draw(set->presenter, &still, &set->options, 1);
    return still;
}

Rect difference_of(const Canvas *a, const Canvas *b) {
    Point least = {a->width, a->height};
    Point most = {-1, -1};
    for (int32_t y = 0; y < a->height; y++) {
        for (int32_t x = 0; x < a->width; x++) {
            if (*canvas_at(a, x, y) != *canvas_at(b, x, y)) {
                least = (Point){int_min(least.x, x), int_min(least.y, y)};
                most = (Point){int_max(most.x, x), int_max(most.y, y)};
            }
        }
    }
    return most.x < 0 ? (Rect){0}
                      : (Rect){least.x, least.y, most.x - least.x + 1, most.y - least.y + 1};
}

uint64_t set_draw_afresh(Set *set) {
    presenter_reset(set->presenter);
    set_tick(set, NULL);
    return set_draw(set);
}

Rect set_change_from(const Canvas *before, Set *set, float fraction) {
    presenter_draw(set->presenter, &set->canvas, &set->options, fraction);
    return difference_of(before, &set->canvas);
}

void expect_all_different(const uint64_t *hashes, int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        for (int32_t j = 0; j < i; j++) {
            if (hashes[i] == hashes[j]) {
                fail_msg("numbers %d and %d look the same", j, i);
            }
        }
    }
}
