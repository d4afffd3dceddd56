#include <string.h>

#include "content/ini.h"
#include "testing.h"

static bool list_entry(void *list, const IniEntry *entry, Error *cause) {
    if (entry->key == NULL) {
        buffer_printf(list, "%d[%s]", entry->line, entry->section);
        return true;
    }
    buffer_printf(list, "%d<%s|%s>", entry->line, entry->key, entry->value);
    return strcmp(entry->key, "bad") != 0 || error_set(cause, "refused");
}

static void assert_read(const char *text, const char *entries, const char *errors) {
    Buffer list = {0};
    Problems problems = {.file = "f"};
    ini_parse(text, list_entry, &list, &problems);
    assert_string_equal(buffer_text(&list), entries);
    assert_string_equal(buffer_text(&problems.errors.messages), errors);
    problems_free(&problems);
    buffer_free(&list);
}

TEST(headers_are_reported_even_of_empty_sections) {
    assert_read("My pack\n[kind ember_goblin]\n  [ b ] ; note\nk: v\n[c]",
                "2[kind ember_goblin]3[b]4<k|v>5[c]", "");
}

TEST(each_bad_line_is_one_error) {
    assert_read("[a]\nwhat\nbad = 1\n[open\nk =\nlast", "1[a]3<bad|1>5<k|>",
                "f:2: expected `[section]` or `key = value`\nf:3: refused\n"
                "f:4: expected `[section]` or `key = value`\n"
                "f:6: expected `[section]` or `key = value`\n");
}

TEST(prose_keeps_its_punctuation) {
    assert_read("[a]\nk = Log: it's room #3, go; now # note\nq = \"a # b ; c\" ; note\n"
                "r = \"Run,\" he said, \"now\"\ns = #, x",
                "1[a]2<k|Log: it's room #3, go; now>3<q|a # b ; c>"
                "4<r|\"Run,\" he said, \"now\">5<s|#, x>",
                "");
}

TEST(a_value_goes_on_in_deeper_lines_but_keys_may_be_indented) {
    assert_read("[a]\n  k = one 1\n    Captain: two\n\n    three\n\n  l: 1\n     m: 2\n      n = 3",
                "1[a]2<k|one 1\nCaptain: two\n\nthree>7<l|1>8<m|2>9<n|3>", "");
    Buffer prose = {0};
    ini_unwrap("\none\ntwo\n\nthree", &prose);
    assert_string_equal(buffer_text(&prose), "one two\nthree");
    buffer_free(&prose);
}

TEST(a_value_has_any_length) {
    Buffer text = {0};
    Buffer entries = {0};
    buffer_printf(&text, "[a]\nk = %09000d\nl = 1", 7);
    buffer_printf(&entries, "1[a]2<k|%09000d>3<l|1>", 7);
    assert_read(buffer_text(&text), buffer_text(&entries), "");
    buffer_free(&text);
    buffer_free(&entries);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(headers_are_reported_even_of_empty_sections),
        cmocka_unit_test(each_bad_line_is_one_error),
        cmocka_unit_test(prose_keeps_its_punctuation),
        cmocka_unit_test(a_value_goes_on_in_deeper_lines_but_keys_may_be_indented),
        cmocka_unit_test(a_value_has_any_length),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
