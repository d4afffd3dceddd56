#include "run/run.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "level/check/sky.h"
#include "run/build.h"
#include "run/deeper.h"
#include "run/offers.h"
#include "sim/rules.h"
#include "sim/sky/wing.h"

RunOptions run_default_options(Catalogue *catalogue) {
    return (RunOptions){
        .catalogue = catalogue, .seed = 1, .heroes = {KIND_PLAIN}, .difficulty = DIFFICULTY_NORMAL};
}

const ModeClass *run_mode(const Run *run) {
    return mode_classes[run->world->run.mode];
}

static RunState first_state(const ModeClass *mode, const RunOptions *options) {
    RunState state = {
        .mode = mode_id(mode),
        .mode_flags = mode->flags,
        .rules = (int32_t)(options->dungeon_rules ? RULES_DUNGEON : mode->rules),
        .difficulty = (int32_t)options->difficulty,
        .seed_low = (uint32_t)options->seed,
        .seed_high = (uint32_t)(options->seed >> 32),
        .depth = 1,
    };
    /* A mode with a seed of its own must be the same for everyone, so it locks no perks. */
    if (mode->offer != NULL && mode->seed == NULL) {
        memcpy(state.locked, options->locked, sizeof state.locked);
    }
    return state;
}

static void start_level(Run *run) {
    const ModeClass *mode = run_mode(run);
    Label *label = &run->world->label;
    text_copy(label->pack, sizeof label->pack, run->content->pack_name);
    if (mode->is_named) {
        memset(label->id, 0, sizeof label->id);
        text_copy(label->id, sizeof label->id, mode->name);
    }
    if (mode->prepare != NULL) {
        mode->prepare(run->world);
    }
    buffer_truncate(&run->events, 0);
    world_start(run->world, &run->events);
}

static bool begin(Run *run, const RunState *state, const Level *level, const Tuning *tuning,
                  const RunOptions *options, Error *error) {
    *run = (Run){.content = level->content,
                 .world = level_build(level, tuning, state, options->heroes, error)};
    if (run->world != NULL) {
        start_level(run);
    }
    return run->world != NULL;
}

bool run_open_level(Run *run, const Level *level, const Tuning *tuning, const RunOptions *options,
                    Error *error) {
    const RunState state = first_state(&custom_mode, options);
    return begin(run, &state, level, tuning, options, error);
}

bool run_open_forage(Run *run, const Content *content, Point size, uint64_t seed, Error *error) {
    RunOptions options = run_default_options(NULL);
    options.seed = seed;
    const RunState state = first_state(&forage_mode, &options);
    Level level = {0};
    const bool ok = level_init(&level, content, size.x, size.y, error) &&
                    begin(run, &state, &level, &content->tuning, &options, error);
    level_free(&level);
    return ok;
}

static bool suits_the_rules(const Level *level, const char *what, const RunOptions *options,
                            Error *error) {
    Error reason;
    return !options->dungeon_rules || !level_needs_sky(level, &reason) ||
           error_set(error, "%s needs a sky, which the dungeon's rules have not: %s", what,
                     reason.message);
}

bool run_open(Run *run, const char *what, const RunOptions *options, Error *error) {
    const ModeClass *mode = run_mode_of(options->catalogue, what);
    if (options->dungeon_rules && !rule_sets[mode->rules].has_map) {
        return error_set(error, "%s has no map to play under the dungeon's rules", mode->name);
    }
    if (options->dungeon_rules && (mode->flags & MODE_HAS_PURSE) != 0) {
        return error_set(error, "%s needs a sky, which the dungeon's rules have not", mode->name);
    }
    if (mode->begin == NULL && (options->heat != 0 || options->wing[0] != '\0')) {
        return error_set(error, "only the expedition has heat and starting wings, not %s", what);
    }
    RunOptions chosen = *options;
    chosen.seed = mode->seed != NULL ? mode->seed() : options->seed;
    RunState state = first_state(mode, &chosen);
    const LevelOrder order = {run_content_of(options->catalogue, what, error), what, chosen.seed, 1,
                              &state.route};
    Level level = {0};
    const bool ok = order.content != NULL &&
                    (mode->begin == NULL || mode->begin(&state, order.content, &chosen, error)) &&
                    mode->make_level(&level, &order, error) &&
                    suits_the_rules(&level, what, options, error) &&
                    begin(run, &state, &level, &order.content->tuning, &chosen, error);
    level_free(&level);
    return ok;
}

static bool is_within_limits(const Run *run, Error *error) {
    if (run->events.failed || run->actors.failed) {
        return error_set(error, "out of memory");
    }
    if (run->world->cache.has_overflowed) {
        return error_set(error, "the level has more than %d things at once", MAX_ENTITIES);
    }
    return ROW_COUNT(Event, run->events) <= MAX_EVENTS ||
           error_set(error, "the level has more than %d events in one tick", MAX_EVENTS);
}

/* The row that the seat whose turn it is takes, from 1; or 0. */
static int32_t choice_of(const Input *input, const Offer *offer) {
    const int32_t choice = input->players[offer->seat].choice;
    return choice >= 1 && choice <= offer->count && offer->rows[choice - 1].is_closed == 0 ? choice
                                                                                           : 0;
}

/* A shop's saucer waits in the spare place until the players leave. */
static bool offer_or_go_deeper(Run *run, Error *error) {
    World *world = run->world;
    const Offer next = run_mode(run)->offer(world);
    const bool is_shopping = next.topic == OFFER_SHOP && world->run.offer.topic == OFFER_SHOP;
    const Offer offer = wing_is_overfull(world) && !is_shopping ? offer_release(world) : next;
    if (offer.count > 0) {
        offer_present(world, offer);
        return true;
    }
    World *deeper = deeper_build(run, error);
    if (deeper != NULL) {
        free(world);
        run->world = deeper;
        start_level(run);
    }
    return deeper != NULL;
}

static bool take_choice(Run *run, int32_t row, Error *error) {
    const Perk perk = run->world->run.offer.rows[row].perk;
    if (offer_take(run->world, row) && !offer_or_go_deeper(run, error)) {
        return false;
    }
    if (perk != PERK_NONE) {
        Event *event = world_emit(run->world, EVENT_PERK_CHOSEN, NULL, NULL);
        event->perk = perk;
        event->amount = perk - 1;
        buffer_append(&run->events, event, sizeof *event);
    }
    return true;
}

bool run_step(Run *run, const Input *input, Error *error) {
    World *world = run->world;
    const bool was_offering = phase_awaits_choice(world->level.phase);
    const int32_t choice = was_offering ? choice_of(input, &world->run.offer) : 0;
    buffer_truncate(&run->events, 0);
    world_step(world, input, &run->events);
    if (!is_within_limits(run, error)) {
        return false;
    }
    if (!was_offering && phase_awaits_choice(world->level.phase)) {
        return offer_or_go_deeper(run, error);
    }
    return choice == 0 || take_choice(run, choice - 1, error);
}

void run_scene(Run *run, Scene *scene) {
    world_scene(run->world, scene, &run->actors);
    scene->content = run->content;
}

Events run_events(const Run *run) {
    return (Events){ROWS(Event, run->events), ROW_COUNT(Event, run->events)};
}

void run_close(Run *run) {
    free(run->world);
    buffer_free(&run->events);
    buffer_free(&run->actors);
    *run = (Run){0};
}
