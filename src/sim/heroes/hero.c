/* What a hero does with a tick's buttons. */
#include "sim/heroes/hero.h"

#include "sim/items/items.h"
#include "sim/rules.h"

enum {
    NOTICE_TICKS = 120,
};

static const HeroClass *class_of(const Entity *hero) {
    return hero_class_of_kind(hero->kind);
}

static void run_timers(World *world, Entity *self) {
    Player *player = player_of(world, self);
    int32_t *const timers[] = {
        &player->special_ticks, &player->special_rest,   &player->safe,   &player->shield,
        &player->boots,         &player->mirror,         &player->magnet, &player->notice_ticks,
        &player->attack_buffer, &player->special_buffer, &self->reload,   &self->busy,
    };
    for (int32_t i = 0; i < COUNT_OF(timers); i++) {
        count_down(timers[i]);
    }
    for (int32_t held = 0; held < world->cache.perks.count; held++) {
        count_down(&player->perk_rests[held]);
    }
}

bool hero_begin_timed_special(World *world, Entity *self, EventType event) {
    Player *player = player_of(world, self);
    const KindTuning *tuning = tuning_of(world, self);
    if (player->special_rest > 0) {
        return false;
    }
    player->special_ticks = tuning->time;
    player->special_rest = tuning->reload;
    entity_begin(self, POSE_SPECIAL, tuning->time);
    world_emit(world, event, self, NULL);
    return true;
}

static void try_special(World *world, Entity *self) {
    Player *player = player_of(world, self);
    if (player->special_buffer == 0 || !class_of(self)->begin_special(world, self)) {
        return;
    }
    player->special_buffer = 0;
    perks_fire(world, ON_SPECIAL, &(Cause){.hero = self, .at = self->body.at});
}

static bool wants_to_attack(World *world, const Entity *self) {
    const bool is_automatic = (world->cache.input.assists & ASSIST_AUTO_FIRE) != 0;
    return player_peek(world, self)->attack_buffer > 0 ||
           (hero_buttons(world, self) & BUTTON_ATTACK) != 0 ||
           (is_automatic && hero_find_target(world, self) != NULL);
}

static void try_attack(World *world, Entity *self) {
    enum {
        SWING_TICKS = 12
    };
    if (self->reload > 0 || !wants_to_attack(world, self)) {
        return;
    }
    player_of(world, self)->attack_buffer = 0;
    self->reload = world->tuning.game.punch_ticks;
    entity_begin(self, POSE_ATTACK, SWING_TICKS);
    class_of(self)->attack(world, self);
}

static void act_freely(World *world, Entity *self) {
    const Point step = buttons_to_step(hero_buttons(world, self));
    if (!point_is_zero(step) && !(self->pose == POSE_ATTACK && self->busy > 0)) {
        self->facing = (int32_t)direction_of(step);
    }
    try_special(world, self);
    try_attack(world, self);
    class_of(self)->step_special(world, self);
    if (!hero_is_flying(world, self)) {
        hero_walk(world, self, step);
    }
    if (self->busy == 0) {
        const Pose on_foot = point_is_zero(step) ? POSE_IDLE : POSE_MOVE;
        entity_continue(self, hero_is_flying(world, self) ? POSE_SPECIAL : on_foot, 0);
    }
}

void hero_step(World *world, Entity *self) {
    run_timers(world, self);
    if (!entity_is_alive(world, self)) {
        hero_await_revival(world, self);
        return;
    }
    /* A blob or a Defender reads the buttons of the hero inside it. */
    if (entity_peek(world, player_peek(world, self)->captor) != NULL ||
        hero_is_piloting(world, self)) {
        return;
    }
    if (rules_are_turn_based(world)) {
        hero_step_by_turns(world, self);
    } else {
        act_freely(world, self);
    }
}

void hero_tell(World *world, const Entity *self, Prompt notice) {
    Player *player = player_of(world, self);
    player->notice = (int32_t)notice;
    player->notice_ticks = NOTICE_TICKS;
}

void hero_describe(const World *world, const Entity *self, SceneActor *actor) {
    const Player *player = player_peek(world, self);
    if (hero_is_piloting(world, self)) {
        actor->kind = KIND_NONE;
        return;
    }
    const bool is_faint = entity_peek(world, player->captor) != NULL || smoke_hides(world, self);
    actor->health_percent = int_scale(superhero_health(&player->hero), 100, player->max_health);
    actor->looks |= (player->safe > 0 ? LOOK_SAFE : 0) | (player->shield > 0 ? LOOK_SHIELDED : 0) |
                    (player->boots > 0 ? LOOK_SWIFT : 0) |
                    (player->mirror > 0 ? LOOK_MIRRORED : 0) |
                    (player->magnet > 0 ? LOOK_MAGNETIC : 0) | (is_faint ? LOOK_FAINT : 0);
    rules_show_glide(world, self, actor);
}
