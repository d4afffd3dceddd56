#include "level/check/pack_levels.h"

#include "level/check/check.h"
#include "level/level_file.h"

static void copy_list(ProblemList *to, const ProblemList *from) {
    Error message;
    for (size_t at = 0; problems_next(from, &at, &message);) {
        problems_add(to, &message);
    }
    to->count += from->count - from->listed;
}

void pack_levels_check(const Content *content, Problems *problems) {
    int32_t squares = 0;
    size_t cost = 0;
    for (int32_t i = 0; i < content->level_count && !problems_are_full(&problems->errors); i++) {
        Draft draft;
        const bool is_whole =
            level_file_read_packed(&draft, content, content->files, content->levels[i].file);
        const Map *map = draft.level.map;
        squares += map != NULL ? map->width * map->height : 0;
        cost += draft.cost;
        const bool fits = squares <= PACK_MAX_SQUARES && cost <= PACK_MAX_DECODED_BYTES;
        if (!fits) {
            problems_error(&draft.problems, 0,
                           "with this, the pack's levels pass the limit of %d squares, or of %d "
                           "MiB decoded",
                           PACK_MAX_SQUARES, PACK_MAX_DECODED_BYTES >> 20);
        } else if (is_whole) {
            level_check(&draft.level, draft.lines, &draft.problems);
        }
        copy_list(&problems->errors, &draft.problems.errors);
        copy_list(&problems->warnings, &draft.problems.warnings);
        draft_free(&draft);
        if (!fits) {
            break;
        }
    }
}
