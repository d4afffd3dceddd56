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
    SharedCatalogue *packs;
    Replay *replay;
};

static bool is_named(const char *path, Error *cause) {
    return (path != NULL && *path != '\0') || error_set(cause, "no file was named");
}

static bool may_write(const SaucerfallGame *game, OutputKind kind, const char *path, Error *cause) {
    Outputs outputs = {0};
    outputs.paths[kind] = path;
    return is_named(path, cause) && outputs_check(&outputs, game->packs->catalogue, NULL, cause);
}

bool saucerfall_game_save(const SaucerfallGame *game, const char *path, SaucerfallError *error) {
    Error cause;
    return (may_write(game, OUTPUT_SAVE, path, &cause) && save_write(&game->run, path, &cause)) ||
           library_fail(error, &cause);
}

SaucerfallGame *saucerfall_game_load(const char *path, SaucerfallError *error) {
    Run run;
    Error cause;
    SaucerfallGame *game = NULL;
    SharedCatalogue *packs = is_named(path, &cause) ? library_open_packs(&cause) : NULL;
    if (packs != NULL && save_read(&run, packs->catalogue, path, &cause)) {
        origin_forget(run.world);
        game = library_wrap_run(&run, packs, &cause);
    }
    library_release_packs(packs);
    if (game == NULL) {
        library_fail(error, &cause);
    }
    return game;
}

bool saucerfall_game_record(SaucerfallGame *game, SaucerfallError *error) {
    Error cause;
    recorder_free(game->recorder);
    game->recorder = recorder_create(&game->run, &cause);
    return game->recorder != NULL || library_fail(error, &cause);
}

bool saucerfall_game_write_replay(SaucerfallGame *game, const char *path, SaucerfallError *error) {
    Error cause = {"the game is not being recorded"};
    return (game->recorder != NULL && may_write(game, OUTPUT_REPLAY, path, &cause) &&
            recorder_write(game->recorder, path, &cause)) ||
           library_fail(error, &cause);
}

SaucerfallReplay *saucerfall_replay_open(const char *path, SaucerfallError *error) {
    SaucerfallReplay *replay = library_allocate(sizeof *replay, error);
    if (replay == NULL) {
        return NULL;
    }
    Error cause;
    replay->packs = is_named(path, &cause) ? library_open_packs(&cause) : NULL;
    replay->replay =
        replay->packs != NULL ? replay_open(replay->packs->catalogue, path, &cause) : NULL;
    if (replay->replay == NULL) {
        library_fail(error, &cause);
        saucerfall_replay_close(replay);
        return NULL;
    }
    return replay;
}

void saucerfall_replay_close(SaucerfallReplay *replay) {
    if (replay != NULL) {
        replay_free(replay->replay);
        library_release_packs(replay->packs);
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
    SaucerfallGame *game = NULL;
    if (tick < info->first_tick || tick > info->last_tick) {
        error_set(&cause, "the replay has ticks %d to %d, not %" PRId64, info->first_tick,
                  info->last_tick, tick);
    } else if (replay_take_over(replay->replay, (int32_t)tick - info->first_tick, &run, &cause)) {
        origin_forget(run.world);
        game = library_wrap_run(&run, replay->packs, &cause);
    }
    if (game == NULL) {
        library_fail(error, &cause);
    }
    return game;
}
