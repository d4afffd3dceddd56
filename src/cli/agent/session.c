#include "cli/agent/session.h"

#include <string.h>

#include "base/text.h"
#include "run/offers.h"
#include "store/save.h"

static bool begin(Session *session, const char *what, RunOptions options, Error *error) {
    Path path;
    Timeline fresh = {0};
    if (!path_format(&path, error, "%s", what) ||
        !save_open_what(&fresh.run, what, &options, error)) {
        return false;
    }
    fresh.trail = trail_begin(&fresh.run);
    if (fresh.trail == NULL) {
        timeline_close(&fresh);
        return error_set(error, "out of memory");
    }
    timeline_close(&session->now);
    session->now = fresh;
    session->what = path;
    session->options = options;
    return true;
}

bool session_open(Session *session, const Options *options, Error *error) {
    session->tick_limit = options->ticks;
    session->outputs = options_outputs(options);
    return begin(session, options->operands[0], options->run, error) &&
           trace_open(&session->trace, options->trace_path, error);
}

void session_close(Session *session) {
    trace_close(&session->trace, NULL);
    snapshots_free(&session->snapshots);
    timeline_close(&session->now);
    buffer_free(&session->events);
}

static bool is_cut_short(const Session *session) {
    return session->tick_limit >= 0 && trail_ticks(session->now.trail) >= session->tick_limit;
}

/* Of the game as it stands, before any step. */
static Observation observation_now(const Session *session) {
    const Run *run = &session->now.run;
    return (Observation){.run = run, .start = observation_step_start(run->world)};
}

static json_t *report(Session *session, const Request *request, Observation observation,
                      Error *error) {
    const bool with_map = request->verb != VERB_STEP || observation_has_new_map(&observation);
    const KeySet keys = request->has_keys
                            ? request->keys
                            : observation_usual_keys(with_map, request->verb == VERB_OBSERVE);
    observation.is_cut_short = is_cut_short(session);
    json_t *reply = session->events.failed ? NULL : observation_json(&observation, keys);
    if (reply == NULL) {
        session->is_broken = true;
        error_set(error, "out of memory");
    }
    return reply;
}

static json_t *observe(Session *session, const Request *request, Error *error) {
    return report(session, request, observation_now(session), error);
}

/* The row that has it, from 1. Endless's empty rows go by the name `none`. */
static bool find_perk(const Run *run, const char *name, int32_t *choice, Error *error) {
    const Offer *offer = &run->world->run.offer;
    const int32_t phase = run->world->level.phase;
    bool has_perks = false;
    for (int32_t row = 0; phase_awaits_choice(phase) && row < offer->count; row++) {
        const Perk perk = offer->rows[row].perk;
        if (perk == PERK_NONE && phase != PHASE_PERK) {
            continue;
        }
        has_perks = true;
        if (strcmp(name, content_name(run->content, SORT_PERK, perk)) == 0) {
            *choice = row + 1;
            return true;
        }
    }
    return has_perks ? error_set(error, "`%s` is not among `%s`", name,
                                 phase == PHASE_PERK ? "perks_offered" : "offers")
                     : error_set(error, "no perk is on offer now");
}

static bool check_choice(const Run *run, const char *perk, Input *input, Error *error) {
    const World *world = run->world;
    int32_t *choice = &input->players[0].choice;
    if (*perk != '\0' && *choice != 0) {
        return error_set(error, "give `perk` or `choice`, not both");
    }
    if (*perk != '\0' && !find_perk(run, perk, choice, error)) {
        return false;
    }
    if (*choice != 0 && !phase_awaits_choice(world->level.phase)) {
        return error_set(error, "nothing is on offer now");
    }
    if (*choice > world->run.offer.count) {
        return error_set(error, "`choice` is from 0 to %d now", world->run.offer.count - 1);
    }
    if (*choice != 0 && world->run.offer.rows[*choice - 1].is_closed != 0) {
        return error_set(error, "offer %d is not `open`", *choice - 1);
    }
    return true;
}

