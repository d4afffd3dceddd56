/* The last Scene, and as much of those before it as smooth motion needs. A Scene can come from a
 * replay file, so each value that drawing relies on is brought into range here, once. */
#pragma once

#include "present/canvas.h"
#include "sim/event.h"
#include "sim/scene.h"

enum {
    MEMORY_MARGIN = 48 /* squares round the view in which the cells are up to date */
};

/* What is remembered of an actor from tick to tick. */
typedef struct Trace {
    int32_t id;
    Point was_at;
    int32_t was_height;
    int32_t mood, mood_ticks;
    bool faces_left; /* as it last did, while it faces up or down */
} Trace;

/* Starts as all zero. */
typedef struct Memory {
    Scene scene; /* its cells and actors are those below */
    Buffer actors;
    Buffer traces, last_traces; /* one for each actor */
    Point was_view;
    bool is_fresh; /* false until a Scene is stored, and after memory_forget() */
    Cell *cells;
    size_t cell_capacity;
} Memory;

/* Whether a Scene is of another level than the one remembered, or starts that one again. */
bool memory_is_new_level(const Memory *memory, const Scene *scene);

/* If memory runs out, the map or the actors are left out. */
void memory_store(Memory *memory, const Scene *scene);

/* The next Scene will not follow from this one. */
void memory_forget(Memory *memory);
void memory_free(Memory *memory);

/* An index into the scene's actors, or -1. */
int32_t memory_find(const Memory *memory, int32_t id);

SceneActor actor_in_range(SceneActor actor);
Event event_in_range(Event event);
