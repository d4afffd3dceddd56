/* Everything that moves or acts is an Entity: plain numbers, with a kind that picks its class. */
#pragma once

#include "sim/body.h"
#include "sim/event.h"
#include "sim/scene.h"
#include "sim/settings.h"
#include "sim/tuning.h"

typedef struct World World;

/* A slot and its generation, so a handle to something that is gone resolves to null. 0 is none. */
typedef int32_t Handle;

enum {
    MAX_ENTITIES = 1 << ID_SLOT_BITS,
    MAX_GENERATION = (1 << (31 - ID_SLOT_BITS)) - 1,
    STATE_WORDS = 8,
    CARRIED_MAX = 3,
    FLASH_TICKS = 6,
};

typedef enum EntityFlag {
    FLAG_REMOVED = 1 << 0,   /* its slot is freed at the end of the tick */
    FLAG_WORTHLESS = 1 << 1, /* one of an endless supply: it gives no score */
    FLAG_CARRIED = 1 << 2,   /* a conveyor moved it last, so the next move is its own */
    FLAG_FROZEN = 1 << 3,    /* a perk holds it still, until `busy` runs out */
    FLAG_CHAMPION = 1 << 4,  /* a hunt is won when these are dead */
    FLAG_BURIED = 1 << 5,
    FLAG_ALL = (1 << 6) - 1,
} EntityFlag;

/* What a foe is winding up, which decides the warning that is shown. */
typedef enum Attack {
    ATTACK_NONE,
    ATTACK_BLOW,   /* at a spot within reach */
    ATTACK_SHOT,   /* along a line; from the sky, a laser */
    ATTACK_SLAM,   /* all round itself */
    ATTACK_CHARGE, /* the way that it faces */
    ATTACK_OTHER,  /* its own trick, with its own warning */
    ATTACK_COUNT,
} Attack;

/* What an element has left in a monster. Stored. */
typedef enum AilmentType {
    AILMENT_NONE,
    AILMENT_BURNING,
    AILMENT_ICED,
    AILMENT_SHOCKED,
    AILMENT_COUNT,
} AilmentType;

typedef struct Ailment {
    int32_t type, ticks;
    int32_t element, spread; /* as in the Hit that gave it */
    int32_t proof_ticks;     /* until it can be frozen or stunned again */
} Ailment;

/* A monster's flight, after a punch or a blast. */
typedef struct Launch {
    int32_t squares; /* that are left of it */
    int32_t way;     /* a Direction */
    int32_t player;  /* who sent it, plus one */
} Launch;

typedef struct Entity {
    Kind kind;     /* KIND_NONE in a free slot */
    int32_t class; /* its kind's, kept here so that a call needs no World */
    int32_t generation;
    int32_t flags;
    int32_t born; /* the tick; it first steps in the next one */
    Body body;
    Point square; /* where a walker stands, or the square that it is stepping into */
    Point home;   /* a square: a post, a lair, where a hero last stood */
    Point aim;    /* world pixels */
    int32_t facing;
    int32_t pose, pose_ticks;
    int32_t mood;
    int32_t attack;

    /* Ticks that count down to 0. */
    int32_t busy;     /* until the present action ends */
    int32_t reload;   /* until it may attack again */
    int32_t interest; /* a monster's in a hero whom it has lost */
    int32_t freeze;   /* it is not stepped: a hit-stop */
    int32_t flash;

    int32_t health, max_health; /* a UFO's is in hits; a hero's is in its Player */
    int32_t damage, speed, sight;
    int32_t player; /* whose it is, or -1 */
    int32_t source; /* the Kind that made it, which is blamed for what it does */
    Handle owner, target;
    TileId carried[CARRIED_MAX]; /* the first is shown */
    Kind carried_kind;
    TileId loot;
    int32_t plates;
    int32_t ward; /* ticks for which a warden shields it from the sky */
    int32_t nook; /* which half of its square a small monster takes, 1 or 2; else 0 */
    Handle lure;  /* the called shot that draws it in */
    Ailment ailment;
    Launch launch;
    Weapon weapon;  /* a UFO's, a wingman's or a called shot's; the one that a hero has absorbed */
    int32_t charge; /* ticks for which that has been building */
    int32_t call;   /* the number of the call that is credited with what it does, or 0 */
    int32_t route_start, route_length, route_next;
    _Alignas(int32_t) unsigned char state[STATE_WORDS * sizeof(int32_t)];
} Entity;

/* Gives a class a struct of its own in each entity, reached by state_of() and peek_state(). It
 * starts as zero and is saved as it is, so it holds plain int32_t numbers: no kinds or tiles. */
#define CLASS_STATE(Type)                                                                          \
    static inline Type *state_of(Entity *entity) { /* NOLINT(bugprone-macro-parentheses) */        \
        return (Type *)(void *)entity->state;                                                      \
    }                                                                                              \
    __attribute__((unused)) static inline const Type *peek_state(const Entity *entity) {           \
        return (const Type *)(const void *)entity->state;                                          \
    }                                                                                              \
    _Static_assert(sizeof(Type) <= STATE_WORDS * sizeof(int32_t), "raise STATE_WORDS")

typedef enum HitType {
    HIT_BLOW,
    HIT_MISSILE, /* arrows and spears; the Defender's shots */
    HIT_LASER,   /* and bolts, which are lasers turned round */
    HIT_BLAST,
    HIT_ELEMENT, /* passed on by the ground or a body */
    HIT_GADGET,
} HitType;

typedef struct Hit {
    HitType type;
    int32_t damage;
    Kind by;
    Handle by_id;
    Point from;     /* knocks away from here */
    int32_t player; /* who gets the credit, or -1 */
    bool from_sky;  /* a kill is crossfire */
    int32_t call;   /* the number of the call that began it, or 0 */
    int32_t element;
    int32_t spread; /* how many bodies further the element can pass */
} Hit;

