#include "present/memory.h"

#include <stdlib.h>
#include <string.h>

#include "sim/map/map.h"

enum {
    REACH = (MAP_MAX_SIDE + 64) * TILE_PX, /* nothing is farther from the map's corner */
    MAX_RADIUS = VIEW_WIDTH,
    MAX_COUNT = 999999999,
    MAX_TREASURE = MAX_COUNT / 3,
    MAX_GLIDE = 3 * TILE_PX, /* a longer move in one tick is a jump, and is not smoothed */
};

/* An id, or 0 if it is none that we know. */
static int32_t known(int32_t id, int32_t count) {
    return id >= 0 && id < count ? id : 0;
}

static int32_t percent(int32_t value) {
    return int_clamp(value, 0, 100);
}

static int32_t count(int32_t value) {
    return int_clamp(value, 0, MAX_COUNT);
}

static int32_t seat(int32_t player) {
    return player >= 0 && player < MAX_PLAYERS ? player : -1;
}

static Point within_reach(Point point) {
    return rect_clamp((Rect){-REACH, -REACH, 2 * REACH, 2 * REACH}, point);
}

SceneActor actor_in_range(SceneActor actor) {
    actor.kind = known(actor.kind, KIND_COUNT);
    actor.at = within_reach(actor.at);
    actor.height = int_clamp(actor.height, 0, VIEW_HEIGHT);
    actor.velocity = within_reach(actor.velocity);
    actor.facing = known(actor.facing, DIRECTION_COUNT);
    actor.pose = known(actor.pose, POSE_COUNT);
    actor.pose_ticks = count(actor.pose_ticks);
    actor.mood = known(actor.mood, MOOD_COUNT);
    actor.health_percent = percent(actor.health_percent);
    actor.carried_tile = known(actor.carried_tile, TILE_COUNT);
    actor.carried_kind = known(actor.carried_kind, KIND_COUNT);
    actor.player = seat(actor.player);
    actor.mark = (Mark){known(actor.mark.shape, MARK_COUNT), within_reach(actor.mark.at),
                        int_clamp(actor.mark.radius, 0, MAX_RADIUS), percent(actor.mark.percent)};
    return actor;
}

Event event_in_range(Event event) {
    event.type = event.type >= 0 && event.type < EVENT_COUNT ? event.type : EVENT_MOVED;
    event.who = known(event.who, KIND_COUNT);
    event.whom = known(event.whom, KIND_COUNT);
    event.tile = known(event.tile, TILE_COUNT);
    event.at = within_reach(event.at);
    event.amount = count(event.amount);
    event.player = seat(event.player);
    return event;
}

static void bring_player_in_range(ScenePlayer *player) {
    player->kind = known(player->kind, KIND_COUNT);
    player->health = count(player->health);
    player->max_health = count(player->max_health);
    player->meter_percent = percent(player->meter_percent);
    player->armour = count(player->armour);
    player->max_armour = count(player->max_armour);
    player->revive_percent = percent(player->revive_percent);
    player->selected = known(player->selected, BAG_SLOTS);
    player->at = within_reach(player->at);
    for (int32_t slot = 0; slot < BAG_SLOTS; slot++) {
        player->bag[slot] = known(player->bag[slot], TILE_COUNT);
    }
}

static Hud hud_in_range(Hud hud) {
    hud.score = count(hud.score);
    hud.chain = int_clamp(hud.chain, 0, 99);
    hud.chain_percent = percent(hud.chain_percent);
    hud.alarm = int_clamp(hud.alarm, 0, MAX_ALARM);
    hud.treasure_taken = int_clamp(hud.treasure_taken, 0, MAX_TREASURE);
    hud.treasure_left = int_clamp(hud.treasure_left, 0, MAX_TREASURE);
    hud.treasure_lost = int_clamp(hud.treasure_lost, 0, MAX_TREASURE);
    hud.over_ticks = count(hud.over_ticks);
    hud.boss_kind = known(hud.boss_kind, KIND_COUNT);
    hud.boss_health_percent = percent(hud.boss_health_percent);
    hud.level_ticks = count(hud.level_ticks);
    hud.prompt = known(hud.prompt, PROMPT_COUNT);
    hud.prompt_player = known(hud.prompt_player, MAX_PLAYERS);
    for (int32_t i = 0; i < MAX_PLAYERS; i++) {
        bring_player_in_range(&hud.players[i]);
    }
    return hud;
}

static bool reserve_cells(Memory *memory, size_t cell_count) {
    if (cell_count > memory->cell_capacity) {
        free(memory->cells);
        memory->cells = calloc(cell_count, sizeof(Cell));
        memory->cell_capacity = memory->cells ? cell_count : 0;
    }
    return memory->cells != NULL;
}

