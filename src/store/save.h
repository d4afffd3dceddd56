/* A save is a snapshot of a Run, with its map and its tuning. */
#pragma once

#include "base/buffer.h"
#include "run/run.h"

typedef enum FileKind {
    FILE_OTHER, /* or missing */
    FILE_SAVE,
    FILE_REPLAY,
    FILE_PROFILE,
} FileKind;

/* By the file's first bytes, so a damaged save is still a save. */
FileKind file_kind(const char *path);

/* Whether a WHAT is to be read as a save. */
bool save_is_named(Catalogue *catalogue, const char *what);

/* For a program to play. As run_open, but `what` may also be a save, to which the options mean
 * nothing. */
bool save_open_what(Run *run, const char *what, const RunOptions *options, Error *error);

/* What is read is checked, and safe to step and show. On failure `run` is untouched. The save's
 * pack is sought in the catalogue. */
bool save_read(Run *run, Catalogue *catalogue, const char *path, Error *error);
bool save_write(const Run *run, const char *path, Error *error);

/* `path` is the save's own, not its backup's. */
bool save_read_backup(Run *run, Catalogue *catalogue, const char *path, Error *error);
bool save_has_sound_backup(Catalogue *catalogue, const char *path);

/* As save_read and save_write, in memory; `name` stands for the file in errors. */
bool save_decode(Run *run, Catalogue *catalogue, const uint8_t *bytes, size_t size,
                 const char *name, Error *error);
bool save_encode(const Run *run, Buffer *out, Error *error);
