#include <string.h>

#include "base/file.h"
#include "base/image_header.h"
#include "base/platform/folder.h"
#include "base/text.h"
#include "base/text_file.h"
#include "level/tiled/cells.h"
#include "level/tiled/reader.h"

enum {
    /* Charged for each look at the disk, so that there cannot be millions. */
    LOOKUP_COST_BYTES = 2048
};

const char *tiled_name_in_pack(const TiledReader *reader, const char *path) {
    const PackFiles *files = reader->draft->files;
    if (files == NULL) {
        return NULL;
    }
    const size_t length = strlen(pack_files_path(files));
    const bool is_within =
        strncmp(path, pack_files_path(files), length) == 0 && path[length] == '/';
    return is_within && pack_files_has(files, path + length + 1) ? path + length + 1 : NULL;
}

/* Works out each `.` and `..`, in place. False if the name leads out of the folder that it is in.
 */
static bool simplify(char *name) {
    size_t kept = 0;
    for (const char *part = name; *part != '\0'; part += strspn(part, "/")) {
        const size_t length = strcspn(part, "/");
        const bool is_up = length == 2 && strncmp(part, "..", 2) == 0;
        if (length == 0 || (is_up && kept == 0)) {
            return false;
        }
        if (is_up) {
            while (kept > 0 && name[--kept] != '/') {
            }
        } else if (length > 1 || *part != '.') {
            if (kept > 0) {
                name[kept++] = '/';
            }
            memmove(name + kept, part, length);
            kept += length;
        }
        part += length;
    }
    name[kept] = '\0';
    return true;
}

static Presence find_in_pack(const TiledReader *reader, const char *source, Path *path) {
    const char *holder = tiled_name_in_pack(reader, reader->problems->file);
    Path name;
    if (holder == NULL || !path_beside(&name, holder, source, NULL) || !simplify(name.text)) {
        return FILE_REFUSED;
    }
    const char *found = pack_files_full_name(reader->draft->files, name.text);
    return found != NULL && path_format(path, NULL, "%s", found) ? FILE_PRESENT : FILE_MISSING;
}

/* As Tiled finds it: from where a link to the holder is, and with `..` taken by the letter. */
static bool join_as_tiled(const char *holder, const char *source, Path *path) {
    Path folder = folder_of(holder);
    return (*holder == '/' || path_resolve(&folder, folder.text)) &&
           path_format(path, NULL, "%s%s%s", *source == '/' ? "" : folder.text,
                       *source == '/' || folder.text[1] == '\0' ? "" : "/", source) &&
           simplify(path->text + 1);
}

static bool join_to_real_file(const char *holder, const char *source, Path *path) {
    return path_resolve(path, holder) && path_beside(path, path->text, source, NULL);
}

static Presence find_on_disk(const TiledReader *reader, const char *source, Path *path) {
    const char *holder = reader->problems->file;
    FileStatus status;
    Path other;
    const bool is_joined = join_as_tiled(holder, source, path);
    bool is_found = is_joined && file_status(path->text, &status);
    if (!is_found && join_to_real_file(holder, source, &other) &&
        file_status(other.text, &status)) {
        is_found = path_resolve(path, other.text);
    }
    if (is_found || is_joined) {
        buffer_append(&reader->draft->linked_files, path->text, strlen(path->text) + 1);
    }
    if (!is_found) {
        return FILE_MISSING;
    }
    return status.is_regular ? FILE_PRESENT : FILE_REFUSED;
}

/* A map made with the kit still plays when it is passed on without it. */
static Presence find_shipped_kit(Path *path) {
    Path shipped;
    return asset_path(&shipped, "tiled/" KIT_TILESET, NULL) && path_resolve(path, shipped.text)
               ? FILE_PRESENT
               : FILE_MISSING;
}

