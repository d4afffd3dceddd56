/* The colours and habits of each theme. Its pictures are in tileset.h. */
#pragma once

#include "present/palette.h"
#include "sim/ids.h"

/* What the ground is made of, from the lowest to the highest. */
typedef enum Material {
    MATERIAL_PIT,
    MATERIAL_WATER,
    MATERIAL_ICE,
    MATERIAL_PATH,
    MATERIAL_FLOOR,
    MATERIAL_GRASS,
    MATERIAL_WILD, /* under the trees */
    MATERIAL_COUNT,
    MATERIAL_HIDDEN = MATERIAL_COUNT, /* under a wall: its neighbours run on beneath */
} Material;

/* A texture is drawn in the palette's strong colours, and then washed with a flat one, so that
 * the ground stays calm behind the actors. */
typedef struct Surface {
    Colour wash;
    Colour stain;      /* the wash in broad patches: moss, damp, soot */
    int32_t calm;      /* the wash's share, up to OPAQUE */
    Colour light, lip; /* its edges above lower ground: to the north, and to the south */
    int32_t roughness; /* of its outline: 0 for ruled, 100 for ragged */
    bool has_blades;   /* which fringe its outline */
} Surface;

typedef struct Style {
    Surface surfaces[MATERIAL_COUNT];
    Colour shallows, foam;
    Colour wall_light, wall_shade, wall_outline;
    Colour cracked;        /* stains a cracked wall, by its alpha */
    int32_t wall_rounding; /* pixels cut from a corner */
    int32_t ruin_percent;  /* of wall edges that have lost a stone */
    int32_t tree_sway;     /* pixels that a tree may stand off the middle of its square */
    Colour gloom;          /* veils the depths of the wilderness, by its alpha */
    Colour shadow;         /* multiplies */
    Colour ambient;
    Colour torch_light;
    int32_t torch_radius;
    Colour pit_light; /* 0 where pits are dark */
} Style;

/* A theme with no land of its own gets the abbey's. */
Theme style_theme(int32_t theme);
const Style *style_of(int32_t theme);
