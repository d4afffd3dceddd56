/* Holding off the desktop's screensaver. */
#pragma once

#include <stdbool.h>

#include <SDL.h>

/* While it is held off, the screen neither blanks nor locks. Only a change costs anything. */
void screensaver_hold_off(SDL_Window *window, bool is_held_off);
