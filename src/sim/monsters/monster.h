/* One routine runs every monster: attack if it can, else pursue what it detects, else idle.
 * A species supplies the five parts, mostly by picking from the shared ones below. */
#pragma once

#include "sim/world.h"

/* `quarry` is the nearest hero or decoy that is there to be hunted; it is never null. */
typedef struct MonsterClass {
    EntityClass entity;
    Attack (*can_attack)(World *world, Entity *self, const Entity *quarry); /* which, if any */
    void (*attack)(World *world, Entity *self); /* at `aim`, once the warning has been given */
    bool (*can_detect)(World *world, Entity *self, const Entity *quarry);
    void (*advance)(World *world, Entity *self, const Entity *quarry);
    void (*own_business)(World *world, Entity *self);

    /* Optional. */
    void (*carry_on)(World *world, Entity *self); /* when a POSE_SPECIAL or POSE_DEATH runs out */
    void (*spill)(World *world, Entity *self);    /* what it holds, as it leaves the game */
    bool is_bodiless;                             /* walkers and lasers pass through it */
    bool is_rooted;                               /* nothing moves it, and only the sky harms it */
    bool is_small;      /* two share a square, and larger ones push through them */
    bool shuns_marks;   /* they do not draw it in */
    bool flees_marks;   /* as a champion does too */
    bool turns_gadgets; /* they cannot harm it */
    bool swallows;      /* what is on the square that it enters */
} MonsterClass;

/* The part of a class that all species share. */
#define MONSTER(its_name, its_keys)                                                                \
    .name = (its_name), .keys = "health damage size windup reload " its_keys,                      \
    .family = FAMILY_MONSTER

enum {
    BLOW_RADIUS = 18,
    DIAGONAL_PX = 45,    /* from corner to corner of a square */
    AIM_LOCK_TICKS = 10, /* the aim follows its target until this long before the attack */
    HUNT_TICKS = 4 * TICKS_PER_SECOND, /* how long it seeks a hero whom it has lost */
};

static inline const MonsterClass *monster_class(const Entity *monster) {
    return (const MonsterClass *)entity_class(monster);
}

/* Null for a kind that is no monster. */
static inline const MonsterClass *kind_species(const Tuning *tuning, Kind kind) {
    const EntityClass *class = kind_class(tuning, kind);
    return class->family == FAMILY_MONSTER ? (const MonsterClass *)class : NULL;
}

static inline bool kind_is_swarmer(const Tuning *tuning, Kind kind) {
    return kind_species(tuning, kind) != NULL && kind_species(tuning, kind)->is_small;
}

static inline bool kind_is_rooted(const Tuning *tuning, Kind kind) {
    return kind_species(tuning, kind) != NULL && kind_species(tuning, kind)->is_rooted;
}

static inline bool monster_is_iced(const Entity *monster) {
    return monster->ailment.type == AILMENT_ICED;
}

static inline bool monster_is_solid(const Entity *monster) {
    return !monster_class(monster)->is_bodiless;
}

/* How near a hero can press to it. */
static inline int32_t monster_elbow_room(const Entity *monster) {
    return monster_class(monster)->is_small ? ELBOW_ROOM * 2 / 3 : ELBOW_ROOM;
}

/* Whether it is a monster that a called shot can hit: no ghost, and none that is warded. */
static inline bool monster_feels_the_sky(const Entity *entity) {
    return entity_is(entity, FAMILY_MONSTER) && entity->ward == 0 &&
           (monster_is_solid(entity) || monster_class(entity)->is_rooted);
}

static inline bool monster_flees_marks(const Entity *monster) {
    return monster_class(monster)->flees_marks || (monster->flags & FLAG_CHAMPION) != 0;
}

/* Whether punches alone cannot kill it, so that a level must keep saucers coming. */
static inline bool monster_needs_the_sky(const Entity *monster) {
    return monster->plates > 0 || monster_class(monster)->is_rooted ||
           entity_class(monster)->is_boss;
}

/* Whether punches, marks and elements can move it or hold it. */
static inline bool monster_is_herded(const Entity *monster) {
    return monster_is_solid(monster) && !entity_class(monster)->is_boss;
}

/* monster.c: the routine. */
void monster_step(World *world, Entity *self);
void monster_describe(const World *world, const Entity *self, SceneActor *actor);
void monster_wake(World *world, Entity *self);

/* How many within a radius a called shot could hit. */
int32_t monsters_worth_a_call(World *world, Point at, int32_t radius);

/* Wakes every monster, and sets it hunting. */
void monsters_rouse(World *world);

/* Has it make for the mark of a called shot, until that lands. */
void monster_lure(World *world, Entity *self, const Entity *strike);

