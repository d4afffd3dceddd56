#include "app/proofs.h"

#include <search.h>
#include <stdlib.h>
#include <string.h>

#include "app/ui/backdrop.h"
#include "base/language.h"
#include "present/letters.h"
#include "present/widgets.h"

#define SPY(name)                                                                                  \
    __typeof__(name) real_##name __asm__("__real_" #name);                                         \
    __typeof__(name) spy_##name __asm__("__wrap_" #name)

SPY(font_draw);
SPY(font_printf);
SPY(font_draw_wrapped);
SPY(widget_panel);
SPY(canvas_fill);
SPY(canvas_blit);
SPY(canvas_copy);
SPY(backdrop_draw_game);
SPY(backdrop_draw_night);
SPY(language_text);
SPY(language_plural);
SPY(language_data_text);

enum {
    SETTLING_TICKS = 150,
    FILLER_WORD = 6,
};

typedef struct DrawnText {
    Rect rect;
    bool is_number;
} DrawnText;

/* A text, and what goes with it. */
typedef struct Memo {
    char *key, *value;
} Memo;

Proofs proofs;
static bool is_watching;
static Buffer drawn;  /* of DrawnText, in this frame */
static Buffer panels; /* of Rect */
static Buffer words;  /* all of the frame's, to tell a picture that is new */
static void *memos;   /* a tree of Memo */

static int compare_memos(const void *a, const void *b) {
    return strcmp(((const Memo *)a)->key, ((const Memo *)b)->key);
}

/* Its value is null the first time. */
static Memo *memo_of(const char *key) {
    Memo **found = tfind(&(Memo){.key = (char *)key}, &memos, compare_memos);
    if (found != NULL) {
        return *found;
    }
    Memo *memo = calloc(1, sizeof *memo);
    assert_non_null(memo);
    memo->key = strdup(key);
    assert_non_null(tsearch(memo, &memos, compare_memos));
    return memo;
}

static bool is_new(const char *key) {
    Memo *memo = memo_of(key);
    const bool was_unknown = memo->value == NULL;
    memo->value = was_unknown ? strdup("") : memo->value;
    return was_unknown;
}

void proofs_free(void) {
    while (memos != NULL) {
        Memo *memo = *(Memo **)memos;
        tdelete(memo, &memos, compare_memos);
        free(memo->key);
        free(memo->value);
        free(memo);
    }
    buffer_free(&drawn);
    buffer_free(&panels);
    buffer_free(&words);
}

/* What stands in a blank is stretched, if at all, where it comes from. */
static int32_t letters_outside_blanks(const char *text) {
    int32_t count = 0;
    for (uint32_t letter; (letter = letter_take(&text)) != 0;) {
        count += letter == '%' || letter == '{' ? -1 : 1;
    }
    return count;
}

static const char *stretched(const char *text) {
    if (proofs.stretch == 0 || *text == '\0' || strchr(text, '\004') != NULL) {
        return text;
    }
    Memo *memo = memo_of(text);
    if (memo->value == NULL) {
        Buffer longer = {0};
        buffer_printf(&longer, "%s", text);
        const int32_t more = (letters_outside_blanks(text) * proofs.stretch + 50) / 100;
        for (int32_t i = 1; i <= more; i++) {
            buffer_printf(&longer, "%s", i % FILLER_WORD == 3 && i < more ? " " : proofs.filler);
        }
        memo->value = strdup(buffer_text(&longer));
        buffer_free(&longer);
    }
    return memo->value;
}

const char *spy_language_text(const char *key) {
    return stretched(real_language_text(key));
}

const char *spy_language_plural(const char *one, const char *several, int64_t count) {
    return stretched(real_language_plural(one, several, count));
}

const char *spy_language_data_text(const Phrasebook *of_pack, const char *text) {
    /* The pack that is tested has texts as long as any may be. */
    const char *shown = real_language_data_text(of_pack, text);
    return content_is_base(catalogue_chosen(rig_catalogue())) ? stretched(shown) : shown;
}

