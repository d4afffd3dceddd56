/* Tiled's XML and JSON say the same things, so both are parsed into one kind of tree, and the rest
 * of the reader does not know which it was given.
 *
 * An attribute, a child element and a JSON member are all children. A list has no node of its own:
 * `<properties>` and `"properties": [...]` both become children named "property". The cells of a
 * layer, however they were listed, are the text of its "data" or "chunk". */
#pragma once

#include "level/tiled/arena.h"

enum {
    NODE_MAX_DEPTH = 100,
    NODE_MAX_VALUE_BYTES = 16 << 10,
};

typedef struct Node {
    const char *name;
    const char *text; /* never null */
    struct Node *child, *next;
    int32_t line;
} Node;

/* Whether decoded text is XML or JSON, rather than a text level. */
bool node_is_markup(const char *text);

/* Parses decoded text. Each returns the root, or null having reported why. Of a JSON list, that
 * is its first item. */
const Node *node_parse(Arena *arena, const char *text);
const Node *node_parse_xml(Arena *arena, const char *text);
const Node *node_parse_json(Arena *arena, const char *text);

/* For the parsers: a node that may still gain children. */
typedef struct OpenNode {
    Node *node, *last_child;
} OpenNode;

/* Null, having reported why, on failure. */
Node *node_append(Arena *arena, OpenNode *parent, const char *name, int32_t line);
bool node_set_text(Arena *arena, Node *node, const char *text, size_t length);

/* The first child of that name, and the next after it. All of these accept a null node. */
const Node *node_child(const Node *node, const char *name);
const Node *node_next(const Node *node);
int32_t node_count(const Node *node, const char *name);

/* A child's value. Absent text is "", and text of an absurd length is "...". */
const char *node_text(const Node *node, const char *name);
bool node_flag(const Node *node, const char *name, bool absent);
int32_t node_colour(const Node *node, const char *name, int32_t absent); /* 0xRRGGBB */
double node_alpha(const Node *node, const char *name);                   /* of a colour, up to 1 */

/* Numbers are clamped to a thousand million either way, so that no sum of a few overflows. */
double node_number(const Node *node, const char *name, double absent);
int32_t node_int(const Node *node, const char *name, int32_t absent);
uint32_t node_gid(const Node *node, const char *name);
double number_clamp(double number);

/* `class` in Tiled 1.9, and `type` before and since. */
const char *node_class(const Node *node);
const char *node_property_value(const Node *property);

/* The class or enum that a property or a member is of, or "". */
const char *node_property_type(const Node *property);
