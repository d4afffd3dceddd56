#include "content/perk_words.h"

#include <string.h>

#include "base/text.h"
#include "content/key_use.h"
#include "content/keys.h"
#include "content/translations.h"
#include "sim/perks/perks.h"

/* `{amount* fireball}`: a key, a star if each stack adds as much again, and what it counts. A
 * translation gives each plural form of that, as in `{amount* Münze|Münzen}`. */
typedef struct Blank {
    char key[ID_BYTES];
    bool is_stacked;
    char noun[6 * ID_BYTES];
} Blank;

typedef struct Quantity {
    int32_t value;
    bool is_percent;
} Quantity;

static bool read_blank(const char *text, size_t length, Blank *blank) {
    const size_t key_length = strcspn(text, "* }");
    *blank = (Blank){.is_stacked = text[key_length] == '*'};
    size_t noun_at = key_length + blank->is_stacked;
    noun_at += strspn(text + noun_at, " ");
    if (key_length >= sizeof blank->key || length - noun_at >= sizeof blank->noun) {
        return false;
    }
    memcpy(blank->key, text, key_length);
    memcpy(blank->noun, text + noun_at, length - noun_at);
    return true;
}

static bool find_stat(const PerkTuning *perk, const char *name, Quantity *found) {
    for (const StatChange *change = perk->stats; change < perk->stats + STATS_A_PERK; change++) {
        if (change->stat != STAT_NONE && text_same_name(stat_names[change->stat], name)) {
            *found = (Quantity){int_abs(change->add + change->percent), change->percent != 0};
            return true;
        }
    }
    return false;
}

static bool find_number(const Key *keys, const void *row, const char *name, Quantity *found) {
    const Key *key = key_find(keys, name);
    if (key != NULL && key->type == KEY_NUMBER) {
        memcpy(&found->value, (const char *)row + key->offset, sizeof found->value);
    }
    return key != NULL && key->type == KEY_NUMBER;
}

static bool find_in_kind(const Tuning *tuning, Kind kind, const char *name, Quantity *found) {
    return kind != KIND_NONE && tuning_key_use(tuning, SORT_KIND, kind, name).is_needed &&
           find_number(kind_keys, &tuning->kinds[kind], name, found);
}

/* In the perk, then in what it makes, and then in what that makes. */
static bool find(const Tuning *tuning, const PerkTuning *perk, Blank *blank, Quantity *found) {
    const Kind made = perk->deed.makes;
    if (find_stat(perk, blank->key, found)) {
        blank->is_stacked = true;
        return true;
    }
    return find_number(perk_keys, perk, blank->key, found) ||
           find_in_kind(tuning, made, blank->key, found) ||
           find_in_kind(tuning, tuning->kinds[made].makes[0], blank->key, found);
}

static int32_t unit_of(const Blank *blank) {
    if (strcmp(blank->noun, "second") == 0) {
        return TICKS_PER_SECOND;
    }
    return strcmp(blank->noun, "square") == 0 ? TILE_PX : 1;
}

static void write_noun(const char *forms, int64_t tenths, bool is_translated, Buffer *out) {
    for (int32_t form = language_plural_form(language_chosen(), tenths);
         form > 0 && strchr(forms, '|') != NULL; form--) {
        forms = strchr(forms, '|') + 1;
    }
    buffer_printf(out, " %.*s%s", (int)strcspn(forms, "|"), forms,
                  is_translated || tenths == 10 ? "" : "s");
}

/* The English says what a number's unit is and whether it stacks, whatever a translation says. */
static bool find_original(const char *about, const char *key, Blank *original) {
    while ((about = strchr(about, '{')) != NULL) {
        about++;
        if (read_blank(about, strcspn(about, "}"), original) && strcmp(original->key, key) == 0) {
            return true;
        }
    }
    return false;
}

/* `text` follows a `{`, and runs to its `}`. */
static bool fill(const Content *content, Perk perk, int32_t stacks, const char *text,
                 bool is_translated, Buffer *out) {
    const size_t length = strcspn(text, "}");
    Blank blank;
    if (text[length] != '}' || !read_blank(text, length, &blank)) {
        return false;
    }
    Blank original = blank;
    Quantity quantity = {0};
    if ((is_translated && !find_original(content->perks[perk].about, blank.key, &original)) ||
        !find(&content->tuning, &content->tuning.perks[perk], &original, &quantity)) {
        return false;
    }
    quantity.value *= original.is_stacked ? int_clamp(stacks, 1, MOST_PERKS_HELD) : 1;
    const int32_t unit = unit_of(&original);
    const int64_t tenths = ((int64_t)quantity.value * 10 + unit / 2) / unit;
    /* Translators: a percentage. */
    buffer_printf(out, quantity.is_percent ? _("%s%%") : "%s", language_tenths(tenths).text);
    if (*blank.noun != '\0') {
        write_noun(blank.noun, tenths, is_translated, out);
    }
    return true;
}

bool perk_sentence(const Content *content, Perk perk, int32_t stacks, Buffer *out, Error *error) {
    const char *about = content->perks[perk].about;
    /* The check of a pack is of what it wrote, whatever the player's language. */
    const char *shown = error != NULL ? about : content_text(content, about);
    bool ok = true;
    for (const char *text = shown; *text != '\0';) {
        const size_t length = *text == '{' ? strcspn(text + 1, "}") : 0;
        if (*text == '{' && fill(content, perk, stacks, text + 1, shown != about, out)) {
            text += length + 2;
            continue;
        }
        if (*text == '{' && ok) {
            ok =
                error_set(error,
                          "`%.*s` in its `about` is no number of the perk, of its stats or of what "
                          "it makes",
                          (int)length + 2, text);
        }
        buffer_append(out, text++, 1);
    }
    return ok;
}
