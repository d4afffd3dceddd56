/* The build's tool that bakes text grids into the atlas. */
#include <stdio.h>

#include "tools/baked_atlas.h"
#include "tools/sheet_files.h"

int main(int argc, char **argv) {
    if (argc < 4) {
        (void)fputs("usage: saucerfall-bake OUT_FOLDER PALETTE SPRITE_FILE...\n", stderr);
        return 2;
    }
    SpriteSheet sheet = {0};
    BakedAtlas baked = {0};
    Error error;
    bool ok = sheet_read_files(&sheet, argv + 2, argc - 2);
    if (ok && !(sheet_bake(&sheet, &baked, &error) && baked_save(&baked, argv[1], &error))) {
        (void)fprintf(stderr, "%s\n", error.message);
        ok = false;
    }
    baked_free(&baked);
    sheet_free(&sheet);
    return ok ? 0 : 1;
}
