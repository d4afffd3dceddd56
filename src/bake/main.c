/* The build's tool that bakes text grids into the atlas. */
#include <stdio.h>

#include "bake/pack.h"

int main(int argc, char **argv) {
    if (argc < 4) {
        (void)fputs("usage: saucerfall-bake OUT_FOLDER PALETTE SPRITE_FILE...\n", stderr);
        return 2;
    }
    Sheet sheet = {0};
    Packed packed = {0};
    Error error;
    bool ok = sheet_read_file(&sheet, sheet_read_palette, argv[2], &error);
    for (int i = 3; i < argc && ok; i++) {
        ok = sheet_read_file(&sheet, sheet_read_sprites, argv[i], &error);
    }
    ok = ok && sheet_pack(&sheet, &packed, &error) && packed_save(&packed, argv[1], &error);
    if (!ok) {
        (void)fprintf(stderr, "%s\n", error.message);
    }
    packed_free(&packed);
    sheet_free(&sheet);
    return ok ? 0 : 1;
}
