/* A button that is being mashed in play never chooses in a menu, nor backs out of one. It counts as
 * mashed until it has rested for MASH_GAP_TICKS, however long the mashing goes on. */
#pragma once

#include "app/context.h"

/* Sees every gesture before the top screen does. Returns true if the screen must not get it. */
bool mashing_absorbs(App *app, const Gesture *gesture);

/* For a screen on which any press of a key or button is a choice: whether this one is mashing. */
bool mashing_holds(App *app, const Gesture *gesture);

/* For a menu that nobody asked for: the very next press may still be meant for the game, so all
 * the players' buttons count as mashed. */
void mashing_assume(App *app);
