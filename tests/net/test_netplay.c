/* Whole sessions, over a simulated network. */
#include <string.h>

#include "base/text.h"
#include "named.h"
#include "net/crew.h"

#include "net/netplay/role.h"
#include "run/offers.h"
#include "sim/heroes/party.h"
#include "sim/rules.h"
#include "testing.h"

static Crew crew;

static int close_crew(void **state) {
    (void)state;
    crew_free(&crew);
    return 0;
}

static void gather_on(Conditions line, const char *what, int32_t players, uint64_t seed) {
    crew_host(&crew, line, seed, what, players);
    for (int32_t machine = 1; machine < players; machine++) {
        crew_join(&crew, machine);
    }
    crew_play(&crew, 3000);
    assert_int_equal(crew_status(&crew, players - 1)->phase, NETPLAY_PLAYING);
    assert_int_equal(party_size(crew.machines[0].run.world), players);
}

static void gather(const char *what, int32_t players) {
    gather_on(bad_line, what, players, 1);
}

static Netplay *netplay_of(int32_t machine) {
    return crew.machines[machine].netplay;
}

static const World *hosts_world(void) {
    return crew.machines[0].run.world;
}

static int32_t seat_of(int32_t machine) {
    return __builtin_ctz((unsigned)netplay_local_seats(netplay_of(machine)));
}

static void assert_keeps_up(int32_t machine) {
    assert_true(crew_agrees(&crew, machine));
    assert_in_range(crew_tick(&crew, 0) - crew_tick(&crew, machine), 0, 16);
    const int32_t gap =
        netplay_world(netplay_of(0))->run.tick - netplay_world(netplay_of(machine))->run.tick;
    assert_true(int_abs(gap) <= 3);
}

static void assert_ended(int32_t machine, NetplayPhase phase, const char *words) {
    assert_int_equal(crew_status(&crew, machine)->phase, phase);
    assert_non_null(strstr(crew_status(&crew, machine)->reason.message, words));
}

static void four_play_as_one(Conditions line, uint64_t seed) {
    gather_on(line, "4-3", 4, seed);
    Run local = {.content = testing_content(), .world = world_copy(hosts_world())};
    crew_play(&crew, 6000);
    while (local.world->run.tick < crew_tick(&crew, 0)) {
        Input input = {.assists = ASSIST_INVULNERABLE};
        for (int32_t seat = 0; seat < MAX_PLAYERS; seat++) {
            input.players[seat].buttons = crew_script(seat, local.world->run.tick + 1);
        }
        assert_true(run_step(&local, &input, NULL));
    }
    assert_true(world_hash(local.world) == world_hash(hosts_world()));
    for (int32_t machine = 1; machine < 4; machine++) {
        assert_keeps_up(machine);
        assert_true(crew_status(&crew, machine)->counts.rollbacks > 50);
        assert_int_equal(crew_status(&crew, machine)->counts.stalls, 0);
    }
    run_close(&local);
}

TEST(every_button_counts_as_if_all_were_on_one_machine) {
    four_play_as_one(bad_line, 1);
    crew_free(&crew);
    four_play_as_one((Conditions){300, 40, 8}, 2);
}

TEST(the_lobby_waits_for_its_players_or_for_the_host) {
    crew_host(&crew, bad_line, 1, "1-1", 3);
    crew_join(&crew, 1);
    crew_play(&crew, 2500);
    const NetplayStatus *status = crew_status(&crew, 1);
    assert_int_equal(status->phase, NETPLAY_LOBBY);
    assert_true(status->seats[0].is_hosts && status->seats[1].is_local);
    assert_int_equal(status->seats[1].hero, KIND_CHARGED);
    assert_int_equal(status->seats[1].ping_millis, bad_line.round_trip_millis);
    assert_int_equal(crew_tick(&crew, 0), 0);
    netplay_start(netplay_of(0));
    crew_play(&crew, 2000);
    assert_keeps_up(1);
}

