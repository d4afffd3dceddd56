/* Finds the level that `check` or `convert` is given. */
#include "cli/cli.h"
#include "level/level_file.h"
#include "run/tricks.h"

bool cli_read_level(Draft *draft, Catalogue *catalogue, const char *what) {
    Error error;
    const Content *content = run_content_of(catalogue, what, &error);
    *draft = (Draft){.problems.file = what};
    if (content == NULL) {
        problems_add(&draft->problems.errors, &error);
        return false;
    }
    const int32_t trick = tricks_find(content, what);
    if (trick >= 0) {
        return level_file_read_packed(draft, content, content->files, tricks_name(trick).file);
    }
    if ((run_mode_of(catalogue, what)->flags & MODE_IN_ORDER) == 0) {
        return level_file_read(draft, content, what);
    }
    const int32_t index = content_find_level(content, what);
    return index >= 0
               ? level_file_read_packed(draft, content, content->files, content->levels[index].file)
               : problems_error(&draft->problems, 0, "the pack lists no such level");
}
