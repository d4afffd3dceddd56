/* A film set: a presenter, a canvas, and a Scene built by hand. */
#pragma once

#include "named.h"
#include "present/presenter.h"
#include "sim/map/map.h"

typedef struct Set {
    Atlas *atlas;
    Font *font;
    Presenter *presenter;
    Canvas canvas;
    PresentOptions options;
    Map *map;
    Scene scene;
    SceneActor actors[2048];
} Set;

/* Bare floor that fills the view, one player with no actor, and a level well past its opening. */
Set *set_create(void);
void set_free(Set *set);

/* Replaces the map with bare floor. */
void set_resize(Set *set, int32_t width, int32_t height);

SceneActor *set_add(Set *set, Kind kind, Point at);

/* Feeds the Scene as it stands, with one event or (if that is null) none. */
void set_tick(Set *set, const Event *event);
void set_wait(Set *set, int32_t ticks);

/* Draws the last tick, and returns a hash of the picture. */
uint64_t set_draw(Set *set);

/* A copy of the picture, for the caller to free. */
Canvas set_still(Set *set);

/* The smallest rectangle that holds every pixel in which two pictures differ. */
Rect difference_of(const Canvas *a, const Canvas *b);

/* Draws the Scene with no past, and returns a hash of the picture. */
uint64_t set_draw_afresh(Set *set);

/* Draws, and returns where the picture differs from an earlier one. */
Rect set_change_from(const Canvas *before, Set *set, float fraction);

void expect_all_different(const uint64_t *hashes, int32_t count);
