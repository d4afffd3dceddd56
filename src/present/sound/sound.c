#include "present/sound/sound.h"

#include <SDL.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "present/sound/channels.h"
#include "present/sound/jukebox.h"
#include "present/sound/library.h"
#include "present/sound/pacing.h"
#include "synth/master.h"

enum {
    BUFFER_FRAMES = 16 * BLOCK_FRAMES, /* 23 ms */
    DUCKED_PERCENT = 35,
};

_Static_assert((int)MAX_ALARM == (int)SONG_MAX_INTENSITY, "each alarm has its intensity");

struct Sound {
    SoundLibrary *shipped;
    SoundLibrary *library; /* that, or a pack's over it */
    uint64_t serial;       /* of the Content that it was loaded for */
    char music[SOURCE_NAME_BYTES];
    Channels channels;
    Pacing pacing;
    Jukebox jukebox;
    Master master;
    bool has_subsystem;
    int32_t music_volume; /* thousandths */
    bool paused, ducked;
};

static bool is_heard(const Sound *sound) {
    return sound != NULL && sound->channels.device != 0;
}

/* On the audio thread. */
static void SDLCALL mix(void *user, Uint8 *stream, int bytes) {
    Sound *sound = user;
    SoundBlock *blocks = (SoundBlock *)stream;
    const int32_t count = bytes / (int)sizeof(SoundBlock);
    memset(stream, 0, (size_t)bytes);
    jukebox_render(&sound->jukebox, blocks, count);
    channels_render(&sound->channels, blocks, count);
    for (int32_t i = 0; i < count; i++) {
        master_process(&sound->master, &blocks[i]);
    }
}

/* The mix is in floats, which can run over full scale unharmed until the limiter. SDL converts it
 * for a device that wants something else. */
static bool open_device(Sound *sound, Error *error) {
    const SDL_AudioSpec format = {.freq = AUDIO_RATE,
                                  .format = AUDIO_F32SYS,
                                  .channels = 2,
                                  .samples = BUFFER_FRAMES,
                                  .callback = mix,
                                  .userdata = sound};
    sound->has_subsystem = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
    if (sound->has_subsystem) {
        sound->channels.device = SDL_OpenAudioDevice(NULL, 0, &format, NULL, 0);
    }
    return is_heard(sound) || error_set(error, "no audio device (%s)", SDL_GetError());
}

Sound *sound_open(const Content *base, Error *error) {
    Sound *sound = calloc(1, sizeof *sound);
    if (sound == NULL) {
        error_set(error, "no sound: out of memory");
        return NULL;
    }
    Problems problems = {0};
    sound->shipped = sound_library_load(NULL, base, &problems);
    problems_first(&problems, error);
    problems_free(&problems);
    sound->library = sound->shipped;
    if (sound->shipped == NULL) {
        sound_close(sound);
        return NULL;
    }
    sound_set_volumes(sound, 100, 100);
    return sound;
}

bool sound_connect(Sound *sound, Error *error) {
    if (sound == NULL) {
        return error_set(error, "no sounds are loaded");
    }
    if (!open_device(sound, error)) {
        sound_disconnect(sound);
        return false;
    }
    SDL_PauseAudioDevice(sound->channels.device, 0);
    return true;
}

