/* The goal of a trick shot: how it is set up, won and lost, and what the player is told. */
#include "sim/goals/trick.h"

#include "base/translatable.h"
#include "sim/goals/goal.h"
#include "sim/grid.h"
#include "sim/heroes/party.h"
#include "sim/monsters/monster.h"
#include "sim/sky/strike.h"
#include "sim/sky/weapon.h"

enum {
    SAUCER_GAP = 4 * TILE_PX,
    SAUCER_LANE = 52,
};

const char *const trick_verb_names[DO_COUNT] = {"none", "step", "call", "dash", "punch"};

bool trick_is_at_rest(const World *world) {
    return world->level.trick.doing.verb == DO_NONE;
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
    for (int32_t seat = party_leader(world)->player + 1; seat < MAX_PLAYERS; seat++) {
        if (entity_exists(&world->entities[seat])) {
            entity_remove(world, &world->entities[seat]);
            world->players[seat] = (Player){0};
        }
    }
    entities_sweep(world);
    world->rng = rng_seeded(0);
    line_up_saucers(world);
    world->level.goal_total = goal_count(world, monster_feels_the_sky);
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
    if (goal_count(world, monster_feels_the_sky) == 0) {
        return OUTCOME_WON;
    }
    const bool has_block = !trick->has_punched && goal_count(world, monster_is_iced) > 0;
    return world->run.calls < world->settings.calls || has_block ? OUTCOME_RUNNING : OUTCOME_LOST;
}

static GoalLine describe(const World *world) {
    const int32_t total = world->level.goal_total;
    return (GoalLine){.done = int_max(0, total - goal_count(world, monster_feels_the_sky)),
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
                              .conduct = trick_conduct,
                              .advise = advise};
