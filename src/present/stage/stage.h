/* The world itself: land, light, things and actors, in the right order. */
#pragma once

#include "present/effects/effects.h"
#include "present/level_art/level_art.h"
#include "present/terrain/terrain.h"

enum {
    STAGE_MAX_PROPS = 1400, /* more than there are squares in view */
};

/* A prop or an actor, in the queue to be drawn. */
typedef struct Drawable {
    int32_t depth; /* the least is drawn first */
    int32_t index; /* the actors are counted first, and then the props */
} Drawable;

typedef struct Stage {
    Landscape *landscape;
    LevelArt *level_art; /* or null */
    /* Room for the lists of one frame. */
    Prop props[STAGE_MAX_PROPS];
    int32_t prop_count;
    Light lights[STAGE_MAX_PROPS];
    int32_t light_count;
    Buffer figures, drawables;
} Stage;

/* Covers the frame's clip. */
void stage_draw(Stage *stage, const Frame *frame, const Effects *effects);
