/* A few figures in a corner of a world, to illustrate a story or a mode. It is written as
 * `WORLD, NAME [POSE] [FACING] X Y, ...`, where each NAME is of a kind, a tile or a perk. */
#pragma once

#include "base/error.h"
#include "sim/scene.h"

enum {
    DIORAMA_FIGURES = 12
};

typedef struct DioramaFigure {
    Sort sort;
    int32_t id;
    int32_t pose, facing;
    Point at; /* from the middle of the stage's floor, in art pixels */
} DioramaFigure;

typedef struct Diorama {
    Theme theme;
    int32_t count;
    DioramaFigure figures[DIORAMA_FIGURES]; /* drawn in this order, at twice their size */
} Diorama;

bool diorama_read(Diorama *diorama, const Content *content, const char *text, Error *cause);
