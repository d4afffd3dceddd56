#include "app/ui/stop.h"

#include "app/ui/holding.h"
#include "app/ui/page.h"
#include "content/translations.h"
#include "sim/goals/goal.h"

static Image named_image(const App *app, const char *group, const char *name) {
    return sprite_frame_at(atlas_findf(app_sprites(app), "%s.%s", group, name), app->ticks);
}

Image stop_reward_image(const App *app, const RouteStop *stop) {
    return stop->family != PERK_NONE ? page_perk_image(app, stop->family)
                                     : named_image(app, "ui.stop", offer_topic_names[stop->reward]);
}

Image stop_goal_image(const App *app, const RouteStop *stop) {
    const Image image = named_image(app, "goal", goal_classes[stop->goal]->name);
    return image.pixels != NULL ? image : page_coin(app);
}

static ShortText goal_words(const App *app, const RouteStop *stop) {
    if (stop->boss != KIND_NONE) {
        return short_text(_("Beat the boss: %s"),
                          content_title(app->content, SORT_KIND, stop->boss));
    }
    const Hud fresh = {.rules = RULES_RAID, .goal = stop->goal, .goal_line.ticks_left = 1};
    return short_text("%s", content_text(app->content, hud_task(&fresh)));
}

static ShortText sky_words(const App *app, const RouteStop *stop) {
    if (stop->sky == KIND_NONE) {
        return short_text("%s", _("Your wing, and whatever the boss brings."));
    }
    const Holding saucer = holding_of_saucer(app, (Weapon){stop->sky, 0});
    return short_text("%s. %s", saucer.title.text, saucer.about.text);
}

static const char *danger_words(const RouteStop *stop) {
    static const char *const words[MAX_DANGER + 1] = {
        "", NC_("danger", "Low"), NC_("danger", "High"), NC_("danger", "Deadly")};
    return stop->is_champion ? _("A champion's den") : _(words[stop->danger]);
}

static ShortText reward_words(const App *app, const RouteStop *stop) {
    static const char *const words[OFFER_TOPIC_COUNT] = {
        [OFFER_HANGAR] = N_("A hangar: a saucer for your wing."),
        [OFFER_SHOP] = N_("A shop: perks, a saucer and healing, for coins."),
        [OFFER_SHRINE] = N_("A shrine: a rare perk, for some of your health."),
        [OFFER_REST] = N_("A rest: heal, or make a saucer stronger."),
    };
    if (words[stop->reward] != NULL) {
        return short_text("%s", _(words[stop->reward]));
    }
    if (stop->family == PERK_NONE) {
        return short_text("%s", stop->boss != KIND_NONE ? _("A rare perk, and a rest.")
                                                        : _("A perk of any family."));
    }
    return short_text(stop->is_champion ? _("A rare perk, most likely of this family: %s.")
                                        : _("A perk, most likely of this family: %s."),
                      content_title(app->content, SORT_PERK, stop->family));
}

static void draw_fact(App *app, Canvas *canvas, Rect *column, int32_t percent, const char *caption,
                      const char *text) {
    const Rect box = {column->x, column->y, column->width * percent / 100 - 10, column->height};
    page_caption(app, canvas, box, caption);
    font_draw_wrapped(app->font, canvas, (Rect){box.x, box.y + 14, box.width, box.height - 14},
                      page_style(FONT_SMALL, ALIGN_LEFT, COLOUR_WHITE), text);
    column->x += box.width + 12;
}

void stop_draw_facts(App *app, Canvas *canvas, Rect box, const RouteStop *stop) {
    draw_fact(app, canvas, &box, 31, _("Reward"), reward_words(app, stop).text);
    draw_fact(app, canvas, &box, 26, _("Goal"), goal_words(app, stop).text);
    draw_fact(app, canvas, &box, 27, _("Sky"), sky_words(app, stop).text);
    draw_fact(app, canvas, &box, 16, _("Danger"), danger_words(stop));
}
