#include "app/game/file_watch.h"

#include "base/rng.h"

enum {
    POLL_TICKS = 15
};

/* 0 if there is no such file. */
static uint64_t digest(const char *path) {
    FileStatus status;
    if (!file_status(path, &status)) {
        return 0;
    }
    uint64_t sum = scramble(status.identity);
    sum = scramble(sum ^ (uint64_t)status.size);
    return scramble(sum ^ (uint64_t)status.written) | 1;
}

void file_watch_start(FileWatch *watch, const char *path) {
    if (!path_format(&watch->path, NULL, "%s", path)) {
        file_watch_stop(watch);
    }
    watch->loaded = digest(watch->path.text);
    watch->seen = watch->loaded;
}

void file_watch_stop(FileWatch *watch) {
    watch->path.text[0] = '\0';
}

bool file_watch_tick(FileWatch *watch) {
    watch->ticks = (watch->ticks + 1) % POLL_TICKS;
    if (watch->path.text[0] == '\0' || watch->ticks != 0) {
        return false;
    }
    const uint64_t now = digest(watch->path.text);
    const bool has_settled = now == watch->seen && now != 0;
    watch->seen = now;
    if (!has_settled || now == watch->loaded) {
        return false;
    }
    watch->loaded = now;
    return true;
}
