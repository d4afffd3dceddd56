/* The translations of one gettext .po file.
 *
 * The C library's gettext is not used to read them. It does nothing in a locale that the system has
 * not generated, cannot look into a pack's zip, and trusts the files that it is given. */
#pragma once

#include "base/problems.h"

enum {
    PHRASEBOOK_MAX_BYTES = 2 << 20,
    PHRASE_MAX_FORMS = 3,
};

typedef struct PhraseEntry {
    const char *key;    /* the English, after any context and a \004 */
    const char *plural; /* the English for several, or null */
    int32_t form_count;
    const char *forms[PHRASE_MAX_FORMS];
    bool suits_printf; /* every form takes the arguments that the English takes */
    int32_t line;
} PhraseEntry;

/* Starts as {0}, which translates nothing. */
typedef struct Phrasebook {
    Buffer text;    /* that the phrases point into */
    Buffer phrases; /* in the order of their keys */
} Phrasebook;

/* Takes over a text that has been through text_from_bytes, and adds an error at its first bad line.
 * Entries that are fuzzy or not yet translated are left out. */
void phrasebook_read(Phrasebook *book, Buffer *text, Problems *problems);
void phrasebook_free(Phrasebook *book);

/* Null if there is none. */
const PhraseEntry *phrasebook_find(const Phrasebook *book, const char *key);
