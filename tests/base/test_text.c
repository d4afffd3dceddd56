#include <string.h>

#include "base/buffer.h"
#include "base/geometry.h"
#include "base/text.h"
#include "testing.h"

TEST(every_code_point_survives_encoding) {
    for (uint32_t code_point = 1; code_point <= 0x10ffff; code_point++) {
        char bytes[UTF8_MAX_BYTES + 1];
        uint32_t decoded = 0;
        const size_t length = utf8_encode(code_point, bytes);
        const bool is_surrogate = code_point >= 0xd800 && code_point <= 0xdfff;
        assert_int_equal(utf8_decode(bytes, &decoded), is_surrogate ? 0 : length);
        assert_int_equal(decoded, is_surrogate ? 0 : code_point);
    }
}

TEST(malformed_utf8_is_not_decoded) {
    const char *const malformed[] = {
        "", "\x80", "\xc3", "\xc3z", "\xc0\xaf", "\xe0\x80\xaf", "\xf4\x90\x80\x80", "\xff"};
    for (int32_t i = 0; i < COUNT_OF(malformed); i++) {
        uint32_t decoded = 0;
        assert_int_equal(utf8_decode(malformed[i], &decoded), 0);
    }
}

TEST(a_copy_cuts_between_characters_and_hides_controls) {
    char out[6];
    assert_false(text_copy(out, sizeof out, "aé€"));
    assert_string_equal(out, "aé");
    assert_true(text_copy(out, sizeof out, "é€"));
    assert_true(text_copy(out, sizeof out, "\x1b[\xff\x7f"));
    assert_string_equal(out, "?[??");
    assert_false(text_is_printable("\xc2\x9b"));
}

TEST(names_match_loosely_but_whole) {
    const char *const names[] = {NULL, "web", "web_spider"};
    assert_int_equal(text_find_name("Web Spider", names, 3), 2);
    assert_int_equal(text_find_name("web-spider", names, 3), 2);
    assert_int_equal(text_find_name("we", names, 3), -1);
    assert_string_equal(text_trim((char[]){" \ta b\r\n"}), "a b");
}

TEST(numbers_are_whole_and_within_range) {
    int32_t number = 0;
    assert_true(text_to_int("-2147483648", INT32_MIN, 0, &number));
    assert_int_equal(number, INT32_MIN);
    assert_true(text_to_int("+010", 0, 10, &number));
    assert_int_equal(number, 10);
    const char *const refused[] = {"", "-", "11", "-1", "1x", " 1", "1.0", "0x1", "4294967297"};
    for (int32_t i = 0; i < COUNT_OF(refused); i++) {
        assert_false(text_to_int(refused[i], 0, 10, &number));
    }
    uint64_t large = 0;
    assert_true(text_to_u64("18446744073709551615", &large));
    assert_int_equal(large, UINT64_MAX);
    assert_false(text_to_u64("18446744073709551616", &large));
    assert_false(text_to_u64("-1", &large));
}

TEST(an_error_is_one_line_that_keeps_its_cause) {
    Error error;
    assert_false(error_at(&error, "a\nb", 3, "bad %s", "thing"));
    assert_string_equal(error.message, "a?b:3: bad thing");
    Buffer path = {0};
    for (int32_t i = 0; i < 2000; i++) {
        buffer_printf(&path, "é");
    }
    error_at(&error, buffer_text(&path), 0, "gone");
    assert_non_null(strstr(error.message, "é: gone"));
    error_set(&error, "%s", buffer_text(&path));
    assert_int_equal(strlen(error.message), sizeof error.message - 2);
    assert_false(error_set(NULL, "unwanted"));
    buffer_free(&path);
}

TEST(a_buffer_is_always_a_string_and_stays_failed) {
    Buffer buffer = {0};
    assert_string_equal(buffer_text(&buffer), "");
    buffer_printf(&buffer, "%d", 123);
    buffer_append(&buffer, "abc", 2);
    buffer_truncate(&buffer, 4);
    assert_null(buffer_extend(&buffer, SIZE_MAX));
    buffer_printf(&buffer, "more");
    assert_true(buffer.failed);
    assert_string_equal(buffer_text(&buffer), "123a");
    buffer_free(&buffer);
}

TEST(natural_order_counts_numbers_and_ignores_case) {
    static const char *const sorted[] = {"",   "007", "8",   "a", "A1", "a02",
                                         "a2", "a2b", "a10", "B", "b"};
    for (int32_t i = 0; i < COUNT_OF(sorted); i++) {
        for (int32_t j = 0; j < COUNT_OF(sorted); j++) {
            assert_int_equal(int_sign(text_compare_naturally(sorted[i], sorted[j])),
                             int_sign(i - j));
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_code_point_survives_encoding),
        cmocka_unit_test(malformed_utf8_is_not_decoded),
        cmocka_unit_test(a_copy_cuts_between_characters_and_hides_controls),
        cmocka_unit_test(names_match_loosely_but_whole),
        cmocka_unit_test(numbers_are_whole_and_within_range),
        cmocka_unit_test(an_error_is_one_line_that_keeps_its_cause),
        cmocka_unit_test(a_buffer_is_always_a_string_and_stays_failed),
        cmocka_unit_test(natural_order_counts_numbers_and_ignores_case),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
