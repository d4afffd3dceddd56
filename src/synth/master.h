/* What the whole mix goes through last: the room that it is heard in, then a limiter. */
#pragma once

#include <stdint.h>

#include "synth/audio.h"

enum {
    ROOM_PATHS = 8,
    ROOM_MAX_BLOCKS = 71,
};

/* No sample comes out higher than this, which is 1 dB under full scale. */
#define MASTER_CEILING 0.89F

/* Starts as {0}. */
typedef struct Master {
    float paths[ROOM_PATHS][ROOM_MAX_BLOCKS][BLOCK_FRAMES];
    int32_t places[ROOM_PATHS];
    float ends[ROOM_PATHS]; /* the last sample out of each path */
    float bass, tone;       /* of what is sent to the room */
    int32_t ringing;        /* blocks until the room is silent */
    Stereo rumble;
    SoundBlock held; /* the limiter looks one block ahead */
    float held_peak, reduction;
} Master;

void master_process(Master *master, SoundBlock *block);
