/* Image files. */
#pragma once

#include "present/canvas.h"

enum {
    PICTURE_MAX_SIDE = 8192
};

/* Reads a PNG, JPEG, GIF or BMP into a new canvas. Its size is checked before it is decoded. */
bool picture_load(Canvas *picture, const char *path, Error *error);
