#include "content/sprite_sheet.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    DEFAULT_TICKS = 8,
    OUTLINE_LETTER = 'k',
};

Drawing *sheet_find(const SpriteSheet *sheet, const char *name) {
    for (int32_t i = 0; i < sheet->count; i++) {
        if (strcmp(sheet->drawings[i].name, name) == 0) {
            return &sheet->drawings[i];
        }
    }
    return NULL;
}

static bool may_add(const SpriteSheet *sheet, const char *name, int32_t line, Problems *problems) {
    const size_t length = strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789_.");
    if (length == 0 || name[length] != '\0') {
        return problems_error(problems, line,
                              "a sprite's name is small letters, digits, `_` and `.`, not `%s`",
                              name);
    }
    if (length >= DRAWING_NAME_BYTES) {
        return problems_error(problems, line, "a name has at most %d characters",
                              DRAWING_NAME_BYTES - 1);
    }
    if (sheet->count == SHEET_MAX_DRAWINGS) {
        return problems_error(problems, line, "more than the limit of %d sprites",
                              SHEET_MAX_DRAWINGS);
    }
    const Drawing *other = sheet_find(sheet, name);
    return other == NULL || problems_error(problems, line, "%s is already drawn at %s:%d", name,
                                           other->file, other->line);
}

Drawing *sheet_add(SpriteSheet *sheet, const char *name, int32_t line, Problems *problems) {
    if (!may_add(sheet, name, line, problems)) {
        return NULL;
    }
    Drawing *drawings = realloc(sheet->drawings, ((size_t)sheet->count + 1) * sizeof *drawings);
    if (drawings == NULL) {
        problems_error(problems, line, "out of memory");
        return NULL;
    }
    sheet->drawings = drawings;
    Drawing *drawing = &drawings[sheet->count++];
    *drawing =
        (Drawing){.file = problems->file, .line = line, .ticks = DEFAULT_TICKS, .loops = true};
    memcpy(drawing->name, name, strlen(name));
    (void)snprintf(drawing->cut.image, sizeof drawing->cut.image, "%s.png", name);
    return drawing;
}

uint32_t *sheet_add_frames(SpriteSheet *sheet, Drawing *drawing, int32_t count, Error *cause) {
    const Point shown = drawing_size(drawing);
    if (drawing->width > DRAWING_MAX_SIDE || drawing->height > DRAWING_MAX_SIDE) {
        error_set(cause, "a frame is at most %d pixels a side", DRAWING_MAX_SIDE);
    } else if (count > DRAWING_MAX_FRAMES - drawing->frame_count) {
        error_set(cause, "a sprite has at most %d frames", DRAWING_MAX_FRAMES);
    } else if ((int64_t)shown.x * shown.y * count > SHEET_MAX_PIXELS - sheet->pixel_count) {
        error_set(cause, "the sprites come to more than the limit of %d pixels", SHEET_MAX_PIXELS);
    } else {
        const int32_t pixels = drawing->width * drawing->height * count;
        void *room = buffer_extend(&drawing->pixels, (size_t)pixels * sizeof(uint32_t));
        if (room != NULL) {
            sheet->pixel_count += (int64_t)shown.x * shown.y * count;
            drawing->frame_count += count;
            return room;
        }
        error_set(cause, "out of memory");
    }
    return NULL;
}

void sheet_free(SpriteSheet *sheet) {
    for (int32_t i = 0; i < sheet->count; i++) {
        buffer_free(&sheet->drawings[i].pixels);
    }
    free(sheet->drawings);
    *sheet = (SpriteSheet){0};
}

static Point border(const Drawing *drawing) {
    return drawing->outlined ? (Point){1, 1} : (Point){0, 0};
}

Point drawing_size(const Drawing *drawing) {
    return point_add((Point){drawing->width, drawing->height}, point_times(border(drawing), 2));
}

Point drawing_origin(const Drawing *drawing) {
    const Point centre = {drawing->width / 2, drawing->height / 2};
    return point_add(drawing->has_origin ? drawing->origin : centre, border(drawing));
}

static uint32_t drawn_pixel(const Drawing *drawing, int32_t frame, Point at) {
    if (!rect_contains((Rect){0, 0, drawing->width, drawing->height}, at)) {
        return 0;
    }
    const int32_t row = frame * drawing->height + at.y;
    return ROWS(uint32_t, drawing->pixels)[row * drawing->width + at.x];
}

uint32_t drawing_pixel(const SpriteSheet *sheet, const Drawing *drawing, int32_t frame, Point at) {
    at = point_sub(at, border(drawing));
    const uint32_t colour = drawn_pixel(drawing, frame, at);
    if (colour != 0 || !drawing->outlined) {
        return colour;
    }
    for (int32_t side = EAST; side < DIRECTION_COUNT; side += 2) {
        if (drawn_pixel(drawing, frame, point_add(at, direction_step(side))) != 0) {
            return sheet->colours[OUTLINE_LETTER];
        }
    }
    return 0;
}
