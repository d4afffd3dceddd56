/* The window in an online game, over loopback, with a friend who has none. */
#include "app/rig.h"

#include "app/game/online_bot.h"
#include "net/netplay/role.h"
#include "net/transport/udp.h"
#include "run/offers.h"
#include "sim/rules.h"
#include "store/origin.h"
#include "store/profile.h"

enum {
    LOOPBACK = 0x7f000001,
    PATIENCE_TICKS = 120 * TICKS_PER_SECOND,
};

static Netplay *friend;
static LocalPlay friends_play;
static Bot *friends_bot;

static void both_tick(int32_t count) {
    for (; count > 0; count--) {
        if (friends_bot != NULL) {
            friends_play.input = online_bot_play(friends_bot, friend);
            friends_play.input.assists = ASSIST_INVULNERABLE;
        }
        netplay_tick(friend, &friends_play);
        for (News news; netplay_next_news(friend, &news);) {
            run_close(&news.run);
        }
        rig_ticks(1);
    }
}

static void both_wait_for_screen(const char *name) {
    for (int32_t tick = 0; tick < PATIENCE_TICKS && strcmp(rig_screen(), name) != 0; tick++) {
        both_tick(1);
    }
    assert_screen(name);
}

static int part(void **state) {
    netplay_close(friend);
    friend = NULL;
    friends_play = (LocalPlay){0};
    bot_free(friends_bot);
    friends_bot = NULL;
    if (app != NULL) {
        rig_ticks(2);
    }
    return rig_teardown(state);
}

static void enter_text(const char *text) {
    assert_int_equal(SDL_SetClipboardText(text), 0);
    router_handle(app, &(Gesture){.command = COMMAND_PASTE, .device = DEVICE_KEYBOARD});
    rig_tap(SDL_SCANCODE_RETURN);
}

/* Takes the run. */
static void join_friend(Run *run) {
    Invitation invitation;
    origin_begin(run->world, true);
    friend = netplay_host(udp_listen((Endpoint){LOOPBACK, 0}, &invitation, NULL), run, 0, 2, NULL);
    run_close(run);
    rig_open(NULL);
    rig_spare_drawing();
    rig_choose("Online");
    rig_choose("Join a game");
    enter_text(invitation_text(&invitation).text);
    assert_screen("lobby");
    both_wait_for_screen("play");
    both_tick(30);
}

static void join_friend_in(const char *what) {
    const RunOptions options = run_default_options(rig_catalogue());
    Run run;
    assert_true(run_open(&run, what, &options, NULL));
    join_friend(&run);
}

static Point hero_now(int32_t seat) {
    return netplay_world(app->online.netplay)->entities[seat].body.at;
}

TEST(the_menu_hosts_and_one_player_cannot_stop_the_game) {
    Invitation invitation;
    rig_open(NULL);
    rig_choose("Online");
    rig_choose("Your address");
    enter_text("127.0.0.1:0");
    assert_null(app->online.netplay);
    rig_choose("Host a game");
    rig_choose("Copy the invitation");
    char *copied = SDL_GetClipboardText();
    assert_true(invitation_parse(&invitation, copied, NULL));
    SDL_free(copied);
    friend = netplay_join(udp_call(&invitation, NULL), rig_catalogue(), KIND_FLYING, NULL);
    both_tick(30);
    assert_screen("lobby");
    assert_int_equal(online_status(app)->seats[1].hero, KIND_FLYING);
    rig_choose("Start the game");
    rig_spare_drawing();
    both_tick(30);
    assert_int_equal(rig_hud()->players[1].kind, KIND_FLYING);
    assert_int_equal(seats_count(&app->seats), 1);
    assert_false(game_can_rewind(app->game));

    rig_tap(SDL_SCANCODE_ESCAPE);
    int32_t tick = app->game->scene->tick;
    both_tick(30);
    assert_screen("pause");
    assert_true(app->game->scene->tick > tick + 20);
    friends_play.is_away = true;
    both_tick(20);
    tick = app->game->scene->tick;
    both_tick(20);
    assert_int_equal(app->game->scene->tick, tick);
}

