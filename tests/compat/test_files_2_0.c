/* What players stored with release 2.0 opens whole. Neither the files nor what is expected of them
 * is ever made again; see docs/compatibility.md. */
#include <stdlib.h>
#include <string.h>

#include "compat/frozen.h"
#include "compat/survey.h"
#include "content/keys.h"
#include "level/load.h"
#include "named.h"
#include "run/shipped.h"
#include "store/profile_file.h"
#include "store/save.h"
#include "store/snapshot/world_schema.h"
#include "store/store_state.h"

static Facts facts;

static Path frozen(const char *folder, const char *name, const char *extension) {
    return frozen_path("2.0", folder, name, extension);
}

static void assert_expected(const char *name) {
    assert_facts(&facts, frozen("expected", name, ".txt").text);
}

static int forget_facts(void **state) {
    (void)state;
    memset(&facts, 0, sizeof facts);
    return 0;
}

static void survey_keys(const char *section, FactSpot spot, const Key *keys, const void *row) {
    for (const Key *key = keys; key->name != NULL; key++) {
        Path name;
        assert_true(path_format(&name, NULL, "%s %s", section, key->name));
        facts_add_names(&facts, name.text, spot, key->sort, (const char *)row + key->offset,
                        key->size);
    }
}

/* A later release adds its own things to a save's, so only those in play are surveyed. */
static void survey_tuning(FactSpot spot, const World *world) {
    const Tuning *tuning = &world->tuning;
    survey_keys("game", spot, game_keys, &tuning->game);
    for (int32_t slot = 0; slot < world->entity_count; slot++) {
        survey_keys("kind", spot_within(spot, slot), kind_keys,
                    &tuning->kinds[world->entities[slot].kind]);
    }
    for (int32_t held = 0; held < world->cache.perks.count; held++) {
        survey_keys("perk", spot_within(spot, held), perk_keys,
                    &tuning->perks[world->run.perks[held]]);
    }
    for (int32_t i = 0; i < world->map.width * world->map.height; i++) {
        survey_keys("tile", spot_within(spot, i), tile_keys,
                    &tuning->tiles[map_cells(&world->map)[i].top]);
    }
}

static void survey_world(const char *file, const World *world) {
    const FactSpot spot = spot_named(file);
    const Map *map = &world->map;
    facts_add_number(&facts, "width", spot, map->width);
    facts_add_rows(&facts, "world", spot, &world_schema, world, 1);
    facts_add_rows(&facts, "entity", spot, &entity_schema, world->entities,
                   (size_t)world->entity_count);
    facts_add_rows(&facts, "route", spot, &route_schema, world_peek_routes(world),
                   (size_t)world->route_count);
    facts_add_cells(&facts, "cells", spot, map_cells(map), map->width * map->height);
    survey_tuning(spot, world);
}

TEST(each_save_opens_whole_and_goes_on) {
    static const char *const saves[] = {"campaign", "boss",       "trick",
                                        "endless",  "expedition", "shop"};
    for (int32_t i = 0; i < COUNT_OF(saves); i++) {
        Run run;
        const Path path = frozen("saves", saves[i], ".save");
        assert_done(save_read(&run, testing_catalogue(), path.text, &error));
        assert_true(world_is_stock(run.world));
        survey_world(saves[i], run.world);
        assert_goes_on(&run);
        run_close(&run);
    }
    assert_expected("saves");
}

TEST(each_replay_plays_whole_and_verifies) {
    static const char *const replays[] = {"campaign", "trick", "expedition"};
    for (int32_t i = 0; i < COUNT_OF(replays); i++) {
        const Path path = frozen("replays", replays[i], ".replay");
        Replay *replay = replay_open(testing_catalogue(), path.text, &error);
        assert_done(replay != NULL);
        survey_replay(&facts, replays[i], replay);
        Verdict verdict;
        assert_done(replay_verify(replay, &verdict, &error));
        assert_int_equal(verdict.resimulated, replay_is_current(replay));
        assert_true(verdict.is_stock);
        replay_free(replay);
    }
    assert_expected("replays");
}

static void survey_profile(const Profile *profile) {
    for (int32_t i = 0; i < ROW_COUNT(LevelRow, profile->levels); i++) {
        const LevelRow *row = &ROWS(LevelRow, profile->levels)[i];
        facts_add_rows(&facts, "level", spot_named(row->id), &level_record_schema, &row->record, 1);
    }
    for (int32_t i = 0; i < ROW_COUNT(TableRow, profile->tables); i++) {
        const TableRow *row = &ROWS(TableRow, profile->tables)[i];
        facts_add_rows(&facts, "table", spot_named(row->pack) + spot_named(row->mode),
                       &score_table_schema, &row->table, 1);
    }
    for (int32_t i = 0; i < ROW_COUNT(MetRow, profile->met); i++) {
        facts_add_text(&facts, "met", 0, ROWS(MetRow, profile->met)[i].kind);
    }
    facts_add_rows(&facts, "run", 0, &past_run_schema, profile->runs.bytes,
                   (size_t)ROW_COUNT(PastRun, profile->runs));
}

TEST(the_profile_opens_whole) {
    assert_int_equal(setenv("XDG_DATA_HOME", frozen("", "", "").text, 1), 0);
    Store *store = store_open(testing_catalogue(), &error);
    assert_done(store != NULL && store_flush(store, &error));
    survey_profile(&store->profile);
    store_close(store);
    assert_expected("profile");
}

TEST(the_settings_open_whole) {
    Preferences preferences;
    Buffer warnings = {0};
    preferences_load(&preferences, frozen("saucerfall", "settings", ".ini").text, &warnings);
    assert_string_equal(buffer_text(&warnings), "");
    buffer_free(&warnings);
    for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
        const SettingInfo *info = &setting_infos[setting];
        const int32_t value = preferences.values[setting];
        if (info->words != NULL) {
            facts_add_text(&facts, info->key, 0, info->words[value]);
        } else {
            facts_add_number(&facts, info->key, 0, value);
        }
    }
    survey_bindings(&facts, &preferences.bindings);
    assert_expected("settings");
}

TEST(each_level_opens_whole_and_plays) {
    static const char *const levels[] = {"loot.txt", "horde.tmx", "heist.tmj", "trick.txt"};
    const RunOptions options = run_default_options(testing_catalogue());
    for (int32_t i = 0; i < COUNT_OF(levels); i++) {
        const Path path = frozen("levels", levels[i], "");
        const FactSpot spot = spot_named(levels[i]);
        Level level;
        Run run;
        assert_done(level_load(&level, testing_content(), path.text, 1, &error));
        survey_level(&facts, levels[i], &level);
        facts_add_rows(&facts, "settings", spot, &settings_schema, &level.settings, 1);
        for (int32_t thing = 0; thing < level.thing_count; thing++) {
            const Traits *traits = &level.things[thing].traits;
            facts_add_number(&facts, "plates", spot_within(spot, thing), traits->plates);
            facts_add_number(&facts, "count", spot_within(spot, thing), traits->count);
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
        cmocka_unit_test_setup(each_replay_plays_whole_and_verifies, forget_facts),
        cmocka_unit_test_setup(the_profile_opens_whole, forget_facts),
        cmocka_unit_test_setup(the_settings_open_whole, forget_facts),
        cmocka_unit_test_setup(each_level_opens_whole_and_plays, forget_facts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
