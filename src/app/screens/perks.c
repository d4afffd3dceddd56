/* The perks that the player has held on any Expedition, a family to a row. */
#include "app/screen.h"
#include "app/ui/build_row.h"
#include "app/ui/feat.h"
#include "app/ui/holding.h"
#include "app/ui/page.h"
#include "content/translations.h"

enum {
    CELL = 26,
    COLUMNS = 10,
    NAME_WIDTH = 96,
};

static const Rect panel = {14, PAGE_TOP, 388, 276};
static const Rect card = {410, PAGE_TOP, 216, 276};

typedef struct PerksScreen {
    Screen screen;
    Standing standing;
    bool is_found[MAX_NAMED];
} PerksScreen;

/* Its set bonus comes first. Returns the top of the next row. */
static int32_t lay_out_family(Screen *screen, Perk family, int32_t top) {
    const Tuning *tuning = &screen->content->tuning;
    const int32_t left = screen->menu.window.x + NAME_WIDTH;
    int32_t count = 0;
    if (family != PERK_NONE) {
        menu_add_at(&screen->menu, family, (Rect){left, top, CELL, CELL}, "");
    }
    for (Perk perk = PERK_NONE + 1; perk < tuning->perk_count; perk++) {
        if (tuning->perks[perk].family == family && tuning->perks[perk].stacks > 0) {
            const Rect cell = {left + 8 + (1 + count % (COLUMNS - 1)) * CELL,
                               top + count / (COLUMNS - 1) * CELL, CELL, CELL};
            menu_add_at(&screen->menu, perk, cell, "");
            count++;
        }
    }
    return top + int_max(1, (count + COLUMNS - 2) / (COLUMNS - 1)) * CELL;
}

static void layout(Screen *screen, App *app) {
    (void)app;
    screen->menu.window = rect_grown(panel, -8);
    int32_t top = screen->menu.window.y;
    for (Perk family = PERK_NONE + 1; family < screen->content->tuning.perk_count; family++) {
        if (perk_is_family(screen->content, family)) {
            top = lay_out_family(screen, family, top);
        }
    }
    lay_out_family(screen, PERK_NONE, top);
}

static void draw_cell(const PerksScreen *self, App *app, Canvas *canvas, Perk perk, Rect cell) {
    if (perk_is_family(app->content, perk)) {
        page_label(app, canvas, (Rect){cell.x - NAME_WIDTH + 4, cell.y, NAME_WIDTH - 8, CELL},
                   page_style(FONT_MEDIUM, ALIGN_LEFT, COLOUR_SILVER),
                   content_title(app->content, SORT_PERK, perk));
    }
    if (perk == self->screen.menu.selected_id) {
        page_panel(canvas, cell, true);
    }
    widget_icon(canvas, page_perk_image(app, perk), rect_centre(cell),
                (Paint){.flash = self->is_found[perk] ? 0 : colour_with_alpha(COLOUR_DUSK, 225)});
    if (!self->is_found[perk] && standing_lock_on(&self->standing, app->content, perk) != NULL) {
        page_sprite(app, canvas, "ui.lock", rect_centre(cell), (Paint){0});
    }
}

static Holding shown_holding(const PerksScreen *self, const App *app, Perk perk) {
    const FeatInfo *lock = standing_lock_on(&self->standing, app->content, perk);
    Holding holding = holding_of_perk(app, perk, 1);
    if (lock != NULL) {
        holding.note = feat_as_lock(lock, &self->standing);
    }
    if (!self->is_found[perk] && perk_is_family(app->content, perk)) {
        holding.about = short_text("%s", _("Hold three perks of this family to earn its bonus."));
    } else if (!self->is_found[perk]) {
        holding.about = short_text("%s", _("You have not found this one yet."));
    }
    if (!self->is_found[perk]) {
        holding.image = page_image(app, "ui.unknown");
    }
    return holding;
}

static void draw(Screen *screen, App *app, Canvas *canvas) {
    const PerksScreen *self = (PerksScreen *)screen;
    const Menu *menu = &screen->menu;
    int32_t found = 0;
    page_header(app, canvas, _("Perks"));
    page_panel(canvas, panel, false);
    for (const MenuItem *item = menu->items; item < menu->items + menu->count; item++) {
        const Rect cell = menu_item_rect(menu, item);
        found += self->is_found[item->id];
        if (cell.height > 0) {
            draw_cell(self, app, canvas, item->id, cell);
        }
    }
    page_menu(app, canvas, menu);
    const Holding holding = shown_holding(self, app, menu->selected_id);
    holding_draw_card(app, canvas, card, &holding, true);
    page_footer(app, canvas, short_text(_("Found: %d of %d"), found, menu->count).text, NULL,
                _("Back"));
}

static void open_perks(Screen *screen, App *app, const Next *next) {
    (void)next;
    PerksScreen *self = (PerksScreen *)screen;
    int32_t count = 0;
    const PastRun *runs = past_runs(app->store, &count);
    self->standing = standing_of(app->store, screen->content, (Digest){0});
    for (int32_t i = 0; i < count; i++) {
        const Build build = build_of_past_run(&runs[i], screen->content);
        for (int32_t held = 0; held < PAST_PERKS; held++) {
            self->is_found[build.perks[held]] = true;
        }
    }
}

const ScreenClass perks_screen = {
    .name = "perks",
    .size = sizeof(PerksScreen),
    .open = open_perks,
    .layout = layout,
    .draw = draw,
};
