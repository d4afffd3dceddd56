#include "app/display.h"

#include <string.h>

#include <SDL_opengl.h>

#include "app/scaler.h"
#include "base/platform/process.h"
#include "sim/ids.h"

enum {
    WINDOW_SCALE = 2,
    MIN_WINDOW_HEIGHT = 400, /* Invasion's canvas */
    FRAME_WIDTH = 8,         /* left free for borders and title bar, whose size is not yet known */
    FRAME_HEIGHT = 48,
};

static bool sdl_failed(Error *error, const char *doing) {
    return error_set(error, "cannot %s: %s", doing, SDL_GetError());
}

static bool driver_is(const char *name) {
    return strcmp(SDL_GetCurrentVideoDriver(), name) == 0;
}

static bool is_set(const char *variable) {
    const char *value = SDL_getenv(variable);
    return value != NULL && *value != '\0';
}

static bool start_video(Error *error) {
    if (is_set("SDL_VIDEODRIVER")) {
        return SDL_InitSubSystem(SDL_INIT_VIDEO) == 0 || sdl_failed(error, "open a display");
    }
    if (!is_set("WAYLAND_DISPLAY")) {
        /* Wayland's library complains aloud when it is tried in vain. */
        SDL_SetHint("SDL_VIDEODRIVER", "x11,KMSDRM");
    }
    /* With no display SDL falls back on these two, and the game would run unseen. */
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0 || driver_is("offscreen") || driver_is("dummy")) {
        return error_set(error, "no display to play on; `saucerfall sim` runs without one");
    }
    return true;
}

/* Merely asking OpenGL what it runs on costs 100 MiB when the answer is llvmpipe. */
static bool may_have_gpu(void) {
    return (!driver_is("x11") && !driver_is("offscreen") && !driver_is("dummy")) ||
           process_sees_gpu();
}

/* OpenGL on the CPU calls itself accelerated, and is six times slower than doing without. */
static bool is_emulated(void) {
    const GLubyte *(*get_string)(GLenum) = NULL;
    void *address = SDL_GL_GetCurrentContext() ? SDL_GL_GetProcAddress("glGetString") : NULL;
    memcpy(&get_string, &address, sizeof get_string);
    const char *name = get_string == NULL ? NULL : (const char *)get_string(GL_RENDERER);
    return name != NULL && (strstr(name, "llvmpipe") != NULL || strstr(name, "softpipe") != NULL ||
                            strstr(name, "Software Rasterizer") != NULL);
}

/* Where the inside of a window may be: clear of the desktop's panels, and with its own frame. */
static Rect screen_room(void) {
    SDL_Rect usable = {0, 0, CANVAS_WIDTH, MIN_WINDOW_HEIGHT};
    SDL_GetDisplayUsableBounds(0, &usable);
    return (Rect){usable.x + FRAME_WIDTH / 2, usable.y + FRAME_HEIGHT / 2, usable.w - FRAME_WIDTH,
                  usable.h - FRAME_HEIGHT};
}

static Point smaller_of(Point a, Point b) {
    return (Point){int_min(a.x, b.x), int_min(a.y, b.y)};
}

static Point size_within(Point room, Point wanted) {
    if (wanted.x > 0 && wanted.y > 0) {
        return smaller_of(wanted, room);
    }
    const Point usual = {CANVAS_WIDTH * WINDOW_SCALE, CANVAS_HEIGHT * WINDOW_SCALE};
    const Rect picture = scaler_place(usual, smaller_of(usual, room));
    return (Point){picture.width, picture.height};
}

static bool create_window(Display *display, WindowShape shape) {
    const Rect room = screen_room();
    const Point most = {room.width, room.height};
    const Point least = smaller_of((Point){CANVAS_WIDTH, MIN_WINDOW_HEIGHT}, most);
    const Point fitted = size_within(most, shape.size);
    const Point size = {int_max(fitted.x, least.x), int_max(fitted.y, least.y)};
    const Uint32 flags = SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI |
                         (shape.is_maximised ? SDL_WINDOW_MAXIMIZED : 0U) |
                         (shape.is_fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0U);
    display->window = SDL_CreateWindow("Saucerfall", room.x + (room.width - size.x) / 2,
                                       room.y + (room.height - size.y) / 2, size.x, size.y, flags);
    if (display->window == NULL) {
        return false;
    }
    display->opened_size = size;
    SDL_SetWindowMinimumSize(display->window, least.x, least.y);
    return true;
}

