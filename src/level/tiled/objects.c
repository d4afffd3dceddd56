/* The object layers. An object becomes a thing, some tiles, a route, or a picture. */
#include <math.h>
#include <stdlib.h>

#include "base/text.h"
#include "level/tiled/solid.h"

static const double LEAST_FIELD_SQUARES = 20;
static const double WHOLE_MAP_SHARE = 0.8;

/* Terrain covers the object's area. Anything else is one of its kind, however large it is drawn. */
static bool is_terrain(const TiledReader *reader, Piece piece) {
    return piece.tile != TILE_NONE &&
           !content_tile_is(reader->content, piece.tile, TRAIT_LOOTABLE | TRAIT_PUSHABLE);
}

/* A line has no area to paint, so it is terrain only as a wall. */
static bool lays_terrain(const TiledReader *reader, const Object *object, Piece piece) {
    return is_terrain(reader, piece) && !object->is_followed &&
           (object->form != OUTLINE_POLYLINE ||
            content_tile_is(reader->content, piece.tile, TRAIT_COLLIDES));
}

static bool lay_terrain(TiledReader *reader, const Object *object, Imprint imprint,
                        bool is_hollow) {
    const TerrainBrush brush = walls_brush(reader, imprint.piece.tile, imprint.clue, object->line);
    const Outline shape = object_outline(object);
    if (!imprint.by_shapes) {
        return (is_hollow ? walls_lay_fence : walls_lay_shape)(reader, brush, &shape);
    }
    const Transform picture =
        transform_tile(tileset_tile_size(object->tileset, object->tile), shape.box, object->gid);
    const Transform transform = transform_chain(&shape.transform, &picture);
    return walls_lay_tile_shapes(reader, brush, object->tile->shapes, object->tile->shape_count,
                                 &transform);
}

/* Where the maker put a hero, ours or their own. Null if nowhere. */
static const Object *find_start(const Object *objects, int32_t count) {
    for (const Object *object = objects; object < objects + count; object++) {
        if (object->meaning.piece.kind == KIND_PLAIN || object->meaning.role == ROLE_START) {
            return object;
        }
    }
    return NULL;
}

/* Many engines collide only with a shape's outline, so their makers draw one round the whole field.
 * It holds the start, or if none is marked, nearly all of the map. */
static bool is_fence(const TiledReader *reader, const Object *object, const Object *start) {
    const TiledArt *art = &reader->art;
    const Outline shape = object_outline(object);
    if (!reader->draft->is_foreign || object->gid != 0 || shape.form == OUTLINE_POLYLINE ||
        outline_area(art, &shape) < LEAST_FIELD_SQUARES) {
        return false;
    }
    return start != NULL ? outline_covers(art, &shape, object_square(art, start))
                         : outline_area(art, &shape) >= WHOLE_MAP_SHARE * art->width * art->height;
}

static bool paint_terrain(TiledReader *reader, const Object *objects, int32_t count) {
    const Object *start = find_start(objects, count);
    for (const Object *object = objects; object < objects + count; object++) {
        const Imprint imprint = imprint_of_object(&reader->art, object);
        const bool is_hollow = imprint.piece.tile == TILE_WALL && is_fence(reader, object, start);
        if (lays_terrain(reader, object, imprint.piece) &&
            !lay_terrain(reader, object, imprint, is_hollow)) {
            return false;
        }
    }
    return true;
}

static bool place_things(TiledReader *reader, const RouteIndex *index, const Object *objects,
                         int32_t count) {
    for (const Object *object = objects; object < objects + count; object++) {
        const Piece piece = object->meaning.piece;
        if (!piece_is_known(piece) || is_terrain(reader, piece)) {
            continue;
        }
        Placement placement = {
            .piece = piece, .square = object_square(&reader->art, object), .line = object->line};
        if (piece.kind != KIND_NONE) {
            meaning_apply(reader, &object->meaning, &placement);
            routes_attach(reader, index, object, &placement);
        }
        if (!tiled_place(reader, &placement)) {
            return false;
        }
    }
    return true;
}

static void warn_of_unused(const TiledReader *reader, const Object *object, Piece piece) {
    Problems *problems = reader->problems;
    const char *class = object->meaning.class;
    if (object->form == OUTLINE_POLYLINE &&
        (class == NULL || is_terrain(reader, piece) || text_same_name(class, "route"))) {
        problems_warn(problems, object->line,
                      "no monster follows this polyline; start it on a monster's square");
    } else if (class != NULL) {
        problems_warn(problems, object->line, "unknown class `%.60s`%s", class,
                      piece_suggestion(reader->content, class).text);
    } else if (*object->name != '\0') {
        problems_warn(problems, object->line, "object `%.60s` has no class, so it plays no part",
                      object->name);
    } else {
        problems_warn(problems, object->line, "object %d has no class, so it plays no part",
                      object->id);
    }
}

