#include "present/atlas.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/text.h"
#include "present/pack_art.h"
#include "present/picture.h"
#include "present/terrain/tileset.h"

enum {
    INDEX_LIMIT = 1 << 20,
    BAKED_LIMIT = 64 << 20,
    PALETTE_BYTES = 256 * sizeof(Colour),
    NAME_LIMIT = 128,
};

/* The numbers that follow the name on a line of the index. */
enum {
    FIELD_WIDTH,
    FIELD_HEIGHT,
    FIELD_FRAMES,
    FIELD_ORIGIN_X,
    FIELD_ORIGIN_Y,
    FIELD_TICKS,
    FIELD_LOOPS,
    FIELD_COUNT,
};

/* A game shows few of the sprites, so each stays a byte a pixel until it is first drawn. */
struct Packing {
    const Colour *palette;
    const uint8_t *letters; /* null once they are unpacked */
    Colour *pixels;
};

struct Atlas {
    const Atlas *base; /* has the sprites that this one lacks; may be null */
    /* A frame after a frame, so that drawing one reads a single stretch of memory. */
    Colour *pixels;
    Buffer baked; /* a palette, then a letter for each pixel */
    Packing *packings;
    Buffer index;    /* holds the names */
    Sprite *sprites; /* in the order of their names */
    int32_t count;
    bool *was_found; /* for each of a pack's sprites; null for the game's own */
};

static int32_t pixels_a_frame(const Sprite *sprite) {
    return sprite->first.width * sprite->first.height;
}

static size_t pixel_count(const Sprite *sprite) {
    return (size_t)pixels_a_frame(sprite) * (size_t)sprite->frame_count;
}

static bool read_sprite(char *line, Sprite *sprite) {
    char *rest = NULL;
    const char *name = strtok_r(line, " ", &rest);
    int32_t fields[FIELD_COUNT];
    for (int32_t i = 0; i < FIELD_COUNT; i++) {
        const char *word = strtok_r(NULL, " \r", &rest);
        if (!word || !text_to_int(word, -PICTURE_MAX_SIDE, PICTURE_MAX_SIDE, &fields[i])) {
            return false;
        }
    }
    const Image first = {NULL, fields[FIELD_WIDTH], fields[FIELD_HEIGHT], fields[FIELD_WIDTH],
                         (Point){fields[FIELD_ORIGIN_X], fields[FIELD_ORIGIN_Y]}};
    *sprite = (Sprite){name, first, fields[FIELD_FRAMES], fields[FIELD_TICKS],
                       .loops = fields[FIELD_LOOPS] != 0};
    return first.width > 0 && first.height > 0 && sprite->frame_count > 0 &&
           sprite->frame_ticks > 0;
}

/* `used` counts the letters of the sprites before it. */
static bool add_sprite(Atlas *atlas, char *line, size_t *used) {
    Packing *packing = &atlas->packings[atlas->count];
    Sprite *sprite = &atlas->sprites[atlas->count++];
    if (!read_sprite(line, sprite) ||
        PALETTE_BYTES + (uint64_t)pixels_a_frame(sprite) * (uint64_t)sprite->frame_count + *used >
            atlas->baked.size) {
        return false;
    }
    *packing = (Packing){ROWS(Colour, atlas->baked), atlas->baked.bytes + PALETTE_BYTES + *used,
                         atlas->pixels + *used};
    sprite->first.pixels = packing->pixels;
    sprite->packing = packing;
    *used += pixel_count(sprite);
    return true;
}

static bool read_index(Atlas *atlas, const char *path, Error *error) {
    if (!file_read(path, INDEX_LIMIT, &atlas->index, error)) {
        return false;
    }
    size_t lines = 1;
    for (size_t i = 0; i < atlas->index.size; i++) {
        lines += atlas->index.bytes[i] == '\n';
    }
    if (lines == 1) {
        return error_at(error, path, 0, "lists no sprites; build the game again");
    }
    atlas->sprites = calloc(lines, sizeof(Sprite));
    atlas->packings = calloc(lines, sizeof(Packing));
    atlas->pixels = calloc(atlas->baked.size + 1, sizeof(Colour));
    if (!atlas->sprites || !atlas->packings || !atlas->pixels) {
        return error_at(error, path, 0, "out of memory");
    }
    char *rest = NULL;
    size_t used = 0;
    char *line = strtok_r((char *)atlas->index.bytes, "\n", &rest);
    while (line && add_sprite(atlas, line, &used)) {
        line = strtok_r(NULL, "\n", &rest);
    }
    return (!line && PALETTE_BYTES + used == atlas->baked.size) ||
           error_at(error, path, atlas->count, "does not match atlas.pixels; build the game again");
}

Atlas *atlas_load(Error *error) {
    Atlas *atlas = calloc(1, sizeof *atlas);
    if (!atlas) {
        error_set(error, "out of memory for the sprites");
        return NULL;
    }
    Path path;
    if (asset_path(&path, "atlas.pixels", error) &&
        file_read(path.text, BAKED_LIMIT, &atlas->baked, error) &&
        asset_path(&path, "atlas.txt", error) && read_index(atlas, path.text, error)) {
        return atlas;
    }
    atlas_free(atlas);
    return NULL;
}

static int by_name(const void *first, const void *second) {
    return strcmp(((const Sprite *)first)->name, ((const Sprite *)second)->name);
}

