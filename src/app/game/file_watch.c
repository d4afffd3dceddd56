#include "app/game/file_watch.h"

#include "content/pack_files.h"

enum {
    POLL_TICKS = 15
};

void file_watch_start(FileWatch *watch, const char *path) {
    if (!path_format(&watch->path, NULL, "%s", path)) {
        file_watch_stop(watch);
    }
    watch->loaded = pack_files_stamp(watch->path.text);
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
    const uint64_t now = pack_files_stamp(watch->path.text);
    const bool has_settled = now == watch->seen && now != 0;
    watch->seen = now;
    if (!has_settled || now == watch->loaded) {
        return false;
    }
    watch->loaded = now;
    return true;
}
