#include "store/golden/zoo.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "run/build.h"
#include "sim/rules.h"

enum {
    WIDTH = 44, /* a little more than the view, so that it scrolls */
    HEIGHT = 23,
    MORTAL_FROM_TICK = 900,
};

static const Point start = {20, 12};

static void require(bool holds) {
    if (!holds) {
        abort();
    }
}

/* Every tile, strewn over two squares in five. */
static void strew(Map *map, const Tuning *tuning, const ZooGame *game, Rng *rng) {
    for (int32_t i = 0; i < WIDTH * HEIGHT; i++) {
        const TileId tile = rng_between(rng, TILE_GRASS, tuning->tile_count - 1);
        if (rng_percent(rng, 40) && !(game->is_looted && tile_is(map, tile, TRAIT_GOAL))) {
            map_place(map, (Point){i % WIDTH, i / WIDTH}, tile);
        }
    }
}

static void add(Level *level, Kind kind, Point square, int32_t route_length) {
    const Point route[] = {square, {square.x + 3, square.y}};
    map_place(level->map, square, TILE_FLOOR);
    require(
        level_add_thing(level, (Thing){.kind = kind, .square = square}, route, route_length, NULL));
}

static bool is_ordinary(const Tuning *tuning, Kind kind, Family family) {
    return kind_class(tuning, kind)->family == family && !kind_class(tuning, kind)->is_boss;
}

static void add_kinds(Level *level, const Tuning *tuning, const ZooGame *game, Rng *rng) {
    Wave *ufos = &level->settings.alarm;
    add(level, KIND_PLAIN, start, 0);
    add(level, KIND_DEFENDER, start, 0);
    for (Kind kind = BUILT_IN_KINDS; kind < tuning->kind_count; kind++) {
        for (int32_t i = 0; i < 2 && is_ordinary(tuning, kind, FAMILY_MONSTER); i++) {
            const int32_t x = start.x + rng_between(rng, -9, 9);
            const int32_t y = start.y + rng_between(rng, -6, 6);
            add(level, kind, (Point){x, y}, i * 2);
        }
        if (is_ordinary(tuning, kind, FAMILY_UFO) && ufos->count < WAVE_MAX) {
            ufos->kinds[ufos->count++] = kind;
        }
    }
    for (int32_t i = 0; i < ufos->count && game->boss == KIND_NONE; i++) {
        add(level, ufos->kinds[i], (Point){4 + 36 * i / ufos->count, 0}, 0);
    }
    if (game->boss != KIND_NONE) {
        add(level, game->boss, (Point){start.x + 4, start.y - 3}, 0);
    }
    level->settings.finale = *ufos;
}

static Level make_level(const Tuning *tuning, const ZooGame *game, Rng *rng) {
    Level level = {.label = {.id = "zoo", .name = "Ménagerie", .hint = "Do not feed them."},
                   .settings = {.theme = game->theme, .goal = game->goal, .calls = 3}};
    if (game->rules != RULES_INVASION) {
        level.map = map_create(WIDTH, HEIGHT, tuning);
        require(level.map != NULL);
        level.settings.par_seconds = 60;
    }
    if (game->rules == RULES_RAID || game->rules == RULES_DUNGEON) {
        strew(level.map, tuning, game, rng);
        add_kinds(&level, tuning, game, rng);
    }
    return level;
}

World *zoo_open(const ZooStock *stock, int32_t number) {
    const ZooGame *game = &stock->games[number];
    const Tuning *tuning = &stock->tuning;
    Rng rng = rng_seeded((uint64_t)number);
    Level level = make_level(tuning, game, &rng);
    RunState state = {
        .mode = game->mode,
        .mode_flags = game->mode_flags,
        .route = (game->mode_flags & MODE_HAS_PURSE) != 0 ? stock->route : (RouteMap){0},
        .rules = game->rules,
        .difficulty = game->difficulty,
        .seed_low = UINT32_MAX - (uint32_t)number,
        .seed_high = UINT32_MAX,
        .depth = game->rules == RULES_INVASION ? 6 : 1,
    };
    for (Perk perk = 1; game->has_perks && perk < int_min(tuning->perk_count, MOST_PERKS_HELD);
         perk++) {
        state.perks[perk - 1] = perk;
    }
    if (game->has_perks) {
        state.wing[0] = (Weapon){.hull = level.settings.alarm.kinds[0]};
    }
    const Kind party[MAX_PLAYERS] = {KIND_PLAIN, KIND_CHARGED, KIND_FLYING};
    const Kind alone[MAX_PLAYERS] = {KIND_PLAIN};
    World *world =
        level_build(&level, tuning, &state, game->rules == RULES_FORAGE ? alone : party, NULL);
    level_free(&level);
    require(world != NULL);
    if (game->rules == RULES_FORAGE) {
        forage_scatter(world);
    }
    /* Wounded, so that its later phases are seen. */
    Entity *boss = entity_resolve(world, world->level.boss);
    if (boss != NULL) {
        boss->health = boss->max_health / 3;
    }
    for (Kind kind = BUILT_IN_KINDS; game->has_perks && kind < tuning->kind_count; kind++) {
        if (kind_is_gadget(tuning, kind)) {
            entity_spawn(world, kind, world->entities[0].body.at)->busy = tuning->kinds[kind].time;
        }
    }
    world_start(world, NULL);
    return world;
}

Input zoo_input(const World *world) {
    const int32_t tick = world->run.tick;
    Input input = {.assists = tick < MORTAL_FROM_TICK ? ASSIST_INVULNERABLE : 0};
    for (int32_t seat = 0; seat < MAX_PLAYERS; seat++) {
        Rng slow = rng_seeded((uint64_t)(tick / 24) * MAX_PLAYERS + (uint64_t)seat);
        Rng quick = rng_seeded(~((uint64_t)(tick / 3) * MAX_PLAYERS + (uint64_t)seat));
        int32_t buttons = buttons_from_step(direction_step(rng_below(&slow, DIRECTION_COUNT)));
        for (int32_t button = BUTTON_ATTACK; button <= BUTTON_DASH; button *= 2) {
            buttons |= rng_percent(&quick, button == BUTTON_ATTACK ? 40 : 4) ? button : 0;
        }
        input.players[seat].buttons = buttons;
    }
    if (world->run.rules != RULES_FORAGE) {
        input.players[3].join = tick % 500 == 200 ? KIND_FLYING : KIND_NONE;
        input.players[3].leave = tick % 500 == 450;
    }
    return input;
}

void zoo_print_hashes(const ZooStock *stock) {
    printf("rules revision %d\n", RULES_REVISION);
    for (int32_t game = 0; game < ZOO_GAMES; game++) {
        World *world = zoo_open(stock, game);
        uint64_t hash = 0;
        for (int32_t tick = 0; tick < ZOO_TICKS; tick++) {
            const Input input = zoo_input(world);
            world_step(world, &input, NULL);
            hash = scramble(hash ^ world_hash(world));
        }
        printf("%016" PRIx64 " game %d\n", hash, (int)game);
        free(world);
    }
}
