#include "present/picture.h"

#include <SDL_image.h>
#include <png.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/platform/safe_file.h"

/* A file of a few kilobytes can claim a picture of gigabytes, and SDL2_image has no call that tells
 * a size without decoding, nor a limit to set. So the size is read here first, to hold every image
 * to PICTURE_MAX_SIDE and a pack's to their allowance. */
typedef struct ImageHeader {
    const char *type; /* as SDL2_image names it; null if it is none that we read */
    int64_t width, height;
} ImageHeader;

/* Bytes beyond the end count as 0. */
static uint32_t byte_at(const Buffer *file, size_t at) {
    return at < file->size ? file->bytes[at] : 0;
}

static uint32_t big_16(const Buffer *file, size_t at) {
    return byte_at(file, at) << 8 | byte_at(file, at + 1);
}

static uint32_t big_32(const Buffer *file, size_t at) {
    return big_16(file, at) << 16 | big_16(file, at + 2);
}

static uint32_t little_16(const Buffer *file, size_t at) {
    return byte_at(file, at) | byte_at(file, at + 1) << 8;
}

static int64_t little_32(const Buffer *file, size_t at) {
    return (int32_t)(little_16(file, at) | little_16(file, at + 2) << 16);
}

static bool has_text(const Buffer *file, size_t at, const char *text) {
    return file->size >= at + strlen(text) && memcmp(file->bytes + at, text, strlen(text)) == 0;
}

/* The size is in the first "start of frame" segment. */
static ImageHeader jpeg_header(const Buffer *file) {
    size_t at = 2;
    while (byte_at(file, at) == 0xff) {
        const uint32_t marker = byte_at(file, at + 1);
        if ((marker & 0xf0) == 0xc0 && marker != 0xc4 && marker != 0xc8 && marker != 0xcc) {
            return (ImageHeader){"JPG", big_16(file, at + 7), big_16(file, at + 5)};
        }
        at += marker == 0xff ? 1 : 2 + big_16(file, at + 2);
    }
    return (ImageHeader){0};
}

/* The first frame's size is what gets decoded, whatever the screen's is said to be. */
static ImageHeader gif_header(const Buffer *file) {
    const uint32_t flags = byte_at(file, 10);
    size_t at = 13 + (flags & 0x80 ? (size_t)6 << (flags & 7) : 0);
    while (byte_at(file, at) == '!') {
        at += 2;
        while (byte_at(file, at) != 0) {
            at += 1 + byte_at(file, at);
        }
        at++;
    }
    if (byte_at(file, at) != ',') {
        return (ImageHeader){0};
    }
    return (ImageHeader){"GIF", little_16(file, at + 5), little_16(file, at + 7)};
}

static ImageHeader bmp_header(const Buffer *file) {
    if (little_32(file, 14) == 12) {
        return (ImageHeader){"BMP", little_16(file, 18), little_16(file, 20)};
    }
    return (ImageHeader){"BMP", little_32(file, 18), llabs(little_32(file, 22))};
}

static ImageHeader read_header(const Buffer *file) {
    if (has_text(file, 0, "\x89PNG") && has_text(file, 12, "IHDR")) {
        return (ImageHeader){"PNG", big_32(file, 16), big_32(file, 20)};
    }
    if (has_text(file, 0, "\xff\xd8")) {
        return jpeg_header(file);
    }
    if (has_text(file, 0, "GIF8")) {
        return gif_header(file);
    }
    return has_text(file, 0, "BM") ? bmp_header(file) : (ImageHeader){0};
}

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
    const ImageHeader header = read_header(file);
    if (!header.type) {
        return error_at(error, path, 0, "not a PNG, JPEG, GIF or BMP image");
    }
    if (header.width > PICTURE_MAX_SIDE || header.height > PICTURE_MAX_SIDE) {
        return error_at(error, path, 0, "the image is %lld x %lld; the limit is %d a side",
                        (long long)header.width, (long long)header.height, PICTURE_MAX_SIDE);
    }
    const int64_t pixels = llabs(header.width * header.height);
    if (pixels > *allowance) {
        return error_at(error, path, 0,
                        "the image has %lld pixels, and there is room for %lld more",
                        (long long)pixels, (long long)*allowance);
    }
    *allowance -= pixels;
    return strcmp(header.type, "PNG") == 0 ? decode_png(picture, file, path, error)
                                           : decode_other(picture, file, header.type, path, error);
}

bool picture_load(Canvas *picture, const char *path, Error *error) {
    *picture = (Canvas){0};
    Buffer file = {0};
    int64_t allowance = INT64_MAX;
    const bool ok = file_read(path, PICTURE_FILE_MAX_BYTES, &file, error) &&
                    picture_decode(picture, &file, path, &allowance, error);
    buffer_free(&file);
    return ok;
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
