/* The foes, each a shadow until it has been met. */
#include "app/screen.h"
#include "app/ui/lore.h"
#include "app/ui/page.h"

enum {
    LEFT = 20,
    PANEL_HEIGHT = 274,
    COLUMNS = 6,
    CELL_WIDTH = 52,
    CELL_HEIGHT = 44,
    BOSS_CELL_WIDTH = 78,
    BOSS_CELL_HEIGHT = 68,
    CAPTION_HEIGHT = 17,
    GROUP_COUNT = 3,
};

static const char *const group_titles[GROUP_COUNT] = {"On the ground", "In the sky", "Bosses"};
static const int32_t group_tops[GROUP_COUNT] = {74, 184, 250};

static int32_t group_of(Kind kind) {
    return kind_is_boss(kind) ? 2 : kind_family(kind) == FAMILY_UFO;
}

static void layout(Screen *screen, App *app) {
    (void)app;
    int32_t counts[GROUP_COUNT] = {0};
    for (Kind kind = 0; kind < KIND_COUNT; kind++) {
        if (lore[kind].habits == NULL) {
            continue;
        }
        const int32_t group = group_of(kind);
        const int32_t place = counts[group]++;
        const Point size = kind_is_boss(kind) ? (Point){BOSS_CELL_WIDTH, BOSS_CELL_HEIGHT}
                                              : (Point){CELL_WIDTH, CELL_HEIGHT};
        const Rect cell = {LEFT + place % COLUMNS * size.x,
                           group_tops[group] + place / COLUMNS * size.y, size.x - 2, size.y - 2};
        menu_add_at(&screen->menu, (int32_t)kind, cell, "");
    }
}

static bool has_met(const App *app, Kind kind) {
    return app_profile(app)->met[kind] != 0;
}

static Paint paint_for(const App *app, Kind kind, int32_t scale) {
    return (Paint){.scale = scale, .flash = has_met(app, kind) ? 0 : COLOUR_INK};
}

static void draw_cell(App *app, Canvas *canvas, const MenuItem *item, bool selected) {
    const Kind kind = (Kind)item->id;
    const Rect inner = rect_grown(item->rect, -2);
    widget_panel(canvas, item->rect, selected ? COLOUR_GOLD : COLOUR_SLATE);
    canvas_fill(canvas, inner, selected ? COLOUR_VIOLET : COLOUR_DUSK);
    Canvas inside = canvas_clipped(canvas, inner);
    widget_icon(&inside,
                present_kind_image(app->atlas, kind, POSE_IDLE, EAST, selected ? app->ticks : 0),
                rect_centre(inner), paint_for(app, kind, 1));
}

static void draw_portrait(App *app, Canvas *canvas, Rect stage, Kind kind) {
    static const Pose show[] = {POSE_IDLE, POSE_MOVE, POSE_MOVE, POSE_WARN, POSE_ATTACK};
    enum {
        BEAT_TICKS = 40
    };
    const bool met = has_met(app, kind);
    const Pose pose = met ? show[app->ticks / BEAT_TICKS % COUNT_OF(show)] : POSE_IDLE;
    const int32_t floor = stage.y + stage.height - 12;
    const int32_t scale = kind_is_boss(kind) ? 2 : 4;
    const Point at = {rect_centre(stage).x,
                      kind_family(kind) == FAMILY_UFO ? rect_centre(stage).y : floor - 4 * scale};
    page_spotlight(canvas, stage, floor, met ? COLOUR_TEAL : COLOUR_STONE);
    Canvas inside = canvas_clipped(canvas, rect_grown(stage, -1));
    canvas_blit(&inside, present_kind_image(app->atlas, kind, pose, EAST, app->ticks % BEAT_TICKS),
                at, paint_for(app, kind, scale));
}

static void draw_entry(App *app, Canvas *canvas, Kind kind) {
    const Rect panel = {344, PAGE_TOP, 284, PANEL_HEIGHT};
    const bool met = has_met(app, kind);
    page_panel(canvas, panel, false);
    draw_portrait(app, canvas, (Rect){panel.x + 6, panel.y + 6, panel.width - 12, 136}, kind);
    font_draw(app->font, canvas, (Point){rect_centre(panel).x, panel.y + 150},
              page_gold_style(FONT_MEDIUM, ALIGN_CENTRE), met ? kind_title(kind) : "? ? ?");
    Rect text = {panel.x + 14, panel.y + 172, panel.width - 28, 36};
    font_draw_wrapped(app->font, canvas, text, page_style(FONT_SMALL, ALIGN_CENTRE, COLOUR_SILVER),
                      met ? lore[kind].habits : "You have yet to meet this one.");
    if (met) {
        text.y += 42;
        page_caption(app, canvas, text, "Advice");
        text.y += 16;
        font_draw_wrapped(app->font, canvas, text, page_style(FONT_SMALL, ALIGN_LEFT, COLOUR_CREAM),
                          lore[kind].advice);
    }
}

static void draw(Screen *screen, App *app, Canvas *canvas) {
    const Menu *menu = &screen->menu;
    page_header(app, canvas, "Bestiary");
    page_panel(canvas, (Rect){LEFT - 8, PAGE_TOP, COLUMNS * CELL_WIDTH + 14, PANEL_HEIGHT}, false);
    for (int32_t group = 0; group < GROUP_COUNT; group++) {
        const Rect row = {LEFT, group_tops[group] - CAPTION_HEIGHT, COLUMNS * CELL_WIDTH - 2, 12};
        page_caption(app, canvas, row, group_titles[group]);
    }
    int32_t met = 0;
    for (int32_t index = 0; index < menu->count; index++) {
        const MenuItem *item = &menu->items[index];
        draw_cell(app, canvas, item, item->id == menu->selected_id);
        met += has_met(app, (Kind)item->id);
    }
    draw_entry(app, canvas, (Kind)menu->selected_id);
    Words help;
    snprintf(help.text, sizeof help.text, "Met %d of %d", met, menu->count);
    page_footer(app, canvas, help.text, NULL, "Back");
}

const ScreenClass bestiary_screen = {
    .name = "bestiary",
    .size = sizeof(Screen),
    .layout = layout,
    .draw = draw,
};
