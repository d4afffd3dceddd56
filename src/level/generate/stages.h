/* The stages that make a level, in the order that generate.c runs them. */
#pragma once

#include "level/generate/site.h"

typedef struct Style {
    void (*lay_out)(Site *site); /* carves the place out of solid wilderness */
    const char *const *nouns;    /* for its name */
    int32_t noun_count;
} Style;

extern const Style rooms_style, caves_style, courts_style, isles_style, arena_style;

/* Now and then, a few items behind a seal. */
void shrine_add(Site *site);

/* Joins all open ground into one region with loops, and fills in what is too small to join. */
void ways_connect(Site *site);

/* Chooses where the heroes and the Defender stand, and leaves site_steps measured from the start.
 * Stages that add things fail only for want of memory. */
bool landing_place(Site *site, Error *error);

/* Treasure, keys, plates, health and items. */
void treasure_place(Site *site);

/* The theme's own things: kegs, crates, mirrors or belts. */
void dressing_add(Site *site);

/* Chooses where the flocks gather: by treasure, and across the ways to it. */
void camps_choose(Site *site);

/* The larger monsters, and then the burrows and flocks that fill in round them. */
bool guards_place(Site *site, Error *error);
bool flocks_place(Site *site, Error *error);

bool aim_place(Site *site, Error *error);

/* Ground for the world's element to work on, at the camps. */
void fields_sow(Site *site);

/* The alarm, the finale, the threat, and the par time for all that is now in the level. */
void waves_plan(Site *site);

void names_give(Site *site, const Style *style);
