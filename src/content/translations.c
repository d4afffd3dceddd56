#include "content/translations.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/language.h"
#include "base/text.h"

struct Translations {
    Phrasebook books[LANGUAGE_COUNT];
};

const char *content_text(const Content *content, const char *text) {
    const Translations *own = content->translations;
    return language_data_text(own != NULL ? &own->books[language_chosen()] : &(Phrasebook){0},
                              text);
}

const char *content_title(const Content *content, Sort sort, int32_t id) {
    return content_text(content, content_named(content, sort, id)->title);
}

LevelName content_level_name(const Content *content, const char *name) {
    static const char article[] = "The ";
    LevelName shown;
    const char *whole = content_text(content, name);
    text_copy(shown.text, sizeof shown.text, whole);
    if (whole != name || strncmp(name, article, strlen(article)) != 0) {
        return shown;
    }
    const char *words = name + strlen(article);
    for (const char *gap = strchr(words, ' '); gap != NULL; gap = strchr(gap + 1, ' ')) {
        char key[2 * NAME_BYTES];
        snprintf(key, sizeof key, "adjective\004%.*s", (int)(gap - words), words);
        const char *adjective = content_text(content, key);
        const char *noun = content_text(content, gap + 1);
        if (adjective != key && noun != gap + 1) {
            /* Translators: a generated level, as in "The Mossy Halls": an adjective, and a noun.
               Any adjective may meet any noun, so choose a pattern that needs no agreement, such as
               "%2$s %1$s" with adjectives like "of moss". */
            snprintf(shown.text, sizeof shown.text, _("The %s %s"), adjective, noun);
        }
    }
    return shown;
}

static void read_file(Content *content, const char *name, Problems *problems) {
    const int32_t language = language_find(pack_name_stem(name).text);
    problems->file = pack_files_full_name(content->files, name);
    if (language < 0 || content->translations->books[language].text.size > 0) {
        problems_warn(problems, 0, "it is not used: %s",
                      language < 0 ? "the game has no language of that code"
                                   : "another file is for the same language");
        return;
    }
    Buffer text = {0};
    if (pack_files_read_text(content->files, name, PHRASEBOOK_MAX_BYTES, &text, problems)) {
        phrasebook_read(&content->translations->books[language], &text, problems);
    }
    buffer_free(&text);
}

void translations_read(Content *content, Problems *problems) {
    /* The game's own are read one at a time, by language_choose. */
    if (content_is_base(content)) {
        return;
    }
    content->translations = calloc(1, sizeof *content->translations);
    if (content->translations == NULL) {
        problems_error(problems, 0, "out of memory");
        return;
    }
    const char *name = NULL;
    for (int32_t at = 0; (name = pack_files_next(content->files, "po/", &at)) != NULL;) {
        Path source;
        if (pack_name_ends(name, ".po")) {
            read_file(content, name, problems);
        } else if (pack_name_ends(name, ".mo") &&
                   path_format(&source, NULL, "po/%s.po", pack_name_stem(name).text) &&
                   !pack_files_has(content->files, source.text)) {
            problems->file = pack_files_full_name(content->files, name);
            problems_warn(problems, 0, "it is not used: the game reads `%s`, which msgunfmt makes",
                          source.text);
        }
    }
}

void translations_free(Content *content) {
    for (int32_t language = 0; content->translations != NULL && language < LANGUAGE_COUNT;
         language++) {
        phrasebook_free(&content->translations->books[language]);
    }
    free(content->translations);
}
