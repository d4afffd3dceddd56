#include "base/phrasebook.h"

#include <stdlib.h>
#include <string.h>

#include "base/printf_arguments.h"
#include "base/text.h"

/* Strings are unquoted in place: `out` stays behind the line that is being read. */
typedef struct PoReader {
    Phrasebook *book;
    Problems *problems;
    int32_t line;
    char *out;
    bool is_in_string; /* so that a line of only a quoted string goes on with it */
    PhraseEntry phrase;
    bool has_id, is_fuzzy;
} PoReader;

static void end_string(PoReader *reader) {
    if (reader->is_in_string) {
        *reader->out++ = '\0';
        reader->is_in_string = false;
    }
}

static const char *begin_string(PoReader *reader) {
    end_string(reader);
    reader->is_in_string = true;
    return reader->out;
}

static void end_phrase(PoReader *reader) {
    end_string(reader);
    PhraseEntry *phrase = &reader->phrase;
    const char *after_context = strchr(phrase->key, '\004');
    const char *english = after_context != NULL ? after_context + 1 : phrase->key;
    bool is_translated = !reader->is_fuzzy && *english != '\0';
    phrase->suits_printf = true;
    for (int32_t form = 0; form < phrase->form_count; form++) {
        is_translated &= *phrase->forms[form] != '\0';
        phrase->suits_printf &= printf_arguments_suit(
            phrase->forms[form], phrase->plural != NULL ? phrase->plural : english);
    }
    if (is_translated) {
        buffer_append(&reader->book->phrases, phrase, sizeof *phrase);
    }
    *phrase = (PhraseEntry){0};
    reader->has_id = reader->is_fuzzy = false;
}

static bool unquote(PoReader *reader, const char *text) {
    text += strspn(text, " \t");
    if (*text++ != '"') {
        return problems_error(reader->problems, reader->line, "expected text in double quotes");
    }
    while (*text != '"' && *text != '\0') {
        char letter = *text++;
        if (letter == '\\' && (*text == '\0' || strchr("n\"\\", *text) == NULL)) {
            return problems_error(reader->problems, reader->line,
                                  "only \\n, \\\" and \\\\ can follow a backslash");
        }
        if (letter == '\\') {
            letter = *text++;
            letter = (char)(letter == 'n' ? '\n' : letter);
        }
        *reader->out++ = letter;
    }
    return strcmp(text, "\"") == 0 ||
           problems_error(reader->problems, reader->line,
                          "the text must end with the line, in a double quote");
}

static bool is_next_form(const PhraseEntry *phrase, const char *word) {
    static const char *const words[PHRASE_MAX_FORMS] = {"msgstr[0]", "msgstr[1]", "msgstr[2]"};
    if (phrase->plural == NULL) {
        return phrase->form_count == 0 && strcmp(word, "msgstr") == 0;
    }
    return phrase->form_count < PHRASE_MAX_FORMS && strcmp(word, words[phrase->form_count]) == 0;
}

static bool read_keyword(PoReader *reader, const char *word) {
    PhraseEntry *phrase = &reader->phrase;
    const bool is_id = strcmp(word, "msgid") == 0;
    const bool begins = is_id || strcmp(word, "msgctxt") == 0;
    if (begins && phrase->form_count > 0) {
        end_phrase(reader);
    }
    if (begins && phrase->key == NULL) {
        *phrase = (PhraseEntry){.key = begin_string(reader), .line = reader->line};
    } else if (is_id && !reader->has_id) {
        *reader->out++ = '\004';
    } else if (reader->has_id && strcmp(word, "msgid_plural") == 0 && phrase->plural == NULL &&
               phrase->form_count == 0) {
        phrase->plural = begin_string(reader);
    } else if (reader->has_id && is_next_form(phrase, word)) {
        phrase->forms[phrase->form_count++] = begin_string(reader);
    } else {
        return problems_error(reader->problems, reader->line,
                              "`%s` does not belong here: an entry is a msgid and then a msgstr",
                              word);
    }
    reader->has_id |= is_id;
    return true;
}

static bool read_line(PoReader *reader, const char *line) {
    if (*line == '#' || *line == '\0') {
        const bool is_fuzzy = strncmp(line, "#,", 2) == 0 && strstr(line, "fuzzy") != NULL;
        const bool is_obsolete = strncmp(line, "#~", 2) == 0;
        if (reader->phrase.form_count > 0) {
            end_phrase(reader);
        }
        reader->is_fuzzy = !is_obsolete && (reader->is_fuzzy || is_fuzzy);
        return true;
    }
    if (*line == '"' && reader->is_in_string) {
        return unquote(reader, line);
    }
    char word[32];
    const size_t length = strcspn(line, " \t\"");
    text_copy(word, length > 0 && length < sizeof word ? length + 1 : sizeof word, line);
    return read_keyword(reader, word) && unquote(reader, line + length);
}

static int compare_phrases(const void *a, const void *b) {
    return strcmp(((const PhraseEntry *)a)->key, ((const PhraseEntry *)b)->key);
}

static void sort_phrases(Phrasebook *book, Problems *problems) {
    PhraseEntry *phrases = ROWS(PhraseEntry, book->phrases);
    const int32_t count = ROW_COUNT(PhraseEntry, book->phrases);
    if (count > 0) {
        qsort(phrases, (size_t)count, sizeof *phrases, compare_phrases);
    }
    for (int32_t at = 1; at < count; at++) {
        if (compare_phrases(&phrases[at - 1], &phrases[at]) == 0) {
            problems_error(problems, phrases[at].line, "line %d translates the same text",
                           phrases[at - 1].line);
        }
    }
}

void phrasebook_read(Phrasebook *book, Buffer *text, Problems *problems) {
    *book = (Phrasebook){.text = *text};
    *text = (Buffer){0};
    char *rest = (char *)book->text.bytes;
    PoReader reader = {.book = book, .problems = problems, .out = rest};
    bool ok = true;
    /* Not text_next_line, which would lose the no-break spaces that French needs. */
    while (ok && rest != NULL) {
        char *line = rest;
        rest = strchr(line, '\n');
        if (rest != NULL) {
            *rest++ = '\0';
        }
        reader.line++;
        ok = read_line(&reader, text_trim(line));
    }
    if (ok && reader.phrase.form_count > 0) {
        end_phrase(&reader);
    } else if (ok && reader.phrase.key != NULL) {
        problems_error(problems, reader.phrase.line, "this entry has no msgstr");
    }
    if (book->phrases.failed) {
        problems_error(problems, 0, "out of memory");
    }
    sort_phrases(book, problems);
}

void phrasebook_free(Phrasebook *book) {
    buffer_free(&book->text);
    buffer_free(&book->phrases);
}

const PhraseEntry *phrasebook_find(const Phrasebook *book, const char *key) {
    const size_t count = (size_t)ROW_COUNT(PhraseEntry, book->phrases);
    return count == 0 ? NULL
                      : bsearch(&(PhraseEntry){.key = key}, book->phrases.bytes, count,
                                sizeof(PhraseEntry), compare_phrases);
}
