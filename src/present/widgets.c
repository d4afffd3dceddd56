#include "present/widgets.h"

#include <math.h>
#include <string.h>

#include "base/text.h"
#include "present/letters.h"

enum {
    PIECE_BYTES = 512,
    DIAMOND_SIZE = 20,
};

static void fill_rounded(Canvas *canvas, Rect rect, Colour colour) {
    canvas_fill(canvas, (Rect){rect.x + 1, rect.y, rect.width - 2, 1}, colour);
    canvas_fill(canvas, (Rect){rect.x, rect.y + 1, rect.width, rect.height - 2}, colour);
    canvas_fill(canvas, (Rect){rect.x + 1, rect.y + rect.height - 1, rect.width - 2, 1}, colour);
}

static void frame_rounded(Canvas *canvas, Rect rect, Colour colour) {
    canvas_fill(canvas, (Rect){rect.x + 1, rect.y, rect.width - 2, 1}, colour);
    canvas_fill(canvas, (Rect){rect.x + 1, rect.y + rect.height - 1, rect.width - 2, 1}, colour);
    canvas_fill(canvas, (Rect){rect.x, rect.y + 1, 1, rect.height - 2}, colour);
    canvas_fill(canvas, (Rect){rect.x + rect.width - 1, rect.y + 1, 1, rect.height - 2}, colour);
}

void widget_panel(Canvas *canvas, Rect rect, Colour rim) {
    const Rect inside = rect_grown(rect, -2);
    frame_rounded(canvas, rect, COLOUR_INK);
    canvas_frame(canvas, rect_grown(rect, -1), COLOUR_INK);
    frame_rounded(canvas, rect_grown(rect, -1), rim);
    canvas_fill(canvas, inside, colour_with_alpha(COLOUR_NIGHT, 236));
    canvas_fill(canvas, (Rect){inside.x, inside.y, inside.width, 1}, COLOUR_DUSK);
}

void widget_bar(Canvas *canvas, Rect rect, int32_t value, int32_t most, Colour colour) {
    Rect inside = rect_grown(rect, -1);
    fill_rounded(canvas, rect, COLOUR_INK);
    canvas_fill(canvas, inside, COLOUR_DUSK);
    if (value <= 0 || most <= 0) {
        return;
    }
    inside.width = int_max(int_scale(inside.width, int_min(value, most), most), 1);
    canvas_fill(canvas, inside, colour);
    if (inside.height >= 3) {
        canvas_fill(canvas, (Rect){inside.x, inside.y, inside.width, 1},
                    colour_mix(colour, COLOUR_CREAM, 130));
        canvas_fill(canvas, (Rect){inside.x, inside.y + inside.height - 1, inside.width, 1},
                    colour_mix(colour, COLOUR_VIOLET, 110));
    }
}

int32_t widget_key_cap(Font *font, Canvas *canvas, Point at, const char *label) {
    const Rect cap = {at.x, at.y, int_max(font_width(FONT_SMALL, label) + 7, 13), KEY_CAP_HEIGHT};
    /* Wide letters reach the top of their cells, where they would run into the outline. */
    const int32_t drop = letters_have_wide(label) ? 1 : 0;
    if (canvas) {
        fill_rounded(canvas, rect_grown(cap, 1), COLOUR_INK);
        fill_rounded(canvas, cap, COLOUR_STONE);
        fill_rounded(canvas, (Rect){cap.x, cap.y, cap.width, cap.height - 2 + drop}, COLOUR_SILVER);
        canvas_fill(canvas, (Rect){cap.x + 1, cap.y, cap.width - 2, 1}, COLOUR_WHITE);
        font_draw(font, canvas, (Point){cap.x + (cap.width + 1) / 2, cap.y + drop},
                  (TextStyle){.align = ALIGN_CENTRE, .colour = COLOUR_INK}, label);
    }
    return cap.width;
}

/* Copies the text up to `end`, and returns what follows that. The first byte is never the end, so
 * that a key can be called "}". */
