/* Everything that moves or acts is an Entity: plain numbers, with a kind that picks its class. */
#pragma once

#include "sim/body.h"
#include "sim/event.h"
#include "sim/scene.h"
#include "sim/settings.h"

typedef struct World World;

/* A slot and its generation, so a handle to something that is gone resolves to null. 0 is none. */
typedef int32_t Handle;

enum {
    MAX_ENTITIES = 1 << ID_SLOT_BITS,
    MAX_GENERATION = (1 << (31 - ID_SLOT_BITS)) - 1,
    OWN_WORDS = 4,
    FLASH_TICKS = 6,
};

typedef enum EntityFlag {
    FLAG_REMOVED = 1 << 0,   /* its slot is freed at the end of the tick */
    FLAG_WORTHLESS = 1 << 1, /* one of an endless supply: it gives no score */
    FLAG_CARRIED = 1 << 2,   /* a conveyor moved it last, so the next move is its own */
    FLAG_FROZEN = 1 << 3,    /* its stagger is ice or tar */
    FLAG_ALL = (1 << 4) - 1,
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

typedef struct Entity {
    int32_t kind; /* KIND_NONE in a free slot */
    int32_t generation;
    int32_t flags;
    int32_t born; /* the tick; it first steps in the next one */
    Body body;
    Point square; /* where a walker stands, or the square that it is stepping into */
    Point home;   /* a square: a post, a lair, where a hero last stood; a UFO's lane, in pixels */
    Point aim;    /* world pixels */
    int32_t facing;
    int32_t pose, pose_ticks;
    int32_t mood;
    int32_t attack;

    /* Ticks that count down to 0. */
    int32_t busy;     /* until the present action ends */
    int32_t reload;   /* until it may attack again */
    int32_t interest; /* a monster's in a hero whom it has lost; a UFO's entrance */
    int32_t freeze;   /* hit-stop */
    int32_t flash;

    int32_t health, max_health; /* a UFO's is in hits; a hero's is in its Player */
    int32_t damage, speed, sight;
    int32_t player; /* whose it is, or -1 */
    int32_t source; /* the Kind that made it, which is blamed for what it does */
    Handle owner, target;
    int32_t carried_tile, carried_kind, loot;
    int32_t route_start, route_length, route_next;
    int32_t own[OWN_WORDS]; /* each class names these in its own file */
} Entity;

typedef enum HitType {
    HIT_BLOW,
    HIT_MISSILE, /* arrows and spears; the Defender's shots */
    HIT_LASER,   /* and bolts, which are lasers turned round */
    HIT_BLAST,
} HitType;

typedef struct Hit {
    HitType type;
    int32_t damage;
    Kind by;
    Handle by_id;
    Point from;     /* knocks away from here */
    int32_t player; /* who gets the credit, or -1 */
    bool from_sky;  /* a kill is crossfire */
} Hit;

typedef struct EntityClass {
    const char *name, *title;
    Family family;
    bool is_boss;
    void (*start)(World *world, Entity *self); /* optional, as are the last two */
    void (*step)(World *world, Entity *self);
    void (*on_hit)(World *world, Entity *self, const Hit *hit);
    /* Adds to an actor that has the common fields. An actor left with no kind is not shown. */
    void (*describe)(const World *world, const Entity *self, SceneActor *actor);
} EntityClass;

typedef struct PropClass {
    EntityClass entity;
} PropClass;

extern const EntityClass *const entity_classes[KIND_COUNT];

static inline const EntityClass *entity_class(const Entity *entity) {
    return entity_classes[entity->kind];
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

Handle entity_handle(const World *world, const Entity *entity);
Entity *entity_resolve(World *world, Handle handle);
const Entity *entity_peek(const World *world, Handle handle);

/* Frees the slots of what was removed in this tick. */
void entities_sweep(World *world);

/* Counts and indexes the table afresh. */
void entities_recount(World *world);
