/* What to show, as plain values. Lengths are world pixels unless a comment says otherwise.
 * Replays store Scenes, so each enum here only grows at its end. */
#pragma once

#include "base/geometry.h"
#include "sim/ids.h"
#include "sim/offer.h"

enum {
    VIEW_WIDTH = 40 * TILE_PX,
    VIEW_HEIGHT = 21 * TILE_PX,
    HUD_HEIGHT = 48,
    INVASION_SIZE = 800,
    SCENE_MAX_POINTERS = 8,
    BAG_SLOTS = 4,
    NAME_BYTES = 96,
    PACK_NAME_BYTES = 48,
    HINT_BYTES = 160,
    SOURCE_BYTES = 1024,
};

typedef enum Pose {
    POSE_IDLE,
    POSE_MOVE,
    POSE_WARN, /* winding up an attack */
    POSE_ATTACK,
    POSE_SPECIAL, /* swat, guard, flight; a leap, a charge, a beam, a getaway */
    POSE_HURT,    /* knocked back or stunned */
    POSE_DEATH,   /* a hero who is down, a zombie that will rise */
    POSE_SLEEP,   /* a sleeper, or a parked Defender with no power */
    POSE_DASH,
    POSE_CALL, /* a hero who has just called the sky down */
    POSE_COUNT,
} Pose;

typedef enum Mood {
    MOOD_CALM,
    MOOD_ASLEEP,
    MOOD_SUSPICIOUS, /* ? */
    MOOD_ALERT,      /* ! */
    MOOD_COUNT,
} Mood;

typedef enum Look {
    LOOK_FLASH = 1 << 0,    /* just hit */
    LOOK_SAFE = 1 << 1,     /* a hero who cannot be hurt for now */
    LOOK_SHIELDED = 1 << 2, /* a shield item, or a boss's force field */
    LOOK_CHARGED = 1 << 3,
    LOOK_AIRBORNE = 1 << 4, /* drawn over walls and walkers, with a shadow */
    LOOK_FAINT = 1 << 5,    /* hidden in smoke, or inside a blob */
    LOOK_BARE = 1 << 6,     /* a mirror crab without its shell, a colossus without its ice */
    LOOK_SWIFT = 1 << 7,
    LOOK_MIRRORED = 1 << 8, /* holding the pocket mirror */
    LOOK_MAGNETIC = 1 << 9,
    LOOK_BECKONING = 1 << 10, /* a Defender that waits for its pilot */
    LOOK_FROZEN = 1 << 11,    /* stunned, or held by tar */
    LOOK_ENRAGED = 1 << 12,   /* a boss past its first phase */
    LOOK_DOOMED = 1 << 13,    /* a call, made or held, covers it */
    LOOK_BURNING = 1 << 14,
    LOOK_ICED = 1 << 15, /* a block, which slides when it is punched */
    LOOK_SHOCKED = 1 << 16,
    LOOK_SLOWED = 1 << 17,
    LOOK_TAMED = 1 << 18,    /* a UFO of the wing */
    LOOK_RESERVED = 1 << 19, /* a UFO for which a hero is holding Call */
    LOOK_OVERDUE = 1 << 20,  /* a UFO that is about to fire unasked */
    LOOK_DRAWN = 1 << 21,    /* a monster that is making for a mark */
    LOOK_CHAMPION = 1 << 22, /* what a hunt is for */
    LOOK_BURIED = 1 << 23,   /* under the ground, where only the sky reaches it */
} Look;

/* A warning, drawn from an actor to the place that it threatens. */
typedef enum MarkShape {
    MARK_NONE,
    MARK_RING,    /* a laser will burst here; a dotted line shows its path */
    MARK_PATH,    /* the dotted line alone: a laser with no ring */
    MARK_AIM,     /* an arrow, spear or charge will come this way; `radius` is half its width */
    MARK_BLOW,    /* a melee blow or a leap will land here */
    MARK_BLAST,   /* a bomb, shell, icicle or stomp */
    MARK_BEAM,    /* a tractor beam: a warning until `percent` is 100, then at work */
    MARK_CALL,    /* a called shot will land on this footprint; see sky/shapes.h */
    MARK_PREVIEW, /* the same for a call that is still held, or a shot that spares heroes */
    MARK_FIELD,   /* no harm: how far a warden shields, or a jammer jams */
    MARK_COUNT,
} MarkShape;

