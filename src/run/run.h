/* A Run is one go at the game. It makes each level's World, and steps from one to the next. */
#pragma once

#include "base/error.h"
#include "base/file.h"
#include "level/level.h"
#include "sim/event.h"
#include "sim/input.h"
#include "sim/tuning.h"

typedef struct World World;

/* All that a run carries from level to level is in its World, so the World alone restores it. */
typedef struct Run {
    World *world;
    Buffer events, actors; /* of the last tick, and of the last Scene */
} Run;

typedef struct RunOptions {
    uint64_t seed;
    Kind heroes[MAX_PLAYERS]; /* KIND_NONE for a free seat; at least one is taken */
    Difficulty difficulty;
    bool dungeon_rules; /* plays a level under the classic Dungeon's rules */
} RunOptions;

enum {
    CAMPAIGN_WORLDS = 4,
    CAMPAIGN_WORLD_LEVELS = 6,
    CAMPAIGN_LEVELS = CAMPAIGN_WORLDS * CAMPAIGN_WORLD_LEVELS,
};

const char *campaign_id(int32_t index); /* 0 is "1-1" */
int32_t campaign_index(const char *id); /* or -1 */

/* MODE_CUSTOM for anything that is not a campaign id or the name of a mode. */
Mode run_mode_of(const char *what);

/* The file behind a campaign id or "dungeon". False for anything else. */
bool run_shipped_level(const char *what, Path *path);

/* One plain hero, on normal, with seed 1. */
RunOptions run_default_options(void);

/* `what` is a campaign id, "endless", "daily", "invasion", "dungeon" or a level file.
 * The Daily's seed is today's UTC date as YYYYMMDD, whatever the options say. */
bool run_open(Run *run, const char *what, const RunOptions *options, Error *error);

bool run_open_level(Run *run, const Level *level, const Tuning *tuning, const RunOptions *options,
                    Error *error);

bool run_open_forage(Run *run, int32_t width, int32_t height, uint64_t seed, Error *error);

/* One tick. Choosing a perk replaces `run->world` with the next level's. A run that is over still
 * steps, to no effect on its result, so that the last moments play out. It fails for want of
 * memory, and past MAX_ENTITIES or MAX_EVENTS, since the game would no longer follow its rules. */
bool run_step(Run *run, const Input *input, Error *error);

/* Both borrow from the Run, until its next step. */
void run_scene(Run *run, Scene *scene);
Events run_events(const Run *run);

void run_close(Run *run);
