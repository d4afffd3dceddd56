#include <string.h>

#include "app/rig.h"

static Buffer warnings;

static Preferences load(const char *text) {
    Preferences preferences;
    buffer_free(&warnings);
    preferences_load(&preferences, sandbox_write("settings.ini", text), &warnings);
    return preferences;
}

static void assert_reads_as(Buffer *text, const Preferences *preferences) {
    const Preferences again = load(buffer_text(text));
    buffer_free(text);
    assert_string_equal(buffer_text(&warnings), "");
    assert_memory_equal(again.values, preferences->values, sizeof again.values);
    assert_memory_equal(&again.bindings, &preferences->bindings, sizeof again.bindings);
}

/* By a new file, by an edit of the usual one, and by an edit of an empty one. */
static void assert_round_trip(const Preferences *preferences) {
    Preferences usual;
    preferences_reset(&usual);
    Buffer text = {0};
    preferences_write(preferences, &text);
    assert_reads_as(&text, preferences);
    preferences_write(&usual, &text);
    preferences_edit(&usual, preferences, &text);
    assert_reads_as(&text, preferences);
    preferences_edit(&usual, preferences, &text);
    assert_reads_as(&text, preferences);
}

TEST(every_setting_survives_the_file_at_both_ends_of_its_range) {
    Preferences preferences;
    preferences_reset(&preferences);
    assert_round_trip(&preferences);

    for (int32_t end = 0; end < 2; end++) {
        for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
            const SettingInfo *info = &setting_infos[setting];
            preferences.values[setting] = end == 0 ? info->low : info->high;
        }
        assert_round_trip(&preferences);
    }
}

TEST(every_key_and_button_survives_the_file) {
    Preferences preferences;
    preferences_reset(&preferences);
    for (int32_t first = 1; first < SDL_NUM_SCANCODES; first += ACTION_COUNT * BINDING_SLOTS) {
        for (int32_t cell = 0; cell < ACTION_COUNT * BINDING_SLOTS; cell++) {
            const int32_t action = cell / BINDING_SLOTS;
            preferences.bindings.codes[SCHEME_KEYS][action][cell % BINDING_SLOTS] =
                int_min(first + cell, SDL_NUM_SCANCODES - 1);
            preferences.bindings.codes[SCHEME_PAD][action][cell % BINDING_SLOTS] =
                int_min(1 + cell, PAD_CODE_COUNT - 1);
        }
        assert_round_trip(&preferences);
    }
}

TEST(each_bad_line_gets_a_warning_and_a_default_and_the_rest_is_kept) {
    const Preferences preferences = load("[sound]\n"
                                         "music = loud\n"
                                         "effects = 30\n"
                                         "what is this\n"
                                         "[assists]\n"
                                         "speed = 20\n"
                                         "and this\n"
                                         "auto_fire = on\n"
                                         "[keys]\n"
                                         "attack = F, Banana\n"
                                         "special = G\n"
                                         "dance = H\n"
                                         "pause =\n");
    const char *const expected[] = {
        ":2: music is a whole number from 0 to 100, not `loud`\n",
        ":4: expected",
        ":6: speed is a whole number from 50 to 100, not `20`\n",
        ":7: expected",
        ":10: there is no key called `Banana`\n",
        ":12: there is no setting `dance` under [keys]\n",
        ":13: name a key or button here, or write `none`\n",
    };
    for (int32_t index = 0; index < COUNT_OF(expected); index++) {
        assert_non_null(strstr(buffer_text(&warnings), expected[index]));
    }
    assert_int_equal(preferences.values[SETTING_MUSIC], 80);
    assert_int_equal(preferences.values[SETTING_EFFECTS], 30);
    assert_int_equal(preferences.values[SETTING_SPEED], 100);
    assert_int_equal(preferences.values[SETTING_AUTO_FIRE], 1);
    assert_int_equal(bindings_first(&preferences.bindings, SCHEME_KEYS, ACTION_ATTACK),
                     SDL_SCANCODE_SPACE);
    assert_int_equal(bindings_first(&preferences.bindings, SCHEME_KEYS, ACTION_SPECIAL),
                     SDL_SCANCODE_G);
}

TEST(a_file_from_notepad_reads_like_a_clean_one) {
    const Preferences preferences = load("My settings\r\n\r\n"
                                         "[ Sound ]\r\n"
                                         "\tMUSIC : 40 %  \r\n"
                                         "[Display]\r\n"
                                         "High Contrast=Yes\r\n"
                                         "[player]\r\n"
                                         "; Zoë likes this one\r\n"
                                         "hero = \"Flying\"\r\n"
                                         "[Keys]\r\n"
                                         "Attack = left ctrl,enter");
    assert_string_equal(buffer_text(&warnings), "");
    assert_int_equal(preferences.values[SETTING_MUSIC], 40);
    assert_int_equal(preferences.values[SETTING_HIGH_CONTRAST], 1);
    assert_int_equal(preferences.values[SETTING_HERO], KIND_FLYING - KIND_PLAIN);
    const int32_t attack[BINDING_SLOTS] = {SDL_SCANCODE_LCTRL, SDL_SCANCODE_RETURN};
    assert_memory_equal(preferences.bindings.codes[SCHEME_KEYS][ACTION_ATTACK], attack,
                        sizeof attack);
}

static const char old_pad[] = "[pad]\nattack = A, RT\nspecial = B, LT\n";

