#include "tools/sheet_files.h"

#include <stdio.h>

#include "base/text_file.h"

bool sheet_read_files(SpriteSheet *sheet, char *const *paths, int count) {
    Problems problems = {0};
    for (int i = 0; i < count; i++) {
        Buffer text = {0};
        Error error;
        problems.file = paths[i];
        if (!text_read_file(paths[i], SHEET_FILE_MAX_BYTES, &text, &error)) {
            problems_add(&problems.errors, &error);
        } else if (text.size > 0) {
            (i == 0 ? sheet_read_palette : sheet_read_sprites)(sheet, (char *)text.bytes,
                                                               &problems);
        }
        buffer_free(&text);
    }
    (void)fputs(buffer_text(&problems.errors.messages), stderr);
    const bool ok = problems.errors.count == 0;
    problems_free(&problems);
    return ok;
}
