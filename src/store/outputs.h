/* The rule for files that the player names: no command destroys its own input, or a file of another
 * kind than it writes. Ask before anything is written. */
#pragma once

#include "content/catalogue.h"

typedef enum OutputKind {
    OUTPUT_SAVE,
    OUTPUT_REPLAY,
    OUTPUT_TRACE,
    OUTPUT_PICTURE,
    OUTPUT_LEVEL,
    OUTPUT_KIND_COUNT,
} OutputKind;

/* The files that a command will write: for each kind a path, or null. */
typedef struct Outputs {
    const char *paths[OUTPUT_KIND_COUNT];
} Outputs;

/* Whether all of them, and their backups, can be written with nothing lost. `input` is the level,
 * save or replay that the command reads, by id or by path, or null. A save may replace the save
 * that it goes on from. */
bool outputs_check(const Outputs *outputs, Catalogue *catalogue, const char *input, Error *error);
