#include <string.h>

#include "base/text.h"
#include "content/keys.h"
#include "sim/settings.h"

/* A new thing that is `like` another does not turn up wherever that one does. */
#define OWN_KEY(key, Type, member, most)                                                           \
    { KEY_AT(key, Type, member), .high = (most), .is_own = true }
#define DEBUTS_KEY(member, reader)                                                                 \
    { KEY_AT(#member, KindPlacing, member), .type = KEY_CUSTOM, .read = (reader), .is_own = true }
#define WORDS_KEY(member, its_type, words)                                                         \
    { KEY_AT(#member, ThemePlacing, member), .type = (its_type), .choices = (words) }
#define DEPTH_KEY(member, reader)                                                                  \
    { KEY_AT(#member, ThemePlacing, member), .type = KEY_CUSTOM, .read = (reader) }

enum {
    MOST = 1000
};

/* Cuts the text at the joint, and returns what followed; null if there is none. */
static char *cut_at(char *text, const char *joint) {
    char *found = strstr(text, joint);
    if (found == NULL) {
        return NULL;
    }
    *found = '\0';
    return found + strlen(joint);
}

/* Cuts `WHAT from DEPTH` down to its first part. */
static bool read_depth(char *item, int32_t *depth, Error *cause) {
    char *from = cut_at(item, " from ");
    return (from != NULL && text_to_int(text_trim(from), 1, MOST, depth)) ||
           error_set(cause, "`%s` must end in a depth of 1 to %d, as `from 3`", item, MOST);
}

static bool read_share(const char *word, int32_t most, int32_t *share, Error *cause) {
    return text_to_int(word, 1, most, share) ||
           error_set(cause, "before `from` comes a number of 1 to %d, not `%s`", most, word);
}

/* With a `most` of 0, each names a kind. */
static bool read_debuts(const Content *content, char *text, Debut *debuts, int32_t room,
                        int32_t most, Error *cause) {
    memset(debuts, 0, (size_t)room * sizeof(Debut));
    char *item = NULL;
    for (Debut *debut = debuts; (item = key_next_item(&text)) != NULL; debut++) {
        if (debut == debuts + room) {
            return error_set(cause, "this key takes at most %d", room);
        }
        if (!read_depth(item, &debut->depth, cause) ||
            !(most == 0 ? key_read_name(content, SORT_KIND, text_trim(item), &debut->what, cause)
                        : read_share(text_trim(item), most, &debut->what, cause))) {
            return false;
        }
    }
    return true;
}

static bool read_kinds(Content *content, char *text, void *member, Error *cause) {
    return read_debuts(content, text, member, MAX_DEBUTS, 0, cause);
}

static bool read_in_waves(Content *content, char *text, void *member, Error *cause) {
    return read_debuts(content, text, member, MAX_DEBUTS, WAVE_MAX, cause);
}

static bool read_alone(Content *content, char *text, void *member, Error *cause) {
    return read_debuts(content, text, member, 1, 100, cause);
}

static bool read_ramp(char *text, int32_t most, Ramp *ramp, Error *cause) {
    char *last = cut_at(text, " to ");
    char *depth = last != NULL ? cut_at(last, " by ") : NULL;
    *ramp = (Ramp){.depth = 1};
    const bool is_read =
        text_to_int(text_trim(text), 0, most, &ramp->first) &&
        (last == NULL || (depth != NULL && text_to_int(text_trim(last), 0, most, &ramp->last) &&
                          text_to_int(text_trim(depth), 2, MOST, &ramp->depth)));
    return is_read ||
           error_set(
               cause,
               "expected a number of 0 to %d, or two and a depth of 2 to %d, as `2 to 8 by 12`",
               most, MOST);
}

static bool read_head_count(Content *content, char *text, void *member, Error *cause) {
    (void)content;
    return read_ramp(text, MAX_FLOCK, member, cause);
}

static bool read_saucers(Content *content, char *text, void *member, Error *cause) {
    (void)content;
    return read_ramp(text, WAVE_MAX, member, cause);
}

static bool read_plates(Content *content, char *text, void *member, Error *cause) {
    (void)content;
    return read_ramp(text, MAX_PLATES, member, cause);
}

static bool read_percent(Content *content, char *text, void *member, Error *cause) {
    (void)content;
    return read_ramp(text, 100, member, cause);
}

int32_t ramp_at(Ramp ramp, int32_t depth) {
    if (ramp.depth < 2) {
        return ramp.first;
    }
    const int32_t span = ramp.depth - 1;
    const int32_t gone = int_clamp(depth - 1, 0, span);
    return (ramp.first * (span - gone) + ramp.last * gone + span / 2) / span;
}

const Key kind_placing_keys[] = {
    DEBUTS_KEY(leads, read_kinds),
    DEBUTS_KEY(in_waves, read_in_waves),
    DEBUTS_KEY(alone, read_alone),
    FLAG_KEY(KindPlacing, patrols),
    OWN_KEY("usual_alarm", KindPlacing, usual_alarm, WAVE_MAX),
    OWN_KEY("usual_finale", KindPlacing, usual_finale, WAVE_MAX),
    OWN_KEY("stock_weight", KindPlacing, stock.weight, MOST),
    OWN_KEY("stock_order", KindPlacing, stock.order, MOST),
    {0},
};

const Key tile_placing_keys[] = {
    NUMBER_KEY(TilePlacing, spreads, 0, MOST),
    OWN_KEY("stock_weight", TilePlacing, stock.weight, MOST),
    OWN_KEY("stock_order", TilePlacing, stock.order, MOST),
    {0},
};

static const char *const piece_sets[] = {"monastic", "sunken", "frozen", "industrial", NULL};
static const char *const style_names[STYLE_COUNT + 1] = {"halls", "domes",  "canals", "decks",
                                                         "isles", "fields", "hollows"};

const Key theme_placing_keys[] = {
    TEXT_KEY(ThemePlacing, adjectives, ADJECTIVES_BYTES),
    TEXT_KEY(ThemePlacing, hint, HINT_BYTES - 1),
    WORDS_KEY(styles, KEY_BITS, style_names),
    NAMES_KEY(ThemePlacing, wilderness, SORT_TILE),
    WORDS_KEY(set_pieces, KEY_BITS, piece_sets),
    NAMES_KEY(ThemePlacing, liquid, SORT_TILE),
    NAMES_KEY(ThemePlacing, lock, SORT_TILE),
    NUMBER_KEY(ThemePlacing, cracks_percent, 0, 100),
    NAMES_KEY(ThemePlacing, patch, SORT_TILE),
    NAMES_KEY(ThemePlacing, props, SORT_TILE),
    NAMES_KEY(ThemePlacing, scattered, SORT_TILE),
    FLAG_KEY(ThemePlacing, belts),
    NAMES_KEY(ThemePlacing, swarmer, SORT_KIND),
    NAMES_KEY(ThemePlacing, burrow, SORT_KIND),
    NAMES_KEY(ThemePlacing, hunters, SORT_KIND),
    DEPTH_KEY(swarmers, read_head_count),
    DEPTH_KEY(flock, read_head_count),
    DEPTH_KEY(guards, read_head_count),
    DEPTH_KEY(burrows, read_head_count),
    DEPTH_KEY(burrow_plates, read_plates),
    DEPTH_KEY(monsters, read_kinds),
    NAMES_KEY(ThemePlacing, champions, SORT_KIND),
    DEPTH_KEY(champion_plates, read_plates),
    NAMES_KEY(ThemePlacing, retinue, SORT_KIND),
    DEPTH_KEY(plated_percent, read_percent),
    DEPTH_KEY(sealed_percent, read_percent),
    NAMES_KEY(ThemePlacing, seal, SORT_TILE),
    NAMES_KEY(ThemePlacing, fields, SORT_TILE),
    DEPTH_KEY(saucers, read_saucers),
    DEPTH_KEY(hulls, read_kinds),
    NAMES_KEY(ThemePlacing, boss, SORT_KIND),
    TEXT_KEY(ThemePlacing, boss_hint, HINT_BYTES - 1),
    NAMES_KEY(ThemePlacing, boss_gift, SORT_TILE),
    {0},
};
