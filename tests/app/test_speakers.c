/* Sound devices that come and go. SDL's disk driver is the device, and fails as its file does. */
#include <stdlib.h>

#include "app/rig.h"

enum {
    PATIENCE_MILLIS = 120 * 1000, /* reached only by a failure */
};

static void plug_device(const char *file) {
    assert_int_equal(setenv("SDL_AUDIODRIVER", "disk", 1) | setenv("SDL_DISKAUDIOFILE", file, 1),
                     0);
}

static bool has_sounded(const char *file) {
    Buffer mix = {0};
    bool found = false;
    if (file_read(file, 1U << 30, &mix, NULL)) {
        for (size_t at = 0; at < mix.size / sizeof(float); at++) {
            found |= ((const float *)mix.bytes)[at] > 0.01F;
        }
    }
    buffer_free(&mix);
    return found;
}

static void assert_sound_comes(void) {
    const char *file = sandbox_path("mix");
    plug_device(file);
    rig_spare_drawing();
    for (int32_t millis = 0; !has_sounded(file); millis += 5) {
        assert_true(millis < PATIENCE_MILLIS);
        rig_ticks(PACER_MAX_TICKS);
        SDL_Delay(5);
    }
}

TEST(the_music_returns_after_its_device_is_lost) {
    plug_device("/dev/full");
    rig_open(NULL);
    assert_sound_comes();
}

TEST(music_is_heard_on_a_device_that_comes_after_the_start) {
    plug_device(sandbox_path("no such folder/mix"));
    rig_open(NULL);
    assert_sound_comes();
}

TEST(effects_return_in_the_middle_of_play) {
    sandbox_write(SETTINGS_FILE, "[sound]\nmusic = 0\n");
    plug_device("/dev/full");
    rig_open(sandbox_arena());
    rig_key(SDL_SCANCODE_SPACE, true);
    assert_sound_comes();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(the_music_returns_after_its_device_is_lost),
        RIG_TEST(music_is_heard_on_a_device_that_comes_after_the_start),
        RIG_TEST(effects_return_in_the_middle_of_play),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
