#include <string.h>

#include "base/platform/folder.h"
#include "base/text.h"
#include "base/words.h"
#include "level/tiled/reader.h"

static bool read_grid(TiledReader *reader, const Node *map) {
    const char *what = *map->name != '\0' ? map->name : node_text(map, "type");
    if (strcmp(what, "map") != 0 && (*what != '\0' || node_child(map, "width") == NULL)) {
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

static void read_header(TiledReader *reader, const Node *map) {
    /* A map made for another game may mean something else by `theme`, and must still play. */
    const bool is_ours = count_kit_tilesets(&reader->art) > 0;
    for (const Node *at = node_child(map, "property"); at != NULL; at = node_next(at)) {
        const char *name = node_text(at, "name");
        const int32_t key = text_find_name(name, header_keys, HEADER_COUNT);
        const Nearest nearest = nearest_of(name, header_keys, HEADER_COUNT);
        Error cause;
        if (key < 0 && nearest_is_typo(nearest)) {
            problems_warn(reader->problems, at->line, "unknown key `%.60s`; the nearest is `%s`",
                          name, nearest.name);
        }
        if (key < 0 ||
            header_read(reader->draft, (HeaderKey)key, node_property_value(at), at->line, &cause)) {
            continue;
        }
        if (is_ours) {
            problems_error(reader->problems, at->line, "%s", cause.message);
        } else {
            problems_warn(reader->problems, at->line, "%s", cause.message);
        }
    }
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

static bool read_map(TiledReader *reader, const Node *map) {
    if (!read_grid(reader, map) || !layers_collect(reader, map) ||
        !draft_begin(reader->draft, reader->art.width, reader->art.height, map->line) ||
        !tilesets_read(reader, map)) {
        return false;
    }
    read_header(reader, map);
    if (!layers_read(reader) || !objects_read(reader)) {
        return false;
    }
    note_art_source(reader);
    return true;
}

bool tiled_read(Draft *draft, Buffer *text, TiledArt *art) {
    TiledReader reader = {.content = draft->content,
                          .draft = draft,
                          .art.files = draft->files,
                          .problems = &draft->problems,
                          .budget.problems = &draft->problems,
                          .scratch.budget = &reader.budget,
                          .kept.budget = &reader.budget,
                          .keeps_art = art != NULL};
    draft->is_tiled = true;
    const Node *map = node_parse(&reader.scratch, buffer_text(text));
    buffer_free(text);
    const bool ok = map != NULL && read_map(&reader, map);
    draft->cost += reader.budget.spent;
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
