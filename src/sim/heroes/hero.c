/* What a hero does with a tick's buttons. */
#include "sim/heroes/hero.h"

#include "sim/items/items.h"
#include "sim/medals.h"
#include "sim/rules.h"
#include "sim/sky/call.h"
#include "sim/sky/weapon.h"

enum {
    NOTICE_TICKS = 120,
};

static const HeroClass *class_of(const Entity *hero) {
    return hero_class_of_kind(hero->kind);
}

static void run_timers(World *world, Entity *self) {
    Player *player = player_of(world, self);
    int32_t *const timers[] = {
        &player->special_ticks,
        &player->safe,
        &player->shield,
        &player->boots,
        &player->mirror,
        &player->magnet,
        &player->notice_ticks,
        &player->attack_buffer,
        &player->special_buffer,
        &self->reload,
        &self->busy,
        &player->dash_buffer,
        &player->dash_ticks,
        &player->dash_rest,
        &player->call_buffer,
        &player->call_lock,
        &player->slowed,
        &player->combo_ticks,
    };
    for (int32_t i = 0; i < COUNT_OF(timers); i++) {
        count_down(timers[i]);
    }
    player->special_rest =
        int_max(0, player->special_rest - perk_pace(world, STAT_SPECIAL_RECOVERY, world->run.tick));
    for (int32_t held = 0; held < world->cache.perks.count; held++) {
        count_down(&player->perk_rests[held]);
    }
}

void hero_trigger(World *world, Entity *self, Trigger trigger) {
    perks_fire(world, trigger, &(Cause){.hero = self, .at = self->body.at});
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

int32_t hero_special_readiness(const World *world, const Entity *self) {
    const int32_t longest =
        int_max(tuning_of(world, self)->reload, world->tuning.game.catch_rest_ticks);
    return 100 - int_scale(player_peek(world, self)->special_rest, 100, longest);
}

static void try_special(World *world, Entity *self) {
    Player *player = player_of(world, self);
    if (player->special_buffer == 0 || !class_of(self)->begin_special(world, self)) {
        return;
    }
    player->special_buffer = 0;
    hero_trigger(world, self, ON_SPECIAL);
}

static bool wants_to_attack(World *world, const Entity *self) {
    const bool is_automatic = world_has_assist(world, ASSIST_AUTO_FIRE);
    return player_peek(world, self)->attack_buffer > 0 ||
           (hero_buttons(world, self) & BUTTON_ATTACK) != 0 ||
           (is_automatic && hero_find_target(world, self) != NULL);
}

static void try_attack(World *world, Entity *self) {
    enum {
        SWING_TICKS = 12
    };
    if (self->reload > 0 || (self->pose == POSE_CALL && self->busy > 0) ||
        !wants_to_attack(world, self)) {
        return;
    }
    /* The last punch of a row leaves the hero open for a moment, so that holding the button is not
     * the best play.
     */
    const GameTuning *game = &world->tuning.game;
    Player *player = player_of(world, self);
    player->attack_buffer = 0;
    player->combo = (player->combo_ticks > 0 ? player->combo : 0) % game->combo_punches + 1;
    const int32_t recovery = player->combo == game->combo_punches ? game->combo_rest_ticks : 0;
    self->reload = game->punch_ticks + recovery;
    player->combo_ticks = self->reload + game->punch_ticks;
    entity_begin(self, POSE_ATTACK, SWING_TICKS + recovery / 2);
    medals_count(world, CHALLENGE_FEW_PUNCHES);
    class_of(self)->attack(world, self);
}

static void act_freely(World *world, Entity *self) {
    const Point step = buttons_to_step(hero_buttons(world, self));
    const bool is_set =
        player_peek(world, self)->dash_ticks > 0 || (self->pose == POSE_ATTACK && self->busy > 0);
    if (!point_is_zero(step) && !is_set) {
        self->facing = (int32_t)direction_of(step);
    }
    call_step(world, self);
    if (hero_dash(world, self, step)) {
        return;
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
    if (!entity_is_alive(world, self) || player_peek(world, self)->captor != 0 ||
        hero_is_piloting(world, self)) {
        player_of(world, self)->reserved = 0;
    }
    if (!entity_is_alive(world, self)) {
        hero_await_revival(world, self);
        return;
    }
    if (world->run.tick % PERK_PULSE_TICKS == 0 && world_is_running(world)) {
        hero_trigger(world, self, ON_TIME);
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

bool hero_catches(World *world, Entity *self, const Entity *strike) {
    Player *player = player_of(world, self);
    if (player->special_ticks == 0 || class_of(self)->catch_strike == NULL) {
        return false;
    }
    class_of(self)->catch_strike(world, self, strike);
    player->special_rest = world->tuning.game.catch_rest_ticks;
    player->lessons |= LESSON_SPECIAL;
    return true;
}

const Entity *hero_previewed(const World *world, const Entity *self) {
    const Entity *saucer = entity_peek(world, player_peek(world, self)->reserved);
    if (saucer != NULL && call_can_reach(world, saucer)) {
        return saucer;
    }
    return self->weapon.hull != KIND_NONE && entity_is_alive(world, self) ? self : NULL;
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
    actor->looks |= player->slowed > 0 ? LOOK_SLOWED : 0;
    const Entity *saucer = hero_previewed(world, self);
    if (saucer != NULL) {
        actor->mark = weapon_mark(world, saucer->weapon, self);
        actor->mark.shape = MARK_PREVIEW;
    }
    rules_show_glide(world, self, actor);
}
