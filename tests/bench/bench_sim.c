/* bench_sim ENTITIES TICKS: steps a crowded World, for callgrind to count (see sim-cost).
 * 70% are monsters of all twelve species, 5% UFOs and 25% lasers, one to every eight tiles. What
 * dies is replaced between ticks. Prints the sum, over the ticks, of the entities stepped. */
#include <stdio.h>
#include <stdlib.h>

#include "base/text.h"
#include "level/load.h"
#include "named.h"
#include "run/mode.h"
#include "sim/heroes/party.h"
#include "sim/monsters/monster.h"
#include "sim/sky/laser.h"
#include "sim/sky/ufo.h"

enum {
    WALL_PERCENT = 10,
    GOLD_PERCENT = 2,
    UFO_TYPES = 6,
    ROUTE_SQUARES = 6,
    LASER_FLIGHT = 400,
};

static Point open_square(const World *world, Rng *rng) {
    for (;;) {
        const int32_t x = rng_below(rng, world->map.width);
        const Point square = {x, rng_below(rng, world->map.height)};
        if (map_is_bare(&world->map, square)) {
            return square;
        }
    }
}

static void add_monster(World *world, Rng *rng, Kind kind) {
    Entity *monster = entity_spawn(world, kind, centre_of(open_square(world, rng)));
    if (monster == NULL) {
        return;
    }
    monster_scale(world, monster);
    if (kind == KIND(goblin)) {
        monster->route_start = 2 * (int32_t)(monster - world->entities);
        monster->route_length = 2;
        Point *route = world_routes(world) + monster->route_start;
        route[0] = route[1] = monster->square;
        while (route[1].x < route[0].x + ROUTE_SQUARES &&
               map_can_step(&world->map, route[1], (Point){1, 0})) {
            route[1].x++;
        }
    }
}

/* Anywhere on the map, on its way to a ring, so that it meets the monsters there. */
static void add_laser(World *world, Rng *rng) {
    const Point from = centre_of(open_square(world, rng));
    const Kind kind = space_game_kind_of_type(world, SIMPLE_SAUCER_TYPE);
    Entity shooter = {
        .kind = kind, .class = world->tuning.kinds[kind].class, .body = {.at = from}, .player = -1};
    Entity *slot = &world->entities[MAX_PLAYERS - 1];
    *slot = shooter;
    laser_fire_at_ring(world, slot, (Point){from.x, from.y + LASER_FLIGHT}, 48);
    *slot = (Entity){0};
}

static void top_up(World *world, Rng *rng, int32_t entities) {
    Kind species[MAX_NAMED];
    int32_t count = 0;
    for (Kind kind = BUILT_IN_KINDS; kind < world->tuning.kind_count; kind++) {
        const EntityClass *class = kind_class(&world->tuning, kind);
        if (class->family == FAMILY_MONSTER && !class->is_boss) {
            species[count++] = kind;
        }
    }
    for (int32_t i = 0; i < count; i++) {
        const Kind kind = species[i];
        const int32_t share = (entities * 70 / 100 + i) / count;
        for (int32_t have = world->cache.kind_counts[kind]; have < share; have++) {
            add_monster(world, rng, kind);
        }
    }
    for (int32_t have = world_count(world, FAMILY_UFO); have < entities * 5 / 100; have++) {
        const Point at = {world->view.x + rng_below(rng, VIEW_WIDTH), space_game_lane(world, have)};
        space_game_add_ufo(world, have % UFO_TYPES, at, NULL);
    }
    for (int32_t have = world->cache.kind_counts[KIND_LASER]; have < entities / 4; have++) {
        add_laser(world, rng);
    }
}

static World *make_world(int32_t entities, Rng *rng, Error *error) {
    int32_t side = 1;
    while (side * side < 8 * entities) {
        side++;
    }
    const int32_t capacity = entities + entities / 4 + 256;
    World *world = world_create((WorldSize){side, side, 2 * capacity}, &testing_content()->tuning);
    if (world == NULL) {
        error_set(error, "out of memory");
        return NULL;
    }
    for (int32_t i = 0; i < side * side; i++) {
        const int32_t roll = rng_below(rng, 100);
        if (roll < WALL_PERCENT + GOLD_PERCENT) {
            map_place(&world->map, (Point){i % side, i / side},
                      roll < WALL_PERCENT ? TILE_WALL : TILE_GOLD);
        }
    }
    const Point centre = {side / 2, side / 2};
    map_place(&world->map, centre, TILE_FLOOR);
    world->run =
        (RunState){.mode = mode_find("custom"), .difficulty = DIFFICULTY_NORMAL, .depth = 1};
    world->level.alarm = MAX_ALARM;
    party_seat(world, 0, KIND_PLAIN, centre_of(centre));
    world_start(world, NULL);
    return world;
}

int main(int argc, char **argv) {
    int32_t entities = 0;
    int32_t ticks = 0;
    if (argc != 3 || !text_to_int(argv[1], 100, 100000, &entities) ||
        !text_to_int(argv[2], 1, 1000000, &ticks)) {
        fprintf(stderr, "usage: bench_sim ENTITIES TICKS\n");
        return 2;
    }
    static Scene scene;
    static Buffer events;
    static Buffer actors;
    Error error = {"out of memory"};
    Rng rng = rng_seeded(1);
    World *world = make_world(entities, &rng, &error);
    if (world == NULL) {
        fprintf(stderr, "%s\n", error.message);
        return 1;
    }
    long long stepped = 0;
    for (int32_t tick = 0; tick < ticks && world_is_running(world); tick++) {
        top_up(world, &rng, entities);
        for (Family family = FAMILY_PROP; family <= FAMILY_UFO; family++) {
            stepped += world_count(world, family);
        }
        /* The hero walks a square, punching. */
        const int32_t buttons = buttons_from_step(direction_step(2 * (tick / 40))) | BUTTON_ATTACK;
        world_step(world,
                   &(Input){.players = {{.buttons = buttons}}, .assists = ASSIST_INVULNERABLE},
                   &events);
        world_scene(world, &scene, &actors);
        buffer_truncate(&events, 0);
    }
    printf("%lld\n", stepped);
    free(world);
    return 0;
}
