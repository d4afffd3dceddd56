/* A thing follows the line that it is itself drawn as, or that its `route` property points to, or
 * else a spare line that starts on its square. */
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "level/tiled/solid.h"

typedef struct RouteKey {
    int64_t key;
    Object *line;
} RouteKey;

/* Ids and squares share one index, so a square's key is above every id. */
static int64_t key_of_square(Point square) {
    return ((int64_t)square.y + INT32_MAX) * INT32_MAX + square.x;
}

static int compare_keys(const void *a, const void *b) {
    const RouteKey *first = a;
    const RouteKey *second = b;
    if (first->key != second->key) {
        return first->key < second->key ? -1 : 1;
    }
    return (first->line > second->line) - (first->line < second->line);
}

/* The first of that key in the file. */
static Object *find_line(const RouteIndex *index, int64_t key) {
    size_t low = 0;
    for (size_t high = index->count; low < high;) {
        const size_t middle = (low + high) / 2;
        if (index->keys[middle].key < key) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low < index->count && index->keys[low].key == key ? index->keys[low].line : NULL;
}

/* Tiled writes 0 for a property that points to no object. */
static bool points_to_line(const Object *thing) {
    const char *value = thing->meaning.settings[SETTING_ROUTE];
    return thing->meaning.piece.kind != KIND_NONE && value != NULL && *value != '\0' &&
           strcmp(value, "0") != 0 && strchr(value, ',') == NULL;
}

static Object *line_pointed_to(const RouteIndex *index, const Object *thing) {
    int32_t id = 0;
    const bool is_id = text_to_int(thing->meaning.settings[SETTING_ROUTE], 1, INT32_MAX, &id);
    return is_id ? find_line(index, id) : NULL;
}

bool routes_index(TiledReader *reader, Object *objects, int32_t count, RouteIndex *index) {
    *index =
        (RouteIndex){arena_alloc(&reader->scratch, (size_t)count * 2 * sizeof(RouteKey), 0), 0};
    if (index->keys == NULL) {
        return false;
    }
    for (int32_t i = 0; i < count; i++) {
        if (objects[i].point_count > 0) {
            index->keys[index->count++] = (RouteKey){objects[i].id, &objects[i]};
        }
    }
    qsort(index->keys, index->count, sizeof(RouteKey), compare_keys);
    for (int32_t i = 0; i < count; i++) {
        Object *line = points_to_line(&objects[i]) ? line_pointed_to(index, &objects[i]) : NULL;
        if (line != NULL) {
            line->is_followed = true;
        }
    }
    for (int32_t i = 0; i < count; i++) {
        Object *line = &objects[i];
        if (line->point_count > 0 && !line->is_followed &&
            !piece_is_known(imprint_of_object(&reader->art, line).piece)) {
            const int64_t key = key_of_square(object_square(&reader->art, line));
            index->keys[index->count++] = (RouteKey){key, line};
        }
    }
    qsort(index->keys, index->count, sizeof(RouteKey), compare_keys);
    return true;
}

static const Object *route_of(TiledReader *reader, const RouteIndex *index, const Object *thing,
                              Point square) {
    if (points_to_line(thing)) {
        const Object *line = line_pointed_to(index, thing);
        if (line == NULL) {
            draft_fault(reader->draft, thing->line, "is ignored",
                        "a broken route: the map has no polyline with the id `%.40s`",
                        thing->meaning.settings[SETTING_ROUTE]);
        }
        return line;
    }
    if (thing->point_count > 0) {
        return thing;
    }
    const bool can_walk =
        reader->content->kinds[thing->meaning.piece.kind].family == FAMILY_MONSTER;
    Object *spare = can_walk ? find_line(index, key_of_square(square)) : NULL;
    if (spare != NULL) {
        spare->is_followed = true;
    }
    return spare;
}

void routes_attach(TiledReader *reader, const RouteIndex *index, const Object *thing,
                   Placement *placement) {
    const Object *line =
        placement->route_length > 0 ? NULL : route_of(reader, index, thing, placement->square);
    if (line == NULL) {
        return;
    }
    if (line->point_count > ROUTE_MAX) {
        draft_fault(reader->draft, line->line, "is ignored",
                    "a route has more than the limit of %d points", ROUTE_MAX);
        return;
    }
    const Outline shape = object_outline(line);
    for (int32_t i = 0; i < line->point_count; i++) {
        placement->route[i] = outline_square_at(&reader->art, &shape, line->points[i]);
    }
    placement->route_length = line->point_count;
}
