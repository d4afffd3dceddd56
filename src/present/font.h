/* UTF-8 text in Terminus. Every character of a size is equally wide. */
#pragma once

#include <stddef.h>

#include "present/canvas.h"

typedef struct Font Font;

typedef enum FontSize {
    FONT_SMALL,  /* 6 x 12 */
    FONT_MEDIUM, /* 8 x 14, bold */
    FONT_LARGE,  /* 12 x 24, bold */
    FONT_HUGE,   /* 16 x 32, bold */
    FONT_SIZE_COUNT,
} FontSize;

typedef enum Align {
    ALIGN_LEFT,
    ALIGN_CENTRE,
    ALIGN_RIGHT,
} Align;

typedef struct TextStyle {
    FontSize size;
    Align align; /* which end of the line is at the given x; the given y is its top */
    Colour colour;
    Colour lower;      /* of the letters' lower half, unless it is 0 */
    Colour outline;    /* 1 px all round, unless it is 0 */
    Colour shadow;     /* 1 px below, unless it is 0 */
    int32_t max_width; /* a longer line is cut and ends in an ellipsis; 0 for no limit */
} TextStyle;

Font *font_load(Error *error);
void font_free(Font *font);

int32_t font_height(FontSize size);
int32_t font_width(FontSize size, const char *text);

/* Draws one line and returns its width. Malformed bytes and missing characters show as `?`. */
int32_t font_draw(Font *font, Canvas *canvas, Point at, TextStyle style, const char *text);
int32_t font_printf(Font *font, Canvas *canvas, Point at, TextStyle style, const char *format, ...)
    PRINTF_LIKE(5, 6);

/* Breaks lines at spaces and newlines to suit the box, and returns the height used. Text that
 * overflows the box ends in an ellipsis. With a null canvas it only measures. */
int32_t font_draw_wrapped(Font *font, Canvas *canvas, Rect box, TextStyle style, const char *text);
