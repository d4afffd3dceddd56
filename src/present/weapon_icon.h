/* How a weapon is told: by its shape's glyph, on a badge whose silhouette is its element's. */
#pragma once

#include "content/content.h"
#include "present/atlas.h"

enum {
    WEAPON_ICON_SIZE = 13
};

typedef struct ElementArt {
    const Sprite *badge;
    const Sprite *stud;  /* on a mark's rim */
    const Sprite *weave; /* over a mark's ground */
    Colour deep, pale;
    Colour stain; /* what it leaves on the ground */
} ElementArt;

typedef struct WeaponArt {
    ElementArt elements[ELEMENT_COUNT];
    const Sprite *glyphs[SHAPE_COUNT];
    const Sprite *rank;
} WeaponArt;

WeaponArt weapon_art_find(const Atlas *atlas);

/* Draws nothing for no weapon. */
void weapon_art_draw(Canvas *canvas, const WeaponArt *art, const Content *content, Weapon weapon,
                     Point centre, Paint paint);

/* The same, for one at a time, as a menu needs them. */
void weapon_icon_draw(Canvas *canvas, const Atlas *atlas, const Content *content, Weapon weapon,
                      Point centre, Paint paint);
