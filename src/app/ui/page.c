#include "app/ui/page.h"

#include <string.h>

#include "base/language.h"
#include "present/letters.h"

enum {
    ROW_INDENT = 18, /* room for the cursor */
    ROW_MARGIN = 8,
    FOOTER_HEIGHT = 22,
    HELP_LINE_HEIGHT = 13,
};

const Rect page_back_button = {10, 14, 74, 20};

TextStyle page_style(FontSize size, Align align, Colour colour) {
    return (TextStyle){.size = size, .align = align, .colour = colour, .shadow = COLOUR_INK};
}

TextStyle page_fitted(TextStyle style, int32_t max_width) {
    style.max_width = max_width;
    return style;
}

TextStyle page_gold_style(FontSize size, Align align) {
    return (TextStyle){.size = size,
                       .align = align,
                       .colour = size == FONT_MEDIUM ? COLOUR_CREAM : COLOUR_GOLD,
                       .lower = size == FONT_MEDIUM ? COLOUR_GOLD : COLOUR_ORANGE,
                       .outline = COLOUR_INK};
}

/* Its tip is at the point. */
static void draw_arrow(Canvas *canvas, Point tip, Point way, Colour colour) {
    for (int32_t step = 0; step < 4; step++) {
        const Point middle = point_sub(tip, point_times(way, step));
        const Point across = {int_abs(way.y) * step, int_abs(way.x) * step};
        canvas_line(canvas, point_sub(middle, across), point_add(middle, across), colour);
    }
}

void page_heading(App *app, Canvas *canvas, int32_t y, const char *title) {
    TextStyle style = page_gold_style(FONT_LARGE, ALIGN_CENTRE);
    style.max_width = 2 * (PAGE_CENTRE - page_back_button.width - 30);
    const int32_t half = font_draw(app->font, canvas, (Point){PAGE_CENTRE, y}, style, title) / 2;
    const int32_t length = int_min(70, style.max_width / 2 - half - 10);
    for (int32_t side = -1; side <= 1 && length > 0; side += 2) {
        const Point start = {PAGE_CENTRE + side * (half + 14), y + 12};
        for (int32_t step = 0; step < length; step++) {
            const Colour colour = colour_with_alpha(COLOUR_ORANGE, OPAQUE - OPAQUE * step / length);
            canvas_dot(canvas, (Point){start.x + side * step, start.y}, colour);
        }
        draw_arrow(canvas, (Point){start.x - 3, start.y}, (Point){-1, 0}, COLOUR_GOLD);
        draw_arrow(canvas, (Point){start.x + 3, start.y}, (Point){1, 0}, COLOUR_GOLD);
    }
}

void page_header(App *app, Canvas *canvas, const char *title) {
    const Rect button = page_back_button;
    page_heading(app, canvas, 12, title);
    widget_panel(canvas, button, COLOUR_SLATE);
    draw_arrow(canvas, (Point){button.x + 9, button.y + 10}, (Point){-1, 0}, COLOUR_MIST);
    /* Translators: a button, with room for 9 letters. */
    font_draw(app->font, canvas, (Point){button.x + 17, button.y + 4},
              page_style(FONT_SMALL, ALIGN_LEFT, COLOUR_MIST), _("Back"));
    app->painter.shows_back = true;
}

const char *page_key(const App *app, Command command) {
    const bool is_pad = app->last_device != DEVICE_KEYBOARD;
    if (command == COMMAND_CONFIRM) {
        return is_pad ? "A" : "Enter";
    }
    if (command == COMMAND_ERASE) {
        return is_pad ? "X" : "Del";
    }
    return is_pad ? "B" : "Esc";
}

