#include "store/recorder.h"

#include <stdlib.h>

#include "base/platform/clock.h"
#include "base/platform/safe_file.h"
#include "sim/rules.h"
#include "store/snapshot/snapshot.h"
#include "store/tracks/history.h"
#include "store/tracks/info.h"
#include "store/tracks/replay_writer.h"
#include "store/tracks/undo.h"

enum {
    TAIL_TICKS = 3 * TICKS_PER_SECOND /* how much is recorded after the game is over */
};

struct Recorder {
    Run *run;
    Scene scene;
    ReplayWriter writer;
    ReplayInfo info;

    History history;
    UndoStack undo;        /* used in place of the history, in a puzzle */
    int32_t rewinds_spent; /* in this level; the World learns of one at the step after it */
    bool is_rewinding;
    bool is_unsettled;     /* the World is still ahead of the history */
    int32_t earliest_tick; /* that this rewind can reach */
};

static bool is_past_the_tail(const Recorder *recorder) {
    const LevelState *level = &recorder->run->world->level;
    return level->phase == PHASE_OVER && level->over_ticks >= TAIL_TICKS;
}

static void add_frame(Recorder *recorder, const Input *input, Events events) {
    const World *world = recorder->run->world;
    const uint64_t hash = world->run.tick % TICKS_PER_SECOND == 0 ? world_hash(world) : 0;
    const Step step = {*input, (uint32_t)hash, (uint32_t)(hash >> 32)};
    replay_writer_add(&recorder->writer, &recorder->scene, events, &step);
    if (is_past_the_tail(recorder)) {
        info_end(&recorder->info, world);
    }
}

static void begin_level(Recorder *recorder) {
    history_clear(&recorder->history);
    recorder->rewinds_spent = recorder->run->world->level.rewinds_spent;
    replay_writer_set_stage(&recorder->writer, &recorder->scene);
}

/* History ends with the tick that ended the level, so a defeat can be undone at leisure. */
static bool note_for_rewind(Recorder *recorder, const Input *input, Error *error) {
    const World *world = recorder->run->world;
    const bool is_wanted = world->level.over_ticks == 0 && world_rewinds_left(world) != 0;
    const bool ok = rules_are_a_puzzle(world)
                        ? undo_note(&recorder->undo, world)
                        : !is_wanted || history_add(&recorder->history, world, input);
    return (ok && !replay_writer_has_failed(&recorder->writer)) ||
           error_set(error, "out of memory");
}

static Recorder *allocate(Run *run, Error *error) {
    Recorder *recorder = calloc(1, sizeof *recorder);
    if (recorder == NULL) {
        error_set(error, "out of memory");
        return NULL;
    }
    recorder->run = run;
    recorder->writer.content = run->content;
    recorder->rewinds_spent = run->world->level.rewinds_spent;
    run_scene(run, &recorder->scene);
    return recorder;
}

static Recorder *finish_opening(Recorder *recorder, bool ok, Error *error) {
    if (!ok || !note_for_rewind(recorder, &(Input){0}, error)) {
        recorder_free(recorder);
        return NULL;
    }
    return recorder;
}

Recorder *recorder_create(Run *run, Error *error) {
    Recorder *recorder = allocate(run, error);
    if (recorder != NULL) {
        info_begin(&recorder->info, run->world);
        if (recorder->info.time == 0) { /* a program's run has no time of its own */
            recorder->info.time = (uint32_t)clock_wall_seconds();
        }
        snapshot_write(&recorder->writer.start, run->content, run->world);
        begin_level(recorder);
        add_frame(recorder, &(Input){0}, (Events){0});
    }
    return finish_opening(recorder, recorder != NULL, error);
}

Recorder *recorder_resume(Run *run, Replay *replay, Error *error) {
    Recorder *recorder = allocate(run, error);
    if (recorder != NULL) {
        recorder->info = *replay_info(replay);
    }
    return finish_opening(
        recorder, recorder != NULL && replay_writer_load(&recorder->writer, replay, error), error);
}

void recorder_free(Recorder *recorder) {
    if (recorder != NULL) {
        replay_writer_free(&recorder->writer);
        history_clear(&recorder->history);
        undo_clear(&recorder->undo);
        free(recorder);
    }
}

