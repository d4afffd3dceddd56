#include <math.h>
#include <string.h>

#include "base/text.h"
#include "level/tiled/solid.h"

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
        .opacity = group->opacity * fmax(0, fmin(node_number(node, "opacity", 1), 1)) *
                   node_alpha(node, "tintcolor"),
        .tint = multiply_colours(group->tint, (uint32_t)node_colour(node, "tintcolor", 0xffffff)),
        .is_visible = group->is_visible && node_flag(node, "visible", true),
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
        layer_read_meaning(reader, group, layer);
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

/* An infinite map's own width and height mean nothing: it is as large as what is painted. */
static bool fit_chunks(TiledReader *reader) {
    Extent extent = {0};
    for (const MapLayer *layer = reader->layers; layer != NULL; layer = layer->next) {
        if (layer->kind == LAYER_TILES && !tile_layer_measure(reader, layer, &extent)) {
            return false;
        }
    }
    /* The saves and replays of release 1.0 hold the whole of every chunk. */
    const bool is_whole =
        extent.painted.width == 0 ||
        point_equals(reader->saved_size, (Point){extent.chunks.width, extent.chunks.height});
    const Rect squares = is_whole ? extent.chunks : extent.painted;
    if (squares.width > 0) {
        reader->is_infinite = true;
        reader->origin = (Point){squares.x, squares.y};
        reader->art.width = squares.width;
        reader->art.height = squares.height;
    }
    return true;
}

bool layers_collect(TiledReader *reader, const Node *map) {
    const MapLayer root = {.node = map, .opacity = 1, .tint = 0xffffff, .is_visible = true};
    if (collect(reader, &root, 0, &reader->layers) == NULL) {
        return false;
    }
    reader->art.width = node_int(map, "width", 0);
    reader->art.height = node_int(map, "height", 0);
    return fit_chunks(reader);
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
    const TiledBox box = {-(double)reader->origin.x * reader->art.tile_width,
                          -(double)reader->origin.y * reader->art.tile_height, image->width,
                          image->height};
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
                            .is_visible = layer->is_visible,
                            .is_overhead = layer->is_overhead && layer != reader->layers};
        if ((layer->kind == LAYER_TILES && !tile_layer_read(reader, layer, art)) ||
            (layer->kind == LAYER_IMAGE && !read_image_layer(reader, layer, art))) {
            return false;
        }
    }
    return true;
}
