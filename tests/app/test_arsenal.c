/* Call and Dash on keys and pads, the beat of slow motion, and the wing's screens. */
#include <string.h>

#include "agent/full_wing.h"
#include "app/rig.h"

static void open_sky(void) {
    rig_open(sandbox_write("sky.txt", level_with_a_saucer));
    rig_spare_drawing();
}

static void wait_for_a_charge(void) {
    for (int32_t tick = 0; tick < 1200 && rig_hud()->queue[0].hull == KIND_NONE; tick++) {
        rig_ticks(1);
    }
    assert_int_equal(rig_hud()->queue[0].hull, KIND(simple_saucer));
}

static void hold_call(void) {
    open_sky();
    wait_for_a_charge();
    rig_key(SDL_SCANCODE_C, true);
    rig_ticks(60);
}

static void assert_only_a_new_tap_calls(void) {
    rig_ticks(READY_TICKS);
    assert_screen("play");
    assert_int_equal(rig_hud()->calls, 0);
    rig_tap(SDL_SCANCODE_C); /* down and up within one tick */
    rig_ticks(1);
    assert_int_equal(rig_hud()->calls, 1);
}

TEST(call_let_go_in_a_pause_does_not_call) {
    hold_call();
    rig_tap(SDL_SCANCODE_ESCAPE);
    rig_key(SDL_SCANCODE_C, false);
    rig_tap(SDL_SCANCODE_ESCAPE);
    assert_only_a_new_tap_calls();
}

TEST(call_held_as_focus_goes_does_not_call) {
    hold_call();
    rig_window_event(SDL_WINDOWEVENT_FOCUS_LOST);
    rig_window_event(SDL_WINDOWEVENT_FOCUS_GAINED);
    rig_tap(SDL_SCANCODE_RETURN);
    assert_only_a_new_tap_calls();
}

TEST(a_rewind_to_where_call_was_held_does_not_call) {
    hold_call();
    rig_key(SDL_SCANCODE_C, false);
    rig_ticks(2);
    assert_int_equal(rig_hud()->calls, 1);
    rig_tap(SDL_SCANCODE_R);
    assert_only_a_new_tap_calls();
}

static void squeeze(SDL_Joystick *pad, SDL_GameControllerAxis trigger) {
    SDL_JoystickSetVirtualAxis(pad, trigger, SDL_JOYSTICK_AXIS_MAX);
    rig_ticks(2);
    SDL_JoystickSetVirtualAxis(pad, trigger, SDL_JOYSTICK_AXIS_MIN);
    rig_ticks(2);
}

TEST(the_triggers_dash_and_call) {
    open_sky();
    SDL_Joystick *pad = rig_plug_pad();
    squeeze(pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT);
    assert_true(rig_hud()->players[0].dash_percent < 100);
    wait_for_a_charge();
    squeeze(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT);
    assert_int_equal(rig_hud()->calls, 1);
}

TEST(an_action_whose_keys_were_taken_is_asked_for_when_needed) {
    sandbox_write(SETTINGS_FILE, "[keys]\nspecial = C, L\nuse_item = C, L\n");
    open_sky();
    assert_screen("play");
    rig_wait_for_screen("missing_key");
    rig_tap(SDL_SCANCODE_SPACE);
    rig_tap(SDL_SCANCODE_SPACE); /* two last punches */
    rig_ticks(MASH_GAP_TICKS + 1);
    rig_tap(SDL_SCANCODE_C); /* which is in use */
    assert_screen("missing_key");
    rig_tap(SDL_SCANCODE_C);
    assert_only_a_new_tap_calls();
    assert_string_equal(
        sandbox_read(SETTINGS_FILE),
        "[keys]\nspecial = L\nuse_item = F, M\ncall = C\ndash = V, Semicolon, Left Shift\n");
}

