#include <string.h>

#include "base/file.h"
#include "base/platform/folder.h"
#include "base/text.h"
#include "base/text_file.h"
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

bool tiled_read_located(TiledReader *reader, const char *path, int32_t line, Buffer *bytes) {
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
    const bool is_read = tiled_read_located(reader, name, line, &text);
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
