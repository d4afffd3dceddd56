/* Light and shade, applied to what is already on a canvas. */
#pragma once

#include "present/canvas.h"

/* Brightens a disc, most at its centre. The colour's alpha is the strength. */
void light_glow(Canvas *canvas, Point centre, int32_t radius, Colour colour);

/* Replaces each pixel of the clip by a colour between two, according to its brightness. */
void light_duotone(Canvas *canvas, Colour dark, Colour bright, int32_t amount);

/* Tints the edges of the clip, most at the very edge. */
void light_vignette(Canvas *canvas, int32_t depth, Colour colour);
