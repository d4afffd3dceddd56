#include "level/tiled/markup.h"

#include <string.h>

#include "base/path.h"
#include "base/text.h"

static void new_line(Markup *markup) {
    buffer_printf(markup->out, "%s%*s", markup->out->size > 0 ? "\n" : "", markup->depth, "");
}

static void begin_element(Markup *markup) {
    buffer_append(markup->out, ">", markup->is_fresh);
    new_line(markup);
}

/* Gives a value to the innermost object under its name, or to the innermost array. */
static void add_json(Markup *markup, const char *name, json_t *value) {
    json_t *holder = markup->open[markup->depth - 1];
    markup->out->failed |= (json_is_array(holder) ? json_array_append_new(holder, value)
                                                  : json_object_set_new(holder, name, value)) != 0;
}

static int append_json(const char *bytes, size_t count, void *out) {
    buffer_append(out, bytes, count);
    return 0;
}

static void close_json(Markup *markup, const char *name) {
    json_t *finished = markup->open[--markup->depth];
    if (markup->depth > 0) {
        add_json(markup, name, finished);
        return;
    }
    /* Indented, so that `check` has lines to name. */
    const bool ok = json_dump_callback(finished, append_json, markup->out, JSON_INDENT(1)) == 0;
    markup->out->failed |= !ok;
    json_decref(finished);
}

void markup_open(Markup *markup, const char *tag) {
    if (markup->format == TILED_JSON) {
        markup->open[markup->depth++] = json_object();
        return;
    }
    begin_element(markup);
    buffer_printf(markup->out, "<%s", tag);
    markup->depth++;
    markup->is_fresh = true;
}

void markup_close(Markup *markup, const char *tag) {
    if (markup->format == TILED_JSON) {
        close_json(markup, tag);
    } else if (markup->is_fresh) {
        markup->depth--;
        buffer_printf(markup->out, "/>");
    } else {
        markup->depth--;
        new_line(markup);
        buffer_printf(markup->out, "</%s>", tag);
    }
    buffer_append(markup->out, "\n", markup->depth == 0);
    markup->is_fresh = false;
}

void markup_open_list(Markup *markup, const char *name) {
    if (markup->format == TILED_JSON) {
        markup->open[markup->depth++] = json_array();
    } else if (strcmp(name, "properties") == 0) {
        markup_open(markup, name);
    }
}

void markup_close_list(Markup *markup, const char *name) {
    if (markup->format == TILED_JSON || strcmp(name, "properties") == 0) {
        markup_close(markup, name);
    }
}

void markup_literal(Markup *markup, const char *name, const char *literal) {
    if (markup->format == TILED_JSON) {
        add_json(markup, name, json_loads(literal, JSON_DECODE_ANY, NULL));
    } else {
        buffer_printf(markup->out, " %s=\"%s\"", name, literal);
    }
}

void markup_int(Markup *markup, const char *name, int32_t number) {
    if (markup->format == TILED_JSON) {
        add_json(markup, name, json_integer(number));
    } else {
        buffer_printf(markup->out, " %s=\"%d\"", name, number);
    }
}

static void write_escaped(Buffer *out, const char *text) {
    while (*text != '\0') {
        uint32_t c = 0;
        const size_t length = utf8_decode(text, &c);
        if (c < ' ' || c == 0xfffe || c == 0xffff) {
            buffer_printf(out, "?"); /* XML has no way to say these */
        } else if (c < 0x80 && strchr("<>&\"\\", (int)c) != NULL) {
            buffer_printf(out, "&#%u;", c);
        } else {
            buffer_append(out, text, length);
        }
        text += length > 0 ? length : 1;
    }
}

void markup_text(Markup *markup, const char *name, const char *text) {
    if (markup->format == TILED_XML) {
        buffer_printf(markup->out, " %s=\"", name);
        write_escaped(markup->out, text);
        buffer_printf(markup->out, "\"");
        return;
    }
    Path printable; /* the longest text is a path, whose bytes need not be UTF-8 */
    text_copy(printable.text, sizeof printable.text, text);
    add_json(markup, name, json_string(printable.text));
}

/* Cells share one value for each gid, so that a million of them take little memory. */
static void add_json_cells(Markup *markup, const Buffer *gids) {
    json_t *numbers[KIT_MAX_PIECES + 1];
    for (int32_t gid = 0; gid <= KIT_MAX_PIECES; gid++) {
        numbers[gid] = json_integer(gid);
    }
    markup_open_list(markup, "data");
    for (int32_t i = 0; i < ROW_COUNT(int32_t, *gids); i++) {
        add_json(markup, NULL, json_incref(numbers[ROWS(int32_t, *gids)[i]]));
    }
    markup_close_list(markup, "data");
    for (int32_t gid = 0; gid <= KIT_MAX_PIECES; gid++) {
        json_decref(numbers[gid]);
    }
}

void markup_cells(Markup *markup, const Buffer *gids, int32_t width) {
    markup->out->failed |= gids->failed;
    if (markup->format == TILED_JSON) {
        add_json_cells(markup, gids);
        return;
    }
    begin_element(markup);
    buffer_printf(markup->out, "<data encoding=\"csv\">\n");
    for (int32_t i = 0; i < ROW_COUNT(int32_t, *gids); i++) {
        buffer_printf(markup->out, "%d%s%s", ROWS(int32_t, *gids)[i],
                      i + 1 < ROW_COUNT(int32_t, *gids) ? "," : "",
                      (i + 1) % width == 0 ? "\n" : "");
    }
    buffer_printf(markup->out, "</data>");
    markup->is_fresh = false;
}