/* Help that is too long for one line takes two, and the footer grows to hold them. */
static void draw_help(App *app, Canvas *canvas, Rect room, const char *help) {
    const TextStyle style = page_style(FONT_SMALL, ALIGN_LEFT, COLOUR_SILVER);
    if (widget_key_line(app->font, NULL, (Point){0, 0}, style, help) <= room.width) {
        widget_key_line(app->font, canvas, (Point){room.x, room.y + 5}, style, help);
        return;
    }
    const int32_t top = room.y + room.height - 2 * HELP_LINE_HEIGHT - 1;
    canvas_fill(canvas, (Rect){0, top - 1, canvas->width, 1}, COLOUR_DUSK);
    canvas_fill(canvas, (Rect){0, top, canvas->width, room.y + 1 - top}, COLOUR_INK);
    const TextLine first = font_take_line(FONT_SMALL, &help, room.width);
    widget_key_line(app->font, canvas, (Point){room.x, top}, style,
                    short_text("%.*s", (int)(first.end - first.start), first.start).text);
    widget_key_line(app->font, canvas, (Point){room.x, top + HELP_LINE_HEIGHT},
                    page_fitted(style, room.width), help);
}

void page_footer(App *app, Canvas *canvas, const char *help, const char *confirm,
                 const char *back) {
    const Rect strip = {0, canvas->height - FOOTER_HEIGHT, canvas->width, FOOTER_HEIGHT};
    canvas_fill(canvas, strip, COLOUR_INK);
    canvas_fill(canvas, (Rect){0, strip.y, strip.width, 1}, COLOUR_DUSK);
    const char *const deeds[] = {back, confirm};
    const Command commands[] = {COMMAND_BACK, COMMAND_CONFIRM};
    Point at = {strip.width - 10, strip.y + 5};
    const TextStyle style = page_style(FONT_SMALL, ALIGN_RIGHT, COLOUR_MIST);
    for (int32_t index = 0; index < COUNT_OF(deeds); index++) {
        if (deeds[index] != NULL) {
            char line[MENU_TEXT_BYTES];
            snprintf(line, sizeof line, "{%s} %s", page_key(app, commands[index]), deeds[index]);
            at.x -= widget_key_line(app->font, canvas, at, style, line) + 12;
        }
    }
    if (help != NULL) {
        draw_help(app, canvas, (Rect){10, strip.y, at.x - 10, strip.height}, help);
    }
}

void page_panel(Canvas *canvas, Rect rect, bool selected) {
    const Colour shadow = colour_with_alpha(COLOUR_INK, 110);
    canvas_fill(canvas, (Rect){rect.x + 2, rect.y + rect.height, rect.width - 2, 3}, shadow);
    for (int32_t ring = 1; ring <= 2 && selected; ring++) {
        canvas_frame(canvas, rect_grown(rect, ring), colour_with_alpha(COLOUR_ORANGE, 110 / ring));
    }
    widget_panel(canvas, rect, selected ? COLOUR_GOLD : COLOUR_SLATE);
    const Rect studs = rect_grown(rect, -1);
    for (int32_t corner = 0; corner < 4; corner++) {
        const Rect stud = {studs.x + corner % 2 * (studs.width - 3),
                           studs.y + corner / 2 * (studs.height - 3), 3, 3};
        canvas_fill(canvas, stud, selected ? COLOUR_CREAM : COLOUR_STONE);
    }
}

void page_caption(App *app, Canvas *canvas, Rect row, const char *text) {
    const int32_t width = font_draw(app->font, canvas, (Point){row.x, row.y},
                                    page_style(FONT_SMALL, ALIGN_LEFT, COLOUR_CYAN), text);
    canvas_fill(canvas, (Rect){row.x + width + 6, row.y + 6, row.width - width - 6, 1},
                COLOUR_SLATE);
}

void page_label(App *app, Canvas *canvas, Rect box, TextStyle style, const char *text) {
    style.max_width = box.width;
    style.size = font_fitting_size(style, text);
    const Point at = {box.x + box.width * (int32_t)style.align / 2,
                      box.y + (box.height - font_height(style.size)) / 2};
    font_draw(app->font, canvas, at, style, text);
}

void page_figure(App *app, Canvas *canvas, Rect *row, const char *label, const char *value) {
    const int32_t right = row->x + row->width;
    const int32_t from = row->x + font_draw(app->font, canvas, (Point){row->x, row->y},
                                            page_style(FONT_SMALL, ALIGN_LEFT, COLOUR_MIST), label);
    const int32_t to = right - font_draw(app->font, canvas, (Point){right, row->y},
                                         page_style(FONT_SMALL, ALIGN_RIGHT, COLOUR_WHITE), value);
    for (int32_t x = from + 3; x < to - 3; x += 3) {
        canvas_dot(canvas, (Point){x, row->y + 9}, COLOUR_SLATE);
    }
    row->y += row->height;
}