typedef struct Mark {
    int32_t shape; /* a MarkShape */
    Point at;
    int32_t radius;
    int32_t percent; /* how near the moment is */
    /* Only for a call and its preview. */
    int32_t figure; /* a Shape */
    int32_t element;
    Point reach; /* from `at` to the end of its first stroke */
} Mark;

static inline Mark mark_at(MarkShape shape, Point at, int32_t radius, int32_t percent) {
    return (Mark){.shape = (int32_t)shape, .at = at, .radius = radius, .percent = percent};
}

typedef struct SceneActor {
    int32_t id; /* the same from tick to tick, and never 0 */
    int32_t kind;
    Point at;       /* the centre of its footprint; for UFOs and lasers, of the thing itself */
    int32_t height; /* above the ground: a leap, a flight, a fall */
    Point velocity; /* subpixels a tick, for things that point where they go */
    int32_t facing; /* a Direction */
    int32_t pose;
    int32_t pose_ticks; /* since the pose began; stands still in a hit-stop */
    int32_t mood;
    int32_t looks;
    int32_t health_percent;
    int32_t carried_tile;   /* in a blob, a mugger's hand or an abductor's hold */
    int32_t carried_kind;   /* likewise; a student's lesson; a Defender's pilot */
    int32_t player;         /* for a hero or a manned Defender; else -1 */
    int32_t charge_percent; /* of a UFO that can be called */
    int32_t plates;
    Weapon weapon; /* a UFO's or a called shot's; the one that a charged hero carries */
    Mark mark;
} SceneActor;

typedef struct ScenePlayer {
    int32_t kind; /* KIND_NONE for a free seat */
    int32_t health, max_health;
    int32_t meter_percent;      /* stamina, charge, or how ready the swat is */
    int32_t armour, max_armour; /* both 0 unless in a Defender */
    int32_t revive_percent;     /* while down */
    int32_t bag[BAG_SLOTS];     /* TileIds */
    int32_t selected;
    int32_t dash_percent;      /* how ready it is */
    int32_t call_lock_percent; /* of the lock that is left, after a call that hit nothing */
    Point at;
} ScenePlayer;

/* What the player should be told now. The words and the keys are the presenter's. */
typedef enum Prompt {
    PROMPT_NONE,
    PROMPT_MOVE,
    PROMPT_PUNCH,
    PROMPT_LOOT,
    PROMPT_RING, /* lure monsters into the ring, then step out; only in 1.0's replays */
    PROMPT_SPECIAL,
    PROMPT_ITEM,
    PROMPT_BOARD,
    PROMPT_FIRE,
    PROMPT_STRUGGLE,
    PROMPT_NEED_KEY,
    PROMPT_BAG_FULL,
    PROMPT_REVIVE,
    PROMPT_FINISH_ON_FOOT,
    PROMPT_CALL,      /* a saucer is charged, and a crowd is near */
    PROMPT_DASH_OUT,  /* of the mark that they stand in */
    PROMPT_PLATED,    /* only the sky can hurt what they punched */
    PROMPT_SEALED,    /* only the sky can open what they walked into */
    PROMPT_STAY_HIGH, /* a Defender that sits still sinks into the monsters' reach */
    PROMPT_JAMMED,    /* no call gets through, so near a jammer */
    PROMPT_GET_AWAY,  /* with the prize, to the Defender */
    PROMPT_TRICK,
    PROMPT_TRICK_ESCAPE,
    PROMPT_HINT_CALL,
    PROMPT_HINT_DASH,
    PROMPT_HINT_PUNCH,
    PROMPT_HINT_UNDO,
    PROMPT_COUNT,
} Prompt;

