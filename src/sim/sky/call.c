#include "sim/sky/call.h"

#include "sim/heroes/hero.h"
#include "sim/medals.h"
#include "sim/monsters/monster.h"
#include "sim/rules.h"
#include "sim/sky/strike.h"
#include "sim/sky/weapon.h"
#include "sim/sky/wing.h"

enum {
    LONGEST_CHARGE = 1 << 16,
    ASSISTED_CROWD = 5,
};

bool call_can_reach(const World *world, const Entity *saucer) {
    const bool is_saucer =
        entity_is(saucer, FAMILY_UFO) || (entity_exists(saucer) && saucer->kind == KIND_WINGMAN);
    return is_saucer && rules_of(world)->has_map &&
           kind_can_be_called(&world->tuning, saucer->weapon.hull);
}

static int32_t ticks_waited(const World *world, const Entity *saucer) {
    return saucer->charge - weapon_charge_ticks(world, saucer->weapon);
}

void call_charge(World *world, Entity *saucer) {
    saucer->charge = int_min(saucer->charge + 1, LONGEST_CHARGE);
    if (ticks_waited(world, saucer) == 0) {
        world_emit(world, EVENT_CHARGED_UP, saucer, NULL);
    }
}

int32_t call_charge_percent(const World *world, const Entity *saucer) {
    return int_min(100, int_scale(saucer->charge, 100, weapon_charge_ticks(world, saucer->weapon)));
}

bool call_is_reserved(const World *world, const Entity *saucer) {
    const Handle handle = entity_handle(world, saucer);
    for (int32_t seat = 0; seat < MAX_PLAYERS; seat++) {
        if (world->players[seat].reserved == handle) {
            return true;
        }
    }
    return false;
}

static bool is_overdue_in(const World *world, const Entity *saucer, int32_t ticks) {
    return saucer->kind != KIND_WINGMAN && world->level.alarm > 0 &&
           ticks_waited(world, saucer) + ticks >= world->tuning.game.patience_ticks &&
           !call_is_reserved(world, saucer);
}

bool call_is_overdue(const World *world, const Entity *saucer) {
    return is_overdue_in(world, saucer, 0);
}

bool call_is_nearly_overdue(const World *world, const Entity *saucer) {
    return is_overdue_in(world, saucer, TICKS_PER_SECOND);
}

int32_t call_queue(const World *world, const Entity *queue[QUEUE_PLACES]) {
    int32_t urgencies[QUEUE_PLACES];
    int32_t count = 0;
    for (int32_t slot = MAX_PLAYERS; slot < world->entity_count; slot++) {
        const Entity *saucer = &world->entities[slot];
        const int32_t waited =
            saucer->charge != 0 && call_can_reach(world, saucer) ? ticks_waited(world, saucer) : -1;
        if (waited < 0) {
            continue;
        }
        /* The wing never fires unasked, so it can let the others go first. */
        int32_t own = saucer->kind == KIND_WINGMAN ? -1 : waited;
        /* It takes its place, and each one behind moves down. */
        for (int32_t place = 0; place < count; place++) {
            const Entity *other = queue[place];
            const int32_t others = urgencies[place];
            if (others < own) {
                queue[place] = saucer;
                urgencies[place] = own;
                saucer = other;
                own = others;
            }
        }
        if (count < QUEUE_PLACES) {
            urgencies[count] = own;
            queue[count++] = saucer;
        }
    }
    return count;
}

const Entity *call_next_for(const World *world, const Entity *hero) {
    const Player *player = player_peek(world, hero);
    const Entity *reserved = entity_peek(world, player->reserved);
    if (player->call_lock > 0 || !rules_of(world)->has_sky) {
        return NULL;
    }
    if (reserved != NULL && call_can_reach(world, reserved) && ticks_waited(world, reserved) >= 0) {
        return reserved;
    }
    const Entity *queue[QUEUE_PLACES];
    const int32_t count = call_queue(world, queue);
    for (int32_t place = 0; place < count; place++) {
        if (!call_is_reserved(world, queue[place])) {
            return queue[place];
        }
    }
    return NULL;
}

