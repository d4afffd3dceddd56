/* The notation of a line of music: `d5:4 f5:2 a5 r:8 | 1:2 5 8 5 *:8 | x..ox..oX.x.x.x. | %` */
#include <string.h>

#include "base/text.h"
#include "synth/score.h"

#define ACCENT 1.35F
#define GHOST 0.45F

typedef struct PhraseLine {
    Phrase *phrase;
    SourceEntry *entry;
    int32_t bar_steps;
    int32_t filled;            /* steps of this bar */
    int32_t steps;             /* of the last note, which the next one keeps unless it says */
    size_t last_bar, this_bar; /* where they start among the tokens' bytes */
} PhraseLine;

static void add_token(PhraseLine *line, Token token) {
    token.line = line->entry->line;
    buffer_append(&line->phrase->tokens, &token, sizeof token);
    line->filled += token.steps;
}

static void add_drums(PhraseLine *line, const char *grid) {
    for (const char *at = grid; *at != '\0'; at++) {
        Token token = {.type = *at == '.' ? TOKEN_REST : TOKEN_DRUM, .steps = 1, .force = 1};
        if (*at != 'x') {
            token.force = *at == 'X' ? ACCENT : GHOST;
        }
        add_token(line, token);
    }
}

static void repeat_last_bar(PhraseLine *line) {
    for (size_t at = line->last_bar; at < line->this_bar; at += sizeof(Token)) {
        add_token(line, *(const Token *)(line->phrase->tokens.bytes + at));
    }
}

static bool add_note(PhraseLine *line, char *word) {
    const char *length = word_split(word, ':');
    if (length != NULL && !text_to_int(length, 1, BAR_MAX_STEPS, &line->steps)) {
        return ENTRY_FAIL(line->entry, "'%s' is not a length in steps", length);
    }
    Token token = {.steps = line->steps, .force = *word == '!' ? ACCENT : 1};
    const char *name = word + (*word == '!');
    if (strcmp(name, "r") == 0) {
        token.type = TOKEN_REST;
    } else if (strcmp(name, "~") == 0) {
        token.type = TOKEN_TIE;
    } else if (strcmp(name, "*") == 0) {
        token.type = TOKEN_CHORD;
    } else if (pitch_parse(name, &token.value)) {
        token.type = TOKEN_PITCH;
    } else if (text_to_int(name, 1, 15, &token.value) &&
               chord_degree((Chord){0}, token.value, 0) >= 0) {
        token.type = TOKEN_DEGREE;
    } else {
        return ENTRY_FAIL(line->entry, "'%s' is not a note", word);
    }
    add_token(line, token);
    return true;
}

static bool end_bar(PhraseLine *line, int32_t number) {
    if (line->phrase->tokens.failed) {
        return ENTRY_FAIL(line->entry, "out of memory");
    }
    if (line->filled != line->bar_steps) {
        return ENTRY_FAIL(line->entry, "bar %d has %d steps, not %d", number, line->filled,
                          line->bar_steps);
    }
    line->filled = 0;
    line->last_bar = line->this_bar;
    line->this_bar = line->phrase->tokens.size;
    return true;
}

bool phrase_parse(Phrase *phrase, int32_t bar_steps, SourceEntry *entry) {
    PhraseLine line = {phrase, entry, bar_steps, 0, 1, phrase->tokens.size, phrase->tokens.size};
    int32_t bar = 1;
    bool ok = true;
    for (char *word = entry_word(entry); ok && *word != '\0'; word = entry_word(entry)) {
        if (strcmp(word, "|") == 0) {
            ok = end_bar(&line, bar++);
        } else if (strcmp(word, "%") == 0) {
            repeat_last_bar(&line);
        } else if (word[strspn(word, "xXo.")] == '\0') {
            add_drums(&line, word);
        } else {
            ok = add_note(&line, word);
        }
    }
    return ok && ((line.filled == 0 && bar > 1) || end_bar(&line, bar));
}
