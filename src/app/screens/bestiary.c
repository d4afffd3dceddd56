/* The foes, each a shadow until it has been met. */
#include "app/screen.h"
#include "app/ui/page.h"
#include "content/translations.h"

enum {
    LEFT = 20,
    PANEL_HEIGHT = 274,
    COLUMNS = 6,
    CELL_WIDTH = 52,
    CELL_HEIGHT = 44,
    BOSS_CELL_WIDTH = 78,
    BOSS_CELL_HEIGHT = 68,
    CAPTION_HEIGHT = 17,
    GROUP_GAP = 22,
    GROUP_BOSSES = 2,
    GROUP_COUNT = 3,
    STAGE_HEIGHT = 136,
    HABITS_HEIGHT = 36,
    ADVICE_HEIGHT = 36,
};

static const char *const group_titles[GROUP_COUNT] = {N_("On the ground"), N_("In the sky"),
                                                      N_("Bosses")};
static const Rect window = {LEFT, 74, COLUMNS *CELL_WIDTH, 244};

/* Or -1 for what is no foe. */
static int32_t group_of(const KindInfo *info) {
    if (info->family != FAMILY_MONSTER && info->family != FAMILY_UFO) {
        return -1;
    }
    return info->is_boss ? GROUP_BOSSES : info->family == FAMILY_UFO;
}

/* Returns where the next group begins. */
static int32_t add_group(Menu *menu, const Content *content, int32_t group, int32_t top) {
    const Point size = group == GROUP_BOSSES ? (Point){BOSS_CELL_WIDTH, BOSS_CELL_HEIGHT}
                                             : (Point){CELL_WIDTH, CELL_HEIGHT};
    const int32_t columns = window.width / size.x;
    int32_t count = 0;
    for (Kind kind = KIND_NONE + 1; kind < content->tuning.kind_count; kind++) {
        if (group_of(&content->kinds[kind]) == group) {
            const Rect cell = {LEFT + count % columns * size.x, top + count / columns * size.y,
                               size.x - 2, size.y - 2};
            menu_add_at(menu, kind, cell, "");
            count++;
        }
    }
    return top + (count + columns - 1) / columns * size.y + GROUP_GAP;
}

static void layout(Screen *screen, App *app) {
    screen->menu.window = window;
    for (int32_t group = 0, top = window.y; group < GROUP_COUNT; group++) {
        top = add_group(&screen->menu, app->content, group, top);
    }
}

static bool has_met(const App *app, Kind kind) {
    return profile_has_met(app->store, app->content, kind);
}

static Paint paint_for(const App *app, Kind kind, int32_t scale) {
    return (Paint){.scale = scale, .flash = has_met(app, kind) ? 0 : COLOUR_INK};
}

static void draw_cell(App *app, Canvas *canvas, Kind kind, Rect rect, bool selected) {
    const Rect inner = rect_grown(rect, -2);
    widget_panel(canvas, rect, selected ? COLOUR_GOLD : COLOUR_SLATE);
    canvas_fill(canvas, inner, selected ? COLOUR_VIOLET : COLOUR_DUSK);
    Canvas inside = canvas_clipped(canvas, inner);
    widget_icon(&inside, page_kind_image(app, kind, POSE_IDLE, EAST, selected ? app->ticks : 0),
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
    const int32_t scale = app->content->kinds[kind].is_boss ? 2 : 4;
    const Point at = {rect_centre(stage).x, app->content->kinds[kind].family == FAMILY_UFO
                                                ? rect_centre(stage).y
                                                : floor - 4 * scale};
    page_spotlight(canvas, stage, floor, met ? COLOUR_TEAL : COLOUR_STONE);
    Canvas inside = canvas_clipped(canvas, rect_grown(stage, -1));
    canvas_blit(&inside, page_kind_image(app, kind, pose, EAST, app->ticks % BEAT_TICKS), at,
                paint_for(app, kind, scale));
}

/* A long text takes room from the portrait. */
static void draw_entry(App *app, Canvas *canvas, Kind kind) {
    const Rect panel = {344, PAGE_TOP, 284, PANEL_HEIGHT};
    const KindInfo *info = &app->content->kinds[kind];
    const bool met = has_met(app, kind);
    const char *habits =
        met ? content_text(app->content, info->habits) : _("You have yet to meet this one.");
    const char *advice = met ? content_text(app->content, info->advice) : "";
    Rect text = {panel.x + 14, 0, panel.width - 28, 2 * HABITS_HEIGHT};
    const int32_t habits_height =
        int_max(font_draw_wrapped(app->font, NULL, text, (TextStyle){0}, habits), HABITS_HEIGHT);
    const int32_t advice_height =
        int_max(font_draw_wrapped(app->font, NULL, text, (TextStyle){0}, advice), ADVICE_HEIGHT);
    const int32_t extra = habits_height - HABITS_HEIGHT + advice_height - ADVICE_HEIGHT;
    page_panel(canvas, panel, false);
    draw_portrait(app, canvas,
                  (Rect){panel.x + 6, panel.y + 6, panel.width - 12, STAGE_HEIGHT - extra}, kind);
    TextStyle style = page_gold_style(FONT_MEDIUM, ALIGN_CENTRE);
    style.max_width = text.width;
    font_draw(app->font, canvas, (Point){rect_centre(panel).x, panel.y + 150 - extra}, style,
              met ? content_text(app->content, info->named.title) : "? ? ?");
    text.y = panel.y + 172 - extra;
    font_draw_wrapped(app->font, canvas, text, page_style(FONT_SMALL, ALIGN_CENTRE, COLOUR_SILVER),
                      habits);
    if (*advice != '\0') {
        text.y += habits_height + 6;
        page_caption(app, canvas, text, _("Advice"));
        text.y += 16;
        font_draw_wrapped(app->font, canvas, text, page_style(FONT_SMALL, ALIGN_LEFT, COLOUR_CREAM),
                          advice);
    }
}

/* The first cell in sight of each group has the group's caption over it. */
static void draw_cells(App *app, Canvas *canvas, const Menu *menu) {
    int32_t captioned = -1;
    for (const MenuItem *item = menu->items; item < menu->items + menu->count; item++) {
        const Rect rect = menu_item_rect(menu, item);
        const int32_t group = group_of(&app->content->kinds[item->id]);
        if (rect.height > 0 && group > captioned) {
            page_caption(app, canvas, (Rect){LEFT, rect.y - CAPTION_HEIGHT, window.width - 2, 12},
                         _(group_titles[group]));
            captioned = group;
        }
        if (rect.height > 0) {
            draw_cell(app, canvas, item->id, rect, item->id == menu->selected_id);
        }
    }
}

static void draw(Screen *screen, App *app, Canvas *canvas) {
    const Menu *menu = &screen->menu;
    page_header(app, canvas, _("Bestiary"));
    page_panel(canvas, (Rect){LEFT - 8, PAGE_TOP, window.width + 14, PANEL_HEIGHT}, false);
    draw_cells(app, canvas, menu);
    page_menu(app, canvas, menu);
    draw_entry(app, canvas, menu->selected_id);
    int32_t met = 0;
    for (int32_t index = 0; index < menu->count; index++) {
        met += has_met(app, menu->items[index].id);
    }
    page_footer(app, canvas, short_text(_("Met %d of %d"), met, menu->count).text, NULL, _("Back"));
}

const ScreenClass bestiary_screen = {
    .name = "bestiary",
    .size = sizeof(Screen),
    .layout = layout,
    .draw = draw,
};
