/* What is shown over an actor's head: its mood, its health, whose hero it is. */
#pragma once

#include "present/stage/figure.h"

void signs_draw(const Frame *frame, const Figure *figure);

/* A player's, which go over everyone else's. */
void signs_draw_player(const Frame *frame, const Figure *figure);
