#include "cli/shell.h"

#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/text.h"

static char folder[] = "/tmp/saucerfall cli é XXXXXX";
static Buffer out;
static Buffer err;

int shell_enter(void **state) {
    (void)state;
    static const char *const unset[] = {"DISPLAY", "WAYLAND_DISPLAY", "SAUCERFALL_ASSETS",
                                        "XDG_CONFIG_HOME", "XDG_DATA_HOME"};
    bool ok = mkdtemp(folder) != NULL && chdir(folder) == 0 && setenv("HOME", folder, 1) == 0;
    for (int32_t i = 0; i < COUNT_OF(unset); i++) {
        ok = ok && unsetenv(unset[i]) == 0;
    }
    return ok ? 0 : -1;
}

static int run_script(const char *script) {
    const pid_t child = fork();
    if (child == 0) {
        execl("/bin/sh", "sh", "-c", script, (char *)NULL);
        _exit(127);
    }
    int status = 0;
    return child > 0 && waitpid(child, &status, 0) == child && WIFEXITED(status)
               ? WEXITSTATUS(status)
               : -1;
}

int shell_leave(void **state) {
    (void)state;
    buffer_free(&out);
    buffer_free(&err);
    Path script;
    return path_format(&script, NULL, "rm -r '%s'", folder) ? run_script(script.text) : -1;
}

int shell(const char *format, ...) {
    char command[PATH_BYTES / 2];
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(command, sizeof command, format, arguments);
    va_end(arguments);
    assert_in_range(length, 1, sizeof command - 1);
    Path script;
    assert_true(path_format(&script, NULL,
                            "saucerfall() { \"$SAUCERFALL_BINARY\" \"$@\"; }\n"
                            "{ %s\n} </dev/null >.out 2>.err",
                            command));
    const int status = run_script(script.text);
    buffer_free(&out);
    buffer_free(&err);
    assert_true(file_read(".out", 1 << 24, &out, NULL) && file_read(".err", 1 << 24, &err, NULL));
    return status;
}

const char *printed(void) {
    return buffer_text(&out);
}

const char *complaint(void) {
    return buffer_text(&err);
}

const char *last_line(void) {
    size_t start = out.size == 0 ? 0 : out.size - 1;
    while (start > 0 && out.bytes[start - 1] != '\n') {
        start--;
    }
    return printed() + start;
}

void assert_has(const char *text, const char *words) {
    if (strstr(text, words) == NULL) {
        fail_msg("'%s' is not in '%.600s'", words, text);
    }
}

void assert_refused(int status, const char *command, const char *words) {
    const int actual = shell("%s", command);
    if (actual != status) {
        fail_msg("'%s' exited with %d, not %d: %s", command, actual, status, complaint());
    }
    assert_string_equal(printed(), "");
    assert_has(complaint(), words);
    assert_int_equal(err.bytes[err.size - 1], '\n');
    buffer_truncate(&err, err.size - 1);
    assert_true(text_is_printable(complaint()));
}
