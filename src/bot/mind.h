/* What a bot knows and intends, for one seat. Each tick it looks (senses.c), picks a move and
 * buttons (tactics.c, pilot.c or turns.c), and lets dodge.c overrule a move that would be hit. */
#pragma once

#include "bot/bot.h"
#include "bot/route.h"
#include "sim/heroes/hero.h"

/* A circle that hurts from one tick to another, counted from now, moving if it has a velocity. */
typedef struct Threat {
    Point at, velocity;
    int32_t radius;
    int32_t first_tick, last_tick;
    const Entity *source;
    bool is_bodily; /* a dash passes through it */
} Threat;

enum {
    MAX_THREATS = 32,
    MAX_MARKS = 6,
    MAX_NEIGHBOURS = 24,
};

/* What it sees in this tick. */
typedef struct Senses {
    int32_t threat_count;
    Threat threats[MAX_THREATS];
    int32_t mark_count;
    const Entity *strikes[MAX_MARKS];
    Mark marks[MAX_MARKS];
    int32_t crowd;   /* monsters that a call here would draw in */
    bool has_quarry; /* one of them yields only to the sky */
    int32_t neighbour_count;
    const Entity *neighbours[MAX_NEIGHBOURS]; /* the nearest monsters */
    int32_t chasers;                          /* of those, how many are after it */
    const Entity *nearest_chaser;
    const Entity *ring_maker; /* the UFO or laser whose ring is nearest */
    Point ring;
    int32_t ring_ticks; /* until it lands */
    const Entity *nearest_ufo;
} Senses;

typedef struct Mind {
    const World *world;
    const Entity *hero;
    const Player *player;
    const Skill *skill;
    Router *router;
    Senses senses;
    Rng rng;
    uint64_t quirk; /* the seed of its rolls, such as which warnings it overlooks */

    Route errand, chase;
    Point move;
    bool is_dodging;
    int32_t move_ticks;  /* left of the present decision */
    int32_t reach_ticks; /* for which a monster has been in reach of a punch */
    int32_t pause_ticks;
    Point anchor;          /* where it last got anywhere */
    int32_t stalled_ticks; /* since then */
    int32_t hold_ticks;    /* left for which it holds Call */
    int32_t ready_ticks;   /* for which a call has been worth making */
    /* A bot that walks and gets nowhere tries a random way for a moment. */
    Point last_progress;
    int32_t stuck_ticks, wriggle_ticks;
    Point wriggle;
} Mind;

/* A button is pressed by letting go of it first. */
static inline int32_t mind_tap(const Mind *mind, Button button) {
    return (int32_t)button & ~mind->player->held;
}

/* senses.c. The marks and looks that a player would see on it. */
SceneActor mind_look_at(const Mind *mind, const Entity *entity);
/* Yes so often in a hundred, and always the same for the same occasion. */
bool mind_rolls(const Mind *mind, int32_t occasion, int32_t percent);
/* The same, where the occasion lasts for as long as the subject keeps doing one thing. */
bool mind_chances_on(const Mind *mind, const Entity *subject, int32_t percent);
void senses_look(Mind *mind);
/* Drops what it has seen of a threat that it means to meet, so that it does not dodge it. */
void senses_forget(Mind *mind, const Entity *source);

typedef struct Evasion {
    Point move;
    bool dashes;
    bool is_cornered; /* it will be hit whatever it does */
} Evasion;

/* dodge.c: the wanted move if there is a way out after it, or else the safest. */
Evasion dodge(const Mind *mind, Point wanted);

/* Where a dash would end. */
Point dash_end(const Mind *mind, Point move);

/* calling.c: the move that is most like the wanted one while keeping clear of a crowd, unless this
 * is the time to dive in; and the tick's Call button. `must` is for a call with no crowd. */
Point calling_approach(const Mind *mind, Point wanted);
int32_t calling_play(Mind *mind, bool must);

/* The called shot that it stands under, or null. */
const Entity *calling_strike_overhead(const Mind *mind);

/* errands.c: the move toward what is most worth fetching; false if nothing can be reached. */
bool errands_run(Mind *mind, Point *move, int32_t *buttons);

/* The move along a route to a square; false if there is no route. */
bool errands_go_to(Mind *mind, Point square, Point *move, int32_t *buttons);

/* bosses.c: the move against a boss, false if there is none; whether a call from here would hurt
 * it; and whether a punch would be wasted on a monster, or spoil it. */
bool bosses_fight(Mind *mind, Point *move, int32_t *buttons);
bool bosses_want_call(const Mind *mind);
bool bosses_spare(const Mind *mind, const Entity *monster);

/* bag.c: the buttons that select and use an item, if one is called for. */
int32_t bag_use(const Mind *mind, bool is_cornered);

/* Each returns the tick's buttons. */
int32_t tactics_play(Mind *mind);
int32_t pilot_play(Mind *mind);
int32_t turns_play(Mind *mind);

/* Toward a place, on each axis that is off by more than `slack`. */
static inline Point move_toward(Point from, Point to, int32_t slack) {
    const Point gap = point_sub(to, from);
    return (Point){int_abs(gap.x) > slack ? int_sign(gap.x) : 0,
                   int_abs(gap.y) > slack ? int_sign(gap.y) : 0};
}

/* choices.c: the row of the World's offer that it takes, from 0. */
int32_t choices_make(Mind *mind);
