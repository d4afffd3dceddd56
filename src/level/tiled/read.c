#include <stdlib.h>
#include <string.h>

#include "base/platform/folder.h"
#include "base/platform/numbers.h"
#include "base/text.h"
#include "base/words.h"
#include "level/check/repair.h"
#include "level/tiled/reader.h"

static bool read_grid(TiledReader *reader, const Node *map) {
    const char *what = *map->name != '\0' ? map->name : node_text(map, "type");
    if (strcmp(what, "map") != 0 && (*what != '\0' || node_child(map, "width") == NULL)) {
        reader->draft->is_other_tiled_file = true;
        return problems_error(reader->problems, map->line, "not a Tiled map%s%.40s",
                              *what != '\0' ? ", but a " : "", what);
    }
    const Node *orientation = node_child(map, "orientation");
    if (orientation != NULL && !text_same_name(orientation->text, "orthogonal")) {
        return problems_error(reader->problems, orientation->line,
                              "the map is %.40s; only orthogonal maps can be played",
                              orientation->text);
    }
    TiledArt *art = &reader->art;
    art->tile_width = node_int(map, "tilewidth", 0);
    art->tile_height = node_int(map, "tileheight", 0);
    if (int_min(art->tile_width, art->tile_height) < 1 ||
        int_max(art->tile_width, art->tile_height) > TILED_MAX_IMAGE_SIDE) {
        return problems_error(reader->problems, map->line,
                              "the tiles are %d x %d px; the limits are 1 and %d px a side",
                              art->tile_width, art->tile_height, TILED_MAX_IMAGE_SIDE);
    }
    art->background = node_colour(map, "backgroundcolor", TILED_NO_COLOUR);
    art->leftward = strstr(node_text(map, "renderorder"), "left") != NULL;
    art->upward = strstr(node_text(map, "renderorder"), "up") != NULL;
    reader->is_infinite = node_flag(map, "infinite", false);
    return true;
}

static int32_t count_kit_tilesets(const TiledArt *art) {
    int32_t count = 0;
    for (int32_t i = 0; i < art->tileset_count; i++) {
        count += art->tilesets[i].is_kit;
    }
    return count;
}

/* `owner` is the map, or its class. */
static void read_header(TiledReader *reader, const Node *map, const Node *owner) {
    for (const Node *at = node_child(owner, "property"); at != NULL; at = node_next(at)) {
        const char *name = node_text(at, "name");
        const int32_t line = owner == map ? at->line : map->line;
        const int32_t key = text_find_name(name, header_keys, HEADER_COUNT);
        const Suggestion suggestion =
            nearest_suggestion(nearest_of(name, header_keys, HEADER_COUNT));
        Error cause;
        reader->draft->unkept.properties += key < 0 && owner == map;
        if (key < 0 && *suggestion.text != '\0') {
            problems_warn(reader->problems, line, "unknown key `%.60s`%s", name, suggestion.text);
        }
        if (key < 0 ||
            header_read(reader->draft, (HeaderKey)key, classes_value(reader, at), line, &cause)) {
            continue;
        }
        /* A map made for another game may mean something else by `theme`, and must still play. */
        if (reader->has_kit) {
            problems_error(reader->problems, line, "%s", cause.message);
        } else {
            problems_warn(reader->problems, line, "%s", cause.message);
        }
    }
}

/* Whether the map may have been made for another game. Such a map has art of its own, does not use
 * the kit, is in no pack, and names no goal but the default. */
static bool is_foreign(const TiledReader *reader) {
    bool has_art = reader->art.tileset_count > 0;
    for (const MapLayer *layer = reader->layers; layer != NULL; layer = layer->next) {
        has_art |= layer->kind == LAYER_IMAGE;
    }
    return has_art && !reader->has_kit && reader->draft->files == NULL &&
           reader->draft->level.settings.goal == 0;
}

bool tiled_place(TiledReader *reader, const Placement *placement) {
    if (map_contains(reader->draft->level.map, placement->square)) {
        SquareNote *note = walls_note(reader, placement->square);
        note->is_occupied = true;
        note->is_painted |= placement->piece.kind == KIND_NONE;
        reader->has_hero |= placement->piece.kind == KIND_PLAIN;
    }
    return draft_place(reader->draft, placement);
}

