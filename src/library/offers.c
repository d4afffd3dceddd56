/* Reading what is on offer, and the perks that are held. */
#include "library/library.h"
#include "sim/goals/goal.h"

static const OfferRow *row_at(const World *world, int32_t row) {
    const bool is_there =
        phase_awaits_choice(world->level.phase) && row >= 0 && row < world->run.offer.count;
    return is_there ? &world->run.offer.rows[row] : NULL;
}

static const char *name_or_null(const char *const *names, int32_t id) {
    return id != 0 ? names[id] : NULL;
}

const char *saucerfall_game_offer_topic(const SaucerfallGame *game) {
    const World *world = game->run.world;
    return row_at(world, 0) != NULL ? offer_topic_names[world->run.offer.topic] : NULL;
}

const char *saucerfall_game_offer_name(const SaucerfallGame *game, int32_t row,
                                       SaucerfallOfferName name) {
    const World *world = game->run.world;
    const OfferRow *offer = row_at(world, row);
    if (offer == NULL) {
        return NULL;
    }
    const RouteStop *stop = route_stop_after(&world->run.route, world->run.depth, offer->lane);
    const Perk family = stop != NULL ? stop->family : world->tuning.perks[offer->perk].family;
    const char *const names[] = {
        [SAUCERFALL_OFFER_PERK] = name_or_null(game->perk_names, offer->perk),
        [SAUCERFALL_OFFER_FAMILY] = name_or_null(game->perk_names, family),
        [SAUCERFALL_OFFER_HULL] =
            name_or_null(game->kind_names, stop != NULL ? stop->sky : offer->weapon.hull),
        [SAUCERFALL_OFFER_GOAL] = stop != NULL ? goal_classes[stop->goal]->name : NULL,
        [SAUCERFALL_OFFER_REWARD] = stop != NULL ? offer_topic_names[stop->reward] : NULL,
        [SAUCERFALL_OFFER_BOSS] = stop != NULL ? name_or_null(game->kind_names, stop->boss) : NULL,
    };
    return (uint32_t)name < COUNT_OF(names) ? names[name] : NULL;
}

int32_t saucerfall_game_offer_number(const SaucerfallGame *game, int32_t row,
                                     SaucerfallOfferNumber number) {
    const World *world = game->run.world;
    const OfferRow *offer = row_at(world, row);
    if (offer == NULL) {
        return -1;
    }
    const RouteStop *stop = route_stop_after(&world->run.route, world->run.depth, offer->lane);
    const int32_t numbers[] = {
        [SAUCERFALL_OFFER_IS_OPEN] = offer->is_closed == 0,
        [SAUCERFALL_OFFER_PRICE] = offer->price,
        [SAUCERFALL_OFFER_WOUND_PERCENT] = offer->wound_percent,
        [SAUCERFALL_OFFER_HEAL_PERCENT] = offer->heal_percent,
        [SAUCERFALL_OFFER_MONEY] = offer->money,
        [SAUCERFALL_OFFER_IS_RESTOCK] = offer->is_restock,
        [SAUCERFALL_OFFER_DANGER] = stop != NULL ? stop->danger : 0,
        [SAUCERFALL_OFFER_IS_CHAMPION] = stop != NULL ? stop->is_champion : 0,
    };
    return (uint32_t)number < COUNT_OF(numbers) ? numbers[number] : -1;
}

const char *saucerfall_game_perk(const SaucerfallGame *game, int32_t place) {
    const bool is_there = place >= 0 && place < MOST_PERKS_HELD;
    return is_there ? name_or_null(game->perk_names, game->run.world->run.perks[place]) : NULL;
}
