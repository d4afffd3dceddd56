/* Drawing the picture of a mode or a story. */
#pragma once

#include "app/context.h"

/* The plain hero stands for the one that the player last chose, who is also shown in a picture
 * that has no figures. */
void diorama_draw(App *app, Canvas *canvas, Rect stage, const Diorama *diorama);
