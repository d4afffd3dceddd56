#include "run/rewards.h"

#include "run/offers.h"
#include "sim/sky/call.h"
#include "sim/sky/wing.h"

enum {
    CHOICES = 3,
    OF_THE_FAMILY = 2, /* of a prize's choices */
    SHOP_PERKS = 4,
    SHRINE_PERKS = 2,
    BEST_LUCK = 3,
};

/* An offer that is being filled. */
typedef struct OfferDraft {
    const World *world;
    const GameTuning *game;
    const RouteStop *stop;
    Rng rng;
    Offer offer;
} OfferDraft;

static void add_row(OfferDraft *draft, OfferRow row) {
    draft->offer.rows[draft->offer.count++] = row;
}

static int32_t priced(const OfferDraft *draft, int32_t price) {
    return perk_stat(draft->world, STAT_PRICE, price);
}

/* The row has what a common perk would cost, and a rarer one costs more. */
static void add_perk(OfferDraft *draft, PerkWish wish, OfferRow row) {
    row.perk = offer_draw_perk(draft->world, &draft->offer, wish, &draft->rng);
    row.price = priced(draft, row.price * (2 + draft->world->tuning.perks[row.perk].rarity) / 2);
    if (row.perk != PERK_NONE) {
        add_row(draft, row);
    }
}

static bool is_on_offer(const Offer *offer, Kind hull) {
    bool is_found = false;
    for (int32_t row = 0; row < offer->count; row++) {
        is_found |= offer->rows[row].weapon.hull == hull;
    }
    return is_found;
}

static void add_saucer(OfferDraft *draft, int32_t price) {
    const World *world = draft->world;
    Kind drawn = KIND_NONE;
    int32_t count = 0;
    for (Kind hull = BUILT_IN_KINDS; hull < world->tuning.kind_count; hull++) {
        if (kind_can_be_called(&world->tuning, hull) && wing_gains_by(world, hull) &&
            !is_on_offer(&draft->offer, hull) && rng_below(&draft->rng, ++count) == 0) {
            drawn = hull;
        }
    }
    if (drawn != KIND_NONE) {
        add_row(draft,
                (OfferRow){.weapon = wing_merged(world, drawn), .price = priced(draft, price)});
    }
}

/* The one that the players hold most of; the earliest taken, of equals. */
static Perk leading_family(const World *world) {
    Perk leader = PERK_NONE;
    int32_t most = 0;
    for (int32_t held = 0; held < world->cache.perks.count; held++) {
        const Perk family = world->tuning.perks[world->run.perks[held]].family;
        if (family != PERK_NONE && perks_of_family(world, family) > most) {
            leader = family;
            most = perks_of_family(world, family);
        }
    }
    return leader;
}

static void fill_prize(OfferDraft *draft) {
    const RouteStop *stop = draft->stop;
    const bool is_great = stop->boss != KIND_NONE || stop->is_champion != 0;
    for (int32_t i = 0; i < CHOICES; i++) {
        add_perk(draft,
                 (PerkWish){.family = i < OF_THE_FAMILY ? stop->family : PERK_NONE,
                            .least = is_great ? RARITY_RARE : RARITY_COMMON,
                            .luck = is_great ? BEST_LUCK : stop->danger - 1},
                 (OfferRow){0});
    }
    add_row(draft, (OfferRow){.money = draft->game->prize_money});
}

static void fill_hangar(OfferDraft *draft) {
    for (int32_t i = 0; i < CHOICES; i++) {
        add_saucer(draft, 0);
    }
    add_row(draft, (OfferRow){.money = draft->game->prize_money});
}

/* One ware suits the build. Only perks come with a restock, or health could be bought for ever. */
static void fill_shop(OfferDraft *draft) {
    const World *world = draft->world;
    const GameTuning *game = draft->game;
    const Offer *before = &world->run.offer;
    for (int32_t i = 0; i < SHOP_PERKS; i++) {
        add_perk(draft, (PerkWish){.family = i == 0 ? leading_family(world) : PERK_NONE, .luck = 1},
                 (OfferRow){.price = game->perk_price});
    }
    if (before->topic != OFFER_SHOP) {
        add_saucer(draft, game->saucer_price);
        add_row(draft, (OfferRow){.heal_percent = game->shop_heal_percent,
                                  .price = priced(draft, game->heal_price)});
    }
    for (int32_t row = 0; before->topic == OFFER_SHOP && row < before->count - 2; row++) {
        if (before->rows[row].perk == PERK_NONE && draft->offer.count < OFFER_ROWS - 2) {
            add_row(draft, before->rows[row]);
        }
    }
    /* Never free, whatever the perks, so that there is an end to them. */
    const int32_t restocks = int_min(world->level.restocks + 1, 1000);
    add_row(draft,
            (OfferRow){.is_restock = true,
                       .price = int_max(restocks, priced(draft, game->restock_price * restocks))});
    add_row(draft, (OfferRow){0});
}

static void fill_shrine(OfferDraft *draft) {
    for (int32_t i = 0; i < SHRINE_PERKS; i++) {
        add_perk(draft,
                 (PerkWish){.family = i == 0 ? leading_family(draft->world) : PERK_NONE,
                            .least = i == 0 ? RARITY_RARE : RARITY_EPIC,
                            .luck = BEST_LUCK},
                 (OfferRow){.wound_percent = draft->game->shrine_wound_percent});
    }
    add_row(draft, (OfferRow){0});
}

static void fill_rest(OfferDraft *draft) {
    for (int32_t place = 0; place < WING_PLACES; place++) {
        const Kind hull = draft->world->run.wing[place].hull;
        if (hull != KIND_NONE && wing_gains_by(draft->world, hull)) {
            add_row(draft, (OfferRow){.weapon = wing_merged(draft->world, hull)});
        }
    }
    add_row(draft, (OfferRow){.heal_percent = draft->game->rest_heal_percent});
}

static void fill_route(OfferDraft *draft) {
    for (int32_t lane = 0; lane < ROUTE_LANES; lane++) {
        if ((draft->stop->ways >> lane & 1) != 0) {
            add_row(draft, (OfferRow){.lane = lane + 1});
        }
    }
}

static void (*const fillers[OFFER_TOPIC_COUNT])(OfferDraft *draft) = {
    [OFFER_PRIZE] = fill_prize,   [OFFER_HANGAR] = fill_hangar, [OFFER_SHOP] = fill_shop,
    [OFFER_SHRINE] = fill_shrine, [OFFER_REST] = fill_rest,     [OFFER_ROUTE] = fill_route,
};

Offer rewards_next(const World *world) {
    const RouteStop *stop = route_stop_at(&world->run.route, world->run.depth);
    const int32_t topics[] = {stop->reward, stop->boss != KIND_NONE ? OFFER_REST : stop->reward,
                              OFFER_ROUTE};
    for (const int32_t *topic = topics; topic < topics + COUNT_OF(topics); topic++) {
        if ((world->level.answered >> *topic & 1) == 0 && fillers[*topic] != NULL) {
            OfferDraft draft = {world,
                                &world->tuning.game,
                                stop,
                                offer_rng(world, (OfferTopic)*topic),
                                {.topic = *topic}};
            fillers[*topic](&draft);
            return draft.offer;
        }
    }
    return (Offer){0};
}
