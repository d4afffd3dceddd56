/* Enlarges the canvas to the window, where there is no GPU to do it. */
#pragma once

#include "present/canvas.h"

/* Where a canvas goes in a window: centred, and enlarged by a whole number. Invasion's square
 * fills the window's height instead, since whole numbers would waste nearly half of it. */
Rect scaler_place(Point canvas, Point window);

/* `out` is the top left of a `size` of pixels, in rows of `pitch`. Art pixels stay even and sharp:
 * where the factor is not whole, only the one pixel that straddles two of them is a blend. */
void scaler_copy(const Canvas *canvas, Colour *out, int32_t pitch, Point size);
