/* In a trick shot the World stands still between actions, and each runs until all has settled.
 * Shots, fire and flights are the Raid's own; this file only says when they move. */
#include "sim/goals/goal.h"
#include "sim/goals/trick.h"
#include "sim/grid.h"
#include "sim/heroes/hero.h"
#include "sim/heroes/party.h"
#include "sim/items/explosive.h"
#include "sim/monsters/monster.h"
#include "sim/monsters/pursuit.h"
#include "sim/sky/call.h"
#include "sim/sky/strike.h"
#include "sim/sky/weapon.h"

enum {
    STEP_TICKS = 7,
    POSE_TICKS = 12,
    LONGEST_ACTION = 30 * TICKS_PER_SECOND, /* since belts can carry a monster round for ever */
    SAUCER_EXIT = 4 * TILE_PX,              /* above the view */
    SAUCER_CLIMB = 5,
};

/* The furthest free square of those ahead. Monsters are passed through, and walls are not. */
static Point landing(World *world, Point from, int32_t way, int32_t squares) {
    const Point step = direction_step(way);
    Point best = from;
    for (Point at = from; squares > 0 && map_can_step(&world->map, at, step); squares--) {
        at = point_add(at, step);
        best = monster_solid_on(world, at) == NULL ? at : best;
    }
    return best;
}

/* Returns the shape of the shot that waits, or else of the next. */
static const ShapeClass *shape_in_play(const World *world, const Entity *hero) {
    const Entity *strike = strike_near(world, hero->body.at, TILE_PX);
    const Entity *source = strike != NULL ? strike : call_next_for(world, hero);
    return &shape_classes[source != NULL ? world->tuning.kinds[source->weapon.hull].shape : 0];
}

/* Steps and dashes only get the hero about, so any will do, unless a trail follows. */
static void compare_with_solution(World *world, const Entity *hero, TrickMove move) {
    const TrickMove *wanted = trick_next_move(world);
    const ShapeClass *shape = shape_in_play(world, hero);
    const bool only_moves = move.verb == DO_STEP || move.verb == DO_DASH;
    if (wanted == NULL || (only_moves && !strike_is_due(world) && wanted->verb != move.verb)) {
        return;
    }
    const bool is_there = wanted->square.x < 0 || point_equals(wanted->square, hero->square);
    const bool way_matters = move.verb == DO_CALL                 ? shape->is_laid_along
                             : strike_is_due(world) && only_moves ? shape->follow != NULL
                                                                  : true;
    int32_t *followed = &world->level.trick.followed;
    if (wanted->verb == move.verb && is_there && (!way_matters || wanted->way == move.way)) {
        ++*followed;
    } else if (!only_moves || strike_is_due(world)) {
        *followed = -1;
    }
}

static bool is_possible(World *world, const Entity *hero, TrickMove *move) {
    const int32_t stride = move->way % 2 == 0 ? TILE_PX : DIAGONAL_PX;
    const int32_t reach = move->verb == DO_DASH ? hero_dash_reach(world) / stride : 1;
    move->square = hero->square;
    if (move->verb == DO_CALL) {
        return !strike_is_due(world) && call_next_for(world, hero) != NULL;
    }
    if (move->verb == DO_PUNCH) {
        const Entity *target =
            monster_solid_on(world, point_add(hero->square, direction_step(move->way)));
        return target != NULL && !monster_class(target)->is_rooted &&
               !world->level.trick.has_punched;
    }
    move->square = landing(world, hero->square, move->way, reach);
    return !point_equals(move->square, hero->square);
}

static void call(World *world, Entity *hero) {
    Entity *saucer = entity_resolve(world, entity_handle(world, call_next_for(world, hero)));
    saucer->flags |= FLAG_WORTHLESS;
    call_make(world, hero, saucer);
    entity_begin(hero, POSE_CALL, 0);
    world->level.trick.has_punched = false;
}

/* It does no damage, so that a solution holds for every hero. */
static void punch(World *world, Entity *hero) {
    Hit hit = entity_make_hit(world, hero, HIT_BLOW);
    hit.damage = 0;
    Entity *target = monster_solid_on(world, point_add(hero->square, direction_step(hero->facing)));
    hit.from = point_sub(target->body.at, direction_step(hero->facing));
    world_emit(world, EVENT_PUNCHED, hero, NULL)->amount = hero->facing;
    monster_recoil(world, target, &hit);
    entity_begin(hero, POSE_ATTACK, 0);
    world->level.trick.has_punched = true;
}

static void begin(World *world, Entity *hero, TrickMove move) {
    TrickState *trick = &world->level.trick;
    hero->facing = move.way;
    if (!is_possible(world, hero, &move)) {
        return;
    }
    compare_with_solution(world, hero, move);
    trick->doing = move;
    trick->ticks = 0;
    trick->actions++;
    /* The same action in the same place then always ends alike, whatever the seed. */
    world->rng = rng_seeded(0);
    if (move.verb == DO_CALL) {
        call(world, hero);
    } else if (move.verb == DO_PUNCH) {
        punch(world, hero);
    } else if (move.verb == DO_DASH) {
        player_of(world, hero)->dash_ticks = 1;
        entity_begin(hero, POSE_DASH, 0);
        world_emit(world, EVENT_DASHED, hero, NULL)->amount = hero->facing;
    } else {
        entity_continue(hero, POSE_MOVE, 0);
    }
}

