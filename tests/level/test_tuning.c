#include "level/level_testing.h"
#include "level/load.h"

/* The text, and then the least that every key of [game] may be. */
static bool load_with(const char *text, Tuning *tuning, Error *error) {
    Buffer file = {0};
    buffer_printf(&file, "%s\n[game]\n", text);
    for (const TuningField *field = game_tuning_fields; field->name != NULL; field++) {
        buffer_printf(&file, "%s = %d\n", field->name, field->low);
    }
    write_bytes("t.ini", file.bytes, file.size);
    buffer_free(&file);
    return tuning_load(tuning, "t.ini", error);
}

static void assert_fault(const char *text, const char *expected) {
    Tuning tuning;
    Error error;
    assert_false(load_with(text, &tuning, &error));
    assert_string_equal(error.message, expected);
}

TEST(the_shipped_file_loads) {
    Tuning tuning;
    Error error = {""};
    tuning_load(&tuning, NULL, &error);
    assert_string_equal(error.message, "");
    assert_true(tuning.kinds[KIND_GOBLIN].health > 0);
}

TEST(it_may_be_typed_loosely) {
    Tuning tuning;
    assert_true(load_with("Tuning: my café mix\r\n# note\r\n[ Web Spider ]\r\n"
                          "Health:7 ; tough\r\n   SPEED\t=\t\"12\" # quick\r\n",
                          &tuning, NULL));
    const KindTuning expected = {.health = 7, .speed = 12};
    assert_memory_equal(&tuning.kinds[KIND_WEB_SPIDER], &expected, sizeof expected);
}

TEST(a_comment_may_be_of_any_length) {
    Buffer text = {0};
    buffer_printf(&text, "[goblin]\nhealth = 7 ; %500s\n; %500s", "x", "y");
    Tuning tuning;
    assert_true(load_with(buffer_text(&text), &tuning, NULL));
    assert_int_equal(tuning.kinds[KIND_GOBLIN].health, 7);
    buffer_free(&text);
}

TEST(the_first_fault_is_named) {
    assert_fault("[goblin]\nhelth = 1\nx", "t.ini:2: unknown key `helth`; the nearest is `health`");
    assert_fault("[goblin]\nx\nhelth = 1", "t.ini:2: expected `[section]` or `key = value`");
    assert_fault("[gobln]\nhealth = 1",
                 "t.ini:2: unknown section [gobln] on line 1; the nearest is [goblin]");
    assert_fault("[goblin]\nsight = 41",
                 "t.ini:2: `sight` must be a whole number from 0 to 40, not `41`");
    assert_fault("[goblin]\nsight = 1\nsight = 2", "t.ini:3: `sight` was already set on line 2");
    assert_fault("health = 1", "t.ini:1: `health` needs a section above it, such as [game]");
}

TEST(a_key_that_cannot_be_zero_is_required) {
    Tuning tuning;
    Error error;
    write_text("t.ini", "[game]\n");
    assert_false(tuning_load(&tuning, "t.ini", &error));
    assert_contains(error.message, "t.ini: [game] lacks `");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_shipped_file_loads),
        cmocka_unit_test(it_may_be_typed_loosely),
        cmocka_unit_test(a_comment_may_be_of_any_length),
        cmocka_unit_test(the_first_fault_is_named),
        cmocka_unit_test(a_key_that_cannot_be_zero_is_required),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