TEST(the_assist_calls_in_place_of_a_key) {
    sandbox_write(SETTINGS_FILE,
                  "[assists]\nauto_call = on\ninvulnerable = on\n[keys]\nspecial = C, L\n");
    Buffer level = {0};
    buffer_printf(&level, "%smite 3 3 count=12\n", level_with_a_saucer);
    rig_open(sandbox_write("crowd.txt", buffer_text(&level)));
    buffer_free(&level);
    rig_spare_drawing();
    rig_ticks(600);
    assert_screen("play");
    assert_true(rig_hud()->calls > 0);
}

/* The ticks that a second of real time brings. */
static int32_t ticks_in_a_second(void) {
    const int32_t before = app->ticks;
    for (int32_t frame = 0; frame < TICKS_PER_SECOND; frame++) {
        const Event kill = {.type = EVENT_TALLIED, .amount = SLOW_MOTION_KILLS};
        slow_motion_note(&app->slow_motion, (Events){&kill, 1});
        rig_ticks(1);
    }
    return app->ticks - before;
}

TEST(a_big_kill_slows_the_loop_for_a_beat_but_not_again_soon) {
    rig_open(sandbox_arena());
    rig_spare_drawing();
    assert_int_equal(ticks_in_a_second(), TICKS_PER_SECOND);
    app->slow_motion = (SlowMotion){0};
    app_set_setting(app, SETTING_SLOW_MOTION, 1);
    assert_in_range(ticks_in_a_second(), 40, 50);
    assert_int_equal(ticks_in_a_second(), TICKS_PER_SECOND);
}

static void open_full_wing(void) {
    write_full_wing_save(sandbox_path("full.save"));
    rig_open(sandbox_path("full.save"));
    rig_wait_for_screen("offer");
    assert_int_equal(rig_hud()->offer.topic, OFFER_RELEASE);
}

static void assert_wing_ends_with(Kind hull) {
    rig_wait_for_screen("offer");
    assert_int_equal(rig_hud()->offer.topic, OFFER_PERK);
    assert_int_equal(rig_hud()->wing[WING_PLACES - 1].hull, hull);
}

TEST(a_mashed_call_releases_nothing_and_enter_the_new_saucer) {
    sandbox_write(SETTINGS_FILE, "[keys]\nattack = Z\ncall = Space\n");
    open_full_wing();
    rig_tap(SDL_SCANCODE_SPACE);
    assert_int_equal(rig_hud()->offer.topic, OFFER_RELEASE);
    rig_tap(SDL_SCANCODE_RETURN);
    assert_wing_ends_with(KIND(kite));
}

TEST(a_saucer_is_released_by_the_mouse) {
    open_full_wing();
    rig_click(rect_centre(app->screens.top->menu.items[2].rect), SDL_BUTTON_LEFT);
    assert_wing_ends_with(KIND(jelly));
}

TEST(a_saucer_is_released_by_a_pad_and_the_wing_is_looked_up) {
    open_full_wing();
    SDL_Joystick *pad = rig_plug_pad();
    rig_pad_tap(pad, SDL_CONTROLLER_BUTTON_DPAD_LEFT);
    rig_pad_tap(pad, SDL_CONTROLLER_BUTTON_A);
    assert_wing_ends_with(KIND(jelly));
    rig_tap(SDL_SCANCODE_ESCAPE);
    rig_choose("What you hold");
    assert_string_equal(rig_item("Needle +1")->value, "Wing");
    assert_int_equal(app->screens.top->menu.count, 1 + WING_PLACES);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(call_let_go_in_a_pause_does_not_call),
        RIG_TEST(call_held_as_focus_goes_does_not_call),
        RIG_TEST(a_rewind_to_where_call_was_held_does_not_call),
        RIG_TEST(the_triggers_dash_and_call),
        RIG_TEST(an_action_whose_keys_were_taken_is_asked_for_when_needed),
        RIG_TEST(the_assist_calls_in_place_of_a_key),
        RIG_TEST(a_big_kill_slows_the_loop_for_a_beat_but_not_again_soon),
        RIG_TEST(a_mashed_call_releases_nothing_and_enter_the_new_saucer),
        RIG_TEST(a_saucer_is_released_by_the_mouse),
        RIG_TEST(a_saucer_is_released_by_a_pad_and_the_wing_is_looked_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
