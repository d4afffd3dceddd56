#include "run/build.h"

#include <string.h>

#include "level/generate/generate.h"
#include "sim/grid.h"
#include "sim/heroes/party.h"
#include "sim/monsters/monster.h"
#include "sim/rules.h"
#include "sim/view.h"

static void copy_map(World *world, const Level *level) {
    for (int32_t y = 0; level->map != NULL && y < world->map.height; y++) {
        for (int32_t x = 0; x < world->map.width; x++) {
            Cell cell = map_cell(level->map, (Point){x, y});
            if (!rules_of(world)->has_sky && tile_is(level->map, cell.top, TRAIT_SEALED)) {
                cell.top = TILE_NONE; /* nothing else could open it */
            }
            map_set_cell(&world->map, (Point){x, y}, cell);
        }
    }
    if (level->route_count > 0) {
        memcpy(world_routes(world), level->routes, (size_t)level->route_count * sizeof(Point));
    }
}

/* Each player takes the start of their own number, or else the last that there is. */
static Thing start_of(const Level *level, int32_t number) {
    Thing start = {0};
    for (int32_t i = 0; i < level->thing_count && number >= 0; i++) {
        if (kind_is_hero(level->things[i].kind)) {
            start = level->things[i];
            number--;
        }
    }
    return start;
}

static Point place_of(const Level *level, int32_t number) {
    if (level->map == NULL) {
        const int32_t apart = 3 * TILE_PX * ((number + 1) / 2) * (number % 2 == 0 ? -1 : 1);
        return (Point){INVASION_SIZE / 2 + apart, INVASION_SIZE - 3 * TILE_PX};
    }
    return centre_of(start_of(level, number).square);
}

static void apply_hero_traits(Player *player, Entity *hero, Traits traits) {
    if (traits.health > 0) {
        superhero_set_health(&player->hero, traits.health, NULL);
        player->max_health = traits.health;
    }
    if (traits.damage > 0) {
        superhero_set_damage(&player->hero, traits.damage, NULL);
    }
    hero->speed = traits.speed > 0 ? traits.speed : hero->speed;
}

/* Starts that are too far apart to share the view give way to the first. */
static void seat_heroes(World *world, const Level *level, const Kind heroes[MAX_PLAYERS]) {
    const Point first = place_of(level, 0);
    for (int32_t seat = 0, number = 0; seat < MAX_PLAYERS; seat++) {
        if (heroes[seat] != KIND_NONE) {
            const Point own = place_of(level, number);
            const bool is_near = point_steps(own, first) < VIEW_HEIGHT / 2 - TILE_PX;
            Entity *hero = party_seat(world, seat, heroes[seat], is_near ? own : first);
            apply_hero_traits(&world->players[seat], hero, start_of(level, number++).traits);
        }
    }
}

static void apply_traits(Entity *entity, const Traits *traits) {
    entity->health = traits->health > 0 ? traits->health : entity->health;
    entity->max_health = entity->health;
    entity->damage = traits->damage > 0 ? traits->damage : entity->damage;
    entity->speed = traits->speed > 0 ? traits->speed : entity->speed;
    entity->plates = traits->plates > 0 ? traits->plates : entity->plates;
    entity->sight = traits->sight > 0 ? traits->sight : entity->sight;
}

static void ready_monster(World *world, Entity *monster, const Thing *thing) {
    monster->loot = thing->traits.loot;
    monster->route_start = thing->route_start;
    monster->route_length = thing->route_length;
    if (thing->traits.asleep != 0) {
        monster->mood = MOOD_ASLEEP;
        monster->pose = POSE_SLEEP;
    }
    monster_scale(world, monster);
}

/* Any boss may end an Expedition's first act or its second, where the hero is far stronger. */
static int32_t boss_health_percent(const RunState *run) {
    enum {
        PERCENT_AN_ACT = 40
    };
    return run->route.depth > 0 ? 100 + PERCENT_AN_ACT * (route_act(run->depth) - 1)
                                : level_boss_health_percent(run->depth);
}

static bool needs_sky(const World *world, Kind kind) {
    return kind_class(&world->tuning, kind)->family == FAMILY_UFO || kind == KIND_DEFENDER ||
           kind_is_rooted(&world->tuning, kind);
}

static void add_one(World *world, const Thing *thing, Point square) {
    const Family family = kind_class(&world->tuning, thing->kind)->family;
    if (family == FAMILY_HERO || (needs_sky(world, thing->kind) && !rules_of(world)->has_sky)) {
        return;
    }
    Point at = centre_of(square);
    if (family == FAMILY_UFO) {
        at.y = space_game_lane(world, world->sky.arrivals++);
    }
    Entity *entity = entity_spawn(world, thing->kind, at);
    if (entity == NULL) {
        return;
    }
    if (entity_class(entity)->is_boss) {
        entity->health = int_scale(entity->health, boss_health_percent(&world->run), 100);
    }
    apply_traits(entity, &thing->traits);
    if (family == FAMILY_MONSTER) {
        ready_monster(world, entity, thing);
    }
}

/* A flock spreads out on foot from its square, one to a square. */
static void add_thing(World *world, const Thing *thing) {
    Search *search = &world->cache.search;
    add_one(world, thing, thing->square);
    if (thing->traits.count <= 1 ||
        kind_class(&world->tuning, thing->kind)->family != FAMILY_MONSTER) {
        return;
    }
    int32_t left = thing->traits.count - 1;
    search_begin(search, thing->square);
    for (Point square; left > 0 && search_next(search, &world->map, &square);) {
        if (grid_first(world, square) == NULL) {
            add_one(world, thing, square);
            left--;
        }
    }
}

World *level_build(const Level *level, const Tuning *tuning, const RunState *run,
                   const Kind heroes[MAX_PLAYERS], Error *error) {
    World *world = world_create(
        (WorldSize){
            .width = level->map != NULL ? level->map->width : 0,
            .height = level->map != NULL ? level->map->height : 0,
            .route_count = level->route_count,
        },
        tuning);
    if (world == NULL) {
        error_set(error, "out of memory");
        return NULL;
    }
    world->label = level->label;
    world->origin.level = level->digest;
    world->origin.numbers = tuning_digest(tuning);
    world->run = *run;
    perks_recount(world);
    world->settings = level->settings;
    world->rng = rng_seeded(world_seed(world) + scramble((uint64_t)run->depth));
    copy_map(world, level);
    seat_heroes(world, level, heroes);
    view_start(world);
    for (int32_t seat = MAX_PLAYERS - 1; seat > 0; seat--) {
        if (heroes[seat] != KIND_NONE) {
            party_make_room(world, &world->entities[seat]);
        }
    }
    for (int32_t i = 0; i < level->thing_count; i++) {
        add_thing(world, &level->things[i]);
    }
    return world;
}
