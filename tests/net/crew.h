/* Several machines in one online game, on a FakeNet, each with a Run that follows its news. */
#pragma once

#include "bot/bot.h"
#include "net/fake_net.h"
#include "net/netplay/netplay.h"

enum {
    MACHINES = 6, /* the first is the host, and each other is the peer of its number */
};

typedef struct Machine {
    Netplay *netplay; /* or null */
    Run run;
    Bot *bot; /* or null, for crew_script */
    bool is_away, is_frozen;
    int64_t owed;          /* time, toward its next tick */
    Buffer inputs, hashes; /* of each confirmed tick of its latest copy, from `first_tick` */
    int32_t first_tick;
} Machine;

typedef struct Crew {
    FakeNet net;
    Machine machines[MACHINES];
} Crew;

extern const Conditions bad_line; /* 150 ms, 30 of jitter, and 5% lost */

/* The host's heroes cannot be hurt, and so neither can the others. */
void crew_host(Crew *crew, Conditions conditions, uint64_t seed, const char *what, int32_t players);
void crew_host_run(Crew *crew, Conditions conditions, uint64_t seed, Run run, int32_t players);
void crew_join(Crew *crew, int32_t machine);
void crew_play(Crew *crew, int32_t millis);
void crew_leave(Crew *crew, int32_t machine);
void crew_free(Crew *crew);

/* The buttons of a machine that has no bot. They change several times a second. */
int32_t crew_script(int32_t seat, int32_t tick);

const NetplayStatus *crew_status(const Crew *crew, int32_t machine);
int32_t crew_tick(const Crew *crew, int32_t machine); /* confirmed */

/* Whether it has had the same World as the host, at each tick that both have confirmed. */
bool crew_agrees(const Crew *crew, int32_t machine);
