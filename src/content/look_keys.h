/* What the data says of how things look and sound. A member here has a row in look_keys.c, and
 * docs/art.md and docs/terrain.md explain each. Colours are 0xAARRGGBB, and 0 is none. */
#pragma once

#include "sim/ids.h"

typedef struct Glow {
    int32_t radius; /* art pixels */
    uint32_t colour;
} Glow;

typedef enum BodyStuff {
    BODY_SOLID,
    BODY_GHOSTLY, /* a little transparent */
    BODY_VAPOUR,  /* the same, with no shadow or outline */
    BODY_JELLY,   /* what it carries shows inside it */
} BodyStuff;

typedef struct KindLook {
    int32_t body; /* a BodyStuff */
    Glow glow;
    uint32_t trail;     /* of the specks that it leaves */
    uint32_t muzzle;    /* of the sparks when it is fired */
    uint32_t shatter;   /* of the ring that it makes in place of a fireball */
    const char *prompt; /* a hero's: what its special is for */
    const char *music;  /* a boss's */
} KindLook;

/* How a tile is drawn. */
typedef enum TileForm {
    FORM_UNSAID, /* tile_form() chooses by its traits */
    /* Ground. */
    FORM_FLOOR,
    FORM_GRASS,
    FORM_PATH,
    FORM_ICE,
    FORM_OIL,
    FORM_SHALLOWS,
    FORM_WATER,
    FORM_PIT,
    FORM_BRIDGE,
    FORM_BELT,
    FORM_INLAY, /* a sprite on the ground that surrounds it */
    /* Ground if it is open, and otherwise part of the land. */
    FORM_DOORWAY,
    /* Part of the land, which is painted once. */
    FORM_WALL,
    FORM_TREE,
    FORM_FIXTURE,
    FORM_LAMP,
    FORM_COVER, /* grows on the ground, and is walked through */
    /* Things that come and go, drawn on each frame. */
    FORM_STANDING,
    FORM_HOVERING,
    FORM_FLAT,
    FORM_COUNT,
} TileForm;

typedef struct TileLook {
    int32_t form; /* a TileForm */
} TileLook;

/* What the ground is made of, from the lowest to the highest. */
typedef enum Material {
    MATERIAL_PIT,
    MATERIAL_WATER,
    MATERIAL_SHALLOWS,
    MATERIAL_ICE,
    MATERIAL_PATH,
    MATERIAL_FLOOR,
    MATERIAL_GRASS,
    MATERIAL_OIL,
    MATERIAL_WILD, /* under the trees */
    MATERIAL_COUNT,
    MATERIAL_HIDDEN = MATERIAL_COUNT, /* under a wall: its neighbours run on beneath */
} Material;

/* A texture is drawn in the palette's strong colours, and then washed with a flat one, so that
 * the ground stays calm behind the actors. */
typedef struct Surface {
    uint32_t wash;
    uint32_t stain;      /* the wash in broad patches: moss, damp, soot */
    int32_t calm;        /* the wash's share, up to 255 */
    uint32_t light, lip; /* its edges above lower ground: to the north, and to the south */
    int32_t roughness;   /* of its outline: 0 for ruled, 100 for ragged */
    int32_t blades;      /* whether they fringe its outline */
} Surface;

typedef struct ShoreStyle {
    uint32_t shallows, foam;
} ShoreStyle;

typedef struct WallStyle {
    uint32_t light, shade, outline;
    uint32_t cracked; /* stains a wall that can be broken, by its alpha */
    int32_t rounding; /* pixels cut from a corner */
    int32_t ruin;     /* percent of edges that have lost a stone */
} WallStyle;

typedef struct TreeStyle {
    uint32_t gloom; /* veils the depths of the wilderness, by its alpha */
    int32_t sway;   /* pixels that a tree may stand off the middle of its square */
} TreeStyle;

typedef struct Lighting {
    uint32_t ambient, shadow; /* these multiply */
    uint32_t lamp;            /* its alpha is its strength */
    int32_t radius;           /* of a lamp's light */
    uint32_t pits;            /* 0 where they are dark */
} Lighting;

typedef struct Weather {
    uint32_t colour;
    int32_t count;
    int32_t east, south; /* art pixels a second, for the fastest speck */
    int32_t sway;
    int32_t width, height; /* of the largest */
    int32_t twinkle;
} Weather;

typedef struct LandStyle {
    Surface surfaces[MATERIAL_COUNT];
    ShoreStyle shore;
    WallStyle walls;
    TreeStyle trees;
    Lighting lighting;
    Weather weather;
} LandStyle;

typedef struct ThemeLook {
    LandStyle style; /* ask theme_style(): this is all zero if the world says nothing of it */
    const char *music;
} ThemeLook;

typedef struct Content Content;

/* Never FORM_UNSAID but for TILE_NONE. Its `form` counts only if that suits its traits. */
TileForm tile_form(const Content *content, TileId tile);

const LandStyle *theme_style(const Content *content, Theme theme);

static inline bool form_is_thing(TileForm form) {
    return form >= FORM_STANDING;
}
