/* A copy of the last Scene, and as much of those before it as smooth motion needs. */
#pragma once

#include "base/buffer.h"
#include "present/canvas.h"
#include "sim/scene.h"

enum {
    BESET = 20, /* the `press` of two monsters */
    FULL_PRESS = 60,
    LAST_SCENE_MARGIN = 48 /* squares round the view in which the cells are up to date */
};

/* What is remembered of an actor from tick to tick. */
typedef struct Trace {
    int32_t id;
    Point was_at;
    int32_t was_height;
    int32_t mood, mood_ticks;
    bool faces_left; /* as it last did, while it faces up or down */
    Point step;      /* its last move */
    Mark mark;
    int32_t press; /* how much there is round a player to be lost among; it ebbs by 1 a tick */
} Trace;

/* Starts as all zero. */
typedef struct LastScene {
    Scene scene; /* its cells and actors are those below */
    Buffer actors;
    Buffer traces, last_traces; /* one for each actor */
    Point was_view;
    bool is_fresh; /* false until a Scene is stored, and after last_scene_forget() */
    Cell *cells;
    size_t cell_capacity;
} LastScene;

/* Whether a Scene is of another level than the one remembered, or starts that one again. */
bool last_scene_is_new_level(const LastScene *last, const Scene *scene);

/* Whether a Scene follows the one remembered, or is an earlier moment of the same level. */
bool last_scene_shares_past(const LastScene *last, const Scene *scene);

/* If memory runs out, the map or the actors are left out. */
void last_scene_store(LastScene *last, const Scene *scene);

/* The next Scene will not follow from this one. */
void last_scene_forget(LastScene *last);
void last_scene_free(LastScene *last);

/* Whether it is a fire that has yet to catch. */
bool actor_smoulders(const Scene *scene, const SceneActor *actor);

/* An index into the scene's actors, or -1. */
int32_t last_scene_find(const LastScene *last, int32_t id);

/* An actor as it was a tick before the last Scene, which it may have left; or null. */
const Trace *last_scene_find_before(const LastScene *last, int32_t id);
