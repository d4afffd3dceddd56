/* All that the players hold, by name and effect: specials, items, the wing and perks. */
#include "app/game/game.h"
#include "app/screen.h"
#include "app/ui/build_row.h"
#include "app/ui/holding.h"
#include "app/ui/page.h"
#include "base/language.h"

enum {
    PANEL_HEIGHT = 274,
    /* A row's id is one of these, plus the thing's number or its place in the wing. */
    ID_SPECIAL = 0,
    ID_ITEM = MAX_NAMED,
    ID_WING = 2 * MAX_NAMED,
    ID_PERK = 3 * MAX_NAMED,
    ID_END = 4 * MAX_NAMED,
};

static const char *const sort_titles[ID_END / MAX_NAMED] = {N_("Special"), N_("Item"), N_("Wing"),
                                                            N_("Perk")};
static const Rect list_panel = {24, PAGE_TOP, 344, PANEL_HEIGHT};
static const Rect card = {380, PAGE_TOP, 236, PANEL_HEIGHT};

static int32_t count_held(const Hud *hud, int32_t id) {
    int32_t count = 0;
    if (id >= ID_PERK) {
        for (int32_t i = 0; i < MOST_PERKS_HELD; i++) {
            count += id != ID_PERK && hud->perks[i] == id - ID_PERK;
        }
        return count;
    }
    if (id >= ID_WING) {
        return id - ID_WING < WING_PLACES && hud->wing[id - ID_WING].hull != KIND_NONE;
    }
    for (const ScenePlayer *player = hud->players; player < hud->players + MAX_PLAYERS; player++) {
        count += id != ID_SPECIAL && player->kind == id - ID_SPECIAL;
        for (int32_t slot = 0; slot < BAG_SLOTS; slot++) {
            count += id != ID_ITEM && player->bag[slot] == id - ID_ITEM;
        }
    }
    return count;
}

static Holding holding_of_row(const App *app, int32_t id) {
    const Hud *hud = game_hud(app);
    if (id >= ID_PERK) {
        Holding holding = holding_of_perk(app, id - ID_PERK, count_held(hud, id));
        holding_show_family(&holding, app->game->run.world, false);
        return holding;
    }
    if (id >= ID_WING) {
        return holding_of_saucer(app, hud->wing[id - ID_WING]);
    }
    return id >= ID_ITEM ? holding_of_item(app, id - ID_ITEM)
                         : holding_of_special(app, id - ID_SPECIAL);
}

/* Null for a starting wing, whose saucers speak for themselves. */
static const char *sort_of(const Content *content, int32_t id) {
    const Perk perk = id >= ID_PERK ? id - ID_PERK : PERK_NONE;
    if (content->tuning.perks[perk].wing[0] != KIND_NONE) {
        return NULL;
    }
    if (content->tuning.perks[perk].heat > 0) {
        return _("Heat");
    }
    return perk_is_family(content, perk) ? _("Set bonus") : _(sort_titles[id / MAX_NAMED]);
}

static void layout(Screen *screen, App *app) {
    Menu *menu = &screen->menu;
    menu->window = rect_grown(list_panel, -7);
    menu_column(menu, menu->window.x, menu->window.y, menu->window.width - 6);
    for (int32_t id = 0; id < ID_END; id++) {
        if (count_held(game_hud(app), id) > 0 && sort_of(app->content, id) != NULL) {
            menu_set_value(menu_add(menu, id, holding_of_row(app, id).title.text), "%s",
                           sort_of(app->content, id));
        }
    }
}

static void draw(Screen *screen, App *app, Canvas *canvas) {
    const Holding holding = holding_of_row(app, screen->menu.selected_id);
    page_header(app, canvas, _("What you hold"));
    page_panel(canvas, list_panel, false);
    page_menu(app, canvas, &screen->menu);
    holding_draw_card(app, canvas, card, &holding, true);
    page_footer(app, canvas, NULL, NULL, _("Back"));
}

const ScreenClass holdings_screen = {
    .name = "holdings",
    .size = sizeof(Screen),
    .layout = layout,
    .draw = draw,
};