TEST(an_outage_holds_up_nobody_else_and_is_caught_up) {
    gather("1-1", 3);
    const int32_t before = crew_tick(&crew, 2);
    crew.net.is_cut[1] = true;
    crew_play(&crew, 5000);
    assert_true(crew_status(&crew, 1)->is_stalled);
    assert_in_range(crew_tick(&crew, 2) - before, 290, 320);
    crew.net.is_cut[1] = false;
    crew_play(&crew, 3000);
    assert_keeps_up(1);
    assert_int_equal(crew_status(&crew, 1)->counts.heals, 0);
    assert_int_equal(crew_status(&crew, 2)->counts.stalls, 0);
    const Input *last = &ROWS(Input, crew.machines[0].inputs)[crew_tick(&crew, 0) - 1];
    assert_int_equal(last->players[seat_of(1)].buttons,
                     crew_script(seat_of(1), crew_tick(&crew, 0)));
}

TEST(players_come_and_go_in_mid_game) {
    gather("1-1", 2);
    crew_join(&crew, 2);
    netplay_add_player(netplay_of(1), KIND_FLYING);
    crew_play(&crew, 3000);
    assert_int_equal(party_size(hosts_world()), 4);
    assert_int_equal(__builtin_popcount((unsigned)netplay_local_seats(netplay_of(1))), 2);
    assert_keeps_up(2);
    crew_join(&crew, 3);
    crew_play(&crew, 4000);
    assert_ended(3, NETPLAY_FAILED, "full");
    crew_leave(&crew, 1);
    crew_play(&crew, 1000);
    assert_int_equal(party_size(hosts_world()), 2);
    assert_keeps_up(2);
}

TEST(a_player_who_has_crashed_gets_their_hero_back) {
    gather("1-1", 4);
    const int32_t seat = seat_of(2);
    const Handle hero = entity_handle(hosts_world(), &hosts_world()->entities[seat]);
    crew.machines[2].is_frozen = true;
    crew_join(&crew, 4);
    crew_play(&crew, 4000);
    assert_int_equal(seat_of(4), seat);
    assert_non_null(entity_peek(hosts_world(), hero));
    assert_keeps_up(4);
}

TEST(a_fallen_player_takes_over_from_the_last_one_up_who_leaves) {
    RunOptions options = run_default_options(testing_catalogue());
    options.heroes[1] = KIND_FLYING;
    Run run;
    assert_true(run_open(&run, "1-1", &options, NULL));
    superhero_set_health(&run.world->players[0].hero, 0, NULL);
    crew_host_run(&crew, bad_line, 1, run, 1);
    crew_play(&crew, 500);
    assert_int_equal(seat_of(0), 1);
    assert_int_equal(party_size(hosts_world()), 1);
    assert_true(party_is_alive(hosts_world()));
}

TEST(guests_are_told_when_the_host_goes) {
    gather("1-1", 3);
    crew.net.is_cut[2] = true;
    crew_leave(&crew, 0);
    crew_play(&crew, 10100);
    assert_ended(1, NETPLAY_LEFT, "has left");
    assert_int_equal(crew_tick(&crew, 1), crew_tick(&crew, 0));
    assert_ended(2, NETPLAY_FAILED, "is lost");
    assert_true(crew_agrees(&crew, 1) && crew_agrees(&crew, 2));
}

TEST(a_desync_is_found_within_a_second_and_healed) {
    gather("1-1", 2);
    crew_play(&crew, 1000);
    netplay_of(1)->rollback.run.world->run.score += 7;
    crew.machines[1].run.world->run.score += 7;
    crew_play(&crew, 600);
    assert_int_equal(crew_status(&crew, 0)->counts.heals, 1);
    crew_play(&crew, 2500);
    assert_int_equal(crew_status(&crew, 1)->counts.heals, 1);
    assert_keeps_up(1);
}

TEST(it_takes_everyone_to_pause) {
    gather("1-1", 2);
    crew.machines[0].is_away = true;
    crew_play(&crew, 500);
    assert_int_equal(crew_status(&crew, 1)->phase, NETPLAY_PLAYING);
    crew.machines[1].is_away = true;
    crew_play(&crew, 1000);
    const int32_t tick = crew_tick(&crew, 0);
    crew_play(&crew, 1000);
    assert_int_equal(crew_status(&crew, 1)->phase, NETPLAY_PAUSED);
    assert_int_equal(crew_tick(&crew, 0), tick);
    crew.machines[1].is_away = false;
    crew_play(&crew, 2000);
    assert_true(crew_tick(&crew, 0) > tick + 90);
    assert_keeps_up(1);
}

