/* What a run earns, and the replay that it leaves. */
#include <stdio.h>
#include <stdlib.h>

#include "app/rig.h"
#include "base/platform/places.h"
#include "base/platform/safe_file.h"
#include "run/shipped.h"
#include "store/replay_list.h"
#include "store/save.h"

/* As another copy of the game would find it now. */
typedef struct Standing {
    ScoreTable table;
    LevelRecord first_level;
} Standing;

static Standing profile_on_disk(void) {
    Store *store = store_open(rig_catalogue(), NULL);
    const Standing standing = {profile_table(store, "", mode_id(&campaign_mode)),
                               profile_level(store, "1-1")};
    store_close(store);
    return standing;
}

static void open_first_level(void) {
    rig_launch(&(AppLaunch){.what = "1-1",
                            .options = run_default_options(rig_catalogue()),
                            .has_seed = true,
                            .ticks = -1});
}

static void assert_nothing_earned(void) {
    assert_screen("results");
    assert_int_equal(rig_hud()->outcome, OUTCOME_WON);
    assert_int_equal(game_rank(app), -1);
    rig_close();
    assert_int_equal(profile_on_disk().table.count, 0);
    assert_int_equal(profile_on_disk().first_level.won, 0);
}

static Replay *open_only_replay(void) {
    ReplayList list;
    Path path;
    assert_true(replay_list_read(app->store, &list, NULL));
    assert_int_equal(list.count, 1);
    assert_true(replay_list_path(&list.entries[0], &path, NULL));
    replay_list_free(&list);
    Replay *replay = replay_open(rig_catalogue(), path.text, NULL);
    assert_non_null(replay);
    return replay;
}

static void assert_one_replay_of(int32_t ticks) {
    Verdict verdict;
    Replay *replay = open_only_replay();
    assert_true(replay_verify(replay, &verdict, NULL));
    assert_true(verdict.resimulated && verdict.is_stock);
    assert_int_equal(replay_info(replay)->first_tick, 0);
    assert_int_equal(replay_info(replay)->last_tick, ticks);
    replay_free(replay);
}

TEST(a_score_that_is_shown_is_already_stored_with_its_replay) {
    open_first_level();
    rig_autoplay();
    assert_screen("results");
    assert_int_equal(profile_on_disk().table.rows[0].score, rig_hud()->score);
    assert_int_equal(profile_on_disk().first_level.medals, rig_hud()->medals);
    assert_int_equal(sandbox_count_files(DATA_FOLDER "/saves"), 0);
    assert_one_replay_of(rig_hud()->level_ticks);
}

TEST(one_run_is_one_replay_across_continues) {
    int32_t ticks = 0;
    for (int32_t sitting = 0; sitting < 4; sitting++) {
        rig_open(sitting == 0 ? "endless" : NULL);
        if (sitting > 0) {
            rig_choose("Continue");
        }
        rig_spare_drawing();
        app_set_setting(app, SETTING_INVULNERABLE, true);
        rig_key(sitting % 2 == 0 ? SDL_SCANCODE_RIGHT : SDL_SCANCODE_DOWN, true);
        rig_ticks(400);
        assert_true(app->game->scene->tick > ticks);
        ticks = app->game->scene->tick;
        rig_close();
    }
    rig_open(NULL);
    assert_one_replay_of(ticks);
}

TEST(a_save_that_is_behind_its_replay_catches_up) {
    rig_open("invasion");
    rig_ticks(10);
    assert_true(save_write(&app->game->run, sandbox_path("earlier"), NULL));
    rig_ticks(30);
    const Path path = app->game->slot.path;
    const uint64_t hash = world_hash(app->game->run.world);
    rig_close();
    assert_int_equal(rename(sandbox_path("earlier"), path.text), 0);
    rig_open(NULL);
    rig_choose("Continue");
    assert_int_equal(world_hash(app->game->run.world), hash);
}

