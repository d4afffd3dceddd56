#include "content/catalogue.h"

#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/platform/folder.h"
#include "base/platform/places.h"

typedef struct LoadedPack {
    Content *content;
    uint64_t stamp;
    bool is_stale;
} LoadedPack;

struct Catalogue {
    Content *base;
    Path named; /* or empty */
    const Content *chosen;
    Buffer loaded; /* LoadedPacks */
};

static Content *load(const Content *base, const char *path, Error *error) {
    Problems problems = {.file = path};
    Content *content = content_load(base, path, &problems);
    problems_are_harmless(&problems, error);
    problems_free(&problems);
    return content;
}

static const Content *load_pack(Catalogue *catalogue, const char *path, Error *error) {
    const uint64_t stamp = pack_files_stamp(path);
    LoadedPack *earlier = NULL;
    char name[PACK_NAME_BYTES];
    if (!pack_name_of(path, name, error)) {
        return NULL;
    }
    for (int32_t i = 0; i < ROW_COUNT(LoadedPack, catalogue->loaded); i++) {
        LoadedPack *pack = &ROWS(LoadedPack, catalogue->loaded)[i];
        earlier = !pack->is_stale && strcmp(pack->content->pack_name, name) == 0 ? pack : earlier;
    }
    if (earlier != NULL && earlier->stamp == stamp) {
        return earlier->content;
    }
    const LoadedPack fresh = {load(catalogue->base, path, error), stamp, false};
    if (fresh.content == NULL) {
        return NULL;
    }
    if (earlier != NULL) {
        earlier->is_stale = true;
    }
    buffer_append(&catalogue->loaded, &fresh, sizeof fresh);
    if (catalogue->loaded.failed) {
        content_free(fresh.content);
        error_set(error, "out of memory");
        return NULL;
    }
    catalogue->chosen =
        strcmp(path, catalogue->named.text) == 0 ? fresh.content : catalogue->chosen;
    return fresh.content;
}

Catalogue *catalogue_open(const char *pack_path, Error *error) {
    Catalogue *catalogue = calloc(1, sizeof *catalogue);
    if (catalogue == NULL) {
        error_set(error, "out of memory");
        return NULL;
    }
    Path assets;
    catalogue->base = asset_path(&assets, "", error) ? load(NULL, assets.text, error) : NULL;
    catalogue->chosen = catalogue->base;
    if (catalogue->base == NULL ||
        (pack_path != NULL && (!path_format(&catalogue->named, error, "%s", pack_path) ||
                               load_pack(catalogue, pack_path, error) == NULL))) {
        catalogue_close(catalogue);
        return NULL;
    }
    return catalogue;
}

void catalogue_close(Catalogue *catalogue) {
    if (catalogue != NULL) {
        for (int32_t i = 0; i < ROW_COUNT(LoadedPack, catalogue->loaded); i++) {
            content_free(ROWS(LoadedPack, catalogue->loaded)[i].content);
        }
        buffer_free(&catalogue->loaded);
        content_free(catalogue->base);
        free(catalogue);
    }
}

const Content *catalogue_base(const Catalogue *catalogue) {
    return catalogue->base;
}

const Content *catalogue_chosen(const Catalogue *catalogue) {
    return catalogue->chosen;
}

bool catalogue_list(const Catalogue *catalogue, Buffer *paths, Error *error) {
    Path folder;
    Buffer names = {0};
    buffer_append(paths, &catalogue->named, catalogue->named.text[0] != '\0' ? sizeof(Path) : 0);
    const bool ok = data_path(&folder, "packs", error) && folder_list(folder.text, &names, error);
    for (int32_t i = 0; i < ROW_COUNT(FileName, names); i++) {
        const char *name = ROWS(FileName, names)[i].text;
        Path path;
        if (name[0] != '.' && path_format(&path, NULL, "%s/%s", folder.text, name) &&
            path_is_pack(path.text)) {
            buffer_append(paths, &path, sizeof path);
        }
    }
    buffer_free(&names);
    return ok && (!paths->failed || error_set(error, "out of memory"));
}

const Content *catalogue_find(Catalogue *catalogue, const char *name, Error *error) {
    if (*name == '\0') {
        return catalogue->base;
    }
    Buffer paths = {0};
    const Content *content = NULL;
    catalogue_list(catalogue, &paths, NULL);
    error_set(error, "the pack `%s` is not installed", name);
    for (int32_t i = 0; i < ROW_COUNT(Path, paths); i++) {
        char found[PACK_NAME_BYTES];
        if (pack_name_of(ROWS(Path, paths)[i].text, found, NULL) && strcmp(found, name) == 0) {
            content = load_pack(catalogue, ROWS(Path, paths)[i].text, error);
            break;
        }
    }
    buffer_free(&paths);
    return content;
}

void catalogue_drop_stale(Catalogue *catalogue, const Content *in_use) {
    LoadedPack *packs = ROWS(LoadedPack, catalogue->loaded);
    int32_t kept = 0;
    for (int32_t i = 0; i < ROW_COUNT(LoadedPack, catalogue->loaded); i++) {
        if (packs[i].is_stale && packs[i].content != in_use) {
            content_free(packs[i].content);
        } else {
            packs[kept++] = packs[i];
        }
    }
    KEEP_ROWS(LoadedPack, catalogue->loaded, kept);
}
