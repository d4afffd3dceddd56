/* A line of one colour round an image, drawn before the image itself. */
#pragma once

#include "present/canvas.h"

enum {
    RIM_MOST_REACH = 4
};

/* It is `reach` pixels wide, and follows the paint's flips and fade. */
void rim_draw(Canvas *canvas, Image image, Point at, Paint paint, int32_t reach, Colour colour);
