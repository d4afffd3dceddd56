#include "base/language.h"

#include <inttypes.h>
#include <stdatomic.h>
#include <stdio.h>
#include <string.h>

#include "base/geometry.h"
#include "base/platform/places.h"
#include "base/text.h"
#include "base/text_file.h"

#define LANGUAGE_ROW(...) {__VA_ARGS__},
const Language languages[LANGUAGE_COUNT] = {EACH_LANGUAGE(LANGUAGE_ROW)};

/* A book is read when first chosen and then kept, since screens and other threads hold its texts.
 */
static Phrasebook books[LANGUAGE_COUNT];
static atomic_int chosen = LANGUAGE_ENGLISH;

int32_t language_find(const char *code) {
    char letters[4];
    const size_t length = strcspn(code, "_-.@:");
    if (length >= sizeof letters) {
        return -1;
    }
    text_copy(letters, length + 1, code);
    for (int32_t language = 0; language < LANGUAGE_COUNT; language++) {
        const char *ours = languages[language].code;
        if (text_same_name(letters, (char[]){ours[0], ours[1], '\0'})) {
            return language;
        }
    }
    return -1;
}

/* In gettext's order, but whether or not the system has generated such a locale. */
int32_t language_of_system(void) {
    for (const char *list = environment_value("LANGUAGE"); list != NULL; list = strchr(list, ':')) {
        list += *list == ':';
        if (language_find(list) >= 0) {
            return language_find(list);
        }
    }
    const char *const variables[] = {"LC_ALL", "LC_MESSAGES", "LANG"};
    for (int32_t index = 0; index < COUNT_OF(variables); index++) {
        const char *locale = environment_value(variables[index]);
        if (locale != NULL) {
            return int_max(language_find(locale), LANGUAGE_ENGLISH);
        }
    }
    return LANGUAGE_ENGLISH;
}

static bool read_book(int32_t language, Error *error) {
    Path name;
    Path path;
    Buffer text = {0};
    Problems problems = {.file = path.text};
    bool ok = path_format(&name, error, "po/%s.po", languages[language].code) &&
              asset_path(&path, name.text, error) &&
              text_read_file(path.text, PHRASEBOOK_MAX_BYTES, &text, error);
    if (ok) {
        phrasebook_read(&books[language], &text, &problems);
        ok = problems_first(&problems, error);
    }
    if (!ok) {
        phrasebook_free(&books[language]);
    }
    problems_free(&problems);
    buffer_free(&text);
    return ok;
}

bool language_choose(int32_t language, Error *error) {
    if (language != LANGUAGE_ENGLISH && books[language].text.size == 0 &&
        !read_book(language, error)) {
        return false;
    }
    chosen = language;
    return true;
}

int32_t language_chosen(void) {
    return chosen;
}

const Phrasebook *language_book(void) {
    return &books[chosen];
}

const char *language_text(const char *key) {
    const PhraseEntry *phrase = phrasebook_find(&books[chosen], key);
    if (phrase != NULL && phrase->suits_printf && phrase->plural == NULL) {
        return phrase->forms[0];
    }
    const char *after_context = strchr(key, '\004');
    return after_context != NULL ? after_context + 1 : key;
}

const char *language_plural(const char *one, const char *several, int64_t count) {
    const int32_t language = chosen;
    const PhraseEntry *phrase = phrasebook_find(&books[language], one);
    const int32_t form = language_plural_form(language, count % 1000000000 * 10);
    if (phrase != NULL && phrase->suits_printf && phrase->plural != NULL &&
        strcmp(phrase->plural, several) == 0 && form < phrase->form_count) {
        return phrase->forms[form];
    }
    return count == 1 ? one : several;
}

const char *language_data_text(const Phrasebook *of_pack, const char *text) {
    const PhraseEntry *phrase = phrasebook_find(of_pack, text);
    phrase = phrase != NULL ? phrase : phrasebook_find(&books[chosen], text);
    return phrase != NULL ? phrase->forms[0] : text;
}

int32_t language_plural_form(int32_t language, int64_t tenths) {
    const int64_t whole = tenths / 10;
    const bool is_teen = whole % 100 / 10 == 1;
    const bool is_few = tenths % 10 != 0 || (!is_teen && whole % 10 >= 2 && whole % 10 <= 4);
    switch (languages[language].plurals) {
    case PLURAL_NEVER:
        break;
    case PLURAL_UNLESS_ONE:
        return tenths != 10;
    case PLURAL_FROM_TWO:
        return whole >= 2;
    case PLURAL_POLISH:
        return is_few ? 1 : whole == 1 ? 0 : 2;
    case PLURAL_RUSSIAN:
        return is_few ? 1 : whole % 10 == 1 && !is_teen ? 0 : 2;
    }
    return 0;
}

NumberText language_number(int64_t number) {
    const Language *language = &languages[chosen];
    const bool is_grouped = number >= language->least_grouped || number <= -language->least_grouped;
    char digits[24];
    const int length = snprintf(digits, sizeof digits, "%" PRId64, number);
    NumberText written = {""};
    size_t used = 0;
    for (int index = 0; index < length; index++) {
        const bool starts_group = is_grouped && index > (number < 0) && (length - index) % 3 == 0;
        used += (size_t)snprintf(written.text + used, sizeof written.text - used, "%s%c",
                                 starts_group ? language->group_mark : "", digits[index]);
    }
    return written;
}

NumberText language_tenths(int64_t tenths) {
    NumberText written = language_number(tenths / 10);
    const size_t used = strlen(written.text);
    if (tenths % 10 > 0) {
        snprintf(written.text + used, sizeof written.text - used, "%s%d",
                 languages[chosen].decimal_mark, (int)(tenths % 10));
    }
    return written;
}
