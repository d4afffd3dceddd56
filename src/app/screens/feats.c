/* All the feats, and how far the player has come with each. */
#include "app/screen.h"
#include "app/ui/feat.h"
#include "app/ui/holding.h"
#include "app/ui/page.h"
#include "content/translations.h"

enum {
    ROW_HEIGHT = FEAT_ROW_HEIGHT + 10,
    ROWS_SHOWN = 5,
};

static const Rect list = {14, PAGE_TOP + 2, 388, (ROW_HEIGHT + 2) * ROWS_SHOWN};
static const Rect prizes = {410, PAGE_TOP + 2, 216, (ROW_HEIGHT + 2) * ROWS_SHOWN - 2};

typedef struct FeatsScreen {
    Screen screen;
    Standing standing;
} FeatsScreen;

static void layout(Screen *screen, App *app) {
    (void)app;
    screen->menu.window = list;
    for (int32_t id = 0; id < screen->content->feat_count; id++) {
        menu_add_at(&screen->menu, id,
                    (Rect){list.x, list.y + id * (ROW_HEIGHT + 2), list.width, ROW_HEIGHT}, "");
    }
}

static void draw_prizes(App *app, Canvas *canvas, const FeatInfo *feat) {
    Rect box = rect_grown(prizes, -10);
    page_caption(app, canvas, box, _("Unlocks"));
    box.y += 18;
    for (int32_t i = 0; i < UNLOCKS_A_FEAT && feat->unlocks[i] != PERK_NONE; i++) {
        const Holding prize = holding_of_perk(app, feat->unlocks[i], 1);
        page_label(app, canvas, (Rect){box.x, box.y, box.width, 14},
                   page_style(FONT_MEDIUM, ALIGN_LEFT, COLOUR_GOLD), prize.title.text);
        box.y += 15;
        box.height = prizes.y + prizes.height - 4 - box.y;
        box.y += 7 + font_draw_wrapped(app->font, canvas, box,
                                       page_style(FONT_SMALL, ALIGN_LEFT, COLOUR_SILVER),
                                       prize.about.text);
    }
}

static void draw(Screen *screen, App *app, Canvas *canvas) {
    const Standing *standing = &((FeatsScreen *)screen)->standing;
    const Menu *menu = &screen->menu;
    int32_t done = 0;
    page_header(app, canvas, _("Feats"));
    page_panel(canvas, prizes, false);
    for (const MenuItem *item = menu->items; item < menu->items + menu->count; item++) {
        const FeatInfo *feat = &screen->content->feats[item->id];
        const Rect row = menu_item_rect(menu, item);
        done += standing_has_done(standing, feat);
        if (row.height > 0) {
            page_panel(canvas, row, item->id == menu->selected_id);
            feat_draw_row(app, canvas,
                          (Rect){row.x + 8, row.y + 4, row.width - 18, FEAT_ROW_HEIGHT}, feat,
                          standing, standing);
        }
        if (item->id == menu->selected_id) {
            draw_prizes(app, canvas, feat);
        }
    }
    page_menu(app, canvas, menu);
    page_footer(app, canvas, short_text(_("Done: %d of %d"), done, menu->count).text, NULL,
                _("Back"));
}

static void open_feats(Screen *screen, App *app, const Next *next) {
    (void)next;
    ((FeatsScreen *)screen)->standing = standing_of(app->store, screen->content, (Digest){0});
}

const ScreenClass feats_screen = {
    .name = "feats",
    .size = sizeof(FeatsScreen),
    .open = open_feats,
    .layout = layout,
    .draw = draw,
};
