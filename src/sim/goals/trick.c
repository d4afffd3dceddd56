/* Trick shot: the World stands still between actions, and each runs until all has settled. Shots,
 * fire and flights are the Raid's own; this file only says when they move. */
#include "sim/goals/trick.h"

#include "base/translatable.h"
#include "sim/grid.h"
#include "sim/heroes/hero.h"
#include "sim/items/explosive.h"
#include "sim/monsters/monster.h"
#include "sim/monsters/pursuit.h"
#include "sim/rules.h"
#include "sim/sky/call.h"
#include "sim/sky/strike.h"
#include "sim/sky/weapon.h"

enum {
    STEP_TICKS = 7,
    POSE_TICKS = 12,
    DIAGONAL_PX = 45,
    LONGEST_ACTION = 30 * TICKS_PER_SECOND, /* since belts can carry a monster round for ever */
    SAUCER_GAP = 4 * TILE_PX,
    SAUCER_LANE = 52,
    SAUCER_CLIMB = 5,
};

const char *const trick_verb_names[DO_COUNT] = {"none", "step", "call", "dash", "punch"};

const Entity *trick_hero(const World *world) {
    int32_t seat = 0;
    while (seat < MAX_PLAYERS - 1 && !entity_exists(&world->entities[seat])) {
        seat++;
    }
    return &world->entities[seat];
}

bool trick_is_at_rest(const World *world) {
    return world->level.trick.doing.verb == DO_NONE;
}

Entity *trick_monster_at(World *world, Point square) {
    Entity *other = map_contains(&world->map, square) ? grid_first(world, square) : NULL;
    while (other != NULL && !monster_is_solid(other)) {
        other = grid_next(world, other);
    }
    return other;
}

static bool is_monster(const Entity *entity) {
    return monster_feels_the_sky(entity);
}

static bool is_block(const Entity *entity) {
    return entity->ailment.type == AILMENT_ICED;
}

/* They hang in a row, and the leftmost has waited longest. */
static void line_up_saucers(World *world) {
    const Wave *list = &world->settings.alarm;
    const int32_t count = list->count > 0 ? world->settings.calls : 0;
    const int32_t gap = int_min(SAUCER_GAP, VIEW_WIDTH / (count + 1));
    for (int32_t i = 0; i < count; i++) {
        const Point at = {rect_centre(world->view).x + gap * (2 * i + 1 - count) / 2,
                          world->view.y + SAUCER_LANE};
        Entity *saucer = entity_spawn(world, list->kinds[i % list->count], at);
        if (saucer != NULL) {
            saucer->charge = weapon_charge_ticks(world, saucer->weapon) + count - i;
        }
    }
}

static void start(World *world) {
    for (int32_t seat = trick_hero(world)->player + 1; seat < MAX_PLAYERS; seat++) {
        if (entity_exists(&world->entities[seat])) {
            entity_remove(world, &world->entities[seat]);
            world->players[seat] = (Player){0};
        }
    }
    entities_sweep(world);
    world->rng = rng_seeded(0);
    line_up_saucers(world);
    world->level.goal_total = goal_visit(world, is_monster, NULL, NULL);
}

