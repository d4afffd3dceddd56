#include "sim/sky/space_game.h"

#include <string.h>

#include "sim/grid.h"
#include "sim/rules.h"
#include "sim/sky/ufo.h"
#include "sim/world.h"

Kind space_game_kind_of_type(const World *world, int32_t type) {
    const Tuning *tuning = &world->tuning;
    for (Kind kind = KIND_NONE; kind < tuning->kind_count; kind++) {
        if (kind_class(tuning, kind)->family == FAMILY_UFO &&
            ufo_class(tuning, kind)->type == type) {
            return kind;
        }
    }
    return KIND_NONE;
}

Entity *space_game_add_ufo(World *world, int32_t type, Point centre, Error *error) {
    const Kind kind = space_game_kind_of_type(world, type);
    Entity *ufo = kind != KIND_NONE ? entity_spawn(world, kind, centre) : NULL;
    if (kind == KIND_NONE) {
        error_set(error, "unknown UFO type %d", (int)type);
    } else if (ufo == NULL) {
        error_set(error, "no room for another UFO");
    }
    return ufo;
}

int32_t space_game_lane(const World *world, int32_t number) {
    static const int32_t over_map[] = {52, 84, 28, 68};
    static const int32_t in_space[] = {120, 200, 280, 160, 240, 320};
    const int32_t lane = rules_of(world)->has_map ? over_map[number % COUNT_OF(over_map)]
                                                  : in_space[number % COUNT_OF(in_space)];
    return world->sky.field.y + lane;
}

void space_game_call(World *world, Kind kind) {
    UfoLine *waiting = &world->sky.waiting;
    if (waiting->count < MOST_WAITING) { /* only a tampered save has no room */
        waiting->kinds[waiting->count++] = (int32_t)kind;
    }
}

static void admit_next(World *world) {
    SpaceGame *sky = &world->sky;
    const int32_t x = sky->field.x + rng_below(&world->rng, sky->field.width);
    const Point centre = {x, space_game_lane(world, sky->arrivals)};
    Entity *ufo = entity_spawn(world, sky->waiting.kinds[0], centre);
    if (ufo == NULL) {
        return;
    }
    /* Spares come only to an empty sky or with a boss, and without end. */
    if (sky->spares_sent > 0 && (world_count(world, FAMILY_UFO) == 1 || world->level.boss != 0) &&
        world->level.phase == PHASE_LOOT) {
        ufo->flags |= FLAG_WORTHLESS;
    }
    ufo_make_entrance(world, ufo);
    sky->arrivals++;
    sky->waiting.count--;
    memmove(sky->waiting.kinds, sky->waiting.kinds + 1,
            (size_t)sky->waiting.count * sizeof(int32_t));
    sky->waiting.kinds[sky->waiting.count] = KIND_NONE;
}

void space_game_step(World *world, int32_t gap_ticks, int32_t most) {
    SpaceGame *sky = &world->sky;
    count_down(&sky->lock_rest);
    count_down(&sky->dive_rest);
    count_down(&sky->arrival_rest);
    if (sky->arrival_rest == 0 && sky->waiting.count > 0 && world_count(world, FAMILY_UFO) < most) {
        admit_next(world);
        sky->arrival_rest = gap_ticks;
    }
}

int32_t space_game_ufos_left(const World *world) {
    return world_count(world, FAMILY_UFO) + world->sky.waiting.count;
}

Entity *space_game_ufo_at(World *world, Point at, int32_t slack) {
    for (Entity *ufo = grid_first_ufo(world); ufo != NULL; ufo = grid_next(world, ufo)) {
        if (point_steps(ufo->body.at, at) <= tuning_of(world, ufo)->size / 2 + slack) {
            return ufo;
        }
    }
    return NULL;
}

Entity *space_game_nearest_ufo(World *world, Point at) {
    Entity *nearest = NULL;
    int64_t least = INT64_MAX;
    for (Entity *ufo = grid_first_ufo(world); ufo != NULL; ufo = grid_next(world, ufo)) {
        if (point_distance_squared(ufo->body.at, at) < least) {
            least = point_distance_squared(ufo->body.at, at);
            nearest = ufo;
        }
    }
    return nearest;
}