static const char *take_piece(const char *text, char end, char piece[PIECE_BYTES]) {
    const size_t length = *text ? 1 + strcspn(text + 1, (char[]){end, '\0'}) : 0;
    text_copy(piece, length < PIECE_BYTES ? length + 1 : PIECE_BYTES, text);
    return text + length;
}

static int32_t draw_pieces(Font *font, Canvas *canvas, Point at, TextStyle style,
                           const char *text) {
    const int32_t text_y = at.y + (KEY_CAP_HEIGHT - font_height(style.size)) / 2;
    style.align = ALIGN_LEFT;
    int32_t width = 0;
    char piece[PIECE_BYTES];
    while (*text) {
        if (*text == '{') {
            text = take_piece(text + 1, '}', piece);
            text += *text == '}';
            width += widget_key_cap(font, canvas, (Point){at.x + width, at.y}, piece);
        } else {
            text = take_piece(text, '{', piece);
            width += font_draw(font, canvas, (Point){at.x + width, text_y}, style, piece);
        }
    }
    return width;
}

int32_t widget_key_line(Font *font, Canvas *canvas, Point at, TextStyle style, const char *text) {
    at.x -= draw_pieces(font, NULL, at, style, text) * (int32_t)style.align / 2;
    return draw_pieces(font, canvas, at, style, text);
}

void widget_icon(Canvas *canvas, Image image, Point centre, Paint paint) {
    image.origin = (Point){image.width / 2, image.height / 2};
    canvas_blit(canvas, image, centre, paint);
}

Colour widget_player_colour(int32_t player) {
    static const Colour colours[] = {COLOUR_CYAN, COLOUR_ORANGE, COLOUR_LIME, COLOUR_LILAC};
    return colours[(uint32_t)player % COUNT_OF(colours)];
}

static void cover_with_diamonds(Canvas *canvas, int32_t percent) {
    const int32_t half = DIAMOND_SIZE / 2;
    for (int32_t x = half; x < canvas->width + half; x += DIAMOND_SIZE) {
        const int32_t grown = 2 * percent - int_min(100 * x / canvas->width, 100);
        const int32_t radius = int_min(grown, 100) * DIAMOND_SIZE / 100;
        for (int32_t y = 0; y < canvas->height && radius > 0; y++) {
            const int32_t reach = int_min(radius - int_abs(y % DIAMOND_SIZE - half), half);
            canvas_fill(canvas, (Rect){x - reach, y, 2 * reach, 1}, COLOUR_INK);
        }
    }
}

static void cover_with_iris(Canvas *canvas, int32_t percent, Point focus) {
    focus = rect_clamp(canvas_bounds(canvas), focus);
    const float farthest = hypotf((float)int_max(focus.x, canvas->width - focus.x),
                                  (float)int_max(focus.y, canvas->height - focus.y));
    const float open = (float)(100 - percent) / 100;
    const float radius = farthest * open * open;
    for (int32_t y = 0; y < canvas->height; y++) {
        const float down = (float)(y - focus.y);
        const int32_t half = (int32_t)sqrtf(fmaxf(radius * radius - down * down, 0));
        canvas_fill(canvas, (Rect){0, y, focus.x - half, 1}, COLOUR_INK);
        canvas_fill(canvas, (Rect){focus.x + half, y, canvas->width, 1}, COLOUR_INK);
    }
}

void widget_transition(Canvas *canvas, Transition transition, int32_t percent, Point focus) {
    if (percent <= 0) {
        return;
    }
    percent = int_min(percent, 100);
    switch (transition) {
    case TRANSITION_FADE:
        canvas_fill(canvas, canvas->clip, colour_with_alpha(COLOUR_INK, percent * OPAQUE / 100));
        break;
    case TRANSITION_DIAMONDS:
        cover_with_diamonds(canvas, percent);
        break;
    case TRANSITION_IRIS:
        cover_with_iris(canvas, percent, focus);
        break;
    }
}
