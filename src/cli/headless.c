/* An online game with no window. Like `sim`, it leaves the player's own files alone. */
#include <stdio.h>

#include "app/game/online_bot.h"
#include "app/pacer.h"
#include "base/platform/process.h"
#include "cli/json.h"
#include "cli/online.h"
#include "run/trace.h"
#include "store/origin.h"
#include "store/recorder.h"
#include "store/save.h"

typedef struct Headless {
    const Options *options;
    Netplay *netplay;
    Bot *bot;
    Run run;            /* confirmed */
    Recorder *recorder; /* null unless asked for */
    TraceFile trace;
    int32_t ticks_left; /* negative for no limit */
} Headless;

static bool begin_game(Headless *self, Run *run, Error *error) {
    recorder_free(self->recorder);
    self->recorder = NULL;
    run_close(&self->run);
    self->run = *run;
    origin_forget(self->run.world);
    if (self->options->record_path == NULL) {
        return true;
    }
    self->recorder = recorder_create(&self->run, error);
    return self->recorder != NULL;
}

static bool step(Headless *self, const Input *input, Error *error) {
    self->ticks_left -= self->ticks_left > 0;
    return (self->recorder != NULL ? recorder_step(self->recorder, input, error)
                                   : run_step(&self->run, input, error)) &&
           trace_write(&self->trace, self->run.content, run_events(&self->run), error);
}

static bool is_done(const Headless *self) {
    const World *world = self->run.world;
    return world != NULL && (self->ticks_left == 0 || world->level.phase == PHASE_OVER);
}

static bool tick(Headless *self, Error *error) {
    const LocalPlay play = {.input = online_bot_play(self->bot, self->netplay)};
    bool ok = true;
    netplay_tick(self->netplay, &play);
    for (News news; ok && !is_done(self) && netplay_next_news(self->netplay, &news);) {
        ok = news.type == NEWS_TICK ? step(self, &news.input, error)
                                    : begin_game(self, &news.run, error);
    }
    return ok;
}

static bool goes_on(const Headless *self) {
    return !is_done(self) && !netplay_is_over(netplay_status(self->netplay)) &&
           !process_is_interrupted();
}

static bool play(Headless *self, Error *error) {
    Pacer pacer = {0};
    int64_t last = clock_steady_nanos();
    int64_t deadline = last;
    bool ok = true;
    while (ok && goes_on(self)) {
        const int64_t now = clock_steady_nanos();
        const int32_t speed = netplay_status(self->netplay)->speed_percent;
        for (int32_t due = pacer_advance(&pacer, now - last, speed); due > 0 && ok && goes_on(self);
             due--) {
            ok = tick(self, error);
        }
        last = now;
        deadline = pacer_next_frame(deadline, clock_steady_nanos(), 2 * TICKS_PER_SECOND);
        clock_sleep_until(deadline);
    }
    return ok;
}

static bool deliver(Headless *self, const NetplayStatus *status, Error *error) {
    const Options *options = self->options;
    return trace_close(&self->trace, error) &&
           (options->save_path == NULL || save_write(&self->run, options->save_path, error)) &&
           (self->recorder == NULL ||
            recorder_write(self->recorder, options->record_path, error)) &&
           (options_have(options, OPTION_JSON) ? cli_report_played(&self->run, status, error)
                                               : cli_report_text(&self->run, error));
}

/* A game that is cut short is still delivered, so that it can go on from its save. */
static ExitStatus finish(Headless *self) {
    const NetplayStatus status = *netplay_status(self->netplay);
    const bool is_cut_short = netplay_is_over(&status) && !is_done(self);
    Error error;
    netplay_close(self->netplay);
    self->netplay = NULL;
    if (self->run.world != NULL && !deliver(self, &status, &error)) {
        return cli_fail(EXIT_BAD_FILE, &error);
    }
    const bool has_failed = status.phase == NETPLAY_FAILED || self->run.world == NULL;
    return is_cut_short ? cli_fail(has_failed ? EXIT_BAD_FILE : EXIT_OK, &status.reason) : EXIT_OK;
}

ExitStatus cli_play_headless(Netplay *netplay, Run *run, const Options *options) {
    Headless self = {.options = options,
                     .netplay = netplay,
                     .bot = bot_create(options->bot, options->run.seed),
                     .ticks_left = options->ticks};
    Error error = {"out of memory"};
    process_catch_interruptions();
    const bool ok = (run->world == NULL || begin_game(&self, run, &error)) && self.bot != NULL &&
                    trace_open(&self.trace, options->trace_path, &error) && play(&self, &error);
    const ExitStatus status = ok ? finish(&self) : cli_fail(EXIT_BAD_FILE, &error);
    netplay_close(self.netplay);
    trace_close(&self.trace, NULL);
    recorder_free(self.recorder);
    run_close(&self.run);
    bot_free(self.bot);
    return status;
}
