#include "synth/master.h"

#include <string.h>

#define ROOM_LEVEL 0.17F
#define ROOM_FEEDBACK 0.76F
#define RUMBLE_SHARE 0.003F /* a corner at 21 Hz */
#define LIMITER_RECOVERY (BLOCK_SECONDS / 0.15F)

enum {
    RING_BLOCKS = 3 * AUDIO_RATE / BLOCK_FRAMES
};

/* In blocks. Primes, so that the echoes seldom fall together. */
static const int32_t path_lengths[ROOM_PATHS] = {17, 23, 29, 37, 43, 53, 61, ROOM_MAX_BLOCKS};

static void sum_and_difference(float *restrict a, float *restrict b) {
    for (int32_t i = 0; i < BLOCK_FRAMES; i++) {
        const float sum = a[i] + b[i];
        b[i] = a[i] - b[i];
        a[i] = sum;
    }
}

/* Only the middle frequencies go to the room: echoes of bass and of hiss would blur the mix. */
static void make_send(Master *master, const SoundBlock *block, float *restrict send) {
    float bass = master->bass;
    float tone = master->tone;
    for (int32_t i = 0; i < BLOCK_FRAMES; i++) {
        const float mono = block->frames[i].left + block->frames[i].right + NEVER_QUITE_ZERO;
        bass = 0.94F * bass + 0.06F * mono;
        tone = 0.55F * tone + 0.45F * (mono - bass);
        send[i] = 0.5F * tone + NEVER_QUITE_ZERO;
    }
    master->bass = bass;
    master->tone = tone;
}

/* A feedback delay network: each path takes a share of every other, through a Hadamard matrix. */
static void add_room(Master *master, SoundBlock *block) {
    float send[BLOCK_FRAMES];
    float heard[ROOM_PATHS][BLOCK_FRAMES + 1]; /* each after the last sample of the block before */
    make_send(master, block, send);
    for (int32_t path = 0; path < ROOM_PATHS; path++) {
        heard[path][0] = master->ends[path];
        memcpy(&heard[path][1], master->paths[path][master->places[path]], sizeof send);
    }
    for (int32_t span = 1; span < ROOM_PATHS; span *= 2) {
        for (int32_t path = 0; path < ROOM_PATHS; path++) {
            if ((path & span) == 0) {
                sum_and_difference(&heard[path][1], &heard[path + span][1]);
            }
        }
    }
    for (int32_t i = 0; i < BLOCK_FRAMES; i++) {
        block->frames[i].left += ROOM_LEVEL / 2 * heard[3][i + 1];
        block->frames[i].right += ROOM_LEVEL / 2 * heard[6][i + 1];
    }
    const float share = ROOM_FEEDBACK / sqrtf(ROOM_PATHS) / 2;
    for (int32_t path = 0; path < ROOM_PATHS; path++) {
        float *next = master->paths[path][master->places[path]];
        for (int32_t i = 0; i < BLOCK_FRAMES; i++) {
            next[i] = send[i] + share * (heard[path][i] + heard[path][i + 1]); /* a little duller */
        }
        master->ends[path] = heard[path][BLOCK_FRAMES];
        master->places[path] = (master->places[path] + 1) % path_lengths[path];
    }
}

/* Distortion leaves an offset and a rumble below hearing, which would only use up headroom. */
static void remove_rumble(Master *master, SoundBlock *block) {
    Stereo rumble = master->rumble;
    for (int32_t i = 0; i < BLOCK_FRAMES; i++) {
        Stereo *frame = &block->frames[i];
        rumble.left = (1 - RUMBLE_SHARE) * rumble.left + RUMBLE_SHARE * frame->left;
        rumble.right = (1 - RUMBLE_SHARE) * rumble.right + RUMBLE_SHARE * frame->right;
        *frame = (Stereo){frame->left - rumble.left, frame->right - rumble.right};
    }
    master->rumble = rumble;
}

static float peak_of(const SoundBlock *block) {
    Stereo peak = {0};
    for (int32_t i = 0; i < BLOCK_FRAMES; i++) {
        peak.left = float_max(peak.left, fabsf(block->frames[i].left));
        peak.right = float_max(peak.right, fabsf(block->frames[i].right));
    }
    return float_max(peak.left, peak.right);
}

/* The gain slides down during the block before a peak, so nothing is ever cut flat. */
static void limit(Master *master, SoundBlock *block) {
    const SoundBlock next = *block;
    const float peak = peak_of(&next);
    const float highest = float_max(MASTER_CEILING, float_max(peak, master->held_peak));
    const float reduction =
        float_max(1 - MASTER_CEILING / highest, master->reduction * (1 - LIMITER_RECOVERY) - 1e-6F);
    *block = (SoundBlock){0};
    block_mix(block, &master->held, 1 - master->reduction, 1 - reduction);
    master->held = next;
    master->held_peak = peak;
    master->reduction = reduction;
}

void master_process(Master *master, SoundBlock *block) {
    static const unsigned char silence[sizeof(SoundBlock)];
    if (memcmp((const unsigned char *)block, silence, sizeof silence) != 0) {
        master->ringing = RING_BLOCKS;
    }
    if (master->ringing > 0) {
        master->ringing--;
        add_room(master, block);
        remove_rumble(master, block);
        limit(master, block);
    }
}
