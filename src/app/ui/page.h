/* The look that the menu screens share. */
#pragma once

#include "app/context.h"
#include "app/ui/menu.h"
#include "content/translations.h"
#include "present/widgets.h"

enum {
    PAGE_CENTRE = CANVAS_WIDTH / 2,
    PAGE_TOP = 50,     /* below the heading */
    PAGE_BOTTOM = 330, /* above the footer */
};

extern const Rect page_back_button;

/* Text with the shadow that all menu text has. */
TextStyle page_style(FontSize size, Align align, Colour colour);

/* The same style, for a line that has only so much room. */
TextStyle page_fitted(TextStyle style, int32_t max_width);

/* Gilded, for headings. */
TextStyle page_gold_style(FontSize size, Align align);

/* The heading, with a Back button for the mouse. */
void page_header(App *app, Canvas *canvas, const char *title);
void page_heading(App *app, Canvas *canvas, int32_t y, const char *title);

/* A line of help, or null, and what the confirm and back keys do here, each of which may be null.
 */
void page_footer(App *app, Canvas *canvas, const char *help, const char *confirm, const char *back);

/* A panel with a shadow, which lights up when selected. */
void page_panel(Canvas *canvas, Rect rect, bool selected);

/* A small caption with a rule after it, over a group of rows. */
void page_caption(App *app, Canvas *canvas, Rect row, const char *text);

/* One line, midway down the box, in a smaller size if the style's own is too wide. */
void page_label(App *app, Canvas *canvas, Rect box, TextStyle style, const char *text);

/* A label and a value, with dots between them. It then moves the row down. */
void page_figure(App *app, Canvas *canvas, Rect *row, const char *label, const char *value);

/* A pool of light for a figure to stand in, with its feet at `floor`. */
void page_spotlight(Canvas *canvas, Rect stage, int32_t floor, Colour colour);

/* Draws each item that has a label as a row; the others are the screen's to draw. */
void page_menu(App *app, Canvas *canvas, const Menu *menu);

/* The same with the labels in the middle, as on buttons. */
void page_buttons(App *app, Canvas *canvas, const Menu *menu);

/* A sprite by name, at this moment of its animation, with its middle on the point. */
void page_sprite(App *app, Canvas *canvas, const char *name, Point centre, Paint paint);

Image page_image(const App *app, const char *name);

/* Images of the things of the top screen's Content. */
Image page_kind_image(const App *app, Kind kind, Pose pose, Direction facing, int32_t ticks);
Image page_tile_image(const App *app, TileId tile);
Image page_coin(const App *app); /* it does not spin */
Image page_perk_image(const App *app, Perk perk);
Image page_portrait(const App *app, Kind hero);

/* The name of the key or button for a command on the device that was last used. */
const char *page_key(const App *app, Command command);

ShortText page_time(int32_t ticks);    /* "1:05" */
ShortText page_number(int32_t number); /* "12,450" */
ShortText page_capitalised(const char *word);

/* For a pack's words within a footer's help, where braces would make key caps. */
ShortText page_without_keys(ShortText line);

/* Ink that thickens toward one side of the rectangle, from nothing to `alpha`. */
void page_shade(Canvas *canvas, Rect rect, Direction toward, int32_t alpha);
