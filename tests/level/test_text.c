#include <string.h>

#include "level/level_testing.h"
#include "level/load.h"

static const char clean[] = "name: Goblin Road\n"
                            "hint: Mind: the gap; really\n"
                            "theme: temple\n"
                            "par: 90\n"
                            "threat: 150\n"
                            "teach: yes\n"
                            "alarm: simple_saucer*2, bomber\n"
                            "finale: none\n"
                            "[map]\n"
                            "#######\n"
                            "#A.$.D#\n"
                            "#.....#\n"
                            "#######\n"
                            "[things]\n"
                            "web_spider 3 2 route=3,2;5,2 health=20 loot=repair_kit asleep=yes\n"
                            "simple_saucer 6 0 damage=3 speed=40 sight=7\n"
                            "potion 1 2\n";

TEST(reads_every_field) {
    Draft draft = read_clean(clean);
    const Level *level = &draft.level;
    assert_string_equal(level->label.name, "Goblin Road");
    assert_string_equal(level->label.hint, "Mind: the gap; really");
    const LevelSettings settings = {
        .theme = THEME(temple),
        .par_seconds = 90,
        .threat_percent = 150,
        .teach = 1,
        .alarm = {3, {KIND(simple_saucer), KIND(simple_saucer), KIND(bomber)}}};
    assert_memory_equal(&level->settings, &settings, sizeof settings);
    assert_map(level, "#######\n#..$..#\n#p....#\n#######\n");
    assert_int_equal(level->thing_count, 4);
    assert_thing(level, 0, KIND_PLAIN, 1, 1);
    assert_thing(level, 1, KIND_DEFENDER, 5, 1);
    assert_thing(level, 2, KIND(web_spider), 3, 2);
    assert_thing(level, 3, KIND(simple_saucer), 6, 0);
    const Traits spider = {.health = 20, .loot = TILE(repair_kit), .asleep = 1};
    const Traits saucer = {.damage = 3, .speed = 40, .sight = 7};
    assert_memory_equal(&level->things[2].traits, &spider, sizeof spider);
    assert_memory_equal(&level->things[3].traits, &saucer, sizeof saucer);
    assert_route(level, 2, "3,2;5,2");
    assert_int_equal(level->things[2].line, 15);
    draft_free(&draft);
}

TEST(a_messy_file_is_the_same_level) {
    Draft tidy = read_clean(clean);
    Draft messy = read_clean(
        "\xef\xbb\xbfLevel 1: my first\r\n=====\r\n\r\n  NAME = Goblin\tRoad  \r\n; note\r\n"
        "Hint:Mind: the gap; really\r\nTheme : Temple\r\npar\t=\t90\r\nThreat=150\r\nteach: "
        "TRUE\r\n"
        "alarm: Simple Saucer * 2 ,BOMBER,\r\nfinale: None\r\n[ MAP ] ; here\r\n  #######  \r\n\r\n"
        "#\tA\t.\t$\t.\tD\t#\r\n; between rows\r\n#.....#\r\n#######\r\n[Things]\r\n"
        "Web Spider\t3\t2\tROUTE = 3, 2 ; 5,2  Health: 20, loot=Repair Kit asleep = on\r\n"
        "simple-saucer 6,0 damage=3 speed=40 sight=7\r\nPotion 1 2");
    assert_same_level(&tidy.level, &messy.level);
    assert_int_equal(messy.problems.warnings.count, 0);
    draft_free(&tidy);
    draft_free(&messy);
}

TEST(a_bare_grid_is_a_level_named_after_its_file) {
    Level level;
    assert_true(
        level_from_text(&level, testing_content(), "My cave\n<<A\n#$#", "some/où.v2.txt", NULL));
    assert_map(&level, "<<.\n#$#\n");
    assert_string_equal(level.label.id, "où.v2");
    assert_string_equal(level.label.name, "où.v2");
    assert_int_equal(level.settings.alarm.count, 3);
    assert_int_equal(level.settings.finale.count, 4);
    level_free(&level);
}

static TileId ground_at(const char *text, int32_t x, int32_t y) {
    Draft draft = read_clean(text);
    const TileId ground = map_cell(draft.level.map, (Point){x, y}).ground;
    draft_free(&draft);
    return ground;
}

