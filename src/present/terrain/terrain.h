/* The land: ground, walls and the theme's props, under an even light. The presenter adds
 * glows, actors, and the tiles that come and go.
 * Positions are art pixels on the map: square (x, y) has its top left at TILE_ART times that. */
#pragma once

#include "content/content.h"
#include "present/atlas.h"

typedef struct Landscape Landscape;

/* Something tall, drawn among the actors in the order of `at.y`. It blocks the square. */
typedef struct Prop {
    Image image;
    Point at;    /* where the image's origin goes: the centre of its square, as for an actor */
    TileId tile; /* what it shows */
    bool glows;  /* the ambient light does not dim it */
} Prop;

typedef struct Light {
    Point at;
    int32_t radius;
    Colour colour; /* the alpha is its strength: OPAQUE about doubles the brightness */
} Light;

Landscape *landscape_create(Error *error);
void landscape_free(Landscape *landscape);

/* Call before drawing, and again when either changes. Borrows both. */
void landscape_use(Landscape *landscape, const Atlas *atlas, const Content *content);

/* The land is drawn under this lamp from now on. At first it is NO_TINT. */
void landscape_set_light(Landscape *landscape, Colour light);

/* Covers the canvas's clip with the ground and walls, beyond the map's edge too, and with the
 * shadows of walls and props. `camera` is the map position of the canvas's top left. It finds for
 * itself which cells have changed, and cannot trust `revision`, which recurs after a rewind. */
void landscape_draw(Landscape *landscape, Canvas *canvas, const Terrain *terrain, Point camera,
                    int32_t tick);

/* Each writes at most `capacity` of those that reach into `area`, and returns how many. */
int32_t landscape_props(Landscape *landscape, const Terrain *terrain, Rect area, int32_t tick,
                        Prop *props, int32_t capacity);
int32_t landscape_lights(Landscape *landscape, const Terrain *terrain, Rect area, int32_t tick,
                         Light *lights, int32_t capacity);

/* Covers the canvas's clip with Invasion's backdrop. */
void landscape_draw_space(Landscape *landscape, Canvas *canvas, int32_t tick);