void page_spotlight(Canvas *canvas, Rect stage, int32_t floor, Colour colour) {
    Canvas inside = canvas_clipped(canvas, stage);
    for (int32_t y = 0; y < stage.height; y += 4) {
        const Colour band = colour_mix(COLOUR_INK, colour, 16 + 70 * y / stage.height);
        canvas_fill(&inside, (Rect){stage.x, stage.y + y, stage.width, 4}, band);
    }
    const Point centre = {rect_centre(stage).x, floor};
    for (int32_t ring = 4; ring >= 2; ring--) {
        const Point radii = {stage.width * ring / 9, 3 * ring};
        canvas_ellipse(&inside, centre, radii, colour_with_alpha(colour, 50));
    }
    canvas_frame(canvas, stage, COLOUR_INK);
}

static void draw_highlight(App *app, Canvas *canvas, Rect rect) {
    const Rect bar = {rect.x + 1, rect.y + 1, rect.width - 2, rect.height - 2};
    canvas_fill(canvas, bar, COLOUR_VIOLET);
    canvas_fill(canvas, (Rect){bar.x, bar.y, bar.width, bar.height / 2},
                colour_mix(COLOUR_VIOLET, COLOUR_PURPLE, 70));
    canvas_fill(canvas, (Rect){bar.x, rect.y, bar.width, 1}, COLOUR_GOLD);
    canvas_fill(canvas, (Rect){bar.x, bar.y + bar.height, bar.width, 1}, COLOUR_ORANGE);
    canvas_fill(canvas, (Rect){rect.x, bar.y, 1, bar.height}, COLOUR_GOLD);
    canvas_fill(canvas, (Rect){bar.x + bar.width, bar.y, 1, bar.height}, COLOUR_ORANGE);
    page_sprite(app, canvas, "ui.arrow", (Point){rect.x + 9, rect_centre(rect).y}, (Paint){0});
}

/* Returns where it begins. */
static int32_t draw_value(App *app, Canvas *canvas, const MenuItem *item, Rect rect,
                          bool selected) {
    const int32_t middle = rect_centre(rect).y;
    const bool has_arrows = item->adjustable && !item->has_gauge;
    const int32_t right = rect.x + rect.width - ROW_MARGIN - (has_arrows ? 8 : 0);
    TextStyle style = page_style(FONT_SMALL, ALIGN_RIGHT, selected ? COLOUR_CREAM : COLOUR_MIST);
    style.max_width = rect.width * 2 / 3;
    const int32_t left =
        right - font_draw(app->font, canvas, (Point){right, middle - 6}, style, item->value);
    if (item->has_gauge) {
        const Rect gauge = menu_gauge_rect(rect);
        widget_bar(canvas, gauge, item->gauge_percent, 100, selected ? COLOUR_GOLD : COLOUR_TEAL);
        return gauge.x;
    }
    if (has_arrows) {
        const Colour colour = selected ? COLOUR_GOLD : COLOUR_SLATE;
        draw_arrow(canvas, (Point){left - 9, middle}, (Point){-1, 0}, colour);
        draw_arrow(canvas, (Point){right + 7, middle}, (Point){1, 0}, colour);
        return left - 9;
    }
    return left;
}

static void draw_row(App *app, Canvas *canvas, const Menu *menu, const MenuItem *item,
                     Align align) {
    const Rect rect = menu_item_rect(menu, item);
    if (rect.height == 0 || item->label[0] == '\0') {
        return;
    }
    const bool selected = item == menu_selected(menu);
    if (selected) {
        draw_highlight(app, canvas, rect);
    }
    const Colour colour = selected ? COLOUR_WHITE : COLOUR_SILVER;
    TextStyle style = page_style(FONT_MEDIUM, align, item->disabled ? COLOUR_STONE : colour);
    style.lower = selected && !item->disabled ? COLOUR_CREAM : 0;
    const int32_t end = item->value[0] != '\0' ? draw_value(app, canvas, item, rect, selected) - 4
                                               : rect.x + rect.width - 2;
    style.max_width = end - rect.x - ROW_INDENT;
    const int32_t x = align == ALIGN_LEFT ? rect.x + ROW_INDENT : rect_centre(rect).x;
    font_draw(app->font, canvas, (Point){x, rect_centre(rect).y - 7}, style, item->label);
}

