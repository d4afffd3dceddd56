#include "level/tiled/art.h"

#include <stdlib.h>

#include "base/image_header.h"
#include "base/text_file.h"
#include "level/tiled/reader.h"

static bool load(TiledArt *art, const Content *content, const char *source, Point size,
                 Error *error) {
    *art = (TiledArt){0};
    Buffer text = {0};
    Draft draft = draft_blank(content, *source == '/' ? NULL : content->files, source);
    const bool ok = level_source_read(draft.files, source, LEVEL_MAX_FILE_BYTES, &text, error) &&
                    text_from_bytes(&text, draft.problems.file, error) &&
                    (tiled_read_sized(&draft, &text, art, size) ||
                     problems_are_harmless(&draft.problems, error));
    buffer_free(&text);
    draft_free(&draft);
    if (!ok) {
        tiled_art_free(art);
    }
    return ok;
}

bool tiled_art_load(TiledArt *art, const Content *content, const char *source, Error *error) {
    return load(art, content, source, (Point){0, 0}, error);
}

bool tiled_art_load_sized(TiledArt *art, const Content *content, const char *source, Point size,
                          Error *error) {
    if (!load(art, content, source, size, error)) {
        return false;
    }
    if (art->width == size.x && art->height == size.y) {
        return true;
    }
    tiled_art_free(art);
    return error_at(error, source, 0, "is no longer %d x %d", size.x, size.y);
}

bool tiled_art_read_image(const TiledArt *art, int32_t image, Buffer *bytes, Error *error) {
    const TiledImage *known = &art->images[image];
    if (known->bytes != NULL) {
        buffer_append(bytes, known->bytes, known->size);
    } else if (!level_source_read(art->files, known->path, TILED_MAX_DECODED_BYTES, bytes, error)) {
        return false;
    }
    const ImageHeader header = image_header_of(bytes);
    return (header.width == known->width && header.height == known->height) ||
           error_at(error, known->path, 0, "it has changed since the map was read");
}

static bool find_in_sheet(const TiledArt *art, const TiledTileset *tileset, uint32_t id,
                          TiledPicture *picture) {
    if (tileset->image == NO_IMAGE) {
        return false;
    }
    const TiledImage *image = &art->images[tileset->image];
    const Point size = tileset->tile_size;
    const Point stride = {size.x + tileset->spacing, size.y + tileset->spacing};
    const int32_t columns = (image->width - tileset->margin + tileset->spacing) / stride.x;
    const int32_t rows = (image->height - tileset->margin + tileset->spacing) / stride.y;
    if (columns < 1 || rows < 1 || id >= (uint32_t)(columns * rows)) {
        return false;
    }
    picture->image = tileset->image;
    picture->source = (Rect){tileset->margin + (int32_t)id % columns * stride.x,
                             tileset->margin + (int32_t)id / columns * stride.y, size.x, size.y};
    return true;
}

bool tiled_art_tile(const TiledArt *art, uint32_t gid, TiledPicture *picture) {
    const TiledTileset *tileset = tileset_of_gid(art, gid);
    const TiledTile *tile = tileset_tile(tileset, gid);
    if (tileset == NULL || tileset->is_kit || (tile != NULL && tile->is_drawn_by_game)) {
        return false;
    }
    if (tile != NULL && tile->image != NO_IMAGE) {
        picture->image = tile->image;
        picture->source = tile->source;
    } else if (!find_in_sheet(art, tileset, (gid & TILED_ID_MASK) - tileset->first_gid, picture)) {
        return false;
    }
    const TiledImage *image = &art->images[picture->image];
    Rect *source = &picture->source;
    source->width = int_min(source->width, image->width - source->x);
    source->height = int_min(source->height, image->height - source->y);
    picture->box = tileset_cell_box(art, tileset, tile, gid);
    return !image->is_missing && source->width > 0 && source->height > 0;
}

uint32_t tiled_art_frame(const TiledArt *art, uint32_t gid, int64_t millis, TiledSpan *span) {
    const TiledTileset *tileset = tileset_of_gid(art, gid);
    const TiledTile *tile = tileset_tile(tileset, gid);
    if (tile == NULL || tile->frame_count == 0 || tile->is_drawn_by_game ||
        tile->frames[tile->frame_count - 1].end_millis == 0) {
        return gid;
    }
    const int64_t start = millis - millis % tile->frames[tile->frame_count - 1].end_millis;
    int32_t index = 0;
    for (int32_t high = tile->frame_count - 1; index < high;) {
        const int32_t middle = (index + high) / 2;
        if (start + tile->frames[middle].end_millis <= millis) {
            index = middle + 1;
        } else {
            high = middle;
        }
    }
    const int64_t from = start + (index > 0 ? tile->frames[index - 1].end_millis : 0);
    const int64_t until = start + tile->frames[index].end_millis;
    span->from = from > span->from ? from : span->from;
    span->until = until < span->until ? until : span->until;
    return (gid & ~TILED_ID_MASK) | ((tileset->first_gid + tile->frames[index].id) & TILED_ID_MASK);
}

void tiled_art_free(TiledArt *art) {
    free(art->images);
    arena_free_blocks(art->memory);
    *art = (TiledArt){0};
}
