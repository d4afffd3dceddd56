#include "content/pack_files.h"

#include <stdlib.h>
#include <string.h>

#include "base/geometry.h"
#include "base/rng.h"
#include "base/text.h"
#include "base/text_file.h"
#include "content/pack_files_zip.h"

enum {
    /* Folders and clutter do not count as files, but there must be an end to them too. */
    MAX_ITEMS = 4 * PACK_MAX_FILES
};

static const char manifest[] = "pack.ini";

typedef struct PackFile {
    char name[PACK_MAX_NAME_BYTES + 1];
    size_t full_name; /* where it starts in `full_names` */
    uint64_t size;
    int32_t zip_index;
} PackFile;

struct PackFiles {
    Path path;
    PackZip *zip; /* null for a folder */
    Buffer list;  /* of PackFile */
    Buffer full_names;
};

typedef struct PackListing {
    PackFiles *files;
    int32_t items, zip_index;
    uint64_t bytes;
    Error *error;
} PackListing;

static bool is_clutter(const char *name) {
    static const char *const known[] = {"__MACOSX", "Thumbs.db", "desktop.ini"};
    for (const char *part = name; *part != '\0'; part += *part == '/') {
        const size_t length = strcspn(part, "/");
        char word[16] = "";
        memcpy(word, part, length < sizeof word ? length : 0);
        if (*part == '.' || (length > 0 && part[length - 1] == '~') ||
            text_find_name(word, known, COUNT_OF(known)) >= 0) {
            return true;
        }
        part += length;
    }
    return false;
}

static int32_t depth_of(const char *name, const DiskItem *item) {
    int32_t depth = item->type == DISK_FOLDER;
    for (; *name != '\0'; name++) {
        depth += *name == '/';
    }
    return depth;
}

static bool is_allowed(const PackListing *listing, const char *name, const DiskItem *item) {
    const char *path = listing->files->path.text;
    Error *error = listing->error;
    if (item->type == DISK_LINK || item->type == DISK_OTHER) {
        return error_set(error, "%s/%s: a pack may hold only files and folders, and this is %s",
                         path, name, item->type == DISK_LINK ? "a link" : "neither");
    }
    if (depth_of(name, item) > PACK_MAX_DEPTH) {
        return error_at(error, path, 0, "more than %d folders deep, at %s", PACK_MAX_DEPTH, name);
    }
    if (strlen(name) > PACK_MAX_NAME_BYTES) {
        return error_at(error, path, 0, "a name is longer than %d bytes: %s", PACK_MAX_NAME_BYTES,
                        name);
    }
    if (!text_is_printable(name)) {
        return error_set(error, "%s/%s: its name is not printable UTF-8", path, name);
    }
    if (item->type == DISK_FILE && item->size > PACK_MAX_BYTES - listing->bytes) {
        return error_at(error, path, 0, "its files come to more than the limit of %d MiB",
                        PACK_MAX_BYTES >> 20);
    }
    return true;
}

static TreeStep list_item(void *context, const char *name, const DiskItem *item) {
    PackListing *listing = context;
    PackFiles *files = listing->files;
    const bool is_listed = item->type == DISK_FILE && !is_clutter(name);
    if (++listing->items > MAX_ITEMS || (is_listed && pack_files_count(files) == PACK_MAX_FILES)) {
        error_at(listing->error, files->path.text, 0, "more than the limit of %d files",
                 PACK_MAX_FILES);
        return TREE_STOP;
    }
    if (is_clutter(name)) {
        return TREE_SKIP;
    }
    if (!is_allowed(listing, name, item)) {
        return TREE_STOP;
    }
    if (is_listed) {
        PackFile file = {.size = item->size, .zip_index = listing->zip_index};
        text_copy(file.name, sizeof file.name, name);
        file.full_name = files->full_names.size;
        buffer_printf(&files->full_names, "%s/%s", files->path.text, name);
        buffer_append(&files->full_names, "", 1);
        buffer_append(&files->list, &file, sizeof file);
        listing->bytes += item->size;
    }
    return TREE_ENTER;
}

/* Rewrites a name from a zip with `/` between its parts, and without empty or `.` parts. False if
 * it would lead out of the folder that it was unpacked in. */