static void draw_scroll_marks(Canvas *canvas, const Menu *menu) {
    const Rect window = menu->window;
    const int32_t x = rect_centre(window).x;
    if (menu->scroll > 0) {
        draw_arrow(canvas, (Point){x, window.y - 5}, (Point){0, -1}, COLOUR_GOLD);
    }
    const Rect last = menu->items[menu->count - 1].rect;
    if (last.y + last.height - menu->scroll > window.y + window.height) {
        draw_arrow(canvas, (Point){x, window.y + window.height + 4}, (Point){0, 1}, COLOUR_GOLD);
    }
}

void page_menu(App *app, Canvas *canvas, const Menu *menu) {
    for (int32_t index = 0; index < menu->count; index++) {
        draw_row(app, canvas, menu, &menu->items[index], ALIGN_LEFT);
    }
    if (menu->window.height > 0 && menu->count > 0) {
        draw_scroll_marks(canvas, menu);
    }
}

void page_buttons(App *app, Canvas *canvas, const Menu *menu) {
    for (int32_t index = 0; index < menu->count; index++) {
        draw_row(app, canvas, menu, &menu->items[index], ALIGN_CENTRE);
    }
}

void page_sprite(App *app, Canvas *canvas, const char *name, Point centre, Paint paint) {
    widget_icon(canvas, page_image(app, name), centre, paint);
}

Image page_image(const App *app, const char *name) {
    return sprite_frame_at(atlas_find(app_sprites(app), name), app->ticks);
}

Image page_kind_image(const App *app, Kind kind, Pose pose, Direction facing, int32_t ticks) {
    return kind_image(app_sprites(app), app->content, kind, pose, facing, ticks);
}

Image page_tile_image(const App *app, TileId tile) {
    return sprite_frame_at(tile_sprite(app_sprites(app), app->content, tile), app->ticks);
}

Image page_coin(const App *app) {
    return sprite_frame(tile_sprite(app_sprites(app), app->content, TILE_GOLD), 0);
}

Image page_perk_image(const App *app, Perk perk) {
    return sprite_frame_at(perk_sprite(app_sprites(app), app->content, perk), app->ticks);
}

Image page_portrait(const App *app, Kind hero) {
    return sprite_frame(kind_portrait(app_sprites(app), app->content, hero), 0);
}

ShortText page_time(int32_t ticks) {
    const int32_t seconds = ticks / TICKS_PER_SECOND;
    return short_text("%d:%02d", seconds / 60, seconds % 60);
}

ShortText page_number(int32_t number) {
    return short_text("%s", language_number(int_max(number, 0)).text);
}

ShortText page_capitalised(const char *word) {
    ShortText words;
    letters_capitalise(words.text, sizeof words.text, word, 1);
    return words;
}

ShortText page_without_keys(ShortText line) {
    for (char *brace = line.text; (brace = strpbrk(brace, "{}")) != NULL;) {
        *brace = *brace == '{' ? '(' : ')';
    }
    return line;
}

void page_shade(Canvas *canvas, Rect rect, Direction toward, int32_t alpha) {
    const Point way = direction_step((int32_t)toward);
    const int32_t length = way.x != 0 ? rect.width : rect.height;
    for (int32_t step = 0; step < length; step++) {
        const int32_t depth = way.x + way.y > 0 ? step + 1 : length - step;
        const Rect line = way.x != 0 ? (Rect){rect.x + step, rect.y, 1, rect.height}
                                     : (Rect){rect.x, rect.y + step, rect.width, 1};
        canvas_fill(canvas, line, colour_with_alpha(COLOUR_INK, alpha * depth / length));
    }
}
