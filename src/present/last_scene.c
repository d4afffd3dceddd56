#include "present/last_scene.h"

#include <stdlib.h>
#include <string.h>

#include "content/content.h"
#include "sim/map/map.h"
#include "sim/sky/shapes.h"

enum {
    MOB_RADIUS = 3 * TILE_PX / 2,
    MAX_GLIDE = 3 * TILE_PX, /* a longer move in one tick is a jump, and is not smoothed */
};

static bool reserve_cells(LastScene *last, size_t cell_count) {
    if (cell_count > last->cell_capacity) {
        free(last->cells);
        last->cells = calloc(cell_count, sizeof(Cell));
        last->cell_capacity = last->cells ? cell_count : 0;
    }
    return last->cells != NULL;
}

/* Only the cells round the view are copied, so a tick costs the same on any map. */
static void store_cells(LastScene *last, const Scene *scene) {
    const Terrain *terrain = &scene->terrain;
    const size_t cell_count = (size_t)terrain->width * (size_t)terrain->height;
    if (cell_count == 0 || !reserve_cells(last, cell_count)) {
        last->scene.terrain = (Terrain){.theme = terrain->theme};
        return;
    }
    const Point corner = square_of((Point){scene->view.x, scene->view.y});
    const Rect view = {corner.x, corner.y, VIEW_WIDTH / TILE_PX, VIEW_HEIGHT / TILE_PX};
    const Rect near = rect_overlap(rect_grown(view, LAST_SCENE_MARGIN),
                                   (Rect){0, 0, terrain->width, terrain->height});
    for (int32_t y = near.y; y < near.y + near.height; y++) {
        const int32_t first = y * terrain->width + near.x;
        memcpy(&last->cells[first], &terrain->cells[first], (size_t)near.width * sizeof(Cell));
    }
    last->scene.terrain.cells = last->cells;
}

bool actor_smoulders(const Scene *scene, const SceneActor *actor) {
    return scene->content->kinds[actor->kind].family == FAMILY_PROP && actor->pose == POSE_WARN &&
           actor->carried_tile != TILE_NONE;
}

/* The simulation takes fuel off the map when it is lit, but it is seen until it bursts into flame.
 */
static void put_back_fuel(LastScene *last) {
    const Scene *scene = &last->scene;
    const Rect map = {0, 0, scene->terrain.width, scene->terrain.height};
    for (int32_t i = 0; i < scene->actor_count; i++) {
        const SceneActor *actor = &scene->actors[i];
        const Point square = square_of(actor->at);
        if (actor_smoulders(scene, actor) && rect_contains(map, square)) {
            Cell *cell = &last->cells[square.y * map.width + square.x];
            const bool is_ground =
                content_tile_is(scene->content, actor->carried_tile, TRAIT_GROUND);
            *(is_ground ? &cell->ground : &cell->top) = (uint8_t)actor->carried_tile;
        }
    }
}

/* Actors keep their order, so the search starts where the last one ended. */
static const Trace *find_trace(const Trace *traces, int32_t trace_count, int32_t id,
                               int32_t *start) {
    for (int32_t i = 0; i < trace_count; i++) {
        const int32_t index = (*start + i) % trace_count;
        if (traces[index].id == id) {
            *start = index + 1;
            return &traces[index];
        }
    }
    return NULL;
}

/* Monsters, fires and marks. */
static int32_t press_on(const Scene *scene, const SceneActor *player) {
    int32_t press = 0;
    for (int32_t i = 0; i < scene->actor_count && press < FULL_PRESS; i++) {
        const SceneActor *other = &scene->actors[i];
        const KindInfo *kind = &scene->content->kinds[other->kind];
        if ((kind->family == FAMILY_MONSTER || other->carried_tile != TILE_NONE) &&
            point_is_within(other->at, player->at, MOB_RADIUS)) {
            press += kind->is_boss ? BESET : BESET / 2;
        }
        if (other->mark.shape == MARK_CALL && mark_covers(&other->mark, player->at, TILE_PX)) {
            press = FULL_PRESS;
        }
    }
    return int_min(press, FULL_PRESS);
}

