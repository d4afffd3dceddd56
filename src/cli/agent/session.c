#include "cli/agent/session.h"

#include <string.h>

#include "cli/agent/observation.h"
#include "run/offers.h"
#include "sim/rules.h"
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
}

static bool is_cut_short(const Session *session) {
    return session->tick_limit >= 0 && trail_ticks(session->now.trail) >= session->tick_limit;
}

static json_t *report(Session *session, StepTally tally, Detail detail, Error *error) {
    run_scene(&session->now.run, &session->scene);
    json_t *reply = observation_json(&(Observation){.scene = &session->scene,
                                                    .goal = goal_of(session->now.run.world)->name,
                                                    .route = &session->now.run.world->run.route,
                                                    .tally = tally,
                                                    .hash = world_hash(session->now.run.world),
                                                    .is_cut_short = is_cut_short(session),
                                                    .detail = detail});
    if (reply == NULL) {
        session->is_broken = true;
        error_set(error, "out of memory");
    }
    return reply;
}

static json_t *observe(Session *session, Detail detail, Error *error) {
    return report(session, (StepTally){.events = json_array()}, detail, error);
}

static bool choose_perk(const Run *run, const char *name, Input *input, Error *error) {
    const World *world = run->world;
    if (world->level.phase != PHASE_PERK) {
        return error_set(error, "no perk is on offer now");
    }
    for (int32_t i = 0; i < PERKS_OFFERED; i++) {
        if (strcmp(name, content_name(run->content, SORT_PERK, world->run.offer.rows[i].perk)) ==
            0) {
            input->players[0].choice = i + 1;
            return true;
        }
    }
    return error_set(error, "`%s` is not among `perks_offered`", name);
}

static bool check_choice(const Run *run, const char *perk, Input *input, Error *error) {
    const World *world = run->world;
    int32_t *choice = &input->players[0].choice;
    if (*perk != '\0') {
        return *choice == 0 ? choose_perk(run, perk, input, error)
                            : error_set(error, "give `perk` or `choice`, not both");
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
static bool play(Session *session, Input input, int32_t ticks, StepTally *tally, Error *error) {
    Run *run = &session->now.run;
    while (tally->ticks < ticks && run->world->level.phase != PHASE_OVER &&
           !is_cut_short(session)) {
        const int32_t phase = run->world->level.phase;
        const bool is_choosing = input.players[run->world->run.offer.seat].choice != 0;
        if (!trail_add(&session->now.trail, &input, error) || !run_step(run, &input, error) ||
            !trace_write(&session->trace, run->content, run_events(run), error)) {
            return false;
        }
        tally->ticks++;
        tally_events(tally, run->content, run_events(run));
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
    const RunState before = run->world->run;
    const int32_t revision = run->world->map.revision;
    StepTally tally = {.events = json_array()};
    if (!play(session, input, request->ticks, &tally, error)) {
        json_decref(tally.events);
        session->is_broken = true;
        return NULL;
    }
    const RunState *after = &run->world->run;
    tally.score = after->score - before.score;
    tally.kills = after->kills - before.kills;
    tally.crossfire_kills = after->crossfire_kills - before.crossfire_kills;
    const bool is_deeper = after->depth != before.depth;
    const bool has_new_map = is_deeper || run->world->map.revision != revision;
    return report(session, tally, has_new_map ? DETAIL_MAP : DETAIL_PLAIN, error);
}

static bool reset(Session *session, const Request *request, Error *error) {
    RunOptions options = session->options;
    options.seed = request->has_seed ? request->seed : options.seed;
    const Path *what = request->level.text[0] != '\0' ? &request->level : &session->what;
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
        return reset(session, request, error) ? observe(session, DETAIL_MAP, error) : NULL;
    case VERB_SNAPSHOT:
        return acknowledge(snapshots_take(snapshots, request->name, now, error), error);
    case VERB_RESTORE:
        return snapshots_restore(snapshots, request->name, now, error)
                   ? observe(session, DETAIL_MAP, error)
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
        return observe(session, DETAIL_LEGEND, error);
    }
}
