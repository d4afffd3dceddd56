/* Text levels as spreadsheets, word processors and other keyboards leave them. */
#include "level/level_testing.h"
#include "level/same_level.h"

static const char clean[] = "name: Yard, north\ntheme: temple\npar: 90\nthreat: 120\n[map]\n"
                            "#######\n#A.,$.#\n#..'..#\n#######\n"
                            "[things]\ngoblin 4 2 route=4,2;5,2 loot=key\n";

static void assert_means(const char *tidy, const char *typed) {
    Draft meant = read_clean(tidy);
    Draft read = read_clean(typed);
    assert_string_equal(buffer_text(&read.problems.warnings.messages), "");
    assert_same_level(&meant.level, &read.level);
    draft_free(&meant);
    draft_free(&read);
}

TEST(a_whole_level_may_be_saved_from_a_spreadsheet) {
    assert_means(
        clean,
        "\"name: Yard, "
        "north\",,,,,,\r\ntheme,temple,,,,,\r\npar:,0:01:30,,,,,\r\nthreat,120%,,,,,\r\n,,,,,,\r\n"
        "[map],,,,,,\r\n#,#,#,#,#,#,#\r\n#,A,,\",\",$,.,#\r\n#,,,',,,#\r\n#,#,#,#,#,#,#\r\n,,,,,,"
        "\r\n[things],,,,,,\r\n"
        "goblin,4,2,\"route=4,2;5,2\",loot=key,# a guard,\r\n");
    assert_means(
        clean,
        ";name;Yard, north;;;;;\n;theme: temple;;;;;;\n;par;90.0;;;;;\n;threat;120 %;;;;;\n;\"; a "
        "note\";;;;;;\n"
        ";[map];;;;;;\n;#;#;#;#;#;#;#\n;#;A;;,;$;;#\n;#;;;';;;#\n;#;#;#;#;#;#;#\n;[things];;;;;;\n"
        ";goblin;4;2;\"route=4,2;5,2\";loot=key;;\n");
    assert_means(clean,
                 "name\tYard, north\t\t\ntheme:\ttemple\npar\t1:30\nthreat\t120\n[map]\t\t\t\n"
                 "#\t#\t#\t#\t#\t#\t#\n#\tA\t\t,\t$\t\t#\n#\t\t\t'\t\t\t#\n#\t#\t#\t#\t#\t#\t#\n["
                 "things]\ngoblin\t4\t2\troute=4,2;5,2\tloot=key\n");
}

TEST(or_only_its_grid) {
    assert_means("A.$.\n.###\n", "A;;$;\n;#;#;#\n");
    assert_means("A.$.\n.###\n", "A\t\t$\t\n\t#\t#\t#\n");
    assert_means("A.$.\n.###\n", "A,,$,\n,#,#,#\n");
    assert_means("hint: so, go\nA.$\n###\n", "hint: so, go\n[map]\nA, ., $\n#,#,#\n");
    assert_problems("#;#;#;#\n#;A;$$;#\n#;$;.;#\n#;#;#;#",
                    "map:2: the cell in column 2 holds `$$`; a cell is one square\n");
}

TEST(commas_that_could_be_grass_are_named) {
    assert_map_reads_as("###\n..$\n", "#,#,#\nA,.,$\n");
    assert_problems("#,#,#\nA,.,$\n", "map:1: warning: the commas are read as a spreadsheet's and "
                                      "not as grass, so the map is 3 x 2\n");
    assert_map_reads_as("T,T,T\n,,,,,\nT,$,T\n", "T,T,T\n,,,,,\nT,$,T\n");
    assert_refused("T,T,T,,\n,,A,,,\n,,,,$,,\n,T,,,,,\n", "rows of unequal length");
}

TEST(a_grid_of_cells_may_have_a_title_or_be_mostly_empty) {
    assert_means("####\n#A$#\n#..#\n####", "Yard plan\n\"\"\n#,#,#,#\n#,A,$,#\n#,,,#\n#,#,#,#\n");
    assert_map_reads_as("###\n..$\n", "Yard plan\n#,#,#\nA,.,$\n");
    assert_map_reads_as("TTTTT\nT,T,T\nT,$,T\n", "TTTTT\nT,T,T\nT,$,T\n");
    assert_map_reads_as("...$\n..#.\n", "A,,,$\n,,#,\n");
    assert_means("####\nA,.$\n####", "####\n\"A,.$\"\n####");
    assert_problems(
        "A;.;$\n;;\n.;#;.",
        "map:2: warning: this empty row is left out; for a row of floor, put a `.` in it\n");
    assert_refused("1#A$#\n2####", "leave out any numbers of rows and columns");
}

TEST(a_level_may_be_copied_from_a_web_page) {
    assert_means("par: 9\nA.$\n[things]\nram 1 0",
                 "```text\n\u200bpar: 9\nA\u200b.$\n[things]\nram 1 0\n```\n");
}

TEST(a_line_out_of_place_gets_one_message) {
    assert_problems("A.$\ntheme: temple", "map:2: `theme` goes above the map\n");
    assert_problems("A.$\n[things]\nPar：9", "map:3: `par` goes above the map\n");
    assert_problems("A.$\nThings:\nram 1 0", "map:2: this heading is written `[things]`\n");
}

