#include "fuzz/level_laws.h"

#include "base/text.h"
#include "fuzz/fuzzing.h"
#include "level/check/check.h"
#include "level/level_file.h"
#include "level/populate.h"
#include "level/same_level.h"
#include "named.h"

enum {
    /* Larger maps find nothing new, slowly. */
    MAX_ROUND_TRIP_SQUARES = 2000
};

static void require_printable(const ProblemList *list) {
    Error message;
    for (size_t at = 0; problems_next(list, &at, &message);) {
        fuzz_require(text_is_printable(message.message), "a message is printable");
    }
}

static void require_playable(Draft *draft, uint64_t seed) {
    Error error;
    fuzz_require(level_populate(&draft->level, seed, &error), "a checked level can be stocked");
    fuzz_require(!level_lacks_treasure(&draft->level), "a stocked level has treasure");
    level_check(&draft->level, draft->lines, &draft->problems);
    fuzz_require(problems_are_harmless(&draft->problems, &error), error.message);
    for (LevelFormat format = 0; format < LEVEL_FORMAT_UNKNOWN; format++) {
        fuzz_require(survives_format(&draft->level, format, &error), error.message);
    }
}

void require_level_laws(const uint8_t *data, size_t size, const char *path) {
    Draft draft;
    if (level_file_parse(&draft, testing_content(), data, size, path)) {
        const Map *map = draft.level.map;
        level_check(&draft.level, draft.lines, &draft.problems);
        if (draft.problems.errors.count == 0 && map->width * map->height < MAX_ROUND_TRIP_SQUARES) {
            require_playable(&draft, size);
        }
    } else {
        fuzz_require(draft.problems.errors.count > 0, "a refusal has a cause");
    }
    require_printable(&draft.problems.errors);
    require_printable(&draft.problems.warnings);
    draft_free(&draft);
}
