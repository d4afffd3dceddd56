#include "level/tiled/meaning.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "level/tiled/classes.h"
#include "level/tiled/names.h"
#include "level/tiled/reader.h"

static Solidity solidity_of(int32_t senses) {
    if ((senses & SAYS_SOLID) != 0) {
        return SOLIDITY_SOLID;
    }
    return (senses & SAYS_OPEN) != 0 ? SOLIDITY_OPEN : SOLIDITY_UNSAID;
}

static bool is_thing_or_loot(const Content *content, const char *name) {
    const Piece piece = piece_find(content, name);
    return piece.kind != KIND_NONE || content_tile_is(content, piece.tile, TRAIT_LOOTABLE);
}

static MarkerRole role_of(const Content *content, const char *text, const NameSenses *name) {
    const int32_t places = SAYS_START | SAYS_SPAWN;
    if (name->senses != 0 && (name->senses & ~places) == 0) {
        return (name->senses & SAYS_START) != 0 ? ROLE_START : ROLE_SPAWN;
    }
    const bool is_marker = (name->head_sense & (places | SAYS_MARKER | SAYS_NOT_FEET)) != 0 ||
                           is_thing_or_loot(content, text) || is_thing_or_loot(content, name->head);
    return is_marker ? ROLE_MARKER : ROLE_NONE;
}

void meaning_read_name(const TiledReader *reader, Meaning *meaning, const char *text,
                       ClueKind kind) {
    const NameSenses name = name_read(text);
    if (name.senses == 0) {
        return;
    }
    const MarkerRole role = role_of(reader->content, text, &name);
    meaning->role = role > meaning->role ? role : meaning->role;
    if (role == ROLE_NONE && solidity_of(name.senses) != SOLIDITY_UNSAID) {
        meaning->clue = (Clue){solidity_of(name.senses), kind, text, false};
    }
}

/* Some engines ask only whether a property is there, so one with no value is a yes. So is the name
 * of a collider's shape, and any number above 0. */
static bool read_yes_or_no(const char *value, bool *is_yes) {
    static const char *const words[] = {"none",      "",       "full",   "all",     "box",   "rect",
                                        "rectangle", "square", "circle", "polygon", "static"};
    if (words_to_flag(value, is_yes)) {
        return true;
    }
    const int32_t index = text_find_name(value, words, COUNT_OF(words));
    char *end = NULL;
    const double number = strtod(value, &end);
    *is_yes = index > 0 || number > 0;
    return index >= 0 || (*end == '\0' && number >= 0);
}

/* Of several properties side by side, one that says solid wins. */
static void add_clue(Meaning *meaning, Clue clue) {
    if (clue.solidity > meaning->clue.solidity) {
        meaning->clue = clue;
    }
}

/* False if the property is not about walls or height. */
static bool read_flag_property(Meaning *meaning, const char *text, const char *value) {
    const NameSenses name = name_read(text);
    const int32_t heights = name.senses & (SAYS_ABOVE | SAYS_COVER);
    Solidity solidity =
        (name.senses & SAYS_NOT_FEET) != 0 ? SOLIDITY_UNSAID : solidity_of(name.senses);
    bool is_yes = false;
    if (solidity == SOLIDITY_UNSAID) {
        const bool says_height = heights != 0 && words_to_flag(value, &is_yes);
        meaning->height |= !says_height ? 0 : is_yes ? heights : SAYS_GROUND;
        return says_height;
    }
    if (read_yes_or_no(value, &is_yes)) {
        solidity = is_yes == (solidity == SOLIDITY_SOLID) ? SOLIDITY_SOLID : SOLIDITY_OPEN;
    } else {
        solidity = solidity_of(name_read(value).senses);
    }
    const bool names_floor = (name.senses & SAYS_OPEN) != 0 && !name.is_negated;
    add_clue(meaning, (Clue){solidity, CLUE_PROPERTY, text, names_floor});
    return true;
}

/* Such as `kind` = "enemy", or any enum's value. */
static void read_label(const TiledReader *reader, Meaning *meaning, const Node *property,
                       const char *value) {
    static const char *const names[] = {"type", "kind", "class", "tag", "name"};
    if (*node_property_type(property) != '\0' ||
        text_find_name(node_text(property, "name"), names, COUNT_OF(names)) >= 0) {
        Meaning label = {0};
        meaning_read_name(reader, &label, value, CLUE_NAME);
        meaning->role = label.role > meaning->role ? label.role : meaning->role;
        add_clue(meaning, label.clue);
    }
}

