/* Plurals, numbers, capitals, line breaks and messages, with a small translation of our own. */
#include <stdlib.h>
#include <string.h>

#include "base/language.h"
#include "base/messages.h"
#include "present/font.h"
#include "present/letters.h"
#include "testing.h"

static const char polish[] =
    "msgid \"%d coin\"\nmsgid_plural \"%d coins\"\n"
    "msgstr[0] \"%d moneta\"\nmsgstr[1] \"%d monety\"\nmsgstr[2] \"%d monet\"\n"
    "msgid \"Goblin\"\nmsgstr \"Chochlik\"\n"
    "msgid \"Saved as %s\"\nmsgstr \"%n\"\n"
    "msgctxt \"message\"\nmsgid \"Not saved. %s\"\nmsgstr \"Nie zapisano. %s\"\n"
    "msgctxt \"message\"\nmsgid \"player %d lacks %s\"\nmsgstr \"%2$s: brak u %1$d\"\n";

static void read_book(Phrasebook *book, const char *po) {
    Buffer text = {0};
    Problems problems = {.file = "test.po"};
    buffer_printf(&text, "%s", po);
    phrasebook_free(book);
    phrasebook_read(book, &text, &problems);
    assert_true(problems_first(&problems, NULL));
    problems_free(&problems);
}

bool spy_read(const char *path, size_t limit, Buffer *text,
              Error *error) __asm__("__wrap_text_read_file");

/* In place of whichever .po file is asked for. */
bool spy_read(const char *path, size_t limit, Buffer *text, Error *error) {
    (void)path;
    (void)limit;
    (void)error;
    buffer_printf(text, "%s", polish);
    return true;
}

static void choose(const char *code) {
    assert_true(language_choose(language_find(code), NULL));
}

TEST(the_system_names_the_language_in_gettexts_order) {
    assert_int_equal(unsetenv("LANGUAGE") | unsetenv("LC_ALL") | unsetenv("LC_MESSAGES") |
                         setenv("LANG", "pt_PT.UTF-8", 1),
                     0);
    assert_int_equal(language_of_system(), language_find("pt_BR"));
    assert_int_equal(setenv("LC_ALL", "C", 1), 0);
    assert_int_equal(language_of_system(), LANGUAGE_ENGLISH);
    assert_int_equal(setenv("LANGUAGE", "sv:ko:de", 1), 0);
    assert_string_equal(languages[language_of_system()].code, "ko");
}

TEST(plurals_and_numbers_follow_the_language) {
    choose("pl");
    assert_string_equal(P_("%d coin", "%d coins", 1), "%d moneta");
    assert_string_equal(P_("%d coin", "%d coins", 22), "%d monety");
    assert_string_equal(P_("%d coin", "%d coins", 12), "%d monet");
    assert_string_equal(P_("%d coin", "%d coins", 21), "%d monet");
    assert_int_equal(language_plural_form(language_find("ru"), 210), 0);
    assert_int_equal(language_plural_form(language_find("fr"), 15), 0);
    assert_string_equal(language_number(1234).text, "1234");
    assert_string_equal(language_number(12345).text, "12\u00a0345");
    choose("de");
    assert_string_equal(language_tenths(12345).text, "1.234,5");
}

TEST(a_translation_that_is_unsafe_as_a_format_is_passed_over) {
    choose("pl");
    assert_string_equal(_("Saved as %s"), "Saved as %s");
}

TEST(a_fuzzy_entry_is_left_out) {
    Phrasebook book = {0};
    read_book(&book, "#, fuzzy\nmsgid \"a\"\nmsgstr \"b\"\n\nmsgid \"c\"\nmsgstr \"\"\n\"d\"\n");
    assert_null(phrasebook_find(&book, "a"));
    assert_string_equal(phrasebook_find(&book, "c")->forms[0], "d");
    phrasebook_free(&book);
}

static void assert_message(const char *english, const char *shown) {
    Buffer text = {0};
    message_translate(english, &text);
    assert_string_equal(buffer_text(&text), shown);
    buffer_free(&text);
}

TEST(a_message_is_translated_with_its_cause) {
    choose("pl");
    assert_message("Not saved. /a/%n.save:3: player 2 lacks keys",
                   "Nie zapisano. /a/%n.save:3: keys: brak u 2");
    assert_message("Not saved: a: b: c: d: e: f: g: h", "Not saved: a: b: c: d: e: f: g: h");
    assert_message("Not saved. Goblin", "Nie zapisano. Chochlik");
    assert_message("", "");
}

TEST(capitals_follow_the_script) {
    char text[16];
    letters_capitalise(text, sizeof text, "süß", INT32_MAX);
    assert_string_equal(text, "SÜSS");
    letters_capitalise(text, sizeof text, "лёгкий уровень", 1);
    assert_string_equal(text, "Лёгкий у");
}

static void assert_first_line(const char *text, int32_t room, const char *expected) {
    const TextLine line = font_take_line(FONT_SMALL, &text, room);
    assert_int_equal(line.end - line.start, strlen(expected));
    assert_int_equal(line.width, font_width(FONT_SMALL, expected));
}

TEST(lines_break_as_the_script_has_it) {
    assert_first_line("空を呼ぶ敵", 48, "空を呼ぶ");
    assert_first_line("空を呼ぶ。敵", 48, "空を呼");
    assert_first_line("空を呼「敵」", 48, "空を呼");
    assert_first_line("하늘을 부르세요", 72, "하늘을");
    assert_first_line("va vite\u00a0!", 48, "va");
    assert_first_line("Frost-Koloss", 48, "Frost-");
    assert_first_line("空を", 1, "空");
}

TEST(wide_letters_are_drawn_whole_in_every_size) {
    Font *font = font_load(NULL);
    for (FontSize size = 0; size < FONT_SIZE_COUNT; size++) {
        Canvas canvas;
        assert_true(canvas_init(&canvas, 40, 40, NULL));
        const int32_t width = font_draw(font, &canvas, (Point){0, 0},
                                        (TextStyle){size, .colour = COLOUR_WHITE}, "国");
        Point least = {40, 40};
        Point most = {0, 0};
        for (int32_t i = 0; i < 40 * 40; i++) {
            if (canvas.pixels[i] != 0) {
                least = (Point){int_min(least.x, i % 40), int_min(least.y, i / 40)};
                most = (Point){int_max(most.x, i % 40), int_max(most.y, i / 40)};
            }
        }
        assert_in_range(most.x - least.x, width * 2 / 3, width - 1);
        assert_in_range(most.y - least.y, width * 2 / 3, font_height(size) - 1);
        for (const char *text = "あ龙한"; *text != '\0';) {
            assert_true(font_has_letter(font, size, letter_take(&text)));
        }
        canvas_free(&canvas);
    }
    font_free(font);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_system_names_the_language_in_gettexts_order),
        cmocka_unit_test(plurals_and_numbers_follow_the_language),
        cmocka_unit_test(a_translation_that_is_unsafe_as_a_format_is_passed_over),
        cmocka_unit_test(a_fuzzy_entry_is_left_out),
        cmocka_unit_test(a_message_is_translated_with_its_cause),
        cmocka_unit_test(capitals_follow_the_script),
        cmocka_unit_test(lines_break_as_the_script_has_it),
        cmocka_unit_test(wide_letters_are_drawn_whole_in_every_size),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