static void report(Blemish blemish, const char *text, const char *fault) {
    const ShortText line =
        short_text("%s, on the %s screen: `%s` %s", proofs.language, rig_screen(), text, fault);
    proofs.blemishes[blemish]++;
    if (is_new(line.text) && !proofs.is_quiet) {
        print_error("%s\n", line.text);
    }
}

static void check_glyphs(FontSize size, const char *text) {
    const char *rest = text;
    for (uint32_t letter; (letter = letter_take(&rest)) != 0;) {
        if (letter > '~' && !font_has_letter(app->font, size, letter)) {
            report(BLEMISH_NO_GLYPH, text, short_text("has no glyph for U+%04X", letter).text);
        }
    }
}

/* The last panel drawn under the text is its own. */
static Rect room_for(const Canvas *canvas, Rect text) {
    for (int32_t i = ROW_COUNT(Rect, panels) - 1; i >= 0; i--) {
        const Rect panel = ROWS(Rect, panels)[i];
        if (rect_contains(panel, (Point){rect_centre(text).x, text.y + 4})) {
            return rect_overlap(rect_grown(panel, -1), canvas->clip);
        }
    }
    return canvas->clip;
}

/* The presenter finds room for its words by drawing them with nothing in the clip. */
static bool is_watched(const Canvas *canvas) {
    return is_watching && canvas != NULL && canvas->clip.width > 0 &&
           canvas->pixels == app->painter.canvas.pixels;
}

static void note(const Canvas *canvas, Rect rect, FontSize size, const char *text) {
    const Rect seen = rect_overlap(rect, room_for(canvas, rect));
    if (seen.width != rect.width || seen.height != rect.height) {
        report(BLEMISH_CUT, text,
               short_text("sticks out, by %d px across and %d down", rect.width - seen.width,
                          rect.height - seen.height)
                   .text);
    }
    /* A score is drawn over its own leading zeros. */
    const DrawnText own = {rect, text[strspn(text, "0123456789")] == '\0'};
    for (int32_t i = 0; i < ROW_COUNT(DrawnText, drawn); i++) {
        const DrawnText other = ROWS(DrawnText, drawn)[i];
        const Rect shared = rect_overlap(rect, other.rect);
        const bool ends_alike = rect.x + rect.width == other.rect.x + other.rect.width;
        if (shared.width > 0 && !(own.is_number && other.is_number && ends_alike)) {
            report(BLEMISH_OVERLAP, text,
                   short_text("overlaps the text at %d,%d by %d px", other.rect.x, other.rect.y,
                              shared.width)
                       .text);
        }
    }
    check_glyphs(size, text);
    buffer_append(&drawn, &own, sizeof own);
    buffer_printf(&words, "%s", text);
}

static Canvas *if_pictured(Canvas *canvas) {
    return proofs.folder != NULL ? canvas : NULL;
}

int32_t spy_font_draw(Font *font, Canvas *canvas, Point at, TextStyle style, const char *text) {
    const int32_t width = real_font_draw(font, if_pictured(canvas), at, style, text);
    if (is_watched(canvas) && *text != '\0') {
        const FontSize size = font_fitting_size(style, text);
        if (font_width(size, text) > width) {
            report(BLEMISH_CUT, text,
                   short_text("is cut: it needs %d px and has %d", font_width(size, text),
                              style.max_width)
                       .text);
        }
        note(canvas,
             (Rect){at.x - width * (int32_t)style.align / 2,
                    at.y + (font_height(style.size) - font_height(size)) / 2, width,
                    font_height(size)},
             size, text);
    }
    return width;
}

int32_t spy_font_printf(Font *font, Canvas *canvas, Point at, TextStyle style, const char *format,
                        ...) {
    va_list arguments;
    va_start(arguments, format);
    const ShortText line = short_text_from(format, arguments);
    va_end(arguments);
    return spy_font_draw(font, canvas, at, style, line.text);
}

