#include "bake/sheet.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"

enum {
    DEFAULT_TICKS = 8,
    MAX_TICKS = 600,
};

static const char spaces[] = " \t";

typedef struct Reader {
    Sheet *sheet;
    char *rest;
    const char *file;
    int32_t line;
    Error *error;
    Drawing *drawing; /* the one being read, or null before the first header */
    /* A band is a run of rows that holds some frames side by side. */
    Buffer band;
    int32_t band_line, band_rows, band_frames;
} Reader;

#define FAIL(reader, ...) error_at((reader)->error, (reader)->file, (reader)->line, __VA_ARGS__)

/* The next line that is not a comment, trimmed; null at the end. */
static char *next_line(Reader *reader) {
    static const char byte_order_mark[] = "\xef\xbb\xbf";
    if (reader->line == 0 && strncmp(reader->rest, byte_order_mark, 3) == 0) {
        reader->rest += 3;
    }
    while (*reader->rest) {
        char *line = reader->rest;
        reader->rest += strcspn(line, "\n");
        if (*reader->rest) {
            *reader->rest++ = '\0';
        }
        reader->line++;
        line = text_trim(line);
        if (line[0] != ';') {
            return line;
        }
    }
    return NULL;
}

bool sheet_read_palette(Sheet *sheet, char *text, const char *file, Error *error) {
    Reader reader = {.rest = text, .file = file, .error = error};
    for (char *line = next_line(&reader); line; line = next_line(&reader)) {
        if (!line[0]) {
            continue;
        }
        const char *digits = line + 1 + strspn(line + 1, spaces);
        if (line[0] == '.' || digits == line + 1 || strspn(digits, "0123456789abcdefABCDEF") != 6) {
            return FAIL(&reader, "expected a letter and six hex digits, as in `k 0d0b1e`");
        }
        uint32_t *colour = &sheet->colours[(uint8_t)line[0]];
        if (*colour) {
            return FAIL(&reader, "`%c` already has a colour", line[0]);
        }
        *colour = 0xff000000U | (uint32_t)strtoul(digits, NULL, 16);
    }
    return sheet->colours['k'] || error_at(error, file, 0, "no `k`, the colour of outlines");
}

static bool read_yes_or_no(const char *text, bool *value) {
    *value = text_same_name(text, "yes");
    return *value || text_same_name(text, "no");
}

static bool read_point(char *text, Point *point) {
    char *comma = strchr(text, ',');
    if (!comma) {
        return false;
    }
    *comma = '\0';
    return text_to_int(text, -DRAWING_MAX_SIDE, DRAWING_MAX_SIDE, &point->x) &&
           text_to_int(comma + 1, -DRAWING_MAX_SIDE, DRAWING_MAX_SIDE, &point->y);
}

static bool read_setting(Reader *reader, Drawing *drawing, char *key) {
    char *value = strchr(key, '=');
    if (!value) {
        return FAIL(reader, "expected a setting such as ticks=8, not `%s`", key);
    }
    *value++ = '\0';
    if (text_same_name(key, "origin")) {
        drawing->has_origin = true;
        return read_point(value, &drawing->origin) || FAIL(reader, "origin must be X,Y");
    }
    if (text_same_name(key, "ticks")) {
        return text_to_int(value, 1, MAX_TICKS, &drawing->ticks) ||
               FAIL(reader, "ticks must be from 1 to %d", MAX_TICKS);
    }
    if (text_same_name(key, "loop")) {
        return read_yes_or_no(value, &drawing->loops) || FAIL(reader, "loop must be yes or no");
    }
    if (text_same_name(key, "outline")) {
        return read_yes_or_no(value, &drawing->outlined) ||
               FAIL(reader, "outline must be yes or no");
    }
    return FAIL(reader, "unknown setting `%s`: there are origin, ticks, loop and outline", key);
}

/* Null on failure. */
static Drawing *add_drawing(Reader *reader, const char *name) {
    Sheet *sheet = reader->sheet;
    for (int32_t i = 0; i < sheet->count; i++) {
        const Drawing *other = &sheet->drawings[i];
        if (strcmp(other->name, name) == 0) {
            FAIL(reader, "%s is already drawn at %s:%d", name, other->file, other->line);
            return NULL;
        }
    }
    Drawing *drawings = realloc(sheet->drawings, ((size_t)sheet->count + 1) * sizeof *drawings);
    if (!drawings) {
        FAIL(reader, "out of memory");
        return NULL;
    }
    sheet->drawings = drawings;
    reader->drawing = &drawings[sheet->count++];
    *reader->drawing = (Drawing){.file = reader->file,
                                 .line = reader->line,
                                 .ticks = DEFAULT_TICKS,
                                 .loops = true,
                                 .outlined = true};
    text_copy(reader->drawing->name, DRAWING_NAME_BYTES, name);
    return reader->drawing;
}

