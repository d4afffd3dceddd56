/* bench_soak [TICKS]: the bots play Endless, one run after another, recorded, with a save and load
 * every half minute and a rewind every 20 seconds. Prints the heap in use between runs, which must
 * not grow. Build with SAUCERFALL_SANITIZE to have it checked as well. */
#include <malloc.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/text.h"
#include "bot/bot.h"
#include "named.h"
#include "sim/world.h"
#include "store/recorder.h"
#include "store/save.h"

enum {
    SAVE_TICKS = 30 * TICKS_PER_SECOND,
    REWIND_EVERY_TICKS = 20 * TICKS_PER_SECOND,
    LONGEST_RUN = 100000,
};

typedef struct Soak {
    int32_t ticks, saves, rewinds;
} Soak;

static bool save_and_load(const Run *run, Error *error) {
    Buffer bytes = {0};
    Run loaded = {0};
    const bool ok =
        save_encode(run, &bytes, error) &&
        save_decode(&loaded, testing_catalogue(), bytes.bytes, bytes.size, "soak", error) &&
        (world_hash(loaded.world) == world_hash(run->world) ||
         error_set(error, "a save differs at tick %d", run->world->run.tick));
    run_close(&loaded);
    buffer_free(&bytes);
    return ok;
}

static bool play_tick(Soak *soak, Run *run, Recorder *recorder, Bot *bot, Error *error) {
    const Input input = bot_play(bot, run->world);
    bool ok = recorder_step(recorder, &input, error);
    soak->ticks++;
    if (ok && soak->ticks % SAVE_TICKS == 0) {
        ok = save_and_load(run, error);
        soak->saves++;
    }
    if (ok && soak->ticks % REWIND_EVERY_TICKS == 0 && recorder_can_rewind(recorder)) {
        ok = recorder_rewind(recorder, 1 + soak->rewinds * 37 % REWIND_TICKS, error);
        soak->rewinds++;
    }
    return ok;
}

static bool play_run(Soak *soak, int32_t number, int32_t last_tick, Error *error) {
    RunOptions options = run_default_options(testing_catalogue());
    options.seed = (uint64_t)number;
    options.heroes[0] = (Kind)(KIND_PLAIN + number % 3);
    Run run = {0};
    Recorder *recorder =
        run_open(&run, "endless", &options, error) ? recorder_create(&run, error) : NULL;
    Bot *bot = bot_create(number % 2 == 0 ? BOT_EXPERT : BOT_NOVICE, options.seed);
    bool ok = recorder != NULL && (bot != NULL || error_set(error, "out of memory"));
    while (ok && soak->ticks < last_tick && run.world->level.phase != PHASE_OVER) {
        ok = play_tick(soak, &run, recorder, bot, error);
    }
    bot_free(bot);
    recorder_free(recorder);
    run_close(&run);
    return ok;
}

int main(int argc, char **argv) {
    int32_t ticks = 1000000;
    if (argc > 2 || (argc == 2 && !text_to_int(argv[1], 1, INT32_MAX / 2, &ticks))) {
        fprintf(stderr, "usage: bench_soak [TICKS]\n");
        return 2;
    }
    Soak soak = {0};
    for (int32_t number = 1; soak.ticks < ticks; number++) {
        Error error;
        if (!play_run(&soak, number, int_min(ticks, soak.ticks + LONGEST_RUN), &error)) {
            fprintf(stderr, "%s\n", error.message);
            return 1;
        }
        const struct mallinfo2 heap = mallinfo2();
        printf("run %d: %d ticks, %d saves, %d rewinds so far; %zu bytes of heap in use\n", number,
               soak.ticks, soak.saves, soak.rewinds, heap.uordblks + heap.hblkhd);
    }
    return 0;
}
