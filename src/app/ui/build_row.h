/* A build at a glance, and the bar that shows how a run stands. */
#pragma once

#include "app/context.h"
#include "store/past_runs.h"

typedef struct Build {
    Weapon wing[WING_PLACES];
    Perk perks[MOST_PERKS_HELD]; /* once for each stack; PERK_NONE is passed over */
} Build;

Build build_of_hud(const Hud *hud);
Build build_of_past_run(const PastRun *run, const Content *content); /* less what is gone */

/* Whether it is a set bonus, which other perks name as their family. */
bool perk_is_family(const Content *content, Perk perk);

/* The wing, the set bonuses and the perks, as icons that wrap within the box. */
void build_draw(App *app, Canvas *canvas, Rect box, const Build *build);

/* A panel with each hero's health, the purse and the build of the game in progress. */
void build_draw_bar(App *app, Canvas *canvas, Rect bar);
