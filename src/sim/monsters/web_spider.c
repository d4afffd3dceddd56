/* The web spider webs the squares round its lair. It is all but blind: it feels a hero who is in
 * a web, rushes in and bites. */
#include "sim/heroes/hero.h"
#include "sim/monsters/monster.h"

enum {
    WEB_REACH = 2, /* squares from its lair */
    SPIN_TICKS = 24,
};

static bool feels_web_tremble(World *world, Entity *self, const Entity *quarry) {
    const bool is_caught = square_is(&world->map, quarry->square, TRAIT_STICKY) &&
                           !hero_is_flying(world, quarry) &&
                           point_steps(quarry->square, self->home) <= self->sight;
    return monster_keeps_hunting(self, is_caught);
}

static bool wants_web(const World *world, const Entity *self, Point square) {
    return point_steps(square, self->home) <= WEB_REACH && map_is_bare(&world->map, square) &&
           !ground_is(&world->map, square, TRAIT_PLATE);
}

static void spin_webs(World *world, Entity *self) {
    const int32_t first = rng_below(&world->rng, DIRECTION_COUNT);
    for (int32_t turn = 0; turn < DIRECTION_COUNT; turn++) {
        const Point step = direction_step(first + turn);
        const Point square = point_add(self->square, step);
        if (wants_web(world, self, square) && map_can_step(&world->map, self->square, step) &&
            monster_can_enter(world, self, square)) {
            map_place(&world->map, square, tuning_of(world, self)->lays);
            world_emit_tile(world, EVENT_WEBBED, self, tuning_of(world, self)->lays, square);
            entity_face(self, centre_of(square));
            entity_begin(self, POSE_SPECIAL, SPIN_TICKS);
            return;
        }
    }
    monster_wander(world, self);
}

const MonsterClass web_spider_class = {
    .entity = {MONSTER("web_spider", "speed sight range score lays"), .step = monster_step,
               .on_hit = monster_on_hit, .describe = monster_describe},
    .can_attack = monster_blow_if_adjacent,
    .attack = monster_strike,
    .can_detect = feels_web_tremble,
    .advance = monster_pursue,
    .own_business = spin_webs,
};
