/* A few figures in a corner of a world, to illustrate a mode or a chapter. */
#pragma once

#include "app/context.h"

enum {
    DIORAMA_FIGURES = 7
};

typedef struct Figure {
    Kind kind; /* KIND_NONE for a sprite, or after the last figure */
    Pose pose;
    Direction facing;
    Point at; /* from the middle of the stage's floor, in art pixels */
    const char *sprite;
} Figure;

typedef struct Diorama {
    Theme theme;
    Figure figures[DIORAMA_FIGURES]; /* drawn in this order, at twice their size */
} Diorama;

/* KIND_PLAIN stands for the hero that the player last chose. */
void diorama_draw(App *app, Canvas *canvas, Rect stage, const Diorama *diorama);
