#include "e2e/desktop.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum {
    MAX_WORDS = 32,
    NAP_MILLIS = 10,
    PATIENCE_NAPS =
        120 * 1000 / NAP_MILLIS, /* reached only by a failure, on however slow a machine */
};

static pid_t server;
static pid_t manager;
static pid_t game;
static size_t trace_read;

static void nap(void) {
    nanosleep(&(struct timespec){.tv_nsec = NAP_MILLIS * 1000000L}, NULL);
}

static void redirect(int stream, const char *path) {
    const int file = open(path, O_WRONLY | O_CREAT | O_TRUNC, 0600);
    if (file < 0 || dup2(file, stream) < 0) {
        _exit(126);
    }
    close(file);
}

static pid_t spawn(const char *const *words, const char *out, const char *err) {
    const pid_t child = fork();
    assert_true(child >= 0);
    if (child == 0) {
        prctl(PR_SET_PDEATHSIG, SIGTERM);
        redirect(STDOUT_FILENO, out);
        redirect(STDERR_FILENO, err);
        execvp(words[0], (char *const *)words);
        _exit(127);
    }
    return child;
}

static int wait_for(pid_t child) {
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

static void end_child(pid_t *child, int signal_number) {
    if (*child > 0) {
        kill(*child, signal_number);
        wait_for(*child);
    }
    *child = 0;
}

static int start_server(const char *screen) {
    int ends[2];
    char end[16];
    assert_int_equal(pipe(ends), 0);
    snprintf(end, sizeof end, "%d", ends[1]);
    server = spawn(
        WORDS("Xvfb", "-displayfd", end, "-screen", "0", screen, "-nolisten", "tcp", "-noreset"),
        "/dev/null", "/dev/null");
    close(ends[1]);
    char display[16] = ":";
    size_t length = 1;
    while (length + 1 < sizeof display && read(ends[0], &display[length], 1) == 1 &&
           display[length] != '\n') {
        length++;
    }
    close(ends[0]);
    if (length == 1) {
        fail_msg("Xvfb did not start; is the package xvfb installed?");
    }
    display[length] = '\0';
    return setenv("DISPLAY", display, 1) | unsetenv("WAYLAND_DISPLAY") |
           unsetenv("XDG_RUNTIME_DIR") | unsetenv("SDL_VIDEODRIVER") | unsetenv("XMODIFIERS");
}

int desktop_open(void **state) {
    (void)state;
    return start_server("1920x1080x24");
}

int desktop_close(void **state) {
    (void)state;
    end_child(&manager, SIGKILL);
    end_child(&server, SIGTERM);
    return 0;
}

void desktop_open_managed(const char *screen) {
    desktop_close(NULL);
    assert_int_equal(start_server(screen), 0);
    manager = spawn(WORDS("openbox"), "/dev/null", "/dev/null");
    for (int32_t naps = 0; run_program(WORDS("xdotool", "get_desktop")) != 0; naps++) {
        assert_true(naps < PATIENCE_NAPS);
        nap();
    }
}

int run_program(const char *const *words) {
    return wait_for(spawn(words, sandbox_path("stdout"), sandbox_path("stderr")));
}

static pid_t spawn_game(const char *const *arguments, const char *const *more) {
    const char *binary = getenv("SAUCERFALL_BINARY");
    const char *words[MAX_WORDS] = {binary != NULL ? binary : "saucerfall"};
    size_t count = 1;
    while (*arguments != NULL) {
        words[count++] = *arguments++;
    }
    while (more != NULL && *more != NULL) {
        words[count++] = *more++;
    }
    return spawn(words, sandbox_path("out"), sandbox_path("err"));
}

int run_game(const char *const *arguments) {
    return wait_for(spawn_game(arguments, NULL));
}

int run_with(const char *name, const char *value, const char *const *arguments) {
    const char *usual = getenv(name);
    char *saved = usual == NULL ? NULL : strdup(usual);
    assert_int_equal(value == NULL ? unsetenv(name) : setenv(name, value, 1), 0);
    const int status = run_game(arguments);
    assert_int_equal(saved == NULL ? unsetenv(name) : setenv(name, saved, 1), 0);
    free(saved);
    return status;
}

void start_game(const char *const *arguments) {
    trace_read = 0;
    game = spawn_game(arguments, WORDS("--json", "--trace", sandbox_write("trace", "")));
    await_trace("# drawing by");
    xdotool("windowfocus", "--sync", game_window());
}

const char *game_window(void) {
    static char id[32];
    xdotool("search", "--sync", "--name", "^Saucerfall$");
    snprintf(id, sizeof id, "%ld", strtol(sandbox_read("stdout"), NULL, 10));
    return id;
}

const char *await_trace(const char *text) {
    static char line[1024];
    for (int32_t naps = 0; naps < PATIENCE_NAPS; naps++) {
        const bool has_ended = game == 0 || waitpid(game, NULL, WNOHANG) == game;
        const char *trace = sandbox_read("trace");
        const char *found = strstr(trace + trace_read, text);
        const char *end = found == NULL ? NULL : strchr(found, '\n');
        game = has_ended ? 0 : game;
        if (end != NULL) {
            while (found > trace && found[-1] != '\n') {
                found--;
            }
            trace_read = (size_t)(end - trace);
            snprintf(line, sizeof line, "%.*s", (int)(end - found), found);
            return line;
        }
        if (has_ended) {
            break;
        }
        nap();
    }
    print_error("The trace:\n%s", sandbox_read("trace"));
    fail_msg("`%s` never came. The game said: %s", text, sandbox_read("err"));
    return line;
}

void signal_game(int number) {
    assert_true(game > 0);
    assert_int_equal(kill(game, number), 0);
}

int await_status(void) {
    assert_true(game > 0);
    const int status = wait_for(game);
    game = 0;
    return status;
}

void await_exit(void) {
    const int status = await_status();
    assert_string_equal(sandbox_read("err"), "");
    assert_int_equal(status, 0);
}

void stop_game(void) {
    signal_game(SIGTERM);
    await_exit();
}

const char *game_result(const char *key) {
    static char value[128];
    snprintf(value, sizeof value, "\"%s\": ", key);
    const char *field = strstr(sandbox_read("out"), value);
    if (field == NULL) {
        fail_msg("the result has no %s", key);
        return "";
    }
    field += strlen(value);
    field += *field == '"';
    snprintf(value, sizeof value, "%.*s", (int)strcspn(field, "\",}"), field);
    return value;
}

int desktop_teardown(void **state) {
    end_child(&game, SIGKILL);
    return sandbox_close(state);
}
