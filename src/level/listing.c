#include "level/listing.h"

#include <stdlib.h>

#include "base/platform/tree.h"
#include "base/text.h"
#include "level/level_file.h"

enum {
    /* A menu must open at once, so once this much has been read, levels go by their files' names.
     */
    MOST_BYTES_READ = 64 << 20,
    MOST_ITEMS_SEARCHED = 10000,
};

typedef struct LevelSearch {
    int32_t items;
    bool has_level;
} LevelSearch;

static TreeStep look_for_level(void *context, const char *name, const DiskItem *item) {
    LevelSearch *search = context;
    if (*path_name(name) == '.') {
        return TREE_SKIP;
    }
    search->has_level = item->type != DISK_FOLDER && level_file_is_named(name);
    return search->has_level || ++search->items == MOST_ITEMS_SEARCHED ? TREE_STOP : TREE_ENTER;
}

/* A map's folder of images is not worth a row. */
static bool holds_levels(const char *folder) {
    LevelSearch search = {0};
    tree_walk(folder, look_for_level, &search, NULL);
    return search.has_level;
}

/* False for a Tiled file that is no map, such as a tileset saved as JSON. */
static bool read_name(const Content *content, const char *path, ListedLevel *row, int64_t *budget) {
    Draft draft;
    level_file_read(&draft, content, path);
    *budget -= (int64_t)draft.cost;
    if (draft.level.map != NULL) {
        text_copy(row->name, sizeof row->name, draft.level.label.name);
    }
    const bool is_level = !draft.is_other_tiled_file;
    draft_free(&draft);
    return is_level;
}

static int compare_rows(const void *a, const void *b) {
    const ListedLevel *first = a;
    const ListedLevel *second = b;
    if (first->is_folder != second->is_folder) {
        return first->is_folder ? -1 : 1;
    }
    return text_compare_naturally(first->file.text, second->file.text);
}

void levels_list(const Content *content, const char *folder, Buffer *rows) {
    Buffer names = {0};
    int64_t budget = MOST_BYTES_READ;
    folder_list(folder, &names, NULL);
    for (int32_t i = 0; i < ROW_COUNT(FileName, names); i++) {
        ListedLevel row = {.file = ROWS(FileName, names)[i]};
        Path path;
        FileStatus status;
        if (*row.file.text == '.' || !path_format(&path, NULL, "%s/%s", folder, row.file.text) ||
            !file_status(path.text, &status)) {
            continue;
        }
        row.is_folder = status.is_folder;
        text_copy(row.name, sizeof row.name,
                  row.is_folder ? row.file.text : pack_name_stem(row.file.text).text);
        if (row.is_folder
                ? holds_levels(path.text)
                : level_file_is_named(path.text) &&
                      (status.size > budget / 8 || read_name(content, path.text, &row, &budget))) {
            buffer_append(rows, &row, sizeof row);
        }
    }
    buffer_free(&names);
    if (rows->size > 0) {
        qsort(rows->bytes, (size_t)ROW_COUNT(ListedLevel, *rows), sizeof(ListedLevel),
              compare_rows);
    }
}
