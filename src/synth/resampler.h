/* Plays recorded frames at another rate, along a cubic curve through the nearest four. */
#pragma once

#include "synth/audio.h"

/* Starts as {0}. */
typedef struct Resampler {
    Stereo frames[4];
    float place; /* from 0 to 1, between the middle two */
} Resampler;

typedef Stereo FrameSource(void *context);

/* `step` is how many frames of the source go by in one of the output. */
void resampler_render(Resampler *resampler, float step, FrameSource *next, void *context,
                      SoundBlock *out);