/* The members of a property whose type is a class count as its owner's. */
static void read_class_property(TiledReader *reader, Meaning *meaning, const Node *property) {
    Meaning members = {.class = node_property_type(property)};
    meaning_read_properties(reader, &members, property);
    members = meaning_with_defaults(reader, &members);
    add_clue(meaning, members.clue);
    members.class = NULL;
    members.clue = meaning->clue;
    meaning_merge(meaning, &members);
}

/* Other properties are their maker's business, unless they look like a slip. */
static void warn_of_slip(TiledReader *reader, const Node *property) {
    const char *name = node_text(property, "name");
    const Suggestion suggestion = nearest_suggestion(nearest_of(name, setting_keys, SETTING_COUNT));
    if (*suggestion.text != '\0') {
        problems_warn(reader->problems, property->line, "unknown setting `%.60s`%s", name,
                      suggestion.text);
    }
}

static void read_property(TiledReader *reader, Meaning *meaning, const Node *owner,
                          const Node *property, bool is_thing) {
    const char *name = node_text(property, "name");
    const char *value = classes_value(reader, property);
    const int32_t key = text_find_name(name, setting_keys, SETTING_COUNT);
    /* In `collision: {enabled: true}`, the name to go by is the outer property's. */
    const bool is_switch = strcmp(owner->name, "property") == 0 && text_same_name(name, "enabled");
    if (node_child(property, "property") != NULL ||
        text_same_name(node_text(property, "type"), "class")) {
        read_class_property(reader, meaning, property);
    } else if (*value == '\0' && reader->classes.depth > 0) {
        /* An empty default is none. */
    } else if (key >= 0) {
        meaning->settings[key] = value;
    } else if (!read_flag_property(meaning, is_switch ? node_text(owner, "name") : name, value)) {
        read_label(reader, meaning, property, value);
        reader->draft->unkept.properties +=
            reader->classes.depth == 0 && strcmp(name, KIT_PROPERTY) != 0;
        if (is_thing) {
            warn_of_slip(reader, property);
        }
    }
}

void meaning_read_properties(TiledReader *reader, Meaning *meaning, const Node *node) {
    const bool is_thing = meaning->piece.kind != KIND_NONE || node_child(node, "gid") != NULL;
    Meaning own = {0};
    for (const Node *at = node_child(node, "property"); at != NULL; at = node_next(at)) {
        read_property(reader, &own, node, at, is_thing);
    }
    meaning_merge(meaning, &own);
}

void meaning_read(TiledReader *reader, Meaning *meaning, const Node *node) {
    const char *class = node_class(node);
    if (*class != '\0') {
        meaning->class = class;
        meaning->piece = piece_find(reader->content, class);
    }
    if (!piece_is_known(meaning->piece)) {
        meaning_read_name(reader, meaning, node_text(node, "name"), CLUE_NAME);
        meaning_read_name(reader, meaning, class, CLUE_CLASS);
    }
    meaning_read_properties(reader, meaning, node);
}

void meaning_merge(Meaning *meaning, const Meaning *over) {
    if (over->class != NULL) {
        meaning->class = over->class;
        meaning->piece = over->piece;
    }
    meaning->clue = over->clue.solidity != SOLIDITY_UNSAID ? over->clue : meaning->clue;
    meaning->role = over->role > meaning->role ? over->role : meaning->role;
    meaning->height = over->height != 0 ? over->height : meaning->height;
    for (int32_t key = 0; key < SETTING_COUNT; key++) {
        if (over->settings[key] != NULL) {
            meaning->settings[key] = over->settings[key];
        }
    }
}

Meaning meaning_with_defaults(TiledReader *reader, const Meaning *meaning) {
    Meaning whole = classes_defaults(reader, meaning->class);
    meaning_merge(&whole, meaning);
    return whole;
}

Meaning meaning_of_container(TiledReader *reader, const Node *node) {
    Meaning own = {.class = node_text(node, "class")};
    meaning_read_properties(reader, &own, node);
    return meaning_with_defaults(reader, &own);
}

void meaning_apply(const TiledReader *reader, const Meaning *meaning, Placement *placement) {
    for (SettingKey key = 0; key < SETTING_COUNT && meaning->piece.kind != KIND_NONE; key++) {
        const char *value = meaning->settings[key];
        /* A route without a comma names a polyline, which is for the caller to find. */
        const bool is_set =
            value != NULL && *value != '\0' && (key != SETTING_ROUTE || strchr(value, ',') != NULL);
        Error cause;
        if (is_set && !setting_read(reader->content, placement, key, value, &cause)) {
            draft_fault(reader->draft, placement->line, "is ignored", "%s", cause.message);
        }
    }
    for (int32_t i = 0; i < placement->route_length; i++) {
        placement->route[i] = point_sub(placement->route[i], reader->origin);
    }
}
