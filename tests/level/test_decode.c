#include "base/decode.h"
#include "level/level_testing.h"

#define assert_decodes(bytes, expected) check_decoding(bytes, sizeof(bytes) - 1, expected)

/* `expected` is the text, or else the error. */
static void check_decoding(const char *bytes, size_t size, const char *expected) {
    Buffer text = {0};
    buffer_append(&text, bytes, size);
    Error error;
    const bool ok = decode_text(&text, 16, "file", &error);
    assert_string_equal(ok ? buffer_text(&text) : error.message, expected);
    buffer_free(&text);
}

TEST(every_line_ending_becomes_a_newline) {
    assert_decodes("a\r\nb\rc\n\r\nd\x1a", "a\nb\nc\n\nd");
    assert_decodes("", "");
}

TEST(every_encoding_becomes_utf8) {
    assert_decodes("é€🛸", "é€🛸");
    assert_decodes("\xef\xbb\xbfé", "é");
    assert_decodes("Caf\xe9 \x80\x93", "Café €“");
    assert_decodes("\xff\xfe\xe9\0\r\0\n\0\x3d\xd8\xf8\xde", "é\n🛸");
    assert_decodes("\xfe\xff\0\xe9\xd8\x3d\xde\xf8", "é🛸");
    assert_decodes("h\0i\0", "hi");
    assert_decodes("\0h\0i", "hi");
}

TEST(damage_costs_one_character) {
    assert_decodes("\xff\xfe\x3d\xd8z\0!", "\ufffdz\ufffd");
    assert_decodes("\xef\xbb\xbfé\xffz", "é\ufffdz");
}

TEST(what_is_not_text_or_grows_too_large_is_refused) {
    assert_decodes("\x89PNG\0\0", "file: not a text file");
    assert_decodes("\x80\x80\x80\x80\x80\x80", "file: larger than the limit of 16 bytes");
}

TEST(lines_come_trimmed) {
    char text[] = " a\xc2\xa0z\xc2\xa0\t\n\nlast";
    char *rest = text;
    assert_string_equal(decode_next_line(&rest), "a z");
    assert_string_equal(decode_next_line(&rest), "");
    assert_string_equal(decode_next_line(&rest), "last");
    assert_null(decode_next_line(&rest));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_line_ending_becomes_a_newline),
        cmocka_unit_test(every_encoding_becomes_utf8),
        cmocka_unit_test(damage_costs_one_character),
        cmocka_unit_test(what_is_not_text_or_grows_too_large_is_refused),
        cmocka_unit_test(lines_come_trimmed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
