/* One line of a patch: an oscillator, a filter and an envelope. Times are in seconds.
 * docs/sound.md explains the words. */
#pragma once

#include "synth/source.h"

enum {
    CURVE_MAX_POINTS = 6,
    LAYER_MAX_STRIKES = 16,
};

/* Values that are passed through at even intervals, written `800>200>300`. */
typedef struct Curve {
    int32_t count;
    float points[CURVE_MAX_POINTS];
} Curve;

typedef enum Waveform {
    WAVE_SINE,
    WAVE_SAW,
    WAVE_SQUARE,
    WAVE_NOISE,
    WAVE_CRUNCH, /* noise that holds each value for one cycle */
    WAVE_COUNT,
} Waveform;

typedef enum Filter {
    FILTER_NONE,
    FILTER_LOW,
    FILTER_BAND,
    FILTER_HIGH,
    FILTER_COUNT,
} Filter;

typedef struct SoundLayer {
    Waveform wave;
    Filter filter;
    Curve pitch, cutoff, formant; /* log2 of hertz, so that a slide is even to the ear */
    Curve fm_depth;               /* radians */
    float fm_ratio, width, resonance, drive;
    float start, attack, hold, decay, sustain, release;
    float glide; /* how long the curves take */
    float vibrato_hertz, vibrato_semitones, tremolo_hertz, tremolo_depth;
    float decibels, pan;
    int32_t strikes;
    float every, fade;              /* from one strike to the next: seconds, and decibels lost */
    float notes[LAYER_MAX_STRIKES]; /* semitones, for each strike */
} SoundLayer;

bool layer_parse(SoundLayer *layer, SourceEntry *entry);

/* When it falls silent, for a note that is held this long. */
float layer_seconds(const SoundLayer *layer, float held);

/* The value at a position from 0 to 1. */
float curve_at(const Curve *curve, float position);
