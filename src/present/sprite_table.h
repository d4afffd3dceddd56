/* The sprites of a Content's things, found by their names. A thing with none takes those of what it
 * is `like`, and failing that a stand-in. */
#pragma once

#include "content/content.h"
#include "present/weapon_icon.h"

/* The sprites that belong to no kind or tile. Their names are in sprite_table.c. */
typedef enum Art {
    ART_NONE,
    ART_EXPLOSION_SMALL,
    ART_EXPLOSION_MEDIUM,
    ART_EXPLOSION_LARGE,
    ART_BURST,
    ART_HIT,
    ART_DUST,
    ART_SMOKE,
    ART_SPARKLE,
    ART_SPLASH,
    ART_PUNCH_SIDE,
    ART_PUNCH_DOWN,
    ART_PUNCH_UP,
    ART_SWAT,
    ART_MIRROR,
    ART_MAGNET,
    ART_SHIELD,
    ART_SCORCH,
    ART_STARS,
    ART_ALERT,
    ART_SUSPICIOUS,
    ART_ASLEEP,
    ART_HEART,
    ART_REWIND,
    ART_ALARM,
    ART_SAUCER,
    ART_CLOCK,
    ART_STEPS,
    ART_GREED,
    ART_POINTER_SIDE,
    ART_POINTER_DOWN,
    ART_MARKER,
    ART_DIGITS,
    ART_BURNING,
    ART_SHOCKED,
    ART_PLATE,
    ART_CROWN,
    ART_CLIMB,
    ART_COUNT,
} Art;

typedef enum Aspect {
    ASPECT_SIDE, /* faces right */
    ASPECT_DOWN,
    ASPECT_UP,
    ASPECT_COUNT,
} Aspect;

/* One kind's sprites. A pose that was not drawn holds the one that stands in for it. */
typedef struct KindSprites {
    const Sprite *poses[POSE_COUNT][ASPECT_COUNT];
    const Sprite *bare[POSE_COUNT];
    const Sprite *down, *diagonal; /* for a missile */
    const Sprite *aura;            /* round it in POSE_SPECIAL; may be null */
    int32_t top;                   /* art pixels from the origin up to the crown */
    int32_t half_width;            /* art pixels */
    bool is_small;                 /* it comes in crowds, so its signs would be clutter */
} KindSprites;

typedef struct SpriteTable {
    KindSprites kinds[MAX_NAMED];
    const Sprite *portraits[MAX_NAMED];
    const Sprite *tiles[MAX_NAMED]; /* null for the land, which is the Tileset's */
    const Sprite *perks[MAX_NAMED];
    const Sprite *goals[MAX_NAMED];
    const Sprite *art[ART_COUNT];
    WeaponArt weapons;
} SpriteTable;

/* Looks up all that the presenter uses. */
void sprite_table_init(SpriteTable *table, const Atlas *atlas, const Content *content);

/* For one thing at a time, as a menu needs them. Draw each with widget_icon(). */
Image kind_image(const Atlas *atlas, const Content *content, Kind kind, Pose pose, Direction facing,
                 int32_t ticks);
const Sprite *kind_portrait(const Atlas *atlas, const Content *content, Kind kind);
const Sprite *tile_sprite(const Atlas *atlas, const Content *content, TileId tile); /* or null */
const Sprite *perk_sprite(const Atlas *atlas, const Content *content, Perk perk);

/* A diagonal counts as sideways. */
Aspect aspect_of(int32_t facing);