/* The furthest free square of those ahead. Monsters are passed through, and walls are not. */
static Point landing(World *world, Point from, int32_t way, int32_t squares) {
    const Point step = direction_step(way);
    Point best = from;
    for (Point at = from; squares > 0 && map_can_step(&world->map, at, step); squares--) {
        at = point_add(at, step);
        best = trick_monster_at(world, at) == NULL ? at : best;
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
            trick_monster_at(world, point_add(hero->square, direction_step(move->way)));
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

/* It only herds, so that every hero's is alike. */
static void punch(World *world, Entity *hero) {
    Hit hit = entity_make_hit(world, hero, HIT_BLOW);
    hit.damage = 0;
    Entity *target = trick_monster_at(world, point_add(hero->square, direction_step(hero->facing)));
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
    const Point left = point_sub(centre_of(trick->doing.square), hero->body.at);
    const int32_t ticks = int_max(1, STEP_TICKS - trick->ticks);
    if (point_is_zero(left)) {
        player_of(world, hero)->dash_ticks = 0;
        return false;
    }
    hero_shift(world, hero, (Point){left.x / ticks, left.y / ticks});
    return trick->ticks < STEP_TICKS;
}

static bool is_reeling(const Entity *entity) {
    return entity_is(entity, FAMILY_MONSTER) &&
           (entity->launch.squares > 0 || (entity->pose == POSE_HURT && entity->busy > 1));
}

/* Fire spreads and kegs burn down, but ice may lie melted. */
static bool is_stirring(const Entity *entity) {
    if (entity_is(entity, FAMILY_MONSTER)) {
        return entity->launch.squares > 0 || entity->ailment.type == AILMENT_BURNING ||
               !point_is_zero(entity->body.velocity) || entity->flash > 0;
    }
    return entity_is(entity, FAMILY_PROP) &&
           (entity_class(entity)->is_from_sky || entity_class(entity) == &explosive_class.entity);
}

static bool is_strike(const Entity *entity) {
    return entity_exists(entity) && entity->kind == KIND_STRIKE;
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
        step_those(world, is_strike);
        return trick->ticks < STEP_TICKS - 1 || goal_visit(world, is_stirring, NULL, NULL) > 0;
    }
    if (trick->ticks >= POSE_TICKS && hero->pose != POSE_CALL && entity_is_alive(world, hero)) {
        entity_continue(hero, POSE_IDLE, 0);
    }
    const bool is_held = !is_escape && strike_is_due(world);
    step_those(world, is_held ? is_reeling : is_on_the_ground);
    return trick->ticks < POSE_TICKS ||
           goal_visit(world, is_held ? is_reeling : is_stirring, NULL, NULL) > 0;
}

/* A stun or a daze passes, and ice lasts, so that all that matters can be seen. */
static void settle(World *world, Entity *hero) {
    for (int32_t slot = MAX_PLAYERS; slot < world->entity_count; slot++) {
        Entity *monster = &world->entities[slot];
        if (!entity_is(monster, FAMILY_MONSTER) || !entity_is_alive(world, monster)) {
            continue;
        }
        monster->busy = monster->flash = 0;
        if (is_block(monster)) {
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

/* What is not being stepped still breathes, and a saucer that has fired flies off. */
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
            if (entity->body.at.y < world->view.y - SAUCER_GAP) {
                entity_remove(world, entity);
            }
        }
    }
}

static void conduct(World *world) {
    TrickState *trick = &world->level.trick;
    Entity *hero = &world->entities[trick_hero(world)->player];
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
    player_of(world, hero)->reserved = next != NULL ? entity_handle(world, next) : 0;
}

static Outcome step(World *world) {
    const TrickState *trick = &world->level.trick;
    if (world->level.times_hurt > 0) {
        const bool is_burnt = trick->ticks > world->tuning.game.beat_ticks;
        world->level.killer = is_burnt ? KIND_FLAME : KIND_STRIKE;
        return OUTCOME_LOST;
    }
    if (!trick_is_at_rest(world) || strike_is_due(world)) {
        return OUTCOME_RUNNING;
    }
    if (goal_visit(world, is_monster, NULL, NULL) == 0) {
        return OUTCOME_WON;
    }
    const bool has_block = !trick->has_punched && goal_visit(world, is_block, NULL, NULL) > 0;
    return world->run.calls < world->settings.calls || has_block ? OUTCOME_RUNNING : OUTCOME_LOST;
}

static GoalLine describe(const World *world) {
    const int32_t total = world->level.goal_total;
    return (GoalLine){.done = int_max(0, total - goal_visit(world, is_monster, NULL, NULL)),
                      .total = total};
}

static Prompt advise(const World *world) {
    static const Prompt hints[DO_COUNT] = {
        [DO_CALL] = PROMPT_HINT_CALL, [DO_DASH] = PROMPT_HINT_DASH, [DO_PUNCH] = PROMPT_HINT_PUNCH};
    const TrickMove *next = trick_next_move(world);
    if (world->level.trick.is_hinting) {
        return next != NULL ? hints[next->verb] : PROMPT_HINT_UNDO;
    }
    if (!trick_is_at_rest(world) && world->level.trick.doing.verb != DO_STEP) {
        return PROMPT_NONE;
    }
    if (strike_is_due(world)) {
        return PROMPT_TRICK_ESCAPE;
    }
    return world->run.calls < world->settings.calls ? PROMPT_TRICK : PROMPT_PUNCH;
}

static const char *task(const Hud *hud) {
    (void)hud;
    return N_("Kill them all");
}

const GoalClass trick_goal = {.name = "trick",
                              .needs = NEEDS_CALLS | NEEDS_SKY,
                              .triumph = N_("SOLVED!"),
                              .task = task,
                              .start = start,
                              .step = step,
                              .describe = describe,
                              .conduct = conduct,
                              .advise = advise};