/* arrivals.c. Scales a new monster to the difficulty and the party. */
void monster_scale(World *world, Entity *self);

/* Brings in a monster that heroes can reach, near a place but not on top of them; or null. */
Entity *monster_reinforce(World *world, const Entity *sender, Kind kind, Point near);

/* harm.c. Every hit comes to the first, which passes on to its class what gets through. */
void monster_meet_hit(World *world, Entity *self, const Hit *hit);
void monster_on_hit(World *world, Entity *self, const Hit *hit);

/* Lowers its health and shows it. Returns whether it still lives. */
bool monster_take_damage(World *world, Entity *self, const Hit *hit);
void monster_die(World *world, Entity *self, const Hit *hit);

/* Takes it out of the game, leaving its loot. */
void monster_remove(World *world, Entity *self);

/* launch.c. A hero's punch sends it flying; any other hit knocks it one square back. */
void monster_recoil(World *world, Entity *self, const Hit *hit);

/* The next square of its flight. */
void monster_fly_on(World *world, Entity *self);

/* Drags it as near to a square as there is room, and leaves it dazed. */
void monster_pull(World *world, Entity *self, Point to, int32_t daze_ticks);
void monster_scramble_to(World *world, Entity *self, Point square);

/* ailments.c. The first gives it what the hit's element does to a monster. */
void monster_react(World *world, Entity *self, const Hit *hit);

/* Whether an element that is passed on can take hold in it now. */
bool monster_can_catch(const World *world, const Entity *self, const Hit *hit);
void monster_step_ailment(World *world, Entity *self);

/* The Look of a monster that has an element in it; 0 for the plain one. */
int32_t element_look(const Tuning *tuning, int32_t element);
/* Holds it still, unless it was frozen or stunned just now. Returns whether it did. */
bool monster_freeze(World *world, Entity *self, int32_t ticks);

/* Its move while it burns: it runs from the fire, and spreads it. */
void monster_panic(World *world, Entity *self);

/* senses.c */
bool monster_sees_hero(World *world, Entity *self, const Entity *quarry);
bool monster_hunts_by_sight(World *world, Entity *self, const Entity *quarry);

/* True on a fresh sign of the quarry, and for a while after. */
bool monster_keeps_hunting(Entity *self, bool has_sign);

/* attacks.c */
Attack monster_blow_if_adjacent(World *world, Entity *self, const Entity *quarry);
Attack monster_slam_if_adjacent(World *world, Entity *self, const Entity *quarry);
Attack monster_shot_if_seen(World *world, Entity *self, const Entity *quarry);
void monster_leap_at(World *world, Entity *self); /* a blow, with a hop toward `aim` */
void monster_strike(World *world, Entity *self);
void monster_shoot(World *world, Entity *self); /* the first thing that its kind `makes` */
void monster_slam(World *world, Entity *self);
void monster_howl(World *world, Entity *self);
Attack monster_charge_if_in_line(World *world, Entity *self, const Entity *quarry);

/* Both begins a charge and carries it on. */
void monster_charge(World *world, Entity *self);

/* motion.c. The first solid monster on a square, or null. */
Entity *monster_solid_on(World *world, Point square);
/* Whether the map allows a step, and whether those on a square leave room. */
bool monster_has_way(const World *world, const Entity *self, Point step);
bool monster_can_enter(World *world, const Entity *self, Point square);
/* These four say whether it moved. */
bool monster_step_toward(World *world, Entity *self, Point square); /* with no search for a way */
bool monster_try_step(World *world, Entity *self, Point step);
bool monster_walk_to(World *world, Entity *self, Point goal);
bool monster_back_away(World *world, Entity *self, Point from); /* a place, not a square */
void monster_keep_distance(World *world, Entity *self, const Entity *quarry, int32_t least,
                           int32_t most);
void monster_pursue(World *world, Entity *self, const Entity *quarry);

/* Where it stands in a square: in the middle, unless it is small. */
Point monster_spot(const Entity *self, Point square);

/* Sets off for a square, whatever is there, to arrive in so many ticks. */
void monster_move(World *world, Entity *self, Point square, Pose pose, int32_t ticks);
int32_t monster_step_ticks(const Entity *self, Point step);

/* Makes the step that it has just begun take half as long again. */
void monster_slow_down(const World *world, Entity *self);

/* Follows its route if the level gave it one, or else goes home. */
void monster_patrol(World *world, Entity *self);

/* Follows its route if it has one, or else strolls about near home. */
void monster_wander(World *world, Entity *self);
void monster_stand_still(World *world, Entity *self);