/* Returns whether the hero was still on the way. */
static bool travel(World *world, Entity *hero) {
    const TrickState *trick = &world->level.trick;
    const Point goal = centre_of(trick->doing.square);
    if (point_equals(goal, hero->body.at)) {
        player_of(world, hero)->dash_ticks = 0;
        return false;
    }
    hero_shift(world, hero, body_stride_to(&hero->body, goal, STEP_TICKS - trick->ticks));
    return trick->ticks < STEP_TICKS;
}

static bool is_reeling(const Entity *entity) {
    return entity_is(entity, FAMILY_MONSTER) &&
           (entity->launch.squares > 0 || (entity->pose == POSE_HURT && entity->busy > 1));
}

/* An action waits for fire and lit kegs, but not for melted ice to form again. */
static bool is_stirring(const Entity *entity) {
    if (entity_is(entity, FAMILY_MONSTER)) {
        return entity->launch.squares > 0 || entity->ailment.type == AILMENT_BURNING ||
               !point_is_zero(entity->body.velocity) || entity->flash > 0;
    }
    return entity_is(entity, FAMILY_PROP) &&
           (entity_class(entity)->is_from_sky || entity_class(entity) == &explosive_class.entity);
}

static bool is_on_the_ground(const Entity *entity) {
    return entity_exists(entity) && !entity_is(entity, FAMILY_UFO);
}

static void step_those(World *world, EntityTest *moves) {
    const int32_t end = world->entity_count;
    pursuit_refresh(world);
    for (int32_t slot = MAX_PLAYERS; slot < end; slot++) {
        if (moves(&world->entities[slot])) {
            entity_step(world, &world->entities[slot]);
        }
    }
}

/* A tick of the action. Returns whether there is more to come. A shot waits for the hero to move,
 * and monsters wait for them to arrive. */
static bool carry_on(World *world, Entity *hero) {
    const TrickState *trick = &world->level.trick;
    const bool is_escape = trick->doing.verb != DO_CALL && trick->doing.verb != DO_PUNCH;
    if (travel(world, hero)) {
        step_those(world, strike_is);
        return trick->ticks < STEP_TICKS - 1 || goal_count(world, is_stirring) > 0;
    }
    if (trick->ticks >= POSE_TICKS && hero->pose != POSE_CALL && entity_is_alive(world, hero)) {
        entity_continue(hero, POSE_IDLE, 0);
    }
    const bool is_held = !is_escape && strike_is_due(world);
    step_those(world, is_held ? is_reeling : is_on_the_ground);
    return trick->ticks < POSE_TICKS || goal_count(world, is_held ? is_reeling : is_stirring) > 0;
}

/* A stun or a daze passes, and ice lasts, so that all that matters can be seen. */
static void settle(World *world, Entity *hero) {
    for (int32_t slot = MAX_PLAYERS; slot < world->entity_count; slot++) {
        Entity *monster = &world->entities[slot];
        if (!entity_is(monster, FAMILY_MONSTER) || !entity_is_alive(world, monster)) {
            continue;
        }
        monster->busy = monster->flash = 0;
        if (monster_is_iced(monster)) {
            monster->ailment.ticks = LONGEST_ACTION;
        } else {
            monster->ailment = (Ailment){0};
            entity_continue(monster, monster->mood == MOOD_ASLEEP ? POSE_SLEEP : POSE_IDLE, 0);
        }
    }
    Player *player = player_of(world, hero);
    player->dash_ticks = player->call_lock = player->slowed = player->notice_ticks = 0;
    world->level.trick.doing.verb = DO_NONE;
}

/* What is not being stepped is still animated, and a saucer that has fired flies off. */
static void animate(World *world) {
    for (int32_t slot = 0; slot < world->entity_count; slot++) {
        Entity *entity = &world->entities[slot];
        const bool is_saucer = entity_is(entity, FAMILY_UFO);
        if (is_saucer || entity_is(entity, FAMILY_HERO) ||
            (entity_is(entity, FAMILY_MONSTER) && trick_is_at_rest(world))) {
            entity->pose_ticks = (entity->pose_ticks + 1) % LONGEST_ACTION;
            count_down(&entity->flash);
        }
        if (is_saucer && (entity->flags & FLAG_WORTHLESS) != 0) {
            entity->charge = 0;
            entity->body.at.y -= strike_is_due(world) ? 0 : SAUCER_CLIMB;
            if (entity->body.at.y < world->view.y - SAUCER_EXIT) {
                entity_remove(world, entity);
            }
        }
    }
}

void trick_conduct(World *world) {
    TrickState *trick = &world->level.trick;
    Entity *hero = &world->entities[party_leader(world)->player];
    const TrickMove move = trick_read_buttons(world, hero);
    if (move.verb != DO_NONE && world_is_running(world)) {
        begin(world, hero, move);
    }
    if (!trick_is_at_rest(world)) {
        if (!carry_on(world, hero) || ++trick->ticks >= LONGEST_ACTION) {
            settle(world, hero);
        }
    } else if (!strike_is_due(world) && entity_is_alive(world, hero)) {
        entity_continue(hero, POSE_IDLE, 0);
    }
    animate(world);
    /* The next shot is always shown where it would fall. */
    const bool may_call = !strike_is_due(world) && world_is_running(world) &&
                          (trick_is_at_rest(world) || trick->doing.verb == DO_STEP);
    const Entity *next = may_call ? call_next_for(world, hero) : NULL;
    player_of(world, hero)->reserved = entity_handle(world, next);
}
