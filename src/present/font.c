#include "present/font.h"

#include <SDL_ttf.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "present/letters.h"

enum {
    CACHE_SLOTS = 256, /* for each size; a character takes the slot of its low byte */
    MAX_ROWS = 32,
    ELLIPSIS = 0x2026,
    FILE_LIMIT = 4 << 20,
    LINE_BYTES = 1024,
    WIDE_LINE_GAP = 2,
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
    int32_t wide; /* the side of a wide letter, which names its file */
} sizes[FONT_SIZE_COUNT] = {
    [FONT_SMALL] = {WEIGHT_NORMAL, 0, 6, 12, 12},
    [FONT_MEDIUM] = {WEIGHT_BOLD, 1, 8, 14, 14},
    [FONT_LARGE] = {WEIGHT_BOLD, 6, 12, 24, 24},
    [FONT_HUGE] = {WEIGHT_BOLD, 8, 16, 32, 24},
};

typedef struct Glyph {
    uint32_t code_point;     /* 0 in an empty slot */
    uint32_t rows[MAX_ROWS]; /* bit 0 is the leftmost pixel */
} Glyph;

struct Font {
    Buffer files[WEIGHT_COUNT];
    TTF_Font *faces[FONT_SIZE_COUNT];
    TTF_Font *wide_faces[FONT_SIZE_COUNT]; /* megabytes each, so opened when first needed */
    Glyph cache[FONT_SIZE_COUNT][CACHE_SLOTS];
};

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
        if (font->wide_faces[size]) {
            TTF_CloseFont(font->wide_faces[size]);
        }
    }
    for (Weight weight = 0; weight < WEIGHT_COUNT; weight++) {
        buffer_free(&font->files[weight]);
    }
    free(font);
    TTF_Quit();
}

static int32_t advance_of(FontSize size, uint32_t letter) {
    return letter_is_wide(letter) ? sizes[size].wide : sizes[size].width;
}

/* Null if the letter is in no face. */
static TTF_Font *face_with(Font *font, FontSize size, uint32_t letter) {
    const bool is_wide = letter_is_wide(letter);
    Path name;
    Path path;
    if (is_wide && font->wide_faces[size] == NULL &&
        path_format(&name, NULL, "efont-%d.pcf", sizes[size].wide) &&
        asset_path(&path, name.text, NULL)) {
        font->wide_faces[size] = TTF_OpenFont(path.text, 0);
    }
    TTF_Font *face = is_wide ? font->wide_faces[size] : font->faces[size];
    return face != NULL && TTF_GlyphIsProvided32(face, letter) ? face : NULL;
}

bool font_has_letter(Font *font, FontSize size, uint32_t letter) {
    return face_with(font, size, letter) != NULL;
}

static const Glyph *find_glyph(Font *font, FontSize size, uint32_t code_point) {
    Glyph *glyph = &font->cache[size][code_point % CACHE_SLOTS];
    if (glyph->code_point == code_point) {
        return glyph;
    }
    *glyph = (Glyph){.code_point = code_point};
    const uint32_t shown = font_has_letter(font, size, code_point) ? code_point : '?';
    const int32_t height = letter_is_wide(shown) ? sizes[size].wide : sizes[size].height;
    uint32_t *rows = glyph->rows + (sizes[size].height - height) / 2;
    SDL_Surface *surface = TTF_RenderGlyph32_Solid(face_with(font, size, shown), shown,
                                                   (SDL_Color){255, 255, 255, 255});
    for (int32_t y = 0; surface && y < int_min(surface->h, height); y++) {
        const uint8_t *row = (const uint8_t *)surface->pixels + (int64_t)y * surface->pitch;
        for (int32_t x = 0; x < int_min(surface->w, advance_of(size, shown)); x++) {
            rows[y] |= (uint32_t)(row[x] != 0) << x;
        }
    }
    SDL_FreeSurface(surface);
    return glyph;
}

int32_t font_height(FontSize size) {
    return sizes[size].height;
}

/* As much of the line as has that room. */
static TextLine shortened(FontSize size, TextLine line, int32_t room) {
    TextLine part = {line.start, line.start, 0};
    for (const char *next = part.end; next < line.end; part.end = next) {
        const int32_t advance = advance_of(size, letter_take(&next));
        if (part.width + advance > room) {
            break;
        }
        part.width += advance;
    }
    return part;
}

