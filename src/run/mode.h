/* A mode is a way to play: it makes a run's levels, and its offers. Each has a file in modes/. */
#pragma once

#include "level/level.h"
#include "sim/route_map.h"

typedef struct World World;
typedef struct RunOptions RunOptions;
typedef struct RunState RunState;

/* Which level is wanted. */
typedef struct LevelOrder {
    const Content *content;
    const char *what; /* a level's id or path; for a mode that `is_named`, its name */
    uint64_t seed;
    int32_t depth; /* from 1 */
    const RouteMap *route;
} LevelOrder;

typedef struct ModeClass {
    const char *name, *title;
    const char *about;      /* for the menu of modes, which leaves it out if this is null */
    const char *picture;    /* beside that, as a story's `picture` is written */
    const char *depth_word; /* what its HUD's depth counts, such as "wave"; or null */
    int32_t flags;          /* ModeFlags */
    Rules rules;
    bool is_named;    /* its name is a WHAT */
    bool has_file;    /* its level is read from one */
    bool is_by_path;  /* its WHAT is the path of that file, which is the player's own */
    bool is_marathon; /* it is many levels on one life, and has a score even when it is lost */
    bool (*make_level)(Level *level, const LevelOrder *order, Error *error);
    /* These are optional. */
    uint64_t (*seed)(void); /* in place of the player's */
    bool (*begin)(RunState *run, const Content *content, const RunOptions *options, Error *error);
    void (*prepare)(World *world); /* before a level starts */
    /* With MODE_GOES_ON, when a level is won and after each choice. An empty one leads deeper. */
    Offer (*offer)(const World *world);
} ModeClass;

/* A Mode is an index into this, which is in the order of the menus. */
extern const ModeClass *const mode_classes[];
extern const int32_t mode_class_count;

/* Those that are not found by name: a pack's levels in order, the trick shots, a level's file, and
 * Forage; and the one that the title screen leads to. */
extern const ModeClass campaign_mode, trick_mode, custom_mode, forage_mode, expedition_mode;

Mode mode_id(const ModeClass *mode);
Mode mode_find(const char *name); /* or -1 */
