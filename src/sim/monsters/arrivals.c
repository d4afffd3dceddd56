/* A new monster comes into the game. */
#include "sim/grid.h"
#include "sim/heroes/party.h"
#include "sim/monsters/monster.h"
#include "sim/monsters/pursuit.h"
#include "sim/rules.h"

enum {
    LONGEST_FIRST_WAIT = 10,
    LANDING_TICKS = 40,
    REINFORCEMENTS_THAT_SCORE = 8,
};

void monster_scale(World *world, Entity *self) {
    /* A puzzle must be the same for everyone. */
    if (rules_are_a_puzzle(world)) {
        return;
    }
    const GameTuning *game = &world->tuning.game;
    const int32_t speeds[DIFFICULTY_COUNT] = {game->easy_speed_percent, 100,
                                              game->hard_speed_percent};
    self->speed = perk_stat(world, STAT_MONSTER_SPEED,
                            int_scale(self->speed, speeds[world->run.difficulty], 100));
    self->max_health = int_max(1, int_scale(self->health, party_toughness_percent(world), 100));
    self->health = self->max_health;
    self->plates = rules_of(world)->has_sky ? self->plates : 0;
    /* Out of step with one another, so that a room does not move as one. */
    self->busy = rules_are_turn_based(world) ? 0 : rng_below(&world->rng, LONGEST_FIRST_WAIT);
}

static bool find_landing(World *world, Point near, Point *landing) {
    enum {
        CLEARANCE = 3,
        MOST_VISITED = 400
    };
    Search *search = &world->cache.search;
    const Entity *quarry = pursuit_nearest_quarry(world, near);
    if (quarry == NULL) {
        return false;
    }
    int64_t least = INT64_MAX;
    search_begin(search, quarry->home);
    for (Point at; search->visited < MOST_VISITED && search_next(search, &world->map, &at);) {
        const int64_t distance = point_distance_squared(centre_of(at), near);
        if (distance < least && point_steps(at, quarry->square) >= CLEARANCE &&
            map_is_bare(&world->map, at) && grid_first(world, at) == NULL) {
            least = distance;
            *landing = at;
        }
    }
    return least != INT64_MAX;
}

Entity *monster_reinforce(World *world, const Entity *sender, Kind kind, Point near) {
    Point landing = {0, 0};
    Entity *monster =
        find_landing(world, near, &landing) ? entity_spawn(world, kind, centre_of(landing)) : NULL;
    if (monster == NULL) {
        return NULL;
    }
    monster_scale(world, monster);
    entity_begin(monster, POSE_HURT, LANDING_TICKS);
    monster->interest = 2 * HUNT_TICKS;
    if (++world->level.reinforcements > REINFORCEMENTS_THAT_SCORE) {
        monster->flags |= FLAG_WORTHLESS;
    }
    world_emit(world, EVENT_DROPPED, sender, monster);
    return monster;
}
