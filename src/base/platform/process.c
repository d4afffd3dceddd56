#include "base/platform/process.h"

#include <errno.h>
#include <fcntl.h>
#include <glob.h>
#include <signal.h>
#include <stddef.h>
#include <unistd.h>

int32_t process_id(void) {
    return getpid();
}

static void quit_on_hangup(int number) {
    (void)number;
    raise(SIGTERM);
}

void process_soften_signals(void) {
    struct sigaction action;
    if (sigaction(SIGHUP, NULL, &action) == 0 && action.sa_handler != SIG_IGN) {
        action.sa_handler = quit_on_hangup;
        sigaction(SIGHUP, &action, NULL);
    }
    signal(SIGPIPE, SIG_IGN);
}

int process_mute_errors(void) {
    const int saved = fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, 0);
    const int sink = saved < 0 ? -1 : open("/dev/null", O_WRONLY | O_CLOEXEC);
    if (sink >= 0) {
        dup2(sink, STDERR_FILENO);
        close(sink);
    }
    return saved;
}

void process_unmute_errors(int saved) {
    if (saved >= 0) {
        dup2(saved, STDERR_FILENO);
        close(saved);
    }
}

void process_survive_size_limit(void) {
    signal(SIGXFSZ, SIG_IGN);
}

static volatile sig_atomic_t is_interrupted;

static void note_interruption(int number) {
    (void)number;
    is_interrupted = 1;
}

void process_catch_interruptions(void) {
    const struct sigaction stop = {.sa_handler = note_interruption};
    sigaction(SIGINT, &stop, NULL);
    sigaction(SIGTERM, &stop, NULL);
    signal(SIGPIPE, SIG_IGN);
}

bool process_is_interrupted(void) {
    return is_interrupted != 0;
}

int process_write_output(const char *bytes, size_t size) {
    for (size_t sent = 0; sent < size && !is_interrupted;) {
        const ssize_t count = write(STDOUT_FILENO, bytes + sent, size - sent);
        if (count < 0 && errno != EINTR) {
            return errno;
        }
        sent += count > 0 ? (size_t)count : 0;
    }
    return 0;
}

bool process_input_is_terminal(void) {
    return isatty(STDIN_FILENO) != 0;
}

bool process_sees_gpu(void) {
    static const char *const nodes[] = {"/dev/dri/renderD*", "/dev/nvidia[0-9]*", "/dev/dxg"};
    bool found = false;
    for (size_t node = 0; node < sizeof nodes / sizeof *nodes && !found; node++) {
        glob_t matches = {0};
        found = glob(nodes[node], GLOB_NOSORT, NULL, &matches) == 0;
        globfree(&matches);
    }
    return found;
}
