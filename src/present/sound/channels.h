/* Effects on SDL2_mixer's channels. Each plays a silent chunk, over which a registered effect
 * writes the patch as it is needed: so nothing is stored, and any pitch is free. */
#pragma once

#include <SDL_mixer.h>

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
    struct Channels *all;
    SDL_atomic_t state;
    SDL_atomic_t age; /* blocks played */
    SoundCue cue;
    bool is_interface;
    Mix_Chunk chunk;
    Voice voice; /* this and `level` belong to the audio thread while the channel plays */
    float level;
} Channel;

typedef struct Channels {
    Channel channels[CHANNEL_COUNT];
    SoundBlock *silence;
    Rng rng;             /* its own: sound never touches the game's */
    SDL_atomic_t volume; /* thousandths */
} Channels;

/* Needs the mixer open, and the Channels zeroed or closed. */
bool channels_open(Channels *channels, Error *error);
void channels_close(Channels *channels);

/* Plays a cue, if need be in place of the oldest effect of the lowest rank that is not above it. */
void channels_play(Channels *channels, SoundCue cue, bool is_interface);

/* Fades out all but the interface. */
void channels_hush(Channels *channels);

/* Ends the effects of a bank at once, so that it can be freed. */
void channels_stop_bank(Channels *channels, const Bank *bank);

/* How many effects of these ranks are sounding. */
int32_t channels_count(Channels *channels, Rank lowest, Rank highest);

/* What brings an effect to the loudness of its rank. It is measured the first time. */
float effect_gain(SoundPatch *patch);
