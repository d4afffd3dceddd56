#include "level/load.h"

#include <string.h>

#include "base/decode.h"
#include "base/file.h"
#include "level/text/text_level.h"

static bool take_level(Draft *draft, Level *level, Error *error) {
    const bool ok = problems_are_harmless(&draft->problems, error);
    *level = ok ? draft->level : (Level){0};
    if (ok) {
        draft->level = (Level){0};
    }
    draft_free(draft);
    return ok;
}

bool level_from_text(Level *level, const char *text, const char *name, Error *error) {
    Draft draft = {.problems.file = name};
    Buffer copy = {0};
    buffer_append(&copy, text, strlen(text));
    Error fault;
    if (decode_text(&copy, LEVEL_MAX_FILE_BYTES, name, &fault)) {
        text_level_read(&draft, (char *)copy.bytes);
    } else {
        problems_add(&draft.problems.errors, &fault);
    }
    buffer_free(&copy);
    return take_level(&draft, level, error);
}

bool level_load(Level *level, const char *path, uint64_t seed, Error *error) {
    (void)seed;
    Buffer text = {0};
    const bool ok = decode_file(path, LEVEL_MAX_FILE_BYTES, &text, error) &&
                    level_from_text(level, buffer_text(&text), path, error);
    buffer_free(&text);
    return ok;
}