int32_t spy_font_draw_wrapped(Font *font, Canvas *canvas, Rect box, TextStyle style,
                              const char *text) {
    if (is_watched(canvas) && *text != '\0') {
        const int32_t line_height = font_height(style.size);
        Rect needed = {box.x, box.y, 0, 0};
        for (const char *rest = text; *rest != '\0'; needed.height += line_height) {
            needed.width =
                int_max(needed.width, font_take_line(style.size, &rest, box.width).width);
        }
        if (needed.height > box.height) {
            report(BLEMISH_CUT, text,
                   short_text("is cut: it needs %d lines of %d px and has %d",
                              needed.height / line_height, box.width, box.height / line_height)
                       .text);
        }
        needed.x += (box.width - needed.width) * (int32_t)style.align / 2;
        needed.height = real_font_draw_wrapped(font, NULL, box, style, text);
        note(canvas, needed, style.size, text);
    }
    return real_font_draw_wrapped(font, if_pictured(canvas), box, style, text);
}

/* A panel hides the text under it. */
void spy_widget_panel(Canvas *canvas, Rect rect, Colour rim) {
    if (is_watched(canvas)) {
        buffer_append(&panels, &rect, sizeof rect);
        for (int32_t i = 0; i < ROW_COUNT(DrawnText, drawn); i++) {
            DrawnText *text = &ROWS(DrawnText, drawn)[i];
            if (rect_overlap(text->rect, rect).width == text->rect.width) {
                text->rect = (Rect){0};
            }
        }
    }
    if (if_pictured(canvas) != NULL) {
        real_widget_panel(canvas, rect, rim);
    }
}

void spy_canvas_fill(Canvas *canvas, Rect rect, Colour colour) {
    if (if_pictured(canvas) != NULL) {
        real_canvas_fill(canvas, rect, colour);
    }
}

void spy_canvas_blit(Canvas *canvas, Image image, Point at, Paint paint) {
    if (if_pictured(canvas) != NULL) {
        real_canvas_blit(canvas, image, at, paint);
    }
}

void spy_canvas_copy(Canvas *canvas, Image image, Point at) {
    if (if_pictured(canvas) != NULL) {
        real_canvas_copy(canvas, image, at);
    }
}

bool spy_backdrop_draw_game(App *owner, Canvas *canvas, Error *error) {
    return if_pictured(canvas) == NULL || real_backdrop_draw_game(owner, canvas, error);
}

void spy_backdrop_draw_night(Canvas *canvas) {
    if (if_pictured(canvas) != NULL) {
        real_backdrop_draw_night(canvas);
    }
}

static void save_picture(void) {
    static int32_t counts[64];
    const ScreenId id = app->screens.top->id;
    const ShortText path =
        short_text("%s/%s-%s-%03d.png", proofs.folder, proofs.language, rig_screen(), ++counts[id]);
    assert_true(canvas_save_png(&app->painter.canvas, path.text, NULL));
}

void proof_frame(void) {
    drawn.size = panels.size = 0;
    buffer_free(&words);
    app->painter.notice_ticks = app->painter.transition_ticks = 0;
    is_watching = true;
    assert_true(painter_draw(app, NULL));
    is_watching = false;
    assert_true(drawn.size > 0);
    proofs.screens_seen |= (uint64_t)1 << app->screens.top->id;
    if (proofs.folder != NULL && is_new(buffer_text(&words))) {
        save_picture();
    }
}

void proof_screen(ScreenId id) {
    Screen *screen = app->screens.top;
    assert_int_equal(screen->id, id);
    screen->ticks += SETTLING_TICKS;
    rig_ticks(PACER_MAX_TICKS);
    Menu *menu = &screen->menu;
    const int32_t selected_id = menu->selected_id;
    proof_frame();
    for (int32_t index = 0; index < menu->count; index++) {
        menu->selected_id = menu->items[index].id;
        screen_lay_out(screen, app);
        proof_frame();
    }
    menu->selected_id = selected_id;
    screen_lay_out(screen, app);
}
