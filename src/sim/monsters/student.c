/* The student sleeps over a book until noise wakes it. Then it copies the last attack that it
 * saw, which `carried_kind` names; until it has seen one, it only tags along and watches. */
#include "sim/map/sight.h"
#include "sim/monsters/monster.h"

typedef struct Student {
    int32_t lesson_tick;
    int32_t idle_turns;
} Student;
CLASS_STATE(Student);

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
        if (seen->kind == KIND_NONE || seen->tick <= state_of(self)->lesson_tick ||
            seen->tick < world->run.tick - RECALL_TICKS) {
            return;
        }
        if (!point_equals(seen->square, self->square) &&
            point_is_within(seen->square, self->square, self->sight) &&
            map_has_sight(&world->map, self->square, seen->square)) {
            state_of(self)->lesson_tick = seen->tick;
            if (seen->kind != self->carried_kind &&
                kind_class(&world->tuning, seen->kind) != entity_class(self)) {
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

static void copy_missile(World *world, Entity *self) {
    prop_class(&world->tuning, self->carried_kind)->launch(world, self, self->carried_kind);
}

typedef struct Copy {
    Attack (*can_attack)(World *world, Entity *self, const Entity *quarry);
    void (*attack)(World *world, Entity *self);
} Copy;

/* A punch, a bite or any other blow is copied as a blow. */
static Copy copy_of_lesson(const World *world, const Entity *self) {
    static const Copy copies[ATTACK_COUNT] = {
        [ATTACK_NONE] = {monster_blow_if_adjacent, monster_strike},
        [ATTACK_SHOT] = {monster_shot_if_seen, copy_missile},
        [ATTACK_SLAM] = {monster_slam_if_adjacent, monster_howl},
        [ATTACK_CHARGE] = {monster_charge_if_in_line, monster_charge},
    };
    return copies[kind_class(&world->tuning, self->carried_kind)->lesson];
}

static Attack can_use_lesson(World *world, Entity *self, const Entity *quarry) {
    return self->carried_kind == KIND_NONE
               ? ATTACK_NONE
               : copy_of_lesson(world, self).can_attack(world, self, quarry);
}

static void use_lesson(World *world, Entity *self) {
    copy_of_lesson(world, self).attack(world, self);
}

static void tag_along(World *world, Entity *self, const Entity *quarry) {
    state_of(self)->idle_turns = 0;
    monster_pursue(world, self, quarry);
}

static void go_back_to_the_book(World *world, Entity *self) {
    enum {
        TURNS_BEFORE_SLEEP = 6
    };
    if (!monster_walk_to(world, self, self->home) &&
        ++state_of(self)->idle_turns >= TURNS_BEFORE_SLEEP) {
        state_of(self)->idle_turns = 0;
        self->mood = MOOD_ASLEEP;
    }
}

const MonsterClass student_class = {
    .entity = {MONSTER("student", "speed sight range time score"), .start = start_asleep,
               .step = step, .on_hit = monster_on_hit, .describe = monster_describe},
    .can_attack = can_use_lesson,
    .attack = use_lesson,
    .can_detect = monster_hunts_by_sight,
    .advance = tag_along,
    .own_business = go_back_to_the_book,
    .carry_on = monster_charge,
};