TEST(a_save_that_is_opened_again_and_again_has_one_score) {
    open_first_level();
    assert_true(save_write(&app->game->run, sandbox_path("begun.save"), NULL));
    rig_autoplay();
    assert_true(save_write(&app->game->run, sandbox_path("over.save"), NULL));
    rig_close();
    for (int32_t i = 0; i < 3; i++) {
        rig_open(sandbox_path(i == 0 ? "begun.save" : "over.save"));
        rig_autoplay();
        assert_screen("results");
        rig_close();
    }
    assert_int_equal(profile_on_disk().table.count, 1);
}

TEST(a_replay_that_is_taken_over_is_practice) {
    open_first_level();
    rig_ticks(5);
    assert_true(recorder_write(app->game->recorder, sandbox_path("film"), NULL));
    rig_drop(sandbox_path("film"));
    rig_tap(SDL_SCANCODE_T);
    assert_screen("play");
    rig_autoplay();
    assert_nothing_earned();
}

TEST(a_game_that_a_program_played_any_of_is_practice) {
    const RunOptions options = run_default_options(rig_catalogue());
    Run run;
    open_first_level();
    assert_true(save_write(&app->game->run, sandbox_path("own.save"), NULL));
    rig_close();
    assert_true(save_open_what(&run, sandbox_path("own.save"), &options, NULL));
    assert_true(save_write(&run, sandbox_path("own.save"), NULL));
    run_close(&run);
    rig_open(sandbox_path("own.save"));
    rig_autoplay();
    assert_nothing_earned();
}

TEST(a_game_with_changed_numbers_earns_nothing) {
    open_first_level();
    assert_true(world_is_stock(app->game->run.world));
    app->game->run.world->tuning.kinds[KIND(goblin)].speed++;
    rig_autoplay();
    assert_nothing_earned();
}

TEST(a_level_has_no_ghost_from_its_namesake) {
    sandbox_write("a/level.txt", "alarm: none\nfinale: none\n[map]\nA.$\n");
    sandbox_write("b/level.txt", "alarm: none\nfinale: none\n[map]\nA..$\n");
    rig_open(sandbox_path("a/level.txt"));
    rig_autoplay();
    rig_drop(sandbox_path("b/level.txt"));
    rig_ticks(2);
    assert_null(app->game->ghost);
    rig_drop(sandbox_path("a/level.txt"));
    rig_ticks(2);
    assert_non_null(app->game->ghost);
}

TEST(a_player_of_1_0_keeps_their_medals_and_finds_the_fifth_world_open) {
    Path from;
    Path to;
    Path folder;
    Buffer profile = {0};
    assert_true(path_format(&from, NULL, "%s/tests/compat/1.0/saucerfall/profile",
                            getenv("SAUCERFALL_SOURCE")));
    assert_true(file_read(from.text, 1 << 20, &profile, NULL) && data_path(&to, "profile", NULL));
    assert_true(data_path(&folder, "", NULL) && folder_create(folder.text, NULL));
    assert_true(safe_write(to.text, &profile, WRITE_BACKUP, NULL));
    buffer_free(&profile);
    rig_open(NULL);
    const int32_t fifth = content_find_level(app->content, "5-1");
    assert_true(progress_is_open(app->store, app->content, fifth));
    assert_false(progress_is_open(app->store, app->content, fifth + 1));
    assert_int_equal(progress_of(app->store, app->content).medals, 36);
    rig_choose("Scores");
    rig_tap(SDL_SCANCODE_LEFT);
    assert_string_equal(menu_selected(&app->screens.top->menu)->label, "1.0");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_score_that_is_shown_is_already_stored_with_its_replay),
        RIG_TEST(one_run_is_one_replay_across_continues),
        RIG_TEST(a_save_that_is_behind_its_replay_catches_up),
        RIG_TEST(a_save_that_is_opened_again_and_again_has_one_score),
        RIG_TEST(a_replay_that_is_taken_over_is_practice),
        RIG_TEST(a_game_that_a_program_played_any_of_is_practice),
        RIG_TEST(a_game_with_changed_numbers_earns_nothing),
        RIG_TEST(a_level_has_no_ghost_from_its_namesake),
        RIG_TEST(a_player_of_1_0_keeps_their_medals_and_finds_the_fifth_world_open),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
