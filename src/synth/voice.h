/* A patch as it sounds: one effect, or one note. */
#pragma once

#include "synth/audio.h"
#include "synth/patch.h"
#include "synth/resampler.h"

typedef struct FilterState {
    float band, low;
} FilterState;

/* What one layer remembers from block to block. */
typedef struct LayerState {
    uint32_t phase, fm_phase; /* a whole turn is 2 to the 32 */
    uint32_t noise;
    float level, fm_depth; /* where the last block ended */
    float left, right;     /* steady gains */
    float seconds;         /* when it falls silent */
    FilterState filter, formant;
} LayerState;

typedef struct VoiceStroke {
    float semitones; /* above the pitch that the patch is written at */
    float gain;
    float pan;     /* from -1, left, to 1 */
    float held;    /* seconds before the release */
    uint32_t seed; /* of its noise */
} VoiceStroke;

/* Silent when {0}. */
typedef struct Voice {
    const SoundPatch *patch;
    VoiceStroke stroke;
    int32_t age; /* blocks */
    LayerState layers[PATCH_MAX_LAYERS];
    int32_t clip_place; /* this and the resampler are for a recorded patch */
    Resampler resampler;
} Voice;

void voice_start(Voice *voice, const SoundPatch *patch, VoiceStroke stroke);

/* Adds its next block to `out`. Returns false once it has ended. */
bool voice_render(Voice *voice, SoundBlock *out);