/* The subsystem goes too: its link to a sound server that has died is never made anew. */
void sound_disconnect(Sound *sound) {
    if (sound == NULL) {
        return;
    }
    if (is_heard(sound)) {
        channels_stop_bank(&sound->channels, NULL);
        SDL_CloseAudioDevice(sound->channels.device);
    }
    if (sound->has_subsystem) {
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
    sound->channels.device = 0;
    sound->has_subsystem = false;
}

/* Frees a pack's library, once the audio thread no longer plays from it. */
static void drop_library(Sound *sound, SoundLibrary *old) {
    Jukebox *jukebox = &sound->jukebox;
    channels_stop_bank(&sound->channels, &old->effects);
    SDL_LockAudioDevice(sound->channels.device);
    for (int32_t i = 0; i < old->piece_count; i++) {
        jukebox->playing = jukebox->playing == &old->pieces[i] ? NULL : jukebox->playing;
    }
    SDL_UnlockAudioDevice(sound->channels.device);
    sound_library_free(old);
}

static void use_library(Sound *sound, SoundLibrary *next) {
    SoundLibrary *old = sound->library;
    sound->library = next;
    jukebox_want(&sound->jukebox,
                 next != NULL ? sound_library_find_music(next, sound->music) : NULL);
    if (old != NULL && old != sound->shipped) {
        drop_library(sound, old);
    }
}

static void load_content(Sound *sound, const Content *content) {
    Problems ignored = {0};
    SoundLibrary *own =
        content_is_base(content) ? NULL : sound_library_load(sound->shipped, content, &ignored);
    problems_free(&ignored);
    use_library(sound, own != NULL ? own : sound->shipped);
}

void sound_use_content(Sound *sound, const Content *content) {
    if (sound != NULL && sound->serial != content->serial) {
        sound->serial = content->serial;
        load_content(sound, content);
    }
}

void sound_close(Sound *sound) {
    if (sound != NULL) {
        sound_disconnect(sound);
        use_library(sound, sound->shipped);
        sound_library_free(sound->shipped);
        free(sound);
    }
}

static void update_music_volume(Sound *sound) {
    const int32_t percent = sound->ducked ? DUCKED_PERCENT : 100;
    const int32_t volume = (sound->music_volume * percent + 99) / 100;
    SDL_AtomicSet(&sound->jukebox.volume, sound->paused ? 0 : volume);
}

/* Squared, so that the steps of a slider sound even; rounded up, so that only 0 is silent. */
static int32_t thousandths_of(int32_t percent) {
    percent = int_clamp(percent, 0, 100);
    return (percent * percent + 9) / 10;
}

void sound_set_volumes(Sound *sound, int32_t music_percent, int32_t effects_percent) {
    if (sound != NULL) {
        sound->music_volume = thousandths_of(music_percent);
        update_music_volume(sound);
        SDL_AtomicSet(&sound->channels.volume, thousandths_of(effects_percent));
    }
}

static void play_if_ranked(Sound *sound, const Scene *scene, const Event *event, Rank rank) {
    const SoundCue cue = cues_for_event(&sound->library->cues, scene, event);
    if (cue.patch != NULL && cue.patch->rank == rank) {
        channels_play(&sound->channels, cue, false);
    }
}

void sound_play_events(Sound *sound, const Scene *scene, Events events) {
    if (!is_heard(sound)) {
        return;
    }
    sound_use_content(sound, scene->content);
    const Events due = pacing_step(&sound->pacing, scene, events);
    /* The highest ranks first, so that nothing is started only to give way in the same tick. */
    for (int32_t rank = RANK_COUNT - 1; rank >= 0; rank--) {
        for (int32_t i = 0; i < events.count; i++) {
            if (!pacing_holds(&events.items[i])) {
                play_if_ranked(sound, scene, &events.items[i], (Rank)rank);
            }
        }
        for (int32_t i = 0; i < due.count; i++) {
            play_if_ranked(sound, scene, &due.items[i], (Rank)rank);
        }
    }
}

void sound_play_ui(Sound *sound, UiSound which) {
    if (is_heard(sound) && which < UI_SOUND_COUNT) {
        channels_play(&sound->channels, (SoundCue){sound->library->cues.interface[which], 0, 0, 1},
                      true);
    }
}

void sound_set_music(Sound *sound, const char *name) {
    if (sound != NULL) {
        text_copy(sound->music, sizeof sound->music, name == NULL ? "" : name);
        jukebox_want(&sound->jukebox, sound_library_find_music(sound->library, sound->music));
    }
}

void sound_set_intensity(Sound *sound, int32_t intensity) {
    if (sound != NULL) {
        SDL_AtomicSet(&sound->jukebox.intensity, int_clamp(intensity, 0, MAX_ALARM));
    }
}

void sound_follow_scene(Sound *sound, const Scene *scene) {
    if (sound == NULL) {
        return;
    }
    sound_use_content(sound, scene->content);
    const Hud *hud = &scene->hud;
    const MusicPiece *piece =
        sound_library_world_music(sound->library, scene->content, scene->terrain.theme);
    const char *music = piece != NULL ? piece->name : NULL;
    int32_t intensity = hud->phase == PHASE_DEFEND ? MAX_ALARM : hud->alarm;
    if (hud->boss_kind != KIND_NONE) {
        const char *own = scene->content->kinds[hud->boss_kind].look.music;
        music = *own != '\0' ? own : "boss";
        intensity = MAX_ALARM - hud->boss_health_percent / 25;
    } else if (scene->terrain.width == 0) {
        intensity = hud->depth;
    }
    /* The end of a level changes nothing: a beaten boss keeps its music until the results. */
    if (hud->phase != PHASE_OVER && !phase_awaits_choice(hud->phase)) {
        sound_set_music(sound, music);
        sound_set_intensity(sound, intensity);
    }
}

void sound_set_paused(Sound *sound, bool paused) {
    if (sound == NULL || sound->paused == paused) {
        return;
    }
    sound->paused = paused;
    update_music_volume(sound);
    if (paused) {
        channels_hush(&sound->channels);
    }
}

void sound_set_ducked(Sound *sound, bool ducked) {
    if (sound != NULL) {
        sound->ducked = ducked;
        update_music_volume(sound);
    }
}
