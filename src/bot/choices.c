/* What a bot takes from an offer. */
#include "bot/mind.h"
#include "sim/heroes/party.h"

enum {
    WHIM = 12, /* added at random, so that near things take turns */
    NEVER = -1000,
};

static int32_t worth_of_family(const Mind *mind, Perk family) {
    if (!mind->skill->builds || family == PERK_NONE) {
        return 0;
    }
    const int32_t held = perks_of_family(mind->world, family);
    if (mind->skill->favourite != PERK_NONE && family == mind->skill->favourite) {
        return 120;
    }
    return int_min(held, PERKS_FOR_A_SET + 1) * 25;
}

static int32_t worth_of_perk(const Mind *mind, Perk perk) {
    const PerkTuning *tuning = &mind->world->tuning.perks[perk];
    return 60 + worth_of_family(mind, tuning->family) +
           (mind->skill->builds ? 10 * tuning->rarity : 0);
}

static int32_t worth_of_health(const World *world, int32_t percent) {
    const int32_t wounds = party_wounds(world).worst;
    return int_min(percent, wounds) * wounds / 12;
}

static int32_t worth_of_saucer(const World *world, Weapon weapon) {
    const bool needs_room = weapon.rank == 0 && world->run.wing[WING_PLACES - 1].hull != KIND_NONE;
    return needs_room ? 0 : 45;
}

static int32_t worth_of_stop(const Mind *mind, const RouteStop *stop) {
    const World *world = mind->world;
    const int32_t wounds = party_wounds(world).worst;
    const int32_t rewards[OFFER_TOPIC_COUNT] = {
        [OFFER_PRIZE] = 60 + worth_of_family(mind, stop->family),
        [OFFER_HANGAR] = 45,
        [OFFER_SHOP] =
            world->run.money + (world->run.money >= world->tuning.game.heal_price ? wounds : 0),
        [OFFER_SHRINE] = 90 - 2 * wounds,
        [OFFER_REST] = worth_of_health(world, world->tuning.game.rest_heal_percent),
    };
    return rewards[stop->reward] - (stop->danger + stop->is_champion) * wounds / 4;
}

static int32_t worth_of_row(const Mind *mind, const OfferRow *row) {
    const World *world = mind->world;
    const int32_t wounds = party_wounds(world).worst;
    if (world->run.offer.topic == OFFER_RELEASE) {
        return -2 * WHIM * row->weapon.rank;
    }
    if (row->lane > 0) {
        return worth_of_stop(mind,
                             route_stop_after(&world->run.route, world->run.depth, row->lane));
    }
    if (row->is_restock != 0) {
        return world->run.money >= row->price + world->tuning.game.perk_price ? 2 * WHIM : NEVER;
    }
    if (row->wound_percent > 0 && wounds + row->wound_percent > 60) {
        return NEVER;
    }
    return (row->perk != PERK_NONE ? worth_of_perk(mind, row->perk) : 0) +
           (row->weapon.hull != KIND_NONE ? worth_of_saucer(world, row->weapon) : 0) +
           worth_of_health(world, row->heal_percent) + row->money / 2 -
           (row->price > 0 ? 2 * WHIM : 0);
}

int32_t choices_make(Mind *mind) {
    const Offer *offer = &mind->world->run.offer;
    int32_t best = offer->count - 1;
    int32_t most = NEVER;
    for (int32_t row = 0; row < offer->count; row++) {
        const int32_t worth = worth_of_row(mind, &offer->rows[row]) + rng_below(&mind->rng, WHIM);
        if (offer->rows[row].is_closed == 0 && worth > most) {
            best = row;
            most = worth;
        }
    }
    return best;
}