TEST(ground_comes_from_the_neighbours) {
    assert_int_equal(ground_at(",,,\n,A.\n,,.", 1, 1), TILE_GRASS);
    assert_int_equal(ground_at("_____\n_$$$_\n_$$$_\n_$$$_\n_____", 2, 2), TILE_ICE);
    assert_int_equal(ground_at("~O~\n>$P\n~~~", 1, 1), TILE_FLOOR);
    assert_int_equal(ground_at(",$.", 1, 0), TILE_FLOOR);
    assert_int_equal(ground_at(",#I#,", 2, 0), TILE_FLOOR);
    assert_int_equal(ground_at("A>.\n[things]\ngold 1 0", 1, 0), TILE_CONVEYOR_EAST);
}

TEST(a_coin_does_not_cut_a_narrow_path) {
    assert_int_equal(ground_at(",,,\n-$-\n,,,", 1, 1), TILE_PATH);
    assert_int_equal(ground_at(",-,\n,$,\n,-,", 1, 1), TILE_PATH);
    assert_int_equal(ground_at(",,,\n-$,\n,,,", 1, 1), TILE_GRASS);
}

TEST(every_slip_is_reported_with_its_line) {
    assert_problems("nmae: Road\n"
                    "theme: tempel\n"
                    "theme: abbey\n"
                    "par 90\n"
                    "alarm: goblin\n"
                    "[map]\n"
                    "A.$?.\n"
                    "..é.\n"
                    ".....\n"
                    "[things]\n"
                    "gobiln 1 2\n"
                    "goblin 1\n"
                    "goblin 9 2\n"
                    "goblin 1 2 helth=3 damage=lots route=1\n"
                    "gold 1 0 health=1\n"
                    "key 2 0\n"
                    "[thing]\n",
                    "map:1: unknown key `nmae`; the nearest is `name`\n"
                    "map:3: `theme` was already set on line 2\n"
                    "map:4: expected `key: value` or `[map]`\n"
                    "map:17: unknown section [thing]; the nearest is [things]\n"
                    "map:8: rows of unequal length: this one has 4 squares, and others 5\n"
                    "map:2: unknown theme `tempel`; the nearest is `temple`\n"
                    "map:5: unknown UFO `goblin`\n"
                    "map:7: unknown symbol `?` in column 3; monsters go under [things]\n"
                    "map:8: unknown symbol `é` in column 2; monsters go under [things]\n"
                    "map:11: unknown kind `gobiln`; the nearest is `goblin`\n"
                    "map:12: expected a kind, a column and a row, as in `goblin 3 2`\n"
                    "map:13: the goblin at 9,2 is off the map, which runs from 0,0 to 4,2\n"
                    "map:14: unknown setting `helth`; the nearest is `health`\n"
                    "map:14: `damage` must be a whole number from 0 to 100000, not `lots`\n"
                    "map:14: a route is squares such as `3,2;9,2`, not `1`\n"
                    "map:15: gold is a tile, and takes no settings\n"
                    "map:16: the key at 2,0 is in the gold\n");
}

TEST(loading_gives_the_first_error_and_counts_the_rest) {
    Level level;
    Error error;
    assert_false(
        level_from_text(&level, testing_content(), "A$\n[things]\nrma 1 0", "map", &error));
    assert_string_equal(error.message, "map:3: unknown kind `rma`; the nearest is `ram`");
    assert_false(level_from_text(&level, testing_content(), "A$\n[things]\nrma 1 0\nram\nram",
                                 "map", &error));
    assert_string_equal(error.message, "map:3: unknown kind `rma`; the nearest is `ram` (and 2 "
                                       "more, which `saucerfall check` lists)");
}

TEST(a_forgotten_heading_is_one_error) {
    assert_problems("A..$\nWeb Spider 1 0\ngoblin 2 0",
                    "map:2: expected `[things]` above this line\n");
}

TEST(a_comment_may_follow_a_thing) {
    Draft draft = read_clean("A..$\n[things]\ngoblin 1 0 ; the guard, 2 of 3\n"
                             "goblin 2 0 route=2,0 ; 1,0 ; health=5\t; two laps");
    assert_thing(&draft.level, 1, KIND(goblin), 1, 0);
    assert_route(&draft.level, 2, "2,0;1,0");
    assert_int_equal(draft.level.things[2].traits.health, 5);
    draft_free(&draft);
}

TEST(brackets_in_a_title_or_hint_are_only_text) {
    assert_problems("{draft} cave\n[map]\nA$", "");
    assert_problems("hint: read the [map]\nA$", "");
    assert_problems(
        "{\"width\":2, \"height\":1, \"tilewidth\":8, \"tileheight\":8,\n\"name\":\"[map]\"}",
        "map: warning: the map has no hero and no treasure, so play will stock it from the seed\n");
}

