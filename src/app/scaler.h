/* Where the canvas goes in the window, and its enlarging where there is no GPU to do it. */
#pragma once

#include "present/canvas.h"

enum {
    SCALER_ALIGNMENT = 64 /* bytes: rows that begin at a multiple of it are written fastest */
};

/* As large as it fits without changing shape, and centred: bars are left on one axis at most. */
Rect scaler_place(Point canvas, Point window);

/* `out` is the top left of a `size` of pixels, in rows of `pitch`. Art pixels stay even and sharp:
 * where the factor is not whole, only the one pixel that straddles two of them is a blend.
 * Fails if memory has run out. */
bool scaler_copy(const Canvas *canvas, Colour *out, int32_t pitch, Point size);
