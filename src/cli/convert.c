/* `saucerfall convert IN OUT`. The level need only be readable: it may be half made. */
#include "cli/cli.h"
#include "level/level_file.h"

static void warn_of_count(Draft *draft, int32_t count, const char *one, const char *many) {
    if (count > 0) {
        problems_warn(&draft->problems, 0, "%d %s not carried over", count,
                      count == 1 ? one : many);
    }
}

static void warn_of_losses(Draft *draft) {
    const Level *level = &draft->level;
    if (*level->label.art_source != '\0') {
        problems_warn(&draft->problems, 0, "the map's own art is not carried over");
    }
    warn_of_count(draft, draft->unkept.comments, "comment or title is", "comments or titles are");
    warn_of_count(draft, draft->unkept.objects, "object that plays no part is",
                  "objects that play no part are");
    warn_of_count(draft, draft->unkept.properties, "property that the game does not use is",
                  "properties that the game does not use are");
    if (draft->tiled.tile_layers > 2) {
        problems_warn(&draft->problems, 0, "the %d tile layers are flattened",
                      draft->tiled.tile_layers);
    }
    if (!point_is_zero(level->origin)) {
        problems_warn(&draft->problems, 0,
                      "the map is no longer infinite: its square %s becomes 0,0",
                      level_square_name(level, (Point){0, 0}).text);
    }
}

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
    if (draft.problems.errors.count == 0) {
        warn_of_losses(&draft);
    }
    cli_print_problems(&draft.problems);
    ExitStatus status = draft.problems.errors.count == 0 ? EXIT_OK : EXIT_BAD_FILE;
    if (status == EXIT_OK && !level_file_write(&draft.level, out, &error)) {
        status = cli_fail(EXIT_BAD_FILE, &error);
    }
    draft_free(&draft);
    return status;
}
