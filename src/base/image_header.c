#include "base/image_header.h"

#include <stdlib.h>
#include <string.h>

enum {
    FRAME_START_BYTES = 9 /* of a JPEG's, up to the end of its size */
};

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
    while (byte_at(file, at) == 0xff && at + FRAME_START_BYTES <= file->size) {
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
    return (ImageHeader){"BMP", llabs(little_32(file, 18)), llabs(little_32(file, 22))};
}

ImageHeader image_header_of(const Buffer *file) {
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
