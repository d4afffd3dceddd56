#include "level/tiled/markup.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"

static void new_line(Markup *markup) {
    buffer_printf(markup->out, "%s%*s", markup->out->size > 0 ? "\n" : "", markup->depth, "");
}

static void begin_child(Markup *markup) {
    if (markup->depth > 0 && markup->is_fresh == (markup->format == TILED_XML)) {
        buffer_append(markup->out, markup->format == TILED_XML ? ">" : ",", 1);
    }
    new_line(markup);
    markup->depth++;
    markup->is_fresh = true;
}

void markup_open(Markup *markup, const char *tag) {
    begin_child(markup);
    if (markup->format == TILED_XML) {
        buffer_printf(markup->out, "<%s", tag);
    } else {
        buffer_printf(markup->out, "{");
    }
}

void markup_close(Markup *markup, const char *tag) {
    markup->depth--;
    if (markup->format == TILED_JSON) {
        buffer_printf(markup->out, "}");
    } else if (markup->is_fresh) {
        buffer_printf(markup->out, "/>");
    } else {
        new_line(markup);
        buffer_printf(markup->out, "</%s>", tag);
    }
    buffer_append(markup->out, "\n", markup->depth == 0);
    markup->is_fresh = false;
}

void markup_open_list(Markup *markup, const char *name) {
    if (markup->format == TILED_JSON) {
        begin_child(markup);
        buffer_printf(markup->out, "\"%s\": [", name);
    } else if (strcmp(name, "properties") == 0) {
        markup_open(markup, name);
    }
}

void markup_close_list(Markup *markup, const char *name) {
    if (markup->format == TILED_JSON) {
        markup->depth--;
        markup->is_fresh = false;
        buffer_printf(markup->out, "]");
    } else if (strcmp(name, "properties") == 0) {
        markup_close(markup, name);
    }
}

void markup_literal(Markup *markup, const char *name, const char *literal) {
    if (markup->format == TILED_XML) {
        buffer_printf(markup->out, " %s=\"%s\"", name, literal);
    } else {
        buffer_printf(markup->out, "%s\"%s\": %s", markup->is_fresh ? "" : ", ", name, literal);
        markup->is_fresh = false;
    }
}

void markup_int(Markup *markup, const char *name, int32_t number) {
    char digits[16];
    markup->out->failed |= snprintf(digits, sizeof digits, "%d", number) < 0;
    markup_literal(markup, name, digits);
}

static void escape(TiledFormat format, const char *text, Buffer *out) {
    while (*text != '\0') {
        uint32_t c = 0;
        const size_t length = utf8_decode(text, &c);
        const bool is_special = c < 0x80 && strchr("<>&\"\\", (int)c) != NULL;
        if (c < ' ' || c == 0xfffe || c == 0xffff) {
            buffer_printf(out, "?"); /* XML has no way to say these */
        } else if (is_special) {
            buffer_printf(out, format == TILED_XML ? "&#%u;" : "\\u%04x", c);
        } else {
            buffer_append(out, text, length);
        }
        text += length > 0 ? length : 1;
    }
}

void markup_text(Markup *markup, const char *name, const char *text) {
    const char *quote = markup->format == TILED_JSON ? "\"" : "";
    Buffer literal = {0};
    buffer_printf(&literal, "%s", quote);
    escape(markup->format, text, &literal);
    buffer_printf(&literal, "%s", quote);
    markup_literal(markup, name, buffer_text(&literal));
    markup->out->failed |= literal.failed;
    buffer_free(&literal);
}

void markup_cells(Markup *markup, const Buffer *csv) {
    const bool is_xml = markup->format == TILED_XML;
    begin_child(markup);
    buffer_printf(markup->out, "%s\n", is_xml ? "<data encoding=\"csv\">" : "\"data\": [");
    buffer_append(markup->out, csv->bytes, csv->size);
    buffer_printf(markup->out, "%s", is_xml ? "</data>" : "]");
    markup->out->failed |= csv->failed;
    markup->depth--;
    markup->is_fresh = false;
}
