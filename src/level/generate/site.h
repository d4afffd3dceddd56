/* A level under construction, and the tools that every stage of the work shares. */
#pragma once

#include "base/rng.h"
#include "level/generate/contour.h"
#include "level/generate/generate.h"

enum {
    SITE_MAX_WIDTH = 100,
    SITE_MAX_HEIGHT = 56,
    SITE_MAX_SQUARES = SITE_MAX_WIDTH * SITE_MAX_HEIGHT,
    SKY_ROWS = 3,
    FIRST_TREASURE_ROW = 5, /* any higher, and a laser would give no time to step aside */
    MAX_COURTS = 16,
    MAX_WAYS = 32,
    SAFE_RADIUS = 12, /* no monster is this near the start: none sees so far */
    NO_WAY = -1,
    DEEPEST = 100000, /* far past any run; it keeps the sums small */
};

/* Each is its letter in a diagram. Courts of one use are built and guarded alike. */
typedef enum CourtUse {
    COURT_START = 'S',
    COURT_HEART = 'G', /* has the prize, a champion or the Defender */
    COURT_MAIN = 'a',  /* shows the raid's idea */
    COURT_SIDE = 'b',
    COURT_NOOK = 'n', /* off the way, with a cache */
} CourtUse;

/* The uses of the courts that gold and monsters are shared among. */
#define OPEN_COURTS "abG"

/* A room, an island or a clearing. */
typedef struct Court {
    CourtUse use;
    Contour contour;
    Point centre;
    Point outward; /* 1 or -1 on each axis, so that twins are each other's mirror image */
    TileId ground;
    TileId lock; /* in its doorway, or TILE_NONE */
} Court;

/* A straight road: its middle line, from the heart of one court or a bend to the next. */
typedef struct Way {
    Rect line;
    bool is_narrow; /* it leads to a nook or a lock */
} Way;

typedef enum Claim {
    CLAIM_KEPT = 1 << 0,     /* finished: later brushes pass over it */
    CLAIM_ROAD = 1 << 1,     /* takes no obstacle */
    CLAIM_COURT = 1 << 2,    /* inside one */
    CLAIM_OCCUPIED = 1 << 3, /* something stands or lies here */
} Claim;

/* What a goal makes of a world's numbers, so that every goal costs about the same health. */
typedef struct Pressure {
    int32_t need; /* the GoalNeed that tells the goal */
    int32_t swarmers_percent, guards_percent, burrows_percent;
    int32_t burrow_sight;
} Pressure;

typedef struct Site {
    const Content *content;
    RaidPlan plan;
    const ThemePlacing *world;
    Level *level;
    Map *map;
    Rng rng;
    uint32_t salt; /* of its wavering edges */
    int32_t needs; /* the GoalNeeds of its goal */
    Pressure pressure;
    Kind boss;    /* or KIND_NONE */
    Kind hull;    /* that comes first and most */
    TileId field; /* the ground for the sky to work on, or TILE_NONE */
    Rect land;    /* all but the sky lanes and a rim of wilderness */
    Point start;
    bool has_tombs; /* the gold of its main courts is sealed in */
    Court courts[MAX_COURTS];
    int32_t court_count;
    Way ways[MAX_WAYS];
    int32_t way_count;
    uint8_t claims[SITE_MAX_SQUARES];
    int16_t steps[SITE_MAX_SQUARES]; /* from the start */
} Site;

#define FOR_EACH_COURT(site, court)                                                                \
    for (Court * (court) = (site)->courts; (court) < (site)->courts + (site)->court_count;         \
         (court)++)

static inline int32_t site_roll(Site *site, int32_t low, int32_t high) {
    return rng_between(&site->rng, low, high);
}

static inline bool site_chance(Site *site, int32_t percent) {
    return rng_percent(&site->rng, percent);
}

static inline bool site_has_reached(const Site *site, Debut debut) {
    return debut.depth > 0 && debut.depth <= site->plan.depth;
}

static inline int32_t site_ramp(const Site *site, Ramp ramp) {
    return ramp_at(ramp, site->plan.depth);
}

static inline bool site_needs(const Site *site, int32_t need) {
    return (site->needs & need) != 0;
}

/* An element of an array, at random. */
#define SITE_PICK(site, array) ((array)[rng_below(&(site)->rng, COUNT_OF(array))])

/* How many kinds or tiles a world's list names. */
int32_t names_count(const int32_t *names, int32_t room);

/* One of them at random, or 0 if it is empty. */
int32_t site_pick_name(Site *site, const int32_t *names, int32_t room);

Point site_point_in(Site *site, Rect rect);

/* Off the land, every claim holds. */
bool site_has_claim(const Site *site, Point square, Claim claim);
void site_claim(Site *site, Point square, Claim claim);

/* ---- Brushes. None touches what is kept. */

typedef void Brush(Site *site, Point square, TileId tile);

Brush site_put;      /* as map_place, but cover such as tall grass gets lawn to grow on */
Brush site_pave;     /* only on bare ground */
Brush site_plant;    /* only on bare ground that is no road */
Brush site_lay_road; /* paves, and claims */

void site_fill(Site *site, Rect rect, Brush *brush, TileId tile);
void site_draw(Site *site, Contour contour, Brush *brush, TileId tile);

/* Plants the square that is so far in from each of the four corners. */
void site_corners(Site *site, Rect rect, Point inset, TileId tile);

/* ---- Surveys. */

/* Whether all of it is accessible, and nothing there is claimed so. */
bool site_is_open(const Site *site, Rect rect, Claim claims);

/* Measures the walk from one square to every square, through the courts' locks. Crates, kegs and
 * cracked walls count as solid, so that no way ever depends on one. */
void site_flood(const Site *site, Point from, int16_t steps[SITE_MAX_SQUARES]);

/* From the start. */
int32_t site_steps(const Site *site, Point square);

/* ---- Things. */

/* The first of that use; null if there is none. */
Court *site_court(Site *site, CourtUse use);

/* One of several places that are evenly spaced round a court. */
typedef struct Seating {
    int32_t index, count;
    int32_t percent; /* of the way from its centre to its edge */
    int32_t hour;    /* of the first: 0 is outward across the map, and 3 outward down it */
    int32_t safety;  /* its least distance from the start */
} Seating;

/* Claims the free square of the court that is nearest to the seat. False if it has none. */
bool site_take_seat(Site *site, const Court *court, Seating seat, Point *square);

/* How many of `total` fall to a court, when they are shared by area among those of some uses. */
int32_t site_share(const Site *site, const Court *court, const char *uses, int32_t total);

/* Fails only for want of memory, as do the stages that call it. */
bool site_add(Site *site, Thing thing, Error *error);