void call_make(World *world, Entity *hero, Entity *saucer) {
    Player *player = player_of(world, hero);
    const int32_t call = ++world->run.calls;
    world->level.tallies[call % TALLIES] =
        (CallTally){call, 0, entity_handle(world, saucer), hero->player};
    medals_count(world, CHALLENGE_FEW_CALLS);
    saucer->charge = 0;
    player->reserved = 0;
    player->call_buffer = 0;
    player->lessons |= LESSON_CALL;
    Event *event = world_emit(world, EVENT_CALLED, hero, saucer);
    event->at = centre_of(square_of(hero->body.at));
    strike_send(world, saucer, hero, call);
    wing_pass_turn(world, saucer);
    hero_trigger(world, hero, ON_CALLED);
}

static bool has_crowd_for_assist(World *world, const Entity *hero) {
    return world_has_assist(world, ASSIST_AUTO_CALL) && !strike_is_due(world) &&
           monsters_worth_a_call(world, hero->body.at, world->tuning.game.draw_reach) >=
               ASSISTED_CROWD;
}

void call_step(World *world, Entity *hero) {
    Player *player = player_of(world, hero);
    const bool holds = (hero_buttons(world, hero) & BUTTON_CALL) != 0;
    const bool releases = !holds && player->call_buffer > 0;
    const bool is_assisted = !holds && !releases && has_crowd_for_assist(world, hero);
    const Entity *next = holds || releases || is_assisted ? call_next_for(world, hero) : NULL;
    player->reserved = holds ? entity_handle(world, next) : 0;
    if (next == NULL || holds || hero_is_flying(world, hero)) {
        return;
    }
    call_make(world, hero, entity_resolve(world, entity_handle(world, next)));
    /* Someone who did not ask for it must be free to walk out of the mark. */
    if (!is_assisted && player->dash_ticks == 0) {
        entity_begin(hero, POSE_CALL, world->tuning.game.plant_ticks);
    }
}

static CallTally *tally_of(World *world, int32_t call) {
    CallTally *tally = &world->level.tallies[call % TALLIES];
    return call > 0 && tally->call == call ? tally : NULL;
}

static bool recharge(World *world, Entity *saucer) {
    if (ticks_waited(world, saucer) >= 0) {
        return false;
    }
    saucer->charge = weapon_charge_ticks(world, saucer->weapon);
    world_emit(world, EVENT_CHARGED_UP, saucer, NULL)->amount = 1;
    return true;
}

bool call_recharge_one(World *world) {
    for (int32_t slot = MAX_PLAYERS; slot < world->entity_count; slot++) {
        Entity *saucer = &world->entities[slot];
        if (call_can_reach(world, saucer) && recharge(world, wing_whose_turn(world, saucer))) {
            return true;
        }
    }
    return false;
}

void call_reward(World *world, int32_t call) {
    CallTally *tally = tally_of(world, call);
    Entity *saucer = tally != NULL ? entity_resolve(world, tally->saucer) : NULL;
    if (saucer == NULL || !call_can_reach(world, saucer)) {
        return;
    }
    tally->saucer = 0;
    recharge(world, wing_whose_turn(world, saucer));
}

void call_note_kill(World *world, int32_t call, const Entity *victim) {
    CallTally *tally = tally_of(world, call);
    if (tally == NULL || !world_is_running(world)) {
        return;
    }
    tally->kills++;
    if (tally->kills > world->run.best_call) {
        world->run.best_call = tally->kills;
        world->run.best_call_tick = world->run.tick;
    }
    int32_t *best_here = &world->level.counts[CHALLENGE_BEST_CALL];
    *best_here = int_max(*best_here, tally->kills);
    Event *event = world_emit(world, EVENT_TALLIED, NULL, victim);
    event->amount = tally->kills;
    event->player = tally->player;
    if (tally->kills == BIG_CALL_KILLS) {
        world->run.big_calls++;
        call_reward(world, call);
        const Hit credit = {.player = tally->player, .call = call};
        perks_fire(world, ON_BIG_CALL, &(Cause){.hit = &credit, .at = victim->body.at});
    }
}
