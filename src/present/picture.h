/* Image files. */
#pragma once

#include "base/buffer.h"
#include "present/canvas.h"

enum {
    PICTURE_MAX_SIDE = 8192,
    PICTURE_FILE_MAX_BYTES = 64 << 20,
};

/* Reads a PNG, JPEG, GIF or BMP into a new canvas. Its size is checked before it is decoded. */
bool picture_load(Canvas *picture, const char *path, Error *error);

/* The same from a file's bytes. Its pixels are taken from the allowance, and must fit in it. */
bool picture_decode(Canvas *picture, const Buffer *file, const char *path, int64_t *allowance,
                    Error *error);