static TextLine whole_line(FontSize size, const char *text) {
    return shortened(size, (TextLine){text, text + strlen(text), 0}, INT32_MAX / 2);
}

int32_t font_width(FontSize size, const char *text) {
    return whole_line(size, text).width;
}

FontSize font_fitting_size(TextStyle style, const char *text) {
    while (style.max_width != 0 && style.size > FONT_SMALL &&
           font_width(style.size, text) > style.max_width) {
        style.size--;
    }
    return style.size;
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

static void draw_pass(Font *font, Canvas *canvas, Point at, const TextStyle *style, TextLine line,
                      bool is_cut, GlyphPainter *paint) {
    while (line.start < line.end) {
        const uint32_t letter = letter_take(&line.start);
        paint(canvas, find_glyph(font, style->size, letter), at, style);
        at.x += advance_of(style->size, letter);
    }
    if (is_cut) {
        paint(canvas, find_glyph(font, style->size, ELLIPSIS), at, style);
    }
}

/* With `is_cut`, the line gives up what it must for an ellipsis to follow within the style's width.
 */
static int32_t draw_line(Font *font, Canvas *canvas, Point at, const TextStyle *style,
                         TextLine line, bool is_cut) {
    if (is_cut) {
        const int32_t room = style->max_width - sizes[style->size].width;
        line = shortened(style->size, line, room);
        is_cut = room >= 0;
        line.width += is_cut * sizes[style->size].width;
    }
    at.x -= line.width * (int32_t)style->align / 2;
    if (canvas && (style->outline || style->shadow)) {
        draw_pass(font, canvas, at, style, line, is_cut, draw_backing);
    }
    if (canvas) {
        draw_pass(font, canvas, at, style, line, is_cut, draw_letter);
    }
    return line.width;
}

int32_t font_draw(Font *font, Canvas *canvas, Point at, TextStyle style, const char *text) {
    const FontSize size = font_fitting_size(style, text);
    at.y += (sizes[style.size].height - sizes[size].height) / 2;
    style.size = size;
    const TextLine line = whole_line(size, text);
    return draw_line(font, canvas, at, &style, line,
                     style.max_width != 0 && line.width > style.max_width);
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

TextLine font_take_line(FontSize size, const char **text, int32_t room) {
    TextLine best = {*text, *text, 0};
    TextLine so_far = best;
    bool has_break = false;
    for (uint32_t before = 0; so_far.width <= room || best.end == best.start;) {
        const char *next = so_far.end;
        const uint32_t letter = letter_take(&next);
        const bool ends_line = letter == 0 || letter == '\n';
        const bool is_gap = ends_line || letter == ' ';
        const bool is_break = is_gap || (before != 0 && letters_may_part(before, letter));
        if (is_break || !has_break) {
            best = so_far;
            *text = is_gap ? next : so_far.end;
            has_break = is_break;
        }
        if (ends_line || so_far.width > room) {
            break;
        }
        so_far.end = next;
        so_far.width += advance_of(size, letter);
        before = letter;
    }
    return best;
}

/* Wide letters fill their cells, so their lines touch unless the box has room to part them. */
static int32_t line_gap(FontSize size, Rect box, const char *text) {
    if (!letters_have_wide(text)) {
        return 0;
    }
    int32_t lines = 0;
    for (; *text; lines++) {
        font_take_line(size, &text, box.width);
    }
    const int32_t spare = box.height - lines * sizes[size].height;
    return lines > 1 && spare > 0 ? int_min(spare / (lines - 1), WIDE_LINE_GAP) : 0;
}

int32_t font_draw_wrapped(Font *font, Canvas *canvas, Rect box, TextStyle style, const char *text) {
    const int32_t line_height = sizes[style.size].height;
    const int32_t x = box.x + box.width * (int32_t)style.align / 2;
    const int32_t gap = line_gap(style.size, box, text);
    int32_t height = 0;
    style.max_width = box.width;
    while (*text && height + line_height <= box.height) {
        const TextLine line = font_take_line(style.size, &text, box.width);
        draw_line(font, canvas, (Point){x, box.y + height}, &style, line,
                  *text && height + 2 * line_height > box.height);
        height += line_height + (*text ? gap : 0);
    }
    return height;
}
