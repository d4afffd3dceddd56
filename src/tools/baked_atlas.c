#include "tools/baked_atlas.h"

#include <stdlib.h>
#include <string.h>

#include "base/platform/safe_file.h"

static int by_name(const void *a, const void *b) {
    return strcmp(((const Drawing *)a)->name, ((const Drawing *)b)->name);
}

static uint8_t letter_of(const SpriteSheet *sheet, uint32_t colour) {
    for (int32_t letter = 0; colour != 0 && letter < COUNT_OF(sheet->colours); letter++) {
        if (sheet->colours[letter] == colour) {
            return (uint8_t)letter;
        }
    }
    return '.';
}

static void bake(const SpriteSheet *sheet, const Drawing *drawing, BakedAtlas *baked) {
    const Point size = drawing_size(drawing);
    for (int32_t frame = 0; frame < drawing->frame_count; frame++) {
        for (int32_t i = 0; i < size.x * size.y; i++) {
            const Point at = {i % size.x, i / size.x};
            const uint8_t letter = letter_of(sheet, drawing_pixel(sheet, drawing, frame, at));
            buffer_append(&baked->pixels, &letter, 1);
        }
    }
    buffer_printf(&baked->index, "%s %d %d %d %d %d %d %d\n", drawing->name, size.x, size.y,
                  drawing->frame_count, drawing_origin(drawing).x, drawing_origin(drawing).y,
                  drawing->ticks, drawing->loops);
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
    qsort(sheet->drawings, (size_t)sheet->count, sizeof(Drawing), by_name);
    buffer_append(&baked->pixels, sheet->colours, sizeof sheet->colours);
    for (int32_t i = 0; i < sheet->count; i++) {
        bake(sheet, &sheet->drawings[i], baked);
    }
    return (!baked->pixels.failed && !baked->index.failed) ||
           error_set(error, "out of memory for the atlas");
}

bool baked_save(const BakedAtlas *baked, const char *folder, Error *error) {
    Path path;
    return path_format(&path, error, "%s/atlas.pixels", folder) &&
           safe_write(path.text, &baked->pixels, 0, error) &&
           path_format(&path, error, "%s/atlas.txt", folder) &&
           safe_write(path.text, &baked->index, 0, error);
}

void baked_free(BakedAtlas *baked) {
    buffer_free(&baked->pixels);
    buffer_free(&baked->index);
    *baked = (BakedAtlas){0};
}
