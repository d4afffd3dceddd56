/* How a bot fights a boss. It is never told the boss's weakness: it goes by what a player sees, a
 * shield, a bare core, an element that is worn, an open beam, and the monsters about. */
#include "bot/mind.h"
#include "sim/monsters/monster.h"
#include "sim/sky/call.h"
#include "sim/sky/weapon.h"

enum {
    SAFE_DISTANCE = 5 * TILE_PX,
    CRAB_DISTANCE = 2 * TILE_PX,
};

static bool shows(const Mind *mind, const Entity *entity, int32_t looks) {
    return (mind_look_at(mind, entity).looks & looks) != 0;
}

static bool is_near(const Mind *mind, Point at, int32_t reach) {
    return point_is_within(at, mind->hero->body.at, reach);
}

/* A boss in the sky sets down large monsters whose shells bounce a shot up at it. */
static bool is_mirror(const Mind *mind, const Entity *monster) {
    return world_boss(mind->world) != NULL && entity_is(world_boss(mind->world), FAMILY_UFO) &&
           monster_is_herded(monster) && tuning_of(mind->world, monster)->armour > 0 &&
           !shows(mind, monster, LOOK_BARE);
}

static bool is_root(const Mind *mind, const Entity *monster) {
    return monster_class(monster)->is_rooted && shows(mind, world_boss(mind->world), LOOK_SHIELDED);
}

static const Entity *nearest_monster(const Mind *mind,
                                     bool (*is_wanted)(const Mind *mind, const Entity *monster)) {
    const Entity *nearest = NULL;
    for (int32_t slot = MAX_PLAYERS; slot < mind->world->entity_count; slot++) {
        const Entity *other = &mind->world->entities[slot];
        if (entity_is(other, FAMILY_MONSTER) && is_wanted(mind, other) &&
            (nearest == NULL || is_near(mind, other->body.at,
                                        point_distance(nearest->body.at, mind->hero->body.at)))) {
            nearest = other;
        }
    }
    return nearest;
}

static bool would_hurt(const Mind *mind, const Entity *boss, const Entity *saucer) {
    const Tuning *tuning = &mind->world->tuning;
    const int32_t element = tuning->kinds[saucer->weapon.hull].element;
    return !shows(mind, boss, LOOK_SHIELDED | element_look(tuning, element));
}

/* Whether a call from here would take it, whichever way the hero faces. */
static bool is_under_call(const Mind *mind, const Entity *saucer, const Entity *monster) {
    const Mark mark = weapon_mark(mind->world, saucer->weapon, mind->hero);
    return point_is_within(mark.at, monster->body.at,
                           mark.radius + tuning_of(mind->world, monster)->size / 2);
}

bool bosses_spare(const Mind *mind, const Entity *monster) {
    if (entity_class(monster)->is_boss) {
        return !shows(mind, monster, LOOK_BARE);
    }
    return is_mirror(mind, monster) && monster->pose != POSE_WARN;
}

/* Where it next wants to be, and whether a call from where it is would count. */
typedef struct Plan {
    bool calls;
    Point place;
} Plan;

static Plan go_for(Point place, bool calls) {
    return (Plan){calls, place};
}

/* The middle of the floor, or the side of it away from a boss on the ground. */
static Plan wait_safely(const Mind *mind, const Entity *boss) {
    const Point middle = rect_centre(mind->world->view);
    if (entity_is(boss, FAMILY_UFO)) {
        return go_for(middle, false);
    }
    const Point away =
        point_with_length(point_sub(mind->hero->body.at, boss->body.at), SAFE_DISTANCE);
    const Point back = point_add(boss->body.at, away);
    return go_for(point_add(back, point_with_length(point_sub(middle, back), 2 * TILE_PX)), false);
}

static Plan plan_for_giant(const Mind *mind, const Entity *boss, const Entity *saucer) {
    if (shows(mind, boss, LOOK_BARE)) {
        return go_for(boss->body.at, false);
    }
    if (saucer == NULL) {
        return wait_safely(mind, boss);
    }
    if (would_hurt(mind, boss, saucer)) {
        return go_for(boss->body.at, is_under_call(mind, saucer, boss));
    }
    if (shows(mind, boss, LOOK_SHIELDED)) {
        /* To draw its stomp, and meet its crowd. */
        return go_for(boss->body.at, false);
    }
    /* The wrong element is spent on whatever is about, to bring up the next. */
    Plan plan = wait_safely(mind, boss);
    plan.calls = mind->senses.crowd > 0;
    return plan;
}

static Plan make_plan(const Mind *mind, const Entity *boss) {
    const Entity *saucer = call_next_for(mind->world, mind->hero);
    const Entity *root = nearest_monster(mind, is_root);
    const Entity *mirror = nearest_monster(mind, is_mirror);
    const Mark mark = mind_look_at(mind, boss).mark;
    if (root != NULL) {
        return go_for(root->body.at, saucer != NULL && is_under_call(mind, saucer, root));
    }
    if (mark.shape == MARK_BEAM && mark.percent == 100) {
        return go_for(mark.at, is_near(mind, mark.at, mark.radius - TILE_PX / 2));
    }
    if (mirror != NULL && saucer != NULL) {
        return go_for(mirror->body.at, is_near(mind, mirror->body.at, CRAB_DISTANCE));
    }
    return entity_is(boss, FAMILY_UFO) ? wait_safely(mind, boss)
                                       : plan_for_giant(mind, boss, saucer);
}

bool bosses_want_call(const Mind *mind) {
    return world_boss(mind->world) != NULL && make_plan(mind, world_boss(mind->world)).calls;
}

bool bosses_fight(Mind *mind, Point *move, int32_t *buttons) {
    if (world_boss(mind->world) == NULL) {
        return false;
    }
    const Plan plan = make_plan(mind, world_boss(mind->world));
    const Point square = map_nearest_open(&mind->world->map, square_of(plan.place));
    if (!errands_go_to(mind, square, move, buttons)) {
        *move = move_toward(mind->hero->body.at, plan.place, TILE_PX / 4);
    }
    return true;
}