static Sprite paint_sprite(const SpriteSheet *sheet, const Drawing *drawing, Colour *pixels) {
    const Point size = drawing_size(drawing);
    const Image first = {pixels, size.x, size.y, size.x, drawing_origin(drawing)};
    for (int32_t frame = 0; frame < drawing->frame_count; frame++) {
        for (int32_t i = 0; i < size.x * size.y; i++) {
            *pixels++ = drawing_pixel(sheet, drawing, frame, (Point){i % size.x, i / size.x});
        }
    }
    return (Sprite){NULL,           first,         drawing->frame_count, drawing->ticks,
                    drawing->loops, drawing->file, drawing->line,        NULL};
}

static bool take_sheet(Atlas *atlas, const SpriteSheet *sheet) {
    atlas->sprites = calloc((size_t)sheet->count + 1, sizeof(Sprite));
    atlas->was_found = calloc((size_t)sheet->count + 1, sizeof(bool));
    char *name = (char *)buffer_extend(&atlas->index, (size_t)sheet->count * DRAWING_NAME_BYTES);
    atlas->pixels = calloc((size_t)sheet->pixel_count + 1, sizeof(Colour));
    if (!atlas->sprites || !atlas->was_found || !name || !atlas->pixels) {
        return false;
    }
    Colour *pixels = atlas->pixels;
    for (; atlas->count < sheet->count; atlas->count++, name += DRAWING_NAME_BYTES) {
        const Drawing *drawing = &sheet->drawings[atlas->count];
        Sprite *sprite = &atlas->sprites[atlas->count];
        *sprite = paint_sprite(sheet, drawing, pixels);
        sprite->name = memcpy(name, drawing->name, DRAWING_NAME_BYTES);
        pixels += pixel_count(sprite);
    }
    qsort(atlas->sprites, (size_t)atlas->count, sizeof(Sprite), by_name);
    return true;
}

static void check_terrain(const SpriteSheet *sheet, Problems *problems) {
    for (int32_t i = 0; i < sheet->count; i++) {
        const Drawing *drawing = &sheet->drawings[i];
        Error cause;
        if (!drawing->is_broken && !tileset_accepts(drawing->name, drawing_size(drawing), &cause)) {
            Error error;
            error_at(&error, drawing->file, drawing->line, "%s%s", cause.message,
                     drawing->outlined ? " with its outline; say outline=no" : "");
            problems_add(&problems->errors, &error);
        }
    }
}

Atlas *atlas_with_pack(const Atlas *base, const PackFiles *files, Problems *problems) {
    const int32_t errors_before = problems->errors.count;
    SpriteSheet sheet = {0};
    pack_art_read(&sheet, files, problems);
    check_terrain(&sheet, problems);
    Atlas *atlas = NULL;
    if (problems->errors.count == errors_before) {
        atlas = calloc(1, sizeof *atlas);
        if (atlas && take_sheet(atlas, &sheet)) {
            atlas->base = base;
        } else {
            problems_add(&problems->errors, &(Error){"out of memory for the pack's sprites"});
            atlas_free(atlas);
            atlas = NULL;
        }
    }
    sheet_free(&sheet);
    return atlas;
}

void atlas_free(Atlas *atlas) {
    if (atlas) {
        free(atlas->pixels);
        buffer_free(&atlas->baked);
        free(atlas->packings);
        buffer_free(&atlas->index);
        free(atlas->sprites);
        free(atlas->was_found);
        free(atlas);
    }
}

static int compare_name(const void *name, const void *sprite) {
    return strcmp(name, ((const Sprite *)sprite)->name);
}

const Sprite *atlas_find(const Atlas *atlas, const char *name) {
    const Sprite *own =
        bsearch(name, atlas->sprites, (size_t)atlas->count, sizeof(Sprite), compare_name);
    if (own && atlas->was_found) {
        atlas->was_found[own - atlas->sprites] = true;
    }
    return own || !atlas->base ? own : atlas_find(atlas->base, name);
}

const Sprite *atlas_next_unfound(const Atlas *atlas, int32_t *at) {
    while (atlas->was_found && *at < atlas->count) {
        const int32_t index = (*at)++;
        if (!atlas->was_found[index] && !atlas_find(atlas->base, atlas->sprites[index].name)) {
            return &atlas->sprites[index];
        }
    }
    return NULL;
}

const Sprite *atlas_findf(const Atlas *atlas, const char *format, ...) {
    char name[NAME_LIMIT];
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(name, sizeof name, format, arguments);
    va_end(arguments);
    return length < 0 || length >= NAME_LIMIT ? NULL : atlas_find(atlas, name);
}

static void unpack(Packing *packing, size_t count) {
    for (size_t i = 0; i < count; i++) {
        packing->pixels[i] = packing->palette[packing->letters[i]];
    }
    packing->letters = NULL;
}

Image sprite_frame(const Sprite *sprite, int32_t index) {
    if (!sprite) {
        return (Image){0};
    }
    if (sprite->packing && sprite->packing->letters) {
        unpack(sprite->packing, pixel_count(sprite));
    }
    const int32_t frame = (index % sprite->frame_count + sprite->frame_count) % sprite->frame_count;
    Image image = sprite->first;
    image.pixels += (int64_t)frame * pixels_a_frame(sprite);
    return image;
}

Image sprite_frame_at(const Sprite *sprite, int32_t ticks) {
    if (!sprite) {
        return (Image){0};
    }
    const int32_t index = ticks / sprite->frame_ticks;
    return sprite_frame(sprite,
                        sprite->loops ? index : int_clamp(index, 0, sprite->frame_count - 1));
}

int32_t sprite_duration(const Sprite *sprite) {
    return sprite ? sprite->frame_count * sprite->frame_ticks : 0;
}
