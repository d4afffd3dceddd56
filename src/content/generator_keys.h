/* What the data says of where things belong in a level that is generated or stocked. A member here
 * has a row in generator_keys.c. A kind or tile that says nothing is only where a level puts it. */
#pragma once

#include "base/problems.h"
#include "sim/scene.h"

enum {
    MAX_DEBUTS = 8,
    MAX_WORLD_PROPS = 4,
    MAX_CHAMPIONS = 4,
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

/* The ways in which a raid can be built. */
typedef enum StyleName {
    STYLE_HALLS,
    STYLE_DOMES,
    STYLE_CANALS,
    STYLE_DECKS,
    STYLE_ISLES,
    STYLE_FIELDS,
    STYLE_HOLLOWS,
    STYLE_COUNT,
} StyleName;

typedef struct ThemePlacing {
    const char *adjectives; /* for its levels' names, with commas between */
    const char *hint;
    int32_t styles;     /* a bit for each StyleName; 0 for all */
    int32_t set_pieces; /* PieceSets */
    TileId wilderness;  /* TILE_NONE for trees */
    TileId liquid;      /* TILE_NONE for water */
    TileId lock;        /* of the court that has a prize, or TILE_NONE */
    TileId seal;
    Ramp sealed_percent; /* of its raids, whose caches are sealed */

    TileId fields[MAX_FIELD_TILES]; /* ground for the sky to work on; a raid has one */
    TileId patch;                   /* of its rinks and lanes */
    TileId props[MAX_WORLD_PROPS];
    TileId scattered;
    int32_t cracks_percent; /* of the breaches in its walls, which have not yet fallen */
    int32_t belts;

    Kind swarmer, burrow;
    Ramp swarmers, flock; /* in all, and in each flock */
    Ramp burrows;
    Ramp burrow_plates;         /* in a horde */
    Debut monsters[MAX_DEBUTS]; /* the larger ones, of which a raid has two species */
    Ramp guards;                /* how many of those */
    Ramp plated_percent;        /* of its raids, whose caches have plated keepers */
    Kind champions[MAX_CHAMPIONS];
    Ramp champion_plates;
    Kind retinue;              /* of an elite */
    Kind hunters[MAX_HUNTERS]; /* sent after the greedy */
    Ramp saucers;              /* of the alarm */
    Debut hulls[MAX_DEBUTS];

    Kind boss;
    const char *boss_hint;
    TileId boss_gift;
} ThemePlacing;

/* placing_check.c: adds an error for each of these keys that names, or is given to, a thing of the
 * wrong sort. */
void placing_check(const Content *content, Problems *problems);
