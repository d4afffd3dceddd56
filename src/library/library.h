/* What lies behind the public library's opaque types. */
#pragma once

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
};

struct SaucerfallGame {
    Run run;
    Recorder *recorder; /* or null */
};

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
