#include "synth/voice.h"

#include "base/geometry.h"

#define PI 3.14159265F
#define TURN 4294967296.0F
#define HIGHEST_HERTZ 17000.0F

/* A phase as a number from -1 to 1. */
static float signed_phase(uint32_t phase) {
    return (float)(int32_t)phase * (2 / TURN);
}

/* A polynomial, good to 80 dB, that the compiler can run four samples at a time. */
static float sine_of(uint32_t phase) {
    const float x = signed_phase(phase);
    const float parabola = x * (1 - fabsf(x));
    const float size = fabsf(parabola);
    return parabola * (3.1419F + size * (3.1283F + size * 1.2166F));
}

static uint32_t phase_of_turns(float turns) {
    return (uint32_t)(int64_t)(turns * TURN);
}

/* A ramp whose edge is rounded over two samples (a "polyBLEP"), or its overtones would alias. */
static float saw_of(uint32_t phase, float samples_per_unit) {
    const float x = signed_phase(phase);
    const float inside = 1 - (1 - fabsf(x)) * samples_per_unit;
    const float near_edge = (inside + fabsf(inside)) / 2;
    return x - copysignf(near_edge * near_edge, x);
}

static uint32_t next_noise(uint32_t state) {
    return state * 1664525U + 1013904223U;
}

static void make_sine(LayerState *state, const SoundLayer *layer, float cycles, float position,
                      float *restrict out) {
    const uint32_t step = phase_of_turns(cycles);
    const uint32_t phase = state->phase;
    if (layer->fm_depth.count == 0) {
        for (uint32_t i = 0; i < BLOCK_FRAMES; i++) {
            out[i] = sine_of(phase + i * step);
        }
        return;
    }
    /* Sidebands that would fold back from above the top of the range are thinned out. */
    const float room = (0.45F - cycles) / (cycles * layer->fm_ratio) - 1;
    const float depth = float_min(curve_at(&layer->fm_depth, position), float_max(0, room * 0.6F));
    const uint32_t fm_step = phase_of_turns(cycles * layer->fm_ratio);
    const uint32_t fm_phase = state->fm_phase;
    const float scale = TURN / (2 * PI) / 16; /* a sixteenth, so that several turns fit an int */
    const float from = state->fm_depth * scale;
    const float slope = (depth * scale - from) / BLOCK_FRAMES;
    for (int32_t i = 0; i < BLOCK_FRAMES; i++) {
        const float bend = sine_of(fm_phase + (uint32_t)i * fm_step) * (from + slope * (float)i);
        out[i] = sine_of(phase + (uint32_t)i * step + (uint32_t)(int32_t)bend * 16);
    }
    state->fm_phase += BLOCK_FRAMES * fm_step;
    state->fm_depth = depth;
}

/* A square is the difference of two saws. */
static void make_saw(const LayerState *state, const SoundLayer *layer, float cycles,
                     float *restrict out) {
    const uint32_t step = phase_of_turns(cycles);
    const uint32_t phase = state->phase;
    const float samples_per_unit = 0.5F / cycles;
    for (uint32_t i = 0; i < BLOCK_FRAMES; i++) {
        out[i] = saw_of(phase + i * step, samples_per_unit);
    }
    if (layer->wave == WAVE_SQUARE) {
        const uint32_t shifted = phase + phase_of_turns(layer->width);
        for (uint32_t i = 0; i < BLOCK_FRAMES; i++) {
            out[i] = 0.7F * (out[i] - saw_of(shifted + i * step, samples_per_unit));
        }
    }
}

static void make_noise(LayerState *state, const SoundLayer *layer, float cycles,
                       float *restrict out) {
    const uint32_t step = layer->wave == WAVE_NOISE ? UINT32_MAX : phase_of_turns(cycles);
    uint32_t noise = state->noise;
    for (uint32_t i = 0; i < BLOCK_FRAMES; i++) {
        const bool wrapped = state->phase + i * step < step;
        noise = wrapped ? next_noise(noise) : noise;
        out[i] = signed_phase(noise);
    }
    state->noise = noise;
}

/* Andrew Simper's state-variable filter, which stays stable however fast it is swept. It is
 * multiplied out so that each sample waits on the last for only two operations. */
