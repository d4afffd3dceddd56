/* Playing together. */
#include "sim/scenario.h"

#include "sim/heroes/party.h"

static Entity *friend(void) {
    return &world->entities[1];
}

static void send(int32_t seat, PlayerInput once) {
    input.players[seat] = once;
    play(1);
    input.players[seat] = (PlayerInput){0};
}

TEST(a_player_joins_beside_another_and_monsters_toughen_until_they_leave) {
    tuning.game.coop_health_percent = 50;
    open_raid(FIELD, "student 1 1 health=20");
    send(1, (PlayerInput){.join = KIND(goblin)});
    assert_int_equal(party_size(world), 1);
    send(1, (PlayerInput){.join = KIND_FLYING});
    assert_int_equal(friend()->kind, KIND_FLYING);
    assert_in_range(point_steps(friend()->square, hero()->square), 0, 1);
    assert_int_equal(the(KIND(student))->health, 30);
    send(0, (PlayerInput){.leave = 1});
    assert_false(entity_exists(hero()));
    assert_int_equal(the(KIND(student))->health, 20);
    send(1, (PlayerInput){.leave = 1});
    assert_int_equal(party_size(world), 1);
}

TEST(a_fallen_hero_is_revived_by_a_friend_who_stands_near) {
    options.heroes[1] = KIND_CHARGED;
    open_raid("A.....A", "");
    strike(hero(), HIT_BLOW, THING_MAX_VALUE);
    assert_false(play_until(EVENT_REVIVED, 300));
    place(friend(), 1, 0);
    assert_false(play_until(EVENT_REVIVED, tuning.game.revive_ticks - 1));
    assert_true(play_until(EVENT_REVIVED, 1));
    assert_int_equal(health(), 50);
}

TEST(the_game_is_lost_when_the_last_hero_falls) {
    options.heroes[1] = KIND_CHARGED;
    open_raid("A.....A", "");
    strike(hero(), HIT_BLOW, THING_MAX_VALUE);
    assert_false(play_until(EVENT_LOST, 10));
    strike(friend(), HIT_BLOW, THING_MAX_VALUE);
    assert_true(play_until(EVENT_LOST, 1));
}

TEST(each_player_gets_a_defender) {
    options.heroes[1] = KIND_CHARGED;
    open_raid("A.D.A", "");
    world->sky.has_power = 1;
    input.players[0].buttons = BUTTON_RIGHT;
    input.players[1].buttons = BUTTON_LEFT;
    play(60);
    send(2, (PlayerInput){.join = KIND_FLYING});
    assert_int_equal(population(KIND_DEFENDER), 3);
    for (int32_t seat = 0; seat < 3; seat++) {
        assert_true(hero_is_piloting(world, &world->entities[seat]));
    }
}

TEST(in_invasion_a_revived_player_has_a_new_defender) {
    options.heroes[1] = KIND_CHARGED;
    open_named("invasion");
    strike(the(KIND_DEFENDER), HIT_LASER, THING_MAX_VALUE);
    assert_int_equal(health(), 0);
    entity_set_position(world, party_body(world, 1), hero()->body.at);
    await(EVENT_REVIVED);
    assert_true(hero_is_piloting(world, hero()));
}

TEST(the_view_holds_all_players) {
    char row[101] = {0};
    memset(row, '.', 100);
    options.heroes[1] = KIND_CHARGED;
    open_raid(row, "hero 50 0");
    input.players[1].buttons = BUTTON_RIGHT;
    hold(BUTTON_LEFT, 900);
    assert_true(friend()->body.at.x - hero()->body.at.x > VIEW_WIDTH - 2 * TILE_PX);
    assert_true(rect_contains(world->view, hero()->body.at));
    assert_true(rect_contains(world->view, friend()->body.at));
}

TEST(a_knock_back_is_the_same_after_a_load) {
    options.heroes[1] = KIND_CHARGED;
    open_raid("A.A.", "student 1 0 health=100");
    play(1);
    world_rebuild_caches(world);
    tap(BUTTON_ATTACK);
    assert_int_equal(count(EVENT_HIT), 1);
    assert_point(the(KIND(student))->square, 1, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCENARIO(a_player_joins_beside_another_and_monsters_toughen_until_they_leave),
        SCENARIO(a_fallen_hero_is_revived_by_a_friend_who_stands_near),
        SCENARIO(the_game_is_lost_when_the_last_hero_falls),
        SCENARIO(each_player_gets_a_defender),
        SCENARIO(in_invasion_a_revived_player_has_a_new_defender),
        SCENARIO(the_view_holds_all_players),
        SCENARIO(a_knock_back_is_the_same_after_a_load),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
