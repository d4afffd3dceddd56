/* Loading a pack, step by step. */
#include "content/load.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "base/platform/folder.h"
#include "base/text.h"
#include "content/finish.h"
#include "content/sections.h"
#include "content/translations.h"

static void check_all_is_there(const Content *content, Problems *problems) {
    problems->file = pack_files_path(content->files);
    for (Sort sort = SORT_KIND; sort <= SORT_TILE; sort++) {
        for (int32_t id = 1; id < content_count(content, sort); id++) {
            if (content_named(content, sort, id)->file == NULL) {
                problems_error(problems, 0, "there is no [%s %s]", sort_nouns[sort],
                               content_name(content, sort, id));
            }
        }
    }
    if (content->game.file == NULL || content->theme_count == 0 || content->themes[0].is_sky) {
        problems_error(problems, 0, "there must be a [game], and a first [world] that has ground");
    }
    if (content->pack.named.file == NULL) {
        problems_error(problems, 0, "there is no [pack]");
    }
}

bool pack_name_of(const char *path, char name[PACK_NAME_BYTES], Error *error) {
    Path whole;
    if (!path_format(&whole, error, "%s", path)) {
        return false;
    }
    for (size_t end = strlen(whole.text); end > 1 && whole.text[end - 1] == '/'; end--) {
        whole.text[end - 1] = '\0';
    }
    /* `.` and `..` have their names further up. */
    if (*path_name(whole.text) == '.') {
        path_resolve(&whole, path);
    }
    char *last = whole.text + (path_name(whole.text) - whole.text);
    if (pack_name_ends(last, ".zip")) {
        last[strlen(last) - strlen(".zip")] = '\0';
    }
    return (*last != '\0' && strchr(last, ':') == NULL && text_is_printable(last) &&
            text_copy(name, PACK_NAME_BYTES, last)) ||
           error_at(error, path, 0, "a pack's name must be text of up to %d bytes, with no colon",
                    PACK_NAME_BYTES - 1);
}

static Content *begin(const Content *base, const char *path, Error *error) {
    Content *content = calloc(1, sizeof *content);
    if (content == NULL) {
        error_set(error, "out of memory");
        return NULL;
    }
    if (base != NULL) {
        *content = *base;
        content->texts = (Buffer){0};
        content->pack = (PackInfo){0};
        content->level_count = 0;
        content->story_count = 0;
        memset(content->stories, 0, sizeof content->stories);
    } else {
        content->base = content;
        sections_add_built_ins(content);
    }
    static atomic_uint_fast64_t loads;
    content->serial = ++loads;
    content->files = base == NULL || pack_name_of(path, content->pack_name, error)
                         ? pack_files_open(path, error)
                         : NULL;
    if (content->files == NULL) {
        content_free(content);
        return NULL;
    }
    return content;
}

Content *content_read(const Content *base, const char *path, Problems *problems) {
    Error error;
    Content *content = begin(base, path, &error);
    if (content == NULL) {
        problems_add(&problems->errors, &error);
        return NULL;
    }
    DataOutline outline = {0};
    outline_read(&outline, content, problems);
    sections_apply(&outline, content, problems);
    outline_free(&outline);
    const int32_t typing_errors = problems->errors.count;
    check_all_is_there(content, problems);
    const bool is_whole = problems->errors.count == typing_errors;
    if (is_whole) {
        content_finish(content, problems);
    }
    translations_read(content, problems);
    problems->file = path;
    if (content->texts.failed) {
        problems_error(problems, 0, "out of memory");
    }
    if (!is_whole || content->texts.failed) {
        content_free(content);
        return NULL;
    }
    return content;
}

Content *content_load(const Content *base, const char *path, Problems *problems) {
    const int32_t errors = problems->errors.count;
    Content *content = content_read(base, path, problems);
    if (problems->errors.count > errors) {
        content_free(content);
        return NULL;
    }
    return content;
}