/* Which level this is. */
typedef struct Label {
    char id[NAME_BYTES];        /* "1-3", "red-moon:landing", "endless", or a file's name */
    char pack[PACK_NAME_BYTES]; /* whose Content it is played with; empty for the game's own */
    char name[NAME_BYTES];
    char hint[HINT_BYTES];
    char art_source[SOURCE_BYTES]; /* the Tiled map that has this level's own art, or empty */
} Label;

/* How far the level's goal has come, for the HUD, the agent and the bots. */
typedef struct GoalLine {
    int32_t done, total; /* the total is 0 if there is no end to it */
    int32_t ticks_left;  /* until the clock wins it; or 0 */
} GoalLine;

typedef struct Hud {
    Mode mode;
    Goal goal; /* the level's; the classics' rules have their own in its place */
    GoalLine goal_line;
    int32_t mode_flags, rules, difficulty, phase, outcome;
    int32_t depth; /* which level of the run, from 1; in Invasion, the wave */
    uint32_t seed_low, seed_high;
    int32_t score, chain, chain_percent;
    int32_t alarm;
    int32_t treasure_taken, treasure_left, treasure_lost;
    int32_t ufos_left;                      /* in the sky and still to come, in PHASE_DEFEND */
    int32_t boss_kind, boss_health_percent; /* the health is of all the bosses together */
    int32_t level_ticks, par_ticks;         /* the clock stops when the level ends; par may be 0 */
    int32_t over_ticks;                     /* since the level ended */
    int32_t steps, kills, crossfire_kills;
    int32_t calls, big_calls, best_call; /* as in RunState */
    Weapon queue[QUEUE_PLACES];          /* what can be called now, the next first */
    int32_t next_charge_percent;         /* of the UFO that is nearest to joining it */
    Weapon wing[WING_PLACES];
    int32_t money, greed, heat;
    int32_t free_treasure; /* pieces that can still be taken with no greed */
    Challenge challenge;
    int32_t challenge_count; /* how far it has come */
    int32_t medals;
    int32_t killer; /* when lost: the Kind that did it, or KIND_NONE if the treasure was lost */
    int32_t prompt, prompt_player;
    int32_t rewinds_left; /* -1 for unlimited */
    int32_t assisted;
    Perk perks[MOST_PERKS_HELD]; /* as in RunState */
    Offer offer;                 /* while the run awaits a choice */
    ScenePlayer players[MAX_PLAYERS];
} Hud;

typedef struct Terrain {
    int32_t width, height; /* squares; 0 in Invasion */
    Theme theme;
    int32_t revision;  /* changes whenever a cell does; after a rewind a number can recur */
    const Cell *cells; /* row by row; borrowed from whatever made the Scene */
} Terrain;

typedef struct Content Content;

typedef struct Scene {
    const Content *content; /* what its kinds, tiles and perks are numbers of */
    int32_t tick;           /* of the whole run */
    Point canvas;           /* art pixels: 640 x 360, or 400 x 400 in Invasion */
    Rect view; /* a map smaller than the view lies inside it, so this can start below 0 */
    Label label;
    Terrain terrain;
    Hud hud;
    int32_t pointer_count;
    Point pointers[SCENE_MAX_POINTERS]; /* what is wanted but out of view, for edge arrows */
    int32_t actor_count;
    const SceneActor *actors; /* those in or near the view, in a steady order; borrowed too */
} Scene;

/* Of the level's goal: the headline of a win; what to do, or ""; whether it counts treasure. */
const char *hud_triumph(const Hud *hud);
const char *hud_task(const Hud *hud);
bool hud_is_looting(const Hud *hud);

static inline int32_t hud_first_seat(const Hud *hud) {
    int32_t seat = 0;
    while (seat < MAX_PLAYERS - 1 && hud->players[seat].kind == KIND_NONE) {
        seat++;
    }
    return seat;
}
