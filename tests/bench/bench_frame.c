/* bench_frame WHAT SKILL PLAYERS TICKS: the CPU time of whole frames, with every effect on: the
 * bots, the tick and its recording, the start of each sound, drawing, and scaling to twice the
 * size. The audio thread and the display's server are not counted. It ends with a full rewind. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "app/scaler.h"
#include "base/text.h"
#include "bot/bot.h"
#include "named.h"
#include "present/presenter.h"
#include "present/sound/sound.h"
#include "store/tracks/history.h"

enum {
    MOST_TICKS = 600 * TICKS_PER_SECOND,
    REWIND_SPEED = 2,
    AFTERMATH_TICKS = 2 * TICKS_PER_SECOND,
};

typedef struct Rig {
    Run run;
    Bot *bot;
    Recorder *recorder;
    Presenter *presenter;
    Sound *sound;
    Canvas canvas;
    Colour *window;
} Rig;

static Error error = {"out of memory"};
static double times[MOST_TICKS];

static void require(bool ok) {
    if (!ok) {
        (void)fprintf(stderr, "%s\n", error.message);
        exit(2);
    }
}

static double cpu_ms(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static int compare_times(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void report(const char *what, const double *first, int32_t count) {
    static double sorted[MOST_TICKS];
    double total = 0;
    for (int32_t i = 0; i < count; i++) {
        sorted[i] = first[i];
        total += first[i];
    }
    qsort(sorted, (size_t)count, sizeof *sorted, compare_times);
    if (count > 0) {
        printf("%s, %d frames: mean %.2f ms, 99th percentile %.2f ms, worst %.2f ms\n", what, count,
               total / count, sorted[count * 99 / 100], sorted[count - 1]);
    }
}

static void show(Rig *rig, Events events, bool is_rewinding) {
    PresentOptions options = present_default_options();
    options.rewinding = is_rewinding;
    presenter_feed(rig->presenter, recorder_scene(rig->recorder), events);
    presenter_draw(rig->presenter, &rig->canvas, &options, 1);
    require(scaler_copy(&rig->canvas, rig->window, 2 * rig->canvas.width,
                        (Point){2 * rig->canvas.width, 2 * rig->canvas.height}));
}

static int32_t monsters_in_view(const Scene *scene) {
    int32_t count = 0;
    for (int32_t i = 0; i < scene->actor_count; i++) {
        count += scene->content->kinds[scene->actors[i].kind].family == FAMILY_MONSTER &&
                 rect_contains(scene->view, scene->actors[i].at);
    }
    return count;
}

static void play(Rig *rig, int32_t ticks) {
    const Scene *scene = recorder_scene(rig->recorder);
    int32_t count = 0;
    int32_t fewest = INT32_MAX;
    int32_t most_kills = 0;
    int32_t kill_frame = 0;
    for (; count < ticks && scene->hud.outcome == OUTCOME_RUNNING; count++) {
        const int32_t kills_before = scene->hud.kills;
        const double start = cpu_ms();
        const Input input = bot_play(rig->bot, rig->run.world);
        require(recorder_step(rig->recorder, &input, &error));
        sound_play_events(rig->sound, scene, run_events(&rig->run));
        show(rig, run_events(&rig->run), false);
        times[count] = cpu_ms() - start;
        fewest = int_min(fewest, monsters_in_view(scene));
        if (scene->hud.kills - kills_before > most_kills) {
            most_kills = scene->hud.kills - kills_before;
            kill_frame = count;
        }
    }
    printf("at least %d monsters in view, and at most %d killed in a tick\n", fewest, most_kills);
    report("play", times, count);
    report("from that kill", times + kill_frame, int_min(AFTERMATH_TICKS, count - kill_frame));
}

static void rewind_fully(Rig *rig) {
    int32_t count = 0;
    for (; recorder_can_rewind(rig->recorder); count++) {
        const double start = cpu_ms();
        require(recorder_look_back(rig->recorder, REWIND_SPEED, &error));
        presenter_reset(rig->presenter);
        show(rig, (Events){0}, true);
        times[count] = cpu_ms() - start;
    }
    report("rewind", times, count);
}

/* It costs most just before a snapshot, which is where this rewind ends. */
static void let_go(Rig *rig) {
    for (int32_t tick = 0; tick < SNAPSHOT_GAP; tick++) {
        require(recorder_step(rig->recorder, &(Input){0}, &error));
    }
    const int32_t past_snapshot = rig->run.world->run.tick % SNAPSHOT_GAP;
    require(recorder_look_back(rig->recorder, past_snapshot + 1, &error));
    const double start = cpu_ms();
    recorder_settle(rig->recorder);
    printf("letting go of a rewind: %.2f ms\n", cpu_ms() - start);
}

static void equip(Rig *rig) {
    const Atlas *atlas = atlas_load(&error);
    Font *font = font_load(&error);
    require(atlas != NULL && font != NULL);
    rig->presenter = presenter_create(atlas, font, &error);
    rig->recorder = recorder_create(&rig->run, &error);
    rig->sound = sound_open(rig->run.content->base, &error);
    require(rig->presenter != NULL && rig->recorder != NULL && sound_connect(rig->sound, &error));
    const Point size = recorder_scene(rig->recorder)->canvas;
    rig->window = aligned_alloc(SCALER_ALIGNMENT, 4 * (size_t)(size.x * size.y) * sizeof(Colour));
    require(rig->window != NULL && canvas_init(&rig->canvas, size.x, size.y, &error));
    show(rig, (Events){0}, false); /* the first frame belongs to loading */
}

int main(int argc, char **argv) {
    static Rig rig;
    int32_t players = 0;
    int32_t ticks = 0;
    const int32_t skill =
        argc == 5 ? text_find_name(argv[2], bot_skill_names, BOT_SKILL_COUNT) : -1;
    if (skill < 0 || !text_to_int(argv[3], 1, MAX_PLAYERS, &players) ||
        !text_to_int(argv[4], 1, MOST_TICKS, &ticks)) {
        (void)fputs("usage: bench_frame WHAT SKILL PLAYERS TICKS\n", stderr);
        return 2;
    }
    RunOptions options = run_default_options(testing_catalogue());
    for (int32_t seat = 0; seat < players; seat++) {
        options.heroes[seat] = (Kind)(KIND_PLAIN + seat % 3);
    }
    rig.bot = bot_create((BotSkill)skill, options.seed);
    require(rig.bot != NULL && setenv("SDL_AUDIODRIVER", "dummy", 1) == 0 &&
            run_open(&rig.run, argv[1], &options, &error));
    equip(&rig);
    play(&rig, ticks);
    rewind_fully(&rig);
    let_go(&rig);
    sound_close(rig.sound);
    return 0;
}