static void destroy_window(Display *display) {
    if (display->renderer != NULL) {
        SDL_DestroyRenderer(display->renderer);
    }
    if (display->window != NULL) {
        SDL_DestroyWindow(display->window);
    }
    *display = (Display){0};
}

static bool open_gpu(Display *display, WindowShape shape, bool even_emulated) {
    if (create_window(display, shape)) {
        display->renderer = SDL_CreateRenderer(
            display->window, -1,
            SDL_RENDERER_ACCELERATED | SDL_RENDERER_TARGETTEXTURE | SDL_RENDERER_PRESENTVSYNC);
    }
    if (display->renderer == NULL || (!even_emulated && driver_is("x11") && is_emulated())) {
        destroy_window(display);
        return false;
    }
    return true;
}

bool display_open(Display *display, Renderer renderer, WindowShape shape, Error *error) {
    *display = (Display){0};
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    if (!start_video(error)) {
        return false;
    }
    const bool try_gpu = renderer == RENDERER_GPU || (renderer == RENDERER_AUTO && may_have_gpu());
    if (!try_gpu || !open_gpu(display, shape, renderer == RENDERER_GPU)) {
        /* Or SDL would pass the surface through OpenGL after all. Wayland has no other way. */
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, driver_is("wayland") ? "1" : "0");
        if (!create_window(display, shape)) {
            return sdl_failed(error, "open a window");
        }
    }
    SDL_StopTextInput();
    return true;
}

void display_close(Display *display) {
    destroy_window(display);
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
}

static void fit(Display *display, const Canvas *canvas, Point output_size) {
    const Point canvas_size = {canvas->width, canvas->height};
    display->is_stale |= !point_equals(canvas_size, display->canvas_size) ||
                         !point_equals(output_size, display->output_size);
    display->canvas_size = canvas_size;
    display->output_size = output_size;
    display->place = scaler_place(canvas_size, output_size);
}

static SDL_Rect to_sdl(Rect rect) {
    return (SDL_Rect){rect.x, rect.y, rect.width, rect.height};
}

static SDL_Texture *create_texture(Display *display, int access, Point size, SDL_ScaleMode mode) {
    SDL_Texture *texture =
        SDL_CreateTexture(display->renderer, SDL_PIXELFORMAT_RGB888, access, size.x, size.y);
    SDL_SetTextureScaleMode(texture, mode);
    return texture;
}

/* At a factor that is not whole, repeating pixels makes them uneven and filtering smears them. So
 * they are repeated up to the next whole factor, and only the small step back down is filtered. */
static bool remake_textures(Display *display) {
    const Point canvas = display->canvas_size;
    const int32_t factor = (display->place.width + canvas.x - 1) / canvas.x;
    const Point whole = point_times(canvas, factor);
    const bool is_whole = point_equals(whole, (Point){display->place.width, display->place.height});
    SDL_DestroyTexture(display->texture);
    SDL_DestroyTexture(display->enlarged);
    display->texture =
        create_texture(display, SDL_TEXTUREACCESS_STREAMING, canvas, SDL_ScaleModeNearest);
    display->enlarged =
        is_whole ? NULL
                 : create_texture(display, SDL_TEXTUREACCESS_TARGET, whole, SDL_ScaleModeLinear);
    return display->texture != NULL && (is_whole || display->enlarged != NULL);
}

static bool enlarge(Display *display) {
    return SDL_SetRenderTarget(display->renderer, display->enlarged) == 0 &&
           SDL_RenderCopy(display->renderer, display->texture, NULL, NULL) == 0 &&
           SDL_SetRenderTarget(display->renderer, NULL) == 0;
}

static bool show_by_gpu(Display *display, const Canvas *canvas) {
    SDL_Renderer *renderer = display->renderer;
    Point size;
    if (SDL_GetRendererOutputSize(renderer, &size.x, &size.y) != 0) {
        return false;
    }
    fit(display, canvas, size);
    if (display->is_stale && !remake_textures(display)) {
        return false;
    }
    SDL_Texture *shown = display->enlarged != NULL ? display->enlarged : display->texture;
    const SDL_Rect place = to_sdl(display->place);
    const int pitch = canvas->width * (int)sizeof(Colour);
    if (SDL_UpdateTexture(display->texture, NULL, canvas->pixels, pitch) != 0 ||
        (display->enlarged != NULL && !enlarge(display)) || SDL_RenderClear(renderer) != 0 ||
        SDL_RenderCopy(renderer, shown, NULL, &place) != 0) {
        return false;
    }
    SDL_RenderPresent(renderer);
    return true;
}

