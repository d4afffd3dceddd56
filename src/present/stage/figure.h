/* An actor as it appears in one frame. */
#pragma once

#include "present/frame.h"

typedef struct Figure {
    const SceneActor *actor;
    const Trace *trace;
    const KindSprites *sprites;
    const KindLook *look;
    Family family;
    bool is_boss;
    Point foot; /* on the canvas: its place on the ground */
    Point at;   /* on the canvas: where its sprite's origin goes */
} Figure;

Figure figure_make(const Frame *frame, const SceneActor *actor, const Trace *trace);

/* The figure of one of the scene's actors. */
Figure figure_of(const Frame *frame, int32_t index);

/* Whether it has any of these Looks. */
static inline bool figure_looks(const Figure *figure, int32_t looks) {
    return (figure->actor->looks & looks) != 0;
}

/* The same, for a monster that is no boss. A boss wears its ice and is not held by it, has a force
 * field for a shield, and needs no crown. */
static inline bool figure_minion_looks(const Figure *figure, int32_t looks) {
    return figure->family == FAMILY_MONSTER && !figure->is_boss && figure_looks(figure, looks);
}

/* Whether it is drawn over everything on the ground. */
bool figure_flies(const Figure *figure);

void figure_draw_shadow(const Frame *frame, const Figure *figure);

/* Returns whether it gives any. */
bool figure_draw_light(const Frame *frame, const Figure *figure);

/* The body, with what it holds and what surrounds it. */
void figure_draw(const Frame *frame, const Figure *figure);

/* Darkens what is round a player who is in a mob or under a mark. */
void figure_draw_moat(const Frame *frame, const Figure *figure);

/* A player's body again, so that it shows through whatever has covered it: faintly as a rule, and
 * in full, with a bright rim, in its moat. */
void figure_draw_through(const Frame *frame, const Figure *figure);

/* The body alone, as a pale memory of another run. */
void figure_draw_ghost(const Frame *frame, const Figure *figure);