/* Endless, with two heroes, as its first level is won. */
static void gather_at_offer(void) {
    RunOptions options = run_default_options(testing_catalogue());
    options.heroes[1] = KIND_FLYING;
    Run run;
    assert_true(run_open(&run, "endless", &options, NULL));
    rules_finish(run.world, OUTCOME_WON);
    offer_present(run.world, run_mode(&run)->offer(run.world));
    crew_host_run(&crew, bad_line, 1, run, 2);
    crew_join(&crew, 1);
    crew_play(&crew, 2000);
    assert_int_equal(hosts_world()->run.offer.seat, 0);
}

TEST(an_offer_is_one_players_for_half_a_minute_and_then_anyones) {
    gather_at_offer();
    assert_false(netplay_choose(netplay_of(1), 1));
    const Message forced = {
        .type = MESSAGE_CHOICE, .row = 1, .hash = netplay_offer_hash(netplay_of(1))};
    netplay_send(netplay_of(1), 0, LANE_SURE, &forced);
    crew_play(&crew, 27000);
    assert_int_equal(hosts_world()->run.depth, 1);
    crew_play(&crew, 3000);
    const Perk perk = hosts_world()->run.offer.rows[1].perk;
    assert_true(netplay_choose(netplay_of(1), 2));
    crew_play(&crew, 2000);
    assert_int_equal(hosts_world()->run.depth, 2);
    assert_int_equal(perks_stacks(hosts_world(), perk), 1);
    assert_int_equal(netplay_world(netplay_of(1))->run.depth, 2);
    assert_keeps_up(1);
}

TEST(guests_follow_the_host_into_its_next_game) {
    gather("1-1", 2);
    const RunOptions options = run_default_options(testing_catalogue());
    Machine *host = &crew.machines[0];
    run_close(&host->run);
    buffer_truncate(&host->hashes, 0);
    assert_true(run_open(&host->run, "1-2", &options, NULL));
    assert_true(netplay_change_game(host->netplay, &host->run, NULL));
    crew_play(&crew, 3000);
    assert_string_equal(crew.machines[1].run.world->label.id, "1-2");
    assert_int_equal(party_size(hosts_world()), 2);
    assert_keeps_up(1);
}

TEST(a_guest_controls_only_their_own_seat) {
    gather("1-1", 3);
    const int32_t from = crew_tick(&crew, 0);
    crew.machines[1].is_frozen = true;
    for (int32_t round = 0; round < 30; round++) {
        Message message = {.type = MESSAGE_BUTTONS, .copy = 1, .count = MOST_TICKS_AHEAD};
        message.confirmed = message.present = crew_tick(&crew, 0);
        message.first = message.confirmed + 1;
        message.hash = rollback_hash(&netplay_of(0)->rollback, message.confirmed);
        for (int32_t i = 0; i < message.count * MAX_PLAYERS; i++) {
            message.inputs[i / MAX_PLAYERS].players[i % MAX_PLAYERS] =
                (PlayerInput){.buttons = BUTTON_DROP, .join = KIND_PLAIN, .leave = 1};
        }
        netplay_send(netplay_of(1), 0, LANE_QUICK, &message);
        netplay_send(netplay_of(1), 0, LANE_SURE, &(Message){.type = MESSAGE_STAND});
        crew_play(&crew, 50);
    }
    int32_t dropped = 0;
    for (int32_t tick = from; tick < crew_tick(&crew, 0); tick++) {
        for (int32_t seat = 0; seat < MAX_PLAYERS; seat++) {
            const PlayerInput input = ROWS(Input, crew.machines[0].inputs)[tick].players[seat];
            assert_true(input.leave == 0 && input.join == KIND_NONE);
            assert_true(input.buttons != BUTTON_DROP || seat == seat_of(1));
            dropped += input.buttons == BUTTON_DROP;
        }
    }
    assert_true(dropped > 0);
}

