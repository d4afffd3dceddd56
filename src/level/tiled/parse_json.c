/* jansson reads every key and value here, but the brackets are followed by hand, since it can only
 * give a whole tree, and two promises of docs/levels.md rule that out. The tree has no line
 * numbers, and `check` names the line of every problem. It also takes 40 bytes a cell, where the
 * limit on a decoded map allows for 4: bounding jansson's allocator would refuse maps within it. */
#include <jansson.h>
#include <string.h>

#include "base/geometry.h"
#include "level/tiled/node.h"

typedef struct JsonReader {
    Arena *arena;
    const char *at, *end;
    int32_t line, depth;
} JsonReader;

static bool read_value(JsonReader *reader, OpenNode *parent, const char *name);

static bool refuse(const JsonReader *reader, const char *cause) {
    return problems_error(reader->arena->budget->problems, reader->line, "bad JSON: %s",
                          *reader->at == '\0' ? "the file ends too soon" : cause);
}

static char peek(JsonReader *reader) {
    for (; *reader->at == ' ' || *reader->at == '\t' || *reader->at == '\n'; reader->at++) {
        reader->line += *reader->at == '\n';
    }
    return *reader->at;
}

static bool take(JsonReader *reader, char wanted) {
    const bool is_there = peek(reader) == wanted;
    reader->at += is_there;
    return is_there;
}

static json_t *take_scalar(JsonReader *reader) {
    const size_t length =
        peek(reader) == '"' ? (size_t)(reader->end - reader->at) : strcspn(reader->at, ",]} \t\n");
    const size_t flags = JSON_DECODE_ANY | JSON_DECODE_INT_AS_REAL |
                         (*reader->at == '"' ? JSON_DISABLE_EOF_CHECK : 0);
    json_error_t fault;
    json_t *value = json_loadb(reader->at, length, flags, &fault);
    if (value == NULL) {
        refuse(reader, length == 0 ? "expected a value" : fault.text);
        return NULL;
    }
    reader->at += json_is_string(value) ? (size_t)fault.position : length;
    return value;
}

static bool read_scalar(JsonReader *reader, Node *node) {
    const char *start = reader->at;
    json_t *value = take_scalar(reader);
    if (value == NULL) {
        return false;
    }
    const bool is_string = json_is_string(value);
    const char *text = is_string ? json_string_value(value) : start;
    const size_t length = is_string ? json_string_length(value) : (size_t)(reader->at - start);
    const bool ok = node_set_text(reader->arena, node, text, json_is_null(value) ? 0 : length);
    json_decref(value);
    return ok;
}

/* Reads the value of one of an object's members, whose key has been taken. */
typedef bool MemberReader(JsonReader *reader, OpenNode *parent, const char *key);

static bool read_member(JsonReader *reader, OpenNode *parent, MemberReader *read) {
    if (peek(reader) != '"') {
        return refuse(reader, "expected a key in quotes");
    }
    json_t *key = take_scalar(reader);
    const bool ok = key != NULL && (take(reader, ':') || refuse(reader, "expected `:`")) &&
                    read(reader, parent, json_string_value(key));
    json_decref(key);
    return ok;
}

static bool read_members(JsonReader *reader, OpenNode *parent, MemberReader *read) {
    if (take(reader, '}')) {
        return true;
    }
    do {
        if (!read_member(reader, parent, read)) {
            return false;
        }
    } while (take(reader, ','));
    return take(reader, '}') || refuse(reader, "expected `,` or `}`");
}

/* Starts an item of a list that was written as an object, with the key as its first child. */
static bool open_item(JsonReader *reader, OpenNode *parent, const char *const names[2],
                      const char *key, OpenNode *item) {
    *item = (OpenNode){.node = node_append(reader->arena, parent, names[0], reader->line)};
    Node *child =
        item->node != NULL ? node_append(reader->arena, item, names[1], reader->line) : NULL;
    return child != NULL && node_set_text(reader->arena, child, key, strlen(key));
}

static bool read_keyed_property(JsonReader *reader, OpenNode *parent, const char *key) {
    OpenNode item;
    return open_item(reader, parent, (const char *[]){"property", "name"}, key, &item) &&
           read_value(reader, &item, "value");
}

