/* A level as its maker wrote it, whether in text, in Tiled or by the generator. */
#pragma once

#include "base/digest.h"
#include "base/error.h"
#include "content/content.h"
#include "sim/map/map.h"
#include "sim/scene.h"
#include "sim/settings.h"

enum {
    LEVEL_MAX_THINGS = 60000
};

/* A hero's start (KIND_PLAIN, whoever plays), the Defender, a monster, a UFO or a boss.
 * Treasure and items are tiles of the map. */
typedef struct Thing {
    Kind kind;
    Point square;
    Traits traits;
    int32_t route_start, route_length; /* a patrol, in the level's `routes`; up to ROUTE_MAX */
    int32_t line;                      /* in its file, or 0 */
} Thing;

typedef struct Level {
    const Content *content; /* what its kinds and tiles are numbers of; borrowed */
    Label label;
    Digest digest; /* of what its file says, apart from the label; 0 if it has no file */
    LevelSettings settings;
    Map *map;
    Point origin; /* what its file calls the top left square: 0,0 but in an infinite Tiled map */
    Thing *things;
    int32_t thing_count, thing_capacity;
    int32_t head_count; /* of its things, with each member of a flock; up to LEVEL_MAX_THINGS */
    Point *routes;
    int32_t route_count, route_capacity;
} Level;

/* Bare floor with no things, and the default settings. */
bool level_init(Level *level, const Content *content, int32_t width, int32_t height, Error *error);

/* How many it stands for: only monsters come in flocks. */
int32_t thing_heads(const Content *content, const Thing *thing);

/* Copies the thing and its route, which may be null. */
bool level_add_thing(Level *level, Thing thing, const Point *route, int32_t route_length,
                     Error *error);

/* Null if it has none. */
const Thing *level_first_hero(const Level *level);

bool kind_passes_walls(const Content *content, Kind kind);

/* Whether it stands where it could not walk. */
bool level_thing_is_in_obstacle(const Level *level, const Thing *thing);

/* Whether the cell has an item, or another open top, over a hole. */
bool level_cell_is_in_hole(const Level *level, Cell cell);

/* Whether any square's top has one of the traits. */
bool level_has_top(const Level *level, int32_t traits);

/* Whether its goal has one of these GoalNeeds. */
bool level_goal_needs(const Level *level, int32_t needs);

/* The trait of the tiles that its goal demands; 0 if it demands none. */
int32_t level_treasure(const Level *level);

typedef struct SquareName {
    char text[24];
} SquareName;

/* For messages: `COLUMN,ROW`, as the level's file counts them. */
SquareName level_square_name(const Level *level, Point square);

/* Drops the things whose kind has been set to KIND_NONE. */
void level_sweep_things(Level *level);

/* Safe on a Level that is all zero. */
void level_free(Level *level);