TEST(what_only_play_makes_cannot_be_placed) {
    assert_refused("A$\n[things]\nlaser 0 0", "map:3: unknown kind `laser`");
    assert_refused("A$\n[things]\nflying 0 0", "the nearest is `hero`");
    assert_refused("A$\n[things]\nsaucer 0 0", "the nearest is `simple_saucer`");
    assert_refused("theme: space\nA$", "unknown theme");
}

TEST(a_name_is_only_ever_text) {
    Draft draft = read_clean("name: \x1b[2J%s%n\xc2\x9b\nA$");
    assert_string_equal(draft.level.label.name, "?[2J%s%n??");
    draft_free(&draft);
}

static Buffer repeated(const char *head, const char *part, int32_t count, const char *tail) {
    Buffer text = {0};
    buffer_printf(&text, "%s", head);
    for (int32_t i = 0; i < count; i++) {
        buffer_append(&text, part, strlen(part));
    }
    buffer_printf(&text, "%s", tail);
    return text;
}

/* `count` parts are the most that are allowed. */
static void assert_limit(const char *head, const char *part, int32_t count, const char *words) {
    Buffer most = repeated(head, part, count, "\n[map]\n");
    Buffer more = repeated(head, part, count + 1, "\n[map]\n");
    Draft draft = read_clean(buffer_text(&most));
    assert_refused(buffer_text(&more), words);
    draft_free(&draft);
    buffer_free(&most);
    buffer_free(&more);
}

TEST(limits_are_exact) {
    assert_limit("[map]\n", ".", 1024, "map:2: the row has 1025 squares; the limit is 1024");
    assert_limit("[map]\n", ".\n", 1024, "map:1026: the map has more than the limit of 1024 rows");
    assert_limit("[map]\n.\n[things]\n", "blob 0 0\n", 60000, "map:60004: more than the limit");
    assert_limit("[map]\n.\n[things]\nblob 0 0 route=", "0,0;", 64, "limit of 64 points");
    assert_limit("[map]\n.\n[level]\nalarm: ", "bomber,", 32, "limit of 32 UFOs");
    assert_refused("; nothing\n", "there is no map");
}

TEST(a_long_name_is_cut_between_characters) {
    Buffer text = repeated("name: ", "é", 200, "\nA$");
    assert_problems(buffer_text(&text), "map:1: warning: the name is cut to 95 bytes\n");
    Draft draft = read_clean(buffer_text(&text));
    assert_int_equal(strlen(draft.level.label.name), 94);
    draft_free(&draft);
    buffer_free(&text);
}

TEST(a_level_names_its_goal_and_perks) {
    Draft draft = read_clean("goal: Loot\nperks: Thorns; tar rings,\nA$");
    const Perk perks[LEVEL_PERKS] = {PERK(thorns), PERK(tar_rings)};
    assert_int_equal(draft.level.settings.goal, testing_find(SORT_GOAL, "loot"));
    assert_memory_equal(draft.level.settings.perks, perks, sizeof perks);
    draft_free(&draft);
    assert_problems("goal: lot\nperks: thorns, thrns\nA$",
                    "map:1: unknown goal `lot`; the nearest is `loot`\n"
                    "map:2: unknown perk `thrns`; the nearest is `thorns`\n");
    assert_problems("perks: none\nA$", "");
    assert_limit("[map]\n.\n[level]\nperks: ", "thorns,", 8, "a level gives at most 8 perks");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reads_every_field),
        cmocka_unit_test(a_messy_file_is_the_same_level),
        cmocka_unit_test(a_bare_grid_is_a_level_named_after_its_file),
        cmocka_unit_test(ground_comes_from_the_neighbours),
        cmocka_unit_test(a_coin_does_not_cut_a_narrow_path),
        cmocka_unit_test(every_slip_is_reported_with_its_line),
        cmocka_unit_test(loading_gives_the_first_error_and_counts_the_rest),
        cmocka_unit_test(a_forgotten_heading_is_one_error),
        cmocka_unit_test(a_comment_may_follow_a_thing),
        cmocka_unit_test(brackets_in_a_title_or_hint_are_only_text),
        cmocka_unit_test(what_only_play_makes_cannot_be_placed),
        cmocka_unit_test(a_name_is_only_ever_text),
        cmocka_unit_test(limits_are_exact),
        cmocka_unit_test(a_level_names_its_goal_and_perks),
        cmocka_unit_test(a_long_name_is_cut_between_characters),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
