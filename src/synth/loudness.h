/* Loudness as the ear has it (ITU-R BS.1770, without the gate). The level that a patch is written
 * at does not matter: it is measured, and played at the loudness that is asked for. */
#pragma once

#include "synth/voice.h"

/* Starts as {0}. */
typedef struct Meter {
    float filters[2][2][2]; /* by side, stage and delay */
    double energy;
    int32_t blocks;
    float recent, loudest; /* power over about a tenth of a second */
    float peak;
} Meter;

void meter_add(Meter *meter, const SoundBlock *block);

/* In LUFS: over all that was added, and at the loudest moment. */
float meter_mean(const Meter *meter);
float meter_loudest(const Meter *meter);

/* The gain that brings the loudest moment of a stroke to so many LUFS. */
float loudness_gain(const SoundPatch *patch, VoiceStroke stroke, float lufs);
