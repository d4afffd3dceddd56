#include "present/sound/library.h"

#include "base/file.h"

const char *const music_names[MUSIC_COUNT] = {
    [MUSIC_TITLE] = "title",     [MUSIC_ABBEY] = "abbey",
    [MUSIC_TEMPLE] = "temple",   [MUSIC_OBSERVATORY] = "observatory",
    [MUSIC_FOUNDRY] = "foundry", [MUSIC_INVASION] = "invasion",
    [MUSIC_BOSS] = "boss",       [MUSIC_RESULTS] = "results",
};

static const char *const effect_files[] = {"heroes", "monsters", "sky", "world", "interface"};

static bool find_source(Path *path, const char *folder, const char *name, Error *error) {
    Path inner;
    return path_format(&inner, error, "sound/%s%s.ini", folder, name) &&
           asset_path(path, inner.text, error);
}

bool library_load(Library *library, Error *error) {
    *library = (Library){0};
    Path path;
    bool ok = find_source(&path, "", "instruments", error) &&
              bank_load(&library->instruments, path.text, error);
    for (int32_t i = 0; ok && i < COUNT_OF(effect_files); i++) {
        ok = find_source(&path, "effects/", effect_files[i], error) &&
             bank_load(&library->effects, path.text, error);
    }
    for (int32_t i = MUSIC_NONE + 1; ok && i < MUSIC_COUNT; i++) {
        ok = find_source(&path, "music/", music_names[i], error) &&
             song_load(&library->songs[i], path.text, &library->instruments, error);
    }
    return ok;
}

void library_free(Library *library) {
    for (int32_t i = 0; i < MUSIC_COUNT; i++) {
        song_free(&library->songs[i]);
    }
    bank_free(&library->instruments);
    bank_free(&library->effects);
}
