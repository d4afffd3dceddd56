#include "bake/pack.h"

#include <png.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/platform/safe_file.h"

enum {
    LEAST_WIDTH = 1024
};

static int32_t border(const Drawing *drawing) {
    return drawing->outlined ? 1 : 0;
}

static Point frame_size(const Drawing *drawing) {
    return (Point){drawing->width + 2 * border(drawing), drawing->height + 2 * border(drawing)};
}

static int by_name(const void *a, const void *b) {
    return strcmp(((const Drawing *)a)->name, ((const Drawing *)b)->name);
}

static int tallest_first(const void *a, const void *b) {
    const int32_t taller = frame_size(b).y - frame_size(a).y;
    return taller != 0 ? taller : by_name(a, b);
}

/* Puts the sprites on shelves, and returns the size of picture that holds them. */
static Point place_all(Sheet *sheet) {
    Point size = {LEAST_WIDTH, 0};
    for (int32_t i = 0; i < sheet->count; i++) {
        const Drawing *drawing = &sheet->drawings[i];
        size.x = int_max(size.x, frame_size(drawing).x * drawing->frame_count);
    }
    Point next = {0, 0};
    for (int32_t i = 0; i < sheet->count; i++) {
        Drawing *drawing = &sheet->drawings[i];
        const int32_t width = frame_size(drawing).x * drawing->frame_count;
        if (next.x + width > size.x) {
            next = (Point){0, size.y};
        }
        drawing->place = next;
        next.x += width;
        size.y = int_max(size.y, next.y + frame_size(drawing).y);
    }
    return size;
}

static uint8_t letter_at(const Drawing *drawing, int32_t frame, Point at) {
    if (!rect_contains((Rect){0, 0, drawing->width, drawing->height}, at)) {
        return '.';
    }
    return drawing->letters.bytes[(frame * drawing->height + at.y) * drawing->width + at.x];
}

static uint8_t outlined_letter_at(const Drawing *drawing, int32_t frame, Point at) {
    const uint8_t letter = letter_at(drawing, frame, at);
    if (letter != '.' || !drawing->outlined) {
        return letter;
    }
    for (int32_t side = EAST; side < DIRECTION_COUNT; side += 2) {
        if (letter_at(drawing, frame, point_add(at, direction_step(side))) != '.') {
            return 'k';
        }
    }
    return '.';
}

static void paint(const Drawing *drawing, Packed *packed) {
    const Point size = frame_size(drawing);
    for (int32_t y = 0; y < size.y; y++) {
        uint8_t *row = packed->letters + (int64_t)(drawing->place.y + y) * packed->width;
        for (int32_t x = 0; x < size.x * drawing->frame_count; x++) {
            const Point at = {x % size.x - border(drawing), y - border(drawing)};
            row[drawing->place.x + x] = outlined_letter_at(drawing, x / size.x, at);
        }
    }
}

static void list(const Drawing *drawing, Buffer *index) {
    const Point size = frame_size(drawing);
    buffer_printf(index, "%s %d %d %d %d %d %d %d %d %d\n", drawing->name, drawing->place.x,
                  drawing->place.y, size.x, size.y, drawing->frame_count,
                  drawing->origin.x + border(drawing), drawing->origin.y + border(drawing),
                  drawing->ticks, drawing->loops);
}

bool sheet_pack(Sheet *sheet, Packed *packed, Error *error) {
    *packed = (Packed){0};
    if (sheet->count == 0) {
        return error_set(error, "there are no sprites to bake");
    }
    qsort(sheet->drawings, (size_t)sheet->count, sizeof(Drawing), tallest_first);
    const Point size = place_all(sheet);
    packed->width = size.x;
    packed->height = int_max(size.y, 1);
    memcpy(packed->colours, sheet->colours, sizeof packed->colours);
    packed->letters = calloc((size_t)packed->width, (size_t)packed->height);
    if (!packed->letters) {
        return error_set(error, "out of memory for an atlas of %d x %d", size.x, size.y);
    }
    qsort(sheet->drawings, (size_t)sheet->count, sizeof(Drawing), by_name);
    for (int32_t i = 0; i < sheet->count; i++) {
        paint(&sheet->drawings[i], packed);
        list(&sheet->drawings[i], &packed->index);
    }
    return !packed->index.failed || error_set(error, "out of memory for the atlas's index");
}

static bool save_picture(const Packed *packed, const char *path, Error *error) {
    const bool is_little_endian = __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__;
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = (png_uint_32)packed->width,
                       .height = (png_uint_32)packed->height,
                       .format =
                           is_little_endian ? PNG_FORMAT_BGRA_COLORMAP : PNG_FORMAT_ARGB_COLORMAP,
                       .colormap_entries = COUNT_OF(packed->colours)};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    Buffer png = {0};
    uint8_t *room = buffer_extend(&png, size);
    bool ok =
        png_image_write_to_memory(&image, room, &size, 0, packed->letters, 0, packed->colours) ||
        error_at(error, path, 0, "cannot write: %s", image.message);
    buffer_truncate(&png, size);
    ok = ok && safe_write(path, &png, 0, error);
    buffer_free(&png);
    return ok;
}

bool packed_save(const Packed *packed, const char *folder, Error *error) {
    Path path;
    return path_format(&path, error, "%s/atlas.png", folder) &&
           save_picture(packed, path.text, error) &&
           path_format(&path, error, "%s/atlas.txt", folder) &&
           safe_write(path.text, &packed->index, 0, error);
}

void packed_free(Packed *packed) {
    free(packed->letters);
    buffer_free(&packed->index);
    *packed = (Packed){0};
}
