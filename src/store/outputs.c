#include "store/outputs.h"

#include <string.h>

#include "base/platform/disk.h"
#include "base/platform/folder.h"
#include "base/platform/safe_file.h"
#include "level/level_file.h"
#include "run/trace.h"
#include "store/inputs.h"
#include "store/save.h"

static bool holds_trace(const char *path) {
    enum {
        SAMPLE_BYTES = 64 << 10
    };
    Buffer start = {0};
    file_read_start(path, SAMPLE_BYTES, &start, NULL);
    const bool is_trace = trace_is_recognised(buffer_text(&start));
    buffer_free(&start);
    return is_trace;
}

static bool holds_picture(const char *path) {
    static const char signature[] = "\x89PNG\r\n\x1a\n";
    Buffer start = {0};
    file_read_start(path, strlen(signature), &start, NULL);
    const bool is_png = strcmp(buffer_text(&start), signature) == 0;
    buffer_free(&start);
    return is_png;
}

static bool holds(OutputKind kind, const Content *content, const char *path) {
    switch (kind) {
    case OUTPUT_SAVE:
        return file_kind(path) == FILE_SAVE;
    case OUTPUT_REPLAY:
        return file_kind(path) == FILE_REPLAY;
    case OUTPUT_TRACE:
        return holds_trace(path);
    case OUTPUT_PICTURE:
        return holds_picture(path);
    default:
        return level_file_is_recognised(content, path);
    }
}

static const struct {
    const char *name;
    int write_flags;
} kinds[OUTPUT_KIND_COUNT] = {
    [OUTPUT_SAVE] = {"save", WRITE_BACKUP},
    [OUTPUT_REPLAY] = {"replay", 0},
    [OUTPUT_TRACE] = {"trace", 0},
    [OUTPUT_PICTURE] = {"screenshot", 0},
    [OUTPUT_LEVEL] = {"level", WRITE_BACKUP},
};

/* A file that is about to be replaced: an output, or the backup of one. */
typedef struct Target {
    OutputKind kind;
    const char *path;
    const char *role; /* to go before the kind's name in an error */
} Target;

static bool spares_inputs(const Target *target, const Outputs *outputs, Catalogue *catalogue,
                          const char *input, Error *error) {
    const bool goes_on = target->kind == OUTPUT_SAVE && input != NULL &&
                         save_is_named(catalogue, input) && file_kind(input) == FILE_SAVE &&
                         paths_are_one_file(input, outputs->paths[OUTPUT_SAVE]);
    /* Only a picture could be taken for one of the files that the input brings with it. */
    const bool is_input =
        input_is_file(catalogue, input, target->path) ||
        (target->kind == OUTPUT_PICTURE && input_draws_from(catalogue, input, target->path));
    return goes_on || !is_input ||
           error_at(error, target->path, 0,
                    "this command uses the file, so %s %s may not replace it; choose another name",
                    target->role, kinds[target->kind].name);
}

static bool spares_other_outputs(const Target *target, const Outputs *outputs, Error *error) {
    for (OutputKind kind = 0; kind < OUTPUT_KIND_COUNT; kind++) {
        const char *other = outputs->paths[kind];
        if (kind != target->kind && other != NULL && paths_are_one_file(target->path, other)) {
            return error_at(error, target->path, 0,
                            "one file cannot hold both %s %s and the %s; choose another name",
                            target->role, kinds[target->kind].name, kinds[kind].name);
        }
    }
    return true;
}

static bool spares_other_kinds(const Target *target, const Content *content, Error *error) {
    const char *name = kinds[target->kind].name;
    return !path_has_contents(target->path) || holds(target->kind, content, target->path) ||
           error_at(error, target->path, 0,
                    "not a %s, so %s %s may not replace it; remove it or choose another name", name,
                    target->role, name);
}

static bool loses_nothing(const Target *target, const Outputs *outputs, Catalogue *catalogue,
                          const char *input, Error *error) {
    return spares_inputs(target, outputs, catalogue, input, error) &&
           (path_is_stream(target->path) ||
            (spares_other_outputs(target, outputs, error) &&
             spares_other_kinds(target, catalogue_chosen(catalogue), error)));
}

static bool check_output(OutputKind kind, const Outputs *outputs, Catalogue *catalogue,
                         const char *input, Error *error) {
    const char *path = outputs->paths[kind];
    const int flags = kinds[kind].write_flags;
    Path backup;
    return loses_nothing(&(Target){kind, path, "the"}, outputs, catalogue, input, error) &&
           (!safe_write_backs_up(path, flags) ||
            (backup_path(&backup, path, error) &&
             loses_nothing(&(Target){kind, backup.text, "the backup of the"}, outputs, catalogue,
                           input, error))) &&
           (kind == OUTPUT_TRACE ? trace_can_open(path, error)
                                 : safe_write_is_allowed(path, flags, error));
}

bool outputs_check(const Outputs *outputs, Catalogue *catalogue, const char *input, Error *error) {
    for (OutputKind kind = 0; kind < OUTPUT_KIND_COUNT; kind++) {
        if (outputs->paths[kind] != NULL && !check_output(kind, outputs, catalogue, input, error)) {
            return false;
        }
    }
    return true;
}
