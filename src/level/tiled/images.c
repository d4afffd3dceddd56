/* The images of tilesets, tiles and layers: where each is, and how large. */
#include <string.h>

#include "base/image_header.h"
#include "base/platform/disk.h"
#include "level/tiled/cells.h"
#include "level/tiled/reader.h"

enum {
    IMAGE_START_BYTES = 2048
};

static Point size_of(ImageHeader header) {
    return (Point){header.width < INT32_MAX ? (int32_t)header.width : INT32_MAX,
                   header.height < INT32_MAX ? (int32_t)header.height : INT32_MAX};
}

/* FILE_MISSING if it is no picture. A file's start is mostly enough, but one in a zip can only be
 * had whole. */
static Presence measure_image(TiledReader *reader, const char *path, int32_t line, Point *size) {
    Buffer bytes = {0};
    const bool is_on_disk = reader->draft->files == NULL;
    if (is_on_disk) {
        file_read_start(path, IMAGE_START_BYTES, &bytes, NULL);
    }
    bool ok = true;
    if (!is_on_disk || (bytes.size == IMAGE_START_BYTES && image_header_of(&bytes).type == NULL)) {
        buffer_truncate(&bytes, 0);
        ok = tiled_read_located(reader, path, line, &bytes);
    }
    const ImageHeader header = image_header_of(&bytes);
    buffer_free(&bytes);
    if (!ok || header.type == NULL) {
        return ok ? FILE_MISSING : FILE_REFUSED;
    }
    *size = size_of(header);
    return FILE_PRESENT;
}

/* The same for the base64 of an <image> that has no source. */
static Presence unpack_image(TiledReader *reader, const Node *data, TiledImage *image,
                             Point *size) {
    Buffer bytes = {0};
    Presence presence = FILE_MISSING;
    if (base64_decode(data->text, &bytes) && image_header_of(&bytes).type != NULL) {
        *size = size_of(image_header_of(&bytes));
        image->size = bytes.size;
        image->bytes =
            (uint8_t *)arena_copy(&reader->kept, buffer_text(&bytes), bytes.size, data->line);
        presence = image->bytes != NULL ? FILE_PRESENT : FILE_REFUSED;
    }
    buffer_free(&bytes);
    return presence;
}

static bool find_image(TiledReader *reader, const Node *node, const char *source,
                       TiledImage *image) {
    const int32_t line = node->line;
    const Node *data = *source == '\0' ? node_child(node, "data") : NULL;
    Path path = {""};
    Point size = {image->width, image->height};
    const Presence presence =
        data != NULL ? FILE_PRESENT : tiled_locate(reader, source, line, &path);
    Presence picture = presence;
    if (data != NULL) {
        source = "(embedded)";
        picture = unpack_image(reader, data, image, &size);
    } else if (presence == FILE_PRESENT) {
        picture = measure_image(reader, path.text, line, &size);
    }
    if (picture == FILE_REFUSED) {
        return false;
    }
    image->is_missing = picture == FILE_MISSING;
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
    const char *in_pack = tiled_name_in_pack(reader, found);
    found = in_pack != NULL ? in_pack : found;
    image->path = arena_copy(&reader->kept, found, strlen(found), line);
    return image->path != NULL;
}

bool tiled_locate_image(TiledReader *reader, const Node *owner) {
    const Node *node = node_child(owner, "image");
    if (node == NULL || reader->draft->files != NULL) {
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
    if (!find_image(reader, node, node_text(holder, is_element ? "source" : "image"), &image)) {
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
