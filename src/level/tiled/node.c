#include "level/tiled/node.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/geometry.h"
#include "base/words.h"

static const char *skip_spaces(const char *text) {
    return text + strspn(text, " \t\n");
}

bool node_is_markup(const char *text) {
    /* A bare grid may start with `<` too, a conveyor, but not with any of these. */
    static const char *const starts[] = {"{", "<?", "<!--", "<!DOCTYPE", "<map", "<t"};
    text = skip_spaces(text);
    for (int32_t i = 0; i < COUNT_OF(starts); i++) {
        if (strncmp(text, starts[i], strlen(starts[i])) == 0) {
            return true;
        }
    }
    return false;
}

const Node *node_parse(Arena *arena, const char *text) {
    const char first = *skip_spaces(text);
    return first == '{' || first == '[' ? node_parse_json(arena, text)
                                        : node_parse_xml(arena, text);
}

Node *node_append(Arena *arena, OpenNode *parent, const char *name, int32_t line) {
    const size_t length = strlen(name);
    Node *node = arena_alloc(arena, sizeof(Node) + length + 1, line);
    if (node == NULL) {
        return NULL;
    }
    *node = (Node){.name = memcpy(node + 1, name, length + 1), .text = "", .line = line};
    *(parent->last_child == NULL ? &parent->node->child : &parent->last_child->next) = node;
    parent->last_child = node;
    return node;
}

bool node_set_text(Arena *arena, Node *node, const char *text, size_t length) {
    const char *copy = length == 0 ? "" : arena_copy(arena, text, length, node->line);
    node->text = copy == NULL ? "" : copy;
    return copy != NULL;
}

static const Node *find_from(const Node *node, const char *name) {
    while (node != NULL && strcmp(node->name, name) != 0) {
        node = node->next;
    }
    return node;
}

const Node *node_child(const Node *node, const char *name) {
    return node == NULL ? NULL : find_from(node->child, name);
}

const Node *node_next(const Node *node) {
    return node == NULL ? NULL : find_from(node->next, node->name);
}

int32_t node_count(const Node *node, const char *name) {
    int32_t count = 0;
    for (const Node *child = node_child(node, name); child != NULL; child = node_next(child)) {
        count++;
    }
    return count;
}

/* Many objects may inherit one value, and each would pay for its length again. */
static const char *short_text(const Node *node) {
    if (node == NULL) {
        return "";
    }
    return strnlen(node->text, NODE_MAX_VALUE_BYTES) < NODE_MAX_VALUE_BYTES ? node->text : "...";
}

const char *node_text(const Node *node, const char *name) {
    return short_text(node_child(node, name));
}

bool node_flag(const Node *node, const char *name, bool absent) {
    bool flag = false;
    return words_to_flag(node_text(node, name), &flag) ? flag : absent;
}

int32_t node_colour(const Node *node, const char *name, int32_t absent) {
    const char *text = node_text(node, name);
    text += *text == '#';
    char *end = NULL;
    const unsigned long long colour = strtoull(text, &end, 16);
    return end == text ? absent : (int32_t)(colour & 0xffffff);
}

double node_alpha(const Node *node, const char *name) {
    const char *text = node_text(node, name);
    text += *text == '#';
    return strlen(text) == 8 ? (double)(strtoull(text, NULL, 16) >> 24 & 0xff) / 255 : 1;
}

double number_clamp(double number) {
    return isnan(number) ? 0 : fmax(-1e9, fmin(number, 1e9));
}

double node_number(const Node *node, const char *name, double absent) {
    const char *text = node_text(node, name);
    char *end = NULL;
    const double number = strtod(text, &end);
    return end == text ? absent : number_clamp(number);
}

int32_t node_int(const Node *node, const char *name, int32_t absent) {
    return (int32_t)node_number(node, name, absent);
}

uint32_t node_gid(const Node *node, const char *name) {
    return (uint32_t)strtoll(node_text(node, name), NULL, 10);
}

const char *node_class(const Node *node) {
    const char *class = node_text(node, "class");
    return *class != '\0' ? class : node_text(node, "type");
}

const char *node_property_value(const Node *property) {
    const Node *value = node_child(property, "value");
    value = value != NULL ? value : node_child(property, "default");
    return short_text(value != NULL ? value : property);
}

const char *node_property_type(const Node *property) {
    const char *type = node_text(property, "propertytype");
    return *type != '\0' ? type : node_text(property, "propertyType");
}
