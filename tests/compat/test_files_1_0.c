/* What players stored with release 1.0 opens whole. Neither the files nor what is expected of them
 * is ever made again; see docs/compatibility.md. */
#include <stdlib.h>
#include <string.h>

#include "testing.h"

#include "app/display.h"
#include "base/file.h"
#include "compat/frozen.h"
#include "compat/survey.h"
#include "level/load.h"
#include "level/tiled/art.h"
#include "named.h"
#include "run/shipped.h"
#include "sim/world.h"
#include "store/save.h"

static const char *const modes[] = {"campaign", "custom",   "endless",
                                    "daily",    "invasion", "dungeon"};
static Facts facts;

static Path frozen(const char *folder, const char *name, const char *extension) {
    return frozen_path("1.0", folder, name, extension);
}

static void assert_expected(const char *name) {
    assert_facts(&facts, frozen("expected", name, ".txt").text);
}

static int forget_facts(void **state) {
    (void)state;
    memset(&facts, 0, sizeof facts);
    facts.are_of_1_0 = true;
    return 0;
}

static void open_save(const char *name, const char *mode) {
    Run run;
    assert_done(save_read(&run, testing_catalogue(), frozen("saves", name, ".save").text, &error));
    assert_string_equal(run_mode(&run)->name, mode);
    assert_int_equal(world_is_stock(run.world), strcmp(mode, "custom") != 0);
    survey_world_of_1_0(&facts, name, run.world);
    assert_goes_on(&run);
    run_close(&run);
}

TEST(each_save_opens_whole_and_goes_on) {
    for (int32_t i = 0; i < COUNT_OF(modes); i++) {
        open_save(modes[i], modes[i]);
    }
    open_save("choosing", "endless");
    assert_expected("saves");
}

static Replay *open_replay(const char *name) {
    Replay *replay =
        replay_open(testing_catalogue(), frozen("replays", name, ".replay").text, &error);
    assert_done(replay != NULL);
    return replay;
}

TEST(each_replay_plays_whole_and_seeks) {
    for (int32_t i = 0; i < COUNT_OF(modes); i++) {
        Replay *replay = open_replay(modes[i]);
        survey_replay(&facts, modes[i], replay);
        replay_free(replay);
    }
    assert_expected("replays");
}

TEST(each_replay_verifies_and_resimulates_while_its_rules_are_current) {
    for (int32_t i = 0; i < COUNT_OF(modes); i++) {
        Replay *replay = open_replay(modes[i]);
        const bool is_current = replay_info(replay)->rules_revision == RULES_REVISION;
        Verdict verdict;
        Run run = {0};
        assert_done(replay_verify(replay, &verdict, &error));
        assert_int_equal(verdict.resimulated, is_current);
        assert_int_equal(verdict.is_stock, strcmp(modes[i], "custom") != 0);
        assert_int_equal(replay_take_over(replay, 10, &run, NULL), is_current);
        run_close(&run);
        replay_free(replay);
    }
}

TEST(the_profile_opens_whole) {
    assert_int_equal(setenv("XDG_DATA_HOME", frozen("", "", "").text, 1), 0);
    Store *store = store_open(testing_catalogue(), &error);
    assert_done(store != NULL && store_flush(store, &error));
    survey_profile_of_1_0(&facts, store);
    store_close(store);
    assert_expected("profile");
}

TEST(the_settings_open_whole) {
    static const struct {
        Setting setting;
        int32_t value;
    } stored[] = {
        {SETTING_MUSIC, 35},
        {SETTING_EFFECTS, 65},
        {SETTING_FULLSCREEN, 1},
        {SETTING_SHAKE, 25},
        {SETTING_FLASHES, 0},
        {SETTING_HIGH_CONTRAST, 1},
        {SETTING_FRAME_RATE, 144},
        {SETTING_RENDERER, RENDERER_SOFTWARE},
        {SETTING_SPEED, 75},
        {SETTING_AUTO_FIRE, 1},
        {SETTING_INVULNERABLE, 1},
        {SETTING_DEAD_ZONE, 15},
        {SETTING_RUMBLE, 45},
        {SETTING_GHOST, 0},
        {SETTING_HERO, KIND_FLYING - KIND_PLAIN},
        {SETTING_DIFFICULTY, DIFFICULTY_HARD},
    };
    Preferences preferences;
    Buffer warnings = {0};
    preferences_load(&preferences, frozen("saucerfall", "settings", ".ini").text, &warnings);
    assert_string_equal(buffer_text(&warnings), "");
    buffer_free(&warnings);
    for (int32_t i = 0; i < COUNT_OF(stored); i++) {
        assert_int_equal(preferences.values[stored[i].setting], stored[i].value);
    }
    survey_bindings(&facts, &preferences.bindings);
    assert_expected("bindings");
}

/* Both maps start with the first tile of tiles.png. */
static void assert_own_art(const Level *level) {
    TiledArt art;
    TiledPicture picture;
    assert_done(tiled_art_load(&art, level->content, level->label.art_source, &error));
    assert_true(tiled_art_tile(&art, art.layers[0].gids[art.width + 1], &picture));
    assert_non_null(strstr(art.images[picture.image].path, "/tiles.png"));
    assert_memory_equal(&picture.source, &((Rect){0, 0, 16, 16}), sizeof(Rect));
    tiled_art_free(&art);
}

TEST(each_level_opens_whole_and_plays) {
    static const char *const levels[] = {"legend.txt", "yard.tmx", "pond.tmj"};
    const RunOptions options = run_default_options(testing_catalogue());
    for (int32_t i = 0; i < COUNT_OF(levels); i++) {
        const Path path = frozen("levels", levels[i], "");
        Level level;
        Run run;
        assert_done(level_load(&level, testing_content(), path.text, 1, &error));
        survey_level(&facts, levels[i], &level);
        if (strstr(levels[i], ".txt") == NULL) {
            assert_own_art(&level);
        }
        level_free(&level);
        assert_done(run_open(&run, path.text, &options, &error));
        assert_goes_on(&run);
        run_close(&run);
    }
    assert_expected("levels");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(each_save_opens_whole_and_goes_on, forget_facts),
        cmocka_unit_test_setup(each_replay_plays_whole_and_seeks, forget_facts),
        cmocka_unit_test(each_replay_verifies_and_resimulates_while_its_rules_are_current),
        cmocka_unit_test_setup(the_profile_opens_whole, forget_facts),
        cmocka_unit_test_setup(the_settings_open_whole, forget_facts),
        cmocka_unit_test_setup(each_level_opens_whole_and_plays, forget_facts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
