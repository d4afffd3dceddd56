/* Between two levels of a run that goes on: one of three perks. */
#include "app/game/game.h"
#include "app/screen.h"
#include "app/ui/page.h"

enum {
    CARD_WIDTH = 176,
    CARD_HEIGHT = 176,
    CARD_GAP = 16,
    CARD_TOP = 80,
    HELD_GAP = 26,
    HELD_WIDTH = 600,
};

static void layout(Screen *screen, App *app) {
    const OfferRow *offers = app->game->scene->hud.offer.rows;
    int32_t count = 0;
    for (int32_t offer = 0; offer < PERKS_OFFERED; offer++) {
        count += offers[offer].perk != PERK_NONE;
    }
    int32_t x = PAGE_CENTRE - (count * (CARD_WIDTH + CARD_GAP) - CARD_GAP) / 2;
    for (int32_t offer = 0; offer < PERKS_OFFERED; offer++) {
        if (offers[offer].perk != PERK_NONE) {
            menu_add_at(&screen->menu, offer, (Rect){x, CARD_TOP, CARD_WIDTH, CARD_HEIGHT}, "");
            x += CARD_WIDTH + CARD_GAP;
        }
    }
    if (count == 0) {
        menu_add_at(&screen->menu, 0, (Rect){PAGE_CENTRE - 80, 150, 160, 20}, "Onward");
    }
}

static Next choose(Screen *screen, App *app, int32_t id) {
    (void)screen;
    app->game->requests.players[hud_first_seat(&app->game->scene->hud)].choice = id + 1;
    return next_screen(SCREEN_PLAY);
}

static Next back(Screen *screen, App *app) {
    (void)screen;
    (void)app;
    return next_screen(SCREEN_PAUSE);
}

static void draw_card(App *app, Canvas *canvas, Rect rect, Perk perk, bool selected) {
    rect.y -= selected ? 4 : 0;
    page_panel(canvas, rect, selected);
    const Rect stage = {rect.x + 6, rect.y + 6, rect.width - 12, 92};
    page_spotlight(canvas, stage, stage.y + 80, selected ? COLOUR_TEAL : COLOUR_STONE);
    const int32_t bob = selected ? app->ticks / 24 % 2 * 2 : 0;
    widget_icon(canvas, page_perk_image(app, perk),
                (Point){rect_centre(stage).x, stage.y + 42 - bob}, (Paint){.scale = 3});
    TextStyle style = page_style(FONT_MEDIUM, ALIGN_CENTRE, selected ? COLOUR_GOLD : COLOUR_WHITE);
    style.max_width = stage.width;
    font_draw(app->font, canvas, (Point){rect_centre(rect).x, rect.y + 106}, style,
              app->content->perks[perk].named.title);
    font_draw_wrapped(app->font, canvas, (Rect){rect.x + 10, rect.y + 126, rect.width - 20, 48},
                      page_style(FONT_SMALL, ALIGN_CENTRE, COLOUR_SILVER),
                      app->content->perks[perk].about);
}

static void draw_held(App *app, Canvas *canvas, const Perk *perks) {
    int32_t count = 0;
    while (count < MOST_PERKS_HELD && perks[count] != PERK_NONE) {
        count++;
    }
    if (count == 0) {
        return;
    }
    font_draw(app->font, canvas, (Point){PAGE_CENTRE, 280},
              page_style(FONT_SMALL, ALIGN_CENTRE, COLOUR_MIST), "You hold");
    const int32_t gap = int_min(HELD_GAP, HELD_WIDTH / count);
    for (int32_t i = 0; i < count; i++) {
        widget_icon(canvas, page_perk_image(app, perks[i]),
                    (Point){PAGE_CENTRE + (2 * i - count + 1) * gap / 2, 310}, (Paint){0});
    }
}

static void draw(Screen *screen, App *app, Canvas *canvas) {
    const Hud *hud = &app->game->scene->hud;
    page_heading(app, canvas, 12, "Choose a perk");
    font_printf(app->font, canvas, (Point){PAGE_CENTRE, 42},
                page_style(FONT_SMALL, ALIGN_CENTRE, COLOUR_SILVER), "Depth %d cleared. Score %s",
                hud->depth, page_number(hud->score).text);
    for (int32_t index = 0; index < screen->menu.count; index++) {
        const MenuItem *item = &screen->menu.items[index];
        if (hud->offer.rows[item->id].perk != PERK_NONE) {
            draw_card(app, canvas, item->rect, hud->offer.rows[item->id].perk,
                      item->id == screen->menu.selected_id);
        }
    }
    page_buttons(app, canvas, &screen->menu);
    draw_held(app, canvas, hud->perks);
    page_footer(app, canvas, "A perk lasts for the whole run.", "Take", "Pause");
}

const ScreenClass perks_screen = {
    .name = "perks",
    .size = sizeof(Screen),
    .layout = layout,
    .choose = choose,
    .back = back,
    .draw = draw,
};
