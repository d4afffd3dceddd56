/* Everything in assets/sound, loaded. */
#pragma once

#include "present/sound/sound.h"
#include "synth/song.h"

typedef struct Library {
    Bank effects, instruments;
    Song songs[MUSIC_COUNT]; /* that of MUSIC_NONE is empty */
} Library;

extern const char *const music_names[MUSIC_COUNT];

/* Free it even after a failure. */
bool library_load(Library *library, Error *error);
void library_free(Library *library);
