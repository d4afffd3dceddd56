/* Saves and replays: the same files as the game's own. */
#ifndef SAUCERFALL_REPLAY_H
#define SAUCERFALL_REPLAY_H

#include "saucerfall/game.h"

typedef struct SaucerfallReplay SaucerfallReplay;

/* ---- Saves. */

/* The file is the old one or the new one, whole, whatever happens. The old one stays as PATH.bak.
 * A file that is neither empty nor a save is refused, and left as it is. */
SAUCERFALL_API bool saucerfall_game_save(const SaucerfallGame *game, const char *path,
                                         SaucerfallError *error);

/* The game goes on just as the saved one would have. A damaged file is refused. */
SAUCERFALL_API SaucerfallGame *saucerfall_game_load(const char *path, SaucerfallError *error);

/* ---- Recording. */

/* Records each step from now on, in memory. Any earlier recording is dropped. */
SAUCERFALL_API bool saucerfall_game_record(SaucerfallGame *game, SaucerfallError *error);

/* Writes what has been recorded so far, which ends three seconds after the game does. A file
 * that is neither empty nor a replay is refused, and left as it is. */
SAUCERFALL_API bool saucerfall_game_write_replay(SaucerfallGame *game, const char *path,
                                                 SaucerfallError *error);

/* ---- Replays. Their ticks are those of the game that was recorded. */

SAUCERFALL_API SaucerfallReplay *saucerfall_replay_open(const char *path, SaucerfallError *error);
SAUCERFALL_API void saucerfall_replay_close(SaucerfallReplay *replay); /* accepts null */

SAUCERFALL_API int64_t saucerfall_replay_first_tick(const SaucerfallReplay *replay);
SAUCERFALL_API int64_t saucerfall_replay_last_tick(const SaucerfallReplay *replay);

/* At the last tick, as the file states them. */
SAUCERFALL_API int64_t saucerfall_replay_score(const SaucerfallReplay *replay);
SAUCERFALL_API uint64_t saucerfall_replay_hash(const SaucerfallReplay *replay);

/* False if it was recorded under older rules. Then it is verified by its checksums alone, and
 * cannot be taken over. */
SAUCERFALL_API bool saucerfall_replay_is_current(const SaucerfallReplay *replay);

/* Plays the inputs again. On failure the error names the first tick that differs. */
SAUCERFALL_API bool saucerfall_replay_verify(SaucerfallReplay *replay, SaucerfallError *error);

/* A new game, as the recorded one stood at a tick from the first to the last. */
SAUCERFALL_API SaucerfallGame *saucerfall_replay_take_over(const SaucerfallReplay *replay,
                                                           int64_t tick, SaucerfallError *error);

#endif
