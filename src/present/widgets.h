/* The pieces that the HUD and the menus share, so that they look alike. */
#pragma once

#include "present/atlas.h"
#include "present/font.h"

enum {
    KEY_CAP_HEIGHT = 14
};

/* A dark box with cut corners and a rim. */
void widget_panel(Canvas *canvas, Rect rect, Colour rim);

/* A framed gauge. Any value above 0 shows at least one pixel. */
void widget_bar(Canvas *canvas, Rect rect, int32_t value, int32_t most, Colour colour);

/* A key with its label, from its top left. Returns its width; a null canvas only measures. */
int32_t widget_key_cap(Font *font, Canvas *canvas, Point at, const char *label);

/* A line in which each {label} is a key cap, as in "{Space} Punch". It is KEY_CAP_HEIGHT high.
 * Returns its width; a null canvas only measures. */
int32_t widget_key_line(Font *font, Canvas *canvas, Point at, TextStyle style, const char *text);

/* Draws an image with its middle, and not its origin, on a point. */
void widget_icon(Canvas *canvas, Image image, Point centre, Paint paint);

/* The colour that stands for a seat. */
Colour widget_player_colour(int32_t player);

typedef enum Transition {
    TRANSITION_FADE,
    TRANSITION_DIAMONDS, /* sweeps from left to right */
    TRANSITION_IRIS,     /* closes on `focus` */
} Transition;

/* Covers the canvas in ink: not at all at 0 percent, wholly at 100. */
void widget_transition(Canvas *canvas, Transition transition, int32_t percent, Point focus);
