#include "synth/song.h"

#include <stdlib.h>

#include "base/geometry.h"
#include "synth/loudness.h"
#include "synth/score.h"

/* Of one note of a part at 0 dB. */
#define PART_LUFS (-25.0F)

/* Where a part has got to in its phrase, while a section is unrolled. */
typedef struct Cursor {
    const Token *tokens;
    int32_t count, next;
    int32_t wait; /* steps until the next token */
} Cursor;

/* A part with nothing written here plays what it doubles, or else what the model section has. */
static Cursor cursor_for(const Score *score, const ScoreSection *section, int32_t part) {
    for (; part >= 0; part = score->song->parts[part].doubles) {
        const ScoreSection *source = section;
        while (source->phrases[part].tokens.size == 0 && source->like >= 0) {
            source = &score->sections[source->like];
        }
        const Buffer *tokens = &source->phrases[part].tokens;
        if (tokens->size > 0) {
            return (Cursor){.tokens = ROWS(Token, *tokens), .count = ROW_COUNT(Token, *tokens)};
        }
    }
    return (Cursor){0};
}

static void add_note(Song *song, Note note, int32_t pitch) {
    note.pitch = pitch + song->parts[note.part].transpose;
    buffer_append(&song->notes, &note, sizeof note);
}

static void add_token(Song *song, const Token *token, Note note) {
    const int32_t lowest = song->parts[note.part].lowest;
    note.force = token->force;
    note.line = token->line;
    note.is_drum = token->type == TOKEN_DRUM;
    if (token->type == TOKEN_DRUM) {
        add_note(song, note, PITCH_A4);
    } else if (token->type == TOKEN_PITCH) {
        add_note(song, note, token->value);
    } else if (token->type == TOKEN_DEGREE) {
        add_note(song, note, chord_degree(note.chord, token->value, lowest));
    } else if (token->type == TOKEN_CHORD) {
        /* Every chord is folded into one octave, so the voices move by small steps. */
        note.force *= 0.58F;
        for (int32_t pitch = lowest; pitch < lowest + OCTAVE; pitch++) {
            if (notes_have(chord_notes(note.chord), pitch)) {
                add_note(song, note, pitch);
            }
        }
    }
}

/* Takes the next token, with the ties that lengthen it. */
static const Token *cursor_take(Cursor *cursor) {
    const Token *token = &cursor->tokens[cursor->next];
    do {
        cursor->wait += cursor->tokens[cursor->next++].steps;
    } while (cursor->next < cursor->count && cursor->tokens[cursor->next].type == TOKEN_TIE);
    cursor->next %= cursor->count;
    return token;
}

static bool unroll(const Score *score, const ScoreSection *section, Problems *problems) {
    Song *song = score->song;
    const ScoreSection *harmony = section;
    while (harmony->steps == 0 && harmony->like >= 0) {
        harmony = &score->sections[harmony->like];
    }
    if (harmony->steps == 0) {
        return problems_error(problems, section->line, "section '%s' has no chords", section->name);
    }
    Cursor cursors[SONG_MAX_PARTS] = {0};
    for (int32_t part = 0; part < song->part_count; part++) {
        cursors[part] = cursor_for(score, section, part);
    }
    for (int32_t step = 0; step < harmony->steps; step++, song->steps++) {
        for (int32_t part = 0; part < song->part_count; part++) {
            Cursor *cursor = &cursors[part];
            if (cursor->count > 0 && cursor->wait == 0) {
                const Token *token = cursor_take(cursor);
                add_token(song, token,
                          (Note){.step = song->steps,
                                 .steps = int_min(cursor->wait, harmony->steps - step),
                                 .part = part,
                                 .chord = harmony->chords[step]});
            }
            cursor->wait--;
        }
    }
    return true;
}

static void check_form(const Score *score, Problems *problems) {
    for (int32_t i = 0; i < score->form_count; i++) {
        if (score_find_section(score, score->form[i]) < 0) {
            problems_error(problems, score->form_line, "there is no section '%s'", score->form[i]);
        }
    }
}

static bool unroll_form(const Score *score, Problems *problems) {
    for (int32_t i = 0; i < score->form_count; i++) {
        if (!unroll(score, &score->sections[score_find_section(score, score->form[i])], problems)) {
            return false;
        }
        if (song_note_count(score->song) > SONG_MAX_NOTES) {
            return problems_error(problems, score->form_line, "the form has more than %d notes",
                                  SONG_MAX_NOTES);
        }
    }
    if (score->song->notes.failed) {
        return problems_error(problems, 0, "out of memory");
    }
    return song_note_count(score->song) > 0 ||
           problems_error(problems, score->form_line, "the form has no notes");
}

void song_read(Song *song, const char *text, const Bank *instruments, Problems *problems) {
    *song = (Song){.tempo = 120, .bar_steps = 4 * STEPS_PER_BEAT};
    Score *score = calloc(1, sizeof *score);
    if (score == NULL) {
        problems_error(problems, 0, "out of memory");
        return;
    }
    score->song = song;
    score->instruments = instruments;
    const int32_t errors_before = problems->errors.count;
    score_read(score, text, problems);
    check_form(score, problems);
    if (problems->errors.count == errors_before) {
        unroll_form(score, problems);
    }
    for (int32_t i = 0; i < score->section_count; i++) {
        for (int32_t part = 0; part < SONG_MAX_PARTS; part++) {
            buffer_free(&score->sections[i].phrases[part].tokens);
        }
    }
    free(score);
}

void song_free(Song *song) {
    buffer_free(&song->notes);
}

/* The part's average note, which is what it is measured on. */
static VoiceStroke typical_stroke(const Song *song, int32_t part) {
    VoiceStroke sum = {0};
    float count = 0;
    for (int32_t i = 0; i < song_note_count(song); i++) {
        const Note *note = song_note(song, i);
        if (note->part == part) {
            sum.semitones += (float)(note->pitch - PITCH_A4);
            sum.held += (float)note->steps * song_step_seconds(song);
            count++;
        }
    }
    count = float_max(count, 1);
    return (VoiceStroke){.semitones = sum.semitones / count, .held = sum.held / count};
}

void song_balance(Song *song) {
    if (song->balanced) {
        return;
    }
    for (int32_t i = 0; i < song->part_count; i++) {
        SongPart *part = &song->parts[i];
        part->gain = loudness_gain(part->instrument, typical_stroke(song, i),
                                   PART_LUFS + song->decibels + part->decibels);
    }
    song->balanced = true;
}

int32_t song_note_count(const Song *song) {
    return ROW_COUNT(Note, song->notes);
}

const Note *song_note(const Song *song, int32_t index) {
    return &ROWS(Note, song->notes)[index];
}

float song_step_seconds(const Song *song) {
    return 60 / song->tempo / STEPS_PER_BEAT;
}
