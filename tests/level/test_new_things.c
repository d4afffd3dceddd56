/* A thing that is only a section of data serves in levels, the check, stocking and the generator.
 */
#include <string.h>

#include "level/check/check.h"
#include "level/generate/generate.h"
#include "level/level_testing.h"
#include "level/load.h"
#include "level/same_level.h"
#include "level/tmx.h"

static const char sections[] =
    "[kind imp]\nlike = goblin\nleads = imp from 13\nstock_weight = 1000\n"
    "[kind wraith]\nlike = ghost\nalone = 100 from 2\n"
    "[kind dart]\nlike = fast_ship\nin_waves = 1 from 1\n"
    "[kind giant]\nlike = ogre_king\n"
    "[tile moss]\nlike = grass\nsymbol = µ\n"
    "[tile lava]\nlike = pit\nsymbol = l\n"
    "[tile hatch]\nlike = door\nsymbol = h\n"
    "[tile card]\nlike = key\nsymbol = c\n"
    "[tile ruby]\nlike = gold\nsymbol = R\n"
    "[tile barrel]\nlike = crate\nsymbol = U\n"
    "[tile tonic]\nlike = potion\nstock_weight = 1000\n"
    "[tile flow_east]\nlike = conveyor_east\nsymbol = )\n"
    "[tile flow_west]\nlike = conveyor_west\nsymbol = (\n"
    "[perk zest]\nstat = speed +10%\n"
    "[world moon]\nadjectives = Dusty\nhint = Mind the lava.\n"
    "liquid = lava\nlock = hatch\nscattered = barrel\nboss = giant\n";

static Content *content;

static int enter(void **state) {
    const int status = scratch_enter(state);
    content = make_pack(sections);
    return status;
}

static int leave(void **state) {
    content_free(content);
    return scratch_leave(state);
}

static int32_t count_errors(const Level *level) {
    Problems problems = {.file = "level"};
    level_check(level, NULL, &problems);
    const int32_t count = problems.errors.count;
    problems_free(&problems);
    return count;
}

static int32_t errors_in(const char *text) {
    Level level;
    assert_true(level_from_text(&level, content, text, "map", NULL));
    const int32_t count = count_errors(&level);
    level_free(&level);
    return count;
}

static int32_t count_named(const Level *level, const char *name) {
    const Piece piece = piece_find(content, name);
    assert_true(piece_is_known(piece));
    int32_t count = 0;
    for (int32_t i = 0; i < level->thing_count; i++) {
        count += level->things[i].kind == piece.kind;
    }
    for (int32_t i = 0; piece.tile != TILE_NONE && i < level->map->width * level->map->height;
         i++) {
        const Cell cell = map_cells(level->map)[i];
        count += cell.top == piece.tile || cell.ground == piece.tile;
    }
    return count;
}

TEST(they_survive_every_format) {
    Level level;
    assert_true(level_from_text(&level, content,
                                "theme: moon\nperks: zest\nalarm: dart*2\n[map]\nµAµRµl\n"
                                "[things]\nimp 2 0 loot=card",
                                "map", NULL));
    assert_int_equal(count_named(&level, "moss"), 5);
    for (LevelFormat format = 0; format < LEVEL_FORMAT_UNKNOWN; format++) {
        Error difference = {""};
        survives_format(&level, format, &difference);
        assert_string_equal(difference.message, "");
    }
    level_free(&level);
}

TEST(the_check_knows_them_by_their_traits) {
    assert_int_equal(errors_in("cAhR"), 0);
    assert_int_equal(errors_in(".AhR"), 1);
    assert_int_equal(errors_in("AUlR"), 0);
    assert_int_equal(errors_in("A.lR"), 1);
    assert_int_equal(errors_in("AR#\n[things]\nwraith 2 0"), 0);
    assert_int_equal(errors_in("AR#\n[things]\nimp 2 0"), 1);
}

TEST(a_flipped_conveyor_stays_in_its_own_set) {
    Level level;
    assert_true(level_from_text(
        &level, content,
        TMX("<tileset firstgid='1'><tile id='0' type='flow_east'/></tileset>" CSV_LAYER(
            "a", "1,2147483649,0,0,0,0,0,0")),
        "map", NULL));
    assert_map(&level, ")(..\n....\n");
    level_free(&level);
}

TEST(a_bare_map_is_stocked_with_them) {
    write_text("bare.tmx", "<map width='30' height='30' tilewidth='8' tileheight='8'/>");
    Level level;
    assert_true(level_load(&level, content, "bare.tmx", 1, NULL));
    assert_in_range(count_named(&level, "imp"), 8, 10);
    level_free(&level);
}

