/* Invasion's backdrop: the night sky over the four ruins. */
#pragma once

#include "present/atlas.h"
#include "present/terrain/noise.h"
#include "sim/scene.h"

enum {
    SPACE_SIDE = INVASION_SIZE / ART_PX
};

/* All zero before its first drawing, which paints whatever holds still. */
typedef struct Space {
    bool is_painted;
    Colour pixels[SPACE_SIDE * SPACE_SIDE];
} Space;

void space_draw(Space *space, const Atlas *atlas, Canvas *canvas, int32_t tick);
