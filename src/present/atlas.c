#include "present/atlas.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/text.h"
#include "present/picture.h"

enum {
    INDEX_LIMIT = 1 << 20,
    NAME_LIMIT = 128,
};

/* The numbers that follow the name on a line of the index. */
enum {
    FIELD_X,
    FIELD_Y,
    FIELD_WIDTH,
    FIELD_HEIGHT,
    FIELD_FRAMES,
    FIELD_ORIGIN_X,
    FIELD_ORIGIN_Y,
    FIELD_TICKS,
    FIELD_LOOPS,
    FIELD_COUNT,
};

struct Atlas {
    Canvas picture;
    Buffer index;    /* holds the names */
    Sprite *sprites; /* in the order of their names */
    int32_t count;
};

static bool read_sprite(const Atlas *atlas, char *line, Sprite *sprite) {
    char *rest = NULL;
    const char *name = strtok_r(line, " ", &rest);
    int32_t fields[FIELD_COUNT];
    for (int32_t i = 0; i < FIELD_COUNT; i++) {
        const char *word = strtok_r(NULL, " \r", &rest);
        if (!word || !text_to_int(word, -PICTURE_MAX_SIDE, PICTURE_MAX_SIDE, &fields[i])) {
            return false;
        }
    }
    const Rect strip = {fields[FIELD_X], fields[FIELD_Y],
                        fields[FIELD_WIDTH] * fields[FIELD_FRAMES], fields[FIELD_HEIGHT]};
    Image first = canvas_image(&atlas->picture, strip);
    const bool fits = first.pixels && first.width == strip.width && first.height == strip.height;
    first.width = fields[FIELD_WIDTH];
    first.origin = (Point){fields[FIELD_ORIGIN_X], fields[FIELD_ORIGIN_Y]};
    *sprite =
        (Sprite){name, first, fields[FIELD_FRAMES], fields[FIELD_TICKS], fields[FIELD_LOOPS] != 0};
    return fits && sprite->frame_count > 0 && sprite->frame_ticks > 0;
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
    if (!atlas->sprites) {
        return error_at(error, path, 0, "out of memory");
    }
    char *rest = NULL;
    for (char *line = strtok_r((char *)atlas->index.bytes, "\n", &rest); line;
         line = strtok_r(NULL, "\n", &rest)) {
        if (!read_sprite(atlas, line, &atlas->sprites[atlas->count++])) {
            return error_at(error, path, atlas->count,
                            "does not match atlas.png; build the game again");
        }
    }
    return true;
}

Atlas *atlas_load(Error *error) {
    Atlas *atlas = calloc(1, sizeof *atlas);
    if (!atlas) {
        error_set(error, "out of memory for the sprites");
        return NULL;
    }
    Path path;
    if (asset_path(&path, "atlas.png", error) && picture_load(&atlas->picture, path.text, error) &&
        asset_path(&path, "atlas.txt", error) && read_index(atlas, path.text, error)) {
        return atlas;
    }
    atlas_free(atlas);
    return NULL;
}

void atlas_free(Atlas *atlas) {
    if (atlas) {
        canvas_free(&atlas->picture);
        buffer_free(&atlas->index);
        free(atlas->sprites);
        free(atlas);
    }
}

static int compare_name(const void *name, const void *sprite) {
    return strcmp(name, ((const Sprite *)sprite)->name);
}

const Sprite *atlas_find(const Atlas *atlas, const char *name) {
    return bsearch(name, atlas->sprites, (size_t)atlas->count, sizeof(Sprite), compare_name);
}

const Sprite *atlas_findf(const Atlas *atlas, const char *format, ...) {
    char name[NAME_LIMIT];
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(name, sizeof name, format, arguments);
    va_end(arguments);
    return length < 0 || length >= NAME_LIMIT ? NULL : atlas_find(atlas, name);
}

Image sprite_frame(const Sprite *sprite, int32_t index) {
    if (!sprite) {
        return (Image){0};
    }
    const int32_t frame = (index % sprite->frame_count + sprite->frame_count) % sprite->frame_count;
    Image image = sprite->first;
    image.pixels += (int64_t)frame * image.width;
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
