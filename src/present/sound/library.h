/* The sound folder of one pack, loaded. The game's own assets are the first pack. */
#pragma once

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
    bool is_played; /* the game or the pack's data asks for it */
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
 * Content need not. */
SoundLibrary *sound_library_load(SoundLibrary *base, const Content *content, Problems *problems);
void sound_library_free(SoundLibrary *library);

/* Null if neither it nor its base has one. */
MusicPiece *sound_library_find_music(SoundLibrary *library, const char *name);

/* The piece that a world names, or that is named for it; else that of what it is like. */
MusicPiece *sound_library_world_music(SoundLibrary *library, const Content *content, Theme theme);
