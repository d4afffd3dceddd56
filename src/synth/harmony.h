/* Notes, chords and keys. A pitch is a MIDI number: middle C, `c4`, is 60. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum {
    OCTAVE = 12,
    PITCH_A4 = 69, /* instruments are written as they sound on this note */
};

/* A bit for each of the twelve notes, from C. */
typedef uint32_t NoteSet;

typedef struct Chord {
    int32_t root;                  /* from C */
    int32_t third, fifth, seventh; /* semitones above it; a triad's seventh is the octave */
} Chord;

bool pitch_parse(const char *word, int32_t *pitch);                    /* "f#4", "bb2" */
bool chord_parse(const char *word, Chord *chord);                      /* "Bb", "F#m7" */
bool scale_parse(const char *tonic, const char *mode, NoteSet *scale); /* "D", "dorian" */

NoteSet chord_notes(Chord chord);
bool notes_have(NoteSet notes, int32_t pitch);

/* Degree 1, 3, 5 or 7, or 8, 10, 12, 14 or 15 for the octaves above, with the root as near above
 * `lowest` as it can be. Returns -1 for any other degree. */
int32_t chord_degree(Chord chord, int32_t degree, int32_t lowest);