static void filter_block(FilterState *state, Filter filter, float hertz, float resonance,
                         const float *in, float *out) {
    const float g = tanf(PI * hertz / AUDIO_RATE);
    const float damping = 1 / resonance;
    const float a1 = 1 / (1 + g * (g + damping));
    const float a2 = g * a1;
    const float a3 = g * a2;
    const float of_input = filter == FILTER_HIGH ? 1.0F : 0.0F;
    const float of_band = (filter == FILTER_BAND ? 0.5F : -of_input / 2) * damping;
    const float of_low = filter == FILTER_LOW ? 0.5F : -of_input / 2;
    float band = state->band;
    float low = state->low;
    for (int32_t i = 0; i < BLOCK_FRAMES; i++) {
        const float next_band = (2 * a1 - 1) * band + 2 * a2 * (in[i] - low);
        const float next_low = (2 * a2 * band + 2 * a3 * in[i]) + (1 - 2 * a3) * low;
        out[i] = of_input * in[i] + of_band * (band + next_band) + of_low * (low + next_low);
        band = next_band;
        low = next_low;
    }
    *state = (FilterState){band, low};
}

/* Gives back what a filter takes, so that a layer's `db` means about the same in any patch. */
static float make_up_gain(const SoundLayer *layer, float cutoff) {
    if (layer->wave == WAVE_NOISE && layer->filter != FILTER_HIGH) {
        const float width = layer->filter == FILTER_LOW ? 1.1F : 1.57F / layer->resonance;
        return float_max(1, sqrtf(AUDIO_RATE / 2.0F / (cutoff * width)));
    }
    return layer->filter == FILTER_BAND ? 2.5F : 1.0F;
}

/* Filters open with the pitch, but only half as far, as real instruments brighten. */
static float cutoff_at(const Curve *curve, float position, float semitones) {
    return float_min(exp2f(curve_at(curve, position) + semitones / 24), HIGHEST_HERTZ);
}

/* Returns the gain that the result needs. */
static float filter_and_drive(LayerState *state, const SoundLayer *layer, float position,
                              float semitones, float *samples) {
    float formant[BLOCK_FRAMES];
    float gain = 1;
    if (layer->formant.count > 0) {
        const float hertz = cutoff_at(&layer->formant, position, semitones);
        filter_block(&state->formant, FILTER_BAND, hertz, 6, samples, formant);
    }
    if (layer->filter != FILTER_NONE) {
        const float hertz = cutoff_at(&layer->cutoff, position, semitones);
        filter_block(&state->filter, layer->filter, hertz, layer->resonance, samples, samples);
        gain = make_up_gain(layer, hertz);
    }
    if (layer->formant.count > 0) {
        for (int32_t i = 0; i < BLOCK_FRAMES; i++) {
            samples[i] += 1.5F * formant[i];
        }
    }
    if (layer->drive == 0) {
        return gain;
    }
    const float drive = layer->drive * gain;
    for (int32_t i = 0; i < BLOCK_FRAMES; i++) {
        samples[i] = samples[i] * drive / (1 + fabsf(samples[i] * drive));
    }
    return 1 + 1 / (1 + layer->drive);
}

static float envelope_at(const SoundLayer *layer, float since_strike, float since_release) {
    const float rising = float_min(1, since_strike / layer->attack);
    const float decayed = (since_strike - layer->attack - layer->hold) / layer->decay;
    const float left = float_max(0, 1 - float_max(0, decayed));
    const float level = rising * (layer->sustain + (1 - layer->sustain) * left * left * left);
    if (layer->release == 0 || since_release <= 0) {
        return level;
    }
    const float unreleased = float_max(0, 1 - since_release / layer->release);
    return level * unreleased * unreleased;
}

static float vibrato_at(const SoundLayer *layer, float seconds) {
    /* A held note starts straight, as a player's would. */
    const float onset = layer->sustain > 0 ? float_min(1, seconds * seconds * 6) : 1;
    return onset * layer->vibrato_semitones *
           sine_of(phase_of_turns(seconds * layer->vibrato_hertz));
}

