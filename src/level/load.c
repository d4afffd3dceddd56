#include "level/load.h"

#include <string.h>

#include "level/check/check.h"
#include "level/digest.h"
#include "level/level_file.h"
#include "level/populate.h"

/* Frees the draft, and leaves the level all zero unless it had no error. */
static bool take_level(Draft *draft, Level *level, Error *error) {
    const bool ok = problems_are_harmless(&draft->problems, error);
    *level = (Level){0};
    if (ok) {
        *level = draft->level;
        draft->level = (Level){0};
    }
    draft_free(draft);
    return ok;
}

bool level_from_text(Level *level, const Content *content, const char *text, const char *name,
                     Error *error) {
    Draft draft;
    level_file_parse(&draft, content, text, strlen(text), name);
    return take_level(&draft, level, error);
}

static bool make_ready(Draft *draft, bool is_whole, uint64_t seed, Level *level, Error *error) {
    if (is_whole) {
        level_check(&draft->level, draft->lines, &draft->problems);
    }
    if (draft->problems.errors.count == 0) {
        draft->level.digest = level_digest(&draft->level);
        Error cause;
        if (!level_populate(&draft->level, seed, &cause)) {
            problems_error(&draft->problems, 0, "%s", cause.message);
        }
    }
    return take_level(draft, level, error);
}

bool level_load(Level *level, const Content *content, const char *path, uint64_t seed,
                Error *error) {
    Draft draft;
    return make_ready(&draft, level_file_read(&draft, content, path), seed, level, error);
}

bool level_load_packed(Level *level, const Content *content, const PackFiles *files,
                       const char *name, uint64_t seed, Error *error) {
    Draft draft;
    const bool is_whole = level_file_read_packed(&draft, content, files, name);
    return make_ready(&draft, is_whole, seed, level, error);
}
