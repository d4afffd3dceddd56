/* A song as it is written: sections of phrases, and the order that they come in. */
#pragma once

#include "synth/song.h"

enum {
    SCORE_MAX_SECTIONS = 12,
    SCORE_MAX_FORM = 24,
    SECTION_MAX_BARS = 16,
    BAR_MAX_STEPS = 24,
};

typedef enum TokenType {
    TOKEN_REST,
    TOKEN_TIE,
    TOKEN_PITCH,
    TOKEN_DEGREE,
    TOKEN_CHORD,
    TOKEN_DRUM,
} TokenType;

typedef struct Token {
    TokenType type;
    int32_t value; /* a pitch or a degree */
    int32_t steps;
    float force;
    int line;
} Token;

/* Whole bars for one part. It repeats until its section ends. */
typedef struct Phrase {
    Buffer tokens;
} Phrase;

typedef struct ScoreSection {
    char name[SOURCE_NAME_BYTES];
    int line;
    int32_t like; /* an earlier section that gives what this one leaves out, or -1 */
    int32_t steps;
    Chord chords[SECTION_MAX_BARS * BAR_MAX_STEPS]; /* one a step */
    Phrase phrases[SONG_MAX_PARTS];
} ScoreSection;

typedef struct Score {
    Song *song;
    const Bank *instruments;
    ScoreSection sections[SCORE_MAX_SECTIONS];
    int32_t section_count;
    char form[SCORE_MAX_FORM][SOURCE_NAME_BYTES];
    int32_t form_count;
    int form_line;
} Score;

/* Reads into a score that has only its song and instruments set. */
void score_read(Score *score, const char *text, Problems *problems);
int32_t score_find_section(const Score *score, const char *name); /* or -1 */

/* Appends a line of bars. */
bool phrase_parse(Phrase *phrase, int32_t bar_steps, SourceEntry *entry);
