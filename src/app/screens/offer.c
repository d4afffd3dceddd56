/* Between two levels of a run that goes on. Each row of the Offer is a card or a button, and the
 * keeper of the place says what the selected one means. */
#include "app/choosing.h"
#include "app/game/game.h"
#include "app/ui/build_row.h"
#include "app/ui/holding.h"
#include "app/ui/page.h"
#include "content/translations.h"

enum {
    WIDEST_CARD = 176,
    CARD_HEIGHT = 190,
    CARD_TOP = 49,
    WIDEST_BUTTON = 240,
    GAP = 6,
};

static const Rect speech = {132, 244, 500, 30};
static const Rect buttons = {132, 278, 500, 22};
static const Rect bar = {132, 303, 500, 33};
static const Point keeper_feet = {66, 328};

typedef struct TopicWords {
    const char *heading, *greeting, *verb;
} TopicWords;

static const TopicWords topic_words[OFFER_TOPIC_COUNT] = {
    [OFFER_PERK] = {N_("Choose a perk"), N_("A perk lasts for the whole run."), N_("Take")},
    [OFFER_RELEASE] = {N_("Let one saucer go"), N_("Your wing has room for three."), N_("Let go")},
    [OFFER_PRIZE] = {N_("Your prize"), N_("Take one. A perk lasts for the whole run."), N_("Take")},
    [OFFER_HANGAR] = {N_("Hangar"), N_("Pick one, and it flies with you. Two of a kind merge."),
                      N_("Take")},
    [OFFER_SHOP] = {N_("Shop"), N_("No hurry, dear. Buy as much as you can pay for."), N_("Buy")},
    [OFFER_SHRINE] = {N_("Shrine"), N_("Power has a price, and it is not gold."), N_("Take")},
    [OFFER_REST] = {N_("Rest"), N_("There is time for one thing: your wounds, or a saucer."),
                    N_("Choose")},
};

static bool is_card(const OfferRow *row) {
    return row->perk != PERK_NONE || row->weapon.hull != KIND_NONE ||
           (row->heal_percent > 0 && row->price == 0);
}

/* Endless offers three perks even when there are fewer left, and the rest are no choice. */
static bool is_shown(const Offer *offer, int32_t row) {
    return offer->topic != OFFER_PERK || row == 0 || is_card(&offer->rows[row]);
}

static Holding holding_of_row(const App *app, const OfferRow *row) {
    const World *world = app->game->run.world;
    if (row->perk != PERK_NONE) {
        const int32_t stacks = perks_stacks(world, row->perk) + !row->is_sold;
        Holding holding = holding_of_perk(app, row->perk, stacks);
        holding_show_family(&holding, world, !row->is_sold);
        return holding;
    }
    if (row->weapon.hull != KIND_NONE) {
        return holding_of_saucer(app, row->weapon);
    }
    if (row->heal_percent > 0) {
        return (Holding){
            .title = short_text("%s", _("Heal")),
            .about = short_text(_("Every hero gets back %d%% of their health."),
                                int_min(100, perk_stat(world, STAT_HEALING, row->heal_percent))),
            .image = page_image(app, "ui.heart")};
    }
    if (row->money > 0) {
        return (Holding){
            .title = short_text(P_("Take %d coin instead", "Take %d coins instead", row->money),
                                row->money),
            .about = short_text("%s", _("Coins buy perks, saucers and healing in shops.")),
            .image = page_coin(app)};
    }
    if (row->is_restock) {
        return (Holding){
            .title = short_text("%s", _("New perks")),
            .about = short_text("%s", _("I have more in the back. It costs more each time.")),
            .image = page_image(app, "ui.restock")};
    }
    return (Holding){.title = short_text("%s", _("Move on")), .image = page_image(app, "ui.leave")};
}

/* Side by side in the middle of the area: the cards, or all the other rows. */
static void lay_out_rows(Menu *menu, App *app, bool are_cards, Rect area, int32_t widest) {
    const Offer *offer = &game_hud(app)->offer;
    int32_t rows[OFFER_ROWS];
    int32_t count = 0;
    for (int32_t row = 0; row < offer->count; row++) {
        if (is_shown(offer, row) && is_card(&offer->rows[row]) == are_cards) {
            rows[count++] = row;
        }
    }
    const int32_t pitch = int_min(widest + GAP, (area.width + GAP) / int_max(1, count));
    const int32_t left = rect_centre(area).x - (count * pitch - GAP) / 2;
    for (int32_t i = 0; i < count; i++) {
        const OfferRow *row = &offer->rows[rows[i]];
        const Rect rect = {left + i * pitch, area.y, pitch - GAP, area.height};
        menu_add_at(menu, rows[i], rect, holding_of_row(app, row).title.text)->disabled =
            row->is_closed != 0;
    }
}

static void layout(Screen *screen, App *app) {
    lay_out_rows(&screen->menu, app, true, (Rect){8, CARD_TOP, CANVAS_WIDTH - 16, CARD_HEIGHT},
                 WIDEST_CARD);
    lay_out_rows(&screen->menu, app, false, buttons, WIDEST_BUTTON);
}

