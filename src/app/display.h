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

typedef struct Display {
    SDL_Window *window;
    SDL_Renderer *renderer; /* null when the window's surface is drawn on instead */
    SDL_Texture *texture;
    Point canvas_size, output_size;
    Rect place;    /* of the canvas, in the window's real pixels */
    bool is_stale; /* the margins or the texture must be made again */
} Display;

/* Starts SDL's video itself. Call display_close even if it fails. */
bool display_open(Display *display, Renderer renderer, bool fullscreen, Error *error);
void display_close(Display *display);

bool display_show(Display *display, const Canvas *canvas, Error *error);

void display_set_fullscreen(Display *display, bool fullscreen);
void display_set_icon(Display *display, Image icon);
bool display_is_hidden(const Display *display);

/* The frames a second that are worth drawing. */
int32_t display_frame_rate(const Display *display);

/* From the window coordinates of a mouse event to the canvas. */
Point display_to_canvas(const Display *display, Point window);
