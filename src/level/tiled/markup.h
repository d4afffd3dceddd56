/* Writes XML or JSON from the same calls. An item's values come before its lists. */
#pragma once

#include <jansson.h>

#include "base/buffer.h"
#include "level/tiled/tiled.h"

enum {
    MARKUP_MAX_DEPTH = 8
};

/* Starts as {.format = ..., .out = ...}. The text is whole once the first item is closed. */
typedef struct Markup {
    TiledFormat format;
    Buffer *out;
    int32_t depth;
    bool is_fresh;                  /* XML: nothing has yet been put inside the innermost element */
    json_t *open[MARKUP_MAX_DEPTH]; /* JSON: the unfinished items and lists, outermost first */
} Markup;

/* An element, or an object in a list. */
void markup_open(Markup *markup, const char *tag);
void markup_close(Markup *markup, const char *tag);

/* An array. XML leaves it out, unless it is "properties". */
void markup_open_list(Markup *markup, const char *name);
void markup_close_list(Markup *markup, const char *name);

void markup_text(Markup *markup, const char *name, const char *text);
void markup_int(Markup *markup, const char *name, int32_t number);

/* A number or a flag; in XML, any text that needs no escapes. */
void markup_literal(Markup *markup, const char *name, const char *literal);

/* A layer's cells: an int32_t for each, row by row, which is 0 or a gid of the kit. */
void markup_cells(Markup *markup, const Buffer *gids, int32_t width);