/* The family whose set bonus this row would earn or raise; or PERK_NONE. */
static Perk set_earned_by(const App *app, const OfferRow *row) {
    const World *world = app->game->run.world;
    const Perk family = world->tuning.perks[row->perk].family;
    const int32_t members = family != PERK_NONE ? perks_of_family(world, family) : 0;
    return perks_tiers(members + 1) > perks_tiers(members) ? family : PERK_NONE;
}

static Next choose(Screen *screen, App *app, int32_t id) {
    (void)screen;
    const OfferRow *row = &game_hud(app)->offer.rows[id];
    const Perk set = set_earned_by(app, row);
    if (set != PERK_NONE) {
        sound_play_ui(app->sound, UI_SOUND_SET);
        app_notify(app, "Set bonus earned: %s", app->content->perks[set].named.title);
    } else if (row->wound_percent > 0 || row->heal_percent > 0) {
        sound_play_ui(app->sound, row->wound_percent > 0 ? UI_SOUND_SHRINE : UI_SOUND_HEAL);
    } else if (row->price > 0 || row->money > 0) {
        sound_play_ui(app->sound, UI_SOUND_BUY);
    }
    choosing_answer(app, id);
    return NEXT_STAY;
}

/* Its top right is at the point. Returns its width. */
static int32_t draw_cost(App *app, Canvas *canvas, Point at, const OfferRow *row) {
    if ((row->price == 0 && row->wound_percent == 0) || row->is_sold) {
        return 0;
    }
    const ShortText cost =
        row->price > 0 ? short_text("%d", row->price) : short_text("-%d%%", row->wound_percent);
    const int32_t width = font_width(FONT_MEDIUM, cost.text) + 22;
    widget_panel(canvas, (Rect){at.x - width, at.y, width, 18}, COLOUR_SLATE);
    widget_icon(canvas, row->price > 0 ? page_coin(app) : page_image(app, "ui.heart"),
                (Point){at.x - width + 9, at.y + 9}, (Paint){0});
    const bool is_dear = row->price > game_hud(app)->money || row->wound_percent > 0;
    font_draw(app->font, canvas, (Point){at.x - 4, at.y + 2},
              page_style(FONT_MEDIUM, ALIGN_RIGHT, is_dear ? COLOUR_RED : COLOUR_GOLD), cost.text);
    return width;
}

static void draw_card(App *app, Canvas *canvas, Rect card, const OfferRow *row, bool selected) {
    const Holding holding = holding_of_row(app, row);
    card.y -= selected ? 3 : 0;
    if (row->is_sold) {
        page_panel(canvas, card, selected);
        widget_icon(canvas, holding.image, (Point){rect_centre(card).x, card.y + 50},
                    (Paint){.scale = 2, .flash = colour_with_alpha(COLOUR_DUSK, 200)});
        page_label(app, canvas, rect_grown(card, -6),
                   page_style(FONT_MEDIUM, ALIGN_CENTRE, COLOUR_STONE), _("Sold"));
        return;
    }
    holding_draw_card(app, canvas, card, &holding, selected);
    if (row->is_closed) {
        canvas_fill(canvas, rect_grown(card, -2), colour_with_alpha(COLOUR_INK, 60));
    }
    draw_cost(app, canvas, (Point){card.x + card.width - 3, card.y + 3}, row);
}

static void draw_button(App *app, Canvas *canvas, Rect rect, const OfferRow *row, bool selected) {
    const Holding holding = holding_of_row(app, row);
    const Colour colour = selected ? COLOUR_GOLD : COLOUR_WHITE;
    page_panel(canvas, rect, selected);
    widget_icon(canvas, holding.image, (Point){rect.x + 14, rect_centre(rect).y},
                (Paint){.fade = row->is_closed ? 140 : 0});
    const int32_t cost = draw_cost(app, canvas, (Point){rect.x + rect.width - 2, rect.y + 2}, row);
    page_label(app, canvas, (Rect){rect.x + 27, rect.y, rect.width - 31 - cost, rect.height},
               page_style(FONT_MEDIUM, ALIGN_LEFT, row->is_closed ? COLOUR_STONE : colour),
               row->is_sold ? _("Sold") : holding.title.text);
}

static ShortText set_words(const App *app, Perk family) {
    const int32_t members = perks_of_family(app->game->run.world, family);
    const int32_t tier = int_min(perks_tiers(members) + 1, MOST_TIERS);
    const int32_t needed = holding_members_for(tier);
    /* Translators: a family's name, a number of perks, and the sentence of its set bonus. */
    return short_text(P_("%s, with %d perk: %s", "%s, with %d perks: %s", needed),
                      content_title(app->content, SORT_PERK, family), needed,
                      holding_of_perk(app, family, tier).about.text);
}

