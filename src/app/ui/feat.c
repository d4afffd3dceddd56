#include "app/ui/feat.h"

#include "app/ui/holding.h"
#include "app/ui/page.h"
#include "content/translations.h"
#include "present/weapon_icon.h"

enum {
    UNLOCK_STEP = 22,
    COUNT_WIDTH = 72,
};

static ShortText demand_of_one_run(Measure measure, int32_t n) {
    switch (measure) {
    case MEASURE_HEAT:
        return n > 1 ? short_text(_("Win an Expedition at heat %d."), n - 1)
                     : short_text("%s", _("Win an Expedition."));
    case MEASURE_BEST_CALL:
        return short_text(
            P_("Kill %d monster with one call.", "Kill %d monsters with one call.", n), n);
    case MEASURE_RANK:
        return short_text(_("Merge a saucer up to +%d."), n);
    case MEASURE_SETS:
        return short_text(P_("Earn %d set bonus in one run.", "Earn %d set bonuses in one run.", n),
                          n);
    default:
        return short_text(P_("Win %d raid in one run.", "Win %d raids in one run.", n), n);
    }
}

static ShortText feat_demand(const FeatInfo *feat) {
    const int32_t n = feat->amount;
    switch (feat->counts) {
    case MEASURE_BIG_CALLS:
        return short_text(P_("Make %d big call.", "Make %d big calls.", n), n);
    case MEASURE_KILLS:
        return short_text(P_("Kill %d monster.", "Kill %d monsters.", n), n);
    case MEASURE_SPREAD_KILLS:
        return short_text(
            P_("Spread fire or shock to kill %d.", "Spread fire or shock to kill %d.", n), n);
    case MEASURE_BOWLED:
        return short_text(P_("Bowl over %d monster.", "Bowl over %d monsters.", n), n);
    case MEASURE_BURROWS:
        return short_text(P_("Close %d burrow.", "Close %d burrows.", n), n);
    case MEASURE_WRECK_KILLS:
        return short_text(P_("Crash saucers on %d monster.", "Crash saucers on %d monsters.", n),
                          n);
    case MEASURE_UNHURT_RAIDS:
        return short_text(P_("Win %d raid unhurt.", "Win %d raids unhurt.", n), n);
    case MEASURE_CHAMPIONS:
        return short_text(P_("Beat %d champion.", "Beat %d champions.", n), n);
    case MEASURE_GREED:
        return short_text(P_("Raise your greed %d time.", "Raise your greed %d times.", n), n);
    case MEASURE_SPENT:
        return short_text(P_("Spend %d coin in shops.", "Spend %d coins in shops.", n), n);
    case MEASURE_SHRINES:
        return short_text(P_("Bleed at %d shrine.", "Bleed at %d shrines.", n), n);
    default:
        return demand_of_one_run((Measure)feat->counts, n);
    }
}

static int32_t count_of(const FeatInfo *feat, const Standing *standing) {
    return int_min(standing->measures[feat->counts], feat->amount);
}

ShortText feat_as_lock(const FeatInfo *feat, const Standing *standing) {
    /* Translators: what a feat asks, as a whole sentence, and how far the player has come. */
    return short_text(_("Locked. %s So far: %d of %d."), feat_demand(feat).text,
                      count_of(feat, standing), feat->amount);
}

/* From the right. Returns the width that they take. */
static int32_t draw_unlocks(App *app, Canvas *canvas, Point right, const FeatInfo *feat,
                            bool is_done) {
    int32_t width = 0;
    for (int32_t i = 0; i < UNLOCKS_A_FEAT && feat->unlocks[i] != PERK_NONE; i++) {
        const Holding prize = holding_of_perk(app, feat->unlocks[i], 1);
        const Point at = {right.x - width - UNLOCK_STEP / 2, right.y};
        const Paint paint = {.fade = is_done ? 0 : 110};
        if (prize.weapon.hull != KIND_NONE) {
            weapon_icon_draw(canvas, app_sprites(app), app->content, prize.weapon, at, paint);
        } else {
            widget_icon(canvas, prize.image, at, paint);
        }
        width += UNLOCK_STEP;
    }
    return width;
}

void feat_draw_row(App *app, Canvas *canvas, Rect row, const FeatInfo *feat, const Standing *before,
                   const Standing *now) {
    const bool is_done = standing_has_done(now, feat);
    const int32_t right = row.x + row.width;
    page_sprite(app, canvas, "ui.feat", (Point){row.x + 11, rect_centre(row).y},
                (Paint){.flash = is_done ? 0 : colour_with_alpha(COLOUR_SLATE, 220)});
    const int32_t unlocks = draw_unlocks(app, canvas, (Point){right, row.y + 10}, feat, is_done);
    Rect line = {row.x + 26, row.y + 2, row.width - 26 - unlocks, 14};
    page_label(app, canvas, line,
               page_style(FONT_MEDIUM, ALIGN_LEFT, is_done ? COLOUR_GOLD : COLOUR_WHITE),
               content_text(app->content, feat->named.title));
    line = (Rect){line.x, row.y + 18, row.width - 26, 12};
    page_label(app, canvas, line, page_style(FONT_SMALL, ALIGN_LEFT, COLOUR_SILVER),
               feat_demand(feat).text);
    const Rect bar = {line.x, row.y + 33, line.width - COUNT_WIDTH, 6};
    const int32_t old_width = int_scale(bar.width - 2, count_of(feat, before), feat->amount);
    widget_bar(canvas, bar, count_of(feat, now), feat->amount, COLOUR_GOLD);
    canvas_fill(canvas, (Rect){bar.x + 1, bar.y + 1, old_width, bar.height - 2}, COLOUR_TEAL);
    font_printf(app->font, canvas, (Point){right, row.y + 30},
                page_style(FONT_SMALL, ALIGN_RIGHT, COLOUR_MIST), "%d/%d", count_of(feat, now),
                feat->amount);
}
