/* A piece of music, with its form unrolled into one list of notes. Time is counted in steps, which
 * are sixteenth notes. */
#pragma once

#include "synth/harmony.h"
#include "synth/patch.h"

enum {
    SONG_MAX_PARTS = 16,
    SONG_MAX_NOTES = 20000,
    SONG_MAX_INTENSITY = 5,
    STEPS_PER_BEAT = 4,
};

typedef struct SongPart {
    char name[SOURCE_NAME_BYTES];
    const SoundPatch *instrument;
    float decibels, pan, echo;
    int32_t from;      /* the intensity at which it joins in */
    int32_t lowest;    /* the bottom of the octave that holds its chords and roots */
    int32_t doubles;   /* the part whose notes it plays, or -1 */
    int32_t transpose; /* semitones */
    float gain;        /* set by song_balance */
} SongPart;

typedef struct Note {
    int32_t step, steps;
    int32_t part;
    int32_t pitch;
    float force; /* 1 for a plain note */
    bool is_drum;
    Chord chord; /* that it starts under */
    int line;    /* of the score */
} Note;

typedef struct Song {
    float tempo; /* beats a minute */
    float swing; /* how late every second step is, in steps */
    float decibels;
    int32_t bar_steps, steps;
    NoteSet key;
    SongPart parts[SONG_MAX_PARTS];
    int32_t part_count;
    Buffer notes; /* in order of time */
    bool balanced;
} Song;

/* Reads a decoded score, and reports every mistake; after one, the song is only fit to be freed. It
 * borrows from the instruments. */
void song_read(Song *song, const char *text, const Bank *instruments, Problems *problems);
void song_free(Song *song);

/* Measures the instruments and sets each part's gain. It takes a few milliseconds, once. */
void song_balance(Song *song);

int32_t song_note_count(const Song *song);
const Note *song_note(const Song *song, int32_t index);
float song_step_seconds(const Song *song);
