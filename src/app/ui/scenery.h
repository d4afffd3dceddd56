/* Still pictures for the menus, laid out in the game's own tiles. They are slow: keep them. */
#pragma once

#include "app/context.h"

/* The realm is a row of strips, as many as are needed, with one road through them all. */
enum {
    STRIPS_SHOWN = 4,
    STRIP_WIDTH = CANVAS_WIDTH / STRIPS_SHOWN,
    STRIP_STOPS = 6,
};

typedef struct RealmView {
    int32_t first; /* strip */
    Theme themes[STRIPS_SHOWN];
    bool goes_on; /* there are more strips to the right */
} RealmView;

/* On a canvas of the usual size. */
bool scenery_draw_realm(const App *app, Canvas *canvas, const RealmView *view, Error *error);

/* Where a place on the road is, from the realm's top left. */
Point scenery_realm_stop(int32_t strip, int32_t stop);

enum {
    COURT_WIDTH = 15 * TILE_ART,
    COURT_HEIGHT = 5 * TILE_ART,
};

/* A corner of one world, for figures to stand in. */
bool scenery_draw_court(const App *app, Canvas *canvas, Theme theme, Error *error);

/* Open country of one world, on a canvas of the usual size, to lay a route over. */
bool scenery_draw_wilds(const App *app, Canvas *canvas, Theme theme, Error *error);
