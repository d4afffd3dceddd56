#include <SDL.h>
#include <sndfile.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "named.h"
#include "present/sound/channels.h"
#include "present/sound/jukebox.h"
#include "synth/loudness.h"
#include "workshop.h"

enum {
    SECOND_BLOCKS = AUDIO_RATE / BLOCK_FRAMES,
    OGG = SF_FORMAT_OGG | SF_FORMAT_VORBIS,
    WAV = SF_FORMAT_WAV | SF_FORMAT_PCM_16,
    HERTZ = 500,
};

static const char tune[] = "[song]\r\nform = a\r\n[parts]\r\nlead = kazoo\r\nlow = flute\r\n"
                           "[a]\r\nchords = C\r\nlead = c4:16\r\n";

static SoundLibrary *base;
static Problems problems;

static void put_tone(const char *path, int format, int rate, int channels, int seconds) {
    put_text(path, "");
    SF_INFO info = {.samplerate = rate, .channels = channels, .format = format};
    SNDFILE *file = sf_open(path, SFM_WRITE, &info);
    assert_non_null(file);
    for (int i = 0; i < rate * seconds; i++) {
        const float sample = 0.8F * (float)sin(2 * M_PI * HERTZ * i / rate);
        assert_int_equal(sf_writef_float(file, (float[]){sample, sample, sample}, 1), 1);
    }
    assert_int_equal(sf_close(file), 0);
}

static Content *load_content(const char *path) {
    Content *content = content_load(testing_content(), path, &problems);
    assert_non_null(content);
    return content;
}

static SoundLibrary *load(const char *path) {
    Content *content = load_content(path);
    SoundLibrary *library = sound_library_load(base, content, &problems);
    content_free(content);
    return library;
}

static SoundPatch *patch_for(const SoundLibrary *library, const Content *content, Event event) {
    return cues_for_event(&library->cues, &(Scene){.content = content}, &event).patch;
}

typedef struct Hearing {
    Meter meter;
    int32_t rises; /* through zero */
    float last, largest_step;
} Hearing;

static void hear(Hearing *hearing, const SoundBlock *block) {
    meter_add(&hearing->meter, block);
    for (int32_t i = 0; i < BLOCK_FRAMES; i++) {
        const float sample = block->frames[i].right;
        hearing->rises += hearing->last < 0 && sample >= 0;
        hearing->largest_step = float_max(hearing->largest_step, fabsf(sample - hearing->last));
        hearing->last = sample;
    }
}

static Hearing hear_jukebox(Jukebox *jukebox, int32_t volume, int32_t seconds) {
    Hearing hearing = {0};
    SDL_AtomicSet(&jukebox->volume, volume);
    for (int32_t i = -SECOND_BLOCKS / 2; i < seconds * SECOND_BLOCKS; i++) {
        SoundBlock block = {0};
        jukebox_render(jukebox, &block, 1);
        hearing = i == 0 ? (Hearing){.last = hearing.last} : hearing; /* the fade is over */
        hear(&hearing, &block);
    }
    return hearing;
}

TEST(scores_and_patches_are_added_or_replace_by_name) {
    put_text("moon/sound/instruments.ini", "\xef\xbb\xbf[kazoo]\nsaw = 440\n");
    put_text("moon/sound/music/red-moon.ini", tune);
    put_text("moon/worlds.ini", "[world red_moon]\n");
    put_text("moon/sound/music/boss.ini", tune);
    put_text("moon/sound/effects/a.ini", "[warned goblin]\nsine = 100\n");
    zip_moon();
    SoundLibrary *library = load("moon.zip");
    assert_problems(&problems, "", "");
    assert_int_equal(song_note_count(&sound_library_find_music(library, "red_moon")->song), 1);
    assert_int_equal(song_note_count(&sound_library_find_music(library, "boss")->song), 1);
    assert_true(song_note_count(&sound_library_find_music(base, "boss")->song) > 1);
    assert_non_null(sound_library_find_music(library, "abbey"));
    assert_null(sound_library_find_music(base, "red_moon"));
    const Event warning = {EVENT_WARNED, .who = KIND(goblin)};
    const SoundPatch *patch = patch_for(library, testing_content(), warning);
    assert_ptr_equal(patch, bank_at(&library->effects, 0));
    assert_int_equal(patch->rank, RANK_WARNING);
    assert_ptr_not_equal(patch_for(base, testing_content(), warning), patch);
    sound_library_free(library);
}

