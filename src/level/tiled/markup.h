/* Writes XML or JSON from the same calls. An item's values come before its lists. */
#pragma once

#include "base/buffer.h"
#include "level/tiled/tiled.h"

/* Starts as {.format = ..., .out = ...}. */
typedef struct Markup {
    TiledFormat format;
    Buffer *out;
    int32_t depth;
    bool is_fresh; /* nothing has yet been put inside the innermost item or list */
} Markup;

/* An element, or an object in a list. */
void markup_open(Markup *markup, const char *tag);
void markup_close(Markup *markup, const char *tag);

/* An array. XML leaves it out, unless it is "properties". */
void markup_open_list(Markup *markup, const char *name);
void markup_close_list(Markup *markup, const char *name);

void markup_text(Markup *markup, const char *name, const char *text);
void markup_int(Markup *markup, const char *name, int32_t number);

/* A value that needs no escapes, and no quotes in JSON. */
void markup_literal(Markup *markup, const char *name, const char *literal);

/* A layer's cells, given as CSV. */
void markup_cells(Markup *markup, const Buffer *csv);
