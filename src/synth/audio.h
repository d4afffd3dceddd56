/* The one format that all sound is made in. */
#pragma once

#include <math.h>

enum {
    AUDIO_RATE = 44100,
    BLOCK_FRAMES = 64, /* envelopes, pitches and the beat move once a block */
};

/* Full scale is 1. */
typedef struct Stereo {
    float left, right;
} Stereo;

typedef struct SoundBlock {
    Stereo frames[BLOCK_FRAMES];
} SoundBlock;

#define BLOCK_SECONDS ((float)BLOCK_FRAMES / AUDIO_RATE)

/* Keeps a dying echo out of the denormal numbers, which are very slow. */
#define NEVER_QUITE_ZERO 1e-15F

static inline float gain_of_decibels(float decibels) {
    return exp2f(decibels / 6.0206F);
}

static inline float float_min(float a, float b) {
    return a < b ? a : b;
}

static inline float float_max(float a, float b) {
    return a > b ? a : b;
}

/* Moves a value toward a target by no more than a step. */
static inline float float_approach(float value, float target, float step) {
    return float_max(value - step, float_min(target, value + step));
}

/* Adds a block to another, under a gain that slides from one value to the next. */
static inline void block_mix(SoundBlock *out, const SoundBlock *in, float from, float to) {
    const float slope = (to - from) / BLOCK_FRAMES;
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        const float gain = from + slope * (float)i;
        out->frames[i].left += in->frames[i].left * gain;
        out->frames[i].right += in->frames[i].right * gain;
    }
}
