/* Virtual pads, in a real window. */
#include <string.h>

#include "app/rig.h"
#include "e2e/desktop.h"

#define PAD_A SDL_CONTROLLER_BUTTON_A
#define PAD_START SDL_CONTROLLER_BUTTON_START

static void open_window(const char *what) {
    rig_video_driver = "x11";
    rig_open(what);
}

TEST(a_pad_alone_gets_from_the_title_into_a_raid_and_out) {
    open_window(NULL);
    SDL_Joystick *pad = rig_plug_pad();
    rig_pad_stick(pad, 0, 100);
    rig_pad_stick(pad, 0, 0);
    rig_pad_tap(pad, PAD_A);
    assert_screen("modes");
    rig_pad_tap(pad, SDL_CONTROLLER_BUTTON_B);
    rig_pad_tap(pad, SDL_CONTROLLER_BUTTON_DPAD_UP);
    rig_pad_tap(pad, PAD_A);
    assert_screen("play");
    assert_string_equal(app_present_options(app).keys[0].attack, "A");
    rig_pad_tap(pad, PAD_START);
    assert_screen("pause");
    rig_pad_tap(pad, PAD_START);
    assert_screen("play");
}

TEST(the_button_that_resumes_does_nothing_in_the_game) {
    open_window(sandbox_arena());
    SDL_Joystick *pad = rig_plug_pad();
    rig_pad_tap(pad, PAD_START);
    assert_int_equal(SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_B, SDL_PRESSED), 0);
    rig_ticks(3);
    assert_screen("play");
    assert_int_equal(rig_hud()->players[0].meter_percent, 100);
    rig_pad_tap(pad, SDL_CONTROLLER_BUTTON_B);
    rig_pad_tap(pad, SDL_CONTROLLER_BUTTON_B);
    assert_true(rig_hud()->players[0].meter_percent < 100);
}

TEST(a_stick_moves_only_beyond_its_dead_zone) {
    open_window(sandbox_arena());
    SDL_Joystick *pad = rig_plug_pad();
    rig_pad_stick(pad, 20, -20);
    assert_heading(0, 0, 0);
    rig_pad_stick(pad, 60, -60);
    assert_heading(0, 1, -1);
    rig_pad_stick(pad, -90, 15);
    assert_heading(0, -1, 0);
    app_set_setting(app, SETTING_DEAD_ZONE, 80);
    rig_pad_stick(pad, 0, 0);
    rig_pad_stick(pad, 70, 0);
    assert_heading(0, 0, 0);
}

TEST(a_held_stick_repeats_in_menus) {
    open_window(NULL);
    rig_choose("Options");
    SDL_Joystick *pad = rig_plug_pad();
    rig_pad_stick(pad, -100, 0);
    assert_int_equal(app_setting(app, SETTING_MUSIC), 70);
    rig_ticks(90);
    assert_int_equal(app_setting(app, SETTING_MUSIC), 0);
}

TEST(a_pad_that_sleeps_pauses_the_game_and_works_when_it_wakes) {
    open_window(sandbox_arena());
    SDL_Joystick *pad = rig_plug_pad();
    rig_pad_stick(pad, 100, 0);
    assert_heading(0, 1, 0);
    rig_unplug_pad(pad);
    assert_screen("pause");
    pad = rig_plug_pad();
    rig_pad_tap(pad, PAD_A);
    assert_screen("play");
    assert_heading(0, 0, 0);
    rig_pad_stick(pad, -100, 0);
    assert_heading(0, -1, 0);
}

TEST(the_keyboard_takes_over_from_a_lost_pad) {
    open_window(sandbox_arena());
    SDL_Joystick *pad = rig_plug_pad();
    rig_pad_tap(pad, PAD_A);
    rig_unplug_pad(pad);
    rig_tap(SDL_SCANCODE_RETURN);
    rig_key(SDL_SCANCODE_W, true);
    assert_heading(0, 0, -1);
}

