/* bench_draw WHAT: the CPU time that the presenter takes for each frame of a game that the expert
 * bot plays with four heroes, with every effect on. Scaling to a window is not included. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "bot/bot.h"
#include "named.h"
#include "present/presenter.h"
#include "run/run.h"

enum {
    MAX_FRAMES = 60 * TICKS_PER_SECOND
};

static double cpu_ms(void) {
    return 1000.0 * (double)clock() / CLOCKS_PER_SEC;
}

static int compare_times(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static bool time_frames(Run *run, Bot *bot, Presenter *presenter, Error *error) {
    static Scene scene;
    static double times[MAX_FRAMES];
    const PresentOptions options = present_default_options();
    Canvas canvas;
    run_scene(run, &scene);
    bool ok = canvas_init(&canvas, scene.canvas.x, scene.canvas.y, error);
    int32_t count = 0;
    double total = 0;
    for (; ok && count < MAX_FRAMES && scene.hud.outcome == OUTCOME_RUNNING; count++) {
        const Input input = bot_play(bot, run->world);
        ok = run_step(run, &input, error);
        run_scene(run, &scene);
        const double start = cpu_ms();
        presenter_feed(presenter, &scene, run_events(run));
        presenter_draw(presenter, &canvas, &options, 1);
        times[count] = cpu_ms() - start;
        total += times[count];
    }
    canvas_free(&canvas);
    if (ok) {
        qsort(times, (size_t)count, sizeof *times, compare_times);
        printf("%d frames: mean %.2f ms, 99th percentile %.2f ms\n", count, total / count,
               times[count * 99 / 100]);
    }
    return ok;
}

int main(int argc, char **argv) {
    if (argc != 2) {
        (void)fputs("usage: bench_draw WHAT\n", stderr);
        return 2;
    }
    Error error = {"out of memory"};
    RunOptions options = run_default_options(testing_catalogue());
    for (int32_t seat = 0; seat < MAX_PLAYERS; seat++) {
        options.heroes[seat] = (Kind)(KIND_PLAIN + seat % 3);
    }
    Run run = {0};
    Bot *bot = bot_create(BOT_EXPERT, options.seed);
    Atlas *atlas = atlas_load(&error);
    Font *font = font_load(&error);
    Presenter *presenter = atlas && font ? presenter_create(atlas, font, &error) : NULL;
    const bool ok = bot && presenter && run_open(&run, argv[1], &options, &error) &&
                    time_frames(&run, bot, presenter, &error);
    if (!ok) {
        (void)fprintf(stderr, "%s\n", error.message);
    }
    run_close(&run);
    presenter_free(presenter);
    font_free(font);
    atlas_free(atlas);
    bot_free(bot);
    return ok ? 0 : 1;
}
