/* `sim WHAT`: a bot plays with no display, as fast as it goes. */
#include <stdio.h>

#include "cli/cli.h"
#include "cli/json.h"
#include "present/screenshot.h"
#include "run/trace.h"
#include "sim/rules.h"
#include "store/recorder.h"
#include "store/save.h"

/* An idle bot in a quiet corner would never finish. A route has this long for each of its raids. */
enum {
    DEFAULT_TICKS = 30 * 60 * TICKS_PER_SECOND
};

typedef struct Simulation {
    Run run;
    Bot *bot;
    TraceFile trace;
    Recorder *recorder; /* null unless asked for, as is the screenshot */
    Screenshot *screenshot;
    Scene scene;
} Simulation;

static bool open_simulation(Simulation *sim, const Options *options, Error *error) {
    if (!save_open_what(&sim->run, options->operands[0], &options->run, error) ||
        !trace_open(&sim->trace, options->trace_path, error)) {
        return false;
    }
    sim->bot = bot_create(options->bot, options->run.seed);
    if (sim->bot == NULL) {
        return error_set(error, "out of memory");
    }
    if (options->record_path != NULL) {
        sim->recorder = recorder_create(&sim->run, error);
        if (sim->recorder == NULL) {
            return false;
        }
    }
    if (options->screenshot_path != NULL) {
        sim->screenshot = screenshot_create(error);
        return sim->screenshot != NULL;
    }
    return true;
}

static void show(Simulation *sim) {
    if (sim->screenshot != NULL) {
        run_scene(&sim->run, &sim->scene);
        screenshot_feed(sim->screenshot, &sim->scene, run_events(&sim->run));
    }
}

static bool step(Simulation *sim, const Input *input, Error *error) {
    return sim->recorder != NULL ? recorder_step(sim->recorder, input, error)
                                 : run_step(&sim->run, input, error);
}

static bool play(Simulation *sim, int32_t ticks, Error *error) {
    ticks = ticks >= 0 ? ticks : DEFAULT_TICKS * int_max(1, sim->run.world->run.route.depth);
    show(sim);
    for (int32_t tick = 0; tick < ticks && sim->run.world->level.phase != PHASE_OVER; tick++) {
        const Input input = bot_play(sim->bot, sim->run.world);
        if (!step(sim, &input, error) ||
            !trace_write(&sim->trace, sim->run.content, run_events(&sim->run), error)) {
            return false;
        }
        show(sim);
    }
    return true;
}

/* No bot works a puzzle out, and a win must not be taken for that. */
static bool report(const Simulation *sim, const Options *options, Error *error) {
    const World *world = sim->run.world;
    const bool is_stored = rules_are_a_puzzle(world) && options->bot != BOT_IDLE &&
                           world->settings.solution[0].verb != DO_NONE;
    if (options_have(options, OPTION_JSON)) {
        return cli_report_json_with(
            &sim->run, is_stored ? json_pack("{sb}", "stored_solution", true) : json_object(),
            error);
    }
    return cli_report_text(&sim->run, error) &&
           (!is_stored ||
            puts("This was the level's stored solution, not the bot's own play.") >= 0 ||
            error_set(error, "cannot print the result"));
}

static bool finish(Simulation *sim, const Options *options, Error *error) {
    if (!trace_close(&sim->trace, error) ||
        (options->save_path != NULL && !save_write(&sim->run, options->save_path, error)) ||
        (sim->recorder != NULL && !recorder_write(sim->recorder, options->record_path, error)) ||
        (sim->screenshot != NULL &&
         !screenshot_save(sim->screenshot, options->screenshot_path, error))) {
        return false;
    }
    return report(sim, options, error);
}

static void close_simulation(Simulation *sim) {
    trace_close(&sim->trace, NULL);
    screenshot_free(sim->screenshot);
    recorder_free(sim->recorder);
    bot_free(sim->bot);
    run_close(&sim->run);
}

ExitStatus cli_sim(const Options *options) {
    Simulation sim = {0};
    Error error;
    const bool ok = open_simulation(&sim, options, &error) && play(&sim, options->ticks, &error) &&
                    finish(&sim, options, &error);
    close_simulation(&sim);
    return ok ? EXIT_OK : cli_fail(EXIT_BAD_FILE, &error);
}
