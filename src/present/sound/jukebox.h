/* The music. The game says what it wants, and the audio thread fades its way there. */
#pragma once

#include <SDL_atomic.h>

#include "present/sound/sound.h"
#include "synth/band.h"

/* Starts as {0}, with its songs set. */
typedef struct Jukebox {
    const Song *songs; /* by Music; each is balanced before it is wanted */
    SDL_atomic_t wanted, intensity;
    SDL_atomic_t volume; /* thousandths; at 0 the music waits where it is, and costs nothing */
    /* The audio thread's own. */
    Music playing;
    float level;
    Band band;
} Jukebox;

/* Adds the next blocks of music to `out`. */
void jukebox_render(Jukebox *jukebox, SoundBlock *out, int32_t count);
