#include "level/tiled/object.h"

#include <stdlib.h>
#include <string.h>

struct Template {
    const char *holder, *source; /* the file that names it, and how */
    const char *path;            /* "" if it is missing */
    bool is_being_read;
    int32_t number;
    Object object;
    TiledTileset tileset;
    Template *next;
};

static bool read_fields(TiledReader *reader, const Node *node, const TiledTileset *tileset,
                        Object *object);

static bool read_template_file(TiledReader *reader, const Path *path, int32_t line,
                               Template *template) {
    const char *holder = reader->problems->file;
    const Node *root = tiled_open(reader, path, line);
    const Node *object = node_child(root, "object");
    const Node *tileset = node_child(root, "tileset");
    template->path = reader->problems->file;
    template->is_being_read = true;
    const bool ok = root != NULL &&
                    (object != NULL ||
                     problems_error(reader->problems, root->line,
                                    "not a template, as line %d of %.200s says", line, holder)) &&
                    (tileset == NULL || tileset_read(reader, tileset, &template->tileset)) &&
                    read_fields(reader, object, &template->tileset, &template->object);
    template->is_being_read = false;
    reader->problems->file = holder;
    return ok;
}

static bool read_template(TiledReader *reader, int32_t line, Template *template) {
    Path path;
    const Presence presence = tiled_locate(reader, template->source, line, &path);
    if (presence == FILE_MISSING) {
        problems_warn(reader->problems, line, "the template `%.200s` is missing", template->source);
    }
    if (presence != FILE_PRESENT) {
        return presence == FILE_MISSING;
    }
    int32_t depth = 0;
    for (const Template *other = template->next; other != NULL; other = other->next) {
        depth += other->is_being_read;
        if (other->is_being_read && strcmp(other->path, path.text) == 0) {
            return problems_error(reader->problems, line, "the template `%.200s` includes itself",
                                  template->source);
        }
    }
    if (depth == TILED_MAX_GROUP_DEPTH) {
        return problems_error(reader->problems, line, "templates are nested more than %d deep",
                              TILED_MAX_GROUP_DEPTH);
    }
    return read_template_file(reader, &path, line, template);
}

/* Each is read once, however many objects use it. Null on failure. */
static const Template *find_template(TiledReader *reader, const char *source, int32_t line) {
    const char *holder = reader->problems->file;
    for (const Template *known = reader->templates; known != NULL; known = known->next) {
        if (known->holder == holder && strcmp(known->source, source) == 0) {
            return known;
        }
    }
    const int32_t count = reader->templates == NULL ? 0 : reader->templates->number;
    if (count == TILED_MAX_LINKS) {
        problems_error(reader->problems, line, "more than the limit of %d templates", count);
        return NULL;
    }
    Template *template = arena_alloc(&reader->scratch, sizeof(Template), line);
    if (template == NULL) {
        return NULL;
    }
    *template = (Template){.holder = holder,
                           .source = source,
                           .path = "",
                           .number = count + 1,
                           .object = {.name = "", .is_visible = true},
                           .tileset = {.path = "", .anchor = {0, 2}},
                           .next = reader->templates};
    reader->templates = template;
    return read_template(reader, line, template) ? template : NULL;
}

/* XML lists a line's points in one attribute, `0,0 32,16`. */
static int32_t parse_points(const char *text, Spot *points) {
    int32_t count = 0;
    for (char *end = NULL; true; text = end) {
        const double x = strtod(text, &end);
        if (end == text || *end != ',') {
            return count;
        }
        const double y = strtod(end + 1, &end);
        if (points != NULL) {
            points[count] = (Spot){number_clamp(x), number_clamp(y)};
        }
        count++;
    }
}

static bool read_points(TiledReader *reader, const Node *node, const Node *line, Object *object) {
    const Node *listed = node_child(line, "points");
    const int32_t count =
        listed != NULL ? parse_points(listed->text, NULL) : node_count(node, line->name);
    Spot *points = arena_alloc(&reader->scratch, (size_t)count * sizeof(Spot), node->line);
    if (points == NULL) {
        return false;
    }
    object->points = points;
    object->point_count = count;
    if (listed != NULL) {
        parse_points(listed->text, points);
        return true;
    }
    for (const Node *point = line; point != NULL; point = node_next(point)) {
        *points++ = (Spot){node_number(point, "x", 0), node_number(point, "y", 0)};
    }
    return true;
}

