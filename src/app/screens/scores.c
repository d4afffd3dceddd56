/* The high scores, a table for each mode; each pack has its own. */

#include "app/game/place.h"
#include "app/screen.h"
#include "app/ui/page.h"
#include "base/language.h"
#include "base/platform/clock.h"

enum {
    ID_OF_1_0 = MAX_NAMED, /* the other tabs are Modes */
    ROW_HEIGHT = 21,
    FIRST_ROW = 104,
    TAB_MARGINS = 20,
    /* Where each column begins, or for numbers ends. */
    RANK_X = 58,
    HERO_X = 78,
    NAME_X = 98,
    SCORE_X = 280,
    REACH_X = 350,
    TIME_X = 400,
    DIFFICULTY_X = 414,
    DATE_X = 608,
};

static const Rect panel = {10, 78, 620, 246};

/* Puzzles are solved or not, and have no high scores. */
static bool has_table(Mode mode) {
    return mode_classes[mode]->about != NULL && (mode_classes[mode]->flags & MODE_ANY_ORDER) == 0;
}

/* The tabs share the room left by their cursors in proportion to their titles. */
static void spread_tabs(Menu *menu) {
    const int32_t room = panel.width - 6 - menu->count * TAB_MARGINS;
    int32_t total = 0;
    for (int32_t i = 0; i < menu->count; i++) {
        total += font_width(FONT_SMALL, menu->items[i].label);
    }
    for (int32_t i = 0, x = panel.x + 3; i < menu->count; i++) {
        const int32_t width =
            TAB_MARGINS + int_scale(room, font_width(FONT_SMALL, menu->items[i].label), total);
        menu->items[i].rect = (Rect){x, PAGE_TOP + 2, width, MENU_ROW_HEIGHT};
        x += width;
    }
}

static void layout(Screen *screen, App *app) {
    for (Mode mode = 0; mode < mode_class_count; mode++) {
        if (has_table(mode)) {
            menu_add_at(&screen->menu, mode, panel, _(mode_classes[mode]->title));
        }
    }
    if (content_is_base(screen->content) && profile_campaign_of_1_0(app->store).count > 0) {
        menu_add_at(&screen->menu, ID_OF_1_0, panel, "1.0");
    }
    spread_tabs(&screen->menu);
}

static bool is_in_order(Mode mode) {
    return (mode_classes[mode]->flags & MODE_IN_ORDER) != 0;
}

/* The heading over how far each run got; null if the mode has no such thing. */
static const char *reach_title(Mode mode) {
    return is_in_order(mode) ? NC_("before a number", "raid") : mode_classes[mode]->depth_word;
}

static void draw_titles(App *app, Canvas *canvas, Mode mode) {
    const TextStyle left = page_style(FONT_SMALL, ALIGN_LEFT, COLOUR_CYAN);
    const TextStyle right = page_style(FONT_SMALL, ALIGN_RIGHT, COLOUR_CYAN);
    const int32_t y = panel.y + 9;
    /* Translators: headings of columns: Time has room for 8 letters, and the others for 11 or more.
     */
    font_draw(app->font, canvas, (Point){NAME_X, y}, left, _("Name"));
    font_draw(app->font, canvas, (Point){SCORE_X, y}, right, _("Score"));
    if (reach_title(mode) != NULL) {
        font_draw(app->font, canvas, (Point){REACH_X, y}, right,
                  page_capitalised(_(reach_title(mode))).text);
    }
    font_draw(app->font, canvas, (Point){TIME_X, y}, right, _("Time"));
    font_draw(app->font, canvas, (Point){DIFFICULTY_X, y}, left, C_("a difficulty", "Played on"));
    font_draw(app->font, canvas, (Point){DATE_X, y}, right, _("Date"));
}

