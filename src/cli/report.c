/* How a game went, for people and for scripts. */
#include <inttypes.h>
#include <stdio.h>

#include "cli/cli.h"
#include "cli/json.h"
#include "net/netplay/netplay.h"
#include "run/shipped.h"
#include "sim/rules.h"

static int count_entities(const World *world) {
    int count = 0;
    for (int32_t slot = 0; slot < world->entity_count; slot++) {
        count += entity_exists(&world->entities[slot]);
    }
    return count;
}

/* A level of Endless is won, but the run goes on. */
static const char *outcome_of(const World *world) {
    return outcome_names[phase_awaits_choice(world->level.phase) ? OUTCOME_RUNNING
                                                                 : world->level.outcome];
}

static json_t *report_of(const Run *run) {
    const World *world = run->world;
    const RunState *state = &world->run;
    /* As strings, since many readers of JSON lose the low bits of a 64-bit number. */
    char hash[17];
    char seed[21];
    snprintf(hash, sizeof hash, "%016" PRIx64, world_hash(world));
    snprintf(seed, sizeof seed, "%" PRIu64, world_seed(world));
    const bool has_killer =
        world->level.outcome == OUTCOME_LOST && world->level.killer != KIND_NONE;
    json_t *object = json_pack(
        "{ss si si si si si si si ss ss ss ss ss si ss? sb sb ss}", "outcome", outcome_of(world),
        "ticks", state->tick, "score", state->score, "steps", state->steps, "treasure_left",
        world->level.treasure_left, "kills", state->kills, "crossfire_kills",
        state->crossfire_kills, "entities", count_entities(world), "hash", hash, "level",
        world->label.id, "name", world->label.name, "mode", run_mode(run)->name, "seed", seed,
        "depth", state->depth, "killer",
        has_killer ? content_name(run->content, SORT_KIND, world->level.killer) : NULL, "assisted",
        state->assists_used != 0, "stock", world_is_stock(world), "goal", goal_of(world)->name);
    object = json_merged(
        object, json_pack("{so so}", "perks", json_of_perks(run->content, state->perks, false),
                          "hidden_perks", json_of_perks(run->content, state->perks, true)));
    object = json_merged(object, json_pack("{si si si si si}", "money", state->money, "heat",
                                           state->heat, "calls", state->calls, "big_calls",
                                           state->big_calls, "best_call", state->best_call));
    return object;
}

bool cli_report_json(const Run *run, Error *error) {
    return cli_report_json_with(run, json_object(), error);
}

bool cli_report_json_with(const Run *run, json_t *more, Error *error) {
    return cli_json_print(json_merged(report_of(run), more)) ||
           error_set(error, "cannot print the result");
}

bool cli_report_played(const Run *run, const NetplayStatus *online, Error *error) {
    if (online == NULL) {
        return cli_report_json(run, error);
    }
    const NetplayCounts *counts = &online->counts;
    json_t *seats = json_array();
    for (int32_t seat = 0; seat < MAX_PLAYERS; seat++) {
        seats = online->seats[seat].is_local ? json_appended(seats, json_integer(seat)) : seats;
    }
    json_t *more =
        json_pack("{s{so si si si si si si sI sI}}", "online", "seats", seats, "frames",
                  counts->ticks, "stalls", counts->stalls, "pressed_ticks", counts->pressed_ticks,
                  "rollbacks", counts->rollbacks, "ticks_redone", counts->ticks_redone, "heals",
                  counts->heals, "bytes_sent", (json_int_t)counts->bytes_sent, "bytes_received",
                  (json_int_t)counts->bytes_received);
    return cli_report_json_with(run, more, error);
}

bool cli_report_text(const Run *run, Error *error) {
    const World *world = run->world;
    const RunState *state = &world->run;
    const int printed =
        printf("%s: %s after %d ticks; score %d, %d steps, %d kills (%d by crossfire), "
               "%d treasure left\n",
               world->label.id, outcome_of(world), state->tick, state->score, state->steps,
               state->kills, state->crossfire_kills, world->level.treasure_left);
    return printed >= 0 || error_set(error, "cannot print the result");
}
