/* Never losing a run: saves, backups, rewinding and recordings, as the player meets them. */
#include <signal.h>

#include <sys/resource.h>

#include "app/rig.h"
#include "sim/world.h"
#include "store/replay_list.h"
#include "store/save.h"

static uint64_t hash_now(void) {
    return world_hash(app->game->run.world);
}

static int32_t saved_tick(void) {
    Run run = {0};
    assert_true(store_flush(app->store, NULL));
    assert_true(save_read(&run, rig_catalogue(), app->game->slot.path.text, NULL));
    const int32_t tick = run.world->run.tick;
    run_close(&run);
    return tick;
}

static uint64_t play_and_leave(const char *what) {
    const GamePlan plan = plan_for(app, what);
    router_go(app, flow_play(app, &plan));
    rig_key(SDL_SCANCODE_RIGHT, true);
    rig_ticks(40);
    rig_key(SDL_SCANCODE_RIGHT, false);
    rig_tap(SDL_SCANCODE_ESCAPE);
    const uint64_t hash = hash_now();
    rig_choose("Save, go to title");
    assert_screen("title");
    return hash;
}

/* All zero if there are not so many. */
static SavedGame saved_game(int32_t index) {
    Buffer games = {0};
    assert_true(saved_games_list(app->store, &games, NULL));
    const SavedGame game =
        index < ROW_COUNT(SavedGame, games) ? ROWS(SavedGame, games)[index] : (SavedGame){0};
    buffer_free(&games);
    return game;
}

/* Files that are written in quick succession can have the same time, so this goes by contents. */
static int32_t place_of_save(uint64_t hash) {
    for (int32_t index = 0; saved_game(index).written != 0; index++) {
        const SavedGame game = saved_game(index);
        Run run;
        assert_true(saved_game_read(app->store, &game, &run, NULL));
        const bool is_it = world_hash(run.world) == hash;
        run_close(&run);
        if (is_it) {
            return index;
        }
    }
    return -1;
}

static void choose_save(uint64_t hash, const char *choice) {
    for (int32_t left = place_of_save(hash); left > 0; left--) {
        rig_tap(SDL_SCANCODE_RIGHT);
    }
    rig_tap(SDL_SCANCODE_RETURN);
    rig_choose(choice);
}

TEST(the_list_continues_any_game_and_deletes_only_the_chosen_one) {
    rig_open(NULL);
    const uint64_t hashes[] = {play_and_leave("4-6"), play_and_leave("1-1"),
                               play_and_leave("invasion")};
    rig_choose("Saved games");
    choose_save(hashes[1], "Delete it for good");
    assert_int_equal(place_of_save(hashes[1]), -1);
    assert_true(place_of_save(hashes[2]) >= 0);
    rig_tap(SDL_SCANCODE_ESCAPE);
    rig_choose("Saved games");
    choose_save(hashes[0], "Continue it");
    assert_int_equal(hash_now(), hashes[0]);
}

static uint64_t play_from_the_command_line(const char *what, int32_t ticks) {
    rig_launch(&(AppLaunch){
        .what = what, .options = run_default_options(rig_catalogue()), .ticks = ticks});
    rig_spare_drawing();
    rig_ticks(ticks);
    const uint64_t hash = hash_now();
    rig_close();
    return hash;
}

TEST(a_game_from_the_command_line_spares_every_unfinished_one) {
    uint64_t hashes[11] = {play_from_the_command_line("4-6", 5),
                           play_from_the_command_line("1-1", 5)};
    for (int32_t i = 2; i < COUNT_OF(hashes); i++) {
        hashes[i] = play_from_the_command_line("endless", i);
    }
    play_from_the_command_line("1-1", 0);
    rig_open(NULL);
    for (int32_t i = 0; i < COUNT_OF(hashes); i++) {
        assert_true(place_of_save(hashes[i]) >= 0);
    }
    assert_int_equal(saved_game(COUNT_OF(hashes)).written, 0);
    rig_choose("Continue");
    assert_int_equal(hash_now(), hashes[COUNT_OF(hashes) - 1]);
}

