/* The sound folder of one pack, loaded. The game's own assets are the first pack. */
#pragma once

#include "content/pack_files.h"
#include "present/sound/cues.h"
#include "present/sound/recording.h"
#include "synth/song.h"

enum {
    LIBRARY_MAX_PIECES = 64,
    LIBRARY_MAX_RECORDED_BYTES = 128 << 20, /* music as its files are, and effects decoded */
};

/* A piece of music: a recording, or else a score. */
typedef struct MusicPiece {
    char name[SOURCE_NAME_BYTES];
    Recording *recording;
    Song song;
} MusicPiece;

typedef struct SoundLibrary {
    struct SoundLibrary *base; /* has what this one lacks; null for the game's own */
    Bank effects, instruments;
    Cues cues; /* over those of the base */
    MusicPiece pieces[LIBRARY_MAX_PIECES];
    int32_t piece_count;
} SoundLibrary;

/* Null if there is a mistake, and every one is reported. The base must outlive the library; the
 * files need not. */
SoundLibrary *sound_library_load(SoundLibrary *base, const PackFiles *files, Problems *problems);
SoundLibrary *sound_library_load_shipped(Error *error);
void sound_library_free(SoundLibrary *library);

/* Null if neither it nor its base has one. */
MusicPiece *sound_library_find_music(SoundLibrary *library, const char *name);