static bool read_shape(TiledReader *reader, const Node *node, Object *object) {
    const Node *polyline = node_child(node, "polyline");
    const Node *line = polyline != NULL ? polyline : node_child(node, "polygon");
    if (line != NULL) {
        object->form = polyline != NULL ? OUTLINE_POLYLINE : OUTLINE_POLYGON;
        return read_points(reader, node, line, object);
    }
    if (node_child(node, "ellipse") != NULL && node_flag(node, "ellipse", true)) {
        object->form = OUTLINE_ELLIPSE;
    } else if (node_child(node, "text") != NULL) {
        object->form = OUTLINE_TEXT;
    }
    return true;
}

static bool read_own_fields(TiledReader *reader, const Node *node, Object *object) {
    object->name = *node_text(node, "name") != '\0' ? node_text(node, "name") : object->name;
    object->size = (Spot){node_number(node, "width", object->size.x),
                          node_number(node, "height", object->size.y)};
    object->degrees = node_number(node, "rotation", object->degrees);
    object->is_visible = node_flag(node, "visible", object->is_visible);
    meaning_read(reader, &object->meaning, node);
    return read_shape(reader, node, object);
}

/* `tileset` is a template's own, or null for the map's. */
static bool read_fields(TiledReader *reader, const Node *node, const TiledTileset *tileset,
                        Object *object) {
    if (node_child(node, "template") != NULL) {
        const Template *template = find_template(reader, node_text(node, "template"), node->line);
        if (template == NULL) {
            return false;
        }
        *object = template->object;
    }
    if (node_gid(node, "gid") != 0) {
        object->gid = node_gid(node, "gid");
        object->tileset = tileset != NULL ? tileset : tileset_of_gid(&reader->art, object->gid);
    }
    return read_own_fields(reader, node, object);
}

bool object_read(TiledReader *reader, const MapLayer *layer, const Node *node, Object *object) {
    *object = (Object){.name = "", .is_visible = true};
    if (!read_fields(reader, node, NULL, object)) {
        return false;
    }
    const TiledArt *art = &reader->art;
    object->layer = layer;
    object->id = node_int(node, "id", 0);
    object->line = node->line;
    object->at = (Spot){node_number(node, "x", 0) - (double)reader->origin.x * art->tile_width,
                        node_number(node, "y", 0) - (double)reader->origin.y * art->tile_height};
    object->tile = tileset_tile(object->tileset, object->gid);
    Meaning meaning = object->tile != NULL ? *object->tile->meaning : (Meaning){0};
    meaning_merge(&meaning, &object->meaning);
    object->meaning = meaning_with_defaults(reader, &meaning);
    if (object->gid != 0 && object->size.x == 0 && object->size.y == 0) {
        const Spot size = tileset_tile_size(object->tileset, object->tile);
        object->size = size.x > 0 ? size : (Spot){art->tile_width, art->tile_height};
    }
    return true;
}

bool object_read_tile_shape(TiledReader *reader, const Node *node, Object *object) {
    *object = (Object){.name = "", .at = {node_number(node, "x", 0), node_number(node, "y", 0)}};
    return read_own_fields(reader, node, object);
}

bool object_is_point(const Object *object) {
    return object->point_count == 0 && object->size.x == 0 && object->size.y == 0;
}

Outline object_outline(const Object *object) {
    TiledBox box = {0, 0, object->size.x, object->size.y};
    if (object->gid != 0) {
        const Point anchor = object->tileset != NULL ? object->tileset->anchor : (Point){0, 2};
        box.x = -box.width * anchor.x / 2;
        box.y = -box.height * anchor.y / 2;
        box = tileset_fit(object->tileset, object->tile, box, false);
    }
    const Spot offset =
        object->layer != NULL ? (Spot){object->layer->x, object->layer->y} : (Spot){0, 0};
    const Spot at = {object->at.x + offset.x, object->at.y + offset.y};
    return (Outline){object->form, box, object->points, object->point_count,
                     transform_turn(at, object->degrees)};
}

Point object_square(const TiledArt *art, const Object *object) {
    const Outline shape = object_outline(object);
    return shape.point_count > 0 ? outline_square_at(art, &shape, shape.points[0])
                                 : outline_middle(art, &shape);
}
