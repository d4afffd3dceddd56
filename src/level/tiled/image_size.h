/* How large an image really is, from its header, so that a huge one is never decoded. */
#pragma once

#include "base/buffer.h"
#include "base/geometry.h"

/* False, leaving the size alone, unless the file is a PNG, JPEG, GIF or BMP. */
bool image_size_read(const char *path, Point *size);
bool image_size_of(const Buffer *bytes, Point *size);
