/* The jumping spider sits still until it sees a hero, jumps to a square beside them, and bites. */
#include "sim/map/sight.h"
#include "sim/monsters/monster.h"
#include "sim/rules.h"

typedef struct JumpingSpider {
    int32_t next_jump_tick;
} JumpingSpider;
CLASS_STATE(JumpingSpider);

enum {
    JUMP_TICKS = 26,
    JUMP_HEIGHT = 44,
};

/* It likes to come down in the hero's way. */
static bool find_landing(World *world, const Entity *self, const Entity *quarry, Point *landing) {
    static const int32_t turns[DIRECTION_COUNT] = {0, 1, -1, 2, -2, 3, -3, 4};
    for (int32_t i = 0; i < DIRECTION_COUNT; i++) {
        *landing = point_add(quarry->square, direction_step(quarry->facing + turns[i]));
        if (map_is_accessible(&world->map, *landing) && monster_can_enter(world, self, *landing) &&
            map_has_sight(&world->map, self->square, *landing) &&
            map_has_sight(&world->map, *landing, quarry->square)) {
            return true;
        }
    }
    return false;
}

static void jump_beside_hero(World *world, Entity *self, const Entity *quarry) {
    Point landing;
    entity_face(self, quarry->body.at);
    if (point_steps(self->square, quarry->square) > 1 &&
        world->level.ticks >= state_of(self)->next_jump_tick &&
        find_landing(world, self, quarry, &landing)) {
        state_of(self)->next_jump_tick = world->level.ticks + tuning_of(world, self)->time;
        world_emit(world, EVENT_JUMPED, self, NULL);
        monster_move(world, self, landing, POSE_SPECIAL, JUMP_TICKS);
        self->pose_ticks = 0;
    }
}

static void describe(const World *world, const Entity *self, SceneActor *actor) {
    monster_describe(world, self, actor);
    if (self->pose == POSE_SPECIAL && !rules_are_turn_based(world)) {
        const int32_t percent = entity_progress_percent(self);
        actor->height = JUMP_HEIGHT * percent * (100 - percent) / (50 * 50);
        actor->looks |= LOOK_AIRBORNE;
        actor->mark = mark_at(MARK_BLOW, centre_of(self->square), BLOW_RADIUS, percent);
    }
}

const MonsterClass jumping_spider_class = {
    .entity = {MONSTER("jumping_spider", "sight range time score"), .step = monster_step,
               .on_hit = monster_on_hit, .describe = describe},
    .can_attack = monster_blow_if_adjacent,
    .attack = monster_strike,
    .can_detect = monster_sees_hero,
    .advance = jump_beside_hero,
    .own_business = monster_stand_still,
};
