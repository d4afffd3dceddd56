/* How large an image is, without decoding it. No library does this for us. The limits on an image's
 * sides, and on a pack's pixels, must be applied before decoding, as a small file can unpack to
 * gigabytes. But SDL2_image tells a size only by decoding, and libpng knows one format of the four.
 */
#pragma once

#include "base/buffer.h"

typedef struct ImageHeader {
    const char *type; /* as SDL2_image names it; null unless it is a PNG, JPEG, GIF or BMP */
    int64_t width, height;
} ImageHeader;

/* The start of a file will do. If that stops short of a JPEG's or a GIF's size, it has no type. */
ImageHeader image_header_of(const Buffer *file);
