#include <expat.h>
#include <stdlib.h>
#include <string.h>

#include "level/tiled/node.h"

enum {
    FEED_BYTES = 4 << 20,
    EXPAT_MAX_BYTES = 96 << 20,
};

typedef struct XmlReader {
    XML_Parser parser;
    Arena *arena;
    int32_t lines_skipped;
    OpenNode open[NODE_MAX_DEPTH + 1];
    int32_t depth;
    int32_t ignored_depth; /* how many open elements have no node */
    Node *text_owner;
    Buffer text;
    bool has_failed;
} XmlReader;

/* expat keeps every attribute of a tag before it shows any, and its allocator takes no context.
 * It frees little before the end, so a running total is a fair measure. */
static _Thread_local size_t expat_bytes;

static void *capped_realloc(void *memory, size_t size) {
    expat_bytes += size + 2 * sizeof(void *);
    return expat_bytes > EXPAT_MAX_BYTES ? NULL : realloc(memory, size);
}

static void *capped_malloc(size_t size) {
    return capped_realloc(NULL, size);
}

static int32_t current_line(const XmlReader *reader) {
/* expat 2.9 deprecates the old call for one that earlier releases lack. */
#if XML_MAJOR_VERSION > 2 || XML_MINOR_VERSION >= 9
    return (int32_t)XML_GetCurrentLineNumber64(reader->parser) + reader->lines_skipped;
#else
    return (int32_t)XML_GetCurrentLineNumber(reader->parser) + reader->lines_skipped;
#endif
}

static void stop(XmlReader *reader) {
    reader->has_failed = true;
    XML_StopParser(reader->parser, XML_FALSE);
}

static void refuse(XmlReader *reader, const char *cause) {
    problems_error(reader->arena->budget->problems, current_line(reader), "%s", cause);
    stop(reader);
}

/* An element's text is what comes before its first child. */
static void end_text(XmlReader *reader) {
    const Buffer *text = &reader->text;
    if (text->failed) {
        refuse(reader, "out of memory");
    } else if (reader->text_owner != NULL &&
               !node_set_text(reader->arena, reader->text_owner, buffer_text(text), text->size)) {
        stop(reader);
    }
    reader->text_owner = NULL;
    buffer_truncate(&reader->text, 0);
}

static void append_cell(XmlReader *reader, const char **attributes) {
    const char *gid = "0";
    for (; attributes[0] != NULL; attributes += 2) {
        gid = strcmp(attributes[0], "gid") == 0 ? attributes[1] : gid;
    }
    buffer_append(&reader->text, gid, strlen(gid));
    buffer_append(&reader->text, ",", 1);
}

static bool open_element(XmlReader *reader, const char *name, const char **attributes) {
    const int32_t line = current_line(reader);
    OpenNode *parent = &reader->open[reader->depth];
    OpenNode *open = &reader->open[++reader->depth];
    if (strcmp(name, "properties") == 0 && reader->depth > 1) {
        *open = *parent;
        return true;
    }
    *open = (OpenNode){.node = node_append(reader->arena, parent, name, line)};
    if (open->node == NULL) {
        return false;
    }
    for (; attributes[0] != NULL; attributes += 2) {
        Node *node = node_append(reader->arena, open, attributes[0], line);
        if (node == NULL ||
            !node_set_text(reader->arena, node, attributes[1], strlen(attributes[1]))) {
            return false;
        }
    }
    if (strcmp(name, "data") == 0 || strcmp(name, "chunk") == 0 || strcmp(name, "property") == 0) {
        reader->text_owner = open->node;
    }
    return true;
}

static void on_start(void *context, const char *name, const char **attributes) {
    XmlReader *reader = context;
    if (reader->depth + reader->ignored_depth == NODE_MAX_DEPTH) {
        refuse(reader, "nested too deeply; the limit is 32 groups");
    } else if (reader->ignored_depth > 0) {
        reader->ignored_depth++;
    } else if (reader->text_owner != NULL && strcmp(name, "tile") == 0) {
        append_cell(reader, attributes);
        reader->ignored_depth++;
    } else {
        end_text(reader);
        if (!reader->has_failed && !open_element(reader, name, attributes)) {
            stop(reader);
        }
    }
}

static void on_end(void *context, const char *name) {
    (void)name;
    XmlReader *reader = context;
    if (reader->has_failed) {
        return;
    }
    if (reader->ignored_depth > 0) {
        reader->ignored_depth--;
        return;
    }
    end_text(reader);
    const OpenNode closed = reader->open[reader->depth--];
    if (closed.node == reader->open[reader->depth].node) {
        reader->open[reader->depth] = closed;
    }
}

static void on_text(void *context, const char *text, int length) {
    XmlReader *reader = context;
    if (reader->text_owner != NULL) {
        buffer_append(&reader->text, text, (size_t)length);
    }
}

/* Tiled declares nothing, and declarations are how a small file is made to expand. */
static void on_doctype(void *context, const char *name, const char *system, const char *public,
                       int has_declarations) {
    (void)name;
    (void)system;
    (void)public;
    if (has_declarations) {
        refuse(context, "a Tiled file has no declarations in its DOCTYPE");
    }
}

static const char *describe_fault(enum XML_Error fault) {
    if (expat_bytes > EXPAT_MAX_BYTES) {
        return "its tags are too large";
    }
    const bool is_cut_short = fault == XML_ERROR_NO_ELEMENTS || fault == XML_ERROR_UNCLOSED_TOKEN;
    return is_cut_short ? "the file ends too soon" : XML_ErrorString(fault);
}

static bool feed(XmlReader *reader, const char *text) {
    enum XML_Status status = XML_STATUS_OK;
    for (size_t length = 1; length > 0 && status == XML_STATUS_OK; text += length) {
        length = strnlen(text, FEED_BYTES);
        status = XML_Parse(reader->parser, text, (int)length, length == 0);
    }
    if (status == XML_STATUS_OK || reader->has_failed) {
        return !reader->has_failed;
    }
    return problems_error(reader->arena->budget->problems, current_line(reader), "bad XML: %s",
                          describe_fault(XML_GetErrorCode(reader->parser)));
}

const Node *node_parse_xml(Arena *arena, const char *text) {
    static const XML_Memory_Handling_Suite memory = {capped_malloc, capped_realloc, free};
    expat_bytes = 0;
    Node document = {0};
    /* The text is decoded already, whatever it says of itself. */
    XmlReader reader = {.parser = XML_ParserCreate_MM("UTF-8", &memory, NULL),
                        .arena = arena,
                        .open = {{.node = &document}}};
    if (reader.parser == NULL) {
        problems_error(arena->budget->problems, 0, "out of memory");
        return NULL;
    }
    for (; *text == ' ' || *text == '\t' || *text == '\n'; text++) {
        reader.lines_skipped += *text == '\n';
    }
    XML_SetUserData(reader.parser, &reader);
    XML_SetElementHandler(reader.parser, on_start, on_end);
    XML_SetCharacterDataHandler(reader.parser, on_text);
    XML_SetStartDoctypeDeclHandler(reader.parser, on_doctype);
    const bool ok = feed(&reader, text);
    XML_ParserFree(reader.parser);
    buffer_free(&reader.text);
    return ok ? document.child : NULL;
}