/* What is no part of the level may still show where play was meant to be. */
static void note_if_unused(TiledReader *reader, const Object *object) {
    const Piece piece = imprint_of_object(&reader->art, object).piece;
    if (object->is_followed ||
        (is_terrain(reader, piece) ? lays_terrain(reader, object, piece) : piece_is_known(piece))) {
        return;
    }
    Meaning meaning = object->meaning;
    const bool is_nameless = *object->name == '\0' && meaning.class == NULL;
    if (is_nameless) {
        meaning_read_name(reader, &meaning, node_text(object->layer->node, "name"), CLUE_LAYER);
    }
    if (meaning.role != ROLE_NONE || object_is_point(object)) {
        start_add_marker(reader, object_square(&reader->art, object), meaning.role, object->line);
    }
    const bool is_scenery = object->gid != 0 && meaning.class == NULL;
    const bool is_start =
        meaning.role == ROLE_START && reader->draft->is_foreign && !reader->has_hero;
    reader->draft->unkept.objects++;
    if (!is_scenery && !is_start && object->form != OUTLINE_TEXT &&
        !problems_are_full(&reader->problems->warnings)) {
        warn_of_unused(reader, object, piece);
    }
}

/* A template's gid counts from the template's own first. 0 if the map lacks that tileset. */
static uint32_t gid_in_map(const TiledArt *art, const Object *object) {
    const TiledTileset *own = object->tileset;
    if (own == NULL || own == tileset_of_gid(art, object->gid)) {
        return object->gid;
    }
    for (int32_t i = 0; i < art->tileset_count; i++) {
        if (art->tilesets[i].path == own->path && *own->path != '\0') {
            return object->gid - own->first_gid + art->tilesets[i].first_gid;
        }
    }
    return 0;
}

static TiledSprite sprite_of(const TiledArt *art, const Object *object) {
    const TiledBox box = object_outline(object).box;
    return (TiledSprite){
        .gid = gid_in_map(art, object),
        .box = {object->at.x + box.x, object->at.y + box.y, box.width, box.height},
        .pivot = object->at,
        .degrees = fmod(object->degrees, 360),
    };
}

static int compare_depths(const void *a, const void *b) {
    const Object *first = a;
    const Object *second = b;
    if (first->at.y != second->at.y) {
        return first->at.y < second->at.y ? -1 : 1;
    }
    return (first->id > second->id) - (first->id < second->id);
}

/* This reorders the objects, so it comes last. */
static bool keep_scenery(TiledReader *reader, Object *objects, int32_t count, TiledLayer *art) {
    if (!text_same_name(node_text(objects->layer->node, "draworder"), "index")) {
        qsort(objects, (size_t)count, sizeof(Object), compare_depths);
    }
    art->sprites = arena_alloc(&reader->kept, (size_t)count * sizeof(TiledSprite), objects->line);
    for (int32_t i = 0; i < count && art->sprites != NULL; i++) {
        const TiledSprite sprite = sprite_of(&reader->art, &objects[i]);
        if (sprite.gid != 0 && objects[i].is_visible &&
            !piece_is_drawn_by_game(reader->content, objects[i].meaning.piece)) {
            art->sprites[art->sprite_count++] = sprite;
        }
    }
    return art->sprites != NULL;
}

static const Node *first_object(const MapLayer *layer) {
    return layer->kind == LAYER_OBJECTS ? node_child(layer->node, "object") : NULL;
}

static Object *read_all(TiledReader *reader, int32_t *count) {
    for (const MapLayer *layer = reader->layers; layer != NULL; layer = layer->next) {
        *count += first_object(layer) == NULL ? 0 : node_count(layer->node, "object");
    }
    Object *objects = arena_alloc(&reader->scratch, (size_t)*count * sizeof(Object), 0);
    Object *next = objects;
    for (MapLayer *layer = reader->layers; layer != NULL && next != NULL; layer = layer->next) {
        for (const Node *node = first_object(layer); node != NULL; node = node_next(node)) {
            if (!object_read(reader, layer, node, next)) {
                return NULL;
            }
            layer->has_nameless_walls |= object_is_nameless_wall(next++);
        }
    }
    return objects;
}

bool objects_read(TiledReader *reader) {
    Object *objects = read_all(reader, &reader->draft->tiled.objects);
    const int32_t count = reader->draft->tiled.objects;
    RouteIndex index;
    if (objects == NULL || !routes_index(reader, objects, count, &index) ||
        !paint_terrain(reader, objects, count) || !place_things(reader, &index, objects, count)) {
        return false;
    }
    TiledLayer *art = reader->art.layers;
    int32_t end = 0;
    for (const MapLayer *layer = reader->layers; layer != NULL; layer = layer->next, art++) {
        const int32_t start = end;
        for (; end < count && objects[end].layer == layer; end++) {
            note_if_unused(reader, &objects[end]);
        }
        if (end > start && !keep_scenery(reader, objects + start, end - start, art)) {
            return false;
        }
    }
    return true;
}
