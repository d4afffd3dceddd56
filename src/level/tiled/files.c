#include <string.h>

#include "base/platform/folder.h"
#include "base/text_file.h"
#include "level/tiled/image_size.h"
#include "level/tiled/reader.h"

enum {
    /* Charged for each look at the disk, so that there cannot be millions. */
    LOOKUP_COST_BYTES = 2048
};

Presence tiled_locate(TiledReader *reader, const char *source, int32_t line, Path *path) {
    Path joined;
    if (!budget_spend(&reader->budget, LOOKUP_COST_BYTES, line)) {
        return FILE_REFUSED;
    }
    if (*source == '\0' || !path_format(&joined, NULL, "%s", source)) {
        return FILE_MISSING;
    }
    for (char *at = joined.text; *at != '\0'; at++) {
        *at = (char)(*at == '\\' ? '/' : *at);
    }
    FileStatus status;
    if (!path_beside(&joined, reader->problems->file, joined.text, NULL) ||
        !file_status(joined.text, &status) || !path_resolve(path, joined.text)) {
        return FILE_MISSING;
    }
    if (!status.is_regular) {
        problems_error(reader->problems, line, "`%.200s` is not a regular file", source);
        return FILE_REFUSED;
    }
    buffer_append(&reader->draft->linked_files, path->text, strlen(path->text) + 1);
    return FILE_PRESENT;
}

const Node *tiled_open(TiledReader *reader, const Path *path, int32_t line) {
    const char *name = arena_copy(&reader->scratch, path->text, strlen(path->text), line);
    if (name == NULL) {
        return NULL;
    }
    Buffer text = {0};
    Error error;
    const Node *root = NULL;
    if (!text_read_file(name, LEVEL_MAX_FILE_BYTES, &text, &error)) {
        problems_add(&reader->problems->errors, &error);
    } else if (budget_spend(&reader->budget, text.size, line)) {
        reader->problems->file = name;
        root = node_parse(&reader->scratch, buffer_text(&text));
    }
    buffer_free(&text);
    return root;
}

static bool find_image(TiledReader *reader, const char *source, int32_t line, TiledImage *image) {
    Path path;
    const Presence presence = tiled_locate(reader, source, line, &path);
    if (presence == FILE_REFUSED) {
        return false;
    }
    Point size = {image->width, image->height};
    image->is_missing = presence == FILE_MISSING || !image_size_read(path.text, &size);
    if (size.x > TILED_MAX_IMAGE_SIDE || size.y > TILED_MAX_IMAGE_SIDE) {
        return problems_error(reader->problems, line,
                              "the image `%.200s` is %d x %d; the limit is %d px a side", source,
                              size.x, size.y, TILED_MAX_IMAGE_SIDE);
    }
    if (image->is_missing) {
        problems_warn(reader->problems, line, "the image `%.200s` is %s; the game's art stands in",
                      source, presence == FILE_MISSING ? "missing" : "not a PNG, JPEG, GIF or BMP");
    }
    image->width = int_max(size.x, 0);
    image->height = int_max(size.y, 0);
    const char *found = image->is_missing ? "" : path.text;
    image->path = arena_copy(&reader->kept, found, strlen(found), line);
    return image->path != NULL;
}

bool tiled_locate_image(TiledReader *reader, const Node *owner) {
    const Node *node = node_child(owner, "image");
    if (node == NULL) {
        return true;
    }
    const char *source = node->child != NULL ? node_text(node, "source") : node->text;
    Path path;
    return tiled_locate(reader, source, node->line, &path) != FILE_REFUSED;
}

bool tiled_read_image(TiledReader *reader, const Node *owner, int32_t *index) {
    *index = NO_IMAGE;
    const Node *node = node_child(owner, "image");
    if (node == NULL || (node->child == NULL && *node->text == '\0')) {
        return true;
    }
    /* XML has an element for the image, where JSON has more members of its owner. */
    const bool is_element = node->child != NULL;
    const Node *holder = is_element ? node : owner;
    TiledImage image = {
        .width = node_int(holder, is_element ? "width" : "imagewidth", 0),
        .height = node_int(holder, is_element ? "height" : "imageheight", 0),
        .transparent =
            node_colour(holder, is_element ? "trans" : "transparentcolor", TILED_NO_COLOUR),
    };
    if (!find_image(reader, node_text(holder, is_element ? "source" : "image"), node->line,
                    &image)) {
        return false;
    }
    buffer_append(&reader->images, &image, sizeof image);
    if (reader->images.failed) {
        return problems_error(reader->problems, node->line, "out of memory");
    }
    reader->art.images = (TiledImage *)reader->images.bytes;
    *index = reader->art.image_count++;
    return true;
}
