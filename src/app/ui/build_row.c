#include "app/ui/build_row.h"

#include <string.h>

#include "app/game/game.h"
#include "app/ui/page.h"
#include "present/weapon_icon.h"
#include "sim/sky/call.h"

enum {
    ICON_STEP = 24,
    SAUCER_STEP = WEAPON_ICON_SIZE + 4,
    HEALTH_WIDTH = 104,
    PURSE_WIDTH = 60,
};

Build build_of_hud(const Hud *hud) {
    Build build;
    memcpy(build.wing, hud->wing, sizeof build.wing);
    memcpy(build.perks, hud->perks, sizeof build.perks);
    return build;
}

Build build_of_past_run(const PastRun *run, const Content *content) {
    Build build = {0};
    for (int32_t place = 0; place < WING_PLACES; place++) {
        const Kind hull = content_find(content, SORT_KIND, run->wing[place].text);
        if (hull > KIND_NONE && kind_can_be_called(&content->tuning, hull)) {
            build.wing[place] = (Weapon){hull, int_clamp(run->wing[place].rank, 0, MAX_RANK)};
        }
    }
    for (int32_t held = 0; held < PAST_PERKS && run->perks[held].text[0] != '\0'; held++) {
        build.perks[held] =
            int_max(PERK_NONE, content_find(content, SORT_PERK, run->perks[held].text));
    }
    return build;
}

bool perk_is_family(const Content *content, Perk perk) {
    bool is_named = false;
    for (Perk member = PERK_NONE + 1; member < content->tuning.perk_count; member++) {
        is_named |= perk != PERK_NONE && content->tuning.perks[member].family == perk;
    }
    return is_named;
}

typedef struct Icon {
    Perk perk;
    int32_t stacks;
} Icon;

/* Each family's members stand together, after its set bonus. */
static int32_t list_icons(const Content *content, const Build *build, Icon icons[MAX_NAMED]) {
    int32_t stacks[MAX_NAMED] = {0};
    for (int32_t held = 0; held < MOST_PERKS_HELD; held++) {
        stacks[build->perks[held]]++;
    }
    int32_t count = 0;
    for (Perk perk = PERK_NONE + 1; perk < content->tuning.perk_count; perk++) {
        if (stacks[perk] > 0 &&
            (content->tuning.perks[perk].stacks > 0 || perk_is_family(content, perk))) {
            icons[count++] = (Icon){perk, stacks[perk]};
        }
    }
    return count;
}

static void draw_icon(App *app, Canvas *canvas, Point at, Icon icon) {
    if (perk_is_family(app->content, icon.perk)) {
        canvas_ellipse(canvas, at, (Point){13, 13}, colour_with_alpha(COLOUR_GOLD, 110));
    }
    widget_icon(canvas, page_perk_image(app, icon.perk), at, (Paint){0});
    for (int32_t stack = 0; icon.stacks > 1 && stack < int_min(icon.stacks, 5); stack++) {
        const Rect pip = {at.x - 10 + 4 * stack, at.y + 8, 5, 5};
        canvas_fill(canvas, pip, COLOUR_WHITE);
        canvas_frame(canvas, pip, COLOUR_INK);
    }
}

void build_draw(App *app, Canvas *canvas, Rect box, const Build *build) {
    const int32_t rows = int_max(1, box.height / ICON_STEP);
    const int32_t top = box.y + (box.height - (rows - 1) * ICON_STEP) / 2;
    for (int32_t place = 0; place < WING_PLACES; place++) {
        const Point at = {box.x + place * SAUCER_STEP + SAUCER_STEP / 2, top};
        canvas_ellipse(canvas, at, (Point){2, 2}, COLOUR_SLATE);
        weapon_icon_draw(canvas, app_sprites(app), app->content, build->wing[place], at,
                         (Paint){0});
    }
    const int32_t left = box.x + WING_PLACES * SAUCER_STEP + 8;
    const int32_t room = box.x + box.width - left - ICON_STEP;
    canvas_fill(canvas, (Rect){left - 4, box.y + 2, 1, box.height - 4}, COLOUR_DUSK);
    Icon icons[MAX_NAMED];
    const int32_t count = list_icons(app->content, build, icons);
    const int32_t in_a_row = int_max(room / ICON_STEP + 1, (count + rows - 1) / rows);
    for (int32_t i = 0; i < count; i++) {
        const int32_t x = i % in_a_row * int_min(ICON_STEP, room / int_max(1, in_a_row - 1));
        draw_icon(app, canvas, (Point){left + x + ICON_STEP / 2, top + i / in_a_row * ICON_STEP},
                  icons[i]);
    }
}

static void draw_health(App *app, Canvas *canvas, Rect box, const Hud *hud) {
    const ScenePlayer *first = &hud->players[hud_first_seat(hud)];
    int32_t players = 0;
    for (int32_t seat = 0; seat < MAX_PLAYERS; seat++) {
        players += hud->players[seat].kind != KIND_NONE;
    }
    page_sprite(app, canvas, "ui.heart", (Point){box.x + 6, rect_centre(box).y}, (Paint){0});
    Rect bar = {box.x + 16, box.y, box.width - 20, box.height / int_max(players, 2)};
    if (players == 1) {
        font_printf(app->font, canvas, (Point){rect_centre(bar).x, box.y},
                    page_style(FONT_SMALL, ALIGN_CENTRE, COLOUR_WHITE), "%d/%d", first->health,
                    first->max_health);
        bar = (Rect){bar.x, box.y + 14, bar.width, 9};
    }
    for (int32_t seat = 0; seat < MAX_PLAYERS; seat++) {
        const ScenePlayer *player = &hud->players[seat];
        if (player->kind != KIND_NONE) {
            widget_bar(canvas, bar, player->health, player->max_health,
                       players > 1 ? widget_player_colour(seat) : COLOUR_RED);
            bar.y += bar.height;
        }
    }
}

void build_draw_bar(App *app, Canvas *canvas, Rect bar) {
    const Hud *hud = game_hud(app);
    Rect box = rect_grown(bar, -5);
    page_panel(canvas, bar, false);
    if ((hud->mode_flags & MODE_HAS_PURSE) != 0) {
        const Point coin = {box.x + HEALTH_WIDTH + 8, rect_centre(box).y};
        draw_health(app, canvas, (Rect){box.x, box.y, HEALTH_WIDTH, box.height}, hud);
        widget_icon(canvas, page_coin(app), coin, (Paint){0});
        font_printf(app->font, canvas, (Point){coin.x + 10, coin.y - 7},
                    page_gold_style(FONT_MEDIUM, ALIGN_LEFT), "%d", hud->money);
        box.x += HEALTH_WIDTH + PURSE_WIDTH;
        box.width -= HEALTH_WIDTH + PURSE_WIDTH;
    }
    const Build build = build_of_hud(hud);
    build_draw(app, canvas, box, &build);
}
