#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "level/tiled/kit.h"
#include "level/tiled/solid.h"

enum {
    LONGEST_ANIMATION_MILLIS = 1 << 30
};

static int32_t read_pixels(const Node *node, const char *name, int32_t low, int32_t absent) {
    return int_clamp(node_int(node, name, absent), low, TILED_MAX_IMAGE_SIDE);
}

static Point read_anchor(const Node *node) {
    static const char *const names[] = {"topleft", "top",        "topright", "left",       "center",
                                        "right",   "bottomleft", "bottom",   "bottomright"};
    const int32_t index =
        text_find_name(node_text(node, "objectalignment"), names, COUNT_OF(names));
    return index < 0 ? (Point){0, 2} : (Point){index % 3, index / 3};
}

static bool is_marked_as_kit(const Node *node) {
    for (const Node *at = node_child(node, "property"); at != NULL; at = node_next(at)) {
        if (strcmp(node_text(at, "name"), KIT_PROPERTY) == 0) {
            return node_flag(at, "value", false);
        }
    }
    return false;
}

static bool read_shapes(TiledReader *reader, const Node *group, TiledTile *tile) {
    const size_t size = (size_t)node_count(group, "object") * sizeof(Outline);
    Outline *shapes = arena_alloc(&reader->scratch, size, 0);
    tile->shapes = shapes;
    for (const Node *at = node_child(group, "object"); at != NULL && shapes != NULL;
         at = node_next(at)) {
        Object object;
        if (!object_read_tile_shape(reader, at, &object)) {
            return false;
        }
        if (tile_shape_is_solid(&object)) {
            shapes[tile->shape_count++] = object_outline(&object);
        }
    }
    return shapes != NULL;
}

static bool read_frames(TiledReader *reader, const Node *node, TiledTile *tile) {
    const Node *list = node_child(node, "animation") != NULL ? node_child(node, "animation") : node;
    const size_t size = (size_t)node_count(list, "frame") * sizeof(TiledFrame);
    TiledFrame *frames = arena_alloc(&reader->kept, size, node->line);
    tile->frames = frames;
    int32_t end = 0;
    for (const Node *at = node_child(list, "frame"); at != NULL && frames != NULL;
         at = node_next(at)) {
        end += int_clamp(node_int(at, "duration", 0), 0, LONGEST_ANIMATION_MILLIS - end);
        frames[tile->frame_count++] = (TiledFrame){node_gid(at, "tileid"), end};
    }
    return frames != NULL;
}

static bool read_tile(TiledReader *reader, const Node *node, TiledTile *tile) {
    Meaning *meaning = arena_alloc(&reader->scratch, sizeof(Meaning), node->line);
    if (meaning == NULL || !tiled_read_image(reader, node, &tile->image) ||
        !read_shapes(reader, node_child(node, "objectgroup"), tile) ||
        !read_frames(reader, node, tile)) {
        return false;
    }
    meaning_read(reader, meaning, node);
    tile->id = node_gid(node, "id");
    tile->meaning = meaning;
    tile->is_drawn_by_game = piece_is_drawn_by_game(reader->content, meaning->piece);
    if (tile->image != NO_IMAGE) {
        const TiledImage *image = &reader->art.images[tile->image];
        tile->source = (Rect){read_pixels(node, "x", 0, 0), read_pixels(node, "y", 0, 0),
                              read_pixels(node, "width", 0, image->width),
                              read_pixels(node, "height", 0, image->height)};
    }
    return true;
}

static int compare_tiles(const void *a, const void *b) {
    const uint32_t first = ((const TiledTile *)a)->id;
    const uint32_t second = ((const TiledTile *)b)->id;
    return (first > second) - (first < second);
}

static TiledTile *find_tile(TiledTile *tiles, int32_t count, uint32_t id) {
    return count == 0 ? NULL
                      : bsearch(&(TiledTile){.id = id}, tiles, (size_t)count, sizeof *tiles,
                                compare_tiles);
}

/* Reads the children of that name, and sorts them in. JSON from Tiled 1.1 has a second list, of the
 * tiles' properties, which adds to the tiles of the first. */
