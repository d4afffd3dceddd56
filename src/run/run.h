/* A Run is one go at the game. It makes each level's World, and steps from one to the next. */
#pragma once

#include "base/error.h"
#include "base/file.h"
#include "content/catalogue.h"
#include "run/mode.h"
#include "sim/event.h"
#include "sim/input.h"
#include "sim/world.h"

/* All that a run carries from level to level is in its World, so the World alone restores it. */
typedef struct Run {
    const Content *content; /* what the World's kinds, tiles and perks are numbers of; borrowed */
    World *world;
    Buffer events, actors; /* of the last tick, and of the last Scene */
} Run;

typedef struct RunOptions {
    Catalogue *catalogue;
    uint64_t seed;
    Kind heroes[MAX_PLAYERS]; /* KIND_NONE for a free seat; at least one is taken */
    Difficulty difficulty;
    bool dungeon_rules;       /* plays a level under the classic Dungeon's rules */
    int32_t heat;             /* of an Expedition, as is the wing */
    char wing[ID_BYTES];      /* empty for the first hero's first */
    Perk locked[MOST_LOCKED]; /* perks that are not offered; then PERK_NONE */
} RunOptions;

/* what.c. The campaign for the id of a listed level, a mode for its name, and else that of a level
 * file. */
const ModeClass *run_mode_of(Catalogue *catalogue, const char *what);

/* A listed level is played with its own pack's, and all else with the catalogue's chosen one. */
const Content *run_content_of(Catalogue *catalogue, const char *what, Error *error);

/* The file behind a level of the game's own campaign, or "dungeon". False for anything else. */
bool run_shipped_level(const Catalogue *catalogue, const char *what, Path *path);

/* One plain hero, on normal, with seed 1. */
RunOptions run_default_options(Catalogue *catalogue);

/* `what` is "1-1", "PACK:LEVEL", a mode's name or a level file. */
bool run_open(Run *run, const char *what, const RunOptions *options, Error *error);

/* As a level file is played. It needs no catalogue. */
bool run_open_level(Run *run, const Level *level, const Tuning *tuning, const RunOptions *options,
                    Error *error);

bool run_open_forage(Run *run, const Content *content, Point size, uint64_t seed, Error *error);

const ModeClass *run_mode(const Run *run);

/* One tick. The last choice after a level replaces `run->world` with the next level's. A run that
 * is over still steps, to no effect on its result, so that the last moments play out. It fails for
 * want of memory, and past MAX_ENTITIES or MAX_EVENTS, since the game would no longer follow its
 * rules. */
bool run_step(Run *run, const Input *input, Error *error);

/* Both borrow from the Run, until its next step. */
void run_scene(Run *run, Scene *scene);
Events run_events(const Run *run);

void run_close(Run *run);
