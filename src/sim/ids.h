/* The names of everything in the game. Files store these numbers, so a list only grows at its end,
 * and no number is ever used for something else. */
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
    ID_SLOT_BITS = 17, /* an entity's id is its slot in these low bits, and a generation above */
};

/* The table of kinds: a row is the constant and the name of the class that its file defines. */
#define EACH_KIND(ROW)                                                                             \
    ROW(KIND_PLAIN, plain, HeroClass)                                                              \
    ROW(KIND_CHARGED, charged, HeroClass)                                                          \
    ROW(KIND_FLYING, flying, HeroClass)                                                            \
    ROW(KIND_DEFENDER, defender, PropClass)                                                        \
    ROW(KIND_LASER, laser, PropClass)                                                              \
    ROW(KIND_SHOT, shot, PropClass)                                                                \
    ROW(KIND_BOLT, bolt, PropClass)                                                                \
    ROW(KIND_ARROW, arrow, PropClass)                                                              \
    ROW(KIND_SPEAR, spear, PropClass)                                                              \
    ROW(KIND_SHOCKWAVE, shockwave, PropClass)                                                      \
    ROW(KIND_LIT_BOMB, lit_bomb, PropClass)                                                        \
    ROW(KIND_LIT_KEG, lit_keg, PropClass)                                                          \
    ROW(KIND_DUMMY, dummy, PropClass)                                                              \
    ROW(KIND_SMOKE_CLOUD, smoke_cloud, PropClass)                                                  \
    ROW(KIND_SHELL, shell, PropClass)                                                              \
    ROW(KIND_ICICLE, icicle, PropClass)                                                            \
    ROW(KIND_GOBLIN, goblin, MonsterClass)                                                         \
    ROW(KIND_RANGER, ranger, MonsterClass)                                                         \
    ROW(KIND_BLOB, blob, MonsterClass)                                                             \
    ROW(KIND_WEB_SPIDER, web_spider, MonsterClass)                                                 \
    ROW(KIND_JUMPING_SPIDER, jumping_spider, MonsterClass)                                         \
    ROW(KIND_GHOST, ghost, MonsterClass)                                                           \
    ROW(KIND_HOWLER, howler, MonsterClass)                                                         \
    ROW(KIND_STUDENT, student, MonsterClass)                                                       \
    ROW(KIND_ZOMBIE, zombie, MonsterClass)                                                         \
    ROW(KIND_MUGGER, mugger, MonsterClass)                                                         \
    ROW(KIND_RAM, ram, MonsterClass)                                                               \
    ROW(KIND_MIRROR_CRAB, mirror_crab, MonsterClass)                                               \
    ROW(KIND_SIMPLE_SAUCER, simple_saucer, UfoClass)                                               \
    ROW(KIND_FAST_SHIP, fast_ship, UfoClass)                                                       \
    ROW(KIND_SUPER_SAUCER, super_saucer, UfoClass)                                                 \
    ROW(KIND_ABDUCTOR, abductor, UfoClass)                                                         \
    ROW(KIND_BOMBER, bomber, UfoClass)                                                             \
    ROW(KIND_CARRIER, carrier, UfoClass)                                                           \
    ROW(KIND_OGRE_KING, ogre_king, MonsterClass)                                                   \
    ROW(KIND_HARVESTER, harvester, UfoClass)                                                       \
    ROW(KIND_FROST_COLOSSUS, frost_colossus, MonsterClass)                                         \
    ROW(KIND_MOTHERSHIP, mothership, UfoClass)

#define KIND_CONSTANT(constant, name, type) constant,
typedef enum Kind {
    KIND_NONE,
    EACH_KIND(KIND_CONSTANT) KIND_COUNT,
} Kind;

typedef enum Family {
    FAMILY_PROP, /* the Defender, lasers, thrown things and placed items */
    FAMILY_HERO,
    FAMILY_MONSTER,
    FAMILY_UFO,
} Family;

const char *kind_name(Kind kind);  /* "web_spider" */
const char *kind_title(Kind kind); /* "Web spider" */
Family kind_family(Kind kind);
bool kind_is_boss(Kind kind);
Kind kind_find(const char *name); /* KIND_NONE if there is none */

/* Their names and symbols are in map/tile.c. */
typedef enum TileId {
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
    TILE_POTION,
    TILE_KEY,
    TILE_BOMB,
    TILE_DECOY,
    TILE_SHIELD,
    TILE_BOOTS,
    TILE_SMOKE,
    TILE_POCKET_MIRROR,
    TILE_MAGNET,
    TILE_REPAIR_KIT,
    TILE_COUNT,
} TileId;

const char *tile_id_name(TileId tile); /* "pocket_mirror" */

/* One square of the map. */
typedef struct Cell {
    uint8_t ground; /* a TileId */
    uint8_t top;    /* a TileId, or TILE_NONE */
    uint8_t wear;   /* hits that the top has taken: a pillar falls at PILLAR_HITS */
} Cell;

enum {
    PILLAR_HITS = 3
};

typedef enum Theme {
    THEME_ABBEY,       /* mossy ruins in a wood */
    THEME_TEMPLE,      /* sandstone, half drowned */
    THEME_OBSERVATORY, /* snow and ice */
    THEME_FOUNDRY,     /* the saucers' own works */
    THEME_SPACE,       /* Invasion: no map, only sky */
    THEME_COUNT,
} Theme;

typedef enum Mode {
    MODE_CAMPAIGN,
    MODE_CUSTOM, /* a level file */
    MODE_ENDLESS,
    MODE_DAILY,
    MODE_INVASION,
    MODE_DUNGEON,
    MODE_FORAGE,
    MODE_COUNT,
} Mode;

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
    PHASE_PERK,   /* an Endless level is won, and the run waits for a choice */
    PHASE_OVER,
    PHASE_COUNT,
} Phase;

extern const char *const theme_names[THEME_COUNT];
extern const char *const mode_names[MODE_COUNT];
extern const char *const rules_names[RULES_COUNT];
extern const char *const difficulty_names[DIFFICULTY_COUNT];
extern const char *const outcome_names[OUTCOME_COUNT];

typedef enum Medal {
    MEDAL_TREASURE = 1 << 0, /* all treasure saved */
    MEDAL_UNHURT = 1 << 1,
    MEDAL_PAR = 1 << 2,
} Medal;

typedef enum Perk {
    PERK_SHOCKWAVE,
    PERK_WHIRLWIND,
    PERK_BOWLING,
    PERK_FROST_FIST,
    PERK_UPPERCUT,
    PERK_CHAIN_REACTION,
    PERK_SCAVENGER,
    PERK_TAR_RINGS,
    PERK_WRECKAGE,
    PERK_TWIN_BOLTS,
    PERK_COIN_TOSS,
    PERK_GOLD_RUSH,
    PERK_LODESTONE,
    PERK_BOMB_POUCH,
    PERK_BLAST_PROOF,
    PERK_THORNS,
    PERK_SECOND_WIND,
    PERK_AFTERIMAGE,
    PERK_SURE_FOOT,
    PERK_TRIPLE_CANNON,
    PERK_COUNT,
} Perk;

enum {
    PERKS_OFFERED = 3
};

typedef struct PerkInfo {
    const char *name, *title, *description;
} PerkInfo;

extern const PerkInfo perk_infos[PERK_COUNT];
