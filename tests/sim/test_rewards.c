/* What follows a raid of the Expedition: prizes, shops, shrines, rests and the way on. */
#include "sim/scenario.h"

static const Offer *offer(void) {
    return &world->run.offer;
}

static RouteStop *first_stop(void) {
    return &world->run.route.columns[0].stops[world->run.route.columns[0].lane];
}

static void open_before(OfferTopic reward, int32_t money) {
    open_named("expedition");
    first_stop()->reward = (int32_t)reward;
    world->run.money = money;
}

static void wound(int32_t percent) {
    set_health(int_scale(player()->max_health, 100 - percent, 100));
}

static int32_t row_that_heals(void) {
    int32_t row = 0;
    while (row < offer()->count && offer()->rows[row].heal_percent == 0) {
        row++;
    }
    return row < offer()->count ? row : -1;
}

static void restock(void) {
    assert_true(offer()->rows[offer()->count - 2].is_restock);
    choose(offer()->count - 2);
}

TEST(a_prize_is_one_perk_or_money_and_then_comes_the_way_on) {
    open_before(OFFER_PRIZE, 0);
    first_stop()->family = PERK(frost);
    win_level();
    const Perk perk = offer()->rows[0].perk;
    assert_int_equal(tuning.perks[perk].family, PERK(frost));
    assert_int_equal(tuning.perks[offer()->rows[1].perk].family, PERK(frost));
    choose(0);
    assert_int_equal(perks_stacks(world, perk), 1);
    assert_int_equal(world->run.money, 0);
    assert_int_equal(offer()->topic, OFFER_ROUTE);
    choose(0);
    assert_int_equal(world->run.depth, 2);
    assert_int_equal(world->run.route.columns[1].lane, 0);

    open_before(OFFER_PRIZE, 0);
    win_level();
    pass_offers();
    assert_int_equal(world->run.money, game()->prize_money);
}

TEST(a_champions_prize_is_never_common) {
    for (options.seed = 0; options.seed < 10; options.seed++) {
        open_before(OFFER_PRIZE, 0);
        first_stop()->is_champion = true;
        win_level();
        for (int32_t row = 0; row < offer()->count - 1; row++) {
            assert_int_not_equal(tuning.perks[offer()->rows[row].perk].rarity, RARITY_COMMON);
        }
    }
}

TEST(a_shop_sells_each_ware_once_and_only_for_its_price) {
    open_before(OFFER_SHOP, 1000);
    win_level();
    const OfferRow ware = offer()->rows[0];
    assert_true(ware.price >= game()->perk_price);
    choose(0);
    choose(0);
    assert_int_equal(offer()->topic, OFFER_SHOP);
    assert_int_equal(perks_stacks(world, ware.perk), 1);
    assert_int_equal(world->run.money, 1000 - ware.price);
    assert_int_equal(world->run.measures[MEASURE_SPENT], ware.price);

    open_before(OFFER_SHOP, ware.price - 1);
    win_level();
    choose(0);
    assert_int_equal(perks_stacks(world, ware.perk), 0);
    assert_int_equal(world->run.money, ware.price - 1);
}

TEST(a_restock_costs_more_each_time_and_never_brings_health_back) {
    open_before(OFFER_SHOP, 1000);
    wound(90);
    win_level();
    const int32_t before = health();
    choose(row_that_heals());
    assert_true(health() > before);
    int32_t last_price = 0;
    while (offer()->rows[offer()->count - 2].is_closed == 0) {
        assert_true(offer()->rows[offer()->count - 2].price > last_price);
        last_price = offer()->rows[offer()->count - 2].price;
        restock();
        assert_true(row_that_heals() < 0 || offer()->rows[row_that_heals()].is_closed);
    }
    assert_in_range(world->level.restocks, 2, 10);
}

