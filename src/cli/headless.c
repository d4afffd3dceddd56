/* An online game with no window. Like `sim`, it leaves the player's own files alone. */
#include <stdio.h>

#include "app/game/online_bot.h"
#include "app/pacer.h"
#include "base/platform/process.h"
#include "cli/capture.h"
#include "cli/json.h"
#include "cli/online.h"
#include "store/origin.h"

typedef struct Headless {
    const Options *options;
    Netplay *netplay;
    Bot *bot;
    Capture game;       /* confirmed */
    int32_t ticks_left; /* negative for no limit */
} Headless;

static bool begin_game(Headless *self, Run *run, Error *error) {
    origin_forget(run->world);
    return capture_begin(&self->game, *run, error);
}

static bool step(Headless *self, const Input *input, Error *error) {
    self->ticks_left -= self->ticks_left > 0;
    return capture_step(&self->game, input, error);
}

static bool is_done(const Headless *self) {
    const World *world = self->game.run.world;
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
    const Run *run = &self->game.run;
    return capture_write(&self->game, error) &&
           (options_have(self->options, OPTION_JSON) ? cli_report_played(run, status, error)
                                                     : cli_report_text(run, error));
}

/* A game that is cut short is still delivered, so that it can go on from its save. */
static ExitStatus finish(Headless *self) {
    const NetplayStatus status = *netplay_status(self->netplay);
    const bool is_cut_short = netplay_is_over(&status) && !is_done(self);
    Error error;
    netplay_close(self->netplay);
    self->netplay = NULL;
    if (self->game.run.world != NULL && !deliver(self, &status, &error)) {
        return cli_fail(EXIT_BAD_FILE, &error);
    }
    const bool has_failed = status.phase == NETPLAY_FAILED || self->game.run.world == NULL;
    return is_cut_short ? cli_fail(has_failed ? EXIT_BAD_FILE : EXIT_OK, &status.reason) : EXIT_OK;
}

ExitStatus cli_play_headless(Netplay *netplay, Run *run, const Options *options) {
    Headless self = {.options = options,
                     .netplay = netplay,
                     .bot = bot_create(options->bot, options->run.seed),
                     .game.outputs = options_outputs(options),
                     .ticks_left = options->ticks};
    Error error = {"out of memory"};
    process_catch_interruptions();
    const bool ok = (run->world == NULL || begin_game(&self, run, &error)) && self.bot != NULL &&
                    trace_open(&self.game.trace, options->trace_path, &error) &&
                    play(&self, &error);
    const ExitStatus status = ok ? finish(&self) : cli_fail(EXIT_BAD_FILE, &error);
    netplay_close(self.netplay);
    capture_close(&self.game);
    bot_free(self.bot);
    return status;
}