static bool read_keyed_tile(JsonReader *reader, OpenNode *parent, const char *key) {
    OpenNode item;
    return open_item(reader, parent, (const char *[]){"tile", "id"}, key, &item) &&
           (take(reader, '{') ? read_members(reader, &item, read_value)
                              : read_value(reader, &item, ""));
}

static bool read_keyed_tile_properties(JsonReader *reader, OpenNode *parent, const char *key) {
    OpenNode item;
    return open_item(reader, parent, (const char *[]){"tileproperties", "id"}, key, &item) &&
           read_value(reader, &item, "properties");
}

/* Tiled 1.1 wrote some lists as objects, and a class's value is one to this day. */
static bool read_object(JsonReader *reader, OpenNode *parent, const char *name) {
    if (strcmp(name, "properties") == 0 || strcmp(name, "value") == 0) {
        return read_members(reader, parent, read_keyed_property);
    }
    if (strcmp(name, "tiles") == 0) {
        return read_members(reader, parent, read_keyed_tile);
    }
    if (strcmp(name, "tileproperties") == 0) {
        return read_members(reader, parent, read_keyed_tile_properties);
    }
    OpenNode open = {.node = node_append(reader->arena, parent, name, reader->line)};
    return open.node != NULL && read_members(reader, &open, read_value);
}

static const char *singular_of(const char *name) {
    static const char *const names[][2] = {
        {"layers", "layer"},     {"tilesets", "tileset"},         {"tiles", "tile"},
        {"chunks", "chunk"},     {"properties", "property"},      {"objects", "object"},
        {"members", "property"}, {"propertyTypes", "objecttype"}, {"animation", "frame"},
    };
    for (int32_t i = 0; i < COUNT_OF(names); i++) {
        if (strcmp(name, names[i][0]) == 0) {
            return names[i][1];
        }
    }
    /* Each element takes a copy of the name, so it must not be long. */
    return strnlen(name, 32) < 32 ? name : "";
}

/* An array of plain numbers is CSV between brackets. */
static bool read_cells(JsonReader *reader, OpenNode *parent, size_t length) {
    Node *node = node_append(reader->arena, parent, "data", reader->line);
    if (node == NULL || !node_set_text(reader->arena, node, reader->at, length)) {
        return false;
    }
    for (; *reader->at != ']'; reader->at++) {
        reader->line += *reader->at == '\n';
    }
    reader->at++;
    return true;
}

static bool read_array(JsonReader *reader, OpenNode *parent, const char *name) {
    if (strcmp(name, "data") == 0) {
        const size_t length = strspn(reader->at, "0123456789, \t\n");
        if (reader->at[length] == ']') {
            return read_cells(reader, parent, length);
        }
    }
    if (take(reader, ']')) {
        return true;
    }
    do {
        if (!read_value(reader, parent, singular_of(name))) {
            return false;
        }
    } while (take(reader, ','));
    return take(reader, ']') || refuse(reader, "expected `,` or `]`");
}

static bool read_value(JsonReader *reader, OpenNode *parent, const char *name) {
    if (reader->depth == NODE_MAX_DEPTH) {
        return problems_error(reader->arena->budget->problems, reader->line,
                              "nested too deeply; the limit is 32 groups");
    }
    reader->depth++;
    bool ok = false;
    if (take(reader, '[')) {
        ok = read_array(reader, parent, name);
    } else if (take(reader, '{')) {
        ok = read_object(reader, parent, name);
    } else {
        Node *node = node_append(reader->arena, parent, name, reader->line);
        ok = node != NULL && read_scalar(reader, node);
    }
    reader->depth--;
    return ok;
}

const Node *node_parse_json(Arena *arena, const char *text) {
    JsonReader reader = {.arena = arena, .at = text, .end = text + strlen(text), .line = 1};
    Node document = {0};
    OpenNode open = {.node = &document};
    const bool ok = read_value(&reader, &open, "") &&
                    (document.child != NULL || refuse(&reader, "the list is empty")) &&
                    (peek(&reader) == '\0' || refuse(&reader, "more follows the last `}`"));
    return ok ? document.child : NULL;
}
