#include "app/rig.h"

static void assert_key_heads(SDL_Scancode code, int32_t seat, int32_t x, int32_t y) {
    rig_key(code, true);
    assert_heading(seat, x, y);
    rig_key(code, false);
    assert_heading(seat, 0, 0);
}

TEST(d2_number_keys_move_in_eight_directions) {
    /* In pairs of opposites, which keeps the hero in the middle of the room. */
    const int32_t digits[] = {8, 2, 4, 6, 7, 3, 9, 1};
    rig_open(sandbox_arena());
    for (int32_t index = 0; index < COUNT_OF(digits); index++) {
        const int32_t place = digits[index] - 1;
        assert_key_heads((SDL_Scancode)(SDL_SCANCODE_KP_1 + place), 0, place % 3 - 1,
                         1 - place / 3);
        assert_key_heads((SDL_Scancode)(SDL_SCANCODE_1 + place), 0, place % 3 - 1, 1 - place / 3);
    }
}

TEST(one_of_two_keys_for_a_direction_can_be_let_go) {
    rig_open(sandbox_arena());
    rig_key(SDL_SCANCODE_D, true);
    rig_key(SDL_SCANCODE_RIGHT, true);
    rig_key(SDL_SCANCODE_D, false);
    assert_heading(0, 1, 0);
}

static bool next_tick_attacks(Devices *devices, const Bindings *bindings) {
    devices_tick(devices);
    return devices_buttons(devices, bindings, DEVICE_KEYBOARD, SCHEME_KEYS) == BUTTON_ATTACK;
}

TEST(taps_between_two_ticks_are_each_seen_once) {
    Devices devices = {0};
    Bindings bindings;
    bindings_reset(&bindings, SCHEME_KEYS);
    for (int32_t event = 0; event < 4; event++) {
        const Uint32 type = event % 2 == 0 ? SDL_KEYDOWN : SDL_KEYUP;
        devices_handle(&devices,
                       &(SDL_Event){.key = {.type = type, .keysym.scancode = SDL_SCANCODE_J}});
    }
    const bool expected[] = {true, false, true, false, false};
    for (int32_t tick = 0; tick < COUNT_OF(expected); tick++) {
        assert_int_equal(next_tick_attacks(&devices, &bindings), expected[tick]);
    }
}

TEST(a_key_that_repeats_does_not_unpause) {
    rig_open(sandbox_arena());
    rig_key(SDL_SCANCODE_ESCAPE, true);
    rig_send((SDL_Event){
        .key = {.type = SDL_KEYDOWN, .repeat = 1, .keysym.scancode = SDL_SCANCODE_ESCAPE}});
    rig_ticks(1);
    assert_screen("pause");
}

TEST(losing_focus_pauses_and_lets_go_of_the_keys) {
    rig_open(sandbox_arena());
    rig_key(SDL_SCANCODE_RIGHT, true);
    assert_heading(0, 1, 0);
    rig_window_event(SDL_WINDOWEVENT_FOCUS_LOST);
    assert_screen("pause");
    const int32_t tick = app->game->scene->tick;
    rig_ticks(30);
    assert_int_equal(app->game->scene->tick, tick);
    rig_window_event(SDL_WINDOWEVENT_FOCUS_GAINED);
    rig_tap(SDL_SCANCODE_RETURN);
    assert_screen("play");
    assert_heading(0, 0, 0);
}

TEST(two_share_the_keyboard_and_either_can_leave) {
    rig_open(sandbox_arena());
    rig_tap(SDL_SCANCODE_F2);
    assert_screen("heroes");
    rig_tap(SDL_SCANCODE_RETURN);
    assert_int_equal(rig_hud()->players[1].kind, KIND_CHARGED);
    rig_key(SDL_SCANCODE_A, true);
    assert_heading(0, -1, 0);
    assert_heading(1, 0, 0);
    rig_key(SDL_SCANCODE_A, false);
    assert_key_heads(SDL_SCANCODE_RIGHT, 1, 1, 0);
    rig_tap(SDL_SCANCODE_F1);
    assert_int_equal(rig_hud()->players[0].kind, KIND_NONE);
    assert_key_heads(SDL_SCANCODE_A, 1, -1, 0);
}

