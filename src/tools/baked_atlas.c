#include "tools/baked_atlas.h"

#include <stdlib.h>
#include <string.h>

#include "base/platform/safe_file.h"

static int by_name(const void *a, const void *b) {
    return strcmp(((const Drawing *)a)->name, ((const Drawing *)b)->name);
}

static void bake(const SpriteSheet *sheet, const Drawing *drawing, BakedAtlas *baked) {
    const Point size = drawing_size(drawing);
    const size_t count = (size_t)size.x * (size_t)size.y * (size_t)drawing->frame_count;
    uint32_t *pixels = (uint32_t *)(void *)buffer_extend(&baked->pixels, count * sizeof *pixels);
    if (pixels != NULL) {
        drawing_paint(sheet, drawing, pixels);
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
