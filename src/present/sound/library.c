#include "present/sound/library.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"

enum {
    TEXT_MAX_BYTES = 256 << 10
};

static const char instruments_name[] = "sound/instruments.ini";
static const char effects_folder[] = "sound/effects/";
static const char music_folder[] = "sound/music/";

typedef struct LibraryLoader {
    SoundLibrary *library;
    const PackFiles *files;
    Problems *problems;
    size_t recorded_bytes;
} LibraryLoader;

static bool is_text(const char *name) {
    return pack_name_ends(name, ".ini");
}

static bool is_recording(const char *name) {
    return pack_name_ends(name, ".ogg") || pack_name_ends(name, ".wav");
}

static bool is_in(const char *name, const char *folder) {
    return strncmp(name, folder, strlen(folder)) == 0;
}

/* The next name in a folder, which becomes the file that problems are in. */
static const char *next_file(LibraryLoader *loader, const char *folder, int32_t *at) {
    const char *name = pack_files_next(loader->files, folder, at);
    loader->problems->file = name == NULL ? NULL : pack_files_full_name(loader->files, name);
    return name;
}

static void report_strays(LibraryLoader *loader) {
    const char *name;
    for (int32_t at = 0; (name = next_file(loader, "sound/", &at)) != NULL;) {
        if (!is_text(name) && !is_recording(name)) {
            problems_warn(loader->problems, 0, "not used: sound is .ini, .ogg or .wav");
        } else if (!is_in(name, effects_folder) && !is_in(name, music_folder) &&
                   strcmp(name, instruments_name) != 0) {
            problems_error(loader->problems, 0, "belongs in %s or %s", music_folder,
                           effects_folder);
        }
    }
}

/* Once it is past the limit, no further recording is read. */
static bool count_recorded(LibraryLoader *loader, size_t bytes) {
    loader->recorded_bytes += bytes;
    return loader->recorded_bytes <= LIBRARY_MAX_RECORDED_BYTES ||
           problems_error(loader->problems, 0,
                          "the recordings come to more than the limit of %d MiB",
                          LIBRARY_MAX_RECORDED_BYTES >> 20);
}

static Recording *open_recording(LibraryLoader *loader, const char *name, int32_t max_seconds) {
    if (!count_recorded(loader, 0)) {
        return NULL;
    }
    Buffer file = {0};
    Error error;
    Recording *recording = NULL;
    if (!pack_files_read(loader->files, name, RECORDING_MAX_BYTES, &file, &error)) {
        problems_add(&loader->problems->errors, &error);
    } else if (count_recorded(loader, file.size)) {
        recording = recording_open(&file, max_seconds, loader->problems->file, &error);
        if (recording == NULL) {
            problems_add(&loader->problems->errors, &error);
        }
    }
    buffer_free(&file);
    return recording;
}

static void load_patches(LibraryLoader *loader, Bank *bank, const char *name) {
    Buffer text = {0};
    if (pack_files_read_text(loader->files, name, TEXT_MAX_BYTES, &text, loader->problems)) {
        bank_read(bank, buffer_text(&text), loader->problems);
    }
    buffer_free(&text);
}

static void load_recorded_effect(LibraryLoader *loader, const char *name) {
    Error cause;
    SoundPatch *patch = bank_add(&loader->library->effects, pack_name_stem(name).text, &cause);
    if (patch == NULL) {
        problems_error(loader->problems, 0, "%s", cause.message);
        return;
    }
    patch->is_recorded = true;
    Recording *recording = open_recording(loader, name, CLIP_MAX_SECONDS);
    if (recording != NULL && !recording_to_clip(recording, &patch->clip)) {
        problems_error(loader->problems, 0, "out of memory");
    } else if (recording != NULL) {
        count_recorded(loader, (size_t)patch->clip.count * sizeof(Stereo));
    }
    recording_close(recording);
}

static void load_effects(LibraryLoader *loader, bool are_recorded) {
    Bank *effects = &loader->library->effects;
    const char *name;
    for (int32_t at = 0; (name = next_file(loader, effects_folder, &at)) != NULL;) {
        const int32_t first = bank_count(effects);
        if (are_recorded && is_recording(name)) {
            load_recorded_effect(loader, name);
        } else if (!are_recorded && is_text(name)) {
            load_patches(loader, effects, name);
        }
        for (int32_t i = first; i < bank_count(effects); i++) {
            const SoundPatch *patch = bank_at(effects, i);
            if (!cues_have_use_for(patch->name)) {
                problems_error(loader->problems, patch->line,
                               "nothing in the game makes the sound '%s'", patch->name);
            }
        }
    }
}

