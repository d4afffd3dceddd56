/* The build's tool that enlarges the ui.icon sprite into a desktop icon. */
#include <png.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/text.h"
#include "tools/sheet_files.h"

enum {
    CHANNELS = 4
};

static void enlarge(const Drawing *icon, int32_t side, uint8_t *pixels) {
    for (int32_t y = 0; y < side; y++) {
        for (int32_t x = 0; x < side; x++) {
            const int32_t at = y * icon->height / side * icon->width + x * icon->width / side;
            const uint32_t colour = ROWS(uint32_t, icon->pixels)[at];
            for (int32_t channel = 0; channel < CHANNELS; channel++) {
                *pixels++ = (uint8_t)(colour >> (8 * channel));
            }
        }
    }
}

static bool write_icon(const SpriteSheet *sheet, int32_t side, const char *path, Error *error) {
    const Drawing *icon = sheet_find(sheet, "ui.icon");
    if (icon == NULL || icon->frame_count == 0) {
        return error_at(error, path, 0, "there is no sprite called ui.icon");
    }
    uint8_t *pixels = calloc((size_t)side * (size_t)side, CHANNELS);
    if (pixels == NULL) {
        return error_set(error, "out of memory");
    }
    enlarge(icon, side, pixels);
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = (png_uint_32)side,
                       .height = (png_uint_32)side,
                       .format = PNG_FORMAT_BGRA};
    const bool ok = png_image_write_to_file(&image, path, 0, pixels, 0, NULL) != 0;
    free(pixels);
    return ok || error_at(error, path, 0, "%s", image.message);
}

int main(int argc, char **argv) {
    int32_t side = 0;
    if (argc != 5 || !text_to_int(argv[2], 1, DRAWING_MAX_SIDE, &side)) {
        (void)fputs("usage: make_icon PNG SIDE PALETTE SPRITE_FILE\n", stderr);
        return 2;
    }
    SpriteSheet sheet = {0};
    Error error;
    bool ok = sheet_read_files(&sheet, argv + 3, 2);
    if (ok && !write_icon(&sheet, side, argv[1], &error)) {
        (void)fprintf(stderr, "%s\n", error.message);
        ok = false;
    }
    sheet_free(&sheet);
    return ok ? 0 : 1;
}
