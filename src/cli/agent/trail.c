#include "cli/agent/trail.h"

#include <stdlib.h>
#include <string.h>

#include "present/screenshot.h"
#include "sim/world.h"
#include "store/recorder.h"

/* One input, held for some ticks, after all that came before. */
struct Trail {
    Trail *before; /* null for the first, which alone has a start */
    World *start;
    const Content *content;
    int64_t holders;
    int64_t total_ticks;
    int32_t ticks;
    Input input;
};

Trail *trail_begin(const Run *start) {
    Trail *trail = malloc(sizeof *trail);
    World *copy = world_snapshot(start->world);
    if (trail == NULL || copy == NULL) {
        free(trail);
        free(copy);
        return NULL;
    }
    *trail = (Trail){.start = copy, .content = start->content, .holders = 1};
    return trail;
}

Trail *trail_share(Trail *trail) {
    trail->holders++;
    return trail;
}

void trail_release(Trail *trail) {
    while (trail != NULL && --trail->holders == 0) {
        Trail *before = trail->before;
        free(trail->start);
        free(trail);
        trail = before;
    }
}

bool trail_add(Trail **trail, const Input *input, Error *error) {
    Trail *last = *trail;
    if (last->holders > 1 || last->ticks == INT32_MAX ||
        memcmp(&last->input, input, sizeof *input) != 0) {
        Trail *next = malloc(sizeof *next);
        if (next == NULL) {
            return error_set(error, "out of memory");
        }
        *next = (Trail){
            .before = last, .holders = 1, .total_ticks = last->total_ticks, .input = *input};
        *trail = next;
    }
    (*trail)->ticks++;
    (*trail)->total_ticks++;
    return true;
}

int64_t trail_ticks(const Trail *trail) {
    return trail->total_ticks;
}

typedef struct TrailRerun {
    Trail *parts; /* copies, oldest first */
    size_t count;
    Run run;
    Recorder *recorder;
    Screenshot *screenshot; /* or null */
} TrailRerun;

static bool open_rerun(TrailRerun *rerun, const Trail *last, Error *error) {
    rerun->count = 1;
    const Trail *first = last;
    for (; first->before != NULL; first = first->before) {
        rerun->count++;
    }
    rerun->parts = calloc(rerun->count, sizeof *rerun->parts);
    rerun->run = (Run){.content = first->content, .world = world_copy(first->start)};
    if (rerun->parts == NULL || rerun->run.world == NULL) {
        error_set(error, "out of memory");
        return false;
    }
    size_t index = rerun->count;
    for (const Trail *part = last; part != NULL; part = part->before) {
        rerun->parts[--index] = *part;
    }
    rerun->recorder = recorder_create(&rerun->run, error);
    return rerun->recorder != NULL;
}

static void show(TrailRerun *rerun) {
    if (rerun->screenshot != NULL) {
        screenshot_feed(rerun->screenshot, recorder_scene(rerun->recorder),
                        run_events(&rerun->run));
    }
}

static bool play(TrailRerun *rerun, Error *error) {
    show(rerun);
    for (size_t i = 0; i < rerun->count; i++) {
        for (int32_t tick = 0; tick < rerun->parts[i].ticks; tick++) {
            if (!recorder_step(rerun->recorder, &rerun->parts[i].input, error)) {
                return false;
            }
            show(rerun);
        }
    }
    return true;
}

bool trail_write(const Trail *trail, const char *replay_path, const char *picture_path,
                 Error *error) {
    if (replay_path == NULL && picture_path == NULL) {
        return true;
    }
    TrailRerun rerun = {.screenshot = picture_path != NULL ? screenshot_create(error) : NULL};
    const bool ok =
        (picture_path == NULL || rerun.screenshot != NULL) && open_rerun(&rerun, trail, error) &&
        play(&rerun, error) &&
        (replay_path == NULL || recorder_write(rerun.recorder, replay_path, error)) &&
        (picture_path == NULL || screenshot_save(rerun.screenshot, picture_path, error));
    screenshot_free(rerun.screenshot);
    recorder_free(rerun.recorder);
    run_close(&rerun.run);
    free(rerun.parts);
    return ok;
}
