#include "tools/baked_atlas.h"

#include <png.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/platform/safe_file.h"

enum {
    LEAST_WIDTH = 1024
};

static int by_name(const void *a, const void *b) {
    return strcmp(((const Drawing *)a)->name, ((const Drawing *)b)->name);
}

static int tallest_first(const void *a, const void *b) {
    const int32_t taller = drawing_size(b).y - drawing_size(a).y;
    return taller != 0 ? taller : by_name(a, b);
}

/* Puts the sprites on shelves, and returns the size of picture that holds them. */
static Point place_all(SpriteSheet *sheet) {
    Point size = {LEAST_WIDTH, 0};
    for (int32_t i = 0; i < sheet->count; i++) {
        const Drawing *drawing = &sheet->drawings[i];
        size.x = int_max(size.x, drawing_size(drawing).x * drawing->frame_count);
    }
    Point next = {0, 0};
    for (int32_t i = 0; i < sheet->count; i++) {
        Drawing *drawing = &sheet->drawings[i];
        const int32_t width = drawing_size(drawing).x * drawing->frame_count;
        if (next.x + width > size.x) {
            next = (Point){0, size.y};
        }
        drawing->place = next;
        next.x += width;
        size.y = int_max(size.y, next.y + drawing_size(drawing).y);
    }
    return size;
}

static uint8_t letter_of(const SpriteSheet *sheet, uint32_t colour) {
    for (int32_t letter = 0; colour != 0 && letter < COUNT_OF(sheet->colours); letter++) {
        if (sheet->colours[letter] == colour) {
            return (uint8_t)letter;
        }
    }
    return '.';
}

static void paint(const SpriteSheet *sheet, const Drawing *drawing, BakedAtlas *baked) {
    const Point size = drawing_size(drawing);
    for (int32_t y = 0; y < size.y; y++) {
        uint8_t *row = baked->letters + (int64_t)(drawing->place.y + y) * baked->width;
        for (int32_t x = 0; x < size.x * drawing->frame_count; x++) {
            const Point at = {x % size.x, y};
            row[drawing->place.x + x] =
                letter_of(sheet, drawing_pixel(sheet, drawing, x / size.x, at));
        }
    }
}

static void list(const Drawing *drawing, Buffer *index) {
    const Point size = drawing_size(drawing);
    buffer_printf(index, "%s %d %d %d %d %d %d %d %d %d\n", drawing->name, drawing->place.x,
                  drawing->place.y, size.x, size.y, drawing->frame_count, drawing_origin(drawing).x,
                  drawing_origin(drawing).y, drawing->ticks, drawing->loops);
}

bool sheet_bake(SpriteSheet *sheet, BakedAtlas *baked, Error *error) {
    *baked = (BakedAtlas){0};
    if (sheet->count == 0) {
        return error_set(error, "there are no sprites to bake");
    }
    for (int32_t i = 0; i < sheet->count; i++) {
        const Drawing *drawing = &sheet->drawings[i];
        if (drawing->frame_count == 0) {
            return error_at(error, drawing->file, drawing->line, "%s has no pixels", drawing->name);
        }
    }
    qsort(sheet->drawings, (size_t)sheet->count, sizeof(Drawing), tallest_first);
    const Point size = place_all(sheet);
    baked->width = size.x;
    baked->height = int_max(size.y, 1);
    memcpy(baked->colours, sheet->colours, sizeof baked->colours);
    baked->letters = calloc((size_t)baked->width, (size_t)baked->height);
    if (!baked->letters) {
        return error_set(error, "out of memory for an atlas of %d x %d", size.x, size.y);
    }
    qsort(sheet->drawings, (size_t)sheet->count, sizeof(Drawing), by_name);
    for (int32_t i = 0; i < sheet->count; i++) {
        paint(sheet, &sheet->drawings[i], baked);
        list(&sheet->drawings[i], &baked->index);
    }
    return !baked->index.failed || error_set(error, "out of memory for the atlas's index");
}

static bool save_picture(const BakedAtlas *baked, const char *path, Error *error) {
    const bool is_little_endian = __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__;
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = (png_uint_32)baked->width,
                       .height = (png_uint_32)baked->height,
                       .format =
                           is_little_endian ? PNG_FORMAT_BGRA_COLORMAP : PNG_FORMAT_ARGB_COLORMAP,
                       .colormap_entries = COUNT_OF(baked->colours)};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    Buffer png = {0};
    uint8_t *room = buffer_extend(&png, size);
    bool ok =
        png_image_write_to_memory(&image, room, &size, 0, baked->letters, 0, baked->colours) ||
        error_at(error, path, 0, "cannot write: %s", image.message);
    buffer_truncate(&png, size);
    ok = ok && safe_write(path, &png, 0, error);
    buffer_free(&png);
    return ok;
}

bool baked_save(const BakedAtlas *baked, const char *folder, Error *error) {
    Path path;
    return path_format(&path, error, "%s/atlas.png", folder) &&
           save_picture(baked, path.text, error) &&
           path_format(&path, error, "%s/atlas.txt", folder) &&
           safe_write(path.text, &baked->index, 0, error);
}

void baked_free(BakedAtlas *baked) {
    free(baked->letters);
    buffer_free(&baked->index);
    *baked = (BakedAtlas){0};
}