static bool tidy_zip_name(Buffer *tidy, const char *name) {
    if (strspn(name, "/\\") > 0 || (name[0] != '\0' && name[1] == ':')) {
        return false;
    }
    for (; *name != '\0'; name += strspn(name, "/\\")) {
        const size_t length = strcspn(name, "/\\");
        if (length == 2 && memcmp(name, "..", 2) == 0) {
            return false;
        }
        if (length != 1 || *name != '.') {
            buffer_printf(tidy, "%s%.*s", tidy->size > 0 ? "/" : "", (int)length, name);
        }
        name += length;
    }
    return true;
}

/* The folder that the zip wraps the pack in, with its slash; empty if pack.ini is at the top. */
static bool find_wrapper(const PackFiles *files, Buffer *wrapper, Error *error) {
    int32_t found = 0;
    bool is_at_top = false;
    Buffer name = {0};
    for (int32_t i = 0; i < pack_zip_count(files->zip) && !is_at_top; i++) {
        buffer_truncate(&name, 0);
        const bool is_inside = tidy_zip_name(&name, pack_zip_entry(files->zip, i).name);
        const char *text = buffer_text(&name);
        const char *slash = strchr(text, '/');
        const char *rest = slash == NULL ? text : slash + 1;
        if (is_inside && strcmp(rest, manifest) == 0 && !is_clutter(text)) {
            buffer_truncate(wrapper, 0);
            buffer_append(wrapper, text, (size_t)(rest - text));
            is_at_top = slash == NULL;
            found++;
        }
    }
    buffer_free(&name);
    return is_at_top || found <= 1 ||
           error_at(error, files->path.text, 0, "holds %d packs; zip each by itself", found);
}

static bool list_zip(PackListing *listing) {
    const PackFiles *files = listing->files;
    Buffer wrapper = {0};
    Buffer name = {0};
    bool ok = find_wrapper(files, &wrapper, listing->error);
    for (int32_t i = 0; ok && i < pack_zip_count(files->zip); i++) {
        const PackZipEntry entry = pack_zip_entry(files->zip, i);
        buffer_truncate(&name, 0);
        listing->zip_index = i;
        if (!tidy_zip_name(&name, entry.name)) {
            ok = error_at(listing->error, files->path.text, 0, "a name leads out of the pack: %s",
                          entry.name);
        } else if (strncmp(buffer_text(&name), buffer_text(&wrapper), wrapper.size) == 0) {
            ok = list_item(listing, buffer_text(&name) + wrapper.size, &entry.item) != TREE_STOP;
        }
    }
    buffer_free(&wrapper);
    buffer_free(&name);
    return ok;
}

static bool has_manifest(const char *folder) {
    Path path;
    DiskItem item;
    return path_format(&path, NULL, "%s/%s", folder, manifest) &&
           disk_item_at(&item, path.text, NULL);
}

static bool refuse_as_no_pack(const char *path, Error *error) {
    return error_at(error, path, 0, "not a pack: it has no %s", manifest);
}

static bool list_files(PackFiles *files, Error *error) {
    const char *path = files->path.text;
    PackListing listing = {.files = files, .error = error};
    DiskItem item;
    if (!disk_item_at(&item, path, error)) {
        return false;
    }
    if (item.type == DISK_FOLDER) {
        return has_manifest(path) ? tree_walk(path, list_item, &listing, error)
                                  : refuse_as_no_pack(path, error);
    }
    if (item.type != DISK_FILE) {
        return error_at(error, path, 0, "not a folder or a zip");
    }
    if (item.size > PACK_MAX_ZIP_BYTES) {
        return file_refuse_size(path, PACK_MAX_ZIP_BYTES, error);
    }
    files->zip = pack_zip_open(path, item.size, error);
    return files->zip != NULL && list_zip(&listing);
}

/* A PackFile begins with its name, so this compares names and files alike. */
static int compare_names(const void *first, const void *second) {
    return strcmp(first, second);
}

static bool sort_files(PackFiles *files, Error *error) {
    const char *path = files->path.text;
    if (files->list.failed || files->full_names.failed) {
        return error_at(error, path, 0, "out of memory");
    }
    if (files->list.size == 0) {
        return refuse_as_no_pack(path, error);
    }
    qsort(files->list.bytes, (size_t)pack_files_count(files), sizeof(PackFile), compare_names);
    for (int32_t i = 1; i < pack_files_count(files); i++) {
        if (strcmp(pack_files_name(files, i - 1), pack_files_name(files, i)) == 0) {
            return error_at(error, path, 0, "holds %s twice", pack_files_name(files, i));
        }
    }
    return pack_files_has(files, manifest) || refuse_as_no_pack(path, error);
}

