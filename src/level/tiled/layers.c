#include <math.h>
#include <string.h>

#include "base/text.h"
#include "level/tiled/reader.h"

static LayerKind kind_of_layer(const Node *node) {
    static const char *const kinds[] = {"tilelayer", "objectgroup", "imagelayer", "group"};
    const char *name = node->name;
    if (strcmp(name, "layer") == 0) {
        name = node_child(node, "type") == NULL ? kinds[LAYER_TILES] : node_text(node, "type");
    }
    const int32_t kind = text_find_name(name, kinds, COUNT_OF(kinds));
    return kind < 0 ? LAYER_NONE : (LayerKind)kind;
}

static uint32_t multiply_colours(uint32_t a, uint32_t b) {
    uint32_t product = 0;
    for (int32_t shift = 0; shift < 24; shift += 8) {
        product |= (a >> shift & 0xff) * (b >> shift & 0xff) / 255 << shift;
    }
    return product;
}

static MapLayer inherit(const MapLayer *group, const Node *node, LayerKind kind) {
    return (MapLayer){
        .node = node,
        .kind = kind,
        .x = number_clamp(group->x + node_number(node, "offsetx", 0)),
        .y = number_clamp(group->y + node_number(node, "offsety", 0)),
        .opacity = group->opacity * fmax(0, fmin(node_number(node, "opacity", 1), 1)),
        .tint = multiply_colours(group->tint, (uint32_t)node_colour(node, "tintcolor", 0xffffff)),
        .is_visible = group->is_visible && node_flag(node, "visible", true),
        .is_solid = layer_is_solid(node, group->is_solid),
    };
}

/* Returns the new end of the list, or null on failure. */
static MapLayer **collect(TiledReader *reader, const MapLayer *group, int32_t depth,
                          MapLayer **end) {
    if (depth > TILED_MAX_GROUP_DEPTH) {
        problems_error(reader->problems, group->node->line,
                       "nested too deeply; the limit is %d groups", TILED_MAX_GROUP_DEPTH);
        return NULL;
    }
    for (const Node *node = group->node->child; node != NULL && end != NULL; node = node->next) {
        const LayerKind kind = kind_of_layer(node);
        if (kind == LAYER_NONE) {
            continue;
        }
        MapLayer *layer = arena_alloc(&reader->scratch, sizeof(MapLayer), node->line);
        if (layer == NULL) {
            return NULL;
        }
        *layer = inherit(group, node, kind);
        if (kind == LAYER_GROUP) {
            end = collect(reader, layer, depth + 1, end);
        } else {
            *end = layer;
            end = &layer->next;
            reader->art.layer_count++;
        }
    }
    return end;
}

const Node *layer_first_chunk(const MapLayer *layer) {
    const Node *chunk = node_child(layer->node, "chunk");
    return chunk != NULL ? chunk : node_child(node_child(layer->node, "data"), "chunk");
}

Rect chunk_squares(const Node *chunk) {
    enum {
        FAR = 1 << 28
    };
    return (Rect){int_clamp(node_int(chunk, "x", 0), -FAR, FAR),
                  int_clamp(node_int(chunk, "y", 0), -FAR, FAR),
                  int_clamp(node_int(chunk, "width", 0), 0, FAR),
                  int_clamp(node_int(chunk, "height", 0), 0, FAR)};
}

/* An infinite map's own width and height mean nothing: it is as large as its chunks. */
static void fit_chunks(TiledReader *reader) {
    Point low = {INT32_MAX, INT32_MAX};
    Point high = {INT32_MIN, INT32_MIN};
    for (const MapLayer *layer = reader->layers; layer != NULL; layer = layer->next) {
        const Node *chunk = layer->kind == LAYER_TILES ? layer_first_chunk(layer) : NULL;
        for (; chunk != NULL; chunk = node_next(chunk)) {
            const Rect squares = chunk_squares(chunk);
            low = (Point){int_min(low.x, squares.x), int_min(low.y, squares.y)};
            high = (Point){int_max(high.x, squares.x + squares.width),
                           int_max(high.y, squares.y + squares.height)};
        }
    }
    if (low.x <= high.x) {
        reader->origin = low;
        reader->art.width = high.x - low.x;
        reader->art.height = high.y - low.y;
    }
}

bool layers_collect(TiledReader *reader, const Node *map) {
    const MapLayer root = {.node = map, .opacity = 1, .tint = 0xffffff, .is_visible = true};
    if (collect(reader, &root, 0, &reader->layers) == NULL) {
        return false;
    }
    reader->art.width = node_int(map, "width", 0);
    reader->art.height = node_int(map, "height", 0);
    fit_chunks(reader);
    return true;
}

static bool read_image_layer(TiledReader *reader, const MapLayer *layer, TiledLayer *art) {
    int32_t index = NO_IMAGE;
    if (!tiled_read_image(reader, layer->node, &index)) {
        return false;
    }
    if (index == NO_IMAGE || reader->art.images[index].is_missing) {
        return true;
    }
    art->sprites = arena_alloc(&reader->kept, sizeof(TiledSprite), layer->node->line);
    if (art->sprites == NULL) {
        return false;
    }
    const TiledImage *image = &reader->art.images[index];
    const Rect box = {(int32_t)number_clamp(-(double)reader->origin.x * reader->art.tile_width),
                      (int32_t)number_clamp(-(double)reader->origin.y * reader->art.tile_height),
                      image->width, image->height};
    art->sprites[art->sprite_count++] = (TiledSprite){.image = index, .box = box};
    art->repeats_x = node_flag(layer->node, "repeatx", false);
    art->repeats_y = node_flag(layer->node, "repeaty", false);
    return true;
}

bool layers_read(TiledReader *reader) {
    const size_t size = (size_t)reader->art.layer_count * sizeof(TiledLayer);
    TiledLayer *art = reader->art.layers = arena_alloc(&reader->kept, size, 0);
    if (art == NULL) {
        return false;
    }
    for (const MapLayer *layer = reader->layers; layer != NULL; layer = layer->next, art++) {
        *art = (TiledLayer){.offset = {(int32_t)lround(layer->x), (int32_t)lround(layer->y)},
                            .opacity = (uint8_t)lround(layer->opacity * 255),
                            .tint = layer->tint,
                            .is_visible = layer->is_visible};
        if ((layer->kind == LAYER_TILES && !tile_layer_read(reader, layer, art)) ||
            (layer->kind == LAYER_IMAGE && !read_image_layer(reader, layer, art))) {
            return false;
        }
    }
    return true;
}