/* Only the folder is resolved: a map that is a link finds its tilesets from where the link is. */
static bool name_own_file(const TiledReader *reader, Path *path) {
    const char *file = reader->problems->file;
    const char *in_pack = tiled_name_in_pack(reader, file);
    if (in_pack != NULL) {
        return path_format(path, NULL, "%s", in_pack);
    }
    Path folder = folder_of(file);
    return path_resolve(&folder, folder.text) &&
           path_format(path, NULL, "%s/%s", folder.text, path_name(file));
}

static void note_art_source(TiledReader *reader) {
    const TiledArt *art = &reader->art;
    Label *label = &reader->draft->level.label;
    Path path;
    if ((count_kit_tilesets(art) == art->tileset_count && art->image_count == 0) ||
        !name_own_file(reader, &path)) {
        return;
    }
    if (strlen(path.text) >= sizeof label->art_source || !text_is_printable(path.text)) {
        problems_warn(reader->problems, 0,
                      "the map's path cannot be kept in a save, so the game's art stands in");
        return;
    }
    text_copy(label->art_source, sizeof label->art_source, path.text);
}

/* Ground that is not stated is guessed from what is near. In another game's map little is stated,
 * so one tile of the class `ice` would freeze all of it. Only what lies under a top is left to
 * the guess. */
static void floor_the_rest(Map *map) {
    for (int32_t y = 0; y < map->height; y++) {
        for (int32_t x = 0; x < map->width; x++) {
            const Cell cell = map_cell(map, (Point){x, y});
            if (cell.ground == TILE_NONE && cell.top == TILE_NONE) {
                map_set_cell(map, (Point){x, y}, (Cell){.ground = TILE_FLOOR});
            }
        }
    }
}

static bool read_level(TiledReader *reader, const Node *map) {
    Draft *draft = reader->draft;
    draft->level.origin = reader->origin;
    read_header(reader, map, classes_find(reader, node_text(map, "class")));
    read_header(reader, map, map);
    draft->is_foreign = is_foreign(reader);
    if (!walls_begin(reader) || !layers_read(reader) || !objects_read(reader) ||
        !start_shut_unpainted(reader)) {
        return false;
    }
    walls_close_cuts(reader);
    if (draft->is_foreign) {
        floor_the_rest(draft->level.map);
    }
    if (draft->is_foreign && !(start_place_hero(reader) && draft_repair(draft))) {
        return false;
    }
    walls_count(reader);
    note_art_source(reader);
    return true;
}

static bool read_map(void *context) {
    TiledReader *reader = context;
    const Node *map = node_parse(&reader->scratch, buffer_text(reader->text));
    buffer_free(reader->text);
    if (map == NULL || !read_grid(reader, map)) {
        return false;
    }
    classes_load(reader);
    return layers_collect(reader, map) &&
           draft_begin(reader->draft, reader->art.width, reader->art.height, map->line) &&
           tilesets_read(reader, map) && read_level(reader, map);
}

bool tiled_read_sized(Draft *draft, Buffer *text, TiledArt *art, Point size) {
    TiledReader reader = {.content = draft->content,
                          .draft = draft,
                          .text = text,
                          .art.files = draft->files,
                          .problems = &draft->problems,
                          .budget.problems = &draft->problems,
                          .scratch.budget = &reader.budget,
                          .kept.budget = &reader.budget,
                          .keeps_art = art != NULL,
                          .saved_size = size};
    draft->is_tiled = true;
    const bool ok = with_plain_numbers(read_map, &reader);
    if (!ok && draft->problems.errors.count == 0) {
        problems_error(&draft->problems, 0, "out of memory");
    }
    draft->cost += reader.budget.spent;
    free(reader.notes);
    buffer_free(&reader.markers);
    buffer_free(&reader.classes.rows);
    arena_free_blocks(reader.scratch.blocks);
    reader.art.images = (TiledImage *)reader.images.bytes;
    reader.art.memory = reader.kept.blocks;
    if (ok && art != NULL) {
        *art = reader.art;
    } else {
        tiled_art_free(&reader.art);
    }
    return ok && draft_finish(draft);
}

bool tiled_read(Draft *draft, Buffer *text, TiledArt *art) {
    return tiled_read_sized(draft, text, art, (Point){0, 0});
}