static bool read_tile_list(TiledReader *reader, const Node *node, const char *name,
                           TiledTileset *tileset) {
    const int32_t known = tileset->tile_count;
    for (const Node *at = node_child(node, name); at != NULL; at = node_next(at)) {
        TiledTile *tile = find_tile(tileset->tiles, known, node_gid(at, "id"));
        if (tile != NULL) {
            meaning_read_properties(reader, tile->meaning, at);
        } else if (!read_tile(reader, at, &tileset->tiles[tileset->tile_count++])) {
            return false;
        }
    }
    qsort(tileset->tiles, (size_t)tileset->tile_count, sizeof(TiledTile), compare_tiles);
    return true;
}

static bool read_tiles(TiledReader *reader, const Node *node, TiledTileset *tileset) {
    const size_t most =
        (size_t)node_count(node, "tile") + (size_t)node_count(node, "tileproperties");
    tileset->tiles = arena_alloc(&reader->kept, most * sizeof(TiledTile), node->line);
    if (tileset->tiles == NULL || !read_tile_list(reader, node, "tile", tileset) ||
        !read_tile_list(reader, node, "tileproperties", tileset)) {
        return false;
    }
    for (int32_t i = 1; i < tileset->tile_count; i++) {
        if (tileset->tiles[i].id == tileset->tiles[i - 1].id) {
            return problems_error(reader->problems, node->line, "the tileset has tile %u twice",
                                  tileset->tiles[i].id);
        }
    }
    tileset->clue = tileset_clue(reader, node, tileset);
    return true;
}

static bool read_body(TiledReader *reader, const Node *node, TiledTileset *tileset) {
    const Node *offset = node_child(node, "tileoffset");
    tileset->tile_size =
        (Point){read_pixels(node, "tilewidth", 1, 1), read_pixels(node, "tileheight", 1, 1)};
    tileset->margin = read_pixels(node, "margin", 0, 0);
    tileset->spacing = read_pixels(node, "spacing", 0, 0);
    tileset->offset = (Point){read_pixels(offset, "x", -TILED_MAX_IMAGE_SIDE, 0),
                              read_pixels(offset, "y", -TILED_MAX_IMAGE_SIDE, 0)};
    tileset->anchor = read_anchor(node);
    tileset->fills_square = strcmp(node_text(node, "tilerendersize"), "grid") == 0;
    tileset->is_kit = is_marked_as_kit(node);
    tileset->keeps_aspect = strcmp(node_text(node, "fillmode"), "preserve-aspect-fit") == 0;
    return (tileset->is_kit ? tiled_locate_image(reader, node)
                            : tiled_read_image(reader, node, &tileset->image)) &&
           read_tiles(reader, node, tileset);
}

static bool read_file(TiledReader *reader, const Path *path, int32_t line, TiledTileset *tileset) {
    const char *holder = reader->problems->file;
    const Node *root = tiled_open(reader, path, line);
    bool ok = root != NULL;
    if (ok && (node_child(root, "source") != NULL || node_child(root, "orientation") != NULL ||
               node_child(root, "tilewidth") == NULL)) {
        ok = problems_error(reader->problems, root->line,
                            "not a tileset, as line %d of %.200s says", line, holder);
    }
    ok = ok && read_body(reader, root, tileset);
    reader->problems->file = holder;
    return ok;
}

bool tileset_read(TiledReader *reader, const Node *node, TiledTileset *tileset) {
    *tileset = (TiledTileset){
        .first_gid = node_gid(node, "firstgid"), .path = "", .image = NO_IMAGE, .anchor = {0, 2}};
    if (node_child(node, "source") == NULL) {
        return read_body(reader, node, tileset);
    }
    const char *source = node_text(node, "source");
    Path path;
    const Presence presence = tiled_locate_tileset(reader, source, node->line, &path);
    if (presence == FILE_MISSING) {
        problems_warn(reader->problems, node->line,
                      "the tileset `%.200s` is missing; the game's art stands in", source);
    }
    if (presence != FILE_PRESENT) {
        return presence == FILE_MISSING;
    }
    for (int32_t i = 0; i < reader->art.tileset_count; i++) {
        if (strcmp(reader->art.tilesets[i].path, path.text) == 0) {
            const uint32_t first_gid = tileset->first_gid;
            *tileset = reader->art.tilesets[i];
            tileset->first_gid = first_gid;
            return true;
        }
    }
    tileset->path = arena_copy(&reader->kept, path.text, strlen(path.text), node->line);
    return tileset->path != NULL && read_file(reader, &path, node->line, tileset);
}

