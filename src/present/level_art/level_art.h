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

/* `camera` is the map position of the canvas's top left. */
void level_art_draw(LevelArt *art, Canvas *canvas, const Terrain *terrain, Point camera);

/* Whether the level has a picture of its own for what stands on a square. */
bool level_art_covers(LevelArt *art, const Terrain *terrain, Point square);