/* For a screen of 16 or 30 bits, which SDL converts to. */
static bool convert_to(SDL_Surface *surface, const Canvas *canvas, Rect place) {
    SDL_Surface *scaled =
        SDL_CreateRGBSurfaceWithFormat(0, place.width, place.height, 32, SDL_PIXELFORMAT_RGB888);
    if (scaled == NULL) {
        return false;
    }
    SDL_Rect target = to_sdl(place);
    const bool ok = scaler_copy(canvas, scaled->pixels, scaled->pitch / (int)sizeof(Colour),
                                (Point){place.width, place.height}) &&
                    SDL_BlitSurface(scaled, NULL, surface, &target) == 0;
    SDL_FreeSurface(scaled);
    return ok;
}

static bool show_by_surface(Display *display, const Canvas *canvas) {
    SDL_Surface *surface = SDL_GetWindowSurface(display->window);
    if (surface == NULL) {
        return false;
    }
    fit(display, canvas, (Point){surface->w, surface->h});
    const Uint32 black = SDL_MapRGB(surface->format, 0, 0, 0);
    if (display->is_stale && SDL_FillRect(surface, NULL, black) != 0) {
        return false;
    }
    const Rect place = display->place;
    const Uint32 format = surface->format->format;
    if (format == SDL_PIXELFORMAT_RGB888 || format == SDL_PIXELFORMAT_ARGB8888) {
        const int32_t pitch = surface->pitch / (int)sizeof(Colour);
        Colour *corner = (Colour *)surface->pixels + (ptrdiff_t)place.y * pitch + place.x;
        if (!scaler_copy(canvas, corner, pitch, (Point){place.width, place.height})) {
            return SDL_OutOfMemory() == 0;
        }
    } else if (place.width > 0 && !convert_to(surface, canvas, place)) {
        return false;
    }
    return SDL_UpdateWindowSurface(display->window) == 0;
}

bool display_show(Display *display, const Canvas *canvas, Error *error) {
    const bool ok =
        display->renderer != NULL ? show_by_gpu(display, canvas) : show_by_surface(display, canvas);
    display->is_stale = !ok;
    return ok || sdl_failed(error, "draw in the window");
}

void display_set_fullscreen(Display *display, bool fullscreen) {
    /* A window manager may refuse, and then the window is simply as it was. */
    SDL_SetWindowFullscreen(display->window, fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

void display_note_shape(Display *display, WindowShape *shape) {
    const Uint32 flags = SDL_GetWindowFlags(display->window);
    if ((flags & SDL_WINDOW_FULLSCREEN) != 0 || display_is_hidden(display)) {
        return;
    }
    Point size;
    SDL_GetWindowSize(display->window, &size.x, &size.y);
    shape->is_maximised = (flags & SDL_WINDOW_MAXIMIZED) != 0;
    /* A size that was only cut to suit a small screen is not the player's choice. */
    if (!shape->is_maximised && !point_equals(size, display->opened_size)) {
        shape->size = size;
        display->opened_size = (Point){0, 0};
    }
}

void display_set_icon(Display *display, Image icon) {
    if (icon.pixels == NULL) {
        return;
    }
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormatFrom(
        (void *)icon.pixels, icon.width, icon.height, 32, icon.pitch * (int)sizeof(Colour),
        SDL_PIXELFORMAT_ARGB8888);
    if (surface != NULL) {
        SDL_SetWindowIcon(display->window, surface);
        SDL_FreeSurface(surface);
    }
}

bool display_is_hidden(const Display *display) {
    return (SDL_GetWindowFlags(display->window) & (SDL_WINDOW_HIDDEN | SDL_WINDOW_MINIMIZED)) != 0;
}

int32_t display_frame_rate(const Display *display) {
    SDL_DisplayMode mode;
    const int screen = SDL_GetWindowDisplayIndex(display->window);
    /* The rate can read 0; and without a GPU, more frames than ticks cost too much. */
    if (display->renderer == NULL || SDL_GetCurrentDisplayMode(screen, &mode) != 0 ||
        mode.refresh_rate < TICKS_PER_SECOND) {
        return TICKS_PER_SECOND;
    }
    return mode.refresh_rate;
}

Point display_to_canvas(const Display *display, Point window) {
    Point size;
    SDL_GetWindowSize(display->window, &size.x, &size.y);
    const Rect place = display->place;
    const Point real = {int_scale(window.x, display->output_size.x, size.x),
                        int_scale(window.y, display->output_size.y, size.y)};
    return (Point){int_scale(real.x - place.x, display->canvas_size.x, place.width),
                   int_scale(real.y - place.y, display->canvas_size.y, place.height)};
}
