#include "sim/monsters/monster.h"

#include "sim/grid.h"
#include "sim/map/fixtures.h"
#include "sim/monsters/pursuit.h"
#include "sim/rules.h"
#include "sim/sky/defender.h"
#include "sim/sky/shapes.h"
#include "sim/sky/strike.h"

enum {
    REST_TICKS = 10,
    RECOVERY_TICKS = 20,
    AIM_HALF_WIDTH = 5,
};

static void take_aim(const World *world, Entity *self, const Entity *quarry) {
    if (self->attack == ATTACK_CHARGE || self->attack == ATTACK_OTHER) {
        return;
    }
    const int32_t range = tuning_of(world, self)->range;
    /* A small monster leaps at where the hero is going, so that a hero cannot just run past a
     * crowd. */
    self->aim = body_ahead(&quarry->body, monster_class(self)->is_small ? AIM_LOCK_TICKS : 0);
    if (self->attack == ATTACK_BLOW && !point_is_within(self->aim, self->body.at, range)) {
        const Point lunge = point_with_length(point_sub(self->aim, self->body.at), range);
        self->aim = point_add(self->body.at, lunge);
    }
    entity_face(self, self->aim);
}

static void let_fly(World *world, Entity *self) {
    entity_begin(self, POSE_ATTACK, RECOVERY_TICKS);
    self->reload = tuning_of(world, self)->reload;
    if (!monster_class(self)->is_rooted) {
        world_emit(world, EVENT_ATTACKED, self, entity_peek(world, self->target))->amount =
            self->attack == ATTACK_SLAM ? tuning_of(world, self)->range : 0;
    }
    monster_class(self)->attack(world, self);
}

static void wind_up(World *world, Entity *self, const Entity *quarry, Attack attack) {
    self->attack = (int32_t)attack;
    self->target = entity_handle(world, quarry);
    take_aim(world, self, quarry);
    if (rules_are_turn_based(world)) {
        let_fly(world, self);
        return;
    }
    entity_begin(self, POSE_WARN, int_max(1, tuning_of(world, self)->windup));
    world_emit(world, EVENT_WARNED, self, NULL);
}

static void show_mood(World *world, Entity *self, const Entity *quarry, bool detects) {
    const bool is_guessing = self->interest > 0 && self->interest != HUNT_TICKS;
    const Mood mood = !detects ? MOOD_CALM : (is_guessing ? MOOD_SUSPICIOUS : MOOD_ALERT);
    if (detects != (self->mood != MOOD_CALM)) {
        Event *event = world_emit(world, detects ? EVENT_NOTICED : EVENT_LOST_TRACK, self, quarry);
        /* It happens at the monster, and concerns every player. */
        event->at = self->body.at;
        event->player = -1;
    }
    self->mood = (int32_t)mood;
}

static void decide(World *world, Entity *self) {
    const MonsterClass *species = monster_class(self);
    const Entity *quarry = pursuit_nearest_quarry(world, self->body.at);
    const bool detects = quarry != NULL && species->can_detect(world, self, quarry);
    show_mood(world, self, quarry, detects);
    const bool is_in_reach = quarry != NULL && (!defender_is(quarry) || defender_is_low(quarry));
    const Attack attack =
        is_in_reach && self->reload == 0 ? species->can_attack(world, self, quarry) : ATTACK_NONE;
    if (attack != ATTACK_NONE) {
        wind_up(world, self, quarry, attack);
    } else if (detects) {
        species->advance(world, self, quarry);
    } else {
        species->own_business(world, self);
    }
}

/* Fire, or the mark of a call, overrules its species. Returns whether one did. */
static bool is_driven(World *world, Entity *self) {
    const Entity *strike = entity_peek(world, self->lure);
    if (self->ailment.type == AILMENT_BURNING) {
        monster_panic(world, self);
        return true;
    }
    if (strike == NULL || !strike_is(strike)) {
        return false;
    }
    const Mark mark = strike_mark(world, strike);
    if (monster_flees_marks(self)) {
        return mark_covers(&mark, self->body.at, TILE_PX) &&
               monster_back_away(world, self, mark_nearest(&mark, self->body.at));
    }
    if (!monster_step_toward(world, self, square_of(mark_nearest(&mark, self->body.at)))) {
        entity_continue(self, POSE_IDLE, REST_TICKS / 3);
    }
    return true;
}

/* A conveyor takes every other move. */
static bool ride_conveyor(World *world, Entity *self) {
    const Point belt = fixture_conveyor_step(world, self->square);
    const bool rides = !point_is_zero(belt) && (self->flags & FLAG_CARRIED) == 0 &&
                       monster_is_solid(self) && !entity_class(self)->is_boss &&
                       monster_try_step(world, self, belt);
    self->flags = rides ? self->flags | FLAG_CARRIED : self->flags & ~FLAG_CARRIED;
    return rides;
}

