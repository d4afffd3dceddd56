#include "run/offers.h"

#include "sim/heroes/hero.h"
#include "sim/heroes/party.h"
#include "sim/purse.h"
#include "sim/sky/wing.h"

/* By luck, and then by rarity. */
static const int32_t odds[][RARITY_COUNT] = {{12, 5, 1}, {10, 7, 2}, {7, 8, 4}, {3, 8, 8}};

Rng offer_rng(const World *world, OfferTopic topic) {
    const uint64_t place = scramble(world_seed(world)) + (uint64_t)world->run.depth;
    return rng_seeded(scramble(place) + (uint64_t)world->level.restocks * OFFER_TOPIC_COUNT +
                      topic);
}

static bool is_seated(const World *world, Kind hero) {
    bool is_found = hero == KIND_NONE;
    for (int32_t seat = 0; seat < MAX_PLAYERS; seat++) {
        is_found |= superhero_kind(&world->players[seat].hero) == hero;
    }
    return is_found;
}

static bool can_be_offered(const World *world, const Offer *offer, Perk perk) {
    const PerkTuning *tuning = &world->tuning.perks[perk];
    bool is_barred = world->run.perks[MOST_PERKS_HELD - 1] != PERK_NONE;
    for (int32_t i = 0; i < MOST_LOCKED; i++) {
        is_barred |= world->run.locked[i] == perk;
    }
    for (int32_t row = 0; row < OFFER_ROWS; row++) {
        is_barred |= offer->rows[row].perk == perk;
    }
    is_barred |= perk_needs_a_purse(tuning) && !world_has_mode_flag(world, MODE_HAS_PURSE);
    return !is_barred && perks_stacks(world, perk) < tuning->stacks &&
           is_seated(world, tuning->hero);
}

static Perk draw_as_wished(const World *world, const Offer *offer, PerkWish wish, Rng *rng) {
    Perk drawn = PERK_NONE;
    int32_t total = 0;
    for (Perk perk = PERK_NONE + 1; perk < world->tuning.perk_count; perk++) {
        const PerkTuning *tuning = &world->tuning.perks[perk];
        if ((wish.family == PERK_NONE || tuning->family == wish.family) &&
            tuning->rarity >= wish.least && can_be_offered(world, offer, perk)) {
            const int32_t weight = odds[wish.luck][tuning->rarity];
            total += weight;
            drawn = rng_below(rng, total) < weight ? perk : drawn;
        }
    }
    return drawn;
}

Perk offer_draw_perk(const World *world, const Offer *offer, PerkWish wish, Rng *rng) {
    const PerkWish wishes[] = {wish, {PERK_NONE, wish.least, wish.luck}, {.luck = wish.luck}};
    Perk perk = PERK_NONE;
    for (int32_t i = 0; i < COUNT_OF(wishes) && perk == PERK_NONE; i++) {
        perk = draw_as_wished(world, offer, wishes[i], rng);
    }
    return perk;
}

Offer offer_any_perks(const World *world) {
    Rng rng = offer_rng(world, OFFER_PERK);
    Offer offer = {.topic = OFFER_PERK, .count = PERKS_OFFERED};
    for (int32_t row = 0; row < PERKS_OFFERED; row++) {
        offer.rows[row].perk = offer_draw_perk(world, &offer, (PerkWish){.luck = 1}, &rng);
    }
    return offer;
}

Offer offer_release(const World *world) {
    Offer offer = {.topic = OFFER_RELEASE, .count = WING_PLACES + 1};
    for (int32_t row = 0; row < offer.count; row++) {
        offer.rows[row].weapon = world->run.wing[row];
    }
    return offer;
}

/* The last row is always open, so that no run can be stuck. */
static void close_rows(const World *world, Offer *offer) {
    const Wounds wounds = party_wounds(world);
    for (OfferRow *row = offer->rows; row < offer->rows + offer->count - 1; row++) {
        row->is_closed = row->is_sold != 0 || row->price > world->run.money ||
                         (row->wound_percent > 0 && wounds.least + row->wound_percent >= 100) ||
                         (row->heal_percent > 0 && wounds.worst == 0);
    }
}

/* The route has a turn of its own, or else with two players one would always pick the way and the
 * other the prize. */
static int32_t whose_turn(const World *world, OfferTopic topic) {
    int32_t seats[MAX_PLAYERS] = {0};
    int32_t count = 0;
    for (int32_t seat = 0; seat < MAX_PLAYERS; seat++) {
        if (player_is_seated(&world->players[seat])) {
            seats[count++] = seat;
        }
    }
    return seats[(world->run.depth - (topic != OFFER_ROUTE)) % int_max(1, count)];
}

void offer_present(World *world, Offer offer) {
    offer.seat = whose_turn(world, (OfferTopic)offer.topic);
    close_rows(world, &offer);
    world->run.offer = offer;
    world->level.phase = offer.topic == OFFER_PERK ? PHASE_PERK : PHASE_OFFER;
}

static void change_health(World *world, Entity *hero, const OfferRow *row) {
    Player *player = player_of(world, hero);
    if (!entity_is_alive(world, hero)) {
        if (row->heal_percent > 0) {
            hero_get_up(world, hero, row->heal_percent);
        }
        return;
    }
    const int32_t left =
        superhero_health(&player->hero) - int_scale(player->max_health, row->wound_percent, 100);
    superhero_set_health(&player->hero, int_max(1, left), NULL);
    if (row->heal_percent > 0) {
        hero_heal(world, hero, int_scale(player->max_health, row->heal_percent, 100));
    }
}

static void trade(World *world, const OfferRow *row) {
    purse_add(world, row->money - row->price);
    measures_add(world, MEASURE_SPENT, row->price);
    measures_add(world, MEASURE_SHRINES, row->wound_percent > 0);
    for (int32_t seat = 0; seat < MAX_PLAYERS; seat++) {
        if (player_is_seated(&world->players[seat])) {
            change_health(world, &world->entities[seat], row);
        }
    }
    perks_take(world, row->perk);
    if (row->weapon.hull != KIND_NONE) {
        wing_add(world, row->weapon.hull);
    }
    if (row->lane > 0) {
        world->run.route.columns[world->run.depth].lane = row->lane - 1;
    }
    world->level.restocks += row->is_restock;
}

bool offer_take(World *world, int32_t row) {
    Offer *offer = &world->run.offer;
    if (offer->topic == OFFER_RELEASE) {
        wing_release(world, int_min(row, WING_PLACES));
        return true;
    }
    trade(world, &offer->rows[row]);
    if (offer->topic == OFFER_SHOP && row < offer->count - 1) {
        offer->rows[row].is_sold = true;
        close_rows(world, offer);
        return offer->rows[row].is_restock != 0;
    }
    world->level.answered |= 1 << offer->topic;
    return true;
}

void offer_answer_for_program(const World *world, int32_t choice, Input *input) {
    const Offer *offer = &world->run.offer;
    input->players[0].choice = 0;
    input->players[offer->seat].choice =
        choice == 0 && world->level.phase == PHASE_OFFER ? offer->count : choice;
}
