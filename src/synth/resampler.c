#include "synth/resampler.h"

#include <string.h>

/* Catmull-Rom, from `b` to `c`. */
static float curve_between(float a, float b, float c, float d, float t) {
    return b + 0.5F * t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));
}

void resampler_render(Resampler *resampler, float step, FrameSource *next, void *context,
                      SoundBlock *out) {
    Stereo *at = resampler->frames;
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        resampler->place += step;
        while (resampler->place >= 1) {
            memmove(at, at + 1, 3 * sizeof *at);
            at[3] = next(context);
            resampler->place--;
        }
        const float t = resampler->place;
        out->frames[i] =
            (Stereo){curve_between(at[0].left, at[1].left, at[2].left, at[3].left, t),
                     curve_between(at[0].right, at[1].right, at[2].right, at[3].right, t)};
    }
}