/* The buttons are held throughout; a choice, a join or a leave happens once. */
static bool play(Session *session, Input input, int32_t ticks, int32_t *played, Error *error) {
    Run *run = &session->now.run;
    buffer_truncate(&session->events, 0);
    while (*played < ticks && run->world->level.phase != PHASE_OVER && !is_cut_short(session)) {
        const int32_t phase = run->world->level.phase;
        const bool is_choosing = input.players[run->world->run.offer.seat].choice != 0;
        if (!trail_add(&session->now.trail, &input, error) || !run_step(run, &input, error) ||
            !trace_write(&session->trace, run->content, run_events(run), error)) {
            return false;
        }
        ++*played;
        buffer_append(&session->events, run->events.bytes, run->events.size);
        if (phase_awaits_choice(run->world->level.phase) &&
            (run->world->level.phase != phase || is_choosing)) {
            break;
        }
        for (int32_t seat = 0; seat < MAX_PLAYERS; seat++) {
            input.players[seat] = (PlayerInput){.buttons = input.players[seat].buttons};
        }
    }
    return true;
}

static json_t *step(Session *session, const Request *request, Error *error) {
    const Run *run = &session->now.run;
    Input input = request->input;
    if (!check_choice(run, request->perk, &input, error)) {
        return NULL;
    }
    offer_answer_for_program(run->world, input.players[0].choice, &input);
    Observation observation = observation_now(session);
    if (!play(session, input, request->ticks, &observation.ticks, error)) {
        session->is_broken = true;
        return NULL;
    }
    observation.events = (Events){ROWS(Event, session->events), ROW_COUNT(Event, session->events)};
    return report(session, request, observation, error);
}

/* A starting wing belongs to its hero, and it and heat to the Expedition. So they are dropped when
 * that changes, where keeping them would make the reset fail. */
static RunOptions options_after(RunOptions options, const ResetOptions *reset, const char *what) {
    const Kind hero = reset->hero >= 0 ? KIND_PLAIN + reset->hero : options.heroes[0];
    const bool has_heat = run_mode_of(options.catalogue, what)->begin != NULL;
    if (reset->wing[0] != '\0' || hero != options.heroes[0] || !has_heat) {
        text_copy(options.wing, sizeof options.wing, reset->wing);
    }
    if (reset->heat >= 0 || !has_heat) {
        options.heat = int_max(0, reset->heat);
    }
    int32_t players = 0;
    while (players < MAX_PLAYERS && options.heroes[players] != KIND_NONE) {
        players++;
    }
    cli_seat_heroes(&options, hero, reset->players > 0 ? reset->players : players);
    options.seed = reset->has_seed ? reset->seed : options.seed;
    options.difficulty =
        reset->difficulty >= 0 ? (Difficulty)reset->difficulty : options.difficulty;
    options.dungeon_rules =
        reset->rules >= 0 ? reset->rules == RULES_DUNGEON : options.dungeon_rules;
    return options;
}

static bool reset(Session *session, const Request *request, Error *error) {
    const Path *what = request->level.text[0] != '\0' ? &request->level : &session->what;
    const RunOptions options = options_after(session->options, &request->reset, what->text);
    const bool is_new_input = strcmp(what->text, session->what.text) != 0;
    return (!is_new_input ||
            outputs_check(&session->outputs, options.catalogue, what->text, error)) &&
           begin(session, what->text, options, error);
}

/* A request's file must also keep clear of those that the command line names. */
static bool may_write(const Session *session, OutputKind kind, const char *path, Error *error) {
    Outputs outputs = session->outputs;
    outputs.paths[kind] = path;
    return outputs_check(&outputs, session->options.catalogue, session->what.text, error);
}

static json_t *acknowledge(bool ok, Error *error) {
    json_t *reply = ok ? json_pack("{ss}", "type", "ok") : NULL;
    if (ok && reply == NULL) {
        error_set(error, "out of memory");
    }
    return reply;
}

json_t *session_answer(Session *session, const Request *request, Error *error) {
    Snapshots *snapshots = &session->snapshots;
    Timeline *now = &session->now;
    const char *file = request->file.text;
    switch (request->verb) {
    case VERB_STEP:
        return step(session, request, error);
    case VERB_RESET:
        return reset(session, request, error) ? observe(session, request, error) : NULL;
    case VERB_SNAPSHOT:
        return acknowledge(snapshots_take(snapshots, request->name, now, error), error);
    case VERB_RESTORE:
        return snapshots_restore(snapshots, request->name, now, error)
                   ? observe(session, request, error)
                   : NULL;
    case VERB_FORGET:
        return acknowledge(snapshots_forget(snapshots, request->name, error), error);
    case VERB_RECORD:
        return acknowledge(may_write(session, OUTPUT_REPLAY, file, error) &&
                               trail_write(now->trail, file, NULL, error),
                           error);
    case VERB_SAVE:
        return acknowledge(may_write(session, OUTPUT_SAVE, file, error) &&
                               save_write(&now->run, file, error),
                           error);
    default:
        return observe(session, request, error);
    }
}