TEST(bindings_at_the_old_defaults_move_to_the_new_layout) {
    Preferences usual;
    preferences_reset(&usual);
    Buffer text = {0};
    buffer_printf(
        &text, "%s[keys]\nuse_item = C, L\n[left_keys]\nuse_item = C\n[right_keys]\nuse_item = L\n",
        old_pad);
    assert_reads_as(&text, &usual);
}

TEST(a_changed_binding_stays_and_the_new_action_goes_without) {
    const Bindings bindings =
        load("[pad]\nattack = RT\nspecial = B, LT\n[left_keys]\nattack = Semicolon\n").bindings;
    assert_int_equal(bindings_first(&bindings, SCHEME_PAD, ACTION_ATTACK), PAD_RIGHT_TRIGGER);
    assert_int_equal(bindings_first(&bindings, SCHEME_PAD, ACTION_CALL), CODE_NONE);
    assert_int_equal(bindings_first(&bindings, SCHEME_PAD, ACTION_DASH), PAD_LEFT_TRIGGER);
    assert_true(bindings.is_owed[SCHEME_PAD][ACTION_CALL]);
    assert_true(bindings.is_owed[SCHEME_RIGHT_KEYS][ACTION_DASH]);
}

TEST(the_old_layout_can_be_chosen_again) {
    const Preferences before = load(old_pad);
    Preferences after = before;
    after.bindings.codes[SCHEME_PAD][ACTION_ATTACK][1] = PAD_RIGHT_TRIGGER;
    after.bindings.codes[SCHEME_PAD][ACTION_CALL][0] = code_find(SCHEME_PAD, "RS");
    Buffer text = {0};
    buffer_printf(&text, "%s", old_pad);
    preferences_edit(&before, &after, &text);
    assert_reads_as(&text, &after);
}

TEST(options_are_kept_in_a_folder_whose_name_is_not_ascii) {
    rig_open(NULL);
    rig_choose("Options");
    rig_tap(SDL_SCANCODE_LEFT);
    rig_choose("High contrast");
    rig_close();
    assert_non_null(strstr(sandbox_read(SETTINGS_FILE), "music = 70"));
    rig_open(NULL);
    assert_int_equal(app_setting(app, SETTING_MUSIC), 70);
    assert_true(app_present_options(app).high_contrast);
}

TEST(a_file_is_left_as_typed_unless_an_option_changes) {
    const char *typed = "; mine\n[sound]\nmusic = 10\neffects = oops\n";
    sandbox_write(SETTINGS_FILE, typed);
    rig_open(NULL);
    assert_non_null(strstr(app->painter.notice.text, ":4: effects"));
    rig_choose("Options");
    rig_tap(SDL_SCANCODE_ESCAPE);
    rig_close();
    assert_string_equal(sandbox_read(SETTINGS_FILE), typed);
}

TEST(a_file_in_another_encoding_is_named_and_never_replaced) {
    const char *typed = "[sound]\n; Zo\xeb\nmusic = 10\n";
    sandbox_write(SETTINGS_FILE, typed);
    rig_open(NULL);
    assert_non_null(strstr(app->painter.notice.text, ":2: the text is not UTF-8"));
    app_set_setting(app, SETTING_MUSIC, 40);
    rig_close();
    assert_string_equal(sandbox_read(SETTINGS_FILE), typed);
}

TEST(a_change_in_the_menus_touches_only_its_own_line) {
    sandbox_write(SETTINGS_FILE, "[sound]\nmusic = 50\n");
    rig_open(NULL);
    sandbox_write(SETTINGS_FILE, "Edited while the game runs\n"
                                 "[Sound]\n"
                                 "music = 90\n"
                                 "  MUSIC:50   ; the neighbours\n"
                                 "echo = on\n"
                                 "\n"
                                 "# no more\n"
                                 "[pad]\n"
                                 "rumble = oops");
    app_set_setting(app, SETTING_MUSIC, 40);
    app_set_setting(app, SETTING_EFFECTS, 30);
    app_set_setting(app, SETTING_GHOST, 0);
    rig_close();
    assert_string_equal(sandbox_read(SETTINGS_FILE), "Edited while the game runs\n"
                                                     "[Sound]\n"
                                                     "music = 90\n"
                                                     "  MUSIC: 40 ; the neighbours\n"
                                                     "echo = on\n"
                                                     "effects = 30\n"
                                                     "\n"
                                                     "# no more\n"
                                                     "[pad]\n"
                                                     "rumble = oops\n"
                                                     "[player]\n"
                                                     "ghost = off\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(every_setting_survives_the_file_at_both_ends_of_its_range),
        RIG_TEST(every_key_and_button_survives_the_file),
        RIG_TEST(each_bad_line_gets_a_warning_and_a_default_and_the_rest_is_kept),
        RIG_TEST(a_file_from_notepad_reads_like_a_clean_one),
        RIG_TEST(bindings_at_the_old_defaults_move_to_the_new_layout),
        RIG_TEST(a_changed_binding_stays_and_the_new_action_goes_without),
        RIG_TEST(the_old_layout_can_be_chosen_again),
        RIG_TEST(options_are_kept_in_a_folder_whose_name_is_not_ascii),
        RIG_TEST(a_file_is_left_as_typed_unless_an_option_changes),
        RIG_TEST(a_file_in_another_encoding_is_named_and_never_replaced),
        RIG_TEST(a_change_in_the_menus_touches_only_its_own_line),
    };
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    buffer_free(&warnings);
    return failures;
}
