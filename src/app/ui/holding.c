#include "app/ui/holding.h"

#include "app/ui/page.h"
#include "content/perk_words.h"
#include "content/translations.h"
#include "present/weapon_icon.h"

enum {
    STAGE_HEIGHT = 92,
    FIGURE_SCALE = 3,
    SAUCER_SCALE = 2,
};

Holding holding_of_perk(const App *app, Perk perk, int32_t stacks) {
    const char *title = content_title(app->content, SORT_PERK, perk);
    Buffer sentence = {0};
    perk_sentence(app->content, perk, stacks, &sentence, NULL);
    const Holding holding = {.title = stacks > 1 ? short_text("%s x%d", title, stacks)
                                                 : short_text("%s", title),
                             .about = short_text("%s", buffer_text(&sentence)),
                             .image = page_perk_image(app, perk)};
    buffer_free(&sentence);
    return holding;
}

static ShortText call_of(const KindTuning *hull) {
    static const char *const elements[ELEMENT_COUNT] = {
        NC_("element", "plain"), NC_("element", "fire"), NC_("element", "frost"),
        NC_("element", "shock")};
    static const char *const shapes[SHAPE_COUNT] = {NC_("shape", "ring"),  NC_("shape", "line"),
                                                    NC_("shape", "cross"), NC_("shape", "trail"),
                                                    NC_("shape", "chain"), NC_("shape", "vortex")};
    /* Translators: an element and a shape, as in "Calls a fire ring." If they would have to agree,
     * write something like "Call: %2$s (%1$s)." */
    return short_text(_("Calls a %s %s."), _(elements[hull->element]), _(shapes[hull->shape]));
}

Holding holding_of_saucer(const App *app, Weapon weapon) {
    const KindTuning *hull = &app->content->tuning.kinds[weapon.hull];
    const char *title = content_title(app->content, SORT_KIND, weapon.hull);
    const bool is_merged = weapon.rank > 0;
    return (Holding){
        .title = is_merged ? short_text("%s +%d", title, weapon.rank) : short_text("%s", title),
        .about = short_text(is_merged ? _("%s Merged: larger, and charges sooner.") : "%s",
                            call_of(hull).text),
        .image = page_kind_image(app, weapon.hull, POSE_IDLE, EAST, app->ticks),
        .weapon = weapon};
}

Holding holding_of_item(const App *app, TileId tile) {
    const TileInfo *info = &app->content->tile_infos[tile];
    return (Holding){.title = page_capitalised(content_text(app->content, info->named.title)),
                     .about = short_text("%s", content_text(app->content, info->about)),
                     .image = page_tile_image(app, tile)};
}

Holding holding_of_special(const App *app, Kind hero) {
    const KindInfo *info = &app->content->kinds[hero];
    return (Holding){
        .title = short_text(_("%s's special"), content_text(app->content, info->named.title)),
        .about = short_text(C_("makes a sentence of a prompt", "%s."),
                            content_text(app->content, info->look.prompt)),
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

    TextStyle style = page_style(FONT_MEDIUM, ALIGN_CENTRE, is_lit ? COLOUR_GOLD : COLOUR_WHITE);
    style.max_width = stage.width;
    font_draw(app->font, canvas, (Point){rect_centre(rect).x, rect.y + 106}, style,
              holding->title.text);
    font_draw_wrapped(app->font, canvas,
                      (Rect){rect.x + 10, rect.y + 126, rect.width - 20, rect.height - 128},
                      page_style(FONT_SMALL, ALIGN_CENTRE, COLOUR_SILVER), holding->about.text);
}
