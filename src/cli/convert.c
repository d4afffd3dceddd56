/* `saucerfall convert IN OUT`. The level need only be readable: it may be half made. */
#include "cli/cli.h"
#include "level/level_file.h"

ExitStatus cli_convert(const Options *options) {
    const char *out = options->operands[1];
    Error error;
    if (level_file_format(out) == LEVEL_FORMAT_UNKNOWN) {
        error_at(&error, out, 0, "the name must end in .txt, .tmx or .tmj");
        return cli_fail(EXIT_BAD_USAGE, &error);
    }
    Draft draft;
    cli_read_level(&draft, options->run.catalogue, options->operands[0]);
    /* Only now is it known which file lies behind a level's id. */
    if (!outputs_check(&(Outputs){{[OUTPUT_LEVEL] = out}}, options->run.catalogue,
                       draft.problems.file, &error)) {
        draft_free(&draft);
        return cli_fail(EXIT_BAD_FILE, &error);
    }
    if (*draft.level.label.art_source != '\0') {
        problems_warn(&draft.problems, 0, "the map's own art is not carried over");
    }
    cli_print_problems(&draft.problems);
    ExitStatus status = draft.problems.errors.count == 0 ? EXIT_OK : EXIT_BAD_FILE;
    if (status == EXIT_OK && !level_file_write(&draft.level, out, &error)) {
        status = cli_fail(EXIT_BAD_FILE, &error);
    }
    draft_free(&draft);
    return status;
}
