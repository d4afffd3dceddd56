#include "present/font.h"

#include <SDL_ttf.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/text.h"

enum {
    CACHE_SLOTS = 256, /* for each size; a character takes the slot of its low byte */
    MAX_ROWS = 32,
    ELLIPSIS = 0x2026,
    FILE_LIMIT = 4 << 20,
    LINE_BYTES = 512,
};

typedef enum Weight {
    WEIGHT_NORMAL,
    WEIGHT_BOLD,
    WEIGHT_COUNT,
} Weight;

static const char *const files[WEIGHT_COUNT] = {"terminus-normal.otb", "terminus-bold.otb"};

/* A bitmap font has a list of sizes, and SDL2_ttf takes an index into it for a point size. */
static const struct {
    Weight weight;
    int32_t index, width, height;
} sizes[FONT_SIZE_COUNT] = {
    [FONT_SMALL] = {WEIGHT_NORMAL, 0, 6, 12},
    [FONT_MEDIUM] = {WEIGHT_BOLD, 1, 8, 14},
    [FONT_LARGE] = {WEIGHT_BOLD, 6, 12, 24},
    [FONT_HUGE] = {WEIGHT_BOLD, 8, 16, 32},
};

typedef struct Glyph {
    uint32_t code_point;     /* 0 in an empty slot */
    uint16_t rows[MAX_ROWS]; /* bit 0 is the leftmost pixel */
} Glyph;

struct Font {
    Buffer files[WEIGHT_COUNT];
    TTF_Font *faces[FONT_SIZE_COUNT];
    Glyph cache[FONT_SIZE_COUNT][CACHE_SLOTS];
};

/* Some characters of a string, with or without an ellipsis after them. */
typedef struct Span {
    const char *text;
    int32_t length;
    bool is_cut;
} Span;

static bool open_face(Font *font, FontSize size, Error *error) {
    Buffer *file = &font->files[sizes[size].weight];
    Path path;
    if (!asset_path(&path, files[sizes[size].weight], error) ||
        (file->size == 0 && !file_read(path.text, FILE_LIMIT, file, error))) {
        return false;
    }
    SDL_RWops *stream = SDL_RWFromConstMem(file->bytes, (int)file->size);
    font->faces[size] = stream ? TTF_OpenFontRW(stream, 1, sizes[size].index) : NULL;
    return font->faces[size] || error_at(error, path.text, 0, "damaged font: %s", TTF_GetError());
}

Font *font_load(Error *error) {
    Font *font = calloc(1, sizeof *font);
    if (!font || TTF_Init() != 0) {
        error_set(error, "cannot set up text: %s", font ? TTF_GetError() : "out of memory");
        free(font);
        return NULL;
    }
    for (FontSize size = 0; size < FONT_SIZE_COUNT; size++) {
        if (!open_face(font, size, error)) {
            font_free(font);
            return NULL;
        }
    }
    return font;
}

void font_free(Font *font) {
    if (!font) {
        return;
    }
    for (FontSize size = 0; size < FONT_SIZE_COUNT; size++) {
        if (font->faces[size]) {
            TTF_CloseFont(font->faces[size]);
        }
    }
    for (Weight weight = 0; weight < WEIGHT_COUNT; weight++) {
        buffer_free(&font->files[weight]);
    }
    free(font);
    TTF_Quit();
}

static const Glyph *find_glyph(Font *font, FontSize size, uint32_t code_point) {
    Glyph *glyph = &font->cache[size][code_point % CACHE_SLOTS];
    if (glyph->code_point == code_point) {
        return glyph;
    }
    *glyph = (Glyph){.code_point = code_point};
    TTF_Font *face = font->faces[size];
    const uint32_t shown = TTF_GlyphIsProvided32(face, code_point) ? code_point : '?';
    SDL_Surface *surface = TTF_RenderGlyph32_Solid(face, shown, (SDL_Color){255, 255, 255, 255});
    for (int32_t y = 0; surface && y < int_min(surface->h, sizes[size].height); y++) {
        const uint8_t *row = (const uint8_t *)surface->pixels + (int64_t)y * surface->pitch;
        for (int32_t x = 0; x < int_min(surface->w, sizes[size].width); x++) {
            glyph->rows[y] |= (uint16_t)((row[x] != 0) << x);
        }
    }
    SDL_FreeSurface(surface);
    return glyph;
}

/* Moves on by one character, and returns it; 0 at the end. */
static uint32_t take_character(const char **text) {
    if (**text == '\0') {
        return 0;
    }
    uint32_t code_point = 0;
    const size_t length = utf8_decode(*text, &code_point);
    *text += length > 0 ? length : 1;
    return length > 0 ? code_point : '?';
}

static int32_t count_characters(const char *text) {
    int32_t count = 0;
    while (take_character(&text)) {
        count++;
    }
    return count;
}

int32_t font_height(FontSize size) {
    return sizes[size].height;
}

