/* The size and speed of saves and replays, over half an hour of Endless under the expert bot. It is
 * made invulnerable, so that it lasts. Exits with 1 if a figure is over its budget. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#include "base/file.h"
#include "bot/bot.h"
#include "named.h"
#include "sim/world.h"
#include "store/recorder.h"
#include "store/replay.h"
#include "store/save.h"

enum {
    MINUTES = 30,
    TICKS_A_MINUTE = 60 * TICKS_PER_SECOND,
    SEEKS = 500,
};

static const double frame_ms = 1000.0 / TICKS_PER_SECOND;
static Error error;
static bool is_over_budget;

typedef struct Timing {
    double start, total, worst;
    int32_t count;
} Timing;

static void require(bool ok) {
    if (!ok) {
        fprintf(stderr, "%s\n", error.message);
        exit(2);
    }
}

/* Of the processor, so that other programs do not count. */
static double now_ms(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static void stop(Timing *timing) {
    const double taken = now_ms() - timing->start;
    timing->total += taken;
    timing->worst = taken > timing->worst ? taken : timing->worst;
    timing->count++;
}

static void report(const char *what, const Timing *timing, double budget) {
    printf("%-24s mean %7.3f ms, worst %7.3f ms, budget %5.1f ms\n", what,
           timing->total / timing->count, timing->worst, budget);
    is_over_budget |= timing->worst > budget;
}

static void rewind_fully(Recorder *recorder, Timing *timing) {
    while (recorder_can_rewind(recorder)) {
        timing->start = now_ms();
        require(recorder_rewind(recorder, 2, &error));
        stop(timing);
    }
}

static void play(const char *path) {
    const RunOptions options = run_default_options(testing_catalogue());
    Run run;
    Timing steps = {0};
    Timing saves = {0};
    Timing rewinds = {0};
    Bot *bot = bot_create(BOT_EXPERT, 1);
    require(bot != NULL && run_open(&run, "endless", &options, &error));
    Recorder *recorder = recorder_create(&run, &error);
    require(recorder != NULL);
    for (int32_t tick = 1; run.world->run.tick < MINUTES * TICKS_A_MINUTE; tick++) {
        Input input = bot_play(bot, run.world);
        input.assists = ASSIST_INVULNERABLE;
        steps.start = now_ms();
        require(recorder_step(recorder, &input, &error));
        stop(&steps);
        if (tick % TICKS_A_MINUTE == 0) {
            saves.start = now_ms();
            require(save_write(&run, path, &error));
            stop(&saves);
            rewind_fully(recorder, &rewinds);
        }
        require(run.world->level.phase != PHASE_OVER || error_set(&error, "the bot lost"));
    }
    printf("%d minutes of Endless, to depth %d\n", MINUTES, run.world->run.depth);
    report("a recorded tick", &steps, frame_ms);
    report("a save", &saves, frame_ms);
    report("a frame of rewind", &rewinds, frame_ms);
    require(recorder_write(recorder, path, &error));
    recorder_free(recorder);
    bot_free(bot);
    run_close(&run);
}

static void watch(const char *path) {
    Buffer file = {0};
    require(file_read(path, SIZE_MAX, &file, &error));
    const double kilobytes = (double)file.size / 1000 / MINUTES;
    printf("%-24s %.1f kB a minute, budget 150\n", "the replay", kilobytes);
    is_over_budget |= kilobytes > 150;
    buffer_free(&file);

    Timing opening = {.start = now_ms()};
    Replay *replay = replay_open(testing_catalogue(), path, &error);
    stop(&opening);
    require(replay != NULL);
    Timing seeks = {0};
    Rng rng = rng_seeded(1);
    for (int32_t i = 0; i < SEEKS; i++) {
        seeks.start = now_ms();
        require(replay_seek(replay, rng_below(&rng, replay_last_frame(replay)), &error));
        stop(&seeks);
    }
    report("opening it", &opening, 3 * frame_ms);
    report("a seek", &seeks, 3 * frame_ms);
    replay_free(replay);
}

int main(void) {
    char folder[] = "/tmp/saucerfall-bench-XXXXXX";
    require((mkdtemp(folder) != NULL && chdir(folder) == 0) ||
            error_set(&error, "cannot make a folder"));
    play("game");
    watch("game");
    require((remove("game") | remove("game.bak") | rmdir(folder)) == 0 ||
            error_set(&error, "cannot remove %s", folder));
    return is_over_budget ? 1 : 0;
}
