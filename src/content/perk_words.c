#include "content/perk_words.h"

#include <string.h>

#include "base/text.h"
#include "content/faults.h"
#include "content/keys.h"
#include "sim/perks/perks.h"

/* `{amount* fireball}`: a key, a star if each stack adds as much again, and what it counts. */
typedef struct Blank {
    char key[ID_BYTES];
    bool is_stacked;
    char noun[ID_BYTES];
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

static void write_quantity(Quantity quantity, const Blank *blank, Buffer *out) {
    const int32_t unit = unit_of(blank);
    const int64_t tenths = ((int64_t)quantity.value * 10 + unit / 2) / unit;
    buffer_printf(out, "%d", (int32_t)(tenths / 10));
    if (tenths % 10 != 0) {
        buffer_printf(out, ".%d", (int32_t)(tenths % 10));
    }
    buffer_printf(out, "%s", quantity.is_percent ? "%" : "");
    if (*blank->noun != '\0') {
        buffer_printf(out, " %s%s", blank->noun, tenths == 10 ? "" : "s");
    }
}

/* `text` follows a `{`, and `length` runs to its `}`. */
static bool fill(const Tuning *tuning, Perk perk, int32_t stacks, const char *text, size_t length,
                 Buffer *out) {
    Blank blank;
    Quantity quantity = {0};
    if (text[length] != '}' || !read_blank(text, length, &blank) ||
        !find(tuning, &tuning->perks[perk], &blank, &quantity)) {
        return false;
    }
    quantity.value *= blank.is_stacked ? int_clamp(stacks, 1, MOST_PERKS_HELD) : 1;
    write_quantity(quantity, &blank, out);
    return true;
}

bool perk_sentence(const Content *content, Perk perk, int32_t stacks, Buffer *out, Error *error) {
    bool ok = true;
    for (const char *text = content->perks[perk].about; *text != '\0';) {
        const size_t length = *text == '{' ? strcspn(text + 1, "}") : 0;
        if (*text == '{' && fill(&content->tuning, perk, stacks, text + 1, length, out)) {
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