/* Why the row is closed, or what its card or button has no room for. */
static ShortText remark_on(const App *app, const Offer *offer, const OfferRow *row) {
    const Perk family = app->content->tuning.perks[row->perk].family;
    if (row->is_sold) {
        return short_text("%s", _("A fine choice. Anything else?"));
    }
    if (row->price > game_hud(app)->money) {
        const int32_t lack = row->price - game_hud(app)->money;
        return short_text(P_("You are %d coin short.", "You are %d coins short.", lack), lack);
    }
    if (row->is_closed) {
        return short_text("%s", row->wound_percent > 0 ? _("You have too little health to give.")
                                                       : _("Nobody is hurt."));
    }
    if (family != PERK_NONE) {
        return set_words(app, family);
    }
    if (offer->topic == OFFER_RELEASE) {
        return short_text("%s", row == &offer->rows[offer->count - 1]
                                    ? _("This is the new one. Let it go, and nothing changes.")
                                    : _("Let this one go, and the new one takes its place."));
    }
    if (row->weapon.hull != KIND_NONE && row->weapon.rank == 0 &&
        game_hud(app)->wing[WING_PLACES - 1].hull != KIND_NONE) {
        return short_text("%s", _("Your wing is full. To keep this one, you will let another go."));
    }
    const ShortText about = holding_of_row(app, row).about;
    return !is_card(row) && about.text[0] != '\0'
               ? about
               : short_text("%s", _(topic_words[offer->topic].greeting));
}

static void draw_keeper(App *app, Canvas *canvas, const Offer *offer, const OfferRow *row) {
    const Sprite *keeper =
        atlas_findf(app_sprites(app), "ui.keeper.%s",
                    offer_topic_names[offer->topic == OFFER_PERK ? OFFER_PRIZE : offer->topic]);
    canvas_ellipse(canvas, keeper_feet, (Point){58, 7}, colour_with_alpha(COLOUR_INK, 150));
    canvas_blit(canvas, sprite_frame_at(keeper, app->ticks), keeper_feet, (Paint){.scale = 2});
    const ShortText remark = remark_on(app, offer, row);
    const TextStyle style = page_style(FONT_SMALL, ALIGN_LEFT, COLOUR_CREAM);
    Rect lines = {speech.x + 8, speech.y + 3, speech.width - 16, speech.height - 6};
    widget_panel(canvas, speech, COLOUR_SAND);
    for (int32_t step = 0; step < 6; step++) {
        canvas_fill(canvas, (Rect){speech.x - 6 + step, speech.y + 20 - step, 1, step + 1},
                    COLOUR_SAND);
    }
    lines.y += (lines.height - font_draw_wrapped(app->font, NULL, lines, style, remark.text)) / 2;
    font_draw_wrapped(app->font, canvas, lines, style, remark.text);
}

/* What became of the last saucer that was downed, if it is in the wing now; or else the score. */
static ShortText news(const App *app) {
    const Kind hull = app->game->run.world->level.last_downed;
    const Hud *hud = game_hud(app);
    for (int32_t place = 0; place < WING_PLACES && hull != KIND_NONE; place++) {
        if (hud->wing[place].hull == hull) {
            return short_text(hud->wing[place].rank > 0
                                  ? _("Captured another, and merged the two: %s")
                                  : _("Captured for your wing: %s"),
                              holding_of_saucer(app, hud->wing[place]).title.text);
        }
    }
    return short_text(_("Raid %d won. Score: %s"), hud->depth, page_number(hud->score).text);
}

static void draw(Screen *screen, App *app, Canvas *canvas) {
    const Offer *offer = &game_hud(app)->offer;
    const TopicWords *words = &topic_words[offer->topic];
    const Menu *menu = &screen->menu;
    page_heading(app, canvas, 5, _(words->heading));
    page_label(app, canvas, (Rect){8, 31, CANVAS_WIDTH - 16, 12},
               page_style(FONT_SMALL, ALIGN_CENTRE, COLOUR_CYAN), news(app).text);
    for (const MenuItem *item = menu->items; item < menu->items + menu->count; item++) {
        const OfferRow *row = &offer->rows[item->id];
        (is_card(row) ? draw_card : draw_button)(app, canvas, item->rect, row,
                                                 item->id == menu->selected_id);
    }
    const OfferRow *selected = &offer->rows[menu->selected_id];
    draw_keeper(app, canvas, offer, selected);
    build_draw_bar(app, canvas, bar);
    choosing_footer(app, canvas, NULL, is_card(selected) ? _(words->verb) : _("Choose"));
}

/* Where a hasty Enter could cost something dear, the cursor starts on the row that is safe. */
static void open_offer(Screen *screen, App *app, const Next *next) {
    (void)next;
    const Offer *offer = &game_hud(app)->offer;
    const bool starts_last =
        offer->topic == OFFER_RELEASE || offer->topic == OFFER_REST || offer->topic == OFFER_SHRINE;
    screen->menu.selected_id = starts_last ? offer->count - 1 : 0;
}

const ScreenClass offer_screen = {
    .name = "offer",
    .size = sizeof(Screen),
    .open = open_offer,
    .layout = layout,
    .handle = choosing_handle,
    .choose = choose,
    .back = choosing_back,
    .tick = choosing_tick,
    .draw = draw,
};
