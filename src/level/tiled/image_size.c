/* No library does this for us. An image past TILED_MAX_IMAGE_SIDE must be refused before it is
 * decoded, as a small file can unpack to gigabytes, but SDL2_image tells a size only by decoding,
 * and libpng knows one of the four formats. */
#include "level/tiled/image_size.h"

#include <stdio.h>
#include <string.h>

#include "base/platform/disk.h"

enum {
    HEADER_BYTES = 26,
    JPEG_MAX_SEGMENTS = 256,
};

static uint32_t big_endian(const uint8_t *bytes, int32_t count) {
    uint32_t value = 0;
    for (int32_t i = 0; i < count; i++) {
        value = value << 8 | bytes[i];
    }
    return value;
}

static uint32_t little_endian(const uint8_t *bytes, int32_t count) {
    uint32_t value = 0;
    for (int32_t i = count - 1; i >= 0; i--) {
        value = value << 8 | bytes[i];
    }
    return value;
}

static bool set_size(Point *size, uint32_t width, uint32_t height) {
    size->x = width > INT32_MAX ? INT32_MAX : (int32_t)width;
    size->y = height > INT32_MAX ? INT32_MAX : (int32_t)height;
    return true;
}

/* A JPEG is a chain of segments, and the size is in the one that starts a frame. */
static bool read_jpeg(FILE *file, Point *size) {
    long at = 2;
    for (int32_t i = 0; i < JPEG_MAX_SEGMENTS; i++) {
        uint8_t segment[9];
        if (fseek(file, at, SEEK_SET) != 0 || fread(segment, sizeof segment, 1, file) != 1 ||
            segment[0] != 0xff) {
            return false;
        }
        const uint8_t marker = segment[1];
        if ((marker & 0xf0) == 0xc0 && marker != 0xc4 && marker != 0xc8 && marker != 0xcc) {
            return set_size(size, big_endian(segment + 7, 2), big_endian(segment + 5, 2));
        }
        at += marker == 0xff ? 1 : 2 + (long)big_endian(segment + 2, 2);
    }
    return false;
}

static bool read_bmp(const uint8_t header[HEADER_BYTES], Point *size) {
    const bool is_oldest_form = little_endian(header + 14, 4) == 12;
    if (is_oldest_form) {
        return set_size(size, little_endian(header + 18, 2), little_endian(header + 20, 2));
    }
    /* The height is negative when the rows run from the top. */
    const uint32_t height = little_endian(header + 22, 4);
    return set_size(size, little_endian(header + 18, 4), height > INT32_MAX ? ~height + 1 : height);
}

static bool read_header(FILE *file, Point *size) {
    uint8_t header[HEADER_BYTES];
    if (fread(header, sizeof header, 1, file) != 1) {
        return false;
    }
    if (memcmp(header, "\x89PNG", 4) == 0 && memcmp(header + 12, "IHDR", 4) == 0) {
        return set_size(size, big_endian(header + 16, 4), big_endian(header + 20, 4));
    }
    if (memcmp(header, "GIF8", 4) == 0) {
        return set_size(size, little_endian(header + 6, 2), little_endian(header + 8, 2));
    }
    if (memcmp(header, "BM", 2) == 0) {
        return read_bmp(header, size);
    }
    return memcmp(header, "\xff\xd8", 2) == 0 && read_jpeg(file, size);
}

static bool read_and_close(FILE *file, Point *size) {
    if (file == NULL) {
        return false;
    }
    const bool ok = read_header(file, size);
    return fclose(file) == 0 && ok;
}

bool image_size_read(const char *path, Point *size) {
    return read_and_close(file_open(path), size);
}

bool image_size_of(const Buffer *bytes, Point *size) {
    return bytes->size > 0 && read_and_close(fmemopen(bytes->bytes, bytes->size, "rb"), size);
}
