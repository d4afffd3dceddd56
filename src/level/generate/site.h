/* A level under construction, and the tools that every stage of the work shares. */
#pragma once

#include "base/rng.h"
#include "level/generate/generate.h"

enum {
    SCREEN_COLUMNS = 40,
    SCREEN_ROWS = 21,
    SITE_MAX_WIDTH = 60,
    SITE_MAX_HEIGHT = 32,
    SITE_MAX_SQUARES = SITE_MAX_WIDTH * SITE_MAX_HEIGHT,
    SKY_ROWS = 3,
    FIRST_TREASURE_ROW = 5, /* any higher, and a laser would give no time to step aside */
    MAX_POSTS = 24,
    MAX_FINDS = 16,
    MAX_CAMPS = 12,
    SAFE_RADIUS = 12, /* any monster this near the start is asleep: none sees so far */
    EMPTY_RADIUS = 6, /* and none is this near */
    BOSS_EVERY = 6,
    BOSSES_A_ROUND = 5, /* after each round they come back stronger */
    NO_WAY = -1,
};

typedef enum Claim {
    CLAIM_KEPT = 1 << 0,     /* finished: later brushes pass over it */
    CLAIM_LOCKED = 1 << 1,   /* behind a door or gate */
    CLAIM_OCCUPIED = 1 << 2, /* a Thing stands here */
    CLAIM_ROUTE = 1 << 3,    /* on the shortest way from the start to a post */
    CLAIM_CLEARING = 1 << 4, /* no obstacle may be added */
} Claim;

typedef struct Site {
    const Content *content;
    const RaidPlan *plan;
    Level *level;
    Map *map;
    Rng rng;
    int32_t depth;
    const ThemePlacing *world;
    TileId liquid; /* water, or what stands for it here: ice or a pit */
    Kind boss;     /* or KIND_NONE */
    Rect land;     /* all but the sky lanes and a rim of wilderness */
    bool is_new;   /* the run is on its first way through the worlds */
    Point start;
    int32_t lock_count;
    uint64_t pieces_used;   /* a bit for each set piece, so that none is seen twice */
    Point posts[MAX_POSTS]; /* where treasure lies, and so where guards belong */
    int32_t post_count;
    Point finds[MAX_FINDS]; /* keys, plates, health and items */
    int32_t find_count;
    Point camps[MAX_CAMPS]; /* where flocks gather; the first is the nearest */
    int32_t camp_count;
    uint8_t claims[SITE_MAX_SQUARES];
    int16_t steps[SITE_MAX_SQUARES]; /* of the last site_flood */
} Site;

static inline int32_t site_roll(Site *site, int32_t low, int32_t high) {
    return rng_between(&site->rng, low, high);
}

static inline bool site_chance(Site *site, int32_t percent) {
    return rng_percent(&site->rng, percent);
}

static inline bool site_has_reached(const Site *site, Debut debut) {
    return debut.depth > 0 && debut.depth <= site->depth;
}

static inline int32_t site_ramp(const Site *site, Ramp ramp) {
    return ramp_at(ramp, site->depth);
}

/* A boss leaves room for only some of it. */
static inline int32_t site_share_of_crowd(const Site *site, Ramp ramp) {
    return site_ramp(site, ramp) / (site->boss != KIND_NONE ? 3 : 1);
}

/* An element of an array, at random. */
#define SITE_PICK(site, array) ((array)[rng_below(&(site)->rng, COUNT_OF(array))])

static inline int32_t rect_area(Rect rect) {
    return rect.width * rect.height;
}

/* The squares of a rectangle in reading order, for an index below its area. */
static inline Point rect_square(Rect rect, int32_t index) {
    return (Point){rect.x + index % rect.width, rect.y + index / rect.width};
}

static inline Rect rect_around(Point centre, int32_t radius) {
    return rect_grown((Rect){centre.x, centre.y, 1, 1}, radius);
}

Point site_point_in(Site *site, Rect rect);

/* Just off the land. */
Point site_point_on_rim(Site *site);

/* Off the land, every claim holds. */
bool site_has_claim(const Site *site, Point square, Claim claim);
void site_claim(Site *site, Rect rect, Claim claim);

void site_add_post(Site *site, Point square);

/* ---- Brushes. None touches what is kept. */

typedef void Brush(Site *site, Point square, TileId tile);

Brush site_put;   /* as map_place */
Brush site_tint;  /* only on bare floor, grass or rubble */
Brush site_clear; /* only on an obstacle; a hole is bridged instead */

void site_fill(Site *site, Rect rect, Brush *brush, TileId tile);

/* Tints its four corners. */
void site_corners(Site *site, Rect rect, TileId tile);

/* An ellipse with a wavering edge. */
void site_blob(Site *site, Point centre, Point radii, Brush *brush, TileId tile);

/* A winding band. */
void site_trail(Site *site, Point from, Point to, int32_t width, Brush *brush, TileId tile);

/* The world's field that is a shallow kind of its liquid, or TILE_NONE. */
TileId site_ford(const Site *site);

/* ---- Surveys. */

/* Whether every square is bare, is not a belt or plate, and has nobody on it and no lock. */
bool site_is_open(const Site *site, Rect rect);

/* Accessible, or the theme's lock. Crates, kegs and cracked walls count as solid, so that no way
 * ever depends on one. */
bool site_is_passable(const Site *site, Point square);

/* Measures the walk from a square to every other, and returns how many can be reached. */
int32_t site_flood(Site *site, Point from);
int32_t site_steps(const Site *site, Point square);

/* One step down the last flood. It keeps to `*direction` while it can, so that ways run straight.
 */
Point site_step_back(const Site *site, Point square, int32_t *direction);

/* How good a square is for some purpose; below 0 if it will not do. */
typedef int32_t Rating(const Site *site, Point square);

/* The best square of the land, after adding up to `luck` to each rating. False if none will do. */
bool site_find(Site *site, Rating *rating, int32_t luck, Point *best);
