/* What happened in a tick, for sound, effects and the trace. The simulation never reads these. */
#pragma once

#include "base/buffer.h"
#include "base/geometry.h"
#include "sim/ids.h"

/* Stored in replays: the list only grows at its end. */
typedef enum EventType {
    EVENT_JOINED,
    EVENT_LEFT,
    EVENT_MOVED,     /* one square, under turn-based rules */
    EVENT_BUMPED,    /* a move failed against `tile` */
    EVENT_PUNCHED,   /* a swing, hit or miss; `amount` is its Direction */
    EVENT_HIT,       /* `whom`, a monster, lost `amount` health */
    EVENT_HURT,      /* `whom`, a hero or Defender, lost `amount` health */
    EVENT_BLOCKED,   /* the armour or shield of `whom` turned a blow */
    EVENT_KILLED,    /* `whom`, a monster, is gone; `amount` is its last Direction */
    EVENT_CROSSFIRE, /* follows KILLED when the sky did it; `amount` is the chain */
    EVENT_DIED,      /* `whom`, a hero, is down */
    EVENT_REVIVED,
    EVENT_HEALED,
    EVENT_SCORED,    /* `amount` points */
    EVENT_COLLECTED, /* `tile` is treasure; `amount` is how many pieces so far */
    EVENT_TOOK,      /* `tile` went into the inventory */
    EVENT_BAG_FULL,  /* `tile` stays where it is */
    EVENT_PUT_DOWN,
    EVENT_USED,
    EVENT_SELECTED, /* the next inventory slot */
    EVENT_SWUNG,    /* the plain hero's swat, hit or miss */
    EVENT_SWATTED,  /* it met a laser */
    EVENT_GUARDED,
    EVENT_ABSORBED,
    EVENT_DISCHARGED, /* the charged burst; `amount` is its radius */
    EVENT_TOOK_OFF,
    EVENT_LANDED,
    EVENT_NOTICED, /* `who`, a monster, detected `whom`; it happens at the monster */
    EVENT_LOST_TRACK,
    EVENT_WARNED,   /* `who` began to wind up an attack */
    EVENT_ATTACKED, /* and let it go; `amount` is the radius of a blow that strikes all round */
    EVENT_WEBBED,
    EVENT_SNARED, /* a hero walked into a web */
    EVENT_JUMPED,
    EVENT_SWALLOWED, /* `whom` or `tile` */
    EVENT_DIGESTED,
    EVENT_RELEASED,
    EVENT_HOWLED, /* `amount` is how far the cry carries */
    EVENT_WOKE,
    EVENT_LEARNED, /* a student saw the attack of `whom` */
    EVENT_FELL,    /* a zombie, for now */
    EVENT_ROSE,
    EVENT_STOLE,
    EVENT_STASHED,
    EVENT_CRASHED,   /* a charge met something solid */
    EVENT_ARRIVED,   /* `who`, a UFO */
    EVENT_LOCKED_ON, /* `who`, a UFO, marked `at` */
    EVENT_FIRED,     /* `who` let fly `whom`: a laser, shot, bolt, arrow, spear or shell */
    EVENT_BURST,     /* a laser; `amount` is the radius */
    EVENT_EXPLODED,  /* a bomb, keg, shell, icicle or wreck; `amount` is the radius */
    EVENT_REFLECTED,
    EVENT_UFO_HIT,    /* `whom`; `amount` is the hits so far */
    EVENT_UFO_DOWNED, /* `whom` */
    EVENT_BEAMED_UP,  /* `whom` or `tile`, from `at` */
    EVENT_CARRIED_OFF,
    EVENT_DROPPED, /* `who` set down `whom`, a new monster */
    EVENT_CHIPPED, /* `tile` took a hit */
    EVENT_BROKE,   /* `tile` is gone */
    EVENT_PUSHED,  /* `tile` came to `at`; `amount` is the Direction */
    EVENT_UNLOCKED,
    EVENT_PLATE_PRESSED,
    EVENT_GATE_OPENED,
    EVENT_ALARM_ROSE, /* to `amount` */
    EVENT_DEFENDER_READY,
    EVENT_BOARDED,
    EVENT_DISMOUNTED,
    EVENT_WRECKED,    /* a Defender */
    EVENT_WAVE_BEGAN, /* `amount` is its number */
    EVENT_WAVE_WON,
    EVENT_BOSS_APPEARED,
    EVENT_BOSS_ENRAGED, /* `amount` is the new phase, 2 or 3 */
    EVENT_BOSS_DEFEATED,
    EVENT_PERK_CHOSEN, /* `perk`; `amount` is its place among the perks, from 0 */
    EVENT_WON,
    EVENT_LOST,
    EVENT_CHARGED_UP, /* `who`, a UFO, can be called; `amount` is 1 if a good call recharged it */
    EVENT_CALLED,     /* `who`, a hero, called `whom`, a UFO, on `at` */
    EVENT_STRUCK,  /* `who`, a shot called from `whom`, landed; `amount` is how many monsters it hit
                    */
    EVENT_TALLIED, /* follows KILLED when a call did it; `amount` is that call's kills so far */
    EVENT_WHIFFED, /* a call of `who`, a hero, hit nothing */
    EVENT_DASHED,  /* `amount` is the Direction */
    EVENT_LAUNCHED, /* `whom`, a monster, was sent flying */
    EVENT_BOWLED,   /* `who`, flying, ran into `whom` */
    EVENT_IGNITED,  /* `whom` or `tile`, as for the next four */
    EVENT_DOUSED,
    EVENT_FROZE,
    EVENT_MELTED,
    EVENT_SHOCKED,
    EVENT_SLOWED,
    EVENT_ARCED,      /* a chain or a shock passed from `who` to `whom` */
    EVENT_UNPLATED,   /* of `whom`; `amount` is how many it has left */
    EVENT_UNSEALED,   /* `tile` */
    EVENT_EMERGED,    /* `whom` came out of `who`, a burrow */
    EVENT_DIVED,      /* `who`, a UFO, at the Defender */
    EVENT_CAPTURED,   /* `whom`, a UFO, joined the wing; `amount` is its rank, so 0 unless it merged
                       */
    EVENT_SEIZED,     /* `tile`, the prize of a heist */
    EVENT_DRAGGED,    /* `who` has hooked `whom` */
    EVENT_SPLIT,      /* `whom` came of `who`, which is dead */
    EVENT_GREED_ROSE, /* to `amount` */
    EVENT_PERK_ACTED, /* `perk`; at most once a tick for each */
    EVENT_BLASTED,    /* `who`, a gadget; `amount` is the radius */
    EVENT_ZAPPED,     /* `who`, an arc, leapt to `whom` */
    EVENT_PULLED,     /* monsters were dragged to `at`, from as far as `amount` */
    EVENT_COUNT,
} EventType;

enum {
    MAX_EVENTS = 1 << 20 /* in one tick */
};

typedef struct Event {
    int32_t type; /* an EventType */
    int32_t tick;
    int32_t who, whom;       /* Kinds, or KIND_NONE */
    int32_t who_id, whom_id; /* as in SceneActor */
    int32_t tile;            /* a TileId, or TILE_NONE */
    Point at;                /* world pixels */
    int32_t amount;
    Perk perk;
    int32_t player; /* the player concerned, or -1 */
} Event;

/* Borrowed from whatever made it, until that next changes. */
typedef struct Events {
    const Event *items;
    int32_t count;
} Events;
