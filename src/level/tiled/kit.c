#include "level/tiled/kit.h"

#include "base/text_file.h"
#include "level/tiled/node.h"

enum {
    MOST_LISTED = KIT_MAX_PIECES - 2 * MAX_NAMED /* which leaves room for any Content */
};

static void give_id(Kit *kit, Piece piece, int32_t id) {
    kit->pieces[id] = piece;
    *(piece.kind != KIND_NONE ? &kit->kind_ids[piece.kind] : &kit->tile_ids[piece.tile]) = id;
    kit->count = int_max(kit->count, id + 1);
}

static void read_ids(Kit *kit, const Node *tileset, Problems *problems) {
    for (const Node *tile = node_child(tileset, "tile"); tile != NULL; tile = node_next(tile)) {
        const int32_t id = node_int(tile, "id", -1);
        if (id < 0 || id >= MOST_LISTED) {
            problems_error(problems, tile->line, "the id must be from 0 to %d", MOST_LISTED - 1);
        } else {
            give_id(kit, piece_find(kit->content, node_class(tile)), id);
        }
    }
}

static bool read_register(Kit *kit, Error *error) {
    Path path;
    Buffer text = {0};
    Problems problems = {.file = path.text};
    Budget budget = {.problems = &problems};
    Arena arena = {.budget = &budget};
    bool ok = asset_path(&path, "tiled/" KIT_TILESET, error) &&
              text_read_file(path.text, LEVEL_MAX_FILE_BYTES, &text, error);
    if (ok) {
        read_ids(kit, node_parse(&arena, buffer_text(&text)), &problems);
        ok = problems_are_harmless(&problems, error);
    }
    arena_free_blocks(arena.blocks);
    problems_free(&problems);
    buffer_free(&text);
    return ok;
}

static void add_if_new(Kit *kit, Piece piece) {
    const Piece listed = kit->pieces[kit_id_of(kit, piece)];
    if (listed.kind != piece.kind || listed.tile != piece.tile) {
        give_id(kit, piece, kit->count);
    }
}

bool kit_load(Kit *kit, const Content *content, Error *error) {
    *kit = (Kit){.content = content};
    if (!read_register(kit, error)) {
        return false;
    }
    for (TileId tile = TILE_NONE + 1; tile < content->tuning.tile_count; tile++) {
        add_if_new(kit, (Piece){.tile = tile});
    }
    for (Kind kind = KIND_NONE; kind < content->tuning.kind_count; kind++) {
        if (kind_is_placeable(content, kind)) {
            add_if_new(kit, (Piece){.kind = kind});
        }
    }
    return true;
}