TEST(a_rebound_key_works_and_is_remembered) {
    rig_open(sandbox_arena());
    rig_tap(SDL_SCANCODE_ESCAPE);
    rig_choose("Options");
    rig_choose("Keys and buttons");
    rig_tap(SDL_SCANCODE_DOWN);
    rig_tap(SDL_SCANCODE_RETURN);
    rig_tap(SDL_SCANCODE_SEMICOLON);
    rig_close();

    rig_open(sandbox_arena());
    assert_key_heads(SDL_SCANCODE_SEMICOLON, 0, 0, -1);
    assert_key_heads(SDL_SCANCODE_UP, 0, 0, 0);
    rig_tap(SDL_SCANCODE_ESCAPE);
    rig_choose("Options");
    rig_choose("Keys and buttons");
    rig_click(rect_centre(rig_item("Reset these")->rect), SDL_BUTTON_LEFT);
    assert_int_equal(bindings_first(&app->preferences.bindings, SCHEME_KEYS, ACTION_UP),
                     SDL_SCANCODE_UP);
}

TEST(conflicts_are_found_and_the_defaults_have_none) {
    Preferences preferences;
    preferences_reset(&preferences);
    Bindings *bindings = &preferences.bindings;
    Scheme rival = SCHEME_KEYS;
    Action use = ACTION_UP;
    for (Scheme scheme = 0; scheme < SCHEME_COUNT; scheme++) {
        for (int32_t cell = 0; cell < ACTION_COUNT * BINDING_SLOTS; cell++) {
            const Action action = (Action)(cell / BINDING_SLOTS);
            const int32_t code = bindings->codes[scheme][action][cell % BINDING_SLOTS];
            assert_false(bindings_conflict(bindings, scheme, action, code, &rival, &use));
        }
    }
    assert_true(
        bindings_conflict(bindings, SCHEME_LEFT_KEYS, ACTION_UP, SDL_SCANCODE_K, &rival, &use));
    assert_int_equal(rival, SCHEME_RIGHT_KEYS);
    assert_int_equal(use, ACTION_SPECIAL);
}

TEST(caps_lock_made_esc_keeps_a_use_that_the_player_gave_it) {
    sandbox_write(SETTINGS_FILE, "[keys]\nright = CapsLock\n");
    rig_open(sandbox_arena());
    rig_send(
        (SDL_Event){.key = {.type = SDL_KEYDOWN,
                            .keysym = {.scancode = SDL_SCANCODE_CAPSLOCK, .sym = SDLK_ESCAPE}}});
    assert_heading(0, 1, 0);
}

static char accepted[64];

static const char *allow_all(const char *text) {
    (void)text;
    return NULL;
}

static void note_accepted(App *context, const char *text) {
    (void)context;
    snprintf(accepted, sizeof accepted, "%s", text);
}

/* What a field of four letters that offered "77" holds after the paste. */
static const char *after_pasting(const char *text, bool digits_only) {
    router_go(app, (Next){.opens = {SCREEN_ENTRY},
                          .prompt = {.title = "",
                                     .help = "",
                                     .initial = "77",
                                     .max_letters = 4,
                                     .digits_only = digits_only,
                                     .check = allow_all,
                                     .accept = note_accepted}});
    assert_int_equal(SDL_SetClipboardText(text), 0);
    rig_send((SDL_Event){.key = {.type = SDL_KEYDOWN,
                                 .keysym = {.scancode = SDL_SCANCODE_INSERT, .mod = KMOD_LSHIFT}}});
    rig_key(SDL_SCANCODE_INSERT, false);
    rig_tap(SDL_SCANCODE_RETURN);
    return accepted;
}

TEST(a_paste_is_taken_whole_or_not_at_all) {
    rig_open(NULL);
    assert_string_equal(after_pasting(" 1234\r\n", true), "1234");
    assert_string_equal(after_pasting("12345", true), "77");
    assert_string_equal(after_pasting("1-1 5", true), "77");
    assert_string_equal(after_pasting("", true), "77");
    assert_string_equal(after_pasting("Zoë%", false), "Zoë%");
    assert_string_equal(after_pasting("a\nb", false), "77");
    assert_string_equal(after_pasting("a\xff", false), "77");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(d2_number_keys_move_in_eight_directions),
        RIG_TEST(one_of_two_keys_for_a_direction_can_be_let_go),
        cmocka_unit_test(taps_between_two_ticks_are_each_seen_once),
        RIG_TEST(a_key_that_repeats_does_not_unpause),
        RIG_TEST(losing_focus_pauses_and_lets_go_of_the_keys),
        RIG_TEST(two_share_the_keyboard_and_either_can_leave),
        RIG_TEST(a_rebound_key_works_and_is_remembered),
        RIG_TEST(caps_lock_made_esc_keeps_a_use_that_the_player_gave_it),
        RIG_TEST(a_paste_is_taken_whole_or_not_at_all),
        cmocka_unit_test(conflicts_are_found_and_the_defaults_have_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