static MusicPiece *find_own_music(SoundLibrary *library, const char *name) {
    for (int32_t i = 0; i < library->piece_count; i++) {
        if (text_same_name(library->pieces[i].name, name)) {
            return &library->pieces[i];
        }
    }
    return NULL;
}

static bool may_add_music(LibraryLoader *loader, const char *title) {
    if (strlen(title) >= SOURCE_NAME_BYTES) {
        return problems_error(loader->problems, 0, "a name has at most %d bytes",
                              SOURCE_NAME_BYTES - 1);
    }
    if (find_own_music(loader->library, title) != NULL) {
        return problems_error(loader->problems, 0, "there is already music called '%s'", title);
    }
    return loader->library->piece_count < LIBRARY_MAX_PIECES ||
           problems_error(loader->problems, 0, "more than the limit of %d pieces of music",
                          LIBRARY_MAX_PIECES);
}

static void load_music(LibraryLoader *loader, const char *name) {
    SoundLibrary *library = loader->library;
    const Path title = pack_name_stem(name);
    if (!may_add_music(loader, title.text)) {
        return;
    }
    MusicPiece *piece = &library->pieces[library->piece_count++];
    text_copy(piece->name, sizeof piece->name, title.text);
    Buffer text = {0};
    if (is_recording(name)) {
        piece->recording = open_recording(loader, name, RECORDED_MUSIC_MAX_SECONDS);
    } else if (pack_files_read_text(loader->files, name, TEXT_MAX_BYTES, &text, loader->problems)) {
        song_read(&piece->song, buffer_text(&text), &library->instruments, loader->problems);
    }
    buffer_free(&text);
}

static void load_all(LibraryLoader *loader) {
    SoundLibrary *library = loader->library;
    report_strays(loader);
    if (pack_files_has(loader->files, instruments_name)) {
        load_patches(loader, &library->instruments, instruments_name);
    }
    /* Recordings come first, so that a text can say how one is played. */
    load_effects(loader, true);
    load_effects(loader, false);
    const char *name;
    for (int32_t at = 0; (name = next_file(loader, music_folder, &at)) != NULL;) {
        if (is_text(name) || is_recording(name)) {
            load_music(loader, name);
        }
    }
    loader->problems->file = pack_files_path(loader->files);
    cues_index(&library->cues, library->base == NULL ? NULL : &library->base->cues,
               &library->effects, loader->problems);
}

SoundLibrary *sound_library_load(SoundLibrary *base, const PackFiles *files, Problems *problems) {
    SoundLibrary *library = calloc(1, sizeof *library);
    if (library == NULL) {
        problems_add(&problems->errors, &(Error){"no sound: out of memory"});
        return NULL;
    }
    const char *callers_file = problems->file;
    const int32_t errors_before = problems->errors.count;
    library->base = base;
    library->instruments.base = base == NULL ? NULL : &base->instruments;
    load_all(&(LibraryLoader){library, files, problems, 0});
    problems->file = callers_file;
    if (problems->errors.count > errors_before) {
        sound_library_free(library);
        return NULL;
    }
    return library;
}

SoundLibrary *sound_library_load_shipped(Error *error) {
    Path path;
    PackFiles *files = asset_path(&path, "", error) ? pack_files_open(path.text, error) : NULL;
    if (files == NULL) {
        return NULL;
    }
    Problems problems = {0};
    SoundLibrary *library = sound_library_load(NULL, files, &problems);
    problems_first(&problems, error);
    problems_free(&problems);
    pack_files_close(files);
    return library;
}

void sound_library_free(SoundLibrary *library) {
    if (library == NULL) {
        return;
    }
    for (int32_t i = 0; i < library->piece_count; i++) {
        recording_close(library->pieces[i].recording);
        song_free(&library->pieces[i].song);
    }
    bank_free(&library->instruments);
    bank_free(&library->effects);
    free(library);
}

MusicPiece *sound_library_find_music(SoundLibrary *library, const char *name) {
    MusicPiece *own = find_own_music(library, name);
    return own != NULL || library->base == NULL ? own : find_own_music(library->base, name);
}
