/* A level's own Tiled art, laid over our land. Ours shows wherever that has nothing or cannot be
 * loaded, and on each square that play can change. */
#pragma once

#include "present/canvas.h"
#include "sim/scene.h"

typedef struct LevelArt LevelArt;

/* Opens the Label's `art_source`, and borrows the Content. Null if the map or all of its images are
 * gone, or if it is no longer the terrain's size. */
LevelArt *level_art_open(const Scene *scene, Error *error);
void level_art_free(LevelArt *art);

/* Animated tiles keep the game's time, so they stop and rewind with it. */
void level_art_set_tick(LevelArt *art, int32_t tick);

/* `camera` is the map position of the canvas's top left. */
void level_art_draw(LevelArt *art, Canvas *canvas, const Terrain *terrain, Point camera);

/* A circle of the canvas within which roofs and treetops are seen through. */
typedef struct Peephole {
    Point at;
    int32_t radius;
} Peephole;

/* The layers that go over the actors. */
void level_art_draw_overhead(LevelArt *art, Canvas *canvas, const Terrain *terrain, Point camera,
                             const Peephole *holes, int32_t hole_count);

/* Whether the level has a picture of its own for what stands on a square. */
bool level_art_covers(LevelArt *art, const Terrain *terrain, Point square);
