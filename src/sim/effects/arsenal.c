/* Effects that make gadgets, pull monsters, and send or recharge saucers' shots. */
#include "sim/effects/effect.h"
#include "sim/gadgets/gadget.h"
#include "sim/grid.h"
#include "sim/monsters/monster.h"
#include "sim/sky/call.h"
#include "sim/sky/strike.h"

enum {
    RAID_REACH = 9 * TILE_PX,
    WIDEST_PULL = 16 * TILE_PX,
    PULL_TICKS = 12,
};

static int32_t player_behind(const Cause *cause) {
    if (cause->hero != NULL) {
        return cause->hero->player;
    }
    return cause->hit != NULL ? cause->hit->player : -1;
}

static GadgetOrder order_of(const Deed *deed, const Cause *cause) {
    const int32_t places = int_clamp(deed->amount * int_max(1, cause->stacks), 0, MOST_GADGETS);
    return (GadgetOrder){.kind = deed->makes,
                         .at = cause->at,
                         .player = player_behind(cause),
                         .call = cause->hit != NULL ? cause->hit->call : 0,
                         .places = places,
                         .fan = FULL_TURN / int_max(1, places)};
}

/* Each stack makes its own part of one volley. */
static bool make(World *world, const Deed *deed, const Cause *cause) {
    GadgetOrder order = order_of(deed, cause);
    bool any = false;
    for (order.place = cause->stack; order.place < order.places;
         order.place += int_max(1, cause->stacks)) {
        any |= gadget_make(world, &order) != NULL;
    }
    return any;
}

static bool keep(World *world, const Deed *deed, const Cause *cause) {
    GadgetOrder order = order_of(deed, cause);
    order.at = cause->hero->body.at;
    order.call = 0;
    return cause->stack == 0 && gadgets_keep(world, order);
}

static void pull_one(World *world, Entity *monster, void *to) {
    if (monster->mood != MOOD_ASLEEP) {
        monster_pull(world, monster, square_of(*(const Point *)to), PULL_TICKS);
    }
}

static bool pull(World *world, const Deed *deed, const Cause *cause) {
    const int32_t radius = int_min(deed->amount, WIDEST_PULL);
    Point to = cause->at;
    if (monsters_worth_a_call(world, to, radius) == 0) {
        return false;
    }
    Event *event = world_emit(world, EVENT_PULLED, NULL, NULL);
    event->at = to;
    event->amount = radius;
    grid_visit(world, to, radius, pull_one, &to);
    return true;
}

static bool echo(World *world, const Deed *deed, const Cause *cause) {
    return cause->other != NULL && strike_is(cause->other) &&
           strike_echo(world, cause->other, deed->amount * (cause->stack + 1));
}

/* The wing takes turns. Without one, any saucer will do. */
static const Entity *saucer_to_send(World *world) {
    const Entity *chosen = NULL;
    int32_t seen = 0;
    const bool has_wing = world->cache.kind_counts[KIND_WINGMAN] > 0;
    for (int32_t slot = MAX_PLAYERS; slot < world->entity_count; slot++) {
        const Entity *saucer = &world->entities[slot];
        if (call_can_reach(world, saucer) && (saucer->kind == KIND_WINGMAN) == has_wing &&
            rng_below(&world->rng, ++seen) == 0) {
            chosen = saucer;
        }
    }
    return chosen;
}

static bool air_raid(World *world, const Deed *deed, const Cause *cause) {
    const Entity *target = gadget_find_crowd(world, cause->at, RAID_REACH);
    const Entity *saucer = target != NULL ? saucer_to_send(world) : NULL;
    return saucer != NULL && strike_send_at(world, saucer, target, deed->amount);
}

static bool recharge(World *world, const Deed *deed, const Cause *cause) {
    (void)deed;
    (void)cause;
    return call_recharge_one(world);
}

const EffectClass make_effect = {"make", "amount makes", AT_A_PLACE, make, NULL};
const EffectClass keep_effect = {"keep", "amount makes", TO_HERO, keep, NULL};
const EffectClass pull_effect = {"pull", "amount", AT_A_PLACE, pull, NULL};
const EffectClass echo_effect = {"echo", "amount", TO_SHOT, echo, NULL};
const EffectClass air_raid_effect = {"air_raid", "amount", AT_A_PLACE, air_raid, NULL};
const EffectClass recharge_effect = {"recharge", "", AT_A_PLACE, recharge, NULL};
