/* docs/levels.md tells the truth. */
#include <string.h>

#include "level/keys/setting.h"
#include "level/level_testing.h"
#include "level/tiled/names.h"

static Buffer read_manual(void) {
    Buffer manual = {0};
    assert_true(file_read(source_path("docs/levels.md").text, 1 << 20, &manual, NULL));
    return manual;
}

TEST(the_first_level_has_no_problem) {
    Buffer manual = read_manual();
    const char *start = strstr(buffer_text(&manual), "```\n");
    assert_non_null(start);
    start += strlen("```\n");
    buffer_truncate(&manual, (size_t)(start - buffer_text(&manual)) + strcspn(start, "`"));
    assert_problems(start, "");
    buffer_free(&manual);
}

/* Frees the words. */
static void assert_mentions(const Buffer *manual, Buffer *words) {
    assert_contains(buffer_text(manual), buffer_text(words));
    buffer_free(words);
}

TEST(every_symbol_and_key_is_listed) {
    Buffer manual = read_manual();
    Buffer words = {0};
    for (TileId tile = TILE_FLOOR; tile < testing_content()->tuning.tile_count; tile++) {
        const char symbol = (char)tile_symbol(&testing_content()->tiles[tile]);
        buffer_printf(&words, "| `%s%c` | `%s` |", symbol == '|' ? "\\" : "", symbol,
                      content_name(testing_content(), SORT_TILE, tile));
        assert_mentions(&manual, &words);
    }
    for (int32_t key = 0; key < HEADER_COUNT; key++) {
        buffer_printf(&words, "| `%s` |", header_keys[key]);
        assert_mentions(&manual, &words);
    }
    for (int32_t key = 0; key < SETTING_COUNT; key++) {
        buffer_printf(&words, "`%s=`", setting_keys[key]);
        assert_mentions(&manual, &words);
    }
    buffer_free(&manual);
}

TEST(the_words_that_maps_are_read_by_are_listed) {
    Buffer manual = read_manual();
    Buffer words = {0};
    for (const SenseRow *row = sense_table; row->words != NULL; row++) {
        buffer_printf(&words, "| `%s` |", row->words);
        assert_mentions(&manual, &words);
    }
    buffer_free(&manual);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_level_has_no_problem),
        cmocka_unit_test(every_symbol_and_key_is_listed),
        cmocka_unit_test(the_words_that_maps_are_read_by_are_listed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
