/* UTF-8 text in Terminus, with efont for Chinese, Japanese and Korean. */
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
    Colour lower;   /* of the letters' lower half, unless it is 0 */
    Colour outline; /* 1 px all round, unless it is 0 */
    Colour shadow;  /* 1 px below, unless it is 0 */
    int32_t
        max_width; /* a longer line takes a smaller size, or else ends in an ellipsis; 0 for none */
} TextStyle;

typedef struct TextLine {
    const char *start, *end;
    int32_t width;
} TextLine;

Font *font_load(Error *error);
void font_free(Font *font);

int32_t font_height(FontSize size);
int32_t font_width(FontSize size, const char *text);
bool font_has_letter(Font *font, FontSize size, uint32_t letter);

/* The size that font_draw gives a line. */
FontSize font_fitting_size(TextStyle style, const char *text);

/* Moves on by as many whole words as have room, or by part of a word that is longer than a line. */
TextLine font_take_line(FontSize size, const char **text, int32_t room);

/* Draws one line and returns its width. Malformed bytes and missing characters show as `?`. */
int32_t font_draw(Font *font, Canvas *canvas, Point at, TextStyle style, const char *text);
int32_t font_printf(Font *font, Canvas *canvas, Point at, TextStyle style, const char *format, ...)
    PRINTF_LIKE(5, 6);

/* Breaks lines to suit the box, and returns the height used. Text that
 * overflows the box ends in an ellipsis. With a null canvas it only measures. */
int32_t font_draw_wrapped(Font *font, Canvas *canvas, Rect box, TextStyle style, const char *text);