TEST(starting_again_gives_up_that_game_alone) {
    const uint64_t other = play_from_the_command_line("1-1", 5);
    rig_open("1-1");
    rig_ticks(20);
    rig_tap(SDL_SCANCODE_ESCAPE);
    rig_choose("Start again");
    assert_int_equal(place_of_save(other), 0);
    assert_int_equal(saved_game(1).written, 0);
}

TEST(a_dropped_save_spares_the_run_in_progress) {
    rig_open("endless");
    assert_true(save_write(&app->game->run, sandbox_path("earlier.save"), NULL));
    rig_ticks(20);
    const uint64_t own = hash_now();
    rig_drop(sandbox_path("earlier.save"));
    rig_ticks(2 * READY_TICKS);
    router_go(app, next_screen(SCREEN_TITLE));
    assert_true(place_of_save(own) >= 0);
    assert_int_not_equal(saved_game(1).written, 0);
}

TEST(closing_the_window_saves_at_that_tick) {
    rig_open(sandbox_arena());
    rig_ticks(33);
    rig_window_event(SDL_WINDOWEVENT_CLOSE);
    assert_true(app->quitting);
    assert_int_equal(saved_tick(), 34);
}

TEST(the_game_saves_itself_at_the_start_and_every_half_minute) {
    rig_open(sandbox_arena());
    rig_spare_drawing();
    assert_int_equal(saved_tick(), 0);
    rig_ticks(31 * TICKS_PER_SECOND);
    assert_int_equal(saved_tick(), 30 * TICKS_PER_SECOND);
}

TEST(a_damaged_save_is_refused_and_its_backup_offered) {
    rig_open(NULL);
    play_and_leave(sandbox_arena());
    Path path;
    assert_true(path_format(&path, NULL, DATA_FOLDER "/saves/%s", saved_game(0).file));
    sandbox_write(path.text, "not a save");
    rig_choose("Continue");
    assert_screen("dialog");
    rig_choose("Use the save before it");
    assert_screen("play");
    assert_string_equal(app->game->scene->label.name, "Arena");
}

static rlim_t limit_file_size(rlim_t bytes) {
    struct rlimit limit;
    assert_int_equal(getrlimit(RLIMIT_FSIZE, &limit), 0);
    const rlim_t before = limit.rlim_cur;
    limit.rlim_cur = bytes;
    assert_true(signal(SIGXFSZ, SIG_IGN) != SIG_ERR);
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &limit), 0);
    return before;
}

TEST(on_a_full_disk_the_player_is_asked_and_the_old_save_stays) {
    rig_open(sandbox_arena());
    assert_int_equal(saved_tick(), 0);
    rig_ticks(20);
    const rlim_t usual = limit_file_size(64);
    rig_window_event(SDL_WINDOWEVENT_CLOSE);
    limit_file_size(usual);
    clearerr(stderr); /* which may be a file too */
    assert_false(app->quitting);
    assert_screen("dialog");
    assert_int_equal(saved_tick(), 0);
    rig_choose("Stay");
    assert_screen("play");
}

TEST(a_finished_game_leaves_a_replay_and_nothing_to_continue) {
    rig_open(sandbox_death_trap());
    rig_wait_for_screen("results");
    rig_choose("Title");
    assert_int_equal(rig_item("Play")->id, app->screens.top->menu.selected_id);
    ReplayList list = {0};
    assert_true(store_flush(app->store, NULL));
    assert_true(replay_list_read(app->store, &list, NULL));
    assert_int_equal(list.count, 1);
    assert_int_equal(list.entries[0].info.outcome, OUTCOME_LOST);
    replay_list_free(&list);
}