/* Only the cells round the view are copied, so a tick costs the same on any map. */
static void store_terrain(Memory *memory, const Terrain *terrain) {
    Terrain *kept = &memory->scene.terrain;
    *kept = (Terrain){.theme = known(terrain->theme, THEME_COUNT), .revision = terrain->revision};
    const int32_t width = known(terrain->width, MAP_MAX_SIDE + 1);
    const int32_t height = known(terrain->height, MAP_MAX_SIDE + 1);
    const size_t cell_count = (size_t)width * (size_t)height;
    if (cell_count == 0 || !terrain->cells || !reserve_cells(memory, cell_count)) {
        return;
    }
    const Point corner = square_of((Point){memory->scene.view.x, memory->scene.view.y});
    const Rect view = {corner.x, corner.y, VIEW_WIDTH / TILE_PX, VIEW_HEIGHT / TILE_PX};
    const Rect near = rect_overlap(rect_grown(view, MEMORY_MARGIN), (Rect){0, 0, width, height});
    for (int32_t y = near.y; y < near.y + near.height; y++) {
        for (int32_t i = y * width + near.x; i < y * width + near.x + near.width; i++) {
            const Cell cell = terrain->cells[i];
            memory->cells[i] = (Cell){(uint8_t)known(cell.ground, TILE_COUNT),
                                      (uint8_t)known(cell.top, TILE_COUNT), cell.wear};
        }
    }
    kept->width = width;
    kept->height = height;
    kept->cells = memory->cells;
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

static Trace follow(const Trace *before, const SceneActor *actor) {
    Trace trace = {actor->id, actor->at, actor->height, actor->mood, 0, false};
    if (before && point_steps(before->was_at, actor->at) <= MAX_GLIDE) {
        trace.was_at = before->was_at;
        trace.was_height = before->was_height;
    }
    if (before && before->mood == actor->mood) {
        trace.mood_ticks = count(before->mood_ticks + 1);
    }
    const int32_t across = direction_step(actor->facing).x;
    trace.faces_left = across != 0 ? across < 0 : before && before->faces_left;
    return trace;
}

static void store_actors(Memory *memory, const Scene *scene) {
    Scene *kept = &memory->scene;
    const Buffer spare = memory->last_traces;
    memory->last_traces = memory->traces;
    memory->traces = spare;
    Trace *before = ROWS(Trace, memory->last_traces);
    const int32_t before_count = memory->is_fresh ? kept->actor_count : 0;
    for (int32_t i = 0; i < before_count; i++) {
        before[i].was_at = kept->actors[i].at;
        before[i].was_height = kept->actors[i].height;
    }
    buffer_truncate(&memory->actors, 0);
    buffer_truncate(&memory->traces, 0);
    int32_t start = 0;
    for (int32_t i = 0; i < scene->actor_count; i++) {
        const SceneActor actor = actor_in_range(scene->actors[i]);
        const Trace trace = follow(find_trace(before, before_count, actor.id, &start), &actor);
        buffer_append(&memory->actors, &actor, sizeof actor);
        buffer_append(&memory->traces, &trace, sizeof trace);
    }
    kept->actors = ROWS(SceneActor, memory->actors);
    kept->actor_count =
        int_min(ROW_COUNT(SceneActor, memory->actors), ROW_COUNT(Trace, memory->traces));
}

bool memory_is_new_level(const Memory *memory, const Scene *scene) {
    const Scene *kept = &memory->scene;
    const bool is_deeper = scene->hud.depth != kept->hud.depth && scene->terrain.width > 0;
    return is_deeper || scene->hud.level_ticks < kept->hud.level_ticks ||
           strncmp(scene->label.id, kept->label.id, NAME_BYTES - 1) != 0;
}

void memory_store(Memory *memory, const Scene *scene) {
    Scene *kept = &memory->scene;
    const Point view = within_reach((Point){scene->view.x, scene->view.y});
    const Point was_view = {kept->view.x, kept->view.y};
    const bool glides = memory->is_fresh && point_steps(view, was_view) <= MAX_GLIDE;
    memory->was_view = glides ? was_view : view;
    kept->view = (Rect){view.x, view.y, int_clamp(scene->view.width, 0, VIEW_WIDTH),
                        int_clamp(scene->view.height, 0, INVASION_SIZE)};
    kept->tick = count(scene->tick);
    kept->canvas = rect_clamp((Rect){1, 1, CANVAS_WIDTH, CANVAS_WIDTH}, scene->canvas);
    kept->label = scene->label;
    kept->label.id[NAME_BYTES - 1] = '\0';
    kept->label.name[NAME_BYTES - 1] = '\0';
    kept->label.hint[HINT_BYTES - 1] = '\0';
    kept->label.art_source[SOURCE_BYTES - 1] = '\0';
    kept->hud = hud_in_range(scene->hud);
    kept->pointer_count = int_clamp(scene->pointer_count, 0, SCENE_MAX_POINTERS);
    for (int32_t i = 0; i < kept->pointer_count; i++) {
        kept->pointers[i] = within_reach(scene->pointers[i]);
    }
    store_terrain(memory, &scene->terrain);
    store_actors(memory, scene);
    memory->is_fresh = true;
}

void memory_forget(Memory *memory) {
    memory->is_fresh = false;
}

void memory_free(Memory *memory) {
    free(memory->cells);
    buffer_free(&memory->actors);
    buffer_free(&memory->traces);
    buffer_free(&memory->last_traces);
}

int32_t memory_find(const Memory *memory, int32_t id) {
    for (int32_t i = 0; i < memory->scene.actor_count; i++) {
        if (memory->scene.actors[i].id == id) {
            return i;
        }
    }
    return -1;
}
