/* Money and greed, and that waiting earns nothing. */
#include "sim/purse.h"
#include "sim/scenario.h"

static void open_with_purse(const char *text) {
    open_text(text);
    world->run.mode_flags |= MODE_HAS_PURSE;
}

static void open_row_of_gold(void) {
    open_with_purse("alarm: none\nfinale: simple_saucer\nquota: 50\n[map]\n"
                    "A$$$$$$$$$$..........\n"
                    ".....................\n"
                    "....................D\n");
    world->settings.hunters = (Wave){.count = 1, .kinds = {KIND(goblin)}};
    input.assists = ASSIST_INVULNERABLE;
}

TEST(treasure_is_money_and_what_is_past_the_quota_is_greed) {
    open_row_of_gold();
    walk_to(5, 0);
    assert_int_equal(world->run.money, 5 * tile_tuning(world, TILE_GOLD)->money);
    assert_int_equal(purse_free_treasure(world), 0);
    assert_int_equal(world->level.greed, 0);
    walk_to(6, 0);
    assert_int_equal(world->level.greed, 1);
    walk_to(10, 0);
    assert_int_equal(world->level.greed, 4);
    assert_int_equal(purse_greed_that_follows(world), 2);
}

TEST(each_step_of_greed_sends_its_hunters_once) {
    open_row_of_gold();
    walk_to(5, 0);
    play(20 * TICKS_PER_SECOND);
    assert_int_equal(count(EVENT_DROPPED), 0);
    walk_to(6, 0);
    play(20 * TICKS_PER_SECOND);
    assert_int_equal(count(EVENT_DROPPED), game()->hunters);
}

TEST(half_of_the_greed_follows_to_the_next_raid) {
    open_named("expedition");
    world->level.greed = 4;
    win_level();
    pass_offers();
    assert_int_equal(world->level.greed, 2);
    input.assists = ASSIST_INVULNERABLE;
    play(15 * TICKS_PER_SECOND);
    assert_int_equal(world->level.hunters_sent, 2 * game()->hunters);
}

TEST(other_modes_have_no_money) {
    open_raid("A$$.....$", "");
    walk_to(2, 0);
    assert_int_equal(count(EVENT_COLLECTED), 2);
    assert_int_equal(world->run.money + world->level.greed, 0);
}

/* Kills all that a burrow lets out, at half health, and returns how many. */
static int32_t farm(int32_t seconds) {
    const int32_t kills = count(EVENT_EMERGED);
    set_health(player()->max_health / 2);
    for (int32_t second = 0; second < seconds; second++) {
        play(TICKS_PER_SECOND);
        for (int32_t slot = MAX_PLAYERS; slot < world->entity_count; slot++) {
            Entity *monster = &world->entities[slot];
            if (entity_is(monster, FAMILY_MONSTER) && monster->kind != KIND(burrow)) {
                strike(monster, HIT_LASER, monster->health);
            }
        }
    }
    return count(EVENT_EMERGED) - kills;
}

TEST(a_burrow_soon_stops_paying_in_score_money_and_health) {
    tuning.kinds[KIND(burrow)].makes[0] = KIND(goblin);
    open_raid(FIELD, "burrow 14 5");
    world->run.mode_flags |= MODE_HAS_PURSE;
    input.assists = ASSIST_INVULNERABLE;
    perks_take(world, PERK(bounty));
    perks_take(world, PERK(scavenger));
    farm(200);
    const RunState before = world->run;
    assert_true(before.money > 0 && before.score > 0 && health() > player()->max_health / 2);
    assert_true(farm(100) > 24);
    assert_int_equal(world->run.money, before.money);
    assert_int_equal(world->run.score, before.score);
    assert_int_equal(health(), player()->max_health / 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCENARIO(treasure_is_money_and_what_is_past_the_quota_is_greed),
        SCENARIO(each_step_of_greed_sends_its_hunters_once),
        SCENARIO(half_of_the_greed_follows_to_the_next_raid),
        SCENARIO(other_modes_have_no_money),
        SCENARIO(a_burrow_soon_stops_paying_in_score_money_and_health),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
