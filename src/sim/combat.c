#include "sim/combat.h"

#include <string.h>

#include "sim/grid.h"
#include "sim/heroes/party.h"
#include "sim/map/fixtures.h"
#include "sim/monsters/monster.h"
#include "sim/rules.h"
#include "sim/world.h"

enum {
    BLAST_NOISE = 5 * TILE_PX
};

static bool is_touched(const World *world, const Entity *entity, Point at, int32_t radius) {
    return entity != NULL &&
           point_is_within(entity->body.at, at, radius + tuning_of(world, entity)->size / 2);
}

bool combat_hit_players(World *world, Point at, int32_t radius, const Hit *hit) {
    bool any = false;
    for (int32_t i = 0; i < MAX_PLAYERS; i++) {
        Entity *targets[] = {party_body(world, i), entity_resolve(world, world->players[i].dummy)};
        for (int32_t k = 0; k < COUNT_OF(targets); k++) {
            if (is_touched(world, targets[k], at, radius)) {
                entity_hit(world, targets[k], hit);
                any = true;
            }
        }
    }
    return any;
}

bool combat_touches_player(World *world, Point at, int32_t radius) {
    for (int32_t i = 0; i < MAX_PLAYERS; i++) {
        const Entity *hero = &world->entities[i];
        /* Every missile asks this in every tick, and most are far from a hero who is on foot. */
        const bool may_touch = hero->kind != KIND_NONE && (world->players[i].vehicle != 0 ||
                                                           is_touched(world, hero, at, radius));
        if (may_touch && world->players[i].dash_ticks == 0 &&
            is_touched(world, party_body(world, i), at, radius)) {
            return true;
        }
    }
    return false;
}

static void hit_monster(World *world, Entity *monster, void *context) {
    const Hit *hit = context;
    if (entity_handle(world, monster) != hit->by_id) {
        entity_hit(world, monster, hit);
    }
}

void combat_hit_monsters(World *world, Point at, int32_t radius, const Hit *hit) {
    Hit each = *hit;
    grid_visit(world, at, radius, hit_monster, &each);
}

Entity *combat_monster_in_the_way(World *world, Point at, int32_t radius, Handle except) {
    Nearby nearby = grid_nearby(world, at, radius);
    for (Entity *monster; (monster = nearby_next(&nearby)) != NULL;) {
        if (monster_is_solid(monster) && entity_handle(world, monster) != except) {
            return monster;
        }
    }
    return NULL;
}

void combat_blast(World *world, const Entity *self, int32_t radius, const Hit *hit) {
    const Point at = self->body.at;
    combat_hit_monsters(world, at, radius, hit);
    const int32_t reach = radius / TILE_PX + 1;
    for (int32_t y = -reach; y <= reach; y++) {
        for (int32_t x = -reach; x <= reach; x++) {
            const Point square = point_add(square_of(at), (Point){x, y});
            if (point_is_within(centre_of(square), at, radius + TILE_PX / 4)) {
                fixture_shatter(world, self, square);
            }
        }
    }
    combat_make_noise(world, at, BLAST_NOISE);
}

void combat_make_noise(World *world, Point at, int32_t radius) {
    Nearby nearby = grid_nearby(world, at, radius);
    for (Entity *monster; (monster = nearby_next(&nearby)) != NULL;) {
        monster_wake(world, monster);
    }
}

void combat_show_attack(World *world, Kind attack, Point at) {
    Sighting *sightings = world->level.sightings;
    memmove(sightings + 1, sightings, (SIGHTINGS - 1) * sizeof *sightings);
    sightings[0] = (Sighting){(int32_t)attack, world->run.tick, square_of(at)};
}

/* A single level stays at a depth of 1. */
static int32_t depth_percent(const World *world) {
    enum {
        DEEPEST = 200
    };
    const int32_t depth = int_clamp(world->run.depth - 1, 0, DEEPEST);
    return 100 + depth * world->tuning.game.depth_damage_percent;
}

int32_t combat_damage_to_player(const World *world, int32_t damage, int32_t armour_percent) {
    const GameTuning *game = &world->tuning.game;
    const int32_t by_difficulty[DIFFICULTY_COUNT] = {game->easy_damage_percent, 100,
                                                     game->hard_damage_percent};
    const int32_t percents[] = {
        by_difficulty[world->run.difficulty],
        world->settings.threat_percent > 0 ? world->settings.threat_percent : 100,
        depth_percent(world),
        rules_are_turn_based(world) ? game->dungeon_damage_percent : 100,
        100 - armour_percent,
        int_min(perk_stat(world, STAT_DAMAGE_TAKEN, 100), MAX_THREAT_PERCENT),
    };
    /* In thousandths, so that it is rounded once. */
    int64_t scaled = INT64_C(1000) * int_min(damage, THING_MAX_VALUE);
    for (int32_t i = 0; i < COUNT_OF(percents); i++) {
        scaled = scaled * percents[i] / 100;
    }
    const int64_t rounded = (scaled + 500) / 1000;
    return scaled == 0 ? 0 : int_max(rounded < INT32_MAX ? (int32_t)rounded : INT32_MAX, 1);
}
