#include "level/level_file.h"

#include <string.h>

#include "base/file.h"
#include "base/platform/folder.h"
#include "base/platform/safe_file.h"
#include "base/text.h"
#include "base/text_file.h"
#include "level/text/text_level.h"
#include "level/tiled/kit.h"
#include "level/tiled/node.h"
#include "level/tiled/tiled.h"

enum {
    TMJ_POINT_BYTES = 48 /* the least that a point of a route takes */
};

/* Read as a text level, a Tiled map with a damaged start, or one exported as Lua or JavaScript,
 * would get an error for every line and none for the cause. */
static bool read_text_level(Draft *draft, char *text) {
    const bool mentions_tiled = strstr(text, "tilewidth") != NULL &&
                                strstr(text, "tileheight") != NULL &&
                                text_level_find_heading(text) == NULL;
    const bool ok = text_level_read(draft, text);
    if (!mentions_tiled || draft->problems.errors.count == 0) {
        return ok;
    }
    const Draft blank = {.content = draft->content,
                         .files = draft->files,
                         .problems.file = draft->problems.file,
                         .cost = draft->cost};
    draft_free(draft);
    *draft = blank;
    return problems_error(&draft->problems, 1,
                          "a Tiled map must start with `<` or `{`; remove what comes before, or "
                          "save it as TMX or JSON");
}

/* A text level's title may start with a brace, but no line of JSON is a heading. */
static bool is_tiled(const char *text) {
    return node_is_markup(text) && !(*text == '{' && text_level_find_heading(text) != NULL);
}

/* Frees the text. */
static bool read_bytes(Draft *draft, Buffer *text) {
    Error error;
    draft->cost = text->size;
    bool ok = text_from_bytes(text, draft->problems.file, &error);
    if (!ok) {
        problems_add(&draft->problems.errors, &error);
    } else if (is_tiled(buffer_text(text))) {
        ok = tiled_read(draft, text, NULL);
    } else {
        ok = read_text_level(draft, (char *)text->bytes);
    }
    buffer_free(text);
    return ok;
}

static bool read_source(Draft *draft, const char *source) {
    Buffer text = {0};
    Error error;
    if (!level_source_read(draft->files, source, LEVEL_MAX_FILE_BYTES, &text, &error)) {
        problems_add(&draft->problems.errors, &error);
        buffer_free(&text);
        return false;
    }
    return read_bytes(draft, &text);
}

bool level_file_read(Draft *draft, const Content *content, const char *path) {
    *draft = draft_blank(content, NULL, path);
    return read_source(draft, path);
}

bool level_file_read_packed(Draft *draft, const Content *content, const PackFiles *files,
                            const char *name) {
    *draft = draft_blank(content, files, name);
    return read_source(draft, name);
}

bool level_file_parse(Draft *draft, const Content *content, const void *bytes, size_t size,
                      const char *path) {
    *draft = draft_blank(content, NULL, path);
    Buffer text = {0};
    buffer_append(&text, bytes, size);
    return read_bytes(draft, &text);
}

/* Almost any text reads as a bare grid with errors, so one of those must be free of them. */
bool level_file_is_recognised(const Content *content, const char *path) {
    Draft draft;
    const bool is_whole = level_file_read(&draft, content, path);
    bool is_level =
        draft.is_tiled ? draft.level.map != NULL : is_whole && draft.problems.errors.count == 0;
    if (!is_level && !draft.is_tiled) {
        Buffer text = {0};
        is_level = text_read_file(path, LEVEL_MAX_FILE_BYTES, &text, NULL) &&
                   text_level_find_heading(buffer_text(&text)) != NULL;
        buffer_free(&text);
    }
    draft_free(&draft);
    return is_level;
}

LevelFormat level_file_format(const char *path) {
    static const char *const extensions[] = {".txt", ".tmx", ".tmj", ".json"};
    const char *dot = strrchr(path, '.');
    const int32_t index = dot == NULL ? -1 : text_find_name(dot, extensions, COUNT_OF(extensions));
    return index < 0 ? LEVEL_FORMAT_UNKNOWN : (LevelFormat)int_min(index, LEVEL_FORMAT_TMJ);
}

bool level_file_is_named(const char *path) {
    return level_file_format(path) != LEVEL_FORMAT_UNKNOWN || pack_name_ends(path, ".csv") ||
           pack_name_ends(path, ".tsv");
}

/* Only Tiled needs the picture: a copy beside the map if there is one, or else the game's. */
static const char *find_kit_image(const char *map_path, Path *found) {
    Path path;
    const bool is_beside = path_beside(&path, map_path, KIT_IMAGE, NULL) && file_exists(path.text);
    const bool is_shipped =
        !is_beside && asset_path(&path, "tiled/" KIT_IMAGE, NULL) && path_resolve(found, path.text);
    return is_shipped ? found->text : KIT_IMAGE;
}

/* Converting the same level twice must not push the original out of its backup. */
static int backup_flag(const char *path, const Buffer *contents) {
    return file_holds(path, contents) ? 0 : WRITE_BACKUP;
}

static bool refuse_size(const char *path, Error *error) {
    return error_at(error, path, 0, "it would be larger than the limit of %d MiB",
                    LEVEL_MAX_FILE_BYTES >> 20);
}

bool level_file_write(const Level *level, const char *path, Error *error) {
    const LevelFormat format = level_file_format(path);
    if (format == LEVEL_FORMAT_UNKNOWN) {
        return error_at(error, path, 0, "the name must end in .txt, .tmx or .tmj");
    }
    /* jansson holds the whole map in memory, so one that cannot fit is not begun. */
    if (format == LEVEL_FORMAT_TMJ && level->route_count > LEVEL_MAX_FILE_BYTES / TMJ_POINT_BYTES) {
        return refuse_size(path, error);
    }
    Buffer out = {0};
    Kit kit;
    if (format == LEVEL_FORMAT_TEXT) {
        text_level_write(level, &out);
    } else if (!kit_load(&kit, level->content, error)) {
        return false;
    } else {
        Path image;
        tiled_write(level, &kit, format == LEVEL_FORMAT_TMX ? TILED_XML : TILED_JSON,
                    find_kit_image(path, &image), &out);
    }
    const bool ok = (out.size <= LEVEL_MAX_FILE_BYTES || refuse_size(path, error)) &&
                    safe_write(path, &out, backup_flag(path, &out), error);
    buffer_free(&out);
    return ok;
}