TEST(a_new_thing_sounds_as_what_it_is_like) {
    put_text("moon/things.ini",
             "[kind ember]\nlike = goblin\n[kind cinder]\nlike = ember\n"
             "[tile tonic]\nlike = potion\n[world crater]\nlike = temple\n[world bare]\n");
    put_text("moon/sound/effects/a.ini", "[noticed ember]\nsine = 100\n");
    Content *content = load_content("moon");
    SoundLibrary *library = sound_library_load(base, content, &problems);
    assert_problems(&problems, "", "");
    const Kind cinder = content_find(content, SORT_KIND, "cinder");
    const TileId tonic = content_find(content, SORT_TILE, "tonic");
    assert_string_equal(patch_for(library, content, (Event){EVENT_NOTICED, .who = cinder})->name,
                        "noticed ember");
    assert_string_equal(patch_for(library, content, (Event){EVENT_WARNED, .who = cinder})->name,
                        "warned goblin");
    assert_string_equal(patch_for(library, content, (Event){EVENT_USED, .tile = tonic})->name,
                        "used potion");
    assert_string_equal(
        sound_library_world_music(library, content, content_find(content, SORT_THEME, "crater"))
            ->name,
        "temple");
    assert_string_equal(
        sound_library_world_music(library, content, content_find(content, SORT_THEME, "bare"))
            ->name,
        "abbey");
    sound_library_free(library);
    content_free(content);
}

TEST(recorded_music_loops_in_tune_as_loud_as_ours_and_obeys_the_volume) {
    put_text("moon/worlds.ini", "[world a]\n[world b]\n");
    put_tone("moon/sound/music/a.ogg", OGG, 48000, 2, 1);
    put_tone("moon/sound/music/b.WAV", WAV, 22050, 1, 1);
    SoundLibrary *library = load("moon");
    assert_problems(&problems, "", "");
    assert_int_equal(library->piece_count, 2);
    for (int32_t i = 0; i < library->piece_count; i++) {
        static Jukebox jukebox;
        jukebox_want(&jukebox, &library->pieces[i]);
        const Hearing full = hear_jukebox(&jukebox, 1000, 3);
        assert_in_range(full.rises, 3 * HERTZ - 1, 3 * HERTZ + 1);
        assert_float_equal(meter_mean(&full.meter), -21, 0.5);
        assert_true(full.largest_step < full.meter.peak / 4);
        const Hearing half = hear_jukebox(&jukebox, 500, 1);
        assert_float_equal(meter_mean(&half.meter), -27, 0.5);
        assert_true(hear_jukebox(&jukebox, 0, 1).meter.peak == 0);
    }
    sound_library_free(library);
}

TEST(a_recorded_effect_is_played_at_its_rank_and_pitch) {
    put_tone("moon/sound/effects/warned_goblin.wav", WAV, 48000, 1, 1);
    put_tone("moon/sound/effects/ufo-hit.ogg", OGG, 44100, 2, 1);
    put_text("moon/sound/effects/a.ini", "[ufo_hit]\nplay = detail\n");
    SoundLibrary *library = load("moon");
    assert_problems(&problems, "", "");
    const Event warning = {EVENT_WARNED, .who = KIND(goblin)};
    assert_int_equal(patch_for(library, testing_content(), warning)->rank, RANK_WARNING);
    SoundPatch *patch = patch_for(library, testing_content(), (Event){.type = EVENT_UFO_HIT});
    Voice voice;
    Hearing hearing = {0};
    voice_start(&voice, patch, (VoiceStroke){.semitones = -12, .gain = effect_gain(patch)});
    for (SoundBlock block = {0}; voice_render(&voice, &block); block = (SoundBlock){0}) {
        hear(&hearing, &block);
    }
    assert_in_range(hearing.meter.blocks, 2 * SECOND_BLOCKS - 2, 2 * SECOND_BLOCKS + 2);
    assert_in_range(hearing.rises, HERTZ - 2, HERTZ + 2);
    assert_float_equal(meter_loudest(&hearing.meter), -26, 1);
    sound_library_free(library);
}

