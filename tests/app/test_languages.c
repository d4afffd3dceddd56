/* Choosing a language, and a pack's own translations. */
#include <stdlib.h>
#include <string.h>

#include "app/rig.h"
#include "content/perk_words.h"
#include "content/translations.h"

static void assert_language(const char *code) {
    assert_string_equal(languages[language_chosen()].code, code);
}

static void open_in(const char *code, const char *what, const char *trace_path) {
    rig_launch(&(AppLaunch){.what = what,
                            .options = run_default_options(rig_catalogue()),
                            .ticks = -1,
                            .language = code,
                            .trace_path = trace_path});
}

TEST(options_overrule_the_system_and_the_command_line_overrules_both_for_once) {
    assert_int_equal(setenv("LANGUAGE", "ru", 1), 0);
    rig_open(NULL);
    assert_language("ru");
    rig_choose(_("Options"));
    rig_select(_("Language"));
    rig_tap(SDL_SCANCODE_LEFT);
    assert_language("zh_CN");
    rig_close();
    open_in("fr", NULL, NULL);
    assert_language("fr");
    rig_close();
    assert_non_null(strstr(sandbox_read(SETTINGS_FILE), "language = zh_CN"));
    rig_open(NULL);
    assert_language("zh_CN");
}

static ShortText trace_in(const char *code) {
    const ShortText name = short_text("%s.txt", code);
    const ShortText path = short_text("%s", sandbox_path(name.text));
    open_in(code, "1-1", path.text);
    app_notify(app, "Pad connected");
    rig_close();
    return short_text("%s", sandbox_read(name.text));
}

TEST(the_trace_stays_english) {
    const ShortText german = trace_in("de");
    assert_non_null(strstr(german.text, "# game 1-1 The Cloister Gate, on normal"));
    assert_non_null(strstr(german.text, "# notice Pad connected"));
}

static void assert_sentence(int32_t stacks, const char *expected) {
    Buffer sentence = {0};
    perk_sentence(app->content, content_find(app->content, SORT_PERK, "tip"), stacks, &sentence,
                  NULL);
    assert_string_equal(buffer_text(&sentence), expected);
    buffer_free(&sentence);
}

TEST(a_pack_translates_its_own_words) {
    sandbox_write(
        "moon/pack.ini",
        "[pack]\ntitle = Moon\n[perk tip]\non = killed\ndoes = heal\namount = 1\nrest = 90\n"
        "about = Mends {amount* point} in {rest second}.\n");
    sandbox_write("moon/po/pl.po", "msgid \"Moon\"\nmsgstr \"Księżyc %n\"\n"
                                   "msgid \"Mends {amount* point} in {rest second}.\"\n"
                                   "msgstr \"Co {rest} s: {amount punkt|punkty|punktów}.\"\n"
                                   "msgctxt \"adjective\"\nmsgid \"Dusty\"\nmsgstr \"Pyłu\"\n"
                                   "msgid \"Craters\"\nmsgstr \"Kratery\"\n");
    rig_name_pack(sandbox_path("moon"));
    open_in("pl", NULL, NULL);
    assert_string_equal(content_text(app->content, app->content->pack.named.title), "Księżyc %n");
    assert_sentence(1, "Co 1,5 s: 1 punkt.");
    assert_sentence(3, "Co 1,5 s: 3 punkty.");
    assert_sentence(5, "Co 1,5 s: 5 punktów.");
    assert_string_equal(content_level_name(app->content, "The Dusty Craters").text,
                        short_text(_("The %s %s"), "Pyłu", "Kratery").text);
    assert_string_equal(content_level_name(app->content, "The Odd Craters").text,
                        "The Odd Craters");
    assert_true(language_choose(LANGUAGE_ENGLISH, NULL));
    assert_sentence(3, "Mends 3 points in 1.5 seconds.");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(options_overrule_the_system_and_the_command_line_overrules_both_for_once),
        RIG_TEST(the_trace_stays_english),
        RIG_TEST(a_pack_translates_its_own_words),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
