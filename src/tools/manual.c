#include "tools/manual.h"

#include <string.h>

#include "base/text.h"

const char *const manual_pages[] = {"bestiary.md", "perks.md", NULL};

bool manual_refresh(const Content *content, const char *page, Buffer *out, Error *error) {
    static const char opening[] = "<!-- from the data: ";
    static const char opening_end[] = " -->\n";
    for (const char *mark = strstr(page, opening); mark != NULL; mark = strstr(page, opening)) {
        const char *name = mark + strlen(opening);
        const char *name_end = strstr(name, opening_end);
        const char *next_mark = strstr(name, "<!-- ");
        char part[2 * ID_BYTES];
        if (name_end == NULL || (size_t)(name_end - name) >= sizeof part || next_mark == NULL ||
            next_mark < name_end || next_mark != strstr(name, "<!-- end -->")) {
            return error_set(error, "`%.40s` has no end", mark);
        }
        text_copy(part, (size_t)(name_end - name) + 1, name);
        buffer_append(out, page, (size_t)(name_end - page) + strlen(opening_end));
        buffer_printf(out, "\n");
        if (!manual_write_part(content, part, out)) {
            return error_set(error, "the data has no `%s`", part);
        }
        buffer_printf(out, "\n");
        page = next_mark;
    }
    buffer_append(out, page, strlen(page));
    return !out->failed || error_set(error, "out of memory");
}