TEST(endless_comes_to_them) {
    static const char *const names[] = {"imp",    "wraith", "lava", "hatch",
                                        "barrel", "tonic",  "mite"};
    int32_t counts[COUNT_OF(names)] = {0};
    int32_t darts = 0;
    Level level;
    for (uint64_t seed = 0; seed < 12; seed++) {
        RaidPlan plan = raid_plan_endless(content, seed, 14);
        const bool is_heist = seed % 4 == 3; /* it has the lock, a hint of its own and no finale */
        plan.goal = content_find(content, SORT_GOAL, is_heist ? "heist" : "loot");
        plan.is_elite = false;
        assert_true(level_generate(&level, content, &plan, NULL));
        assert_int_equal(level.settings.theme, content_find(content, SORT_THEME, "moon"));
        assert_contains(level.label.name, "The Dusty ");
        assert_true(is_heist || strcmp(level.label.hint, "Mind the lava.") == 0);
        assert_int_equal(count_errors(&level), 0);
        for (int32_t i = 0; i < COUNT_OF(names); i++) {
            counts[i] += count_named(&level, names[i]);
        }
        assert_int_equal(level.settings.finale.count > 0, !is_heist);
        for (int32_t i = 0; i < level.settings.finale.count; i++) {
            darts += level.settings.finale.kinds[i] == content_find(content, SORT_KIND, "dart");
        }
        level_free(&level);
    }
    for (int32_t i = 0; i < COUNT_OF(names); i++) {
        if (counts[i] == 0) {
            fail_msg("no level had a %s", names[i]);
        }
    }
    assert_in_range(darts, 1, 12);
    const RaidPlan plan = raid_plan_endless(content, 1, 36);
    assert_true(level_generate(&level, content, &plan, NULL));
    assert_int_equal(count_named(&level, "giant"), 1);
    level_free(&level);
}

static void assert_mistake(const char *data, const char *expected) {
    Problems problems = {0};
    Content *loaded = try_pack(data, &problems);
    if (loaded != NULL) {
        placing_check(loaded, &problems);
    }
    assert_contains(buffer_text(&problems.errors.messages), expected);
    problems_free(&problems);
    content_free(loaded);
}

TEST(a_mistake_in_where_they_belong_is_named) {
    assert_mistake("[kind ram]\nleads = goblin", "pack.ini:2: `goblin` must end in a depth");
    assert_mistake("[kind ram]\nleads = gobin from 2", "did you mean `goblin`?");
    assert_mistake("[kind ram]\nalone = 101 from 2", "a number of 1 to 100, not `101`");
    assert_mistake("[kind ram]\nalone = 1 from 2, 2 from 3", "takes at most 1");
    assert_mistake("[kind ram]\nleads = laser from 1", "pack.ini:1: ram: what it `leads` must be");
    assert_mistake("[kind ram]\nin_waves = 1 from 1", "are for a UFO");
    assert_mistake("[kind bomber]\nstock_weight = 1", "are for a monster");
    assert_mistake("[kind bomber]\nusual_alarm = 32", "more than the 32 UFOs");
    assert_mistake("[tile water]\nspreads = 1", "only open ground");
    assert_mistake("[tile crate]\nstock_weight = 1", "is for an item");
    assert_mistake("[world w]\nliquid = gold", "its `liquid` must be ground");
    assert_mistake("[world w]\nswarmers = 3 to 9", "pack.ini:2: expected a number of 0 to 500");
    assert_mistake("[world w]\nsaucers = 1 to 33 by 9", "expected a number of 0 to 32");
    assert_mistake("[world w]\nswarmer = laser", "its `swarmer` and `burrow` must be");
    assert_mistake("[world w]\nfields = oil, wall", "its `fields` must be open");
    assert_mistake("[world w]\nhulls = ram from 1", "its `hulls` must be UFOs");
    assert_mistake("[world w]\nseal = door", "its `seal` must be sealed");
    assert_mistake("[world w]\nlock = wall", "its `lock` must be");
    assert_mistake("[world w]\nboss = goblin", "its `boss` must be");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(they_survive_every_format),
        cmocka_unit_test(the_check_knows_them_by_their_traits),
        cmocka_unit_test(a_flipped_conveyor_stays_in_its_own_set),
        cmocka_unit_test(a_bare_map_is_stocked_with_them),
        cmocka_unit_test(endless_comes_to_them),
        cmocka_unit_test(a_mistake_in_where_they_belong_is_named),
    };
    return cmocka_run_group_tests(tests, enter, leave);
}
