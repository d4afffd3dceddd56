#include "synth/harmony.h"

#include <string.h>

#include "base/geometry.h"
#include "base/text.h"

static const struct {
    const char *suffix;
    int32_t third, fifth, seventh;
} qualities[] = {
    {"", 4, 7, 12},     {"m", 3, 7, 12},    {"7", 4, 7, 10},    {"m7", 3, 7, 10},
    {"maj7", 4, 7, 11}, {"sus2", 2, 7, 12}, {"sus4", 5, 7, 12}, {"dim", 3, 6, 12},
    {"m7b5", 3, 6, 10}, {"5", 7, 7, 12},
};

static const struct {
    const char *name;
    int32_t steps[7];
} modes[] = {
    {"major", {0, 2, 4, 5, 7, 9, 11}},    {"minor", {0, 2, 3, 5, 7, 8, 10}},
    {"dorian", {0, 2, 3, 5, 7, 9, 10}},   {"phrygian", {0, 1, 3, 5, 7, 8, 10}},
    {"lydian", {0, 2, 4, 6, 7, 9, 11}},   {"mixolydian", {0, 2, 4, 5, 7, 9, 10}},
    {"harmonic", {0, 2, 3, 5, 7, 8, 11}}, {"hijaz", {0, 1, 4, 5, 7, 8, 10}},
};

static NoteSet note_bit(int32_t pitch) {
    return 1U << ((pitch + OCTAVE) % OCTAVE);
}

/* Reads a letter and its sharp or flat. Returns what follows, or null. */
static const char *parse_letter(const char *word, char letter_a, int32_t *note) {
    static const int32_t letters[] = {9, 11, 0, 2, 4, 5, 7};
    const int32_t index = word[0] - letter_a;
    if (index < 0 || index >= COUNT_OF(letters)) {
        return NULL;
    }
    const int32_t accidental = (word[1] == '#') - (word[1] == 'b');
    *note = letters[index] + accidental;
    return word + (accidental == 0 ? 1 : 2);
}

bool pitch_parse(const char *word, int32_t *pitch) {
    int32_t note = 0;
    int32_t octave = 0;
    const char *rest = parse_letter(word, 'a', &note);
    if (rest == NULL || !text_to_int(rest, 0, 7, &octave)) {
        return false;
    }
    *pitch = (octave + 1) * OCTAVE + note;
    return true;
}

bool chord_parse(const char *word, Chord *chord) {
    int32_t root = 0;
    const char *suffix = parse_letter(word, 'A', &root);
    for (int32_t i = 0; suffix != NULL && i < COUNT_OF(qualities); i++) {
        if (strcmp(suffix, qualities[i].suffix) == 0) {
            *chord = (Chord){(root + OCTAVE) % OCTAVE, qualities[i].third, qualities[i].fifth,
                             qualities[i].seventh};
            return true;
        }
    }
    return false;
}

bool scale_parse(const char *tonic, const char *mode, NoteSet *scale) {
    int32_t root = 0;
    const char *rest = parse_letter(tonic, 'A', &root);
    for (int32_t i = 0; rest != NULL && *rest == '\0' && i < COUNT_OF(modes); i++) {
        if (text_same_name(mode, modes[i].name)) {
            *scale = 0;
            for (int32_t step = 0; step < COUNT_OF(modes[i].steps); step++) {
                *scale |= note_bit(root + modes[i].steps[step]);
            }
            return true;
        }
    }
    return false;
}

NoteSet chord_notes(Chord chord) {
    return note_bit(chord.root) | note_bit(chord.root + chord.third) |
           note_bit(chord.root + chord.fifth) | note_bit(chord.root + chord.seventh);
}

bool notes_have(NoteSet notes, int32_t pitch) {
    return (notes & note_bit(pitch)) != 0;
}

int32_t chord_degree(Chord chord, int32_t degree, int32_t lowest) {
    const int32_t intervals[7] = {0, -1, chord.third, -1, chord.fifth, -1, chord.seventh};
    if (degree < 1 || intervals[(degree - 1) % 7] < 0) {
        return -1;
    }
    const int32_t root = lowest + (chord.root + OCTAVE - lowest % OCTAVE) % OCTAVE;
    return root + (degree - 1) / 7 * OCTAVE + intervals[(degree - 1) % 7];
}