static void draw_score(App *app, Canvas *canvas, int32_t y, const HighScore *score, Mode mode,
                       Colour colour) {
    TextStyle bold = page_style(FONT_MEDIUM, ALIGN_LEFT, colour);
    const TextStyle small = page_style(FONT_SMALL, ALIGN_RIGHT, COLOUR_MIST);
    widget_icon(canvas, page_portrait(app, score->hero), (Point){HERO_X, y + 10}, (Paint){0});
    bold.max_width = 104;
    font_draw(app->font, canvas, (Point){NAME_X, y + 3}, bold, score->name);
    bold.align = ALIGN_RIGHT;
    font_draw(app->font, canvas, (Point){SCORE_X, y + 3}, bold, page_number(score->score).text);
    if (score->assisted) {
        font_draw(app->font, canvas, (Point){SCORE_X + 2, y + 3},
                  page_style(FONT_MEDIUM, ALIGN_LEFT, COLOUR_CYAN), "*");
    }
    if (is_in_order(mode)) {
        const int32_t level = content_find_level(app->content, score->level);
        font_draw(app->font, canvas, (Point){REACH_X, y + 4}, small,
                  level >= 0 ? progress_level_tag(app->content, level).text : "");
    } else if (reach_title(mode) != NULL) {
        font_printf(app->font, canvas, (Point){REACH_X, y + 4}, small, "%d", score->depth);
    }
    font_draw(app->font, canvas, (Point){TIME_X, y + 4}, small, page_time(score->ticks).text);
    font_printf(app->font, canvas, (Point){DIFFICULTY_X, y + 4},
                page_style(FONT_SMALL, ALIGN_LEFT, COLOUR_MIST),
                score->players > 1 ? _("%s, co-op") : "%s", difficulty_word(score->difficulty));
    font_draw(app->font, canvas, (Point){DATE_X, y + 4}, small,
              date_local(score->time, "%Y-%m-%d").text);
}

static void draw(Screen *screen, App *app, Canvas *canvas) {
    static const Colour podium[] = {COLOUR_GOLD, COLOUR_WHITE, COLOUR_ORANGE};
    const bool is_old = screen->menu.selected_id == ID_OF_1_0;
    const Mode mode = is_old ? mode_id(&campaign_mode) : (Mode)screen->menu.selected_id;
    const char *help = is_old ? _("The campaign of release 1.0, whose raids were different.")
                              : _("* played with assists");
    const ScoreTable table = is_old ? profile_campaign_of_1_0(app->store)
                                    : profile_table(app->store, app->content->pack_name, mode);
    page_header(app, canvas, _("High scores"));
    page_panel(canvas, (Rect){panel.x, PAGE_TOP - 1, panel.width, MENU_ROW_HEIGHT + 6}, false);
    page_buttons(app, canvas, &screen->menu);
    page_panel(canvas, panel, false);
    draw_titles(app, canvas, mode);
    for (int32_t row = 0; row < TABLE_ROWS; row++) {
        const int32_t y = FIRST_ROW + row * ROW_HEIGHT;
        const Colour place = row < COUNT_OF(podium) ? podium[row] : COLOUR_MIST;
        const Colour colour = row < table.count ? place : COLOUR_SLATE;
        if (row % 2 == 0) {
            canvas_fill(canvas, (Rect){panel.x + 6, y, panel.width - 12, ROW_HEIGHT},
                        colour_with_alpha(COLOUR_DUSK, 150));
        }
        font_printf(app->font, canvas, (Point){RANK_X, y + 3},
                    page_style(FONT_MEDIUM, ALIGN_RIGHT, colour), "%d", row + 1);
        if (row < table.count) {
            draw_score(app, canvas, y, &table.rows[row], mode, colour);
        }
    }
    page_footer(app, canvas,
                table.count > 0 ? help : _("No scores yet. The first is yours for the taking."),
                NULL, _("Back"));
}

const ScreenClass scores_screen = {
    .name = "scores",
    .size = sizeof(Screen),
    .layout = layout,
    .draw = draw,
};
