#include "level/tiled/names.h"

#include <string.h>

#include "base/geometry.h"

const SenseRow sense_table[] = {
    {SAYS_SOLID, "*wall *walls *collid* *collis* solid* block* *obstacle* obstruct* barrier* "
                 "boundar* hitbox*"},
    {SAYS_OPEN, "walk walkable passable traversable reachable"},
    {SAYS_NOT_FEET, "shadow* light* sight vision sound* bullet* projectile* camera*"},
    {SAYS_ABOVE, "above over overhead"},
    {SAYS_COVER, "roof* canop* treetop* foreground"},
    {SAYS_GROUND, "ground floor* below under"},
    {SAYS_START, "player* hero* start*"},
    {SAYS_SPAWN, "spawn*"},
    {SAYS_MARKER, "enem* monster* npc* item* pickup* weapon* coin* door* exit* warp* portal* "
                  "trigger* sensor* marker* note* todo fixme"},
    {SAYS_NOTHING, "point* pos position location area zone layer"},
    {0, NULL},
};

enum {
    LONGEST_NAME = 128 /* no more is read, since many objects may inherit one name */
};

static const char *const negations[] = {"not", "non",    "no",      "un",
                                        "im",  "ignore", "disable", "disabled"};
static const char *const openers[] = {"is", "has", "can"};

/* `pattern` is one of a row's words, and that long. */
static bool matches(const char *word, const char *pattern, size_t length, bool may_be_compound) {
    const bool has_any_start = *pattern == '*';
    const bool has_any_end = pattern[length - 1] == '*';
    const char *stem = pattern + has_any_start;
    const size_t size = length - has_any_start - has_any_end;
    for (const char *at = word; *at != '\0' && (at == word || (has_any_start && may_be_compound));
         at++) {
        if (*at == *stem && strncmp(at, stem, size) == 0 && (has_any_end || at[size] == '\0')) {
            return true;
        }
    }
    return false;
}

static int32_t look_up(const char *word, bool may_be_compound) {
    for (const SenseRow *row = sense_table; row->words != NULL; row++) {
        for (const char *at = row->words; *at != '\0'; at += strspn(at, " ")) {
            const size_t length = strcspn(at, " ");
            if (matches(word, at, length, may_be_compound)) {
                return (int32_t)row->sense;
            }
            at += length;
        }
    }
    return SAYS_OTHER;
}

/* The sense of what follows one of the prefixes in "nonblocking" or "issolid": SAYS_NOTHING if the
 * prefix is the whole word, and 0 if it is no prefix, as in "northwall". */
static int32_t look_up_after(const char *word, const char *const *prefixes, int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        const size_t length = strlen(prefixes[i]);
        if (strncmp(word, prefixes[i], length) != 0) {
            continue;
        }
        const int32_t sense = word[length] == '\0'
                                  ? SAYS_NOTHING
                                  : look_up(word + length, false) & (SAYS_SOLID | SAYS_OPEN);
        if (sense != 0) {
            return sense;
        }
    }
    return 0;
}

static int32_t sense_of(const char *word, bool *is_negated) {
    const int32_t negated = look_up_after(word, negations, COUNT_OF(negations));
    const int32_t opened = look_up_after(word, openers, COUNT_OF(openers));
    *is_negated |= negated != 0;
    if (negated != 0 || opened != 0) {
        return negated | opened;
    }
    return word[1] == '\0' ? SAYS_NOTHING : look_up(word, true);
}

static bool is_capital(char c) {
    return c >= 'A' && c <= 'Z';
}

static bool is_letter(char c) {
    return is_capital(c) || (c >= 'a' && c <= 'z');
}

/* Copies the word in lower case, and returns its end. */
static const char *take_word(const char *text, const char *end, char *word, size_t size) {
    size_t length = 0;
    do {
        if (length < size - 1) {
            word[length++] = (char)(is_capital(*text) ? *text - 'A' + 'a' : *text);
        }
        text++;
    } while (text < end && is_letter(*text) && !(is_capital(*text) && !is_capital(text[-1])));
    word[length] = '\0';
    return text;
}

NameSenses name_read(const char *text) {
    const int32_t either = SAYS_SOLID | SAYS_OPEN;
    NameSenses name = {0};
    bool follows_negation = false;
    for (const char *end = text + strnlen(text, LONGEST_NAME); text < end;) {
        if (!is_letter(*text)) {
            text++;
            continue;
        }
        char word[sizeof name.head] = "";
        text = take_word(text, end, word, sizeof word);
        int32_t sense = sense_of(word, &follows_negation);
        if (follows_negation && sense != SAYS_NOTHING) {
            name.is_negated |= (sense & either) != 0;
            sense = (sense & either) != 0 ? sense ^ either : SAYS_OTHER;
            follows_negation = false;
        }
        if (sense != SAYS_NOTHING) {
            name.senses |= sense;
            name.head_sense = sense;
            memcpy(name.head, word, sizeof word);
        }
    }
    return name;
}
