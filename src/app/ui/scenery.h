/* Still pictures for the menus, laid out in the game's own tiles. They are slow: keep them. */
#pragma once

#include "present/atlas.h"
#include "run/run.h"

/* The four worlds side by side, on a canvas of the usual size. */
bool scenery_draw_realm(const Atlas *atlas, Canvas *canvas, Error *error);

/* Where each level of the campaign stands in that picture. */
Point scenery_realm_stop(int32_t level);

enum {
    COURT_WIDTH = 15 * TILE_ART,
    COURT_HEIGHT = 5 * TILE_ART,
};

/* A corner of one world, for figures to stand in. */
bool scenery_draw_court(const Atlas *atlas, Canvas *canvas, Theme theme, Error *error);