TEST(a_shrine_takes_health_for_a_rare_perk_but_never_a_life) {
    open_before(OFFER_SHRINE, 0);
    win_level();
    const Perk perk = offer()->rows[1].perk;
    assert_int_equal(tuning.perks[perk].rarity, RARITY_EPIC);
    choose(1);
    assert_int_equal(perks_stacks(world, perk), 1);
    assert_int_equal(player_wound_percent(player()), game()->shrine_wound_percent);

    open_before(OFFER_SHRINE, 0);
    wound(100 - game()->shrine_wound_percent);
    win_level();
    choose(1);
    assert_int_equal(perks_stacks(world, perk), 0);
    assert_int_equal(offer()->topic, OFFER_SHRINE);
}

TEST(a_rest_gives_health_or_a_stronger_saucer) {
    open_before(OFFER_REST, 0);
    wound(80);
    win_level();
    choose(row_that_heals());
    assert_int_equal(player_wound_percent(player()), 80 - game()->rest_heal_percent);
    assert_int_equal(world->run.wing[0].rank, 0);

    open_before(OFFER_REST, 0);
    wound(80);
    win_level();
    choose(0);
    assert_int_equal(player_wound_percent(player()), 80);
    assert_int_equal(world->run.wing[0].rank, 1);
}

TEST(a_hangars_saucer_for_a_full_wing_asks_which_to_release) {
    open_before(OFFER_HANGAR, 0);
    wing_add(world, KIND(kite));
    wing_add(world, KIND(jelly));
    win_level();
    int32_t row = 0;
    while (offer()->rows[row].weapon.rank > 0) {
        row++;
    }
    const Kind hull = offer()->rows[row].weapon.hull;
    choose(row);
    assert_int_equal(offer()->topic, OFFER_RELEASE);
    choose(1);
    assert_int_equal(offer()->topic, OFFER_ROUTE);
    assert_false(wing_is_overfull(world));
    assert_true(wing_merged(world, hull).rank == 1 && wing_merged(world, KIND(kite)).rank == 0);
}

TEST(a_locked_perk_is_never_offered) {
    open_before(OFFER_SHOP, 0);
    win_level();
    const Offer unlocked = *offer();
    for (int32_t row = 0; row < 3; row++) {
        options.locked[row] = unlocked.rows[row].perk;
    }
    open_before(OFFER_SHOP, MAX_MONEY);
    win_level();
    for (int32_t restocks = 0; restocks < 20; restocks++) {
        for (int32_t i = 0; i < 3 * offer()->count; i++) {
            assert_int_not_equal(offer()->rows[i / 3].perk, options.locked[i % 3]);
        }
        restock();
    }
}

TEST(players_choose_in_turn_and_nobody_chooses_for_another) {
    options.heroes[2] = KIND_FLYING;
    open_named("expedition");
    int32_t prizes[MAX_PLAYERS] = {0};
    int32_t ways[MAX_PLAYERS] = {0};
    for (int32_t raid = 0; raid < 4; raid++) {
        win_level();
        const int32_t topic = offer()->topic;
        prizes[offer()->seat]++;
        input.players[2 - offer()->seat].choice = offer()->count;
        play(1);
        input = (Input){0};
        assert_int_equal(offer()->topic, topic);
        while (offer()->topic != OFFER_ROUTE) {
            choose(offer()->count - 1);
        }
        ways[offer()->seat]++;
        choose(0);
    }
    assert_true(prizes[0] == 2 && prizes[2] == 2 && ways[0] == 2 && ways[2] == 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCENARIO(a_prize_is_one_perk_or_money_and_then_comes_the_way_on),
        SCENARIO(a_champions_prize_is_never_common),
        SCENARIO(a_shop_sells_each_ware_once_and_only_for_its_price),
        SCENARIO(a_restock_costs_more_each_time_and_never_brings_health_back),
        SCENARIO(a_shrine_takes_health_for_a_rare_perk_but_never_a_life),
        SCENARIO(a_rest_gives_health_or_a_stronger_saucer),
        SCENARIO(a_hangars_saucer_for_a_full_wing_asks_which_to_release),
        SCENARIO(a_locked_perk_is_never_offered),
        SCENARIO(players_choose_in_turn_and_nobody_chooses_for_another),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
