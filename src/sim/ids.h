/* What the game's things are called in C. Kinds, tiles, perks and themes are data: their numbers
 * come from the order of the packs, and files store their names. The enums that files do store as
 * numbers say so, and only grow at their end. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum {
    TICKS_PER_SECOND = 60,
    TILE_PX = 32, /* the simulation's unit is the world pixel; an art pixel is 2 of them */
    ART_PX = 2,
    SUBPIXELS = 16, /* velocities are in sixteenths of a world pixel a tick */
    MAX_PLAYERS = 4,
    MAX_ALARM = 5,
    MAX_GREED = 5,
    MAX_MONEY = 99999,
    ID_SLOT_BITS = 17, /* an entity's id is its slot in these low bits, and a generation above */
};

/* Each is an index into the Content, where 0 is none. */
typedef int32_t Kind;
typedef int32_t TileId;
typedef int32_t Perk;
typedef int32_t Theme; /* a `[world]`; here 0 is the first, and the default */

/* Indexes into run/mode.c's table, and goals/goal.c's. */
typedef int32_t Mode;
typedef int32_t Goal;

enum {
    MAX_NAMED = 256, /* of each sort, with none: a cell keeps a tile in a byte */
    PERK_NONE = 0,
    MOST_PERKS_HELD = 128,
};

/* The lists that a stored number can be an index into. Stored. */
typedef enum Sort {
    SORT_NUMBER, /* it is only a number */
    SORT_KIND,
    SORT_TILE,
    SORT_PERK,
    SORT_THEME,
    SORT_CLASS,
    SORT_EFFECT,
    SORT_GOAL,
    SORT_MODE,
    SORT_ELEMENT,
    SORT_COUNT,
} Sort;

/* The rules name these kinds, so they come first in any Content. */
enum {
    KIND_NONE,
    KIND_PLAIN,
    KIND_CHARGED,
    KIND_FLYING,
    KIND_DEFENDER,
    KIND_LASER,
    KIND_SHOT,
    KIND_BOLT,
    KIND_STRIKE,  /* a shot that a hero has called down */
    KIND_WRECK,   /* a downed UFO, on its way to the ground */
    KIND_WINGMAN, /* a captured one */
    KIND_FLAME,
    KIND_THAW, /* marks where ice has melted, until it forms again */
    BUILT_IN_KINDS,
    HERO_KINDS = KIND_FLYING - KIND_PLAIN + 1,
};

static inline bool kind_is_hero(Kind kind) {
    return kind >= KIND_PLAIN && kind <= KIND_FLYING;
}

typedef enum Family {
    FAMILY_PROP, /* the Defender, lasers, thrown things and placed items */
    FAMILY_HERO,
    FAMILY_MONSTER,
    FAMILY_UFO,
} Family;

/* The tiles that maps are drawn and generated from, which come first too. What a tile does is
 * asked of its traits, never of its number, so that a pack can make others like it. */
enum {
    TILE_NONE,
    /* Ground: every square has one. */
    TILE_FLOOR,
    TILE_GRASS, /* the theme's soft ground: grass, sand, snow or ash */
    TILE_PATH,  /* the theme's fine paving */
    TILE_BRIDGE,
    TILE_RUBBLE,
    TILE_WATER,
    TILE_PIT,
    TILE_ICE,
    TILE_CONVEYOR_EAST,
    TILE_CONVEYOR_SOUTH,
    TILE_CONVEYOR_WEST,
    TILE_CONVEYOR_NORTH,
    TILE_PLATE,
    TILE_PRESSED_PLATE,
    TILE_OPEN_GATE,
    /* What stands or lies on the ground. */
    TILE_WEB,
    TILE_WALL,
    TILE_CRACKED_WALL,
    TILE_TREE, /* the theme's wilderness, as solid as a wall */
    TILE_PILLAR,
    TILE_TORCH,
    TILE_STATUE,
    TILE_DOOR,
    TILE_GATE,
    TILE_CRATE,
    TILE_KEG,
    TILE_MIRROR_RISING,  /* leans as `/` does */
    TILE_MIRROR_FALLING, /* leans the other way */
    TILE_GOLD,
    TILE_CHEST,
    TILE_HEALTH,
    BUILT_IN_TILES,
};

/* One square of the map. */
typedef struct Cell {
    uint8_t ground; /* a TileId */
    uint8_t top;    /* a TileId, or TILE_NONE */
    uint8_t wear;   /* hits that the top has taken */
} Cell;

