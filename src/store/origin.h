/* Naming a run, and the files that keep it. */
#pragma once

#include "sim/world.h"

/* Makes the World a new run that a person is about to play. */
void origin_begin(World *world, bool is_ranked);

/* Keeps the name of the run, but gives it a new file stem, so that its earlier files are left as
 * they are. */
void origin_branch(World *world);

/* Makes the run nameless and unranked, for a program to play. */
void origin_forget(World *world);

/* Whether its scores and medals count. The tables of packs and of a player's own levels take any
 * game. */
bool origin_counts(const World *world);

typedef struct FileStem {
    char text[NAME_BYTES];
} FileStem;

/* For its save and its replay: "20260105-183002-endless-5f3a9c01". */
FileStem origin_file_stem(const World *world);
