#include "base/text_file.h"
#include "testing.h"

#define assert_decodes(bytes, expected) check_decoding(bytes, sizeof(bytes) - 1, expected)

/* `expected` is the text, or else the error. */
static void check_decoding(const char *bytes, size_t size, const char *expected) {
    Buffer text = {0};
    buffer_append(&text, bytes, size);
    Error error;
    const bool ok = text_from_bytes(&text, "file", &error);
    assert_string_equal(ok ? buffer_text(&text) : error.message, expected);
    buffer_free(&text);
}

TEST(every_line_ending_becomes_a_newline) {
    assert_decodes("a\r\nb\rc\n\r\nd\x1a", "a\nb\nc\n\nd");
    assert_decodes("", "");
}

TEST(utf8_is_read_with_or_without_a_mark) {
    assert_decodes("é€🛸 Москва 星", "é€🛸 Москва 星");
    assert_decodes("\xef\xbb\xbfé", "é");
}

TEST(another_encoding_is_refused_with_its_line_and_the_mend) {
    assert_decodes("a\r\nb\rCaf\xe9", "file:3: the text is not UTF-8; save the file as UTF-8");
    assert_decodes("\xcc\xee\xf1\xea", "file:1: the text is not UTF-8; save the file as UTF-8");
    assert_decodes("\xef\xbb\xbf\n\xe2\x82",
                   "file:2: the text is not UTF-8; save the file as UTF-8");
    assert_decodes("\xff\xfeh\0i\0", "file:1: the text is UTF-16; save the file as UTF-8");
    assert_decodes("\xfe\xff\0h\0i", "file:1: the text is UTF-16; save the file as UTF-8");
    assert_decodes("h\0i\0", "file:1: the text is UTF-16; save the file as UTF-8");
    assert_decodes("\0h\0i", "file:1: the text is UTF-16; save the file as UTF-8");
}

TEST(what_is_not_text_is_refused) {
    assert_decodes("\x89PNG\0\0", "file: not a text file");
}

TEST(lines_come_trimmed) {
    char text[] = " a\xc2\xa0z\xc2\xa0\t\n\nlast";
    char *rest = text;
    assert_string_equal(text_next_line(&rest), "a z");
    assert_string_equal(text_next_line(&rest), "");
    assert_string_equal(text_next_line(&rest), "last");
    assert_null(text_next_line(&rest));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_line_ending_becomes_a_newline),
        cmocka_unit_test(utf8_is_read_with_or_without_a_mark),
        cmocka_unit_test(another_encoding_is_refused_with_its_line_and_the_mend),
        cmocka_unit_test(what_is_not_text_is_refused),
        cmocka_unit_test(lines_come_trimmed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
