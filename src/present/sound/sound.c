#include "present/sound/sound.h"

#include <SDL.h>
#include <stdlib.h>

#include "present/sound/channels.h"
#include "present/sound/jukebox.h"
#include "present/sound/library.h"
#include "synth/master.h"

enum {
    BUFFER_FRAMES = 16 * BLOCK_FRAMES, /* 23 ms */
    DUCKED_PERCENT = 35,
};

_Static_assert((int)MAX_ALARM == (int)SONG_MAX_INTENSITY, "each alarm has its intensity");

struct Sound {
    Library library;
    Cues cues;
    Channels channels;
    Jukebox jukebox;
    Master master;
    bool has_subsystem, has_device;
    int32_t music_volume; /* thousandths */
    bool paused, ducked;
};

static bool is_heard(const Sound *sound) {
    return sound != NULL && sound->has_device;
}

static void SDLCALL play_music(void *user, Uint8 *stream, int bytes) {
    jukebox_render(user, (SoundBlock *)stream, bytes / (int)sizeof(SoundBlock));
}

static void SDLCALL finish_mix(void *user, Uint8 *stream, int bytes) {
    for (size_t i = 0; i < (size_t)bytes / sizeof(SoundBlock); i++) {
        master_process(user, (SoundBlock *)stream + i);
    }
}

/* The mix is in floats, which can run over full scale unharmed until the limiter. SDL converts it
 * for a device that wants something else. */
static bool open_device(Sound *sound, Error *error) {
    sound->has_subsystem = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
    sound->has_device = sound->has_subsystem && Mix_OpenAudioDevice(AUDIO_RATE, AUDIO_F32SYS, 2,
                                                                    BUFFER_FRAMES, NULL, 0) == 0;
    return sound->has_device || error_set(error, "no audio device (%s)", SDL_GetError());
}

Sound *sound_open(Error *error) {
    Sound *sound = calloc(1, sizeof *sound);
    if (sound == NULL) {
        error_set(error, "no sound: out of memory");
        return NULL;
    }
    if (!library_load(&sound->library, error) ||
        !cues_index(&sound->cues, &sound->library.effects, error)) {
        sound_close(sound);
        return NULL;
    }
    sound->jukebox.songs = sound->library.songs;
    sound_set_volumes(sound, 100, 100);
    return sound;
}

bool sound_connect(Sound *sound, Error *error) {
    if (sound == NULL) {
        return error_set(error, "no sounds are loaded");
    }
    if (!open_device(sound, error) || !channels_open(&sound->channels, error)) {
        sound_disconnect(sound);
        return false;
    }
    Mix_HookMusic(play_music, &sound->jukebox);
    Mix_SetPostMix(finish_mix, &sound->master);
    return true;
}

/* The subsystem goes too: its link to a sound server that has died is never made anew. */
void sound_disconnect(Sound *sound) {
    if (sound == NULL) {
        return;
    }
    if (sound->has_device) {
        Mix_HookMusic(NULL, NULL);
        channels_close(&sound->channels);
        Mix_SetPostMix(NULL, NULL);
        Mix_CloseAudio();
        Mix_Quit();
    }
    if (sound->has_subsystem) {
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
    sound->has_device = false;
    sound->has_subsystem = false;
}

void sound_close(Sound *sound) {
    if (sound != NULL) {
        sound_disconnect(sound);
        library_free(&sound->library);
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

void sound_play_events(Sound *sound, const Scene *scene, Events events) {
    if (!is_heard(sound)) {
        return;
    }
    /* The highest ranks first, so that nothing is started only to give way in the same tick. */
    for (int32_t rank = RANK_COUNT - 1; rank >= 0; rank--) {
        for (int32_t i = 0; i < events.count; i++) {
            const Cue cue = cues_for_event(&sound->cues, &events.items[i], scene->view);
            if (cue.patch != NULL && cue.patch->rank == (Rank)rank) {
                channels_play(&sound->channels, cue, false);
            }
        }
    }
}

void sound_play_ui(Sound *sound, UiSound which) {
    if (is_heard(sound) && which < UI_SOUND_COUNT) {
        channels_play(&sound->channels, (Cue){sound->cues.interface[which], 0, 0, 1}, true);
    }
}

void sound_set_music(Sound *sound, Music music) {
    if (sound != NULL && music < MUSIC_COUNT) {
        song_balance(&sound->library.songs[music]);
        SDL_AtomicSet(&sound->jukebox.wanted, (int)music);
    }
}

void sound_set_intensity(Sound *sound, int32_t intensity) {
    if (sound != NULL) {
        SDL_AtomicSet(&sound->jukebox.intensity, int_clamp(intensity, 0, MAX_ALARM));
    }
}

void sound_follow_scene(Sound *sound, const Scene *scene) {
    static const Music by_theme[THEME_COUNT] = {MUSIC_ABBEY, MUSIC_TEMPLE, MUSIC_OBSERVATORY,
                                                MUSIC_FOUNDRY, MUSIC_INVASION};
    const Hud *hud = &scene->hud;
    Music music = by_theme[int_clamp(scene->terrain.theme, 0, THEME_COUNT - 1)];
    int32_t intensity = hud->phase == PHASE_DEFEND ? MAX_ALARM : hud->alarm;
    if (hud->boss_kind != KIND_NONE) {
        music = MUSIC_BOSS;
        intensity = MAX_ALARM - int_clamp(hud->boss_health_percent, 0, 100) / 25;
    } else if (hud->rules == RULES_INVASION) {
        intensity = hud->depth;
    }
    /* The end of a level changes nothing: a beaten boss keeps its music until the results. */
    if (hud->phase != PHASE_OVER && hud->phase != PHASE_PERK) {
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
