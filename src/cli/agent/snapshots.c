#include "cli/agent/snapshots.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "sim/world.h"

/* A search that forgets nothing gets an error, where the kernel would kill the game. */
enum {
    MAX_MEBIBYTES = 2048
};

typedef struct Snapshot {
    struct Snapshot *older;
    char name[NAME_BYTES];
    Timeline timeline;
} Snapshot;

void timeline_close(Timeline *timeline) {
    run_close(&timeline->run);
    trail_release(timeline->trail);
    timeline->trail = NULL;
}

/* `world` is the copy of its World, or null if that could not be made. */
static bool copy_timeline(Timeline *copy, const Timeline *original, World *world, Error *error) {
    if (world == NULL) {
        return error_set(error, "out of memory");
    }
    timeline_close(copy);
    *copy = (Timeline){{.content = original->run.content, .world = world},
                       trail_share(original->trail)};
    return true;
}

/* The link that points to it, or null. */
static Snapshot **find(Snapshots *snapshots, const char *name, Error *error) {
    for (Snapshot **link = &snapshots->newest; *link != NULL; link = &(*link)->older) {
        if (strcmp((*link)->name, name) == 0) {
            return link;
        }
    }
    error_set(error, *name != '\0' ? "there is no snapshot `%s`" : "there is no unnamed snapshot%s",
              name);
    return NULL;
}

static size_t size_of(Snapshot **link) {
    return link != NULL ? world_size((*link)->timeline.run.world) : 0;
}

static void drop(Snapshots *snapshots, Snapshot **link) {
    Snapshot *snapshot = *link;
    snapshots->bytes -= size_of(link);
    *link = snapshot->older;
    timeline_close(&snapshot->timeline);
    free(snapshot);
}

bool snapshots_take(Snapshots *snapshots, const char *name, const Timeline *timeline,
                    Error *error) {
    Snapshot **namesake = find(snapshots, name, NULL);
    const size_t bytes = snapshots->bytes - size_of(namesake) + world_size(timeline->run.world);
    if (bytes >> 20 >= MAX_MEBIBYTES) {
        return error_set(error, "snapshots may fill %d MiB; forget some", MAX_MEBIBYTES);
    }
    Snapshot *snapshot = calloc(1, sizeof *snapshot);
    if (snapshot == NULL ||
        !copy_timeline(&snapshot->timeline, timeline, world_snapshot(timeline->run.world), NULL)) {
        free(snapshot);
        return error_set(error, "out of memory");
    }
    if (namesake != NULL) {
        drop(snapshots, namesake);
    }
    text_copy(snapshot->name, sizeof snapshot->name, name);
    snapshot->older = snapshots->newest;
    *snapshots = (Snapshots){snapshot, bytes};
    return true;
}

bool snapshots_restore(Snapshots *snapshots, const char *name, Timeline *timeline, Error *error) {
    Snapshot **link = find(snapshots, name, error);
    return link != NULL && copy_timeline(timeline, &(*link)->timeline,
                                         world_copy((*link)->timeline.run.world), error);
}

bool snapshots_forget(Snapshots *snapshots, const char *name, Error *error) {
    Snapshot **link = find(snapshots, name, error);
    if (link != NULL) {
        drop(snapshots, link);
    }
    return link != NULL;
}

void snapshots_free(Snapshots *snapshots) {
    while (snapshots->newest != NULL) {
        drop(snapshots, &snapshots->newest);
    }
}
