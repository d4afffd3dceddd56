#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "testing.h"

static void assert_unreadable(const char *path, size_t limit, const char *cause) {
    Buffer contents = {0};
    Error error;
    assert_false(file_read(path, limit, &contents, &error));
    assert_non_null(strstr(error.message, cause));
    buffer_free(&contents);
}

TEST(a_regular_file_is_read_whole_up_to_the_limit) {
    Path path;
    Buffer contents = {0};
    assert_true(path_format(&path, NULL, "%s/LICENSE", getenv("SAUCERFALL_SOURCE")));
    assert_true(file_read(path.text, 1 << 20, &contents, NULL));
    const size_t size = contents.size;
    assert_true(file_read(path.text, size, &contents, NULL));
    assert_int_equal(strlen(buffer_text(&contents)), 2 * size);
    buffer_free(&contents);
    assert_unreadable(path.text, size - 1, "larger than the limit");
    assert_unreadable("/", 100, "/: not a regular file");
    assert_unreadable("/dev/zero", 100, "not a regular file");
    assert_unreadable("no such file", 100, "no such file: No such file");
}

TEST(a_path_that_does_not_fit_changes_nothing) {
    Path path = {"kept"};
    assert_false(path_format(&path, NULL, "%*s", PATH_BYTES, ""));
    assert_string_equal(path.text, "kept");
    assert_true(path_format(&path, NULL, "%s/more", path.text));
    assert_string_equal(path.text, "kept/more");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_regular_file_is_read_whole_up_to_the_limit),
        cmocka_unit_test(a_path_that_does_not_fit_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
