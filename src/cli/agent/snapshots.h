/* Moments of play that an agent has named, to come back to. */
#pragma once

#include "cli/agent/trail.h"

/* A game, and how it came about. */
typedef struct Timeline {
    Run run;
    Trail *trail;
} Timeline;

/* Starts as {0}. */
typedef struct Snapshots {
    struct Snapshot *newest;
    size_t bytes;
} Snapshots;

void timeline_close(Timeline *timeline);

/* Each changes nothing if it fails. A name that is taken again loses its older moment. */
bool snapshots_take(Snapshots *snapshots, const char *name, const Timeline *timeline, Error *error);
bool snapshots_restore(Snapshots *snapshots, const char *name, Timeline *timeline, Error *error);
bool snapshots_forget(Snapshots *snapshots, const char *name, Error *error);

void snapshots_free(Snapshots *snapshots);