bool recorder_step(Recorder *recorder, const Input *input, Error *error) {
    Run *run = recorder->run;
    recorder_settle(recorder);
    const bool is_recorded = !is_past_the_tail(recorder);
    const bool was_choosing = phase_awaits_choice(run->world->level.phase);
    Input counted = *input;
    counted.rewinds_spent = recorder->rewinds_spent;
    recorder->is_rewinding = false;
    if (!run_step(run, &counted, error)) {
        return false;
    }
    run_scene(run, &recorder->scene);
    if (was_choosing && !phase_awaits_choice(run->world->level.phase)) {
        begin_level(recorder);
    }
    if (is_recorded) {
        add_frame(recorder, &counted, run_events(run));
    }
    return note_for_rewind(recorder, &counted, error);
}

const Scene *recorder_scene(const Recorder *recorder) {
    return &recorder->scene;
}

const World *recorder_world(const Recorder *recorder) {
    return recorder->run->world;
}

static int32_t rewinds_left(const Recorder *recorder) {
    const World *world = recorder->run->world;
    const int32_t left = world_rewinds_left(world);
    const int32_t unknown_to_world = recorder->rewinds_spent - world->level.rewinds_spent;
    return left < 0 ? left : int_max(0, left - unknown_to_world);
}

bool recorder_can_rewind(const Recorder *recorder) {
    const History *history = &recorder->history;
    const World *world = recorder->run->world;
    if (rules_are_a_puzzle(world)) {
        return !recorder->is_rewinding && world->level.outcome != OUTCOME_WON &&
               undo_is_possible(&recorder->undo, world);
    }
    if (recorder->is_rewinding) {
        return history->last_tick > recorder->earliest_tick;
    }
    return history->count > 0 && history->last_tick > history_first_tick(history) &&
           world->level.outcome != OUTCOME_WON && rewinds_left(recorder) != 0;
}

static int32_t cut_history(Recorder *recorder, int32_t ticks) {
    History *history = &recorder->history;
    if (!recorder->is_rewinding) {
        recorder->rewinds_spent++;
        recorder->earliest_tick =
            int_max(history_first_tick(history), history->last_tick - REWIND_TICKS);
    }
    history_cut(history, int_max(recorder->earliest_tick, history->last_tick - ticks));
    recorder->is_unsettled = true;
    return history->last_tick;
}

static int32_t undo(Recorder *recorder) {
    undo_action(&recorder->undo, recorder->run->world);
    return recorder->run->world->run.tick;
}

bool recorder_look_back(Recorder *recorder, int32_t ticks, Error *error) {
    if (ticks <= 0 || !recorder_can_rewind(recorder)) {
        return true;
    }
    const int32_t tick =
        rules_are_a_puzzle(recorder->run->world) ? undo(recorder) : cut_history(recorder, ticks);
    recorder->is_rewinding = true;
    if (!replay_writer_cut(&recorder->writer, tick - recorder->info.first_tick + 1, error)) {
        run_scene(recorder->run, &recorder->scene); /* it may point into the writer */
        return false;
    }
    replay_writer_show(&recorder->writer, &recorder->scene);
    recorder->scene.hud.rewinds_left = rewinds_left(recorder);
    return true;
}

void recorder_settle(Recorder *recorder) {
    if (recorder->is_unsettled) {
        history_restore(&recorder->history, recorder->run->world);
        recorder->is_unsettled = false;
    }
}

bool recorder_rewind(Recorder *recorder, int32_t ticks, Error *error) {
    const bool ok = recorder_look_back(recorder, ticks, error);
    recorder_settle(recorder);
    return ok;
}

bool recorder_encode(Recorder *recorder, Buffer *out, Error *error) {
    recorder_settle(recorder);
    if (!is_past_the_tail(recorder)) {
        info_end(&recorder->info, recorder->run->world);
    }
    replay_writer_write(out, &recorder->writer, &recorder->info);
    return !out->failed || error_set(error, "out of memory");
}

bool recorder_write(Recorder *recorder, const char *path, Error *error) {
    Buffer file = {0};
    const bool ok = recorder_encode(recorder, &file, error) && safe_write(path, &file, 0, error);
    buffer_free(&file);
    return ok;
}