/* What a mode tells the simulation and the HUD about itself. Stored. */
typedef enum ModeFlag {
    MODE_GOES_ON = 1 << 0, /* a level that is won leads to an offer, and a deeper level */
    MODE_NO_REWIND = 1 << 1,
    MODE_IN_ORDER = 1 << 2,  /* its levels are those that a pack lists, and a win opens the next */
    MODE_CAPTURES = 1 << 3,  /* the last UFO that is downed in a level joins the wing */
    MODE_ANY_ORDER = 1 << 4, /* its levels have ids, as those in order do, but all are open */
    MODE_HAS_PURSE = 1 << 5, /* treasure is money, and to take more than the quota is greed */
    MODE_ONE_LIFE = 1 << 6,  /* wounds and rewinds are the whole run's, and not each level's */
    MODE_ALL_FLAGS = (1 << 7) - 1,
} ModeFlag;

/* A UFO's weapon is one of each of these two, which are stored. */
typedef enum Shape {
    SHAPE_RING,
    SHAPE_LINE,
    SHAPE_CROSS,
    SHAPE_TRAIL,
    SHAPE_CHAIN,
    SHAPE_VORTEX,
    SHAPE_COUNT,
} Shape;

typedef enum Element {
    ELEMENT_PLAIN,
    ELEMENT_FIRE,
    ELEMENT_FROST,
    ELEMENT_SHOCK,
    ELEMENT_COUNT,
} Element;

/* As data spells them, and then null. */
extern const char *const shape_names[SHAPE_COUNT + 1];
extern const char *const element_names[ELEMENT_COUNT + 1];

/* The weapon of one kind of UFO. */
typedef struct Weapon {
    Kind hull;    /* KIND_NONE for none */
    int32_t rank; /* how often two of it were merged into one */
} Weapon;

enum {
    QUEUE_PLACES = 3,
    WING_PLACES = 3,
    MAX_RANK = 3,
    BIG_CALL_KILLS = 3,
};

/* These five are stored. */
typedef enum Rules {
    RULES_RAID,
    RULES_DUNGEON,
    RULES_INVASION,
    RULES_FORAGE,
    RULES_COUNT,
} Rules;

typedef enum Difficulty {
    DIFFICULTY_EASY,
    DIFFICULTY_NORMAL,
    DIFFICULTY_HARD,
    DIFFICULTY_COUNT,
} Difficulty;

typedef enum Outcome {
    OUTCOME_RUNNING,
    OUTCOME_WON,
    OUTCOME_LOST,
    OUTCOME_COUNT,
} Outcome;

typedef enum Phase {
    PHASE_LOOT,
    PHASE_DEFEND, /* the final wave; all of Invasion */
    PHASE_PERK,   /* a level is won, and the run waits for the choice of a perk */
    PHASE_OVER,
    PHASE_OFFER, /* the same, for any other choice than the three perks of Endless */
    PHASE_COUNT,
} Phase;

static inline bool phase_awaits_choice(int32_t phase) {
    return phase == PHASE_PERK || phase == PHASE_OFFER;
}

extern const char *const rules_names[RULES_COUNT];
extern const char *const difficulty_names[DIFFICULTY_COUNT];
extern const char *const outcome_names[OUTCOME_COUNT];

typedef enum Medal {
    MEDAL_TREASURE = 1 << 0, /* all treasure taken */
    MEDAL_UNHURT = 1 << 1,
    MEDAL_PAR = 1 << 2,
    MEDAL_OWN = 1 << 3, /* for the level's Challenge */
    MEDAL_ALL = (1 << 4) - 1,
} Medal;

/* What a level can ask for its own medal; see medals.c. Stored. */
typedef enum ChallengeType {
    CHALLENGE_NONE,
    CHALLENGE_BEST_CALL,
    CHALLENGE_FEW_CALLS,
    CHALLENGE_FEW_PUNCHES,
    CHALLENGE_KILLS,
    CHALLENGE_SPREAD_KILLS, /* by fire, ice or shock that was passed on */
    CHALLENGE_BOWLED,
    CHALLENGE_BURROWS,
    CHALLENGE_WRECK_KILLS,
    CHALLENGE_COUNT,
} ChallengeType;

typedef struct Challenge {
    int32_t type; /* a ChallengeType */
    int32_t amount;
} Challenge;

/* As levels spell them, and then null. */
extern const char *const challenge_names[CHALLENGE_COUNT + 1];

static inline bool challenge_is_a_limit(int32_t type) {
    return type == CHALLENGE_FEW_CALLS || type == CHALLENGE_FEW_PUNCHES;
}
