#include "cli/agent/trail.h"

#include <stdlib.h>
#include <string.h>

#include "cli/capture.h"
#include "sim/world.h"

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

/* `parts` has the last first, and ends with the one that has the start. */
static bool play_again(Capture *game, const Buffer *parts, Error *error) {
    const int32_t count = ROW_COUNT(Trail, *parts);
    const Trail *rows = ROWS(Trail, *parts);
    World *start = parts->failed ? NULL : world_copy(rows[count - 1].start);
    if (start == NULL) {
        return error_set(error, "out of memory");
    }
    bool ok = capture_begin(game, (Run){.content = rows[count - 1].content, .world = start}, error);
    for (int32_t i = count - 1; i >= 0; i--) {
        for (int32_t tick = 0; ok && tick < rows[i].ticks; tick++) {
            ok = capture_step(game, &rows[i].input, error);
        }
    }
    return ok;
}

bool trail_write(const Trail *trail, const char *replay_path, const char *picture_path,
                 Error *error) {
    if (replay_path == NULL && picture_path == NULL) {
        return true;
    }
    Capture game = {.outputs = {{[OUTPUT_REPLAY] = replay_path, [OUTPUT_PICTURE] = picture_path}}};
    Buffer parts = {0};
    for (const Trail *part = trail; part != NULL; part = part->before) {
        buffer_append(&parts, part, sizeof *part);
    }
    const bool ok = play_again(&game, &parts, error) && capture_write(&game, error);
    capture_close(&game);
    buffer_free(&parts);
    return ok;
}