PackFiles *pack_files_open(const char *path, Error *error) {
    PackFiles *files = calloc(1, sizeof *files);
    if (files == NULL) {
        error_at(error, path, 0, "out of memory");
        return NULL;
    }
    size_t length = strlen(path);
    while (length > 1 && path[length - 1] == '/') {
        length--;
    }
    if (!path_format(&files->path, error, "%.*s", (int)length, path) || !list_files(files, error) ||
        !sort_files(files, error)) {
        pack_files_close(files);
        return NULL;
    }
    return files;
}

void pack_files_close(PackFiles *files) {
    if (files != NULL) {
        pack_zip_close(files->zip);
        buffer_free(&files->list);
        buffer_free(&files->full_names);
        free(files);
    }
}

const char *pack_files_path(const PackFiles *files) {
    return files->path.text;
}

int32_t pack_files_count(const PackFiles *files) {
    return ROW_COUNT(PackFile, files->list);
}

const char *pack_files_name(const PackFiles *files, int32_t index) {
    return ROWS(PackFile, files->list)[index].name;
}

static const PackFile *find_file(const PackFiles *files, const char *name) {
    return bsearch(name, files->list.bytes, (size_t)pack_files_count(files), sizeof(PackFile),
                   compare_names);
}

bool pack_files_has(const PackFiles *files, const char *name) {
    return find_file(files, name) != NULL;
}

const char *pack_files_next(const PackFiles *files, const char *folder, int32_t *at) {
    while (*at < pack_files_count(files)) {
        const char *name = pack_files_name(files, (*at)++);
        if (strncmp(name, folder, strlen(folder)) == 0) {
            return name;
        }
    }
    return NULL;
}

const char *pack_files_full_name(const PackFiles *files, const char *name) {
    const PackFile *file = find_file(files, name);
    return file == NULL ? NULL : buffer_text(&files->full_names) + file->full_name;
}

bool pack_name_ends(const char *name, const char *ending) {
    const char *dot = strrchr(name, '.');
    return dot != NULL && text_same_name(dot, ending);
}

Path pack_name_stem(const char *name) {
    name = path_name(name);
    const char *dot = strrchr(name, '.');
    Path stem = {""};
    path_format(&stem, NULL, "%.*s", (int)(dot == NULL ? strlen(name) : (size_t)(dot - name)),
                name);
    return stem;
}

bool pack_files_read(const PackFiles *files, const char *name, size_t limit, Buffer *contents,
                     Error *error) {
    const PackFile *file = find_file(files, name);
    if (file == NULL) {
        return error_set(error, "%s/%s: no such file in the pack", files->path.text, name);
    }
    if (files->zip == NULL) {
        return tree_read(files->path.text, name, limit, contents, error);
    }
    const char *path = pack_files_full_name(files, name);
    if (file->size > limit) {
        return file_refuse_size(path, limit, error);
    }
    return pack_zip_read(files->zip, file->zip_index, path, contents, error);
}

bool pack_files_read_text(const PackFiles *files, const char *name, size_t limit, Buffer *text,
                          Problems *problems) {
    Error error;
    if (!pack_files_read(files, name, limit, text, &error) ||
        !text_from_bytes(text, pack_files_full_name(files, name), &error)) {
        problems_add(&problems->errors, &error);
        return false;
    }
    problems->file = pack_files_full_name(files, name);
    return true;
}

bool path_is_pack(const char *path) {
    return has_manifest(path) || pack_name_ends(path, ".zip");
}

typedef struct PackStamp {
    uint64_t sum; /* a sum, since a folder is walked in no set order */
    int32_t items;
} PackStamp;

static TreeStep stamp_item(void *context, const char *name, const DiskItem *item) {
    PackStamp *stamp = context;
    if (++stamp->items > MAX_ITEMS) {
        return TREE_STOP;
    }
    if (is_clutter(name) || depth_of(name, item) > PACK_MAX_DEPTH) {
        return TREE_SKIP;
    }
    if (item->type != DISK_FOLDER) {
        uint64_t mixed = item->stamp;
        for (; *name != '\0'; name++) {
            mixed = scramble(mixed ^ (uint8_t)*name);
        }
        stamp->sum += mixed;
    }
    return TREE_ENTER;
}

uint64_t pack_files_stamp(const char *path) {
    DiskItem item;
    if (!disk_item_at(&item, path, NULL)) {
        return 0;
    }
    if (item.type != DISK_FOLDER) {
        return item.stamp;
    }
    PackStamp stamp = {0};
    tree_walk(path, stamp_item, &stamp, NULL);
    return stamp.sum | 1;
}
