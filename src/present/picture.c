#include "present/picture.h"

#include <SDL_image.h>
#include <png.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/image_header.h"
#include "base/platform/safe_file.h"

static SDL_Surface *surface_of(const Canvas *canvas) {
    return SDL_CreateRGBSurfaceWithFormatFrom(canvas->pixels, canvas->width, canvas->height, 32,
                                              canvas->width * (int32_t)sizeof(Colour),
                                              SDL_PIXELFORMAT_ARGB8888);
}

static bool convert(SDL_Surface *from, Canvas *picture, const char *path, Error *error) {
    if (!canvas_init(picture, from->w, from->h, error)) {
        return false;
    }
    SDL_Surface *to = surface_of(picture);
    const bool ok = to && SDL_SetSurfaceBlendMode(from, SDL_BLENDMODE_NONE) == 0 &&
                    SDL_BlitSurface(from, NULL, to, NULL) == 0;
    SDL_FreeSurface(to);
    if (!ok) {
        canvas_free(picture);
    }
    return ok || error_at(error, path, 0, "%s", SDL_GetError());
}

static bool decode_other(Canvas *picture, const Buffer *file, const char *type, const char *path,
                         Error *error) {
    SDL_RWops *stream = SDL_RWFromConstMem(file->bytes, (int)file->size);
    SDL_Surface *surface = stream ? IMG_LoadTyped_RW(stream, 1, type) : NULL;
    if (!surface) {
        return error_at(error, path, 0, "damaged image: %s", SDL_GetError());
    }
    const bool ok = convert(surface, picture, path, error);
    SDL_FreeSurface(surface);
    return ok;
}

/* Not through SDL2_image, which unpacks every text chunk into memory, prints libpng's warnings,
 * and draws a grey PNG with a clear colour in yellow. */
static bool decode_png(Canvas *picture, const Buffer *file, const char *path, Error *error) {
    png_image png = {.version = PNG_IMAGE_VERSION};
    if (png_image_begin_read_from_memory(&png, file->bytes, file->size)) {
        png.format = SDL_BYTEORDER == SDL_LIL_ENDIAN ? PNG_FORMAT_BGRA : PNG_FORMAT_ARGB;
        png.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
        if (!canvas_init(picture, (int32_t)png.width, (int32_t)png.height, error)) {
            png_image_free(&png);
            return false;
        }
        if (png_image_finish_read(&png, NULL, picture->pixels, 0, NULL)) {
            return true;
        }
        canvas_free(picture);
    }
    return error_at(error, path, 0, "damaged image: %s", png.message);
}

bool picture_decode(Canvas *picture, const Buffer *file, const char *path, int64_t *allowance,
                    Error *error) {
    *picture = (Canvas){0};
    const ImageHeader header = image_header_of(file);
    if (!header.type) {
        return error_at(error, path, 0, "not a PNG, JPEG, GIF or BMP image");
    }
    if (header.width > PICTURE_MAX_SIDE || header.height > PICTURE_MAX_SIDE) {
        return error_at(error, path, 0, "the image is %lld x %lld; the limit is %d a side",
                        (long long)header.width, (long long)header.height, PICTURE_MAX_SIDE);
    }
    const int64_t pixels = header.width * header.height;
    if (pixels > *allowance) {
        return error_at(error, path, 0,
                        "the image has %lld pixels, and there is room for %lld more",
                        (long long)pixels, (long long)*allowance);
    }
    *allowance -= pixels;
    return strcmp(header.type, "PNG") == 0 ? decode_png(picture, file, path, error)
                                           : decode_other(picture, file, header.type, path, error);
}

static bool write_png(SDL_Surface *surface, const char *path, Error *error) {
    char *bytes = NULL;
    size_t size = 0;
    FILE *memory = open_memstream(&bytes, &size);
    if (!memory) {
        return error_at(error, path, 0, "out of memory");
    }
    SDL_RWops *stream = SDL_RWFromFP(memory, SDL_FALSE);
    const bool encoded = stream && IMG_SavePNG_RW(surface, stream, 1) == 0;
    const bool is_short = ferror(memory) != 0;
    Buffer png = {.failed = fclose(memory) != 0 || is_short};
    buffer_append(&png, bytes, size);
    free(bytes);
    const bool ok = encoded ? safe_write(path, &png, 0, error)
                            : error_at(error, path, 0, "cannot write: %s", SDL_GetError());
    buffer_free(&png);
    return ok;
}

bool canvas_save_png(const Canvas *canvas, const char *path, Error *error) {
    SDL_Surface *surface = surface_of(canvas);
    if (!surface) {
        return error_at(error, path, 0, "%s", SDL_GetError());
    }
    const bool saved = write_png(surface, path, error);
    SDL_FreeSurface(surface);
    return saved;
}
