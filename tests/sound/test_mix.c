/* The real mixer, captured through SDL's disk driver. */
#include <SDL.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "named.h"
#include "present/sound/channels.h"
#include "shipped.h"
#include "synth/loudness.h"
#include "synth/master.h"
#include "testing.h"

static char capture[] = "mix-XXXXXX";
static Scene scene = {.view = {0, 0, VIEW_WIDTH, VIEW_HEIGHT}};
static Error error;
static bool is_connected;

static Sound *open_with(const char *driver) {
    assert_int_equal(setenv("SDL_AUDIODRIVER", driver, 1), 0);
    scene.content = testing_content();
    Sound *sound = sound_open(scene.content, &error);
    is_connected = sound != NULL && sound_connect(sound, &error);
    return sound;
}

static float captured_seconds(void) {
    struct stat status;
    assert_int_equal(stat(capture, &status), 0);
    return (float)status.st_size / sizeof(Stereo) / AUDIO_RATE;
}

static void let_play(float seconds) {
    for (const float end = captured_seconds() + seconds; captured_seconds() < end;) {
        SDL_Delay(1);
    }
}

/* Measures one side of the mix (0 or 1) from a time on. */
static Meter measure(int32_t side, float from_seconds) {
    Buffer mix = {0};
    Meter meter = {0};
    assert_true(file_read(capture, 1U << 30, &mix, &error));
    for (size_t at = (size_t)(from_seconds / BLOCK_SECONDS); at < mix.size / sizeof(SoundBlock);
         at++) {
        SoundBlock block = ((const SoundBlock *)mix.bytes)[at];
        for (int32_t i = 0; i < BLOCK_FRAMES; i++) {
            *(side == 0 ? &block.frames[i].right : &block.frames[i].left) = 0;
        }
        meter_add(&meter, &block);
    }
    buffer_free(&mix);
    assert_true(meter.blocks > 0);
    return meter;
}

TEST(with_no_device_there_is_one_line_and_every_call_is_harmless) {
    Sound *sound = open_with("none");
    assert_false(is_connected);
    assert_non_null(strstr(error.message, "no audio device"));
    sound_set_volumes(sound, 50, 50);
    sound_play_events(sound, &scene, (Events){&(Event){.type = EVENT_WON}, 1});
    sound_play_ui(sound, UI_SOUND_MEDAL);
    sound_follow_scene(sound, &scene);
    sound_set_paused(sound, true);
    sound_set_ducked(sound, true);
    sound_close(sound);
    assert_int_equal(SDL_WasInit(SDL_INIT_AUDIO), 0);
}

TEST(every_event_at_once_over_full_music_does_not_clip) {
    Sound *sound = open_with("disk");
    assert_non_null(sound);
    sound_set_music(sound, "boss");
    sound_set_intensity(sound, MAX_ALARM);
    for (int32_t kind = 0; kind < testing_content()->tuning.kind_count; kind++) {
        Event events[EVENT_COUNT];
        for (int32_t type = 0; type < EVENT_COUNT; type++) {
            events[type] = (Event){type, .who = kind, .whom = kind, .at = {1, 1}, .amount = kind};
        }
        sound_play_events(sound, &scene, (Events){events, EVENT_COUNT});
        let_play(0.05F);
    }
    sound_close(sound);
    assert_float_equal(measure(0, 0).peak, MASTER_CEILING, 0.001);
}

/* Each mite does something every second. However the ticks fall on the mixer's buffers, it is the
 * gaps and the ranks that hold the level down. */
TEST(a_crowd_of_300_is_quieter_than_one_warning) {
    static const int32_t doings[] = {EVENT_NOTICED, EVENT_WARNED, EVENT_ATTACKED, EVENT_KILLED,
                                     EVENT_EMERGED};
    Sound *sound = open_with("disk");
    assert_non_null(sound);
    for (int32_t tick = 0; tick < 180; tick++) {
        Event events[COUNT_OF(doings)];
        for (int32_t i = 0; i < COUNT_OF(doings); i++) {
            events[i] = (Event){doings[i], .who = KIND(mite), .whom = KIND(mite),
                                .at = rect_centre(scene.view)};
        }
        sound_play_events(sound, &scene, (Events){events, COUNT_OF(events)});
        let_play(1.0F / 60);
    }
    sound_close(sound);
    const Meter crowd = measure(0, 0);
    const float both_sides = meter_loudest(&crowd) + 3;
    if (both_sides < -26 || both_sides > -14) {
        fail_msg("the crowd is %.1f LUFS", both_sides);
    }
}

TEST(an_effect_is_heard_on_its_own_side) {
    Sound *sound = open_with("disk");
    assert_non_null(sound);
    sound_play_events(sound, &scene, (Events){&(Event){EVENT_HIT, .at = {1, 300}}, 1});
    let_play(0.5F);
    sound_close(sound);
    const Meter left = measure(0, 0);
    const Meter right = measure(1, 0);
    assert_true(meter_loudest(&left) > -25);
    assert_true(meter_loudest(&left) > meter_loudest(&right) + 6);
}

TEST(a_pause_ends_the_music_and_the_effects) {
    Sound *sound = open_with("disk");
    assert_non_null(sound);
    sound_set_music(sound, "title");
    sound_play_events(sound, &scene, (Events){&(Event){.type = EVENT_BOSS_DEFEATED}, 1});
    let_play(0.2F);
    sound_set_paused(sound, true);
    const float paused_at = captured_seconds();
    let_play(2);
    sound_close(sound);
    assert_true(measure(0, 0).peak > 0.1F);
    assert_true(measure(0, paused_at + 1.5F).peak < 0.001F);
}

/* With no device nothing is ever played, and no effect ends by itself. */
TEST(a_crowd_leaves_room_for_warnings_and_never_replaces_one) {
    static Channels channels;
    SDL_AtomicSet(&channels.volume, 1000);
    int32_t warnings = 0;
    for (int32_t i = 0; i < bank_count(&library->effects); i++) {
        SoundPatch *patch = bank_at(&library->effects, i);
        if (patch->rank == RANK_NEWS) {
            continue;
        }
        for (int32_t twin = 0; twin < 2; twin++) {
            channels_play(&channels, (SoundCue){patch, 0, 0, 1}, false);
        }
        warnings += patch->rank == RANK_WARNING;
        assert_true(channels_count(&channels, RANK_DETAIL, RANK_REWARD) <= MAX_LESSER);
        assert_int_equal(channels_count(&channels, RANK_WARNING, RANK_WARNING),
                         int_min(warnings, MAX_SOUNDING));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(with_no_device_there_is_one_line_and_every_call_is_harmless),
        cmocka_unit_test(every_event_at_once_over_full_music_does_not_clip),
        cmocka_unit_test(a_crowd_of_300_is_quieter_than_one_warning),
        cmocka_unit_test(an_effect_is_heard_on_its_own_side),
        cmocka_unit_test(a_pause_ends_the_music_and_the_effects),
        cmocka_unit_test(a_crowd_leaves_room_for_warnings_and_never_replaces_one),
    };
    const int file = mkstemp(capture);
    if (file < 0 || close(file) != 0 || setenv("SDL_DISKAUDIOFILE", capture, 1) != 0 ||
        setenv("SDL_DISKAUDIODELAY", "4", 1) != 0) {
        return EXIT_FAILURE;
    }
    const int failures = cmocka_run_group_tests(tests, shipped_load, shipped_free);
    SDL_Quit();
    return unlink(capture) == 0 ? failures : EXIT_FAILURE;
}