TEST(nonsense_and_floods_cost_a_guest_their_seat) {
    gather("1-1", 4);
    netplay_send(netplay_of(1), 0, LANE_SURE, &(Message){.type = MESSAGE_ROSTER});
    for (int32_t i = 0; i < 1000; i++) {
        netplay_remove_player(netplay_of(2), 0);
    }
    crew_play(&crew, 2000);
    assert_ended(1, NETPLAY_FAILED, "could not make sense");
    assert_ended(2, NETPLAY_FAILED, "could not make sense");
    assert_int_equal(party_size(hosts_world()), 2);
    assert_keeps_up(3);
}

TEST(another_release_is_refused_by_name) {
    crew_host(&crew, bad_line, 1, "1-1", 2);
    crew_join(&crew, 1);
    netplay_send(netplay_of(1), 0, LANE_SURE,
                 &(Message){.type = MESSAGE_HELLO, .release = "0.9", .hero = KIND_PLAIN});
    crew_play(&crew, 1000);
    assert_ended(1, NETPLAY_FAILED, "The host has Saucerfall " SAUCERFALL_VERSION);
    assert_int_equal(crew_status(&crew, 0)->seats[1].hero, KIND_NONE);
}

TEST(a_host_cannot_name_a_file_on_a_guests_machine) {
    const RunOptions options = run_default_options(testing_catalogue());
    Run run;
    assert_true(run_open(&run, "1-1", &options, NULL));
    text_copy(run.world->label.art_source, SOURCE_BYTES, "/home/guest/map.tmx");
    crew_host_run(&crew, bad_line, 1, run, 2);
    crew_join(&crew, 1);
    crew_play(&crew, 1500);
    assert_string_equal(crew.machines[1].run.world->label.art_source, "");
}

TEST(a_guest_refuses_an_offer_that_no_screen_could_show) {
    const Offer offers[] = {{.topic = OFFER_REST}, {.topic = OFFER_ROUTE, .count = 1}};
    const RunOptions options = run_default_options(testing_catalogue());
    for (int32_t i = 0; i < COUNT_OF(offers); i++) {
        Run run;
        assert_true(run_open(&run, "expedition", &options, NULL));
        rules_finish(run.world, OUTCOME_WON);
        offer_present(run.world, offers[i]);
        crew_host_run(&crew, bad_line, 1, run, 2);
        crew_join(&crew, 1);
        crew_play(&crew, 1500);
        assert_non_null(strstr(crew_status(&crew, 1)->reason.message, "cannot be taken"));
        crew_free(&crew);
    }
}

#define CREW_TEST(name) cmocka_unit_test_teardown(name, close_crew)

int main(void) {
    const struct CMUnitTest tests[] = {
        CREW_TEST(every_button_counts_as_if_all_were_on_one_machine),
        CREW_TEST(the_lobby_waits_for_its_players_or_for_the_host),
        CREW_TEST(an_outage_holds_up_nobody_else_and_is_caught_up),
        CREW_TEST(players_come_and_go_in_mid_game),
        CREW_TEST(a_player_who_has_crashed_gets_their_hero_back),
        CREW_TEST(a_fallen_player_takes_over_from_the_last_one_up_who_leaves),
        CREW_TEST(guests_are_told_when_the_host_goes),
        CREW_TEST(a_desync_is_found_within_a_second_and_healed),
        CREW_TEST(it_takes_everyone_to_pause),
        CREW_TEST(an_offer_is_one_players_for_half_a_minute_and_then_anyones),
        CREW_TEST(guests_follow_the_host_into_its_next_game),
        CREW_TEST(a_guest_controls_only_their_own_seat),
        CREW_TEST(nonsense_and_floods_cost_a_guest_their_seat),
        CREW_TEST(another_release_is_refused_by_name),
        CREW_TEST(a_host_cannot_name_a_file_on_a_guests_machine),
        CREW_TEST(a_guest_refuses_an_offer_that_no_screen_could_show),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
