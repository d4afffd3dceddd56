#include "app/game/file_watch.h"

#include <string.h>

#include "base/platform/tree.h"
#include "content/pack_files.h"
#include "level/level_file.h"

enum {
    POLL_TICKS = 15
};

/* 0 while the file itself is gone. */
static uint64_t stamp_of(const FileWatch *watch) {
    const uint64_t own = pack_files_stamp(watch->path.text);
    Digest all = digest_from(own);
    const char *paths = buffer_text(&watch->linked);
    for (size_t at = 0; at < watch->linked.size; at += strlen(paths + at) + 1) {
        DiskItem item;
        digest_add(&all, disk_item_at(&item, paths + at, NULL) ? (int64_t)item.stamp : 0);
    }
    return own == 0 ? 0 : digest_value(all);
}

void file_watch_start(FileWatch *watch, const char *path) {
    buffer_free(&watch->linked);
    if (!path_format(&watch->path, NULL, "%s", path)) {
        file_watch_stop(watch);
    }
    watch->loaded = watch->seen = stamp_of(watch);
}

void file_watch_start_level(FileWatch *watch, const Content *content, const char *path) {
    file_watch_start(watch, path);
    Draft draft;
    level_file_read(&draft, content, watch->path.text);
    watch->linked = draft.linked_files;
    draft.linked_files = (Buffer){0};
    draft_free(&draft);
    watch->loaded = watch->seen = stamp_of(watch);
}

void file_watch_stop(FileWatch *watch) {
    watch->path.text[0] = '\0';
    buffer_free(&watch->linked);
}

bool file_watch_tick(FileWatch *watch) {
    watch->ticks = (watch->ticks + 1) % POLL_TICKS;
    if (watch->path.text[0] == '\0' || watch->ticks != 0) {
        return false;
    }
    const uint64_t now = stamp_of(watch);
    const bool has_settled = now == watch->seen && now != 0;
    watch->seen = now;
    if (!has_settled || now == watch->loaded) {
        return false;
    }
    watch->loaded = now;
    return true;
}
