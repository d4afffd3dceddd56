#include "base/messages.h"

#include <string.h>

#include "base/language.h"

#define CONTEXT "message\004"

enum {
    MOST_BLANKS = 9,
    MOST_DEPTH = 6,
};

typedef struct Stretch {
    const char *start, *end;
} Stretch;

typedef struct Match {
    const char *translation;
    size_t letters; /* of the format, outside its blanks; the match with the most is the best */
    Stretch blanks[MOST_BLANKS];
    int32_t blank_count;
} Match;

/* Skips the conversion, such as `%2$s`, that `format` starts with. */
static const char *after_blank(const char *format) {
    format += 1 + strspn(format + 1, "0123456789$.*+-lz");
    return format + (*format != '\0');
}

/* Finds a literal part of a format in the text. The last part must also end the text. */
static const char *find_words(Stretch text, const char *words, size_t length) {
    for (const char *at = text.start; (size_t)(text.end - at) >= length; at++) {
        if ((words[length] != '\0' || at + length == text.end) && memcmp(at, words, length) == 0) {
            return at;
        }
    }
    return NULL;
}

static bool match_format(const char *format, Stretch text, Match *match) {
    size_t length = strcspn(format, "%");
    const char *at = find_words(text, format, length);
    if (at != text.start) {
        return false;
    }
    for (;;) {
        match->letters += length;
        text.start = at + length;
        if (format[length] == '\0') {
            return true;
        }
        format = after_blank(format + length);
        length = strcspn(format, "%");
        at = find_words(text, format, length);
        if (at == NULL || match->blank_count == MOST_BLANKS) {
            return false;
        }
        match->blanks[match->blank_count++] = (Stretch){text.start, at};
    }
}

static Match best_match(Stretch text) {
    const Phrasebook *book = language_book();
    Match best = {0};
    for (int32_t index = 0; index < ROW_COUNT(PhraseEntry, book->phrases); index++) {
        const PhraseEntry *phrase = &ROWS(PhraseEntry, book->phrases)[index];
        Match match = {.translation = phrase->forms[0]};
        if (strncmp(phrase->key, CONTEXT, strlen(CONTEXT)) == 0 &&
            match_format(phrase->key + strlen(CONTEXT), text, &match) &&
            match.letters > best.letters) {
            best = match;
        }
    }
    return best;
}

/* A blank may hold the name of a thing. */
static bool translate_title(Stretch text, Buffer *out) {
    Buffer key = {0};
    buffer_printf(&key, "%.*s", (int)(text.end - text.start), text.start);
    const PhraseEntry *phrase = phrasebook_find(language_book(), buffer_text(&key));
    buffer_free(&key);
    if (phrase != NULL) {
        buffer_printf(out, "%s", phrase->forms[0]);
    }
    return phrase != NULL;
}

/* NOLINTNEXTLINE(misc-no-recursion): no deeper than MOST_DEPTH */
static void translate(Stretch text, int32_t depth, Buffer *out) {
    if (depth > 0 && translate_title(text, out)) {
        return;
    }
    Match match = depth < MOST_DEPTH ? best_match(text) : (Match){0};
    if (match.translation == NULL) {
        if (depth == MOST_DEPTH || !match_format("%s: %s", text, &match)) {
            buffer_append(out, text.start, (size_t)(text.end - text.start));
            return;
        }
        match.translation = "%s: %s";
    }
    const char *format = match.translation;
    for (int32_t next = 0;; next++) {
        const size_t length = strcspn(format, "%");
        buffer_append(out, format, length);
        format += length;
        if (*format == '\0') {
            return;
        }
        const int32_t blank = format[1] != '\0' && format[2] == '$' ? format[1] - '1' : next;
        if (blank >= 0 && blank < match.blank_count) {
            translate(match.blanks[blank], depth + 1, out);
        }
        format = after_blank(format);
    }
}

void message_translate(const char *english, Buffer *out) {
    translate((Stretch){english, english + strlen(english)}, 0, out);
}
