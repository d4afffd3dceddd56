/* Sprites as their text grids have them. docs/art.md gives the format. */
#pragma once

#include "base/buffer.h"
#include "base/geometry.h"

enum {
    DRAWING_NAME_BYTES = 64,
    DRAWING_MAX_SIDE = 1024,
};

typedef struct Drawing {
    char name[DRAWING_NAME_BYTES];
    const char *file; /* borrowed */
    int32_t line;
    int32_t width, height, frame_count;
    Point origin;
    int32_t ticks;
    bool has_origin, loops, outlined;
    Buffer letters; /* frame after frame, each row by row */
    Point place;    /* in the atlas, once packed */
} Drawing;

/* Starts as {0}. */
typedef struct Sheet {
    uint32_t colours[256]; /* 0xAARRGGBB by letter; 0 where the letter is not in the palette */
    Drawing *drawings;
    int32_t count;
} Sheet;

/* Both cut the text into lines in place. `file` names it in errors, and must outlive the Sheet. */
bool sheet_read_palette(Sheet *sheet, char *text, const char *file, Error *error);
bool sheet_read_sprites(Sheet *sheet, char *text, const char *file, Error *error);

typedef bool SheetReader(Sheet *sheet, char *text, const char *file, Error *error);

/* Gives a file's text to one of those two. */
bool sheet_read_file(Sheet *sheet, SheetReader *read, const char *path, Error *error);

void sheet_free(Sheet *sheet);
