/* What a bot knows and intends, for one seat. Each tick it looks (senses.c), picks a move and
 * buttons (tactics.c, pilot.c or crawl.c), and lets dodge.c overrule a move that would be hit. */
#pragma once

#include "bot/route.h"
#include "sim/heroes/hero.h"

/* All that sets one bot apart from another. */
typedef struct Skill {
    int32_t reaction_ticks;   /* before it takes in anything new */
    int32_t decision_ticks;   /* it keeps to a move for this long */
    int32_t overlook_percent; /* of warnings, which it never notices */
    int32_t aim_error;        /* world pixels */
    int32_t dawdle_percent;   /* of seconds that begin with a pause */
    int32_t special_percent;  /* of chances to use its special that it takes */
    bool lures;               /* outside boss fights, where it must */
} Skill;

/* A circle that hurts from one tick to another, counted from now, moving if it has a velocity. */
typedef struct Threat {
    Point at, velocity;
    int32_t radius;
    int32_t first_tick, last_tick;
    const Entity *source;
} Threat;

enum {
    MAX_THREATS = 24,
    MAX_NEIGHBOURS = 24,
};

/* What it sees in this tick. */
typedef struct Senses {
    int32_t threat_count;
    Threat threats[MAX_THREATS];
    int32_t neighbour_count;
    const Entity *neighbours[MAX_NEIGHBOURS]; /* monsters near by */
    int32_t chasers;                          /* of those, how many are after it */
    const Entity *nearest_chaser;
    const Entity *ring_maker; /* the UFO or laser whose ring or beam is nearest */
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
    uint64_t quirk; /* decides which warnings it overlooks */

    Route errand, chase;
    Point move;
    bool is_dodging;
    int32_t move_ticks;  /* left of the present decision */
    int32_t reach_ticks; /* for which something has been there to punch */
    int32_t pause_ticks;
    Point last_progress;
    int32_t stuck_ticks, wriggle_ticks;
    Point wriggle;
} Mind;

/* A button is pressed by letting go of it first. */
static inline int32_t mind_tap(const Mind *mind, Button button) {
    return (int32_t)button & ~mind->player->held;
}

/* The same answer, yes so often in a hundred, for as long as the subject keeps doing one thing. */
bool mind_chances_on(const Mind *mind, const Entity *subject, int32_t percent);

/* senses.c */
void senses_look(Mind *mind);
void senses_forget(Mind *mind, const Entity *source);

/* dodge.c: the wanted move if there is a way out after it, or else the safest. */
Point dodge(const Mind *mind, Point wanted, bool *is_cornered);

/* errands.c: the move toward what is most worth fetching; false if nothing can be reached. */
bool errands_run(Mind *mind, Point *move, int32_t *buttons);

/* The move along a route to a square; false if there is no route. */
bool errands_go_to(Mind *mind, Point square, Point *move, int32_t *buttons);

/* kit.c: the buttons that select and use an item, if one is called for. */
int32_t kit_use(const Mind *mind, bool is_cornered);

/* Each returns the tick's buttons. */
int32_t tactics_play(Mind *mind);
int32_t pilot_play(Mind *mind);
int32_t crawl_play(Mind *mind);

/* Toward a place, on each axis that is off by more than `slack`. */
static inline Point move_toward(Point from, Point to, int32_t slack) {
    const Point gap = point_sub(to, from);
    return (Point){int_abs(gap.x) > slack ? int_sign(gap.x) : 0,
                   int_abs(gap.y) > slack ? int_sign(gap.y) : 0};
}