int32_t font_width(FontSize size, const char *text) {
    return count_characters(text) * sizes[size].width;
}

static void draw_bits(Canvas *canvas, Point at, uint32_t bits, Colour colour) {
    for (; bits != 0 && colour != 0; bits &= bits - 1) {
        canvas_dot(canvas, (Point){at.x + __builtin_ctz(bits), at.y}, colour);
    }
}

/* A row moved right by one, to leave room for the outline. */
static uint32_t padded_row(const Glyph *glyph, int32_t y) {
    return y >= 0 && y < MAX_ROWS ? (uint32_t)glyph->rows[y] << 1 : 0;
}

static uint32_t outlined_row(const Glyph *glyph, int32_t y) {
    const uint32_t near =
        padded_row(glyph, y - 1) | padded_row(glyph, y) | padded_row(glyph, y + 1);
    return near | near << 1 | near >> 1;
}

static void draw_backing(Canvas *canvas, const Glyph *glyph, Point at, const TextStyle *style) {
    uint32_t above = 0;
    for (int32_t y = -1; y < sizes[style->size].height + 2; y++) {
        const uint32_t letter = padded_row(glyph, y);
        const uint32_t body = style->outline ? outlined_row(glyph, y) : letter;
        draw_bits(canvas, (Point){at.x - 1, at.y + y}, above & ~body, style->shadow);
        draw_bits(canvas, (Point){at.x - 1, at.y + y}, body & ~letter, style->outline);
        above = body;
    }
}

static void draw_letter(Canvas *canvas, const Glyph *glyph, Point at, const TextStyle *style) {
    const int32_t height = sizes[style->size].height;
    for (int32_t y = 0; y < height; y++) {
        const Colour colour = style->lower && y >= height / 2 ? style->lower : style->colour;
        draw_bits(canvas, (Point){at.x, at.y + y}, glyph->rows[y], colour);
    }
}

typedef void GlyphPainter(Canvas *canvas, const Glyph *glyph, Point at, const TextStyle *style);

static void draw_pass(Font *font, Canvas *canvas, Point at, const TextStyle *style, Span span,
                      GlyphPainter *paint) {
    for (int32_t i = 0; i < span.length + span.is_cut; i++) {
        const uint32_t code_point = i < span.length ? take_character(&span.text) : ELLIPSIS;
        paint(canvas, find_glyph(font, style->size, code_point), at, style);
        at.x += sizes[style->size].width;
    }
}

static int32_t draw_span(Font *font, Canvas *canvas, Point at, const TextStyle *style, Span span) {
    const int32_t width = (span.length + span.is_cut) * sizes[style->size].width;
    at.x -= width * (int32_t)style->align / 2;
    if (canvas && (style->outline || style->shadow)) {
        draw_pass(font, canvas, at, style, span, draw_backing);
    }
    if (canvas) {
        draw_pass(font, canvas, at, style, span, draw_letter);
    }
    return width;
}

int32_t font_draw(Font *font, Canvas *canvas, Point at, TextStyle style, const char *text) {
    Span span = {text, count_characters(text), false};
    const int32_t room = style.max_width / sizes[style.size].width;
    if (style.max_width != 0 && span.length > room) {
        span = (Span){text, int_max(room - 1, 0), room > 0};
    }
    return draw_span(font, canvas, at, &style, span);
}

int32_t font_printf(Font *font, Canvas *canvas, Point at, TextStyle style, const char *format,
                    ...) {
    char line[LINE_BYTES];
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    return length < 0 ? 0 : font_draw(font, canvas, at, style, line);
}

/* Takes as many whole words as fit, or part of a word that is longer than a line. */
static Span take_line(const char **text, int32_t room) {
    Span line = {*text, 0, false};
    const char *cursor = *text;
    bool has_word = false;
    for (int32_t count = 0; count <= room; count++) {
        const char *before = cursor;
        const uint32_t character = take_character(&cursor);
        const bool ends_line = character == 0 || character == '\n';
        if (ends_line || character == ' ') {
            line.length = count;
            *text = cursor;
            has_word = true;
        } else if (!has_word) {
            line.length = count;
            *text = before;
        }
        if (ends_line) {
            break;
        }
    }
    return line;
}

int32_t font_draw_wrapped(Font *font, Canvas *canvas, Rect box, TextStyle style, const char *text) {
    const int32_t room = int_max(box.width / sizes[style.size].width, 1);
    const int32_t line_height = sizes[style.size].height;
    const int32_t x = box.x + box.width * (int32_t)style.align / 2;
    int32_t height = 0;
    while (*text && height + line_height <= box.height) {
        Span line = take_line(&text, room);
        if (*text && height + 2 * line_height > box.height) {
            line = (Span){line.text, int_min(line.length, room - 1), true};
        }
        draw_span(font, canvas, (Point){x, box.y + height}, &style, line);
        height += line_height;
    }
    return height;
}