TEST(a_guest_moves_at_once_shares_a_keyboard_and_goes_on_alone) {
    join_friend_in("1-1");
    const Point before = hero_now(1);
    rig_key(SDL_SCANCODE_RIGHT, true);
    rig_ticks(2);
    rig_key(SDL_SCANCODE_RIGHT, false);
    assert_true(hero_now(1).x > before.x);
    assert_int_equal(rig_hud()->players[1].at.x, before.x);

    rig_tap(SDL_SCANCODE_F2);
    rig_tap(SDL_SCANCODE_RETURN);
    both_tick(30);
    assert_int_equal(netplay_local_seats(app->online.netplay), 0x6);
    assert_int_equal(seats_on(&app->seats, DEVICE_KEYBOARD), 2);

    netplay_close(friend);
    friend = NULL;
    rig_wait_for_screen("dialog");
    const int32_t tick = app->game->scene->tick;
    rig_ticks(TICKS_PER_SECOND);
    rig_choose("Go on alone");
    rig_ticks(READY_TICKS + 10);
    assert_in_range(app->game->scene->tick, tick + 1, tick + 20);
    assert_int_equal(rig_hud()->players[0].kind, KIND_NONE);
    assert_int_equal(seats_count(&app->seats), 2);
}

TEST(a_guest_earns_progress_follows_the_host_on_and_is_healed) {
    const RunOptions options = run_default_options(rig_catalogue());
    Run run;
    assert_true(run_open(&run, "1-1", &options, NULL));
    friends_bot = bot_create(BOT_EXPERT, 1);
    while (run.world->level.phase == PHASE_LOOT) {
        const Input input = bot_play(friends_bot, run.world);
        assert_true(run_step(&run, &input, NULL));
    }
    join_friend(&run);
    both_wait_for_screen("results");
    assert_true(profile_level(app->store, "1-1").won);
    assert_false(game_can_retry(app->game));
    assert_true(run_open(&run, "1-2", &options, NULL));
    assert_true(netplay_change_game(friend, &run, NULL));
    run_close(&run);
    both_wait_for_screen("play");
    both_tick(30);
    assert_string_equal(app->game->scene->label.id, "1-2");
    assert_true(app->seats.seats[1].taken && rig_hud()->players[1].kind != KIND_NONE);

    app->online.netplay->rollback.run.world->run.score = app->game->run.world->run.score = 999999;
    both_tick(3 * TICKS_PER_SECOND);
    assert_int_equal(online_status(app)->counts.heals, 1);
    assert_true(rig_hud()->score < 999999);
    assert_screen("play");
}

TEST(a_guest_sees_an_offer_but_waits_for_their_turn) {
    RunOptions options = run_default_options(rig_catalogue());
    options.heroes[1] = KIND_FLYING;
    Run run;
    assert_true(run_open(&run, "expedition", &options, NULL));
    rules_finish(run.world, OUTCOME_WON);
    offer_present(run.world, run_mode(&run)->offer(run.world));
    join_friend(&run);
    both_wait_for_screen("offer");
    both_tick(TICKS_PER_SECOND);
    rig_tap(SDL_SCANCODE_RETURN);
    both_tick(20);
    assert_screen("offer");
    assert_int_equal(rig_hud()->offer.seat, 0);
    assert_true(netplay_choose(friend, 1));
    both_wait_for_screen("route");
    assert_int_equal(rig_hud()->offer.seat, 1);
    both_tick(TICKS_PER_SECOND);
    rig_tap(SDL_SCANCODE_RETURN);
    both_wait_for_screen("play");
    assert_int_equal(rig_hud()->depth, 2);
}

#define ONLINE_TEST(name) cmocka_unit_test_setup_teardown(name, rig_setup, part)

int main(void) {
    const struct CMUnitTest tests[] = {
        ONLINE_TEST(the_menu_hosts_and_one_player_cannot_stop_the_game),
        ONLINE_TEST(a_guest_moves_at_once_shares_a_keyboard_and_goes_on_alone),
        ONLINE_TEST(a_guest_earns_progress_follows_the_host_on_and_is_healed),
        ONLINE_TEST(a_guest_sees_an_offer_but_waits_for_their_turn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