static Trace follow(const Scene *scene, const Trace *before, const SceneActor *actor) {
    Trace trace = {actor->id, actor->at, actor->height, actor->mood, .mark = actor->mark};
    if (before && point_steps(before->was_at, actor->at) <= MAX_GLIDE) {
        trace.was_at = before->was_at;
        trace.was_height = before->was_height;
        trace.step = point_sub(actor->at, before->was_at);
    }
    if (before && before->mood == actor->mood) {
        trace.mood_ticks = before->mood_ticks + 1;
    }
    if (actor->player >= 0) {
        trace.press = int_max(press_on(scene, actor), before ? before->press - 1 : 0);
    }
    const int32_t across = direction_step(actor->facing).x;
    trace.faces_left = across != 0 ? across < 0 : before && before->faces_left;
    return trace;
}

static void store_actors(LastScene *last, const Scene *scene) {
    const Scene *kept = &last->scene;
    const Buffer spare = last->last_traces;
    last->last_traces = last->traces;
    last->traces = spare;
    Trace *before = ROWS(Trace, last->last_traces);
    const int32_t before_count = last->is_fresh ? kept->actor_count : 0;
    buffer_truncate(&last->last_traces, (size_t)before_count * sizeof(Trace));
    for (int32_t i = 0; i < before_count; i++) {
        before[i].was_at = kept->actors[i].at;
        before[i].was_height = kept->actors[i].height;
    }
    buffer_truncate(&last->actors, 0);
    buffer_truncate(&last->traces, 0);
    int32_t start = 0;
    for (int32_t i = 0; i < scene->actor_count; i++) {
        const SceneActor actor = scene->actors[i];
        const Trace trace =
            follow(scene, find_trace(before, before_count, actor.id, &start), &actor);
        buffer_append(&last->actors, &actor, sizeof actor);
        buffer_append(&last->traces, &trace, sizeof trace);
    }
}

bool last_scene_is_new_level(const LastScene *last, const Scene *scene) {
    const Scene *kept = &last->scene;
    const bool is_deeper = scene->hud.depth != kept->hud.depth && scene->terrain.width > 0;
    return is_deeper || scene->hud.level_ticks < kept->hud.level_ticks ||
           strcmp(scene->label.id, kept->label.id) != 0;
}

bool last_scene_shares_past(const LastScene *last, const Scene *scene) {
    const Scene *kept = &last->scene;
    return (last->is_fresh || scene->tick <= kept->tick) && scene->hud.depth == kept->hud.depth &&
           scene->hud.seed_low == kept->hud.seed_low &&
           strcmp(scene->label.id, kept->label.id) == 0;
}

void last_scene_store(LastScene *last, const Scene *scene) {
    Scene *kept = &last->scene;
    const Point view = {scene->view.x, scene->view.y};
    const Point was_view = {kept->view.x, kept->view.y};
    const bool glides = last->is_fresh && point_steps(view, was_view) <= MAX_GLIDE;
    last->was_view = glides ? was_view : view;
    store_actors(last, scene);
    *kept = *scene;
    kept->actors = ROWS(SceneActor, last->actors);
    kept->actor_count =
        int_min(ROW_COUNT(SceneActor, last->actors), ROW_COUNT(Trace, last->traces));
    store_cells(last, scene);
    put_back_fuel(last);
    last->is_fresh = true;
}

void last_scene_forget(LastScene *last) {
    last->is_fresh = false;
}

void last_scene_free(LastScene *last) {
    free(last->cells);
    buffer_free(&last->actors);
    buffer_free(&last->traces);
    buffer_free(&last->last_traces);
}

int32_t last_scene_find(const LastScene *last, int32_t id) {
    for (int32_t i = 0; i < last->scene.actor_count; i++) {
        if (last->scene.actors[i].id == id) {
            return i;
        }
    }
    return -1;
}

const Trace *last_scene_find_before(const LastScene *last, int32_t id) {
    int32_t start = 0;
    return find_trace(ROWS(Trace, last->last_traces), ROW_COUNT(Trace, last->last_traces), id,
                      &start);
}