static bool read_header(Reader *reader, char *line) {
    char *name = line + 1;
    char *end = name + strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789_.");
    if (end == name || *end != ']') {
        return FAIL(reader, "expected [name], in small letters, digits, `_` and `.`");
    }
    *end = '\0';
    if (end - name >= DRAWING_NAME_BYTES) {
        return FAIL(reader, "a name has at most %d characters", DRAWING_NAME_BYTES - 1);
    }
    Drawing *drawing = add_drawing(reader, name);
    if (!drawing) {
        return false;
    }
    char *rest = NULL;
    for (char *key = strtok_r(end + 1, spaces, &rest); key; key = strtok_r(NULL, spaces, &rest)) {
        if (!read_setting(reader, drawing, key)) {
            return false;
        }
    }
    return true;
}

/* One row of one frame. */
static bool read_letters(Reader *reader, const char *letters) {
    Drawing *drawing = reader->drawing;
    const size_t width = strlen(letters);
    if (width > DRAWING_MAX_SIDE || reader->band_rows >= DRAWING_MAX_SIDE) {
        return FAIL(reader, "a frame is at most %d pixels a side", DRAWING_MAX_SIDE);
    }
    if (drawing->width == 0) {
        drawing->width = (int32_t)width;
    }
    if ((int32_t)width != drawing->width) {
        return FAIL(reader, "`%s` is %zu wide, but %s is %d", letters, width, drawing->name,
                    drawing->width);
    }
    for (const char *letter = letters; *letter; letter++) {
        if (*letter != '.' && !reader->sheet->colours[(uint8_t)*letter]) {
            return FAIL(reader, "`%c` is not in the palette", *letter);
        }
    }
    buffer_append(&reader->band, letters, width);
    return true;
}

static bool read_row(Reader *reader, char *line) {
    if (!reader->drawing) {
        return FAIL(reader, "pixels before the first [name]");
    }
    int32_t frames = 0;
    char *rest = NULL;
    for (char *part = strtok_r(line, spaces, &rest); part; part = strtok_r(NULL, spaces, &rest)) {
        if (!read_letters(reader, part)) {
            return false;
        }
        frames++;
    }
    if (reader->band_rows++ == 0) {
        reader->band_line = reader->line;
        reader->band_frames = frames;
    }
    return frames == reader->band_frames ||
           FAIL(reader, "this row has %d frames, but the one above has %d", frames,
                reader->band_frames);
}

/* Moves the band's frames to the drawing, one after another. */
static bool end_band(Reader *reader) {
    Drawing *drawing = reader->drawing;
    if (reader->band_rows == 0) {
        return true;
    }
    if (drawing->height != 0 && drawing->height != reader->band_rows) {
        return error_at(reader->error, reader->file, reader->band_line,
                        "these frames are %d high, but %s is %d", reader->band_rows, drawing->name,
                        drawing->height);
    }
    drawing->height = reader->band_rows;
    const size_t width = (size_t)drawing->width;
    for (int32_t frame = 0; frame < reader->band_frames && !reader->band.failed; frame++) {
        for (int32_t y = 0; y < drawing->height; y++) {
            const size_t part = (size_t)y * (size_t)reader->band_frames + (size_t)frame;
            buffer_append(&drawing->letters, reader->band.bytes + part * width, width);
        }
    }
    drawing->frame_count += reader->band_frames;
    reader->band_rows = 0;
    buffer_truncate(&reader->band, 0);
    return !(reader->band.failed || drawing->letters.failed) || FAIL(reader, "out of memory");
}

static bool end_drawing(Reader *reader) {
    Drawing *drawing = reader->drawing;
    if (!drawing) {
        return true;
    }
    if (!end_band(reader)) {
        return false;
    }
    if (!drawing->has_origin) {
        drawing->origin = (Point){drawing->width / 2, drawing->height / 2};
    }
    return drawing->frame_count > 0 ||
           error_at(reader->error, reader->file, drawing->line, "%s has no pixels", drawing->name);
}

static bool read_line(Reader *reader, char *line) {
    if (line[0] == '[') {
        return end_drawing(reader) && read_header(reader, line);
    }
    return line[0] ? read_row(reader, line) : end_band(reader);
}

bool sheet_read_sprites(Sheet *sheet, char *text, const char *file, Error *error) {
    Reader reader = {.sheet = sheet, .rest = text, .file = file, .error = error};
    bool ok = true;
    for (char *line = next_line(&reader); line && ok; line = next_line(&reader)) {
        ok = read_line(&reader, line);
    }
    ok = ok && end_drawing(&reader);
    buffer_free(&reader.band);
    return ok;
}

void sheet_free(Sheet *sheet) {
    for (int32_t i = 0; i < sheet->count; i++) {
        buffer_free(&sheet->drawings[i].letters);
    }
    free(sheet->drawings);
    *sheet = (Sheet){0};
}
