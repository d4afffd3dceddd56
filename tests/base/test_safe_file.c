/* The one writer, on each kind of thing that a path can name. */
#include <fcntl.h>
#include <ftw.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/platform/safe_file.h"
#include "testing.h"

static char folder[] = "/tmp/saucerfall-write-XXXXXX";
static Error error;

static int enter(void **state) {
    (void)state;
    return mkdtemp(folder) != NULL ? chdir(folder) : -1;
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk) {
    (void)status;
    (void)type;
    (void)walk;
    return remove(path);
}

static int leave(void **state) {
    (void)state;
    return nftw(folder, remove_entry, 4, FTW_DEPTH | FTW_PHYS);
}

static bool put(const char *path, const char *text, int flags) {
    Buffer contents = {0};
    buffer_printf(&contents, "%s", text);
    const bool ok = safe_write(path, &contents, flags, &error);
    buffer_free(&contents);
    return ok;
}

static void assert_holds(const char *path, const char *text) {
    Buffer contents = {0};
    assert_true(file_read(path, 100, &contents, NULL));
    assert_string_equal(buffer_text(&contents), text);
    buffer_free(&contents);
}

static mode_t mode_of(const char *path) {
    struct stat status;
    assert_int_equal(lstat(path, &status), 0);
    return status.st_mode;
}

TEST(links_are_written_through_even_if_they_dangle) {
    assert_int_equal(mkdir("in", 0700), 0);
    assert_int_equal(symlink("in/second", "first") | symlink("real", "in/second"), 0);
    assert_true(put("first", "old", WRITE_BACKUP) && put("first", "new", WRITE_BACKUP));
    assert_true(S_ISLNK(mode_of("first")) && S_ISLNK(mode_of("in/second")));
    assert_holds("in/real", "new");
    Path backup;
    assert_true(backup_path(&backup, "first", NULL));
    assert_holds(backup.text, "old");

    assert_int_equal(symlink("loop", "loop"), 0);
    assert_false(put("loop", "new", 0));
    assert_true(S_ISLNK(mode_of("loop")));
}

TEST(a_file_keeps_its_mode_whatever_the_umask) {
    umask(027);
    assert_true(put("mode", "old", 0));
    assert_int_equal(mode_of("mode") & 0777, 0640);
    assert_int_equal(chmod("mode", 0606), 0);
    assert_true(put("mode", "new", WRITE_BACKUP));
    assert_int_equal(mode_of("mode") & 0777, 0606);
    assert_int_equal(mode_of("mode.bak") & 0777, 0606);
}

TEST(a_read_only_file_or_backup_is_left_alone) {
    assert_true(put("kept", "old", 0) && put("kept", "new", WRITE_BACKUP));
    assert_int_equal(chmod("kept.bak", 0444), 0);
    assert_false(put("kept", "newer", WRITE_BACKUP));
    assert_string_equal(error.message, "kept.bak: Permission denied");
    assert_int_equal(chmod("kept", 0444), 0);
    assert_false(put("kept", "newer", 0));
    assert_null(log_open("kept"));
    assert_holds("kept", "new");
    assert_holds("kept.bak", "old");
}

TEST(a_pipe_is_written_to_and_stays_a_pipe) {
    assert_int_equal(mkfifo("pipe", 0600), 0);
    const int reader = open("pipe", O_RDONLY | O_NONBLOCK);
    assert_true(reader >= 0 && put("pipe", "hello", WRITE_BACKUP));
    char got[8] = "";
    assert_int_equal(read(reader, got, sizeof got - 1), 5);
    assert_string_equal(got, "hello");
    assert_true(S_ISFIFO(mode_of("pipe")));
    close(reader);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(links_are_written_through_even_if_they_dangle),
        cmocka_unit_test(a_file_keeps_its_mode_whatever_the_umask),
        cmocka_unit_test(a_read_only_file_or_backup_is_left_alone),
        cmocka_unit_test(a_pipe_is_written_to_and_stays_a_pipe),
    };
    return cmocka_run_group_tests(tests, enter, leave);
}
