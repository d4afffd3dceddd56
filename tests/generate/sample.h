/* The generated levels that each law is tried on. */
#pragma once

#include "level/generate/generate.h"
#include "named.h"

typedef struct Sample {
    Level level;
    RaidPlan plan;
} Sample;

/* Fails the test, naming the level, unless the condition holds. */
#define EXPECT(sample, condition) sample_expect(sample, condition, #condition)

void sample_expect(const Sample *sample, bool holds, const char *what);

/* Release either with level_free. The second is a raid of Endless. */
Sample sample_of(const Content *content, RaidPlan plan);
Sample sample_make(uint64_t seed, int32_t depth);

/* Tries a law on a few hundred raids, or on as many as SAUCERFALL_LEVELS says. Each has its own
 * seed. They are of every world and goal, mostly at depths 1 to 18, and some far deeper. */
void sample_each(void (*law)(Sample *sample));

bool sample_is(const Sample *sample, const char *goal);

int32_t sample_count_tiles(const Sample *sample, TileId tile);

/* These count each member of a flock. */
int32_t sample_count_things(const Sample *sample, Kind kind);
int32_t sample_count_monsters(const Sample *sample);
