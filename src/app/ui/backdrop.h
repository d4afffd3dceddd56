/* What lies behind a menu. */
#pragma once

#include "app/context.h"

/* A ruined skyline at night. It is drawn once and kept. */
void backdrop_draw_night(Canvas *canvas);

/* The part of the night that moves. */
void backdrop_draw_life(const App *app, Canvas *canvas);

/* The game as it stands, dimmed. */
bool backdrop_draw_game(App *app, Canvas *canvas, Error *error);
