/* The stages that make a level, in the order that generate.c runs them. */
#pragma once

#include "level/generate/site.h"
#include "sim/goals/goal.h"

typedef enum Border {
    BORDER_NONE,
    BORDER_WALL,
    BORDER_RUIN, /* what is left of a wall: its corners */
    BORDER_MOAT,
    BORDER_HEDGE, /* of trees, which shows only where the wilderness is none */
} Border;

/* How the courts are built, and what lies between them. */
typedef struct Style {
    Border border;
    bool has_sea, has_lawns; /* round them */
    bool is_paved;           /* or else the main courts are of lawn, with no straight edge */
    int32_t swell;           /* squares by which a court is larger than its block of the diagram */
    int32_t way_width;
    Corners corners[4]; /* one is drawn for each use of court */
    const char *nouns[6];
} Style;

/* For each StyleName. */
extern const Style styles[STYLE_COUNT];

/* The hull, and the ground for it to work on. */
void sky_choose(Site *site);

/* Lists the courts and ways of a diagram that suits the goal, and returns the size of its map. */
Point diagram_lay_out(Site *site);

/* Carves them out of solid wilderness, with their walls, doors and bridges. */
void grounds_build(Site *site, const Style *style);

/* Paves, plants and furnishes each court. */
void motifs_add(Site *site);

/* Breaches, rubble, ponds and trees. Leaves site_steps measured. */
void dressing_add(Site *site);

/* The heroes, and the Defender, champions or boss of the goal. */
bool aims_place(Site *site, Error *error);

/* Gold along the way, caches off it, the prize and its key, health and an item. */
void treasure_place(Site *site);

/* Burrows and flocks, and then the larger monsters. */
bool flocks_place(Site *site, Error *error);
bool guards_place(Site *site, Error *error);

/* The alarm, the finale, the hunters and the par time. */
void waves_plan(Site *site);

void names_give(Site *site, const Style *style);

/* The first goal with that GoalNeed. */
Goal goal_that_needs(GoalNeed need);

/* How many times Endless has been through its bosses, by a depth. */
int32_t boss_rounds_done(int32_t depth);
