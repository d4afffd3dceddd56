#include "synth/loudness.h"

#define EAR_SECONDS 0.1F
#define MEASURED_SECONDS 0.7F

/* A click has a high peak but little loudness, so its gain is also limited by its peak. */
#define MAX_CREST_DECIBELS 15.0F

typedef struct Biquad {
    float b0, b1, b2, a1, a2;
} Biquad;

/* The standard's two filters, a high shelf and a high-pass, at 44,100 Hz. */
static const Biquad weighting[2] = {
    {1.5308412F, -2.6509800F, 1.1690791F, -1.6636551F, 0.7125954F},
    {1.0F, -2.0F, 1.0F, -1.9891697F, 0.9891990F},
};

static float biquad_step(const Biquad *filter, float delays[2], float in) {
    const float out = filter->b0 * in + delays[0] + NEVER_QUITE_ZERO;
    delays[0] = filter->b1 * in + delays[1] - filter->a1 * out;
    delays[1] = filter->b2 * in - filter->a2 * out;
    return out;
}

static float weighted_power(float delays[2][2], float sample) {
    const float shelved = biquad_step(&weighting[0], delays[0], sample);
    const float heard = biquad_step(&weighting[1], delays[1], shelved);
    return heard * heard;
}

void meter_add(Meter *meter, const SoundBlock *block) {
    float power = 0;
    for (int32_t i = 0; i < BLOCK_FRAMES; i++) {
        const Stereo frame = block->frames[i];
        power += weighted_power(meter->filters[0], frame.left) +
                 weighted_power(meter->filters[1], frame.right);
        meter->peak = float_max(meter->peak, float_max(fabsf(frame.left), fabsf(frame.right)));
    }
    power /= BLOCK_FRAMES;
    meter->energy += power;
    meter->blocks++;
    meter->recent += (power - meter->recent) * (BLOCK_SECONDS / EAR_SECONDS);
    meter->loudest = float_max(meter->loudest, meter->recent);
}

static float lufs_of(float power) {
    return -0.691F + 10 * log10f(power + 1e-12F);
}

float meter_mean(const Meter *meter) {
    return lufs_of(meter->blocks > 0 ? (float)(meter->energy / meter->blocks) : 0);
}

float meter_loudest(const Meter *meter) {
    return lufs_of(meter->loudest);
}

float loudness_gain(const SoundPatch *patch, VoiceStroke stroke, float lufs) {
    Voice voice;
    Meter meter = {0};
    stroke.gain = 1;
    voice_start(&voice, patch, stroke);
    const float seconds = patch->is_recorded ? CLIP_MAX_SECONDS : MEASURED_SECONDS;
    for (bool alive = true; alive && (float)meter.blocks * BLOCK_SECONDS < seconds;) {
        SoundBlock block = {0};
        alive = voice_render(&voice, &block);
        meter_add(&meter, &block);
    }
    /* The floor keeps a patch that is all but silent at first from being raised without limit. */
    const float height = 20 * log10f(float_max(meter.peak, 0.1F));
    return gain_of_decibels(lufs - float_max(meter_loudest(&meter), height - MAX_CREST_DECIBELS));
}
