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

static Attack shot_if_seen(World *world, Entity *self, const Entity *quarry) {
    return monster_sees_hero(world, self, quarry) ? ATTACK_SHOT : ATTACK_NONE;
}

static Attack howl_if_adjacent(World *world, Entity *self, const Entity *quarry) {
    return monster_blow_if_adjacent(world, self, quarry) ? ATTACK_SLAM : ATTACK_NONE;
}

static void copy_missile(World *world, Entity *self) {
    monster_shoot(world, self, (Kind)self->carried_kind);
}

static void copy_laser(World *world, Entity *self) {
    laser_fire_at_ring(world, self, self->aim, TILE_PX);
}

typedef struct Copy {
    Attack (*can_attack)(World *world, Entity *self, const Entity *quarry);
    void (*attack)(World *world, Entity *self);
} Copy;

/* A punch, a bite or any other blow is copied as a blow. */
static Copy copy_of_lesson(const Entity *self) {
    static const Copy copies[KIND_COUNT] = {
        [KIND_ARROW] = {shot_if_seen, copy_missile},
        [KIND_SPEAR] = {shot_if_seen, copy_missile},
        [KIND_LASER] = {shot_if_seen, copy_laser},
        [KIND_HOWLER] = {howl_if_adjacent, monster_howl},
        [KIND_RAM] = {monster_charge_if_in_line, monster_charge},
    };
    const Copy copy = copies[self->carried_kind];
    return copy.attack != NULL ? copy : (Copy){monster_blow_if_adjacent, monster_strike};
}

static Attack can_use_lesson(World *world, Entity *self, const Entity *quarry) {
    return self->carried_kind == KIND_NONE ? ATTACK_NONE
                                           : copy_of_lesson(self).can_attack(world, self, quarry);
}

static void use_lesson(World *world, Entity *self) {
    copy_of_lesson(self).attack(world, self);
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
    .carry_on = monster_charge,
};