TEST(four_players_join_move_apart_and_leave) {
    open_window(sandbox_arena());
    rig_tap(SDL_SCANCODE_SPACE);
    SDL_Joystick *pads[MAX_PLAYERS];
    for (int32_t index = 0; index < MAX_PLAYERS; index++) {
        pads[index] = rig_plug_pad();
        rig_pad_tap(pads[index], PAD_START);
        assert_screen(index + 1 < MAX_PLAYERS ? "heroes" : "play");
        rig_pad_tap(pads[index], PAD_A);
    }
    assert_int_equal(seats_count(&app->seats), MAX_PLAYERS);
    rig_pad_stick(pads[0], 100, 0);
    rig_pad_stick(pads[2], -100, 0);
    assert_heading(1, 1, 0);
    assert_heading(3, -1, 0);
    assert_heading(2, 0, 0);
    rig_pad_tap(pads[1], SDL_CONTROLLER_BUTTON_BACK);
    assert_int_equal(rig_hud()->players[2].kind, KIND_NONE);

    /* With a pad gone, the others' indexes shift, and must not be mistaken for their ids. */
    rig_unplug_pad(pads[1]);
    assert_screen("play");
    rig_pad_stick(pads[2], 0, 100);
    assert_heading(3, 0, 1);
}

TEST(a_blow_rumbles_the_pad_unless_that_is_off) {
    open_window(sandbox_death_trap());
    rig_pad_tap(rig_plug_pad(), PAD_A);
    rig_wait_for_screen("results");
    assert_int_equal(rig_rumble, UINT16_MAX * 70 / 100);
    rig_rumble = 0;
    app_set_setting(app, SETTING_RUMBLE, 0);
    rig_tap(SDL_SCANCODE_RETURN);
    rig_wait_for_screen("results");
    assert_int_equal(rig_rumble, 0);
}

#define MAPPINGS_FILE ".config/saucerfall/gamecontrollerdb.txt"

static SDL_Joystick *plug_unknown_pad(void) {
    /* It has no maker, and the rig heeds only its own make of pad. */
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT, "");
    SDL_Joystick *pad =
        SDL_JoystickOpen(SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_UNKNOWN, 2, 4, 0));
    assert_non_null(pad);
    rig_ticks(1);
    return pad;
}

static void assert_third_button_pauses(SDL_Joystick *pad) {
    assert_screen("play");
    rig_pad_tap(pad, 2);
    assert_screen("pause");
}

TEST(an_unknown_pad_says_how_to_map_it_and_then_works) {
    open_window(sandbox_arena());
    SDL_Joystick *pad = plug_unknown_pad();
    char guid[33];
    SDL_JoystickGetGUIDString(SDL_JoystickGetGUID(pad), guid, sizeof guid);
    assert_non_null(strstr(app->painter.notice.text, guid + 8)); /* past its checksum */
    assert_non_null(strstr(app->painter.notice.text, sandbox_path(MAPPINGS_FILE)));

    /* As Windows saves it, and with a line for another system last. */
    char text[256];
    snprintf(text, sizeof text,
             "\xef\xbb\xbf%s,Mine,start:b2,\r\n# Theirs\r\n%s,Mine,start:b1,platform:Windows,\r\n",
             guid, guid);
    sandbox_write(MAPPINGS_FILE, text);
    rig_unplug_pad(pad);
    assert_third_button_pauses(plug_unknown_pad());
    rig_close();

    open_window(sandbox_arena());
    assert_third_button_pauses(plug_unknown_pad());
    assert_false(app->painter.notice_is_warning);
}

TEST(a_bad_mapping_is_named_by_its_line) {
    sandbox_write(MAPPINGS_FILE, "# mine\n\nMy pad,a:b0,b:b1\n");
    open_window(NULL);
    assert_non_null(strstr(app->painter.notice.text, "gamecontrollerdb.txt:3: "));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_pad_alone_gets_from_the_title_into_a_raid_and_out),
        RIG_TEST(the_button_that_resumes_does_nothing_in_the_game),
        RIG_TEST(a_stick_moves_only_beyond_its_dead_zone),
        RIG_TEST(a_held_stick_repeats_in_menus),
        RIG_TEST(a_pad_that_sleeps_pauses_the_game_and_works_when_it_wakes),
        RIG_TEST(the_keyboard_takes_over_from_a_lost_pad),
        RIG_TEST(four_players_join_move_apart_and_leave),
        RIG_TEST(an_unknown_pad_says_how_to_map_it_and_then_works),
        RIG_TEST(a_bad_mapping_is_named_by_its_line),
        RIG_TEST(a_blow_rumbles_the_pad_unless_that_is_off),
    };
    return cmocka_run_group_tests(tests, desktop_open, desktop_close);
}