static void glide(Entity *self) {
    Body *body = &self->body;
    if (point_is_zero(body->velocity)) {
        return;
    }
    body_move(body);
    const Point left = point_sub(monster_spot(self, self->square), body->at);
    const int64_t ahead = (int64_t)left.x * body->velocity.x + (int64_t)left.y * body->velocity.y;
    if (ahead <= 0 || self->busy == 0) {
        body_place(body, monster_spot(self, self->square));
    }
}

static void finish_action(World *world, Entity *self) {
    const MonsterClass *species = monster_class(self);
    self->flags &= ~FLAG_FROZEN;
    if (self->launch.squares > 0) {
        monster_fly_on(world, self);
    } else if (self->pose == POSE_WARN) {
        let_fly(world, self);
    } else if ((self->pose == POSE_SPECIAL || self->pose == POSE_DEATH) && species->carry_on) {
        species->carry_on(world, self);
    }
}

void monster_step(World *world, Entity *self) {
    count_down(&self->reload);
    count_down(&self->interest);
    count_down(&self->ward);
    const bool has_finished = count_down(&self->busy);
    glide(self);
    if (self->pose == POSE_WARN && self->busy > AIM_LOCK_TICKS) {
        const Entity *quarry = entity_peek(world, self->target);
        if (quarry != NULL) {
            take_aim(world, self, quarry);
        }
    }
    if (has_finished) {
        finish_action(world, self);
    }
    if (self->ailment.proof_ticks > 0 || self->ailment.type != AILMENT_NONE) {
        monster_step_ailment(world, self);
    }
    if (self->busy > 0 || !entity_exists(self)) {
        return;
    }
    if (rules_is_turn(world) && self->mood != MOOD_ASLEEP && !ride_conveyor(world, self) &&
        !is_driven(world, self) && !rules_are_a_puzzle(world)) {
        decide(world, self);
    }
    if (self->busy == 0) {
        entity_continue(self, self->mood == MOOD_ASLEEP ? POSE_SLEEP : POSE_IDLE,
                        rules_are_turn_based(world) ? 0 : REST_TICKS);
    }
}

static Mark warning_of(const World *world, const Entity *self) {
    const int32_t percent = entity_progress_percent(self);
    switch ((Attack)self->attack) {
    case ATTACK_BLOW:
        return mark_at(MARK_BLOW, self->aim, BLOW_RADIUS, percent);
    case ATTACK_SHOT:
        return mark_at(MARK_AIM, self->aim, AIM_HALF_WIDTH, percent);
    case ATTACK_CHARGE:
        return mark_at(MARK_AIM, self->aim, tuning_of(world, self)->size / 2, percent);
    case ATTACK_SLAM:
        return mark_at(MARK_BLAST, self->body.at, tuning_of(world, self)->range, percent);
    default:
        return (Mark){0};
    }
}

void monster_describe(const World *world, const Entity *self, SceneActor *actor) {
    if (self->pose == POSE_WARN) {
        actor->mark = warning_of(world, self);
    }
    actor->looks |= (self->flags & FLAG_FROZEN) != 0 ? LOOK_FROZEN : 0;
    static const int32_t ailing[AILMENT_COUNT] = {0, LOOK_BURNING, LOOK_ICED, LOOK_SHOCKED};
    actor->looks |=
        ailing[self->ailment.type] |
        (entity_peek(world, self->lure) != NULL && !monster_flees_marks(self) ? LOOK_DRAWN : 0);
    actor->looks |= (self->ward > 0 ? LOOK_SHIELDED : 0) |
                    ((self->flags & FLAG_CHAMPION) != 0 ? LOOK_CHAMPION : 0) |
                    ((self->flags & FLAG_BURIED) != 0 ? LOOK_BURIED : 0);
    rules_show_glide(world, self, actor);
}

void monster_wake(World *world, Entity *self) {
    if (self->mood == MOOD_ASLEEP) {
        self->mood = MOOD_SUSPICIOUS;
        self->interest = HUNT_TICKS - 1;
        world_emit(world, EVENT_WOKE, self, NULL);
    }
}

int32_t monsters_worth_a_call(World *world, Point at, int32_t radius) {
    int32_t count = 0;
    Nearby nearby = grid_nearby(world, at, radius);
    for (const Entity *monster; (monster = nearby_next(&nearby)) != NULL;) {
        count += monster_feels_the_sky(monster);
    }
    return count;
}

void monsters_rouse(World *world) {
    for (int32_t slot = MAX_PLAYERS; slot < world->entity_count; slot++) {
        Entity *monster = &world->entities[slot];
        if (entity_is(monster, FAMILY_MONSTER)) {
            monster_wake(world, monster);
            monster->interest = int_max(monster->interest, HUNT_TICKS - 1);
        }
    }
}

void monster_lure(World *world, Entity *self, const Entity *strike) {
    if (monster_is_herded(self) &&
        (!monster_class(self)->shuns_marks || monster_flees_marks(self)) &&
        self->mood != MOOD_ASLEEP && entity_peek(world, self->lure) == NULL) {
        self->lure = entity_handle(world, strike);
        self->interest = int_max(self->interest, HUNT_TICKS - 1);
    }
}
