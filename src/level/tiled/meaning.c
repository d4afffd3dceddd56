#include <string.h>

#include "base/text.h"
#include "base/words.h"
#include "level/tiled/reader.h"

static bool is_letter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

/* Whether any word of it says so, as in "Walls 2", "water_blocking" or "TileCollision". */
static bool is_named_like_walls(const char *name) {
    static const char *const words[] = {
        "wall",      "walls", "collision", "collisions", "collide", "collides", "collider",
        "colliders", "solid", "solids",    "blocking",   "blocked", "obstacle", "obstacles"};
    while (*name != '\0') {
        size_t length = 1;
        while (is_letter(name[0]) && is_letter(name[length]) &&
               !(name[length - 1] >= 'a' && name[length] < 'a')) {
            length++;
        }
        char word[16] = "";
        memcpy(word, name, length < sizeof word ? length : 0);
        if (text_find_name(word, words, COUNT_OF(words)) >= 0) {
            return true;
        }
        name += length;
    }
    return false;
}

static bool is_about_walking(const Node *property) {
    return text_same_name(node_text(property, "name"), "walkable");
}

static bool read_solidity(const Node *property, bool *is_solid) {
    static const char *const names[] = {"solid", "collides"};
    const bool is_opposite = is_about_walking(property);
    bool flag = false;
    if ((!is_opposite && text_find_name(node_text(property, "name"), names, COUNT_OF(names)) < 0) ||
        !words_to_flag(node_property_value(property), &flag)) {
        return false;
    }
    *is_solid = flag != is_opposite;
    return true;
}

bool tileset_marks_only_floor(const Node *tileset) {
    bool marks_floor = false;
    for (const Node *tile = node_child(tileset, "tile"); tile != NULL; tile = node_next(tile)) {
        for (const Node *at = node_child(tile, "property"); at != NULL; at = node_next(at)) {
            bool is_solid = false;
            const bool says = read_solidity(at, &is_solid);
            if (says && is_solid) {
                return false;
            }
            marks_floor |= says && is_about_walking(at);
        }
    }
    return marks_floor;
}

bool layer_is_solid(const Node *layer, bool group_is_solid) {
    bool is_solid = group_is_solid || is_named_like_walls(node_text(layer, "name")) ||
                    is_named_like_walls(node_text(layer, "class"));
    for (const Node *at = node_child(layer, "property"); at != NULL; at = node_next(at)) {
        read_solidity(at, &is_solid);
    }
    return is_solid;
}

static void read_property(Meaning *meaning, const Node *property, bool is_tile_object,
                          Problems *problems) {
    const char *name = node_text(property, "name");
    const int32_t key = text_find_name(name, setting_keys, SETTING_COUNT);
    if (key >= 0) {
        meaning->settings[key] = node_property_value(property);
    } else if (read_solidity(property, &meaning->is_solid)) {
        meaning->says_if_solid = true;
    } else if (meaning->piece.kind != KIND_NONE || is_tile_object) {
        /* Other properties are their maker's business, unless they look like a slip. */
        const Nearest nearest = nearest_of(name, setting_keys, SETTING_COUNT);
        if (nearest_is_typo(nearest)) {
            problems_warn(problems, property->line, "unknown setting `%.60s`; the nearest is `%s`",
                          name, nearest.name);
        }
    }
}

void meaning_read(const TiledReader *reader, Meaning *meaning, const Node *node) {
    const char *class = node_class(node);
    const bool is_tile_object = node_child(node, "gid") != NULL;
    if (*class != '\0') {
        meaning->class = class;
        meaning->piece = piece_find(reader->content, class);
        if (!piece_is_known(meaning->piece) && is_named_like_walls(class)) {
            meaning->is_solid = true;
            meaning->says_if_solid = true;
        }
    }
    for (const Node *at = node_child(node, "property"); at != NULL; at = node_next(at)) {
        read_property(meaning, at, is_tile_object, reader->problems);
    }
}

void meaning_merge(Meaning *meaning, const Meaning *over) {
    if (over->class != NULL) {
        meaning->class = over->class;
        meaning->piece = over->piece;
    }
    if (over->says_if_solid) {
        meaning->is_solid = over->is_solid;
        meaning->says_if_solid = true;
    }
    for (int32_t key = 0; key < SETTING_COUNT; key++) {
        if (over->settings[key] != NULL) {
            meaning->settings[key] = over->settings[key];
        }
    }
}

Piece meaning_piece(const Meaning *meaning, bool is_solid_by_default) {
    if (meaning != NULL && piece_is_known(meaning->piece)) {
        return meaning->piece;
    }
    const bool is_solid =
        meaning != NULL && meaning->says_if_solid ? meaning->is_solid : is_solid_by_default;
    return (Piece){.tile = is_solid ? TILE_WALL : TILE_NONE};
}

void meaning_apply(const TiledReader *reader, const Meaning *meaning, Placement *placement) {
    for (SettingKey key = 0; key < SETTING_COUNT && meaning->piece.kind != KIND_NONE; key++) {
        const char *value = meaning->settings[key];
        /* A route without a comma names a polyline, which is for the caller to find. */
        const bool is_set =
            value != NULL && *value != '\0' && (key != SETTING_ROUTE || strchr(value, ',') != NULL);
        Error cause;
        if (is_set && !setting_read(reader->content, placement, key, value, &cause)) {
            problems_error(reader->problems, placement->line, "%s", cause.message);
        }
    }
}
