/* Image files. */
#pragma once

#include "base/buffer.h"
#include "present/canvas.h"

enum {
    PICTURE_MAX_SIDE = 8192,
    PICTURE_FILE_MAX_BYTES = 64 << 20,
};

/* Makes a new canvas from the bytes of a PNG, JPEG, GIF or BMP. Its size is checked before it is
 * decoded. Its pixels are taken from the allowance, and must fit in it. */
bool picture_decode(Canvas *picture, const Buffer *file, const char *path, int64_t *allowance,
                    Error *error);
