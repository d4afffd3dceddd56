/* Reading a replay. Frame 0 is the moment that recording began, and each tick adds one. */
#pragma once

#include "base/buffer.h"
#include "base/digest.h"
#include "run/run.h"

/* Enough to list a replay, and to tell which is the best. */
typedef struct ReplayInfo {
    char level_id[NAME_BYTES], level_name[NAME_BYTES], pack[PACK_NAME_BYTES];
    int32_t rules_revision;
    char mode_name[ID_BYTES];
    Mode mode; /* not stored, but found by that name */
    int32_t rules, difficulty;
    int32_t hero, players;
    uint32_t seed_low, seed_high;
    uint32_t time; /* when it began, in seconds since 1970 */
    int32_t first_tick, last_tick;
    Digest level, run; /* as in Origin */
    int32_t is_ranked, is_stock;
    /* At its end. */
    int32_t outcome, score, depth, level_ticks, assisted;
    uint32_t hash_low, hash_high;
} ReplayInfo;

typedef enum MomentType {
    MOMENT_DEATH,
    MOMENT_BOSS,
    MOMENT_BOSS_DEFEATED,
    MOMENT_LEVEL, /* the next level or wave begins */
    MOMENT_COUNT,
} MomentType;

/* A mark on the timeline. */
typedef struct Moment {
    int32_t frame;
    int32_t type;
} Moment;

typedef struct Replay Replay;

/* If its pack is gone, its Scenes are of the base Content, with stand-ins for what that lacks. */
Replay *replay_open(Catalogue *catalogue, const char *path, Error *error);
/* Copies the bytes; `name` stands for the file in errors. */
Replay *replay_decode(Catalogue *catalogue, const uint8_t *bytes, size_t size, const char *name,
                      Error *error);
void replay_free(Replay *replay);

const ReplayInfo *replay_info(const Replay *replay);
int32_t replay_last_frame(const Replay *replay);
const Moment *replay_moments(const Replay *replay, int32_t *count);

/* Goes to any frame, clamped to those there are. The Scene and the Events last until the next
 * seek, and are safe to present. */
bool replay_seek(Replay *replay, int32_t frame, Error *error);
const Scene *replay_scene(const Replay *replay);
Events replay_events(const Replay *replay);

/* Whether it was recorded under today's rules and with the things that there are now, as taking
 * over demands. */
bool replay_is_current(const Replay *replay);

/* Whether its inputs lead to this very World, so that recording can go on from there. */
bool replay_ends_at(const Replay *replay, const World *world);

/* A Run as it stood at that frame. */
bool replay_take_over(const Replay *replay, int32_t frame, Run *run, Error *error);

typedef struct Verdict {
    bool resimulated;   /* false for older rules, when only the checksums can be checked */
    int32_t differs_at; /* the first tick that differs, or -1 */
    bool is_stock;      /* going by the numbers that it was played with, not by what it claims */
} Verdict;

/* Checks every frame against the inputs. The verdict is filled in either way. */
bool replay_verify(Replay *replay, Verdict *verdict, Error *error);
