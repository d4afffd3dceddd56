/* The World: all that a game is, in one block with no pointers, so a copy of it is a snapshot.
 * Apart from text and the map's cells, its saved state is 32-bit words with no padding. */
#pragma once

#include <stddef.h>

#include "base/digest.h"
#include "sim/entity.h"
#include "sim/heroes/player.h"
#include "sim/input.h"
#include "sim/map/map.h"
#include "sim/map/search.h"
#include "sim/measures.h"
#include "sim/perks/perks.h"
#include "sim/route_map.h"
#include "sim/sky/space_game.h"
#include "sim/tuning.h"

enum {
    /* Raise this with any change that makes the same input give another World. */
    RULES_REVISION = 2,
    MAX_SCORE = 999999999,
    SIGHTINGS = 8,
    TALLIES = 8,
    MOST_LOCKED = 64,
};

/* Where a run came from. It is saved, but is no part of the hash, and no rule reads it. */
typedef struct Origin {
    Digest level;      /* of the level's file; 0 for a generated one */
    Digest numbers;    /* of the Tuning, as it was when the run began */
    Digest run;        /* tells this run from every other; 0 while only programs have played it */
    uint32_t copy;     /* tells apart the branches of a run whose save was copied */
    uint32_t began;    /* seconds since 1970 */
    int32_t is_ranked; /* people played all of it, so it can earn scores and medals */
} Origin;

/* What lasts from level to level. */
typedef struct RunState {
    Mode mode; /* the simulation goes by its flags alone */
    int32_t mode_flags, rules, difficulty;
    uint32_t seed_low, seed_high;
    int32_t depth; /* which level of the run, or wave of Invasion; from 1 */
    int32_t tick;
    int32_t score;
    int32_t steps, kills, crossfire_kills;
    int32_t damage_taken;
    Perk perks[MOST_PERKS_HELD]; /* in the order taken, once for each stack; then PERK_NONE */
    Offer offer;
    int32_t assists_used;
    int32_t calls, big_calls, best_call; /* those that killed BIG_CALL_KILLS; the most kills */
    Weapon wing[WING_PLACES + 1]; /* the last waits while the players choose one to release */
    int32_t best_call_tick;       /* of its last kill */
    int32_t money, heat;
    int32_t measures[MEASURE_COUNT];
    Perk locked[MOST_LOCKED]; /* never offered; then PERK_NONE */
    RouteMap route;
} RunState;

/* An attack that a student may have seen. */
typedef struct Sighting {
    int32_t kind, tick;
    Point square;
} Sighting;

/* One of the latest calls, whose fire or ice may still be killing. */
typedef struct CallTally {
    int32_t call; /* its number in the run, from 1 */
    int32_t kills;
    Handle saucer; /* 0 once it has been recharged */
    int32_t player;
} CallTally;

/* How a trick shot is going. */
typedef struct TrickState {
    TrickMove doing;    /* DO_NONE while all is at rest; its square is where the hero will end up */
    TrickMove next;     /* asked for during a step */
    int32_t ticks;      /* of what is being done */
    int32_t actions;    /* that have been begun */
    int32_t held_ticks; /* since a direction was pressed */
    int32_t has_punched; /* since the last call */
    int32_t followed;    /* moves of the solution that have been done; -1 after any other */
    int32_t is_hinting;
} TrickState;

/* How this level is going. */
typedef struct LevelState {
    int32_t phase, outcome;
    int32_t ticks, over_ticks;
    int32_t alarm;
    int32_t treasure_taken, treasure_left, treasure_lost;
    int32_t chain, chain_ticks, chained_call;
    int32_t times_hurt;
    int32_t medals;
    int32_t counts[CHALLENGE_COUNT]; /* of what each ChallengeType asks for */
    int32_t goal_total;              /* the goal's own: how many champions or burrows there were */
    int32_t killer;
    int32_t rewinds_spent;
    int32_t reinforcements; /* monsters brought in during play */
    Handle boss;            /* the one that the HUD names; when it falls, another takes its place */
    Sighting sightings[SIGHTINGS]; /* the newest first */
    CallTally tallies[TALLIES];
    Kind last_downed; /* of the UFOs that can be called */
    int32_t greed, hunters_sent;
    int32_t leavers_wound_percent; /* the worst that anyone has left with */
    int32_t answered;              /* a bit for each OfferTopic that is done with */
    int32_t restocks;
    TrickState trick;
    int32_t perk_counts[MOST_PERKS_HELD]; /* for each perk held: triggers toward its `every` */
    int32_t gadget_toll;                  /* kills by gadgets, toward a boss's WEAK_TO_SLAUGHTER */
} LevelState;

