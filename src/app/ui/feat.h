/* A feat as the menus tell it: what it asks, how far the player has come, and what it unlocks. */
#pragma once

#include "app/context.h"
#include "store/past_runs.h"

enum {
    FEAT_ROW_HEIGHT = 42
};

/* "Locked", with the feat's demand and the count so far. */
ShortText feat_as_lock(const FeatInfo *feat, const Standing *standing);

/* What `now` has over `before` is shown brighter. */
void feat_draw_row(App *app, Canvas *canvas, Rect row, const FeatInfo *feat, const Standing *before,
                   const Standing *now);
