/* Words as people type them: yes and no, and names that are slightly wrong. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* Takes yes, true, on and 1, and their opposites, in any letter case. */
bool words_to_flag(const char *text, bool *flag);

/* The search for what a misspelt word was meant to be. Starts as {.word = WORD}. */
typedef struct Nearest {
    const char *word;
    const char *name; /* the best so far */
    int32_t edits;    /* between the two */
} Nearest;

void nearest_consider(Nearest *nearest, const char *name);

/* The nearest of a list that is not empty. */
Nearest nearest_of(const char *word, const char *const *names, int32_t count);

/* Whether it is near enough to be a slip of the finger, rather than another word. */
bool nearest_is_typo(Nearest nearest);

typedef struct Suggestion {
    char text[96];
} Suggestion;

/* The end of a message, "; the nearest is `NAME`", or nothing unless that is so near. */
Suggestion nearest_suggestion(Nearest nearest);
