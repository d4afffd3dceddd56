/* The student sleeps over a book until noise wakes it. Then it copies the last attack that it
 * saw, which `carried_kind` names; until it has seen one, it only tags along and watches. */
#include "sim/map/sight.h"
#include "sim/monsters/monster.h"
#include "sim/sky/laser.h"

/* own[] */
enum {
    LESSON_TICK,
    BORED_TICKS,
};

enum {
    RECALL_TICKS = 60 /* it also remembers what it woke to */
};

static void start_asleep(World *world, Entity *self) {
    (void)world;
    self->mood = MOOD_ASLEEP;
    self->pose = POSE_SLEEP;
}

static void watch_and_learn(World *world, Entity *self) {
    for (int32_t i = 0; i < SIGHTINGS; i++) {
        const Sighting *seen = &world->level.sightings[i];
        if (seen->kind == KIND_NONE || seen->tick <= self->own[LESSON_TICK] ||
            seen->tick < world->run.tick - RECALL_TICKS) {
            return;
        }
        if (!point_equals(seen->square, self->square) &&
            point_is_within(seen->square, self->square, self->sight) &&
            map_has_sight(&world->map, self->square, seen->square)) {
            self->own[LESSON_TICK] = seen->tick;
            if (seen->kind != self->carried_kind && seen->kind != KIND_STUDENT) {
                self->carried_kind = seen->kind;
                world_emit(world, EVENT_LEARNED, self, NULL)->whom = seen->kind;
            }
            return;
        }
    }
}

static void step(World *world, Entity *self) {
    if (self->mood != MOOD_ASLEEP && self->pose != POSE_WARN) {
        watch_and_learn(world, self);
    }
    monster_step(world, self);
}

static Attack can_use_lesson(World *world, Entity *self, const Entity *quarry) {
    switch (self->carried_kind) {
    case KIND_NONE:
        return ATTACK_NONE;
    case KIND_ARROW:
    case KIND_SPEAR:
    case KIND_LASER:
        return monster_sees_hero(world, self, quarry) ? ATTACK_SHOT : ATTACK_NONE;
    case KIND_HOWLER:
        return monster_blow_if_adjacent(world, self, quarry) ? ATTACK_SLAM : ATTACK_NONE;
    default:
        return monster_blow_if_adjacent(world, self, quarry);
    }
}

static void use_lesson(World *world, Entity *self) {
    if (self->attack == ATTACK_SLAM) {
        monster_howl(world, self);
    } else if (self->attack == ATTACK_BLOW) {
        monster_strike(world, self);
    } else if (self->carried_kind == KIND_LASER) {
        laser_fire_at_ring(world, self, self->aim, TILE_PX);
    } else {
        monster_shoot(world, self, self->carried_kind == KIND_SPEAR ? KIND_SPEAR : KIND_ARROW);
    }
}

static void tag_along(World *world, Entity *self, const Entity *quarry) {
    self->own[BORED_TICKS] = 0;
    monster_pursue(world, self, quarry);
}

static void go_back_to_the_book(World *world, Entity *self) {
    enum {
        YAWNS = 6
    };
    if (!monster_walk_to(world, self, self->home) && ++self->own[BORED_TICKS] >= YAWNS) {
        self->own[BORED_TICKS] = 0;
        self->mood = MOOD_ASLEEP;
    }
}

const MonsterClass student_class = {
    .entity = {MONSTER("student", "Student"), .start = start_asleep, .step = step,
               .on_hit = monster_on_hit, .describe = monster_describe},
    .can_attack = can_use_lesson,
    .attack = use_lesson,
    .can_detect = monster_hunts_by_sight,
    .advance = tag_along,
    .own_business = go_back_to_the_book,
};
