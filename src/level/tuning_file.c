#include "base/file.h"
#include "base/text.h"
#include "base/words.h"
#include "content/ini.h"
#include "level/load.h"

typedef struct TuningReader {
    Tuning values;
    Tuning lines; /* where each value was set, or 0 */
} TuningReader;

static int32_t *field_in(Tuning *tuning, Kind kind, const TuningField *field) {
    char *group = kind == KIND_NONE ? (char *)&tuning->game : (char *)&tuning->kinds[kind];
    return (int32_t *)(group + field->offset);
}

static bool refuse_section(const IniEntry *entry, Error *cause) {
    if (entry->section_line == 0) {
        return error_set(cause, "`%s` needs a section above it, such as [game]", entry->key);
    }
    Nearest nearest = {.word = entry->section};
    nearest_consider(&nearest, "game");
    for (Kind kind = KIND_NONE + 1; kind < KIND_COUNT; kind++) {
        nearest_consider(&nearest, kind_name(kind));
    }
    return error_set(cause, "unknown section [%s] on line %d; the nearest is [%s]", entry->section,
                     entry->section_line, nearest.name);
}

static const TuningField *find_field(const TuningField *fields, const char *key, Error *cause) {
    Nearest nearest = {.word = key};
    for (const TuningField *field = fields; field->name != NULL; field++) {
        if (text_same_name(key, field->name)) {
            return field;
        }
        nearest_consider(&nearest, field->name);
    }
    error_set(cause, "unknown key `%s`; the nearest is `%s`", key, nearest.name);
    return NULL;
}

static bool take_entry(void *context, const IniEntry *entry, Error *cause) {
    TuningReader *reader = context;
    if (entry->key == NULL) {
        return true;
    }
    const Kind kind = kind_find(entry->section);
    if (kind == KIND_NONE && !text_same_name(entry->section, "game")) {
        return refuse_section(entry, cause);
    }
    const TuningField *field =
        find_field(kind == KIND_NONE ? game_tuning_fields : kind_tuning_fields, entry->key, cause);
    if (field == NULL) {
        return false;
    }
    int32_t *line = field_in(&reader->lines, kind, field);
    if (*line != 0) {
        return error_set(cause, "`%s` was already set on line %d", field->name, *line);
    }
    *line = entry->line;
    int32_t *value = field_in(&reader->values, kind, field);
    return text_to_int(entry->value, field->low, field->high, value) ||
           error_set(cause, "`%s` must be a whole number from %d to %d, not `%s`", field->name,
                     field->low, field->high, entry->value);
}

bool tuning_load(Tuning *tuning, const char *path, Error *error) {
    Path shipped;
    if (path == NULL && !asset_path(&shipped, "tuning.ini", error)) {
        return false;
    }
    const char *file = path == NULL ? shipped.text : path;
    TuningReader reader = {0};
    Problems problems = {.file = file};
    ini_read_file(take_entry, &reader, &problems);
    const bool ok = problems_first(&problems, error);
    problems_free(&problems);
    if (!ok) {
        return false;
    }
    for (const TuningField *field = game_tuning_fields; field->name != NULL; field++) {
        if (*field_in(&reader.values, KIND_NONE, field) < field->low) {
            return error_at(error, file, 0, "[game] lacks `%s`", field->name);
        }
    }
    *tuning = reader.values;
    return true;
}
