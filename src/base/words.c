#include "base/words.h"

#include <stdio.h>
#include <string.h>

#include "base/geometry.h"
#include "base/text.h"

enum {
    LONGEST_WORD = 31
};

bool words_to_flag(const char *text, bool *flag) {
    static const char *const names[] = {"no", "yes", "false", "true", "off", "on", "0", "1"};
    const int32_t index = text_find_name(text, names, COUNT_OF(names));
    *flag = index % 2 == 1;
    return index >= 0;
}

static int32_t lower_case_copy(char out[LONGEST_WORD + 1], const char *word) {
    const int32_t length = (int32_t)strnlen(word, LONGEST_WORD);
    for (int32_t i = 0; i < length; i++) {
        out[i] = (char)(word[i] >= 'A' && word[i] <= 'Z' ? word[i] - 'A' + 'a' : word[i]);
    }
    return length;
}

/* An edit adds, drops or changes a letter, or swaps two neighbours. */
static int32_t count_edits(const char *word, const char *name) {
    char a[LONGEST_WORD + 1];
    char b[LONGEST_WORD + 1];
    const int32_t a_length = lower_case_copy(a, word);
    const int32_t b_length = lower_case_copy(b, name);
    uint8_t edits[LONGEST_WORD + 1][LONGEST_WORD + 1] = {{0}};
    for (int32_t i = 0; i <= a_length; i++) {
        for (int32_t j = 0; j <= b_length; j++) {
            int32_t best = i + j;
            if (i > 0 && j > 0) {
                best = int_min(edits[i - 1][j], edits[i][j - 1]) + 1;
                best = int_min(best, edits[i - 1][j - 1] + (a[i - 1] != b[j - 1]));
            }
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                best = int_min(best, edits[i - 2][j - 2] + 1);
            }
            edits[i][j] = (uint8_t)best;
        }
    }
    return edits[a_length][b_length];
}

void nearest_consider(Nearest *nearest, const char *name) {
    /* Part of a name, as `saucer` for `simple_saucer`, counts as two edits at most. */
    const bool is_part = strnlen(nearest->word, 4) == 4 && strstr(name, nearest->word) != NULL;
    const int32_t edits = int_min(count_edits(nearest->word, name), is_part ? 2 : INT32_MAX);
    if (nearest->name == NULL || edits < nearest->edits) {
        nearest->name = name;
        nearest->edits = edits;
    }
}

Nearest nearest_of(const char *word, const char *const *names, int32_t count) {
    Nearest nearest = {.word = word};
    for (int32_t i = 0; i < count; i++) {
        nearest_consider(&nearest, names[i]);
    }
    return nearest;
}

bool nearest_is_typo(Nearest nearest) {
    return nearest.edits <= (strlen(nearest.name) > 5 ? 2 : 1);
}

Suggestion nearest_suggestion(Nearest nearest) {
    Suggestion suggestion = {""};
    if (nearest.name != NULL && nearest_is_typo(nearest)) {
        snprintf(suggestion.text, sizeof suggestion.text, "; the nearest is `%.64s`", nearest.name);
    }
    return suggestion;
}