/* What the kinds of a class may list under `makes`. */
typedef enum Makes {
    MAKES_NOTHING,
    MAKES_MISSILES,
    MAKES_FALLING,
    MAKES_GADGETS, /* which make nothing themselves */
    MAKES_MONSTERS,
    MAKES_SWARMERS, /* which make nothing themselves, so no data can breed without end */
} Makes;

typedef struct EntityClass {
    const char *name;
    const char *keys; /* of KindTuning that it uses, with spaces between; a kind must give them */
    Family family;
    Makes makes;
    bool is_boss;
    bool is_from_sky; /* what it sets off kills by crossfire */
    Attack lesson;    /* how a student copies its attack; ATTACK_NONE for as a blow */
    void (*start)(World *world, Entity *self); /* optional, as are the last two */
    void (*step)(World *world, Entity *self);
    void (*on_hit)(World *world, Entity *self, const Hit *hit);
    /* Adds to an actor that has the common fields. An actor left with no kind is not shown. */
    void (*describe)(const World *world, const Entity *self, SceneActor *actor);
} EntityClass;

typedef struct PropClass {
    EntityClass entity;
    bool falls;     /* on a marked spot */
    bool is_gadget; /* and so the start of a GadgetClass */
    /* For what a monster can shoot: sends one of that kind toward the shooter's `aim`. */
    void (*launch)(World *world, Entity *shooter, Kind kind);
} PropClass;

/* classes.c. The first are the built-in kinds' own, at the same numbers. */
extern const EntityClass *const entity_classes[];
extern const int32_t entity_class_count;

static inline const EntityClass *kind_class(const Tuning *tuning, Kind kind) {
    return entity_classes[tuning->kinds[kind].class];
}

static inline const PropClass *prop_class(const Tuning *tuning, Kind kind) {
    return (const PropClass *)kind_class(tuning, kind);
}

static inline bool kind_is_gadget(const Tuning *tuning, Kind kind) {
    return tuning->kinds[kind].class != 0 && kind_class(tuning, kind)->family == FAMILY_PROP &&
           prop_class(tuning, kind)->is_gadget;
}

static inline const EntityClass *entity_class(const Entity *entity) {
    return entity_classes[entity->class];
}

static inline bool entity_exists(const Entity *entity) {
    return entity->kind != KIND_NONE && (entity->flags & FLAG_REMOVED) == 0;
}

static inline bool entity_is(const Entity *entity, Family family) {
    return entity_exists(entity) && entity_class(entity)->family == family;
}

static inline Point entity_position(const Entity *entity) {
    return entity->body.at;
}

/* Takes up a pose, from its first frame, and is busy with it for so many ticks. */
static inline void entity_begin(Entity *entity, Pose pose, int32_t ticks) {
    entity->pose = (int32_t)pose;
    entity->pose_ticks = 0;
    entity->busy = ticks;
}

/* The same, but a pose that it already has goes on without a jump. */
static inline void entity_continue(Entity *entity, Pose pose, int32_t ticks) {
    entity->pose_ticks = entity->pose == (int32_t)pose ? entity->pose_ticks : 0;
    entity->pose = (int32_t)pose;
    entity->busy = ticks;
}

static inline void entity_face(Entity *entity, Point at) {
    if (!point_equals(at, entity->body.at)) {
        entity->facing = (int32_t)direction_of(point_sub(at, entity->body.at));
    }
}

/* How far the present action has come. */
static inline int32_t entity_progress_percent(const Entity *entity) {
    return int_scale(entity->pose_ticks, 100, entity->pose_ticks + entity->busy);
}

/* Returns whether the timer has just run out. */
static inline bool count_down(int32_t *ticks) {
    return *ticks > 0 && --*ticks == 0;
}

/* Lowers health, never below 0, and returns what was lost. */
static inline int32_t health_reduce(int32_t *health, int64_t damage) {
    const int32_t lost = damage < *health ? (int32_t)damage : *health;
    *health -= lost;
    return lost;
}

/* A new entity with its kind's tuning. Null only past MAX_ENTITIES, which stops the Run. */
Entity *entity_spawn(World *world, Kind kind, Point at);

/* The same for something that `maker` fires or sets down: it starts at the maker's centre, and
 * what it does is the maker's doing. */
Entity *entity_spawn_from(World *world, Kind kind, const Entity *maker);

/* For the slots that are kept for heroes. */
Entity *entity_spawn_in_slot(World *world, int32_t slot, Kind kind, Point at);

/* From now on nothing finds it, though the pointer holds until the tick ends. */
void entity_remove(World *world, Entity *entity);

void entity_set_position(World *world, Entity *entity, Point at);
bool entity_is_alive(const World *world, const Entity *entity);
void entity_hit(World *world, Entity *entity, const Hit *hit);

/* A hit of its own damage from where it is, blamed on its maker if it has one. */
Hit entity_make_hit(const World *world, const Entity *entity, HitType type);

/* For a class's `describe`. */
void entity_hide(const World *world, const Entity *self, SceneActor *actor);
void entity_show_airborne(const World *world, const Entity *self, SceneActor *actor);

/* 0 for null. */
Handle entity_handle(const World *world, const Entity *entity);
Entity *entity_resolve(World *world, Handle handle);
const Entity *entity_peek(const World *world, Handle handle);

/* tick.c: gives it its tick, unless it is new or in a hit-stop. */
void entity_step(World *world, Entity *entity);

/* Frees the slots of what was removed in this tick. */
void entities_sweep(World *world);

/* Counts and indexes the table afresh. */
void entities_recount(World *world);
