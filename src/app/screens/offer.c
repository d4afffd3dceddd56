/* Between two levels of a run that goes on: a card for each row of the Offer. */
#include "app/game/game.h"
#include "app/screen.h"
#include "app/ui/holding.h"
#include "app/ui/page.h"
#include "base/language.h"
#include "present/weapon_icon.h"

enum {
    WIDEST_CARD = 176,
    CARD_HEIGHT = 176,
    CARD_GAP = 12,
    CARD_TOP = 84,
    HELD_GAP = 26,
    HELD_WIDTH = 600,
};

typedef struct TopicWords {
    const char *heading, *help, *verb;
    const char
        *last_row; /* if it has a name, the last row changes nothing, and is selected first */
} TopicWords;

static const TopicWords topic_words[OFFER_TOPIC_COUNT] = {
    [OFFER_PERK] = {N_("Choose a perk"), N_("A perk lasts for the whole run."), N_("Take"), NULL},
    [OFFER_RELEASE] = {N_("Let one saucer go"), N_("Your wing has room for three."), N_("Let go"),
                       N_("Just captured")},
};

static const Hud *hud_of(const App *app) {
    return &app->game->scene->hud;
}

static bool is_empty(const OfferRow *row) {
    return row->perk == PERK_NONE && row->weapon.hull == KIND_NONE;
}

static void layout(Screen *screen, App *app) {
    const Offer *offer = &hud_of(app)->offer;
    int32_t count = 0;
    for (int32_t row = 0; row < offer->count; row++) {
        count += !is_empty(&offer->rows[row]);
    }
    if (count == 0) {
        menu_add_at(&screen->menu, 0, (Rect){PAGE_CENTRE - 80, 150, 160, 20}, _("Onward"));
        return;
    }
    const int32_t pitch = int_min(WIDEST_CARD + CARD_GAP, (CANVAS_WIDTH - CARD_GAP) / count);
    Rect card = {PAGE_CENTRE - (count * pitch - CARD_GAP) / 2, CARD_TOP, pitch - CARD_GAP,
                 CARD_HEIGHT};
    for (int32_t row = 0; row < offer->count; row++) {
        if (!is_empty(&offer->rows[row])) {
            menu_add_at(&screen->menu, row, card, "");
            card.x += pitch;
        }
    }
}

static Next choose(Screen *screen, App *app, int32_t id) {
    (void)screen;
    app->game->requests.players[hud_of(app)->offer.seat].choice = id + 1;
    return next_screen(SCREEN_PLAY);
}

static Next back(Screen *screen, App *app) {
    (void)screen;
    (void)app;
    return next_screen(SCREEN_PAUSE);
}

static void draw_cards(App *app, Canvas *canvas, const Menu *menu) {
    const Offer *offer = &hud_of(app)->offer;
    const char *last_row = topic_words[offer->topic].last_row;
    for (const MenuItem *item = menu->items; item < menu->items + menu->count; item++) {
        const OfferRow *row = &offer->rows[item->id];
        const bool selected = item->id == menu->selected_id;
        Rect card = item->rect;
        card.y -= selected ? 4 : 0;
        if (!is_empty(row)) {
            const Holding holding = row->perk != PERK_NONE ? holding_of_perk(app, row->perk, 1)
                                                           : holding_of_saucer(app, row->weapon);
            holding_draw_card(app, canvas, card, &holding, selected);
        }
        if (last_row != NULL && item->id == offer->count - 1) {
            font_draw(app->font, canvas, (Point){rect_centre(card).x, card.y + CARD_HEIGHT + 5},
                      page_style(FONT_SMALL, ALIGN_CENTRE, COLOUR_CYAN), _(last_row));
        }
    }
}

/* What became of the last saucer that was downed, if it is in the wing now. */
static void draw_capture(App *app, Canvas *canvas) {
    const Kind hull = app->game->run.world->level.last_downed;
    const Hud *hud = hud_of(app);
    TextStyle style = page_style(FONT_SMALL, ALIGN_CENTRE, COLOUR_CYAN);
    style.max_width = HELD_WIDTH;
    for (int32_t place = 0; place < WING_PLACES && hull != KIND_NONE; place++) {
        if (hud->wing[place].hull == hull) {
            const Holding saucer = holding_of_saucer(app, hud->wing[place]);
            font_printf(app->font, canvas, (Point){PAGE_CENTRE, 60}, style,
                        saucer.weapon.rank > 0 ? _("Captured another, and merged the two: %s. %s")
                                               : _("Captured for your wing: %s. %s"),
                        saucer.title.text,
                        saucer.weapon.rank > 0 ? _("It is larger, and charges sooner.")
                                               : saucer.about.text);
        }
    }
}

static void draw_held(App *app, Canvas *canvas) {
    const Hud *hud = hud_of(app);
    int32_t saucers = 0;
    int32_t perks = 0;
    while (saucers < WING_PLACES && hud->wing[saucers].hull != KIND_NONE) {
        saucers++;
    }
    while (perks < MOST_PERKS_HELD && hud->perks[perks] != PERK_NONE) {
        perks++;
    }
    const int32_t count = saucers + perks;
    if (count == 0) {
        return;
    }
    font_draw(app->font, canvas, (Point){PAGE_CENTRE, 280},
              page_style(FONT_SMALL, ALIGN_CENTRE, COLOUR_MIST), _("You hold"));
    const int32_t gap = int_min(HELD_GAP, HELD_WIDTH / count);
    for (int32_t i = 0; i < count; i++) {
        const Point at = {PAGE_CENTRE + (2 * i - count + 1) * gap / 2, 310};
        if (i < saucers) {
            weapon_icon_draw(canvas, app_sprites(app), app->content, hud->wing[i], at, (Paint){0});
        } else {
            widget_icon(canvas, page_perk_image(app, hud->perks[i - saucers]), at, (Paint){0});
        }
    }
}

static void draw(Screen *screen, App *app, Canvas *canvas) {
    const Hud *hud = hud_of(app);
    const TopicWords *words = &topic_words[hud->offer.topic];
    page_heading(app, canvas, 12, _(words->heading));
    font_printf(app->font, canvas, (Point){PAGE_CENTRE, 42},
                page_style(FONT_SMALL, ALIGN_CENTRE, COLOUR_SILVER),
                _("Depth %d cleared. Score %s"), hud->depth, page_number(hud->score).text);
    draw_capture(app, canvas);
    draw_cards(app, canvas, &screen->menu);
    page_buttons(app, canvas, &screen->menu);
    draw_held(app, canvas);
    page_footer(app, canvas, _(words->help), _(words->verb), _("Pause"));
}

static void open_offer(Screen *screen, App *app, const Next *next) {
    (void)next;
    const Offer *offer = &hud_of(app)->offer;
    screen->menu.selected_id = topic_words[offer->topic].last_row != NULL ? offer->count - 1 : 0;
}

const ScreenClass offer_screen = {
    .name = "offer",
    .size = sizeof(Screen),
    .open = open_offer,
    .layout = layout,
    .choose = choose,
    .back = back,
    .draw = draw,
};
