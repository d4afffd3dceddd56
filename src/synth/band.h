/* Plays a song, round and round. Notes ring on over the end, so the loop has no seam. */
#pragma once

#include "synth/song.h"
#include "synth/voice.h"

enum {
    BAND_VOICES = 48,
    ECHO_MAX_BLOCKS = AUDIO_RATE * 3 / 4 / BLOCK_FRAMES,
};

typedef struct Band {
    const Song *song;
    int32_t step, note; /* the next of each */
    float wait;         /* seconds until that step */
    int32_t intensity;
    uint32_t notes_played;
    Voice voices[BAND_VOICES];
    int32_t voice_parts[BAND_VOICES];
    SoundBlock echo[ECHO_MAX_BLOCKS];
    int32_t echo_blocks, echo_place;
    float echo_tone;
} Band;

/* Starts a balanced song at a step. */
void band_start(Band *band, const Song *song, int32_t step);

/* Makes the next block. A change of intensity waits for the next bar or half bar. */
void band_render(Band *band, int32_t intensity, SoundBlock *out);