bool tilesets_read(TiledReader *reader, const Node *map) {
    TiledArt *art = &reader->art;
    const int32_t count = node_count(map, "tileset");
    if (count > TILED_MAX_LINKS) {
        return problems_error(reader->problems, map->line, "more than the limit of %d tilesets",
                              TILED_MAX_LINKS);
    }
    art->tilesets = arena_alloc(&reader->kept, (size_t)count * sizeof(TiledTileset), map->line);
    if (art->tilesets == NULL) {
        return false;
    }
    for (const Node *at = node_child(map, "tileset"); at != NULL; at = node_next(at)) {
        TiledTileset tileset;
        if (!tileset_read(reader, at, &tileset)) {
            return false;
        }
        int32_t place = art->tileset_count++;
        for (; place > 0 && art->tilesets[place - 1].first_gid > tileset.first_gid; place--) {
            art->tilesets[place] = art->tilesets[place - 1];
        }
        art->tilesets[place] = tileset;
        reader->has_kit |= tileset.is_kit;
    }
    return true;
}

const TiledTileset *tileset_of_gid(const TiledArt *art, uint32_t gid) {
    const uint32_t id = gid & TILED_ID_MASK;
    int32_t low = 0;
    for (int32_t high = art->tileset_count; low < high;) {
        const int32_t middle = (low + high) / 2;
        if (art->tilesets[middle].first_gid <= id) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low == 0 || id == 0 ? NULL : &art->tilesets[low - 1];
}

const TiledTile *tileset_tile(const TiledTileset *tileset, uint32_t gid) {
    return tileset == NULL ? NULL
                           : find_tile(tileset->tiles, tileset->tile_count,
                                       (gid & TILED_ID_MASK) - tileset->first_gid);
}

Spot tileset_tile_size(const TiledTileset *tileset, const TiledTile *tile) {
    if (tile != NULL && tile->image != NO_IMAGE) {
        return (Spot){tile->source.width, tile->source.height};
    }
    return tileset != NULL ? (Spot){tileset->tile_size.x, tileset->tile_size.y} : (Spot){0, 0};
}

TiledBox tileset_fit(const TiledTileset *tileset, const TiledTile *tile, TiledBox frame,
                     bool is_swapped) {
    const Spot size = tileset_tile_size(tileset, tile);
    if (tileset == NULL || size.x <= 0 || size.y <= 0) {
        return frame;
    }
    Spot scale = {(is_swapped ? frame.height : frame.width) / size.x,
                  (is_swapped ? frame.width : frame.height) / size.y};
    TiledBox box = frame;
    if (tileset->keeps_aspect) {
        scale.x = scale.y = fmin(scale.x, scale.y);
        box.width = (is_swapped ? size.y : size.x) * scale.x;
        box.height = (is_swapped ? size.x : size.y) * scale.x;
    }
    box.x += (frame.width - box.width) / 2 + tileset->offset.x * scale.x;
    box.y += (frame.height - box.height) / 2 + tileset->offset.y * scale.y;
    return box;
}

TiledBox tileset_cell_box(const TiledArt *art, const TiledTileset *tileset, const TiledTile *tile,
                          uint32_t gid) {
    const bool is_swapped = (gid & TILED_FLIP_DIAGONAL) != 0;
    Spot size = tileset != NULL && tileset->fills_square ? (Spot){art->tile_width, art->tile_height}
                                                         : tileset_tile_size(tileset, tile);
    size = is_swapped ? (Spot){size.y, size.x} : size;
    return tileset_fit(tileset, tile, (TiledBox){0, art->tile_height - size.y, size.x, size.y},
                       is_swapped);
}