/* Never saved: what is here lasts one tick, or is rebuilt from the saved state. */
typedef struct Cache {
    Input input;
    int32_t pressed[MAX_PLAYERS]; /* buttons that went down in this tick */
    Buffer *events;               /* the caller's log, lent for one tick; else null */
    Event unlogged;               /* takes an event when there is no log */
    bool has_overflowed;          /* a spawn found the table full */
    int32_t lowest_free_slot;     /* or a slot below it */
    bool has_removals;
    int32_t kind_counts[MAX_NAMED];
    int32_t large_count, gunship_count;
    PerkCache perks;
    int32_t family_counts[FAMILY_UFO + 1];
    int32_t first_ufo; /* the head of their list in the grid */
    int32_t quarry_count;
    Handle quarries[MAX_PLAYERS];
    Search pursuit; /* outward from the quarries */
    bool pursuit_is_fresh;
    int32_t pursuit_revision;
    Point pursuit_sources[MAX_PLAYERS];
    Search search; /* scratch: any function may use it until it returns */
} Cache;

/* Where the arrays that follow the entities begin, in bytes from the World. */
typedef struct Layout {
    size_t routes, grid_heads, grid_links, cells, size;
    int32_t entity_capacity;
} Layout;

struct World {
    Label label;
    Origin origin;
    RunState run;
    LevelSettings settings;
    LevelState level;
    SpaceGame sky;
    Rng rng;
    Rect view;
    Player players[MAX_PLAYERS];
    Map map;
    Tuning tuning;
    int32_t route_count;
    int32_t entity_count; /* slots that have ever been used */

    Layout layout;
    Cache cache;
    Entity entities[]; /* player N's hero is in slot N */
};

typedef struct WorldSize {
    int32_t width, height; /* 0 to MAP_MAX_SIDE */
    int32_t route_count;   /* points of all patrol routes */
} WorldSize;

/* These three return null if memory runs out; release a World with free(). The first gives one that
 * is all zero but for its tuning, on a bare floor. A World that can be stepped has room for
 * MAX_ENTITIES, which costs only addresses until it is used. */
World *world_create(WorldSize size, const Tuning *tuning);
World *world_copy(const World *world);

/* A copy with no room to spare, to read, save, copy or restore, but not to step. */
World *world_snapshot(const World *world);

/* Makes a World what a snapshot of the same level was. */
void world_restore(World *world, const World *snapshot);

/* Call both after filling in the saved state from outside. The first sets what is copied from the
 * tuning for speed; the second needs a World that has been validated. */
void world_follow_tuning(World *world);
void world_rebuild_caches(World *world);

/* Call once the map, the things and the players of a new level are in place. */
void world_start(World *world, Buffer *events);

/* What happens is appended to `events`, which may be null. */
void world_step(World *world, const Input *input, Buffer *events);

/* The Scene borrows the World's cells, and keeps its actors in `actors`. Its Content is the
 * caller's to set. */
void world_scene(const World *world, Scene *scene, Buffer *actors);

/* Of the saved state, apart from its text; the same on every machine. */
uint64_t world_hash(const World *world);
Digest tuning_digest(const Tuning *tuning);

/* Logs an event where `whom` is, or else `who`; either may be null. The caller may add to it,
 * until the next is logged. */
Event *world_emit(World *world, EventType type, const Entity *who, const Entity *whom);
Event *world_emit_tile(World *world, EventType type, const Entity *who, TileId tile, Point square);
Event *world_emit_hit(World *world, EventType type, const Hit *hit, const Entity *whom);

/* -1 for unlimited. */
int32_t world_rewinds_left(const World *world);

/* The bytes that a snapshot of it takes. */
static inline size_t world_size(const World *world) {
    const size_t unused = (size_t)(world->layout.entity_capacity - world->entity_count);
    return world->layout.size - unused * (sizeof(Entity) + sizeof(int32_t));
}

static inline uint64_t world_seed(const World *world) {
    return (uint64_t)world->run.seed_high << 32 | world->run.seed_low;
}

static inline Point *world_routes(World *world) {
    return (Point *)((char *)world + world->layout.routes);
}

static inline const Point *world_peek_routes(const World *world) {
    return (const Point *)((const char *)world + world->layout.routes);
}

static inline const KindTuning *tuning_of(const World *world, const Entity *entity) {
    return &world->tuning.kinds[entity->kind];
}

static inline const TileTuning *tile_tuning(const World *world, TileId tile) {
    return &world->tuning.tiles[tile];
}

static inline bool world_is_running(const World *world) {
    return world->level.outcome == OUTCOME_RUNNING;
}

static inline bool world_has_mode_flag(const World *world, ModeFlag flag) {
    return (world->run.mode_flags & (int32_t)flag) != 0;
}

static inline bool world_has_assist(const World *world, Assist assist) {
    return (world->cache.input.assists & (int32_t)assist) != 0;
}

/* The boss that the HUD names, or null. */
static inline const Entity *world_boss(const World *world) {
    return entity_peek(world, world->level.boss);
}

static inline int32_t world_count(const World *world, Family family) {
    return world->cache.family_counts[family];
}