static Presence locate(TiledReader *reader, const char *source, bool is_tileset, int32_t line,
                       Path *path) {
    Path name;
    if (!budget_spend(&reader->budget, LOOKUP_COST_BYTES, line)) {
        return FILE_REFUSED;
    }
    if (*source == '\0' || !path_format(&name, NULL, "%s", source)) {
        return FILE_MISSING;
    }
    for (char *at = name.text; *at != '\0'; at++) {
        *at = (char)(*at == '\\' ? '/' : *at);
    }
    const bool is_packed = reader->draft->files != NULL;
    const Presence presence = (is_packed ? find_in_pack : find_on_disk)(reader, name.text, path);
    if (is_tileset && presence != FILE_PRESENT && strcmp(path_name(name.text), KIT_TILESET) == 0) {
        return find_shipped_kit(path);
    }
    if (presence == FILE_REFUSED) {
        problems_error(reader->problems, line, "`%.200s` %s", source,
                       is_packed ? "leads out of the pack" : "is not a regular file");
    }
    return presence;
}

Presence tiled_locate(TiledReader *reader, const char *source, int32_t line, Path *path) {
    return locate(reader, source, false, line, path);
}

Presence tiled_locate_tileset(TiledReader *reader, const char *source, int32_t line, Path *path) {
    return locate(reader, source, true, line, path);
}

/* Reads what was located, and charges for it. The caller frees the bytes either way. */
static bool read_located(TiledReader *reader, const char *path, int32_t line, Buffer *bytes) {
    const char *name = tiled_name_in_pack(reader, path);
    Error error;
    if (!level_source_read(name != NULL ? reader->draft->files : NULL, name != NULL ? name : path,
                           LEVEL_MAX_FILE_BYTES, bytes, &error)) {
        problems_add(&reader->problems->errors, &error);
        return false;
    }
    return budget_spend(&reader->budget, bytes->size, line);
}

const Node *tiled_open(TiledReader *reader, const Path *path, int32_t line) {
    const char *name = arena_copy(&reader->scratch, path->text, strlen(path->text), line);
    if (name == NULL) {
        return NULL;
    }
    Buffer text = {0};
    Error error;
    const Node *root = NULL;
    const bool is_read = read_located(reader, name, line, &text);
    if (is_read && !text_from_bytes(&text, name, &error)) {
        problems_add(&reader->problems->errors, &error);
    } else if (is_read) {
        reader->problems->file = name;
        root = node_parse(&reader->scratch, buffer_text(&text));
    }
    buffer_free(&text);
    return root;
}

const Node *tiled_open_optional(TiledReader *reader, const char *source) {
    Problems *problems = reader->problems;
    Problems own = {.file = problems->file};
    reader->problems = reader->budget.problems = &own;
    Path path;
    const bool is_present = tiled_locate(reader, source, 0, &path) == FILE_PRESENT;
    const Node *root = is_present ? tiled_open(reader, &path, 0) : NULL;
    reader->problems = reader->budget.problems = problems;
    Error error;
    if (is_present && !problems_first(&own, &error)) {
        problems_warn(problems, 0, "the defaults of classes are not read: %.600s", error.message);
    }
    problems_free(&own);
    return root;
}

void tiled_list_folder(const TiledReader *reader, const char *folder, Buffer *names) {
    const PackFiles *files = reader->draft->files;
    const char *holder = tiled_name_in_pack(reader, reader->problems->file);
    Path path;
    if (files == NULL &&
        join_as_tiled(reader->problems->file, *folder != '\0' ? folder : ".", &path)) {
        folder_list(path.text, names, NULL);
    }
    if (holder == NULL || !path_beside(&path, holder, folder, NULL) || !simplify(path.text) ||
        !path_format(&path, NULL, "%s%s", path.text, *path.text != '\0' ? "/" : "")) {
        return;
    }
    const char *name = NULL;
    for (int32_t at = 0; (name = pack_files_next(files, path.text, &at)) != NULL;) {
        FileName listed;
        if (path_name(name) == name + strlen(path.text) &&
            text_copy(listed.text, sizeof listed.text, path_name(name))) {
            buffer_append(names, &listed, sizeof listed);
        }
    }
}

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
        file_read_start(path, LOOKUP_COST_BYTES, &bytes, NULL);
    }
    bool ok = true;
    if (!is_on_disk || (bytes.size == LOOKUP_COST_BYTES && image_header_of(&bytes).type == NULL)) {
        buffer_truncate(&bytes, 0);
        ok = read_located(reader, path, line, &bytes);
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
