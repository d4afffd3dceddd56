/* A toddler at the controls: whatever is pressed, wherever, the game holds together. */
#include <string.h>

#include "app/rig.h"
#include "base/rng.h"

enum {
    DEEDS = 1000
};

static void press_a_key(Rng *rng) {
    static const SDL_Scancode keys[] = {
        SDL_SCANCODE_RETURN, SDL_SCANCODE_RETURN, SDL_SCANCODE_RETURN, SDL_SCANCODE_ESCAPE,
        SDL_SCANCODE_ESCAPE, SDL_SCANCODE_UP,     SDL_SCANCODE_DOWN,   SDL_SCANCODE_DOWN,
        SDL_SCANCODE_LEFT,   SDL_SCANCODE_RIGHT,  SDL_SCANCODE_SPACE,  SDL_SCANCODE_R,
        SDL_SCANCODE_F1,     SDL_SCANCODE_F2,     SDL_SCANCODE_DELETE};
    const SDL_Scancode key = keys[rng_below(rng, COUNT_OF(keys))];
    rig_key(key, true);
    rig_key(key, false);
}

static void do_something(Rng *rng, SDL_Joystick **pad) {
    const int32_t roll = rng_below(rng, 100);
    if (roll < 68) {
        press_a_key(rng);
    } else if (roll < 80) {
        const int32_t x = rng_below(rng, CANVAS_WIDTH);
        rig_click((Point){x, rng_below(rng, CANVAS_HEIGHT)}, SDL_BUTTON_LEFT);
    } else if (roll < 92) {
        rig_pad_tap(*pad, (SDL_GameControllerButton)rng_below(rng, SDL_CONTROLLER_BUTTON_MISC1));
    } else if (roll < 94) {
        rig_unplug_pad(*pad);
        app->quitting = false;
        *pad = rig_plug_pad();
    } else if (roll < 96) {
        rig_window_event(SDL_WINDOWEVENT_FOCUS_LOST);
        rig_window_event(SDL_WINDOWEVENT_FOCUS_GAINED);
    } else if (roll < 97) {
        rig_drop(sandbox_death_trap());
    } else {
        rig_ticks(150);
    }
}

TEST(no_sequence_of_presses_breaks_it) {
    Rng rng = rng_seeded(1);
    rig_launch(&(AppLaunch){
        .options = run_default_options(rig_catalogue()), .has_seed = true, .ticks = -1});
    SDL_Joystick *pad = rig_plug_pad();
    rig_spare_drawing();
    int32_t in_play = 0;
    for (int32_t deed = 0; deed < DEEDS; deed++) {
        do_something(&rng, &pad);
        rig_ticks(1);
        app->quitting = false;
        assert_non_null(app->screens.top);
        in_play += strcmp(rig_screen(), "play") == 0;
        assert_true(deed % 5 != 0 || painter_draw(app, NULL));
        assert_in_range(seats_on(&app->seats, DEVICE_KEYBOARD), 0, 2);
        assert_int_equal(seats_count(&app->seats) > 0, app->game != NULL);
    }
    assert_in_range(in_play, 1, DEEDS - 1);
}

/* Three presses a second. */
static void mash(SDL_Scancode key, int32_t seconds) {
    for (int32_t press = 0; press < 3 * seconds; press++) {
        rig_tap(key);
        rig_ticks(TICKS_PER_SECOND / 3 - 1);
    }
}

TEST(space_mashed_through_a_win_takes_no_perk_until_it_has_rested) {
    rig_launch(&(AppLaunch){.what = "endless",
                            .options = run_default_options(rig_catalogue()),
                            .has_seed = true,
                            .ticks = -1});
    rig_autoplay();
    mash(SDL_SCANCODE_SPACE, 6);
    assert_screen("offer");
    assert_non_null(strstr(app->painter.notice.text, "Let go of Space"));
    rig_ticks(MASH_GAP_TICKS);
    rig_tap(SDL_SCANCODE_SPACE);
    assert_screen("play");
    assert_int_equal(rig_hud()->depth, 2);
}

TEST(a_pad_mashed_through_a_death_neither_retries_nor_leaves) {
    rig_open(sandbox_death_trap());
    SDL_Joystick *pad = rig_plug_pad();
    rig_spare_drawing();
    rig_pad_tap(pad, SDL_CONTROLLER_BUTTON_Y);
    rig_wait_for_screen("results");
    for (int32_t press = 0; press < 12; press++) {
        rig_pad_tap(pad, SDL_CONTROLLER_BUTTON_A);
        rig_pad_tap(pad, SDL_CONTROLLER_BUTTON_B);
        rig_ticks(15);
        assert_screen("results");
    }
    rig_tap(SDL_SCANCODE_RETURN);
    assert_screen("play");
}

TEST(a_dialog_that_appears_in_play_outlasts_a_first_punch_and_all_that_follow) {
    rig_open(sandbox_arena());
    rig_drop(sandbox_write("bad.txt", "[map]\n#?#\n"));
    mash(SDL_SCANCODE_J, 2);
    assert_screen("dialog");
}

TEST(a_friend_who_is_mashing_does_not_undo_a_pause) {
    rig_open(sandbox_arena());
    rig_tap(SDL_SCANCODE_F2);
    rig_tap(SDL_SCANCODE_RETURN);
    mash(SDL_SCANCODE_J, 1);
    rig_tap(SDL_SCANCODE_ESCAPE);
    mash(SDL_SCANCODE_J, 2);
    assert_screen("pause");
    rig_tap(SDL_SCANCODE_SPACE); /* which nobody was mashing */
    assert_screen("play");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(no_sequence_of_presses_breaks_it),
        RIG_TEST(space_mashed_through_a_win_takes_no_perk_until_it_has_rested),
        RIG_TEST(a_pad_mashed_through_a_death_neither_retries_nor_leaves),
        RIG_TEST(a_dialog_that_appears_in_play_outlasts_a_first_punch_and_all_that_follow),
        RIG_TEST(a_friend_who_is_mashing_does_not_undo_a_pause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
