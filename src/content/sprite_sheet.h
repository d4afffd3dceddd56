/* Sprites as their text grids have them, for the build's baker and for packs alike. docs/art.md
 * gives the format. */
#pragma once

#include "base/geometry.h"
#include "base/problems.h"
#include "content/pack_files.h"

enum {
    DRAWING_NAME_BYTES = 64,
    DRAWING_MAX_SIDE = 1024,
    DRAWING_MAX_FRAMES = 256,
    SHEET_MAX_DRAWINGS = 4096,
    SHEET_MAX_PIXELS = 8 << 20, /* in all frames of all drawings */
    SHEET_FILE_MAX_BYTES = 4 << 20,
};

/* Where in a PNG the frames of a drawing with no grid are. What is not given is 0. */
typedef struct DrawingCut {
    char image[PACK_MAX_NAME_BYTES + 1]; /* from the art folder */
    Point at, size;
    int32_t frames;
} DrawingCut;

typedef struct Drawing {
    char name[DRAWING_NAME_BYTES];
    const char *file; /* borrowed */
    int32_t line;
    int32_t width, height, frame_count; /* no frames until a cut has been made */
    Point origin;
    int32_t ticks;
    bool has_origin, has_outline_setting, loops, outlined;
    bool is_broken; /* a mistake in it has been reported */
    DrawingCut cut;
    Buffer pixels; /* 0xAARRGGBB: frame after frame, each row by row */
} Drawing;

/* Starts as {0}. */
typedef struct SpriteSheet {
    uint32_t colours[256]; /* 0xAARRGGBB by letter; 0 where the letter is not in the palette */
    Drawing *drawings;
    int32_t count;
    int64_t pixel_count;
} SpriteSheet;

/* Both take decoded text, cut it up in place, and report every mistake. A palette adds to or
 * replaces the letters of those before it. `problems->file` must outlive the sheet. */
void sheet_read_palette(SpriteSheet *sheet, char *text, Problems *problems);
void sheet_read_sprites(SpriteSheet *sheet, char *text, Problems *problems);

/* Adds a drawing with no frames, to be cut from NAME.png. Null after a mistake. */
Drawing *sheet_add(SpriteSheet *sheet, const char *name, int32_t line, Problems *problems);

Drawing *sheet_find(const SpriteSheet *sheet, const char *name);

/* Adds so many frames of the drawing's size, and returns their pixels for the caller to fill. Null
 * if that is past a limit. */
uint32_t *sheet_add_frames(SpriteSheet *sheet, Drawing *drawing, int32_t count, Error *cause);

void sheet_free(SpriteSheet *sheet);

/* These three give a frame as it is shown, with its outline if it has one. */
Point drawing_size(const Drawing *drawing);
Point drawing_origin(const Drawing *drawing);
uint32_t drawing_pixel(const SpriteSheet *sheet, const Drawing *drawing, int32_t frame, Point at);
