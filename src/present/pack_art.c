#include "present/pack_art.h"

#include <stdio.h>
#include <string.h>

#include "base/file.h"
#include "base/text_file.h"
#include "present/picture.h"

enum {
    IMAGES_MAX_PIXELS = 4096 * 4096
};

static const char art_folder[] = "art/";
static const char palette_name[] = "art/palette.txt";

typedef struct ArtReader {
    SpriteSheet *sheet;
    const PackFiles *files;
    Problems *problems;
    int64_t allowance; /* of pixels to decode */
} ArtReader;

typedef void SheetTextReader(SpriteSheet *sheet, char *text, Problems *problems);

static void read_our_palette(ArtReader *reader) {
    Path path;
    Buffer text = {0};
    Error error;
    if (!asset_path(&path, palette_name, &error) ||
        !text_read_file(path.text, SHEET_FILE_MAX_BYTES, &text, &error)) {
        problems_add(&reader->problems->errors, &error);
    } else if (text.size > 0) {
        reader->problems->file = path.text;
        sheet_read_palette(reader->sheet, (char *)text.bytes, reader->problems);
        reader->problems->file = NULL;
    }
    buffer_free(&text);
}

static void read_text(ArtReader *reader, const char *name, SheetTextReader *read) {
    Buffer text = {0};
    if (pack_files_read_text(reader->files, name, SHEET_FILE_MAX_BYTES, &text, reader->problems) &&
        text.size > 0) {
        read(reader->sheet, (char *)text.bytes, reader->problems);
    }
    buffer_free(&text);
}

/* Fills in what the cut leaves to the image. Frames run across, and go on in the rows below. */
static bool measure_cut(Drawing *drawing, const Canvas *image, int32_t *across, Error *cause) {
    DrawingCut *cut = &drawing->cut;
    const Point room = point_sub((Point){image->width, image->height}, cut->at);
    if (room.x <= 0 || room.y <= 0) {
        return error_set(cause, "at is outside %s, which is %d x %d", cut->image, image->width,
                         image->height);
    }
    if (point_is_zero(cut->size)) {
        cut->frames = int_max(cut->frames, 1);
        cut->size = (Point){room.x / cut->frames, room.y};
        if (room.x % cut->frames != 0) {
            return error_set(cause, "the %d pixels across %s do not divide into %d frames", room.x,
                             cut->image, cut->frames);
        }
    }
    *across = room.x / cut->size.x;
    cut->frames = cut->frames > 0 ? cut->frames : int_max(*across, 1);
    const int32_t held = *across * (room.y / cut->size.y);
    return cut->frames <= held ||
           error_set(cause, "%s has room for %d frames of %d x %d from %d,%d, not %d", cut->image,
                     held, cut->size.x, cut->size.y, cut->at.x, cut->at.y, cut->frames);
}

static bool cut_frames(SpriteSheet *sheet, Drawing *drawing, const Canvas *image, Error *cause) {
    int32_t across = 1;
    if (!measure_cut(drawing, image, &across, cause)) {
        return false;
    }
    const DrawingCut *cut = &drawing->cut;
    drawing->width = cut->size.x;
    drawing->height = cut->size.y;
    uint32_t *pixels = sheet_add_frames(sheet, drawing, cut->frames, cause);
    for (int32_t frame = 0; pixels != NULL && frame < cut->frames; frame++) {
        const Point corner = {cut->at.x + frame % across * cut->size.x,
                              cut->at.y + frame / across * cut->size.y};
        for (int32_t i = 0; i < cut->size.x * cut->size.y; i++) {
            const Colour colour =
                *canvas_at(image, corner.x + i % cut->size.x, corner.y + i / cut->size.x);
            *pixels++ = colour_alpha(colour) == 0 ? 0 : colour;
        }
    }
    return pixels != NULL;
}

static void refuse(ArtReader *reader, Drawing *drawing, const Error *cause) {
    drawing->is_broken = true;
    reader->problems->file = drawing->file;
    problems_error(reader->problems, drawing->line, "%s", cause->message);
}

static bool is_cut_from(const Drawing *drawing, const char *name) {
    return drawing->frame_count == 0 && strcmp(drawing->cut.image, name + strlen(art_folder)) == 0;
}

/* An image that no header asks for is one sprite, named as the file is. */
static void add_if_unclaimed(ArtReader *reader, const char *name) {
    for (int32_t i = 0; i < reader->sheet->count; i++) {
        if (is_cut_from(&reader->sheet->drawings[i], name)) {
            return;
        }
    }
    reader->problems->file = pack_files_full_name(reader->files, name);
    Drawing *drawing = sheet_add(reader->sheet, pack_name_stem(name).text, 0, reader->problems);
    if (drawing != NULL) {
        (void)snprintf(drawing->cut.image, sizeof drawing->cut.image, "%s",
                       name + strlen(art_folder));
    }
}

static void read_image(ArtReader *reader, const char *name) {
    add_if_unclaimed(reader, name);
    Buffer file = {0};
    Canvas image = {0};
    Error error;
    const bool is_read =
        pack_files_read(reader->files, name, PICTURE_FILE_MAX_BYTES, &file, &error) &&
        picture_decode(&image, &file, pack_files_full_name(reader->files, name), &reader->allowance,
                       &error);
    buffer_free(&file);
    if (!is_read) {
        problems_add(&reader->problems->errors, &error);
    }
    for (int32_t i = 0; i < reader->sheet->count; i++) {
        Drawing *drawing = &reader->sheet->drawings[i];
        if (is_cut_from(drawing, name)) {
            drawing->is_broken |= !is_read;
            if (!drawing->is_broken && !cut_frames(reader->sheet, drawing, &image, &error)) {
                refuse(reader, drawing, &error);
            }
        }
    }
    canvas_free(&image);
}

static void read_folder(ArtReader *reader) {
    const PackFiles *files = reader->files;
    if (pack_files_has(files, palette_name)) {
        read_text(reader, palette_name, sheet_read_palette);
    }
    const char *name;
    for (int32_t at = 0; (name = pack_files_next(files, art_folder, &at)) != NULL;) {
        if (pack_name_ends(name, ".txt") && strcmp(name, palette_name) != 0) {
            read_text(reader, name, sheet_read_sprites);
        }
    }
    for (int32_t at = 0; (name = pack_files_next(files, art_folder, &at)) != NULL;) {
        if (pack_name_ends(name, ".png")) {
            read_image(reader, name);
        } else if (!pack_name_ends(name, ".txt")) {
            reader->problems->file = pack_files_full_name(files, name);
            problems_warn(reader->problems, 0, "not used: sprites are .txt or .png");
        }
    }
}

void pack_art_read(SpriteSheet *sheet, const PackFiles *files, Problems *problems) {
    ArtReader reader = {sheet, files, problems, IMAGES_MAX_PIXELS};
    const char *callers_file = problems->file;
    read_our_palette(&reader);
    read_folder(&reader);
    for (int32_t i = 0; i < sheet->count; i++) {
        Drawing *drawing = &sheet->drawings[i];
        if (drawing->frame_count == 0 && !drawing->is_broken) {
            Error cause;
            error_set(&cause, "%s has no grid, and there is no %s%s", drawing->name, art_folder,
                      drawing->cut.image);
            refuse(&reader, drawing, &cause);
        }
    }
    problems->file = callers_file;
}
