/* The trick shots, in a grid that shows which are solved. */
#include "run/tricks.h"
#include "app/flow.h"
#include "app/screen.h"
#include "app/ui/page.h"
#include "content/translations.h"

enum {
    COLUMNS = 5,
    CARD_WIDTH = 112,
    CARD_HEIGHT = 56,
    GAP = 8,
    TOP = 58,
};

typedef struct TricksScreen {
    Screen screen;
    Buffer labels; /* a Label for each */
} TricksScreen;

static bool is_solved(const App *app, int32_t index) {
    return profile_level(app->store, tricks_name(index).id).won != 0;
}

static void forget_labels(Screen *screen, App *app) {
    (void)app;
    buffer_free(&((TricksScreen *)screen)->labels);
}

/* The cursor starts on the first that is not solved. */
static Next enter(Screen *screen, App *app) {
    TricksScreen *self = (TricksScreen *)screen;
    const int32_t count = tricks_count(app->content);
    forget_labels(screen, app);
    for (int32_t index = 0; index < count; index++) {
        const TrickName name = tricks_name(index);
        const LevelOrder order = {app->content->base, name.id, .seed = 1, .depth = 1};
        Level level = {0};
        Error error;
        if (!trick_mode.make_level(&level, &order, &error)) {
            app_warn(app, "%s", error.message);
        }
        buffer_append(&self->labels, &level.label, sizeof level.label);
        level_free(&level);
    }
    for (int32_t index = count - 1; index >= 0; index--) {
        screen->menu.selected_id = is_solved(app, index) ? screen->menu.selected_id : index;
    }
    return NEXT_STAY;
}

static void layout(Screen *screen, App *app) {
    (void)app;
    const TricksScreen *self = (TricksScreen *)screen;
    const int32_t left = PAGE_CENTRE - (COLUMNS * (CARD_WIDTH + GAP) - GAP) / 2;
    for (int32_t index = 0; index < ROW_COUNT(Label, self->labels); index++) {
        const Rect card = {left + index % COLUMNS * (CARD_WIDTH + GAP),
                           TOP + index / COLUMNS * (CARD_HEIGHT + GAP), CARD_WIDTH, CARD_HEIGHT};
        menu_add_at(&screen->menu, index, card,
                    content_text(screen->content, ROWS(Label, self->labels)[index].name));
    }
}

static Next choose(Screen *screen, App *app, int32_t id) {
    (void)screen;
    const GamePlan plan = plan_for(app, tricks_name(id).id);
    return flow_play(app, &plan);
}

static void draw(Screen *screen, App *app, Canvas *canvas) {
    const Menu *menu = &screen->menu;
    page_header(app, canvas, _("Trick shots"));
    for (const MenuItem *item = menu->items; item < menu->items + menu->count; item++) {
        const Rect card = item->rect;
        const bool has_won = is_solved(app, item->id);
        page_panel(canvas, card, item->id == menu->selected_id);
        font_printf(app->font, canvas, (Point){card.x + 12, card.y + 9},
                    page_style(FONT_MEDIUM, ALIGN_LEFT, has_won ? COLOUR_GOLD : COLOUR_WHITE), "%d",
                    item->id + 1);
        page_sprite(app, canvas, has_won ? "ui.medal_own" : "ui.medal_none",
                    (Point){card.x + card.width - 20, card.y + 16}, (Paint){.scale = 1});
        font_draw_wrapped(app->font, canvas, (Rect){card.x + 12, card.y + 28, card.width - 16, 24},
                          page_style(FONT_SMALL, ALIGN_LEFT, COLOUR_SILVER), item->label);
    }
    page_footer(app, canvas, _("Rewind takes back a move."), _("Play"), _("Back"));
}

const ScreenClass tricks_screen = {
    .name = "tricks",
    .size = sizeof(TricksScreen),
    .enter = enter,
    .layout = layout,
    .choose = choose,
    .draw = draw,
    .close = forget_labels,
};
