/* A temporary folder for a test's files, and a reader for the pictures among them. */
#pragma once

#include "base/file.h"
#include "present/picture.h"

typedef struct Scratch {
    Path folder;
} Scratch;

Scratch scratch_open(void);
Path scratch_path(const Scratch *scratch, const char *name);
Path scratch_write(const Scratch *scratch, const char *name, const void *bytes, size_t size);

/* Removes the folder and the files in it. */
void scratch_close(const Scratch *scratch);

bool picture_load(Canvas *picture, const char *path, Error *error);
