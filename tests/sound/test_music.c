#include "present/sound/jukebox.h"
#include "shipped.h"
#include "synth/loudness.h"
#include "testing.h"

enum {
    SECOND_BLOCKS = AUDIO_RATE / BLOCK_FRAMES,
    PITCH_C3 = 48,
    PITCH_C5 = 72,
};

static Band band;

TEST(each_piece_is_a_minute_long_with_its_own_tempo) {
    for (int32_t music = 0; music < library->piece_count; music++) {
        const Song *song = &library->pieces[music].song;
        assert_true((float)song->steps * song_step_seconds(song) >= 60);
        for (int32_t other = 0; other < music; other++) {
            assert_true(song->tempo != library->pieces[other].song.tempo);
        }
    }
}

TEST(each_piece_has_melody_bass_and_drums_before_any_alarm) {
    for (int32_t music = 0; music < library->piece_count; music++) {
        const Song *song = &library->pieces[music].song;
        int32_t melody = 0;
        int32_t bass = 0;
        int32_t drums = 0;
        for (int32_t i = 0; i < song_note_count(song); i++) {
            const Note *note = song_note(song, i);
            if (song->parts[note->part].from == 0) {
                melody += note->part == 0 && note->pitch >= PITCH_C5;
                bass += note->pitch < PITCH_C3;
                drums += note->is_drum;
            }
        }
        const int32_t bars = song->steps / song->bar_steps;
        assert_true(melody > bars && bass > bars && drums > 2 * bars);
    }
}

/* A note outside the chord must be in the key, and must not dwell a semitone above the chord. */
static bool is_wrong(const Song *song, const Note *note) {
    const NoteSet chord = chord_notes(note->chord);
    if (note->is_drum || notes_have(chord, note->pitch)) {
        return false;
    }
    return !notes_have(song->key, note->pitch) ||
           (note->steps >= STEPS_PER_BEAT && notes_have(chord, note->pitch - 1));
}

TEST(no_note_fights_its_chord) {
    int32_t wrong = 0;
    for (int32_t music = 0; music < library->piece_count; music++) {
        const Song *song = &library->pieces[music].song;
        for (int32_t i = 0; i < song_note_count(song); i++) {
            const Note *note = song_note(song, i);
            if (is_wrong(song, note)) {
                print_error("%s.ini:%d: note %d, in bar %d of the piece\n",
                            library->pieces[music].name, note->line, note->pitch,
                            note->step / song->bar_steps + 1);
                wrong++;
            }
        }
    }
    assert_int_equal(wrong, 0);
}

static uint32_t notes_in_bar(Song *song, int32_t bar, int32_t intensity) {
    song_balance(song);
    band_start(&band, song, bar * song->bar_steps);
    for (SoundBlock block; band.step < (bar + 1) * song->bar_steps;) {
        band_render(&band, intensity, &block);
    }
    return band.notes_played;
}

TEST(every_step_of_the_alarm_adds_to_each_world) {
    static const char *const worlds[] = {"abbey", "temple", "observatory", "foundry", "hive"};
    for (int32_t i = 0; i < COUNT_OF(worlds); i++) {
        Song *song = &sound_library_find_music(library, worlds[i])->song;
        uint32_t before = 0;
        for (int32_t alarm = 0; alarm <= MAX_ALARM; alarm++) {
            const uint32_t notes = notes_in_bar(song, 4, alarm);
            assert_true(notes > before);
            before = notes;
        }
    }
}

TEST(the_pieces_are_equally_loud) {
    for (int32_t music = 0; music < library->piece_count; music++) {
        Song *song = &library->pieces[music].song;
        Meter meter = {0};
        song_balance(song);
        band_start(&band, song, 4 * song->bar_steps);
        for (SoundBlock block; meter.blocks < 5 * SECOND_BLOCKS;) {
            band_render(&band, 2, &block);
            meter_add(&meter, &block);
        }
        assert_float_equal(meter_mean(&meter), -21, 1.5);
    }
}

/* The same song with its last bar and its first side by side must sound the same to the sample. */
TEST(the_loop_is_like_any_other_bar_line) {
    static Band straight;
    for (int32_t music = 0; music < library->piece_count; music++) {
        Song *song = &library->pieces[music].song;
        song_balance(song);
        Song twice = *song;
        twice.notes = (Buffer){0};
        twice.steps *= 2;
        for (int32_t i = 0; i < 2 * song_note_count(song); i++) {
            Note note = *song_note(song, i % song_note_count(song));
            note.step += i / song_note_count(song) * song->steps;
            buffer_append(&twice.notes, &note, sizeof note);
        }
        band_start(&band, song, song->steps - song->bar_steps);
        band_start(&straight, &twice, song->steps - song->bar_steps);
        while (straight.step < song->steps + STEPS_PER_BEAT) {
            SoundBlock looped;
            SoundBlock expected;
            band_render(&band, MAX_ALARM, &looped);
            band_render(&straight, MAX_ALARM, &expected);
            assert_memory_equal(&looped, &expected, sizeof looped);
        }
        song_free(&twice);
    }
}

static float jukebox_peak(Jukebox *jukebox, int32_t blocks) {
    Meter meter = {0};
    while (meter.blocks < blocks) {
        SoundBlock block = {0};
        jukebox_render(jukebox, &block, 1);
        meter_add(&meter, &block);
    }
    return meter.peak;
}

TEST(silenced_music_waits_at_its_place_and_a_new_piece_follows_a_fade) {
    static Jukebox jukebox;
    MusicPiece *title = sound_library_find_music(library, "title");
    MusicPiece *boss = sound_library_find_music(library, "boss");
    jukebox_want(&jukebox, title);
    SDL_AtomicSet(&jukebox.volume, 1000);
    assert_true(jukebox_peak(&jukebox, SECOND_BLOCKS) > 0.1F);
    SDL_AtomicSet(&jukebox.volume, 0);
    assert_true(jukebox_peak(&jukebox, SECOND_BLOCKS) > 0);
    const int32_t place = jukebox.band.step;
    assert_true(jukebox_peak(&jukebox, SECOND_BLOCKS) == 0);
    assert_int_equal(jukebox.band.step, place);
    SDL_AtomicSet(&jukebox.volume, 1000);
    assert_true(jukebox_peak(&jukebox, SECOND_BLOCKS) > 0.1F);
    jukebox_want(&jukebox, boss);
    jukebox_peak(&jukebox, 10);
    assert_ptr_equal(jukebox.playing, title);
    jukebox_peak(&jukebox, SECOND_BLOCKS);
    assert_ptr_equal(jukebox.playing, boss);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_piece_is_a_minute_long_with_its_own_tempo),
        cmocka_unit_test(each_piece_has_melody_bass_and_drums_before_any_alarm),
        cmocka_unit_test(no_note_fights_its_chord),
        cmocka_unit_test(every_step_of_the_alarm_adds_to_each_world),
        cmocka_unit_test(the_pieces_are_equally_loud),
        cmocka_unit_test(the_loop_is_like_any_other_bar_line),
        cmocka_unit_test(silenced_music_waits_at_its_place_and_a_new_piece_follows_a_fade),
    };
    return cmocka_run_group_tests(tests, shipped_load, shipped_free);
}
