#include <stdlib.h>
#include <string.h>

#include "base/geometry.h"
#include "synth/loudness.h"
#include "synth/song.h"
#include "testing.h"

enum {
    HEARD_BLOCKS = 256,
    HEARD_FRAMES = HEARD_BLOCKS * BLOCK_FRAMES,
};

static Error error;

static bool is_sound(Problems *problems) {
    const bool ok = problems_first(problems, &error);
    problems_free(problems);
    return ok;
}

static bool read_bank(Bank *bank, const char *text) {
    Problems problems = {.file = "a.ini"};
    bank_read(bank, text, &problems);
    return is_sound(&problems);
}

static bool read_song(Song *song, const char *text, const Bank *bank) {
    Problems problems = {.file = "a.ini"};
    song_read(song, text, bank, &problems);
    return is_sound(&problems);
}

static void play(const char *patch, float semitones, SoundBlock *heard) {
    Bank bank = {0};
    Voice voice;
    assert_true(read_bank(&bank, patch));
    voice_start(&voice, bank_at(&bank, 0), (VoiceStroke){.semitones = semitones, .gain = 1});
    for (int32_t i = 0; i < HEARD_BLOCKS; i++) {
        heard[i] = (SoundBlock){0};
        voice_render(&voice, &heard[i]);
    }
    bank_free(&bank);
}

/* The height of one frequency, under a Hann window. */
static double decibels_at(const SoundBlock *heard, double hertz) {
    double real = 0;
    double imaginary = 0;
    for (int32_t i = 0; i < HEARD_FRAMES; i++) {
        const double sample = heard[i / BLOCK_FRAMES].frames[i % BLOCK_FRAMES].left *
                              (1 - cos(2 * M_PI * i / HEARD_FRAMES));
        real += sample * cos(2 * M_PI * hertz * i / AUDIO_RATE);
        imaginary += sample * sin(2 * M_PI * hertz * i / AUDIO_RATE);
    }
    return 20 * log10(2 * hypot(real, imaginary) / HEARD_FRAMES);
}

TEST(notes_are_in_tune_and_overtones_do_not_fold_back) {
    static SoundBlock heard[HEARD_BLOCKS];
    play("[a]\nsine = 440 hold 1\n", 7, heard);
    assert_float_equal(decibels_at(heard, 659.26), 0, 0.05);
    assert_true(decibels_at(heard, 3 * 659.26) < -70);
    /* A plain ramp's 22nd overtone would come back at 5,380 Hz, only 31 dB down. */
    play("[a]\nsaw = 440 hold 1\n", 24, heard);
    assert_float_equal(decibels_at(heard, 1760), -4, 0.2);
    assert_true(decibels_at(heard, AUDIO_RATE - 22 * 1760) < -60);
}

/* The standard's own check: a full-scale tone of 997 Hz on both sides is 0 LUFS. */
TEST(the_meter_agrees_with_the_standard) {
    static SoundBlock heard[HEARD_BLOCKS];
    Meter meter = {0};
    play("[a]\nsine = 997 hold 1\n", 0, heard);
    for (int32_t i = 0; i < HEARD_BLOCKS; i++) {
        meter_add(&meter, &heard[i]);
    }
    assert_float_equal(meter_mean(&meter), 0, 0.1);
}

TEST(a_score_unrolls_into_its_notes) {
    Bank bank = {0};
    Song song;
    assert_true(read_bank(&bank, "[a]\nsine = 440\n"));
    assert_true(read_song(&song,
                          "[Song]\nBar = 4\nform = one\n[parts]\n"
                          "lead = a\nbass = a lowest e2\n[one]\nchords = Am | F\n"
                          "lead = bb4:2 c5 ; a comment\n  ~:1 r:3 ; another\n"
                          "bass = 3:4",
                          &bank));
    const int32_t expected[][3] = {{0, 2, 70}, {0, 4, 48}, {2, 3, 72}, {4, 4, 45}};
    assert_int_equal(song_note_count(&song), COUNT_OF(expected));
    for (int32_t i = 0; i < COUNT_OF(expected); i++) {
        assert_int_equal(song_note(&song, i)->step, expected[i][0]);
        assert_int_equal(song_note(&song, i)->steps, expected[i][1]);
        assert_int_equal(song_note(&song, i)->pitch, expected[i][2]);
    }
    song_free(&song);
    bank_free(&bank);
}

TEST(a_mistake_in_a_patch_is_named_with_its_line) {
    static const char *const cases[][2] = {
        {"[a]\nsine = 440 decoy 1\n", ":2: unknown setting 'decoy'"},
        {"[a]\n\nsine = 440>x\n", ":3: pitch must be a number from 10 to 16000, not 'x'"},
        {"[a]\nsine = 440 hold 4\n", ":2: a patch lasts at most 4 seconds"},
        {"[a]\nnoise =\n[b]\nnoise =\n[a]\nnoise =\n", ":5: there is already a patch 'a'"},
        {"[a\n", ":1: expected `[section]` or `key = value`"},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        Bank bank = {0};
        assert_false(read_bank(&bank, cases[i][0]));
        assert_string_equal(error.message + strlen("a.ini"), cases[i][1]);
        bank_free(&bank);
    }
}

TEST(a_mistake_in_a_score_is_named_with_its_line) {
    static const char *const cases[][2] = {
        {"[parts]\nlead = a\n[one]\nlead = c4:16 | c4:15\n", ":4: bar 2 has 15 steps, not 16"},
        {"[parts]\nlead = a\n[one]\nlead = h4:16\n", ":4: 'h4' is not a note"},
        {"[parts]\nlead = kazoo\n", ":2: there is no instrument 'kazoo'"},
        {"[one]\nchords = C | Cfoo\n", ":2: 'Cfoo' is not a chord"},
        {"[song]\nform = two\n", ":2: there is no section 'two'"},
        {"", ": the form has no notes"},
    };
    Bank bank = {0};
    assert_true(read_bank(&bank, "[a]\nsine = 440\n"));
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        Song song;
        assert_false(read_song(&song, cases[i][0], &bank));
        assert_string_equal(error.message + strlen("a.ini"), cases[i][1]);
        song_free(&song);
    }
    bank_free(&bank);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(notes_are_in_tune_and_overtones_do_not_fold_back),
        cmocka_unit_test(the_meter_agrees_with_the_standard),
        cmocka_unit_test(a_score_unrolls_into_its_notes),
        cmocka_unit_test(a_mistake_in_a_patch_is_named_with_its_line),
        cmocka_unit_test(a_mistake_in_a_score_is_named_with_its_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
