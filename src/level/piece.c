#include "level/piece.h"

#include "base/text.h"

bool kind_is_placeable(const Content *content, Kind kind) {
    const Family family = content->kinds[kind].family;
    return kind == KIND_PLAIN || kind == KIND_DEFENDER || family == FAMILY_MONSTER ||
           family == FAMILY_UFO;
}

static Kind find_kind(const Content *content, const char *name) {
    return int_max(content_find(content, SORT_KIND, name), KIND_NONE);
}

Piece piece_find(const Content *content, const char *name) {
    const Kind kind = text_same_name(name, "hero") ? KIND_PLAIN : find_kind(content, name);
    if (kind_is_placeable(content, kind)) {
        return (Piece){.kind = kind};
    }
    return (Piece){.tile = int_max(content_find(content, SORT_TILE, name), TILE_NONE)};
}

bool piece_is_known(Piece piece) {
    return piece.kind != KIND_NONE || piece.tile != TILE_NONE;
}

const char *piece_name(const Content *content, Piece piece) {
    if (piece.kind == KIND_NONE) {
        return content_name(content, SORT_TILE, piece.tile);
    }
    return piece.kind == KIND_PLAIN ? "hero" : content_name(content, SORT_KIND, piece.kind);
}

const char *thing_name(const Level *level, const Thing *thing) {
    return piece_name(level->content, (Piece){.kind = thing->kind});
}

Suggestion piece_suggestion(const Content *content, const char *word) {
    if (kind_is_hero(find_kind(content, word))) {
        return nearest_suggestion((Nearest){.name = "hero"});
    }
    Nearest nearest = {.word = word};
    for (Kind kind = KIND_NONE; kind < content->tuning.kind_count; kind++) {
        if (kind_is_placeable(content, kind)) {
            nearest_consider(&nearest, piece_name(content, (Piece){.kind = kind}));
        }
    }
    for (TileId tile = TILE_NONE + 1; tile < content->tuning.tile_count; tile++) {
        nearest_consider(&nearest, content_name(content, SORT_TILE, tile));
    }
    return nearest_suggestion(nearest);
}

TileId tile_of_symbol(const Content *content, uint32_t symbol) {
    for (TileId tile = TILE_NONE + 1; tile < content->tuning.tile_count; tile++) {
        if (tile_symbol(&content->tiles[tile]) == symbol) {
            return tile;
        }
    }
    return TILE_NONE;
}

static bool is_pressed_plate(const Tuning *tuning, TileId tile) {
    for (const TileTuning *other = tuning->tiles; other < tuning->tiles + tuning->tile_count;
         other++) {
        if ((other->traits & TRAIT_PLATE) != 0 && other->becomes == tile) {
            return true;
        }
    }
    return false;
}

bool piece_is_drawn_by_game(const Content *content, Piece piece) {
    const int32_t changing = TRAIT_LOOTABLE | TRAIT_FRAGILE | TRAIT_PUSHABLE | TRAIT_STICKY |
                             TRAIT_LOCKED | TRAIT_PLATE | TRAIT_GATE | TRAIT_MIRROR_RISING |
                             TRAIT_MIRROR_FALLING;
    if (piece.tile == TILE_NONE) {
        return piece.kind != KIND_NONE;
    }
    return content_tile_is(content, piece.tile, changing) ||
           content->tuning.tiles[piece.tile].hits > 0 ||
           is_pressed_plate(&content->tuning, piece.tile);
}
