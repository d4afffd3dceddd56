/* Flocks, plates, seals and frost in level files. */
#include "level/check/sky.h"
#include "level/level_testing.h"
#include "level/text/text_level.h"

TEST(count_and_plates_are_read_and_written) {
    Draft draft = read_clean("A....$\n[things]\nmite 3 0 count=4 plates=2");
    assert_int_equal(draft.level.things[1].traits.count, 4);
    assert_int_equal(draft.level.things[1].traits.plates, 2);
    assert_int_equal(draft.level.head_count, 5);
    Buffer text = {0};
    text_level_write(&draft.level, &text);
    assert_contains(buffer_text(&text), "mite 3 0 count=4 plates=2\n");
    buffer_free(&text);
    draft_free(&draft);
    assert_refused("A$\n[things]\nmite 1 0 count=501",
                   "`count` must be a whole number from 0 to 500");
    assert_refused("A$\n[things]\nmite 1 0 plates=-1",
                   "`plates` must be a whole number from 0 to 99");
}

TEST(a_flock_counts_toward_the_limit) {
    Buffer text = {0};
    buffer_printf(&text, "A$\n[things]\n");
    for (int32_t i = 0; i < LEVEL_MAX_THINGS / MAX_FLOCK; i++) {
        buffer_printf(&text, "mite 1 0 count=%d\n", MAX_FLOCK);
    }
    assert_refused(buffer_text(&text), "map:122: more than the limit of 60000 things");
    buffer_free(&text);
}

TEST(a_flock_that_cannot_be_is_reported) {
    assert_problems("A$#...\n[things]\nmite 4 0 count=3", "");
    assert_problems("A$#...\n[things]\nmite 4 0 count=4",
                    "map:3: warning: the flock of 4 at 4,0 has room for only 3\n");
    assert_problems(
        "A$\n[things]\nkite 0 0 count=2",
        "map:3: warning: `count` and `plates` are for monsters, and do nothing for the kite\n");
}

TEST(fields_and_seals_are_passed) {
    assert_problems("A|&=$", "");
    assert_problems("alarm: none\nAXX$", "");
}

TEST(water_is_crossed_only_under_the_levels_own_frost) {
    static const char unreachable[] = "map:2: the gold at 3,0 is unreachable\n";
    static const char frozen[] = "map:2: warning: the only way to 3,0 is to freeze the water\n";
    assert_problems("alarm: jelly\nA~~$", unreachable);
    assert_problems("finale: needle\nA~~$", unreachable);
    assert_problems("alarm: needle\nA~O$", unreachable);
    assert_problems("alarm: needle\nA~~$", frozen);
    assert_problems("alarm: none\nA~~$\n[things]\nsnowflake 0 0", frozen);
    assert_problems("alarm: needle\nA~~$\n....", "");
}

static void assert_need(const char *text, const char *expected) {
    Draft draft = read_clean(text);
    Error reason = {""};
    assert_int_equal(level_needs_sky(&draft.level, &reason), *expected != '\0');
    assert_string_equal(reason.message, expected);
    draft_free(&draft);
}

TEST(what_needs_a_sky_is_named) {
    assert_need("AX.$\n[things]\nburrow 2 0", "");
    assert_need("alarm: needle\nA$~D", "the only way to 3,0 is over frozen water");
    assert_need("alarm: needle\nA|&=$~\n[things]\nmite 1 0 count=3", "");
    assert_need("$A%$\n[things]\nogre_king 0 0", "");
}

static void assert_reads_as(const char *text, const char *map) {
    Draft draft = read_clean(text);
    assert_map(&draft.level, map);
    draft_free(&draft);
}

TEST(a_bare_grid_is_told_from_a_title_in_the_same_symbols) {
    assert_reads_as("MAX\nA...$", "....$\n");
    assert_reads_as("Yard\n=====\nA...$", "....$\n");
    assert_reads_as("|| Yard & Co ||\nA...$", "....$\n");
    assert_reads_as("#==X|\r\nA...$\r\n", "#==X|\n....$\n");
    assert_reads_as("[map]\n=====\n....$", "=====\n....$\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(count_and_plates_are_read_and_written),
        cmocka_unit_test(a_flock_counts_toward_the_limit),
        cmocka_unit_test(a_flock_that_cannot_be_is_reported),
        cmocka_unit_test(fields_and_seals_are_passed),
        cmocka_unit_test(water_is_crossed_only_under_the_levels_own_frost),
        cmocka_unit_test(what_needs_a_sky_is_named),
        cmocka_unit_test(a_bare_grid_is_told_from_a_title_in_the_same_symbols),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
