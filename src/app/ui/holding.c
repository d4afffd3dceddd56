#include "app/ui/holding.h"

#include "app/ui/page.h"
#include "content/perk_words.h"
#include "content/translations.h"
#include "present/weapon_icon.h"

enum {
    TALLEST_STAGE = 92,
    LOWEST_STAGE = 36,
    FAMILY_HEIGHT = 24,
    PIP_STEP = 8,
    NARROW_CARD = 160,
};

Holding holding_of_perk(const App *app, Perk perk, int32_t stacks) {
    const char *title = content_title(app->content, SORT_PERK, perk);
    Buffer sentence = {0};
    perk_sentence(app->content, perk, stacks, &sentence, NULL);
    Holding holding = {.title = stacks > 1 ? short_text("%s x%d", title, stacks)
                                           : short_text("%s", title),
                       .about = short_text("%s", buffer_text(&sentence)),
                       .image = page_perk_image(app, perk)};
    buffer_free(&sentence);
    holding.perk = perk;
    holding.weapon.hull = app->content->tuning.perks[perk].wing[0];
    if (holding.weapon.hull != KIND_NONE) {
        holding.image = page_kind_image(app, holding.weapon.hull, POSE_IDLE, EAST, app->ticks);
    }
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

void holding_show_family(Holding *holding, const World *world, bool is_offered) {
    const Perk family = world->tuning.perks[holding->perk].family;
    if (family != PERK_NONE) {
        holding->members = perks_of_family(world, family);
        holding->new_members = is_offered;
    }
}

static void draw_stage(App *app, Canvas *canvas, Rect stage, const Holding *holding, bool is_lit) {
    static const char *const rarities[RARITY_COUNT] = {NC_("perk", "Common"), NC_("perk", "Rare"),
                                                       NC_("perk", "Epic")};
    static const Colour colours[RARITY_COUNT] = {COLOUR_MIST, COLOUR_BLUE, COLOUR_PURPLE};
    const PerkTuning *perk = &app->content->tuning.perks[holding->perk];
    const bool has_rarity = holding->perk != PERK_NONE && perk->stacks > 0;
    const Colour plain = is_lit ? COLOUR_TEAL : COLOUR_STONE;
    const Rect room = {stage.x, stage.y + 9 * has_rarity, stage.width,
                       stage.height - 9 * has_rarity};
    const int32_t scale = int_clamp((room.height - 2) / int_max(1, holding->image.height), 1,
                                    holding->weapon.hull != KIND_NONE ? 2 : 3);
    const int32_t bob = is_lit ? app->ticks / 24 % 2 * 2 : 0;
    page_spotlight(canvas, stage, stage.y + stage.height - 10,
                   has_rarity ? colours[perk->rarity] : plain);
    Canvas inside = canvas_clipped(canvas, rect_grown(stage, -1));
    widget_icon(&inside, holding->image, (Point){rect_centre(room).x, rect_centre(room).y - bob},
                (Paint){.scale = scale});
    const int32_t badge = stage.width > NARROW_CARD ? 2 : 1;
    weapon_icon_draw(&inside, app_sprites(app), app->content, holding->weapon,
                     (Point){stage.x + 9 * badge, stage.y + 9 * badge}, (Paint){.scale = badge});
    if (has_rarity) {
        const Colour pale = colour_mix(colours[perk->rarity], COLOUR_WHITE, 90);
        font_draw(app->font, canvas, (Point){stage.x + 3, stage.y + 1},
                  page_style(FONT_SMALL, ALIGN_LEFT, pale), _(rarities[perk->rarity]));
    }
}

int32_t holding_members_for(int32_t tier) {
    return PERKS_FOR_A_SET + (tier - 1) * PERKS_FOR_A_TIER;
}

/* A pip for each member that the next set bonus needs. */
static void draw_family(App *app, Canvas *canvas, Rect row, const Holding *holding, Perk family) {
    const int32_t tier = int_min(perks_tiers(holding->members) + 1, MOST_TIERS);
    const int32_t needed = holding_members_for(tier);
    const bool completes = holding->new_members > 0 && holding->members + 1 == needed;
    canvas_fill(canvas, row, completes ? COLOUR_VIOLET : colour_with_alpha(COLOUR_INK, 130));
    widget_icon(canvas, page_perk_image(app, family), (Point){row.x + 12, rect_centre(row).y},
                (Paint){0});
    page_label(app, canvas, (Rect){row.x + 26, row.y + 1, row.width - 28, 12},
               page_style(FONT_SMALL, ALIGN_LEFT, completes ? COLOUR_GOLD : COLOUR_MIST),
               content_title(app->content, SORT_PERK, family));
    for (int32_t pip = 0; pip < needed; pip++) {
        const bool is_new = pip < holding->members + holding->new_members;
        const Rect box = {row.x + 26 + pip * PIP_STEP, row.y + 14, PIP_STEP - 2, PIP_STEP - 2};
        canvas_fill(canvas, box, pip < holding->members ? COLOUR_GOLD : COLOUR_INK);
        canvas_frame(canvas, box, is_new ? COLOUR_GOLD : COLOUR_SLATE);
    }
}

/* Its name, its sentence and its note. Returns their height; a null canvas only measures. */
static int32_t draw_words(App *app, Canvas *canvas, Rect box, const Holding *holding, bool is_lit) {
    const bool is_long = font_width(FONT_MEDIUM, holding->title.text) > box.width;
    const TextStyle styles[] = {page_style(is_long ? FONT_SMALL : FONT_MEDIUM, ALIGN_CENTRE,
                                           is_lit ? COLOUR_GOLD : COLOUR_WHITE),
                                page_style(FONT_SMALL, ALIGN_CENTRE, COLOUR_SILVER),
                                page_style(FONT_SMALL, ALIGN_CENTRE, COLOUR_CYAN)};
    const char *const texts[] = {holding->title.text, holding->about.text, holding->note.text};
    const int32_t gaps[] = {3, 2, 8};
    int32_t used = 0;
    for (int32_t i = 0; i < COUNT_OF(texts); i++) {
        if (*texts[i] != '\0') {
            used += gaps[i];
            used += font_draw_wrapped(app->font, canvas,
                                      (Rect){box.x, box.y + used, box.width, box.height - used},
                                      styles[i], texts[i]);
        }
    }
    return used;
}

void holding_draw_card(App *app, Canvas *canvas, Rect rect, const Holding *holding, bool is_lit) {
    const Perk family = app->content->tuning.perks[holding->perk].family;
    const int32_t margin = rect.width > NARROW_CARD ? 5 : 0;
    Rect box = rect_grown(rect, -4);
    page_panel(canvas, rect, is_lit);
    if (family != PERK_NONE) {
        box.height -= FAMILY_HEIGHT;
        draw_family(app, canvas, (Rect){box.x, box.y + box.height, box.width, FAMILY_HEIGHT},
                    holding, family);
    }
    /* Cards of one size have stages of one size, unless the words need the room. */
    Rect words = {box.x + margin, box.y, box.width - 2 * margin, box.height};
    const int32_t usual = int_clamp(rect.width / 2 - 2, LOWEST_STAGE, TALLEST_STAGE);
    const int32_t stage =
        int_clamp(box.height - draw_words(app, NULL, words, holding, is_lit), LOWEST_STAGE, usual);
    draw_stage(app, canvas, (Rect){box.x, box.y, box.width, stage}, holding, is_lit);
    words.y += stage;
    words.height -= stage;
    draw_words(app, canvas, words, holding, is_lit);
}