TEST(holding_the_key_rewinds_to_where_the_hero_was) {
    rig_open(sandbox_arena());
    rig_ticks(19);
    const Point start = rig_hud()->players[0].at;
    rig_ticks(20);
    rig_key(SDL_SCANCODE_RIGHT, true);
    rig_ticks(40);
    rig_key(SDL_SCANCODE_RIGHT, false);
    rig_key(SDL_SCANCODE_R, true);
    rig_ticks(30);
    assert_int_equal(app->game->scene->tick, 20);
    assert_true(point_equals(rig_hud()->players[0].at, start));
    rig_key(SDL_SCANCODE_R, false);
    rig_ticks(60);
    assert_true(app->game->scene->tick > 20);
    assert_int_equal(rig_hud()->rewinds_left, 2);
}

TEST(a_death_offers_a_rewind_except_on_hard) {
    rig_open(sandbox_death_trap());
    rig_wait_for_screen("results");
    rig_choose("Rewind");
    while (app->game->is_rewinding) {
        rig_ticks(1);
    }
    assert_screen("play");
    assert_int_equal(rig_hud()->outcome, OUTCOME_RUNNING);

    app->game->plan.options.difficulty = DIFFICULTY_HARD;
    router_go(app, flow_retry(app));
    rig_wait_for_screen("results");
    rig_tap(SDL_SCANCODE_R);
    assert_screen("results");
}

TEST(the_best_run_of_a_level_comes_back_as_a_ghost) {
    rig_launch(&(AppLaunch){.what = "1-1",
                            .options = run_default_options(rig_catalogue()),
                            .has_seed = true,
                            .ticks = -1});
    assert_null(app->game->ghost);
    rig_autoplay();
    rig_choose("Play again");
    SceneActor ghost;
    assert_true(ghost_actor(app->game->ghost, 5 * TICKS_PER_SECOND, &ghost));
    assert_false(point_equals(ghost.at, rig_hud()->players[0].at));
}

TEST(a_bot_writes_only_the_files_that_were_asked_for) {
    Path save;
    Path replay;
    assert_true(path_format(&save, NULL, "%s", sandbox_path("bot.save")));
    assert_true(path_format(&replay, NULL, "%s", sandbox_path("bot.replay")));
    rig_launch(&(AppLaunch){.what = "1-1",
                            .options = run_default_options(rig_catalogue()),
                            .has_bot = true,
                            .bot = BOT_EXPERT,
                            .ticks = 50,
                            .save_path = save.text,
                            .record_path = replay.text});
    rig_ticks(100);
    const uint64_t hash = hash_now();
    assert_int_equal(app->game->scene->tick, 50);
    rig_close();
    assert_int_equal(sandbox_count_files(DATA_FOLDER), 0);
    assert_int_equal(file_kind(replay.text), FILE_REPLAY);
    rig_open(save.text);
    assert_int_equal(hash_now(), hash);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(the_list_continues_any_game_and_deletes_only_the_chosen_one),
        RIG_TEST(a_game_from_the_command_line_spares_every_unfinished_one),
        RIG_TEST(starting_again_gives_up_that_game_alone),
        RIG_TEST(a_dropped_save_spares_the_run_in_progress),
        RIG_TEST(closing_the_window_saves_at_that_tick),
        RIG_TEST(the_game_saves_itself_at_the_start_and_every_half_minute),
        RIG_TEST(a_damaged_save_is_refused_and_its_backup_offered),
        RIG_TEST(on_a_full_disk_the_player_is_asked_and_the_old_save_stays),
        RIG_TEST(a_finished_game_leaves_a_replay_and_nothing_to_continue),
        RIG_TEST(holding_the_key_rewinds_to_where_the_hero_was),
        RIG_TEST(a_death_offers_a_rewind_except_on_hard),
        RIG_TEST(the_best_run_of_a_level_comes_back_as_a_ghost),
        RIG_TEST(a_bot_writes_only_the_files_that_were_asked_for),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
