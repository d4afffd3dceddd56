/* The language that the player reads, which is English until language_choose is called.
 *
 * Wrap all that a player reads in the window, and keep each sentence whole, with its blanks:
 *
 *     _("Saved as %s.")
 *     C_("verb", "Call")                           a word with several meanings
 *     P_("%d coin", "%d coins", count)             a plural; pass `count` to printf as well
 *     N_("Easy"), and _(names[i]) when it is shown    in a table
 *     content_text(content, perk->named.title)     text from data, a pack's or a level's
 *
 * Errors and notices stay English until they are shown: see messages.h.
 *
 * A comment that starts with "Translators:", just before the text, goes into the .po files. */
#pragma once

#include "base/phrasebook.h"
#include "base/translatable.h"

enum {
    LANGUAGE_ENGLISH,
    LANGUAGE_COUNT = 10,
};

typedef enum PluralRule {
    PLURAL_NEVER,
    PLURAL_UNLESS_ONE,
    PLURAL_FROM_TWO,
    PLURAL_POLISH, /* these two have three forms: for 1, for 2 to 4, and for the rest */
    PLURAL_RUSSIAN,
} PluralRule;

typedef struct Language {
    const char *code; /* the name of its .po file */
    const char *name; /* in the language itself */
    const char *decimal_mark, *group_mark;
    PluralRule plurals;
    int32_t least_grouped; /* a smaller number is written with no group mark */
} Language;

#define NO_BREAK_SPACE "\u00a0"
#define EACH_LANGUAGE(ROW)                                                                         \
    ROW("en", "English", ".", ",", PLURAL_UNLESS_ONE, 1000)                                        \
    ROW("de", "Deutsch", ",", ".", PLURAL_UNLESS_ONE, 1000)                                        \
    ROW("es", "Español", ",", NO_BREAK_SPACE, PLURAL_UNLESS_ONE, 10000)                            \
    ROW("fr", "Français", ",", NO_BREAK_SPACE, PLURAL_FROM_TWO, 1000)                              \
    ROW("pl", "Polski", ",", NO_BREAK_SPACE, PLURAL_POLISH, 10000)                                 \
    ROW("pt_BR", "Português (Brasil)", ",", ".", PLURAL_FROM_TWO, 1000)                            \
    ROW("ru", "Русский", ",", NO_BREAK_SPACE, PLURAL_RUSSIAN, 1000)                                \
    ROW("ja", "日本語", ".", ",", PLURAL_NEVER, 1000)                                              \
    ROW("ko", "한국어", ".", ",", PLURAL_NEVER, 1000)                                              \
    ROW("zh_CN", "简体中文", ".", ",", PLURAL_NEVER, 1000)
#define LANGUAGE_CODE(code, ...) code,

extern const Language languages[LANGUAGE_COUNT];

/* The one for a code such as "pt_BR", "pt" or "de_AT.UTF-8"; or -1. */
int32_t language_find(const char *code);

/* The first of ours that the environment asks for, or else English. */
int32_t language_of_system(void);

/* On failure the language stays as it was. Texts that were handed out before stay valid. */
bool language_choose(int32_t language, Error *error);
int32_t language_chosen(void);
const Phrasebook *language_book(void);

/* Their results are safe as formats: a translation that would not be is passed over. */
const char *language_text(const char *key) __attribute__((format_arg(1)));
const char *language_plural(const char *one, const char *several, int64_t count)
    __attribute__((format_arg(1), format_arg(2)));

#define _(text) language_text(text)
#define C_(context, text) language_text(NC_(context, text))
#define P_(one, several, count) language_plural(one, several, count)

/* For text from data: a pack's translation, or else the game's. Never use the result as a format.
 */
const char *language_data_text(const Phrasebook *of_pack, const char *text);

/* Which of a language's plural forms goes with a number, from 0. */
int32_t language_plural_form(int32_t language, int64_t tenths);

typedef struct NumberText {
    char text[48];
} NumberText;

NumberText language_number(int64_t number); /* "12,450" */
NumberText language_tenths(int64_t tenths); /* "1.5", or "2" */
