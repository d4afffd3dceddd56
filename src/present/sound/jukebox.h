/* The music. The game says what it wants, and the audio thread fades its way there. */
#pragma once

#include <SDL_atomic.h>

#include "present/sound/library.h"
#include "synth/band.h"

/* Starts as {0}. */
typedef struct Jukebox {
    void *wanted; /* a MusicPiece, or null for silence; atomic */
    SDL_atomic_t intensity;
    SDL_atomic_t volume; /* thousandths; at 0 the music waits where it is, and costs nothing */
    /* The audio thread's own. */
    const MusicPiece *playing;
    float level;
    Band band;
} Jukebox;

/* Measures the piece, the first time, and asks for it. */
void jukebox_want(Jukebox *jukebox, MusicPiece *piece);

/* Adds the next blocks of music to `out`. */
void jukebox_render(Jukebox *jukebox, SoundBlock *out, int32_t count);
