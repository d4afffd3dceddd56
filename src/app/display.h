/* The window. All drawing is done on a Canvas; this only gets it to the screen. */
#pragma once

#include <SDL.h>

#include "present/canvas.h"

typedef enum Renderer {
    RENDERER_AUTO, /* the GPU if there is a real one */
    RENDERER_GPU,
    RENDERER_SOFTWARE,
    RENDERER_COUNT,
} Renderer;

/* How the player last left the window. */
typedef struct WindowShape {
    Point size; /* when neither maximised nor full screen; with a 0, the usual size */
    bool is_maximised, is_fullscreen;
} WindowShape;

typedef struct Display {
    SDL_Window *window;
    SDL_Renderer *renderer; /* null when the window's surface is drawn on instead */
    SDL_Texture *texture;
    SDL_Texture *enlarged; /* a step on the way to a factor that is not whole; or null */
    Point opened_size;     /* of the window, until the player changes it */
    Point canvas_size, output_size;
    Rect place;    /* of the canvas, in the window's real pixels */
    bool is_stale; /* the margins or the texture must be made again */
} Display;

/* Starts SDL's video itself. Call display_close even if it fails. The window is made smaller
 * than `shape` if the screen has no room for that. */
bool display_open(Display *display, Renderer renderer, WindowShape shape, Error *error);
void display_close(Display *display);

bool display_show(Display *display, const Canvas *canvas, Error *error);

void display_set_fullscreen(Display *display, bool fullscreen);

/* Brings `shape` up to date with what the player has done to the window. */
void display_note_shape(Display *display, WindowShape *shape);

void display_set_icon(Display *display, Image icon);
bool display_is_hidden(const Display *display);

/* The frames a second that are worth drawing. */
int32_t display_frame_rate(const Display *display);

/* From the window coordinates of a mouse event to the canvas. */
Point display_to_canvas(const Display *display, Point window);
