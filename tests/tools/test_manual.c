/* The manual's tables are those that the data gives today. */
#include <stdlib.h>
#include <string.h>

#include "named.h"
#include "testing.h"
#include "tools/manual.h"

TEST(each_page_is_current) {
    for (const char *const *name = manual_pages; *name != NULL; name++) {
        Path path;
        Buffer page = {0};
        Buffer fresh = {0};
        assert_true(path_format(&path, NULL, "%s/docs/%s", getenv("SAUCERFALL_SOURCE"), *name));
        assert_true(file_read(path.text, 1 << 20, &page, NULL));
        assert_non_null(strstr(buffer_text(&page), "<!-- from the data: "));
        assert_true(manual_refresh(testing_content(), buffer_text(&page), &fresh, NULL));
        if (!file_holds(path.text, &fresh)) {
            fail_msg("docs/%s is out of date: build the target `remake`", *name);
        }
        buffer_free(&page);
        buffer_free(&fresh);
    }
}

TEST(a_stale_part_is_replaced_and_the_rest_is_kept) {
    Buffer fresh = {0};
    assert_true(manual_refresh(
        testing_content(), "Before.\n<!-- from the data: hulls -->\nstale\n<!-- end -->\nAfter.",
        &fresh, NULL));
    const char *text = buffer_text(&fresh);
    assert_ptr_equal(strstr(text, "Before.\n<!-- from the data: hulls -->\n\n| hull |"), text);
    assert_non_null(strstr(text, "\n| Jelly | chain | shock | "));
    assert_non_null(strstr(text, " |\n\n<!-- end -->\nAfter."));
    assert_null(strstr(text, "stale"));
    buffer_free(&fresh);
}

/* Or the text up to some later end would be lost. */
TEST(a_part_that_is_unknown_or_has_no_end_is_refused) {
    static const char *const pages[] = {
        "<!-- from the data: foe dragon -->\n<!-- end -->",
        "<!-- from the data: hulls -->\nWords.",
        "<!-- from the data: hulls -->\nWords.\n<!-- from the data: items -->\n<!-- end -->",
        "<!-- from the data: hulls\n<!-- end -->\n",
    };
    for (int32_t i = 0; i < COUNT_OF(pages); i++) {
        Buffer fresh = {0};
        assert_false(manual_refresh(testing_content(), pages[i], &fresh, NULL));
        buffer_free(&fresh);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_page_is_current),
        cmocka_unit_test(a_stale_part_is_replaced_and_the_rest_is_kept),
        cmocka_unit_test(a_part_that_is_unknown_or_has_no_end_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