TEST(every_mistake_is_named_once) {
    put_text("moon/worlds.ini", "[world a]\n[world b]\n[world c]\nmusic = dee\n");
    put_tone("moon/sound/tune.wav", WAV, 8000, 1, 1);
    put_text("moon/sound/music/c.mp3", "");
    put_tone("moon/sound/effects/hit.wav", WAV, 8000, 1, 11);
    put_tone("moon/sound/effects/kaboom.wav", WAV, 8000, 3, 1);
    put_text("moon/sound/effects/a.ini", "[hit]\nsine = 440\n[won]\nplay = news\n[hurt]\nsine = 1\n"
                                         "saw = 440 hold 4\n[warned gobblin]\nnoise =\n");
    put_text("moon/sound/music/a.ini", "[song]\nform = a b\n[parts]\nlead = kazoo\n[a]\n"
                                       "chords = H\nlead = c4:16\n  c4:15\n");
    put_tone("moon/sound/music/a.wav", WAV, 8000, 1, 1);
    put_text("moon/sound/music/b.ogg", "ID3");
    put_tone("moon/sound/music/d.wav", WAV, 8000, 1, 0);
    assert_null(load("moon"));
    assert_problems(
        &problems,
        "moon/sound/tune.wav: belongs in sound/music/ or sound/effects/\n"
        "moon/sound/effects/hit.wav: lasts 11.0 seconds; the limit is 10\n"
        "moon/sound/effects/kaboom.wav: has 3 channels; make it mono or stereo\n"
        "moon/sound/effects/kaboom.wav: nothing in the game makes the sound 'kaboom'\n"
        "moon/sound/effects/a.ini:2: 'hit' is a recording, so it takes only `play`\n"
        "moon/sound/effects/a.ini:3: 'won' has no layer and no recording\n"
        "moon/sound/effects/a.ini:6: pitch must be a number from 10 to 16000, not '1'\n"
        "moon/sound/effects/a.ini:7: a patch lasts at most 4 seconds\n"
        "moon/sound/effects/a.ini:8: nothing in the game makes the sound 'warned gobblin'\n"
        "moon/sound/music/a.ini:4: there is no instrument 'kazoo'\n"
        "moon/sound/music/a.ini:6: 'H' is not a chord\n"
        "moon/sound/music/a.ini:8: bar 1 has 15 steps, not 16\n"
        "moon/sound/music/a.ini:2: there is no section 'b'\n"
        "moon/sound/music/a.wav: there is already music called 'a'\n"
        "moon/sound/music/b.ogg: not an Ogg or WAV file\n"
        "moon/sound/music/d.wav: holds no sound\n"
        "moon/worlds.ini:3: `c` names the music `dee`, which is not in sound/music/\n"
        "moon/sound/music/d.wav: nothing plays this: give a world, a boss or a story `music = d`\n",
        "moon/sound/music/c.mp3: warning: not used: sound is .ini, .ogg or .wav\n");
    assert_int_equal(SDL_WasInit(0), 0);
}

static void let_mixer_run(void) {
    struct stat status;
    assert_int_equal(stat("mix", &status), 0);
    for (const off_t end = status.st_size + 100000; status.st_size < end; SDL_Delay(1)) {
        assert_int_equal(stat("mix", &status), 0);
    }
}

TEST(a_pack_can_be_changed_while_it_sounds) {
    put_tone("moon/sound/music/moon.ogg", OGG, 44100, 2, 1);
    put_tone("moon/sound/effects/menu medal.wav", WAV, 8000, 1, 9);
    assert_int_equal(setenv("SDL_AUDIODRIVER", "disk", 1), 0);
    assert_int_equal(setenv("SDL_DISKAUDIOFILE", "mix", 1), 0);
    put_text("moon/worlds.ini", "[world moon]\n");
    Sound *sound = sound_open(testing_content(), NULL);
    assert_true(sound_connect(sound, NULL));
    for (int32_t i = 0; i < 4; i++) {
        /* Each save changes a file's size, which shows on any file system. */
        put_bytes("moon/notes.txt", "more", (size_t)i);
        if (i == 3) {
            put_text("moon/sound/music/moon.ogg", "half saved");
        }
        Content *content = load_content("moon");
        sound_follow_scene(sound, &(Scene){content, .terrain.theme = content->theme_count - 1});
        sound_play_ui(sound, UI_SOUND_MEDAL);
        content_free(content);
        let_mixer_run();
    }
    sound_use_content(sound, testing_content());
    let_mixer_run();
    sound_close(sound);
    problems_free(&problems);
    Buffer mix = {0};
    Meter meter = {0};
    assert_true(file_read("mix", 1U << 30, &mix, NULL));
    for (int32_t i = 0; i < ROW_COUNT(SoundBlock, mix); i++) {
        meter_add(&meter, &ROWS(SoundBlock, mix)[i]);
    }
    assert_true(meter_loudest(&meter) > -22);
    buffer_free(&mix);
}

TEST(a_game_whose_sounds_are_missing_says_which) {
    Content *silent = load_content("moon");
    Error error;
    assert_null(sound_open(silent, &error));
    assert_string_equal(error.message, "moon: sound/effects has no [joined]");
    content_free(silent);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WORKSHOP_TEST(scores_and_patches_are_added_or_replace_by_name),
        WORKSHOP_TEST(a_new_thing_sounds_as_what_it_is_like),
        WORKSHOP_TEST(recorded_music_loops_in_tune_as_loud_as_ours_and_obeys_the_volume),
        WORKSHOP_TEST(a_recorded_effect_is_played_at_its_rank_and_pitch),
        WORKSHOP_TEST(every_mistake_is_named_once),
        WORKSHOP_TEST(a_pack_can_be_changed_while_it_sounds),
        WORKSHOP_TEST(a_game_whose_sounds_are_missing_says_which),
    };
    base = sound_library_load(NULL, testing_content(), &problems);
    const int failures = base == NULL ? 1 : cmocka_run_group_tests(tests, NULL, NULL);
    sound_library_free(base);
    SDL_Quit();
    return failures;
}
