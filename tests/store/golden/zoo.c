#include "store/golden/zoo.h"

#include <stdlib.h>

#include "run/build.h"
#include "sim/modes/rules.h"

enum {
    WIDTH = 44, /* a little more than the view, so that it scrolls */
    HEIGHT = 23,
    ALL_PERKS = (1 << PERK_COUNT) - 1,
    MORTAL_FROM_TICK = 900,
};

typedef struct ZooGame {
    const char *name;
    Mode mode;
    Rules rules;
    Difficulty difficulty;
    Kind boss;
    int32_t perks;
    bool is_looted;
} ZooGame;

static const ZooGame games[ZOO_GAMES] = {
    {"raid", MODE_CUSTOM, RULES_RAID, DIFFICULTY_NORMAL, KIND_NONE, 0, false},
    {"perks", MODE_ENDLESS, RULES_RAID, DIFFICULTY_EASY, KIND_NONE, ALL_PERKS, false},
    {"finale", MODE_CAMPAIGN, RULES_RAID, DIFFICULTY_NORMAL, KIND_NONE, 0, true},
    {"daily", MODE_DAILY, RULES_RAID, DIFFICULTY_HARD, KIND_NONE, 0, false},
    {"ogre_king", MODE_CAMPAIGN, RULES_RAID, DIFFICULTY_EASY, KIND_OGRE_KING, 0, false},
    {"harvester", MODE_CAMPAIGN, RULES_RAID, DIFFICULTY_EASY, KIND_HARVESTER, 0, false},
    {"colossus", MODE_CAMPAIGN, RULES_RAID, DIFFICULTY_EASY, KIND_FROST_COLOSSUS, 0, false},
    {"mothership", MODE_CAMPAIGN, RULES_RAID, DIFFICULTY_EASY, KIND_MOTHERSHIP, 0, false},
    {"dungeon", MODE_DUNGEON, RULES_DUNGEON, DIFFICULTY_EASY, KIND_NONE, 0, false},
    {"invasion", MODE_INVASION, RULES_INVASION, DIFFICULTY_EASY, KIND_NONE, 0, false},
    {"forage", MODE_FORAGE, RULES_FORAGE, DIFFICULTY_EASY, KIND_NONE, 0, false},
};

static const Wave all_ufos = {6,
                              {KIND_SIMPLE_SAUCER, KIND_FAST_SHIP, KIND_SUPER_SAUCER, KIND_ABDUCTOR,
                               KIND_BOMBER, KIND_CARRIER}};
static const Point start = {20, 12};

const char *zoo_name(int32_t game) {
    return games[game].name;
}

static void require(bool holds) {
    if (!holds) {
        abort();
    }
}

/* Every tile, strewn over two squares in five. */
static void strew(Map *map, const ZooGame *game, Rng *rng) {
    for (int32_t i = 0; i < WIDTH * HEIGHT; i++) {
        const TileId tile = (TileId)rng_between(rng, TILE_GRASS, TILE_REPAIR_KIT);
        if (rng_percent(rng, 40) && !(game->is_looted && tile_has(tile, TRAIT_GOAL))) {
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

static void stock(Level *level, const ZooGame *game, Rng *rng) {
    add(level, KIND_PLAIN, start, 0);
    add(level, KIND_DEFENDER, start, 0);
    for (int32_t i = 0; i < 2 * (KIND_MIRROR_CRAB - KIND_GOBLIN + 1); i++) {
        const int32_t x = start.x + rng_between(rng, -9, 9);
        const int32_t y = start.y + rng_between(rng, -6, 6);
        add(level, (Kind)(KIND_GOBLIN + i / 2), (Point){x, y}, i % 2 * 2);
    }
    for (int32_t i = 0; i < all_ufos.count && game->boss == KIND_NONE; i++) {
        add(level, (Kind)all_ufos.kinds[i], (Point){4 + 6 * i, 0}, 0);
    }
    if (game->boss != KIND_NONE) {
        add(level, game->boss, (Point){start.x + 4, start.y - 3}, 0);
    }
}

static Level make_level(const ZooGame *game, Rng *rng) {
    Level level = {.settings = {.theme = THEME_SPACE}};
    if (game->rules != RULES_INVASION) {
        require(level_init(&level, WIDTH, HEIGHT, NULL));
        level.settings = (LevelSettings){.par_seconds = 60, .alarm = all_ufos, .finale = all_ufos};
    }
    if (game->rules == RULES_RAID || game->rules == RULES_DUNGEON) {
        strew(level.map, game, rng);
        stock(&level, game, rng);
    }
    level.label = (Label){.id = "zoo", .name = "Ménagerie", .hint = "Do not feed them."};
    return level;
}

World *zoo_open(int32_t number) {
    const ZooGame *game = &games[number];
    Rng rng = rng_seeded((uint64_t)number);
    Level level = make_level(game, &rng);
    const Tuning tuning = zoo_tuning();
    const RunState state = {
        .mode = (int32_t)game->mode,
        .rules = (int32_t)game->rules,
        .difficulty = (int32_t)game->difficulty,
        .seed_low = UINT32_MAX - (uint32_t)number,
        .seed_high = UINT32_MAX,
        .depth = game->mode == MODE_INVASION ? 6 : 1,
        .perks = game->perks,
    };
    const Kind party[MAX_PLAYERS] = {KIND_PLAIN, KIND_CHARGED, KIND_FLYING};
    const Kind alone[MAX_PLAYERS] = {KIND_PLAIN};
    World *world =
        level_build(&level, &tuning, &state, game->mode == MODE_FORAGE ? alone : party, NULL);
    level_free(&level);
    require(world != NULL);
    if (game->mode == MODE_FORAGE) {
        forage_scatter(world);
    }
    /* Wounded, so that its later phases are seen. */
    Entity *boss = entity_resolve(world, world->level.boss);
    if (boss != NULL) {
        boss->health = boss->max_health / 3;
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
        for (int32_t button = BUTTON_ATTACK; button <= BUTTON_TAKE; button *= 2) {
            buttons |= rng_percent(&quick, button == BUTTON_ATTACK ? 40 : 4) ? button : 0;
        }
        input.players[seat].buttons = buttons;
    }
    if (world->run.mode != MODE_FORAGE) {
        input.players[3].join = tick % 500 == 200 ? KIND_FLYING : KIND_NONE;
        input.players[3].leave = tick % 500 == 450;
    }
    return input;
}
