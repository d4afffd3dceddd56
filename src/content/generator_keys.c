#include <string.h>

#include "base/text.h"
#include "content/keys.h"
#include "sim/monsters/monster.h"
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

static bool read_heads(Content *content, char *text, void *member, Error *cause) {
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
    DEPTH_KEY(swarmers, read_heads),
    DEPTH_KEY(flock, read_heads),
    DEPTH_KEY(guards, read_heads),
    DEPTH_KEY(burrows, read_heads),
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

static void demand(Problems *problems, const Named *named, bool is_met, const char *need) {
    if (!is_met) {
        problems->file = named->file;
        problems_error(problems, named->line, "%s: %s", named->name, need);
    }
}

static bool is_common(const Content *content, Kind kind, Family family) {
    return content->kinds[kind].family == family && !content->kinds[kind].is_boss;
}

static void check_kind(const Content *content, Kind kind, Problems *problems) {
    const KindInfo *info = &content->kinds[kind];
    const KindPlacing *placing = &info->placing;
    const bool walks =
        placing->leads[0].depth > 0 || placing->alone[0].depth > 0 || placing->stock.weight > 0;
    const bool flies =
        placing->in_waves[0].depth > 0 || placing->usual_alarm > 0 || placing->usual_finale > 0;
    demand(problems, &info->named, !walks || is_common(content, kind, FAMILY_MONSTER),
           "`leads`, `alone` and `stock_weight` are for a monster that is no boss");
    demand(problems, &info->named, !placing->patrols || info->family == FAMILY_MONSTER,
           "`patrols` is for a monster");
    demand(problems, &info->named, !flies || is_common(content, kind, FAMILY_UFO),
           "`in_waves`, `usual_alarm` and `usual_finale` are for a UFO that is no boss");
    for (int32_t i = 0; i < MAX_DEBUTS && placing->leads[i].depth > 0; i++) {
        demand(problems, &info->named, is_common(content, placing->leads[i].what, FAMILY_MONSTER),
               "what it `leads` must be monsters, and no boss");
    }
}

/* Whether it is left out, or has none of the `barred` traits and, if any is needed, one of them. */
static bool tile_suits(const Content *content, TileId tile, int32_t needed, int32_t barred) {
    return tile == TILE_NONE || ((needed == 0 || content_tile_is(content, tile, needed)) &&
                                 !content_tile_is(content, tile, barred));
}

/* A stray plate or gate would take the place of a vault's own. */
static void check_theme(const Content *content, const ThemeInfo *theme, Problems *problems) {
    const int32_t works = TRAIT_PLATE | TRAIT_GATE;
    const ThemePlacing *placing = &theme->placing;
    const Named *named = &theme->named;
    demand(problems, named,
           tile_suits(content, placing->wilderness, TRAIT_COLLIDES,
                      works | TRAIT_LOCKED | TRAIT_SEALED | TRAIT_PUSHABLE | TRAIT_FRAGILE),
           "its `wilderness` must be an obstacle that stays");
    demand(problems, named, tile_suits(content, placing->liquid, TRAIT_GROUND, works),
           "its `liquid` must be ground, and no plate or gate");
    demand(problems, named,
           tile_suits(content, placing->patch, TRAIT_GROUND, works | TRAIT_COLLIDES),
           "its `patch` must be open ground, and no plate or gate");
    demand(problems, named,
           tile_suits(content, placing->lock, TRAIT_LOCKED | TRAIT_GATE, TRAIT_GROUND),
           "its `lock` must be locked, or a shut gate");
    bool are_props = tile_suits(content, placing->scattered, 0, works);
    for (int32_t i = 0; i < MAX_WORLD_PROPS; i++) {
        are_props &= tile_suits(content, placing->props[i], 0, works);
    }
    demand(problems, named, are_props, "`scattered` and `props` cannot be plates or gates");
    demand(problems, named, placing->boss == KIND_NONE || content->kinds[placing->boss].is_boss,
           "its `boss` must be of a boss's class");
    demand(problems, named, tile_suits(content, placing->boss_gift, TRAIT_LOOTABLE, 0),
           "its `boss_gift` must be an item");
}

/* Each may be left out. */
static bool are_monsters(const Content *content, const Kind *kinds, int32_t count) {
    bool are_all = true;
    for (int32_t i = 0; i < count; i++) {
        are_all &= kinds[i] == KIND_NONE || is_common(content, kinds[i], FAMILY_MONSTER);
    }
    return are_all;
}

static const MonsterClass *class_of_monster(const Content *content, Kind kind) {
    return (const MonsterClass *)kind_class(&content->tuning, kind);
}

static bool is_rooted(const Content *content, Kind kind) {
    return is_common(content, kind, FAMILY_MONSTER) && class_of_monster(content, kind)->is_rooted;
}

static bool can_be_champion(const Content *content, Kind kind) {
    return kind == KIND_NONE || (is_common(content, kind, FAMILY_MONSTER) &&
                                 !class_of_monster(content, kind)->is_bodiless);
}

static void check_crowd(const Content *content, const ThemeInfo *theme, Problems *problems) {
    const ThemePlacing *placing = &theme->placing;
    const Named *named = &theme->named;
    demand(problems, named,
           are_monsters(content, &placing->swarmer, 1) && are_monsters(content, &placing->burrow, 1),
        "its `swarmer` and `burrow` must be monsters, and no boss");
    demand(problems, named, placing->burrow == KIND_NONE || is_rooted(content, placing->burrow),
           "its `burrow` must be of a burrow's class");
    for (int32_t i = 0; i < MAX_DEBUTS && placing->monsters[i].depth > 0; i++) {
        demand(problems, named, are_monsters(content, &placing->monsters[i].what, 1),
               "its `monsters` must be monsters, and no boss");
    }
    demand(problems, named,
           are_monsters(content, placing->hunters, MAX_HUNTERS) &&
               are_monsters(content, &placing->retinue, 1),
           "its `hunters` and `retinue` must be monsters, and no boss");
    for (int32_t i = 0; i < MAX_CHAMPIONS; i++) {
        demand(problems, named, can_be_champion(content, placing->champions[i]),
               "its `champions` must be monsters that a punch can move");
    }
    demand(problems, named, tile_suits(content, placing->seal, TRAIT_SEALED, 0),
           "its `seal` must be sealed");
    const int32_t barred = TRAIT_COLLIDES | TRAIT_LOOTABLE | TRAIT_PLATE | TRAIT_GATE;
    for (int32_t i = 0; i < MAX_FIELD_TILES; i++) {
        demand(problems, named, tile_suits(content, placing->fields[i], 0, barred),
               "its `fields` must be open, and no item, plate or gate");
    }
    for (int32_t i = 0; i < MAX_DEBUTS && placing->hulls[i].depth > 0; i++) {
        demand(problems, named, is_common(content, placing->hulls[i].what, FAMILY_UFO),
               "its `hulls` must be UFOs, and no boss");
    }
}

void placing_check(const Content *content, Problems *problems) {
    int32_t alarm = 0;
    int32_t finale = 0;
    for (Kind kind = KIND_NONE + 1; kind < content->tuning.kind_count; kind++) {
        check_kind(content, kind, problems);
        alarm += content->kinds[kind].placing.usual_alarm;
        finale += content->kinds[kind].placing.usual_finale;
    }
    demand(problems, &content->pack.named, alarm <= WAVE_MAX && finale <= WAVE_MAX,
           "`usual_alarm` or `usual_finale` add up to more than the 32 UFOs of a wave");
    for (TileId tile = TILE_NONE + 1; tile < content->tuning.tile_count; tile++) {
        const TileInfo *info = &content->tile_infos[tile];
        demand(problems, &info->named,
               info->placing.spreads == 0 ||
                   tile_suits(content, tile, TRAIT_GROUND, TRAIT_COLLIDES),
               "only open ground `spreads`");
        demand(problems, &info->named,
               info->placing.stock.weight == 0 || content_tile_is(content, tile, TRAIT_LOOTABLE),
               "`stock_weight` is for an item");
    }
    for (Theme theme = 0; theme < content->theme_count; theme++) {
        check_theme(content, &content->themes[theme], problems);
        check_crowd(content, &content->themes[theme], problems);
    }
}
