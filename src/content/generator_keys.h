/* What the data says of where things belong in a level that is generated or stocked. A member here
 * has a row in generator_keys.c. A kind or tile that says nothing is only where a level puts it. */
#pragma once

#include "base/problems.h"
#include "sim/scene.h"

enum {
    MAX_DEBUTS = 8,
    MAX_GUARD_PROPS = 4,
    MAX_FIELD_TILES = 4,
    MAX_HUNTERS = 4,
    ADJECTIVES_BYTES = 500,
};

/* `WHAT from DEPTH`. A list of them ends at a depth of 0. */
typedef struct Debut {
    int32_t what, depth;
} Debut;

/* `FIRST to LAST by DEPTH`: a number that changes evenly from depth 1 to that one, and then stays.
 */
typedef struct Ramp {
    int32_t first, last, depth;
} Ramp;

int32_t ramp_at(Ramp ramp, int32_t depth);

/* A share in a draw. The shares are laid out by `order`, and then as the data lists them. */
typedef struct Lot {
    int32_t weight, order;
} Lot;

typedef struct KindPlacing {
    Debut leads[MAX_DEBUTS];    /* a pack of that kind */
    Debut in_waves[MAX_DEBUTS]; /* at most that many in each */
    Debut alone[1];             /* in that percentage of levels */
    int32_t patrols;
    int32_t usual_alarm, usual_finale; /* how many, in a level that does not say */
    Lot stock;                         /* of the monsters for a map that has none */
} KindPlacing;

typedef struct TilePlacing {
    int32_t spreads; /* ground that runs on under things; the higher wins a tie */
    Lot stock;       /* of the items in a generated level */
} TilePlacing;

/* The sets of set pieces, besides those that every world has. */
typedef enum PieceSet {
    PIECES_MONASTIC = 1 << 0,
    PIECES_SUNKEN = 1 << 1,
    PIECES_FROZEN = 1 << 2,
    PIECES_INDUSTRIAL = 1 << 3,
} PieceSet;

typedef enum ArenaFloor {
    ARENA_PAD,
    ARENA_AVENUES,
    ARENA_STRIPS,
    ARENA_POND,
} ArenaFloor;

typedef enum ArenaCover {
    COVER_STATUES,
    COVER_KEGS,
    COVER_FURNACE,
} ArenaCover;

typedef struct ThemePlacing {
    const char *adjectives; /* for its levels' names, with commas between */
    const char *hint;
    int32_t set_pieces; /* PieceSets */
    TileId liquid;      /* TILE_NONE for water */
    TileId lock;        /* of its vaults, or TILE_NONE for no vaults */

    int32_t cracks_percent; /* of its thin walls */
    TileId patch;
    TileId by_guards[MAX_GUARD_PROPS]; /* each in turn */
    TileId scattered;
    int32_t belts;

    Kind swarmer, burrow;
    Kind hunters[MAX_HUNTERS]; /* sent after the greedy */
    Ramp swarmers, flock; /* in all, and in each flock */
    Ramp guards;          /* the larger monsters */
    Ramp burrows;
    Ramp plated_percent, sealed_percent; /* of its levels */
    TileId seal;
    TileId fields[MAX_FIELD_TILES]; /* under the flocks, each in turn */
    Ramp saucers;                   /* of the alarm */
    Debut hulls[MAX_DEBUTS];        /* one of which is in every wave */

    Kind boss;
    const char *boss_hint;
    TileId boss_gift;
    int32_t arena_floor, arena_cover;
} ThemePlacing;

/* Adds an error for each of these keys that names, or is given to, a thing of the wrong sort. */
void placing_check(const Content *content, Problems *problems);
