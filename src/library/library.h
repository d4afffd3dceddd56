/* What lies behind the public library's opaque types. */
#pragma once

#include <stdatomic.h>

#include "observe/observation.h"
#include "run/run.h"
#include "saucerfall/game.h"
#include "sim/heroes/superhero.h"
#include "store/recorder.h"

struct SaucerfallHero {
    Superhero superhero;
};

struct SaucerfallSetup {
    RunOptions options;
};

struct SaucerfallInput {
    Input input;
    int32_t perk; /* from 1; kept apart, since it must answer no other offer */
};

/* A Catalogue that lasts until its last holder lets go, since a game that is taken over from a
 * replay may outlive it. */
typedef struct SharedCatalogue {
    Catalogue *catalogue;
    atomic_int holders;
} SharedCatalogue;

struct SaucerfallGame {
    SharedCatalogue *packs;
    Run run;
    Recorder *recorder; /* or null */
    bool has_stepped;
    StepStart step_start; /* before the last tick */
    const char *kind_names[MAX_NAMED], *tile_names[MAX_NAMED],
        *perk_names[MAX_NAMED]; /* interned */
};

/* With one holder. */
SharedCatalogue *library_open_packs(Error *cause);
void library_release_packs(SharedCatalogue *packs); /* accepts null */

/* Takes the run, even on failure, and becomes one more holder of the packs that it came from. */
SaucerfallGame *library_wrap_run(Run *run, SharedCatalogue *packs, Error *cause);

/* The one copy of a name that lasts as long as the program; null if memory runs out. */
const char *library_intern(const char *name);

/* Passes the cause on to the caller, who may not want it. Returns false. */
bool library_fail(SaucerfallError *error, const Error *cause);

/* Zeroed memory, or null and the cause. */
void *library_allocate(size_t size, SaucerfallError *error);

/* Gives a buffer's text away, for the caller to free; null if memory ran out. */
char *library_release_text(Buffer *text);

/* KIND_NONE, and the cause, for a class that does not exist. */
Kind library_hero_kind(SaucerfallHeroClass hero_class, SaucerfallError *error);

static inline bool library_is_seat(int32_t seat) {
    return seat >= 0 && seat < MAX_PLAYERS;
}
