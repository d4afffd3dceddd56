#include "app/ui/holding.h"

#include "app/ui/page.h"
#include "content/perk_words.h"
#include "present/weapon_icon.h"

enum {
    STAGE_HEIGHT = 92,
    FIGURE_SCALE = 3,
    SAUCER_SCALE = 2,
};

Holding holding_of_perk(const App *app, Perk perk, int32_t stacks) {
    const PerkInfo *info = &app->content->perks[perk];
    Buffer sentence = {0};
    perk_sentence(app->content, perk, stacks, &sentence, NULL);
    const Holding holding = {.title = stacks > 1 ? short_text("%s x%d", info->named.title, stacks)
                                                 : short_text("%s", info->named.title),
                             .about = short_text("%s", buffer_text(&sentence)),
                             .image = page_perk_image(app, perk)};
    buffer_free(&sentence);
    return holding;
}

Holding holding_of_saucer(const App *app, Weapon weapon) {
    const KindTuning *hull = &app->content->tuning.kinds[weapon.hull];
    const char *title = app->content->kinds[weapon.hull].named.title;
    const bool is_merged = weapon.rank > 0;
    return (Holding){.title = is_merged ? short_text("%s +%d", title, weapon.rank)
                                        : short_text("%s", title),
                     .about = short_text("Calls a %s %s.%s", element_names[hull->element],
                                         shape_names[hull->shape],
                                         is_merged ? " Merged: larger, and charges sooner." : ""),
                     .image = page_kind_image(app, weapon.hull, POSE_IDLE, EAST, app->ticks),
                     .weapon = weapon};
}

Holding holding_of_item(const App *app, TileId tile) {
    const TileInfo *info = &app->content->tile_infos[tile];
    return (Holding){.title = page_capitalised(info->named.title),
                     .about = short_text("%s", info->about),
                     .image = page_tile_image(app, tile)};
}

Holding holding_of_special(const App *app, Kind hero) {
    const KindInfo *info = &app->content->kinds[hero];
    return (Holding){.title = short_text("%s's special", info->named.title),
                     .about = short_text("%s.", info->look.prompt),
                     .image = page_kind_image(app, hero, POSE_SPECIAL, SOUTH, 0)};
}

static void draw_stage(App *app, Canvas *canvas, Rect stage, const Holding *holding, bool is_lit) {
    const bool is_saucer = holding->weapon.hull != KIND_NONE;
    const int32_t bob = is_lit ? app->ticks / 24 % 2 * 2 : 0;
    page_spotlight(canvas, stage, stage.y + 80, is_lit ? COLOUR_TEAL : COLOUR_STONE);
    Canvas inside = canvas_clipped(canvas, rect_grown(stage, -1));
    widget_icon(&inside, holding->image,
                (Point){rect_centre(stage).x, stage.y + (is_saucer ? 32 : 42) - bob},
                (Paint){.scale = is_saucer ? SAUCER_SCALE : FIGURE_SCALE});
    if (is_saucer) {
        weapon_icon_draw(&inside, app_sprites(app), app->content, holding->weapon,
                         (Point){rect_centre(stage).x, stage.y + 72}, (Paint){.scale = 2});
    }
}

void holding_draw_card(App *app, Canvas *canvas, Rect rect, const Holding *holding, bool is_lit) {
    const Rect stage = {rect.x + 6, rect.y + 6, rect.width - 12, STAGE_HEIGHT};
    page_panel(canvas, rect, is_lit);
    draw_stage(app, canvas, stage, holding, is_lit);
    const bool is_long = font_width(FONT_MEDIUM, holding->title.text) > stage.width;
    TextStyle style = page_style(is_long ? FONT_SMALL : FONT_MEDIUM, ALIGN_CENTRE,
                                 is_lit ? COLOUR_GOLD : COLOUR_WHITE);
    style.max_width = stage.width;
    font_draw(app->font, canvas, (Point){rect_centre(rect).x, rect.y + 106}, style,
              holding->title.text);
    font_draw_wrapped(app->font, canvas,
                      (Rect){rect.x + 10, rect.y + 126, rect.width - 20, rect.height - 128},
                      page_style(FONT_SMALL, ALIGN_CENTRE, COLOUR_SILVER), holding->about.text);
}