TEST(an_orchard_survives_being_written) {
    Draft draft = read_clean("T\t,\tT\t,\tT\nT\t,\t$\t,\tT\n");
    Error error = {""};
    assert_map(&draft.level, "T,T,T\nT,$,T\n");
    assert_true(survives_format(&draft.level, LEVEL_FORMAT_TEXT, &error));
    draft_free(&draft);
}

TEST(spaces_are_floor) {
    assert_means("#####\n#A.$#\n#####", "#####\n#A $#\n#####");
    assert_means("A..$.\n..#.$", "A  $ \n  # $");
    assert_means("#####\n#A.$#\n#####", "# # # # #\n# A   $ #\n# # # # #");
    assert_means("..###\n###$#\n#A..#\n#####", "  ###\n###$#\n#A  #\n#####");
    assert_means("####.\n#A.##\n#..$#\n#####", "####\n#A ##\n#  $#\n#####");
    assert_problems(
        "A  $\n    \n#  #",
        "map:2: warning: this empty row is left out; for a row of floor, put a `.` in it\n");
}

TEST(an_indent_is_a_shape_or_a_slip) {
    assert_means(".###.\n#A.$#\n.###.", "   ###\n  #A.$#\n   ###");
    assert_means("#####\n#A.$#\n#####", "   #####\n#A.$#\n#####");
    assert_problems("####\n#A.#\n #$.#\n ####",
                    "map:3: warning: the rows are indented unevenly, and are read as if they were "
                    "not; to keep the shape, fill them out with `#`\n");
    assert_refused("#####\n#A$#\n#####", "map:2: rows of unequal length");
}

TEST(other_keyboards_and_word_processors_change_nothing) {
    assert_means(
        clean,
        "name：Yard, north\nｔｈｅｍｅ：　“temple”\npar＝１：３０ # or so\nthreat: 120％\n[map]\n"
        "＃＃＃＃＃＃＃\n#A.,$.#\n#..’..#\n#######\n[things]\ngoblin　４　２ route=4，2；5,2 "
        "loot=‘key’\n");
    assert_means("A...$", "A…$");
    assert_means("A.$\n[things]\nram 1 0", "［map］\nA.$\n【things】\nram 1 0");
    assert_refused("[map]\nA–$", "a word processor has joined the `-` of a path");
}

TEST(a_time_is_read_as_people_write_it) {
    static const char *const times[] = {"1:30", "01:30", "90s", "90 seconds", "1m30s", "1 min 30"};
    for (int32_t i = 0; i < COUNT_OF(times); i++) {
        Draft draft = read_map("par: %s\nA$", times[i]);
        assert_int_equal(draft.level.settings.par_seconds, 90);
        draft_free(&draft);
    }
    assert_refused("par: 01:30:00\nA$", "what a spreadsheet made of minutes and seconds");
    assert_refused("par: 1:75\nA$", "`par` must be a time");
    assert_refused("par: 1’30”\nA$", "`par` must be a time");
    assert_refused("par: 1.30\nA$", "`par` must be a time");
    assert_refused("threat: 1.000\nA$", "`threat` must be a whole number");
}

TEST(a_hash_starts_a_comment_where_it_is_no_wall) {
    assert_means("par: 9\n####\n#A$#\n[things]\nram 1 1",
                 "# my first level\npar: 9\n# the map follows\n####\n#A$# ; the start\n# guards "
                 "are next\n[things]\n#ram 2 1\nram 1 1 # 1 of 2\n####");
}

TEST(no_line_is_dropped_in_silence) {
    assert_problems(
        "time limit: 90\nA..$",
        "map:1: warning: `time limit` is not a key, so this line is taken for a title\n");
    assert_problems("A..$\n[things]\n#.$#", "map:3: warning: this looks like a row, but is outside "
                                            "[map], so it is taken for a comment\n");
    assert_problems("T..T\n[map]\nA..$",
                    "map:1: warning: this line is taken for a title; a row goes under [map]\n");
    assert_problems(
        "ram 1 0\n[map]\nA..$",
        "map:1: warning: this line is taken for a title; a thing goes under [things]\n");
    assert_problems(
        "Level name: Yard\nA..$",
        "map:1: warning: `Level name` is not a key, so this line is taken for a title\n");
}

TEST(a_name_is_suggested_only_when_it_is_near) {
    assert_problems("A.$\n[things]\nthorns 1 0\ntroch 1 0 colour=red",
                    "map:3: unknown kind `thorns`\nmap:4: unknown kind `troch`; the nearest is "
                    "`torch`\nmap:4: unknown setting `colour`\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_whole_level_may_be_saved_from_a_spreadsheet),
        cmocka_unit_test(or_only_its_grid),
        cmocka_unit_test(commas_that_could_be_grass_are_named),
        cmocka_unit_test(a_grid_of_cells_may_have_a_title_or_be_mostly_empty),
        cmocka_unit_test(a_level_may_be_copied_from_a_web_page),
        cmocka_unit_test(a_line_out_of_place_gets_one_message),
        cmocka_unit_test(an_orchard_survives_being_written),
        cmocka_unit_test(spaces_are_floor),
        cmocka_unit_test(an_indent_is_a_shape_or_a_slip),
        cmocka_unit_test(other_keyboards_and_word_processors_change_nothing),
        cmocka_unit_test(a_time_is_read_as_people_write_it),
        cmocka_unit_test(a_hash_starts_a_comment_where_it_is_no_wall),
        cmocka_unit_test(no_line_is_dropped_in_silence),
        cmocka_unit_test(a_name_is_suggested_only_when_it_is_near),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
