/* Reads palettes and text grids into a SpriteSheet. */
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "base/text_file.h"
#include "base/words.h"
#include "content/sprite_sheet.h"

enum {
    MAX_TICKS = 600,
    MAX_OFFSET = 8192, /* into a PNG */
};

static const char spaces[] = " \t";

typedef struct GridReader {
    SpriteSheet *sheet;
    char *rest;
    int32_t line;
    Problems *problems;
    bool is_in_sprite;
    Drawing *drawing; /* null if its name was refused */
    bool has_cut_setting;
    /* A band is a run of rows that holds some frames side by side. */
    Buffer band;
    int32_t band_line, band_rows, band_frames;
} GridReader;

#define FAIL(reader, ...) problems_error((reader)->problems, (reader)->line, __VA_ARGS__)

/* The next line that is not a comment, trimmed; null at the end. */
static char *next_line(GridReader *reader) {
    char *line;
    do {
        line = problems_are_full(&reader->problems->errors) ? NULL : text_next_line(&reader->rest);
        reader->line++;
    } while (line != NULL && line[0] == ';');
    return line;
}

void sheet_read_palette(SpriteSheet *sheet, char *text, Problems *problems) {
    GridReader reader = {.rest = text, .problems = problems};
    bool is_given[COUNT_OF(sheet->colours)] = {false};
    for (char *line = next_line(&reader); line; line = next_line(&reader)) {
        const uint8_t letter = (uint8_t)line[0];
        if (!letter) {
            continue;
        }
        const char *gap_end = line + 1 + strspn(line + 1, spaces);
        const char *digits = gap_end + (*gap_end == '#');
        if (letter == '.' || letter == '[' || gap_end == line + 1 ||
            strspn(digits, "0123456789abcdefABCDEF") != 6) {
            FAIL(&reader, "expected a letter and six hex digits, as in `k 0d0b1e`");
        } else if (is_given[letter]) {
            FAIL(&reader, "`%c` already has a colour", letter);
        } else {
            is_given[letter] = true;
            sheet->colours[letter] = 0xff000000U | (uint32_t)strtoul(digits, NULL, 16);
        }
    }
}

static bool read_point(char *text, int32_t low, int32_t high, Point *point) {
    char *comma = strchr(text, ',');
    if (!comma) {
        return false;
    }
    *comma = '\0';
    return text_to_int(text, low, high, &point->x) && text_to_int(comma + 1, low, high, &point->y);
}

static bool read_cut_setting(GridReader *reader, const char *key, char *value) {
    DrawingCut *cut = &reader->drawing->cut;
    bool ok;
    if (text_same_name(key, "image")) {
        ok = text_copy(cut->image, sizeof cut->image, value) ||
             FAIL(reader, "an image's name has at most %zu bytes", sizeof cut->image - 1);
    } else if (text_same_name(key, "at")) {
        ok = read_point(value, 0, MAX_OFFSET, &cut->at) || FAIL(reader, "at must be X,Y");
    } else if (text_same_name(key, "size")) {
        ok = read_point(value, 1, DRAWING_MAX_SIDE, &cut->size) ||
             FAIL(reader, "size must be WIDTH,HEIGHT, each from 1 to %d", DRAWING_MAX_SIDE);
    } else if (text_same_name(key, "frames")) {
        ok = text_to_int(value, 1, DRAWING_MAX_FRAMES, &cut->frames) ||
             FAIL(reader, "frames must be from 1 to %d", DRAWING_MAX_FRAMES);
    } else {
        return FAIL(reader,
                    "unknown setting `%s`: there are origin, ticks, loop and outline, and for a "
                    "PNG image, at, size and frames",
                    key);
    }
    reader->has_cut_setting = true;
    return ok;
}

static bool read_setting(GridReader *reader, char *key) {
    Drawing *drawing = reader->drawing;
    char *value = strchr(key, '=');
    if (!value) {
        return FAIL(reader, "expected a setting such as ticks=8, not `%s`", key);
    }
    *value++ = '\0';
    if (text_same_name(key, "origin")) {
        drawing->has_origin = true;
        return read_point(value, -DRAWING_MAX_SIDE, DRAWING_MAX_SIDE, &drawing->origin) ||
               FAIL(reader, "origin must be X,Y");
    }
    if (text_same_name(key, "ticks")) {
        return text_to_int(value, 1, MAX_TICKS, &drawing->ticks) ||
               FAIL(reader, "ticks must be from 1 to %d", MAX_TICKS);
    }
    if (text_same_name(key, "loop")) {
        return words_to_flag(value, &drawing->loops) || FAIL(reader, "loop must be yes or no");
    }
    if (text_same_name(key, "outline")) {
        drawing->has_outline_setting = true;
        return words_to_flag(value, &drawing->outlined) ||
               FAIL(reader, "outline must be yes or no");
    }
    return read_cut_setting(reader, key, value);
}

