#include "run/tricks.h"

#include <stdio.h>

#include "base/text.h"
#include "run/run.h"
#include "sim/goals/trick.h"
#include "sim/rules.h"

TrickName tricks_name(int32_t index) {
    TrickName name;
    (void)snprintf(name.id, sizeof name.id, "t-%d", (int)index + 1);
    (void)snprintf(name.file, sizeof name.file, "levels/t-%d.txt", (int)index + 1);
    return name;
}

int32_t tricks_count(const Content *content) {
    int32_t count = 0;
    while (pack_files_has(content->base->files, tricks_name(count).file)) {
        count++;
    }
    return count;
}

int32_t tricks_find(const Content *content, const char *id) {
    int32_t index = tricks_count(content) - 1;
    while (index >= 0 && !text_same_name(id, tricks_name(index).id)) {
        index--;
    }
    return index;
}

/* Until it ends, or there is nothing more that it can do. */
static void play_solution(World *world) {
    enum {
        PATIENCE = 12
    };
    for (int32_t idle = 0; world_is_running(world) && idle < PATIENCE;) {
        const Input input = trick_play_solution(world);
        world_step(world, &input, NULL);
        idle = trick_is_at_rest(world) ? idle + 1 : 0;
    }
}

static void check_play(World *world, Problems *problems) {
    if (trick_next_move(world) == NULL) {
        problems_warn(problems, 0, "the trick has no `solution`, so it has no hints");
        return;
    }
    play_solution(world);
    const GoalLine line = goal_of(world)->describe(world);
    if (world->level.outcome != OUTCOME_WON) {
        problems_error(problems, 0, "the `solution` does not win: it kills %d of %d%s", line.done,
                       line.total, world->level.times_hurt > 0 ? ", and the hero is hit" : "");
    }
}

void tricks_check(const Level *level, Problems *problems) {
    if (level->map->width * TILE_PX > VIEW_WIDTH || level->map->height * TILE_PX > VIEW_HEIGHT) {
        problems_error(problems, 0, "a trick must fit one screen, of %d x %d", VIEW_WIDTH / TILE_PX,
                       VIEW_HEIGHT / TILE_PX);
        return;
    }
    const RunOptions options = run_default_options(NULL);
    Run run = {0};
    Error error;
    if (run_open_level(&run, level, &level->content->tuning, &options, &error)) {
        check_play(run.world, problems);
    } else {
        problems_add(&problems->errors, &error);
    }
    run_close(&run);
}
