#include "level/tiled/classes.h"

#include <stdlib.h>
#include <string.h>

#include "base/platform/folder.h"
#include "base/text.h"
#include "level/tiled/reader.h"

enum {
    MOST_FOLDERS_UP = 4,
    MOST_ENUM_VALUES = 256,
};

typedef struct ClassRow {
    const char *name;
    const Node *node;
    bool is_read;
    Meaning defaults;
} ClassRow;

static int compare_rows(const void *a, const void *b) {
    return strcmp(((const ClassRow *)a)->name, ((const ClassRow *)b)->name);
}

static ClassRow *find_row(const Classes *classes, const char *name) {
    if (name == NULL || *name == '\0' || classes->rows.size == 0) {
        return NULL;
    }
    return bsearch(&(ClassRow){.name = name}, classes->rows.bytes,
                   (size_t)ROW_COUNT(ClassRow, classes->rows), sizeof(ClassRow), compare_rows);
}

/* `source` is from the map's folder. Returns the file's root, or null. */
static const Node *read_file(TiledReader *reader, const char *source) {
    const Node *root = tiled_open_optional(reader, source);
    const bool is_list = node_child(root, "name") != NULL; /* object types, saved as JSON */
    Buffer *rows = &reader->classes.rows;
    for (const Node *at = is_list ? root : node_child(root, "objecttype"); at != NULL;
         at = node_next(at)) {
        buffer_append(rows, &(ClassRow){.name = node_text(at, "name"), .node = at},
                      sizeof(ClassRow));
    }
    return root;
}

static bool find_project(const TiledReader *reader, const char *folder, Path *source) {
    Buffer names = {0};
    tiled_list_folder(reader, folder, &names);
    bool is_found = false;
    for (int32_t i = 0; i < ROW_COUNT(FileName, names) && !is_found; i++) {
        const char *name = ROWS(FileName, names)[i].text;
        is_found = *name != '.' && pack_name_ends(name, ".tiled-project") &&
                   path_format(source, NULL, "%s%s", folder, name);
    }
    buffer_free(&names);
    return is_found;
}

/* `folder` is "", or so many "../". False if it has neither file. */
static bool read_folder(TiledReader *reader, const char *folder) {
    Path source;
    const Node *project =
        find_project(reader, folder, &source) ? read_file(reader, source.text) : NULL;
    const char *types = node_text(project, "objectTypesFile");
    const bool has_types = path_format(&source, NULL, "%s%s", *types == '/' ? "" : folder,
                                       *types != '\0' ? types : "objecttypes.xml") &&
                           read_file(reader, source.text) != NULL;
    return project != NULL || has_types;
}

void classes_load(TiledReader *reader) {
    Path folder = {""};
    for (int32_t up = 0; up <= MOST_FOLDERS_UP && !read_folder(reader, folder.text); up++) {
        path_format(&folder, NULL, "../%s", folder.text);
    }
    const Buffer *rows = &reader->classes.rows;
    if (rows->size > 0) {
        qsort(rows->bytes, (size_t)ROW_COUNT(ClassRow, *rows), sizeof(ClassRow), compare_rows);
    }
}

const Node *classes_find(const TiledReader *reader, const char *name) {
    const ClassRow *row = find_row(&reader->classes, name);
    return row != NULL ? row->node : NULL;
}

Meaning classes_defaults(TiledReader *reader, const char *name) {
    ClassRow *row = find_row(&reader->classes, name);
    if (row == NULL) {
        return (Meaning){0};
    }
    /* It is marked first, so that a class that holds itself is read only once. */
    if (!row->is_read && reader->classes.depth < TILED_MAX_GROUP_DEPTH) {
        row->is_read = true;
        reader->classes.depth++;
        meaning_read_properties(reader, &row->defaults, row->node);
        reader->classes.depth--;
    }
    return row->defaults;
}

const char *classes_value(const TiledReader *reader, const Node *property) {
    const char *value = node_property_value(property);
    const Node *node = classes_find(reader, node_property_type(property));
    int32_t index = 0;
    if (node == NULL || strcmp(node_text(node, "storageType"), "int") != 0 ||
        node_flag(node, "valuesAsFlags", false) ||
        !text_to_int(value, 0, MOST_ENUM_VALUES, &index)) {
        return value;
    }
    const Node *name = node_child(node, "values");
    for (; index > 0; index--) {
        name = node_next(name);
    }
    return name != NULL ? node_property_value(name) : value;
}
