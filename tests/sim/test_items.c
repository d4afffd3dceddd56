#include "sim/scenario.h"

static bool has(TileId item) {
    return inventory_find(&player()->bag, item) >= 0;
}

TEST(a_potion_heals_and_is_kept_at_full_health) {
    tuning.tiles[TILE(potion)].use.amount = 50;
    open_raid(FIELD, "");
    use(TILE(potion));
    assert_true(has(TILE(potion)));
    set_health(20);
    tap(BUTTON_USE);
    assert_int_equal(health(), 70);
    assert_false(has(TILE(potion)));
    use(TILE(potion));
    assert_int_equal(health(), 100);
}

TEST(a_key_opens_one_door_with_those_joined_to_it) {
    open_raid("AL.L.\n#L###", "");
    hold(BUTTON_RIGHT, 60);
    assert_int_equal(tiles_of(TILE_DOOR), 3);
    assert_int_equal(scene()->hud.prompt, PROMPT_NEED_KEY);
    give(TILE(key));
    hold(BUTTON_RIGHT, 120);
    assert_int_equal(tiles_of(TILE_DOOR), 1);
    assert_point(hero()->square, 2, 0);
    use(TILE(key));
    assert_int_equal(tiles_of(TILE_DOOR), 0);
    use(TILE(key));
    assert_true(has(TILE(key)));
}

TEST(a_bomb_blasts_monsters_cracked_walls_and_a_hero_who_stays) {
    for (int32_t stays = 0; stays <= 1; stays++) {
        open_raid(FIELD, "student 11 5\ncracked_wall 9 5\nwall 9 4");
        use(TILE(bomb));
        place(hero(), 10, stays ? 5 : 10);
        await(EVENT_EXPLODED);
        assert_int_equal(population(KIND(student)) + tiles_of(TILE_CRACKED_WALL), 0);
        assert_int_equal(tile_at(9, 4), TILE_WALL);
        assert_int_equal(count(EVENT_HURT), stays);
    }
}

TEST(a_bomb_that_is_put_down_is_a_trap) {
    open_raid(".#A....", "goblin 4 0 sight=1 route=4,0;2,0");
    give(TILE(bomb));
    tap(BUTTON_DROP);
    place(hero(), 0, 0);
    await(EVENT_EXPLODED);
    assert_int_equal(population(KIND(goblin)) + tiles_of(TILE(bomb)), 0);
}

TEST(a_decoy_draws_monsters_and_saucers_until_it_fades) {
    tuning.tiles[TILE(decoy)].use.amount = 400;
    tuning.game.patience_ticks = 0;
    open_raid(FIELD, "ranger 10 1 sight=20\nsimple_saucer 10 0");
    use(TILE(decoy));
    place(hero(), 2, 9);
    world->level.alarm = 1;
    play(390);
    assert_point(square_of(last(EVENT_LOCKED_ON)->at), 10, 5);
    assert_int_equal(last(EVENT_BLOCKED)->whom, KIND(dummy));
    assert_int_equal(count(EVENT_HURT), 0);
    await(EVENT_HURT);
}

TEST(a_shield_turns_blows_for_a_while) {
    open_raid(FIELD, "goblin 11 5");
    use(TILE(shield));
    assert_false(play_until(EVENT_HURT, tuning.tiles[TILE(shield)].use.amount - 5));
    assert_int_equal(last(EVENT_BLOCKED)->whom, KIND_PLAIN);
    await(EVENT_HURT);
}

static int32_t distance_run(void) {
    place(hero(), 0, 0);
    hold(BUTTON_RIGHT, 32);
    return hero()->body.at.x;
}

TEST(boots_are_swift_even_in_webs_until_they_wear_out) {
    open_raid("A.......", "");
    const int32_t usual = distance_run();
    open_raid("Awwwwwww", "");
    use(TILE(boots));
    assert_true(distance_run() > usual);
    play(tuning.tiles[TILE(boots)].use.amount);
    assert_true(distance_run() < usual);
}

TEST(smoke_hides_a_hero_who_stays_in_it) {
    tuning.tiles[TILE(smoke)].use.amount = 1000;
    open_raid(FIELD, "ranger 10 1 sight=20 asleep=yes\nsimple_saucer 10 0");
    use(TILE(smoke));
    monster_wake(world, the(KIND(ranger)));
    world->level.alarm = 1;
    play(400);
    assert_int_equal(count(EVENT_WARNED) + count(EVENT_LOCKED_ON), 0);
    place(hero(), 2, 9);
    play(400);
    assert_true(count(EVENT_WARNED) > 0 && count(EVENT_LOCKED_ON) > 0);
}

TEST(a_pocket_mirror_sends_lasers_back) {
    open_raid(FIELD, "");
    use(TILE(pocket_mirror));
    fire_laser_at(10, 5);
    await(EVENT_UFO_HIT);
    assert_int_equal(count(EVENT_HURT), 0);
    play(tuning.tiles[TILE(pocket_mirror)].use.amount);
    fire_laser_at(10, 5);
    await(EVENT_HURT);
}

TEST(a_magnet_draws_near_treasure_through_walls) {
    open_raid("A#$.....$", "");
    play(10);
    assert_int_equal(tiles_of(TILE_GOLD), 2);
    use(TILE(magnet));
    assert_int_equal(tiles_of(TILE_GOLD), 1);
}

TEST(a_repair_kit_mends_the_defender_or_rebuilds_its_wreck) {
    open_raid(FIELD, "defender 10 5");
    use(TILE(repair_kit));
    assert_true(has(TILE(repair_kit)));
    world->sky.has_power = 1;
    await(EVENT_BOARDED);
    the(KIND_DEFENDER)->health = 1;
    tap(BUTTON_USE);
    assert_int_equal(the(KIND_DEFENDER)->health, numbers(KIND_DEFENDER)->health);
    strike(the(KIND_DEFENDER), HIT_LASER, THING_MAX_VALUE);
    assert_int_equal(population(KIND_DEFENDER), 0);
    use(TILE(repair_kit));
    assert_int_equal(count(EVENT_BOARDED), 2);
}

TEST(next_selects_and_an_item_put_down_is_a_gift) {
    options.heroes[1] = KIND_CHARGED;
    open_raid("A.A", "");
    give(TILE(shield));
    give(TILE(magnet));
    tap(BUTTON_NEXT);
    tap(BUTTON_DROP);
    play(30);
    assert_int_equal(tile_at(0, 0), TILE(magnet));
    input.players[1].buttons = BUTTON_LEFT;
    await(EVENT_TOOK);
    assert_int_equal(world->players[1].bag.slots[0], TILE(magnet));
    assert_true(has(TILE(shield)));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCENARIO(a_potion_heals_and_is_kept_at_full_health),
        SCENARIO(a_key_opens_one_door_with_those_joined_to_it),
        SCENARIO(a_bomb_blasts_monsters_cracked_walls_and_a_hero_who_stays),
        SCENARIO(a_bomb_that_is_put_down_is_a_trap),
        SCENARIO(a_decoy_draws_monsters_and_saucers_until_it_fades),
        SCENARIO(a_shield_turns_blows_for_a_while),
        SCENARIO(boots_are_swift_even_in_webs_until_they_wear_out),
        SCENARIO(smoke_hides_a_hero_who_stays_in_it),
        SCENARIO(a_pocket_mirror_sends_lasers_back),
        SCENARIO(a_magnet_draws_near_treasure_through_walls),
        SCENARIO(a_repair_kit_mends_the_defender_or_rebuilds_its_wreck),
        SCENARIO(next_selects_and_an_item_put_down_is_a_gift),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
