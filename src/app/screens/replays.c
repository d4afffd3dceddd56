/* The player's replays, the newest first. */
#include "app/flow.h"
#include "app/screen.h"
#include "app/screens/replays_card.h"
#include "app/ui/page.h"
#include "base/language.h"

enum {
    ROWS_SHOWN = 12,
    MEGABYTE = 1 << 20,
};

static const Rect list_panel = {16, 54, 363, 268};
static const Rect card_panel = {387, 54, 237, 268};

typedef struct ReplaysScreen {
    Screen screen;
    ReplayList list;
    bool shows_only_best;
    ReplayCard card;
} ReplaysScreen;

static void forget(Screen *screen, App *app) {
    (void)app;
    ReplaysScreen *self = (ReplaysScreen *)screen;
    replay_list_free(&self->list);
    replay_card_free(&self->card);
}

static Next enter(Screen *screen, App *app) {
    Error error;
    forget(screen, app);
    if (!replay_list_read(app->store, &((ReplaysScreen *)screen)->list, &error)) {
        app_warn(app, "%s", error.message);
    }
    return NEXT_STAY;
}

static void add_row(Menu *menu, const Content *content, int32_t id, const ListedReplay *entry) {
    MenuItem *item = menu_add(menu, id, replay_title(content, entry).text);
    if (entry->is_readable) {
        menu_set_value(item, "%s", page_number(entry->info.score).text);
    }
}

static void layout(Screen *screen, App *app) {
    (void)app;
    const ReplaysScreen *self = (ReplaysScreen *)screen;
    Menu *menu = &screen->menu;
    menu_list(menu, (Rect){list_panel.x + 8, list_panel.y + 14, list_panel.width - 34,
                           ROWS_SHOWN * MENU_ROW_HEIGHT});
    for (int32_t index = 0; index < self->list.count; index++) {
        const ListedReplay *entry = &self->list.entries[index];
        if (entry->is_best || !self->shows_only_best) {
            add_row(menu, screen->content, index, entry);
        }
    }
}

static Next handle(Screen *screen, App *app, const Gesture *gesture) {
    ReplaysScreen *self = (ReplaysScreen *)screen;
    if (gesture->command != COMMAND_LEFT && gesture->command != COMMAND_RIGHT) {
        return NEXT_PASS;
    }
    self->shows_only_best = !self->shows_only_best;
    screen->menu.scroll = 0;
    sound_play_ui(app->sound, UI_SOUND_MOVE);
    return NEXT_STAY;
}

static Next choose(Screen *screen, App *app, int32_t id) {
    ReplaysScreen *self = (ReplaysScreen *)screen;
    Path path;
    Error error;
    if (replay_list_path(&self->list.entries[id], &path, &error)) {
        return flow_watch(app, path.text);
    }
    app_warn(app, "%s", error.message);
    return NEXT_STAY;
}

static void draw_empty(App *app, Canvas *canvas, bool shows_only_best) {
    const Rect panel = {80, 90, 480, 180};
    page_panel(canvas, panel, false);
    canvas_blit(canvas, page_kind_image(app, app_hero(app), POSE_IDLE, SOUTH, app->ticks),
                (Point){PAGE_CENTRE, panel.y + 84}, (Paint){.scale = 3});
    font_draw(app->font, canvas, (Point){PAGE_CENTRE, panel.y + 110},
              page_gold_style(FONT_MEDIUM, ALIGN_CENTRE),
              shows_only_best ? _("No best runs yet") : _("No replays yet"));
    font_draw(app->font, canvas, (Point){PAGE_CENTRE, panel.y + 136},
              page_style(FONT_SMALL, ALIGN_CENTRE, COLOUR_SILVER),
              _("Every game that you play is recorded, and kept here."));
}

static void draw_stars(const ReplaysScreen *self, Canvas *canvas) {
    const Menu *menu = &self->screen.menu;
    for (const MenuItem *item = menu->items; item < menu->items + menu->count; item++) {
        const Rect row = menu_item_rect(menu, item);
        if (self->list.entries[item->id].is_best && row.height > 0) {
            const Point at = {row.x + row.width + 10, rect_centre(row).y};
            for (int32_t y = -4; y <= 4; y++) {
                const int32_t half = y == 0 ? 4 : 2 / int_abs(y);
                canvas_fill(canvas, (Rect){at.x - half, at.y + y, 2 * half + 1, 1}, COLOUR_GOLD);
            }
        }
    }
}

static void draw(Screen *screen, App *app, Canvas *canvas) {
    ReplaysScreen *self = (ReplaysScreen *)screen;
    const MenuItem *selected = menu_selected(&screen->menu);
    page_header(app, canvas, self->shows_only_best ? _("Best runs") : _("Replays"));
    if (selected == NULL) {
        draw_empty(app, canvas, self->shows_only_best);
    } else {
        page_panel(canvas, list_panel, false);
        page_menu(app, canvas, &screen->menu);
        draw_stars(self, canvas);
        replay_card_set(&self->card, app, &self->list.entries[selected->id]);
        replay_card_draw(&self->card, app, canvas, card_panel);
    }
    const ShortText help =
        short_text(_("{←}{→} %s   %s of %d MB used; then the oldest go"),
                   self->shows_only_best ? _("All replays") : _("Best runs"),
                   language_tenths((int64_t)self->list.size * 10 / MEGABYTE).text,
                   REPLAY_BUDGET_BYTES / MEGABYTE);
    page_footer(app, canvas, help.text, selected != NULL ? _("Watch") : NULL, _("Back"));
}

const ScreenClass replays_screen = {
    .name = "replays",
    .size = sizeof(ReplaysScreen),
    .enter = enter,
    .layout = layout,
    .handle = handle,
    .choose = choose,
    .draw = draw,
    .close = forget,
};