/* Closes the gaps in `ticks = 8` and `origin=3, 5`, so that each setting is one word. */
static void join_settings(char *text) {
    char *out = text;
    for (const char *at = text; *at != '\0';) {
        const size_t gap = strspn(at, spaces);
        const bool is_inside = (out > text && strchr("=,", out[-1])) || strchr("=,", at[gap]);
        if (gap == 0 || !is_inside) {
            *out++ = *at;
        }
        at += gap == 0 ? 1 : gap;
    }
    *out = '\0';
}

static void read_header(GridReader *reader, char *line) {
    reader->is_in_sprite = true;
    reader->has_cut_setting = false;
    reader->drawing = NULL;
    line[strcspn(line, ";")] = '\0';
    char *end = strchr(line, ']');
    if (!end) {
        FAIL(reader, "expected [name]");
        return;
    }
    *end++ = '\0';
    reader->drawing = sheet_add(reader->sheet, text_trim(line + 1), reader->line, reader->problems);
    if (!reader->drawing) {
        return;
    }
    join_settings(end);
    char *rest = NULL;
    for (char *key = strtok_r(end, spaces, &rest); key; key = strtok_r(NULL, spaces, &rest)) {
        reader->drawing->is_broken |= !read_setting(reader, key);
    }
}

static bool is_in_palette(GridReader *reader, const char *row) {
    for (; *row; row++) {
        if (!strchr(". \t", *row) && !reader->sheet->colours[(uint8_t)*row]) {
            uint32_t code_point;
            return FAIL(reader, "`%.*s` is not in the palette", (int)utf8_decode(row, &code_point),
                        row);
        }
    }
    return true;
}

static bool add_row(GridReader *reader, char *row) {
    Drawing *drawing = reader->drawing;
    if (reader->has_cut_setting) {
        return FAIL(reader, "%s is cut from a PNG, so it takes no grid", drawing->name);
    }
    int32_t frames = 0;
    char *rest = NULL;
    for (char *part = strtok_r(row, spaces, &rest); part; part = strtok_r(NULL, spaces, &rest)) {
        const size_t width = strlen(part);
        drawing->width = drawing->width == 0 ? (int32_t)width : drawing->width;
        if ((int32_t)width != drawing->width) {
            return FAIL(reader, "`%s` is %zu wide, but %s is %d", part, width, drawing->name,
                        drawing->width);
        }
        buffer_append(&reader->band, part, width);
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

/* After one mistake a sprite's shape is unknown, so only its letters are still checked. */
static void read_row(GridReader *reader, char *row) {
    if (!reader->is_in_sprite) {
        reader->is_in_sprite = true;
        FAIL(reader, "pixels before the first [name]");
    } else if (reader->drawing) {
        Drawing *drawing = reader->drawing;
        drawing->outlined |= !drawing->has_outline_setting;
        drawing->is_broken =
            !is_in_palette(reader, row) || drawing->is_broken || !add_row(reader, row);
    }
}

/* Moves the band's frames to the drawing, one after another. */
static bool take_band(GridReader *reader, Error *cause) {
    Drawing *drawing = reader->drawing;
    if (drawing->height != 0 && drawing->height != reader->band_rows) {
        return error_set(cause, "these frames are %d high, but %s is %d", reader->band_rows,
                         drawing->name, drawing->height);
    }
    if (reader->band.failed) {
        return error_set(cause, "out of memory");
    }
    drawing->height = reader->band_rows;
    uint32_t *pixels = sheet_add_frames(reader->sheet, drawing, reader->band_frames, cause);
    for (int32_t frame = 0; pixels && frame < reader->band_frames; frame++) {
        for (int32_t y = 0; y < drawing->height; y++) {
            const int32_t start = (y * reader->band_frames + frame) * drawing->width;
            for (int32_t x = 0; x < drawing->width; x++) {
                *pixels++ = reader->sheet->colours[reader->band.bytes[start + x]];
            }
        }
    }
    return pixels != NULL;
}

static void end_band(GridReader *reader) {
    Error cause;
    Drawing *drawing = reader->drawing;
    if (drawing && reader->band_rows > 0 && !drawing->is_broken && !take_band(reader, &cause)) {
        drawing->is_broken = true;
        problems_error(reader->problems, reader->band_line, "%s", cause.message);
    }
    reader->band_rows = 0;
    buffer_truncate(&reader->band, 0);
}

void sheet_read_sprites(SpriteSheet *sheet, char *text, Problems *problems) {
    GridReader reader = {.sheet = sheet, .rest = text, .problems = problems};
    for (char *line = next_line(&reader); line; line = next_line(&reader)) {
        if (line[0] == '\0' || line[0] == '[') {
            end_band(&reader);
        }
        if (line[0] == '[') {
            read_header(&reader, line);
        } else if (line[0] != '\0') {
            read_row(&reader, line);
        }
    }
    end_band(&reader);
    buffer_free(&reader.band);
}
