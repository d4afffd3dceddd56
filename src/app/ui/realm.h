/* The picture on the world map: the four worlds side by side, in their own tiles. */
#pragma once

#include "level/run.h"
#include "present/atlas.h"

/* Where each level of the campaign stands, in art pixels. */
Point realm_stop(int32_t level);

/* Fills a canvas of the usual size. It is slow: keep the result. */
bool realm_draw(const Atlas *atlas, Canvas *canvas, Error *error);
