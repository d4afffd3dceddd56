/* One player's part of the HUD. */
#pragma once

#include "present/hud/hud.h"

enum {
    LOW_LIFE = 300 /* thousandths */
};

/* How much room a player's gauges get. */
typedef enum Fit {
    FIT_ROOMY,   /* alone */
    FIT_SHARED,  /* one of two */
    FIT_CROWDED, /* only the chosen item is shown */
} Fit;

/* Armour in a Defender and health outside it, in thousandths. */
int32_t gauge_life_permille(const ScenePlayer *player);

/* A bar in which what was just lost shows pale. Both values are in thousandths. */
void gauge_draining(Canvas *canvas, Rect rect, int32_t value, int32_t drained, Colour colour);

/* Portrait, bars and bag, from `at`, the strip's top. Returns the width used. */
int32_t gauges_draw(const HudState *state, const Frame *frame, int32_t seat, Point at, Fit fit);
