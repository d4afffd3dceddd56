/* Files store names, so they outlive a change in the order of things, and the loss of a pack. */
#include <stdlib.h>
#include <string.h>

#include "base/platform/safe_file.h"
#include "sim/world.h"
#include "store/home.h"
#include "store/profile.h"
#include "store/recorder.h"
#include "store/save.h"

#define PACK "[pack]\ntitle = Moon\nlevels = landing\n"
#define IMP "[kind imp]\nlike = ranger\nhealth = 77\n"
#define SLAB "[tile slab]\nlike = statue\nsymbol = @\n"
#define OTHERS "[kind elf]\nlike = goblin\n[tile peg]\nlike = torch\nsymbol = :\n"

static Catalogue *catalogue;

static void put(const char *name, const char *text) {
    write_file(home_path(name), &(Buffer){.bytes = (uint8_t *)text, .size = strlen(text)});
}

/* A fresh catalogue, as a later start of the game has. Null data removes the pack. */
static void install(const char *data) {
    if (data != NULL) {
        put("packs/moon/pack.ini", data);
        put("packs/moon/levels/landing.txt", "[map]\nA..@....$\n.........\n[things]\nimp 6 0\n");
    } else {
        assert_ok(file_rename(home_path("packs/moon"), home_path("gone"), &error));
    }
    catalogue_close(catalogue);
    catalogue = catalogue_open(NULL, &error);
    assert_ok(catalogue != NULL);
}

static void store_a_game(void) {
    install(PACK IMP SLAB);
    const RunOptions options = run_default_options(catalogue);
    Run run;
    assert_ok(run_open(&run, "moon:landing", &options, &error));
    Recorder *recorder = recorder_create(&run, &error);
    for (int32_t tick = 0; tick < 30; tick++) {
        assert_ok(recorder_step(recorder, &(Input){0}, &error));
    }
    assert_ok(save_write(&run, home_path("game.save"), &error));
    assert_ok(recorder_write(recorder, home_path("game.replay"), &error));
    recorder_free(recorder);
    run_close(&run);
}

static void assert_shows(const Scene *scene, const char *monster, const char *tile) {
    int32_t count = 0;
    for (int32_t i = 0; i < scene->actor_count; i++) {
        count +=
            strcmp(content_name(scene->content, SORT_KIND, scene->actors[i].kind), monster) == 0;
    }
    assert_int_equal(count, 1);
    assert_string_equal(content_name(scene->content, SORT_TILE, scene->terrain.cells[3].top), tile);
}

static void assert_replay_shows(const char *monster, const char *tile, bool is_current) {
    Replay *replay = replay_open(catalogue, home_path("game.replay"), &error);
    Verdict verdict;
    assert_ok(replay != NULL && replay_verify(replay, &verdict, &error));
    assert_int_equal(verdict.resimulated, is_current);
    assert_false(verdict.is_stock);
    assert_shows(replay_scene(replay), monster, tile);
    replay_free(replay);
}

TEST(a_game_goes_on_after_its_pack_gains_things_and_changes_numbers) {
    store_a_game();
    assert_replay_shows("imp", "slab", true);
    install(PACK OTHERS SLAB "[kind imp]\nlike = ranger\nhealth = 5\n");
    Run run;
    Scene scene;
    assert_ok(save_read(&run, catalogue, home_path("game.save"), &error));
    run_scene(&run, &scene);
    assert_shows(&scene, "imp", "slab");
    assert_int_equal(run.world->tuning.kinds[content_find(run.content, SORT_KIND, "imp")].health,
                     77);
    zoo_step(&run, 100);
    run_close(&run);
    assert_replay_shows("imp", "slab", false);
}

TEST(a_save_says_what_it_needs_and_its_replay_draws_stand_ins) {
    Run run;
    store_a_game();
    install(PACK SLAB);
    assert_false(save_read(&run, catalogue, home_path("game.save"), &error));
    assert_error_has("it needs the kind `imp`");
    assert_replay_shows("ranger", "slab", false);
    install(NULL);
    assert_false(save_read(&run, catalogue, home_path("game.save"), &error));
    assert_error_has("the pack `moon` is not installed");
    assert_replay_shows("ranger", "statue", false);
}

static void win(Store *store, const char *what, int32_t score) {
    const RunOptions options = run_default_options(catalogue);
    Run run;
    Scene scene;
    assert_ok(run_open(&run, what, &options, &error));
    run_scene(&run, &scene);
    scene.hud.score = score;
    profile_observe(store, &scene);
    profile_add_win(store, &scene);
    profile_add_score(store, &scene, (Digest){(uint32_t)score, 0}, "Ada");
    run_close(&run);
    assert_flushes(store);
    store_close(store);
}

TEST(a_pack_has_its_own_progress_which_outlasts_it) {
    install(PACK IMP SLAB);
    win(store_open(catalogue, &error), "moon:landing", 500);
    install(NULL);
    win(store_open(catalogue, &error), "1-1", 300);
    install(PACK OTHERS IMP SLAB);
    Store *store = store_open(catalogue, &error);
    const Content *moon = catalogue_find(catalogue, "moon", &error);
    const Mode campaign = mode_id(&campaign_mode);
    assert_int_equal(profile_level(store, "moon:landing").best_score, 500);
    assert_int_equal(profile_table(store, "moon", campaign).rows[0].score, 500);
    assert_int_equal(profile_table(store, "", campaign).rows[0].score, 300);
    assert_int_equal(profile_table(store, "", campaign).count, 1);
    assert_true(profile_has_met(store, moon, content_find(moon, SORT_KIND, "imp")));
    assert_false(profile_has_met(store, moon, content_find(moon, SORT_KIND, "elf")));
    store_close(store);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HOME_TEST(a_game_goes_on_after_its_pack_gains_things_and_changes_numbers),
        HOME_TEST(a_save_says_what_it_needs_and_its_replay_draws_stand_ins),
        HOME_TEST(a_pack_has_its_own_progress_which_outlasts_it),
    };
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    catalogue_close(catalogue);
    return failures;
}