static void render_layer(LayerState *state, const SoundLayer *layer, const VoiceStroke *stroke,
                         float now, SoundBlock *restrict out) {
    const float seconds = now - layer->start;
    const int32_t strike = int_min((int32_t)(seconds / layer->every), layer->strikes - 1);
    const float since_strike = float_max(0, seconds - layer->every * (float)strike);
    const float position = since_strike / layer->glide;
    const float semitones = stroke->semitones + layer->notes[strike];
    const float octaves = (semitones + vibrato_at(layer, seconds)) / 12;
    const float hertz = exp2f(curve_at(&layer->pitch, position) + octaves);
    const float cycles = float_min(hertz, HIGHEST_HERTZ) / AUDIO_RATE;

    float samples[BLOCK_FRAMES];
    if (layer->wave == WAVE_SINE) {
        make_sine(state, layer, cycles, position, samples);
    } else if (layer->wave == WAVE_SAW || layer->wave == WAVE_SQUARE) {
        make_saw(state, layer, cycles, samples);
    } else {
        make_noise(state, layer, cycles, samples);
    }
    state->phase += BLOCK_FRAMES * phase_of_turns(cycles);

    const float dip = 0.5F - 0.5F * sine_of(phase_of_turns(seconds * layer->tremolo_hertz));
    const float level = filter_and_drive(state, layer, position, semitones, samples) *
                        envelope_at(layer, since_strike, now - stroke->held) *
                        (1 - layer->tremolo_depth * dip) *
                        (strike > 0 ? gain_of_decibels(-layer->fade * (float)strike) : 1);
    const LayerState from = *state;
    const float slope = (level - from.level) / BLOCK_FRAMES;
    for (int32_t i = 0; i < BLOCK_FRAMES; i++) {
        const float sample = samples[i] * (from.level + slope * (float)i);
        out->frames[i].left += sample * from.left;
        out->frames[i].right += sample * from.right;
    }
    state->level = level;
}

void voice_start(Voice *voice, const SoundPatch *patch, VoiceStroke stroke) {
    *voice = (Voice){.patch = patch, .stroke = stroke};
    uint32_t noise = stroke.seed;
    for (int32_t i = 0; i < patch->layer_count; i++) {
        const SoundLayer *layer = &patch->layers[i];
        const float pan = float_max(-1, float_min(stroke.pan + layer->pan, 1));
        const float gain = stroke.gain * gain_of_decibels(layer->decibels);
        noise = next_noise(noise ^ (noise >> 15));
        voice->layers[i] = (LayerState){.noise = noise,
                                        .left = gain * sqrtf(1 - pan),
                                        .right = gain * sqrtf(1 + pan),
                                        .seconds = layer_seconds(layer, stroke.held)};
    }
}

static Stereo next_of_clip(void *user) {
    Voice *voice = user;
    const SoundClip *clip = &voice->patch->clip;
    return voice->clip_place < clip->count ? clip->frames[voice->clip_place++] : (Stereo){0};
}

static bool render_clip(Voice *voice, SoundBlock *out) {
    const VoiceStroke *stroke = &voice->stroke;
    const SoundClip *clip = &voice->patch->clip;
    const float left = stroke->gain * sqrtf(1 - stroke->pan);
    const float right = stroke->gain * sqrtf(1 + stroke->pan);
    SoundBlock block;
    resampler_render(&voice->resampler, clip->rate / AUDIO_RATE * exp2f(stroke->semitones / 12),
                     next_of_clip, voice, &block);
    for (int32_t i = 0; i < BLOCK_FRAMES; i++) {
        out->frames[i].left += block.frames[i].left * left;
        out->frames[i].right += block.frames[i].right * right;
    }
    return voice->clip_place < clip->count;
}

bool voice_render(Voice *voice, SoundBlock *out) {
    if (voice->patch == NULL) {
        return false;
    }
    const float now = (float)++voice->age * BLOCK_SECONDS; /* at the end of this block */
    bool alive = voice->patch->is_recorded && render_clip(voice, out);
    for (int32_t i = 0; i < voice->patch->layer_count; i++) {
        const SoundLayer *layer = &voice->patch->layers[i];
        LayerState *state = &voice->layers[i];
        if (now > layer->start && now < state->seconds + BLOCK_SECONDS) {
            render_layer(state, layer, &voice->stroke, now, out);
        }
        alive = alive || now < state->seconds;
    }
    voice->patch = alive ? voice->patch : NULL;
    return alive;
}
