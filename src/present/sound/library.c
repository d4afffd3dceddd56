#include "present/sound/library.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "present/likeness.h"

enum {
    TEXT_MAX_BYTES = 256 << 10
};

static const char instruments_name[] = "sound/instruments.ini";
static const char effects_folder[] = "sound/effects/";
static const char music_folder[] = "sound/music/";

typedef struct LibraryLoader {
    SoundLibrary *library;
    const Content *content;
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
            if (!cues_have_use_for(loader->content, patch->name)) {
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

static void claim_music(LibraryLoader *loader, const Named *named, const char *name) {
    MusicPiece *piece = sound_library_find_music(loader->library, name);
    if (piece != NULL) {
        piece->is_played = true;
    } else if (*name != '\0') {
        loader->problems->file = named->file;
        problems_error(loader->problems, named->line,
                       "`%s` names the music `%s`, which is not in %s", named->name, name,
                       music_folder);
    }
}

static void report_unplayed_music(LibraryLoader *loader) {
    SoundLibrary *library = loader->library;
    const char *name;
    for (int32_t at = 0; (name = next_file(loader, music_folder, &at)) != NULL;) {
        const MusicPiece *piece = find_own_music(library, pack_name_stem(name).text);
        if (piece != NULL && !piece->is_played &&
            find_own_music(library->base, piece->name) == NULL) {
            problems_error(loader->problems, 0,
                           "nothing plays this: give a world, a boss or a story `music = %s`",
                           piece->name);
        }
    }
}

static void check_music(LibraryLoader *loader) {
    const Content *content = loader->content;
    for (Theme theme = 0; theme < content->theme_count; theme++) {
        const ThemeInfo *world = &content->themes[theme];
        const bool has_own = *world->look.music == '\0' &&
                             find_own_music(loader->library, world->named.name) != NULL;
        claim_music(loader, &world->named, has_own ? world->named.name : world->look.music);
    }
    for (const KindInfo *kind = content->kinds; kind < content->kinds + content->tuning.kind_count;
         kind++) {
        claim_music(loader, &kind->named, kind->look.music);
        if (*kind->look.music != '\0' && !kind->is_boss) {
            loader->problems->file = kind->named.file;
            problems_error(loader->problems, kind->named.line, "only a boss has `music`");
        }
    }
    for (const StoryInfo *story = content->stories; story < content->stories + content->story_count;
         story++) {
        claim_music(loader, &story->named, story->music != NULL ? story->music : "");
    }
    if (loader->library->base != NULL) {
        report_unplayed_music(loader);
    }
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
    cues_index(&library->cues, library->base == NULL ? NULL : &library->base->cues, loader->content,
               &library->effects, loader->problems);
    check_music(loader);
}

SoundLibrary *sound_library_load(SoundLibrary *base, const Content *content, Problems *problems) {
    SoundLibrary *library = calloc(1, sizeof *library);
    if (library == NULL) {
        problems_add(&problems->errors, &(Error){"no sound: out of memory"});
        return NULL;
    }
    const char *callers_file = problems->file;
    const int32_t errors_before = problems->errors.count;
    library->base = base;
    library->instruments.base = base == NULL ? NULL : &base->instruments;
    load_all(&(LibraryLoader){library, content, content->files, problems, 0});
    problems->file = callers_file;
    if (problems->errors.count > errors_before) {
        sound_library_free(library);
        return NULL;
    }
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

MusicPiece *sound_library_world_music(SoundLibrary *library, const Content *content, Theme theme) {
    for (Theme like = theme; like >= 0; like = next_likeness(content, SORT_THEME, like)) {
        const ThemeInfo *world = &content->themes[like];
        MusicPiece *piece = sound_library_find_music(
            library, *world->look.music != '\0' ? world->look.music : world->named.name);
        if (piece != NULL) {
            return piece;
        }
    }
    return theme != 0 ? sound_library_world_music(library, content, 0) : NULL;
}
