/* The effects that are sounding. Each is synthesized as it is needed: so nothing is stored, and any
 * pitch is free. */
#pragma once

#include <SDL_atomic.h>
#include <SDL_audio.h>

#include "base/rng.h"
#include "present/sound/cues.h"
#include "synth/voice.h"

enum {
    CHANNEL_COUNT = 24,
    MAX_SOUNDING = 12, /* the other channels are for effects that are fading out */
    MAX_LESSER = 8,    /* of those, how many may rank below a warning */
    MAX_COPIES = 3,    /* of one patch */
};

typedef enum ChannelState {
    CHANNEL_FREE,
    CHANNEL_SOUNDING,
    CHANNEL_FADING,
} ChannelState;

typedef struct Channel {
    SDL_atomic_t state;
    SDL_atomic_t age; /* blocks played */
    SoundCue cue;
    bool is_interface;
    Voice voice; /* this and `level` belong to the audio thread while the channel plays */
    float level;
} Channel;

/* Starts as {0}. */
typedef struct Channels {
    Channel channels[CHANNEL_COUNT];
    SDL_AudioDeviceID device; /* whose thread renders them, or 0 */
    Rng rng;                  /* its own: sound never touches the game's */
    SDL_atomic_t volume;      /* thousandths */
} Channels;

/* Adds the next blocks of every effect to `out`. For the audio thread. */
void channels_render(Channels *channels, SoundBlock *out, int32_t count);

/* Plays a cue, if need be in place of the oldest effect of the lowest rank that is not above it. */
void channels_play(Channels *channels, SoundCue cue, bool is_interface);

/* Fades out all but the interface. */
void channels_hush(Channels *channels);

/* Ends the effects of a bank at once, so that it can be freed; for null, all of them. */
void channels_stop_bank(Channels *channels, const Bank *bank);

/* How many effects of these ranks are sounding. */
int32_t channels_count(Channels *channels, Rank lowest, Rank highest);

/* What brings an effect to the loudness of its rank. It is measured the first time. */
float effect_gain(SoundPatch *patch);
