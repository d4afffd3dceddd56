#include "base/text_file.h"
#include "fuzz/fuzzing.h"
#include "fuzz/level_laws.h"
#include "level/tiled/tiled.h"
#include "named.h"

/* The seeds' tilesets and templates are found from here. */
static const char path[] = FUZZ_SEEDS "/tiled/input";

static void require_picture_in_image(const TiledArt *art, uint32_t gid) {
    TiledPicture picture;
    if (!tiled_art_tile(art, gid, &picture)) {
        return;
    }
    fuzz_require(picture.image >= 0 && picture.image < art->image_count, "a picture has an image");
    const TiledImage *image = &art->images[picture.image];
    const Rect source = picture.source;
    fuzz_require(source.x >= 0 && source.y >= 0 && source.x + source.width <= image->width &&
                     source.y + source.height <= image->height,
                 "a picture lies within its image");
}

static void require_drawable(const TiledArt *art) {
    for (int32_t index = 0; index < art->layer_count; index++) {
        const TiledLayer *layer = &art->layers[index];
        for (int32_t i = 0; layer->gids != NULL && i < art->width * art->height; i++) {
            require_picture_in_image(art, layer->gids[i]);
        }
        for (int32_t i = 0; i < layer->sprite_count; i++) {
            require_picture_in_image(art, layer->sprites[i].gid);
        }
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Buffer text = {0};
    buffer_append(&text, data, size);
    Draft draft = draft_blank(testing_content(), NULL, path);
    TiledArt art = {0};
    if (text_from_bytes(&text, path, NULL) && tiled_read(&draft, &text, &art)) {
        require_drawable(&art);
        require_level_laws(data, size, path);
    }
    tiled_art_free(&art);
    draft_free(&draft);
    buffer_free(&text);
    return 0;
}
