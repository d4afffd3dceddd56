/* Every sprite that the presenter uses, looked up once. One that is missing is null, and is not
 * drawn. */
#pragma once

#include "present/atlas.h"
#include "sim/scene.h"

/* The sprites that belong to no kind or tile. Their names are in cast.c. */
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
    ART_GUARD,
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
    ART_POINTER_SIDE,
    ART_POINTER_DOWN,
    ART_MARKER,
    ART_DIGITS,
    ART_COUNT,
} Art;

typedef enum Aspect {
    ASPECT_SIDE, /* faces right */
    ASPECT_DOWN,
    ASPECT_UP,
    ASPECT_COUNT,
} Aspect;

/* One kind's sprites. A pose that was not drawn holds the one that stands in for it. */
typedef struct Costume {
    const Sprite *poses[POSE_COUNT][ASPECT_COUNT];
    const Sprite *bare[POSE_COUNT];
    const Sprite *down, *diagonal; /* for a missile */
    const Sprite *portrait;
    int32_t top;        /* art pixels from the origin up to the crown */
    int32_t half_width; /* art pixels */
} Costume;

typedef struct Cast {
    Costume kinds[KIND_COUNT];
    const Sprite *tiles[TILE_COUNT];
    const Sprite *art[ART_COUNT];
} Cast;

void cast_init(Cast *cast, const Atlas *atlas);
void costume_init(Costume *costume, const Atlas *atlas, Kind kind);

/* A diagonal counts as sideways. */
Aspect aspect_of(int32_t facing);
