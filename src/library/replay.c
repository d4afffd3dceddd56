/* Saving, recording and reading replays. */
#include "saucerfall/replay.h"

#include <inttypes.h>
#include <stdlib.h>

#include "library/library.h"
#include "store/origin.h"
#include "store/outputs.h"
#include "store/replay.h"
#include "store/save.h"

struct SaucerfallReplay {
    Replay *replay;
};

static bool is_named(const char *path, Error *cause) {
    return (path != NULL && *path != '\0') || error_set(cause, "no file was named");
}

static bool may_write(OutputKind kind, const char *path, Error *cause) {
    Outputs outputs = {0};
    outputs.paths[kind] = path;
    return is_named(path, cause) && outputs_check(&outputs, NULL, cause);
}

/* Takes the run, even on failure. */
static SaucerfallGame *wrap_run(Run *run, SaucerfallError *error) {
    SaucerfallGame *game = library_allocate(sizeof *game, error);
    if (game == NULL) {
        run_close(run);
        return NULL;
    }
    game->run = *run;
    return game;
}

bool saucerfall_game_save(const SaucerfallGame *game, const char *path, SaucerfallError *error) {
    Error cause;
    return (may_write(OUTPUT_SAVE, path, &cause) && save_write(&game->run, path, &cause)) ||
           library_fail(error, &cause);
}

SaucerfallGame *saucerfall_game_load(const char *path, SaucerfallError *error) {
    Run run;
    Error cause;
    if (!is_named(path, &cause) || !save_read(&run, path, &cause)) {
        library_fail(error, &cause);
        return NULL;
    }
    origin_forget(run.world);
    return wrap_run(&run, error);
}

bool saucerfall_game_record(SaucerfallGame *game, SaucerfallError *error) {
    Error cause;
    recorder_free(game->recorder);
    game->recorder = recorder_create(&game->run, &cause);
    return game->recorder != NULL || library_fail(error, &cause);
}

bool saucerfall_game_write_replay(SaucerfallGame *game, const char *path, SaucerfallError *error) {
    Error cause = {"the game is not being recorded"};
    return (game->recorder != NULL && may_write(OUTPUT_REPLAY, path, &cause) &&
            recorder_write(game->recorder, path, &cause)) ||
           library_fail(error, &cause);
}

SaucerfallReplay *saucerfall_replay_open(const char *path, SaucerfallError *error) {
    SaucerfallReplay *replay = library_allocate(sizeof *replay, error);
    if (replay == NULL) {
        return NULL;
    }
    Error cause;
    replay->replay = is_named(path, &cause) ? replay_open(path, &cause) : NULL;
    if (replay->replay == NULL) {
        library_fail(error, &cause);
        free(replay);
        return NULL;
    }
    return replay;
}

void saucerfall_replay_close(SaucerfallReplay *replay) {
    if (replay != NULL) {
        replay_free(replay->replay);
        free(replay);
    }
}

int64_t saucerfall_replay_first_tick(const SaucerfallReplay *replay) {
    return replay_info(replay->replay)->first_tick;
}

int64_t saucerfall_replay_last_tick(const SaucerfallReplay *replay) {
    return replay_info(replay->replay)->last_tick;
}

int64_t saucerfall_replay_score(const SaucerfallReplay *replay) {
    return replay_info(replay->replay)->score;
}

uint64_t saucerfall_replay_hash(const SaucerfallReplay *replay) {
    const ReplayInfo *info = replay_info(replay->replay);
    return (uint64_t)info->hash_high << 32 | info->hash_low;
}

bool saucerfall_replay_is_current(const SaucerfallReplay *replay) {
    return replay_is_current(replay->replay);
}

bool saucerfall_replay_verify(SaucerfallReplay *replay, SaucerfallError *error) {
    Verdict verdict;
    Error cause;
    return replay_verify(replay->replay, &verdict, &cause) || library_fail(error, &cause);
}

SaucerfallGame *saucerfall_replay_take_over(const SaucerfallReplay *replay, int64_t tick,
                                            SaucerfallError *error) {
    const ReplayInfo *info = replay_info(replay->replay);
    Run run;
    Error cause;
    if (tick < info->first_tick || tick > info->last_tick) {
        error_set(&cause, "the replay has ticks %d to %d, not %" PRId64, info->first_tick,
                  info->last_tick, tick);
    } else if (replay_take_over(replay->replay, (int32_t)tick - info->first_tick, &run, &cause)) {
        origin_forget(run.world);
        return wrap_run(&run, error);
    }
    library_fail(error, &cause);
    return NULL;
}
