/* The end of an Expedition: its best call, its route and its build, and what it has earned. */
#include <inttypes.h>

#include "app/clipboard.h"
#include "app/ending.h"
#include "app/flow.h"
#include "app/high_score.h"
#include "app/screen.h"
#include "app/ui/build_row.h"
#include "app/ui/clip.h"
#include "app/ui/feat.h"
#include "app/ui/page.h"
#include "app/ui/stop.h"
#include "content/translations.h"

enum {
    FEAT_TICKS = 3 * TICKS_PER_SECOND, /* for which each of several new feats is shown */
    FANFARE_TICKS = 40,
    BOT_TICKS = 8 * TICKS_PER_SECOND,
};

enum {
    ID_REWIND,
    ID_AGAIN,
    ID_HOLDINGS,
    ID_SEED,
    ID_NAME,
    ID_LEAVE,
};

static const Rect clip_panel = {8, 62, 304, 166};
static const Rect score_panel = {318, 62, 314, 94};
static const Rect feat_panel = {318, 160, 314, 68};
static const Rect route_panel = {8, 232, 624, 34};
static const Rect build_panel = {8, 270, 624, 34};
static const Rect buttons = {11, 311, 618, 20};

typedef struct EndScreen {
    Screen screen;
    Standing before, now;
    Clip clip;
} EndScreen;

/* Each button has the width of its label, and an equal share of what is left. */
static void layout(Screen *screen, App *app) {
    static const char *const labels[] = {N_("Rewind"),    N_("New run"),     N_("Your build"),
                                         N_("Copy seed"), N_("Change name"), N_("Title")};
    Menu *menu = &screen->menu;
    HighScore row;
    int32_t spare = buttons.width;
    for (int32_t id = 0; id < COUNT_OF(labels); id++) {
        if ((id != ID_REWIND || game_can_rewind(app->game)) &&
            (id != ID_NAME || high_score_find(app, &row))) {
            MenuItem *item = menu_add_at(menu, id, buttons, _(labels[id]));
            item->disabled = id == ID_AGAIN && online_is_guest(app);
            item->rect.width = font_width(FONT_SMALL, item->label);
            spare -= item->rect.width;
        }
    }
    for (int32_t i = 0, x = buttons.x; i < menu->count; i++) {
        Rect *rect = &menu->items[i].rect;
        rect->x = x;
        rect->width += spare / menu->count;
        x += rect->width;
    }
}

static Next leave(Screen *screen, App *app) {
    (void)screen;
    (void)app;
    return next_screen(SCREEN_TITLE);
}

static Next choose(Screen *screen, App *app, int32_t id) {
    switch (id) {
    case ID_REWIND:
        return ending_rewind(app);
    case ID_AGAIN:
        /* Friends keep their seats. A lone player may want what has just been unlocked. */
        return (seats_count(&app->seats) > 1 || app->online.netplay != NULL) &&
                       game_can_retry(app->game)
                   ? flow_retry(app)
                   : (Next){.opens = {SCREEN_TITLE, SCREEN_EXPEDITION}};
    case ID_HOLDINGS:
        return next_screen(SCREEN_HOLDINGS);
    case ID_NAME:
        return high_score_ask_name(app);
    case ID_SEED:
        clipboard_copy_seed(app);
        return NEXT_STAY;
    default:
        return leave(screen, app);
    }
}

static Next handle(Screen *screen, App *app, const Gesture *gesture) {
    return ending_handle(screen, app, gesture, TICKS_PER_SECOND);
}

static int32_t list_new_feats(const EndScreen *self, const FeatInfo *feats[MAX_NAMED]) {
    const Content *content = self->screen.content;
    int32_t count = 0;
    for (int32_t i = 0; i < content->feat_count; i++) {
        const FeatInfo *feat = &content->feats[i];
        if (standing_has_done(&self->now, feat) && !standing_has_done(&self->before, feat)) {
            feats[count++] = feat;
        }
    }
    return count;
}

/* The one that is most nearly done, and of those that this run brought closer if any; or null. */
static const FeatInfo *nearest_feat(const EndScreen *self) {
    const Content *content = self->screen.content;
    const FeatInfo *nearest = NULL;
    int32_t best = -1;
    for (int32_t i = 0; i < content->feat_count; i++) {
        const FeatInfo *feat = &content->feats[i];
        const int32_t count = self->now.measures[feat->counts];
        const int32_t gain = count > self->before.measures[feat->counts] ? 100 : 0;
        if (count < feat->amount && gain + int_scale(count, 100, feat->amount) > best) {
            best = gain + int_scale(count, 100, feat->amount);
            nearest = feat;
        }
    }
    return nearest;
}

static Next tick(Screen *screen, App *app) {
    EndScreen *self = (EndScreen *)screen;
    const FeatInfo *feats[MAX_NAMED];
    Error error;
    screen->is_resting = app->is_unfocused;
    if (!screen->is_resting && !clip_advance(&self->clip, &error)) {
        app_warn(app, "%s", error.message);
        clip_free(&self->clip);
    }
    if (screen->ticks == FANFARE_TICKS && list_new_feats(self, feats) > 0) {
        sound_play_ui(app->sound, UI_SOUND_MEDAL);
    }
    return ending_tick(screen, app, BOT_TICKS);
}

static void draw_best_call(EndScreen *self, App *app, Canvas *canvas) {
    const int32_t kills = game_hud(app)->best_call;
    const Rect window = rect_grown(clip_panel, -4);
    const Rect caption = {window.x, window.y + window.height - 18, window.width, 18};
    page_panel(canvas, clip_panel, false);
    if (self->clip.replay != NULL) {
        clip_draw(&self->clip, app, canvas, window);
    } else {
        page_spotlight(canvas, window, window.y + 120, COLOUR_STONE);
        page_sprite(app, canvas, "ui.stop.hangar", rect_centre(window), (Paint){.scale = 3});
    }
    canvas_fill(canvas, caption, colour_with_alpha(COLOUR_INK, 190));
    page_label(app, canvas, caption, page_gold_style(FONT_MEDIUM, ALIGN_CENTRE),
               kills > 0
                   ? short_text(P_("Best call: %d kill", "Best call: %d kills", kills), kills).text
                   : _("No call killed anything"));
}

static void draw_score(App *app, Canvas *canvas) {
    const Hud *hud = game_hud(app);
    Rect row = {score_panel.x + 14, score_panel.y + 36, score_panel.width - 28, 13};
    page_panel(canvas, score_panel, false);
    font_draw(app->font, canvas, (Point){rect_centre(score_panel).x, score_panel.y + 4},
              page_gold_style(FONT_HUGE, ALIGN_CENTRE), page_number(hud->score).text);
    page_figure(app, canvas, &row, _("Time"), page_time(ending_run_ticks(app)).text);
    page_figure(app, canvas, &row, _("Kills"), page_number(hud->kills).text);
    page_figure(app, canvas, &row, _("Heat"), page_number(hud->heat).text);
    page_figure(app, canvas, &row, _("Seed"), short_text("%" PRIu64, hud_seed(hud)).text);
}

/* Returns the feat that it showed, if that is a new one. */
static const FeatInfo *draw_feat(const EndScreen *self, App *app, Canvas *canvas) {
    const FeatInfo *feats[MAX_NAMED];
    const int32_t count = list_new_feats(self, feats);
    const int32_t shown = self->screen.ticks / FEAT_TICKS % int_max(1, count);
    const FeatInfo *feat = count > 0 ? feats[shown] : nearest_feat(self);
    Rect row = {feat_panel.x + 6, feat_panel.y + 5, feat_panel.width - 12, FEAT_ROW_HEIGHT};
    page_panel(canvas, feat_panel, count > 0);
    if (feat == NULL) {
        page_label(app, canvas, rect_grown(feat_panel, -8),
                   page_gold_style(FONT_MEDIUM, ALIGN_CENTRE), _("Every feat is done"));
        return NULL;
    }
    page_caption(app, canvas, row,
                 count > 1 ? short_text(_("New feat, %d of %d"), shown + 1, count).text
                           : (count > 0 ? _("New feat") : _("Nearest feat")));
    row.y += 14;
    feat_draw_row(app, canvas, row, feat, &self->before, &self->now);
    return count > 0 ? feat : NULL;
}

static ShortText unlocked_by(const App *app, const FeatInfo *feat) {
    ShortText names = {""};
    for (int32_t i = 0; i < UNLOCKS_A_FEAT && feat->unlocks[i] != PERK_NONE; i++) {
        names = short_text("%s%s%s", names.text, i > 0 ? ", " : "",
                           content_title(app->content, SORT_PERK, feat->unlocks[i]));
    }
    return names.text[0] != '\0' ? page_without_keys(short_text(_("Unlocked: %s"), names.text))
                                 : names;
}

/* The stops that were taken, and the bosses, met or not. */
static void draw_route(App *app, Canvas *canvas) {
    const RouteMap *route = &app->game->run.world->run.route;
    const int32_t reached = game_hud(app)->depth;
    const int32_t step = (route_panel.width - 40) / (ROUTE_DEPTH - 1);
    Point at = {rect_centre(route_panel).x - step * (ROUTE_DEPTH - 1) / 2,
                rect_centre(route_panel).y};
    page_panel(canvas, route_panel, false);
    canvas_fill(canvas, (Rect){at.x, at.y - 1, step * (ROUTE_DEPTH - 1), 2}, COLOUR_DUSK);
    canvas_fill(canvas, (Rect){at.x, at.y - 1, step * (reached - 1), 2}, COLOUR_GOLD);
    for (int32_t depth = 1; depth <= ROUTE_DEPTH; depth++, at.x += step) {
        const bool is_lair = depth % STOPS_AN_ACT == 0;
        if (depth == reached && !game_is_won(app->game)) {
            page_sprite(app, canvas, "ui.skull", at, (Paint){.scale = 2});
        } else if (is_lair) {
            page_sprite(app, canvas, "hud.crown", at,
                        (Paint){.scale = 2, .flash = depth > reached ? COLOUR_SLATE : 0});
        } else if (depth <= reached) {
            widget_icon(canvas, stop_reward_image(app, route_stop_at(route, depth)), at,
                        (Paint){0});
        } else {
            canvas_ellipse(canvas, at, (Point){3, 3}, COLOUR_SLATE);
        }
    }
}

static ShortText verdict(const EndScreen *self, const App *app) {
    const Content *content = app->content;
    const Kind killer = (Kind)game_hud(app)->killer;
    if (standing_open_heat(&self->now) > standing_open_heat(&self->before)) {
        return short_text(_("The sky is yours. Heat %d is now open."),
                          standing_open_heat(&self->now));
    }
    if (game_is_won(app->game)) {
        return short_text("%s", _("The sky is yours."));
    }
    if (killer == KIND_NONE) {
        return short_text(_("The treasure was lost in raid %d."), game_hud(app)->depth);
    }
    /* Translators: the raid's number, a monster's name, and a sentence of advice about it. */
    return short_text(_("Felled in raid %d by: %s. %s"), game_hud(app)->depth,
                      content_title(content, SORT_KIND, killer),
                      content_text(content, content->kinds[killer].advice));
}

static void draw(Screen *screen, App *app, Canvas *canvas) {
    EndScreen *self = (EndScreen *)screen;
    const Build build = build_of_hud(game_hud(app));
    page_heading(app, canvas, 5,
                 game_is_won(app->game) ? _("Expedition won") : _("Expedition over"));
    font_draw_wrapped(app->font, canvas, (Rect){12, 33, CANVAS_WIDTH - 24, 24},
                      page_style(FONT_SMALL, ALIGN_CENTRE, COLOUR_SILVER), verdict(self, app).text);
    draw_best_call(self, app, canvas);
    draw_score(app, canvas);
    const FeatInfo *feat = draw_feat(self, app, canvas);
    draw_route(app, canvas);
    page_panel(canvas, build_panel, false);
    build_draw(app, canvas, rect_grown(build_panel, -5), &build);
    page_panel(canvas, rect_grown(buttons, 3), false);
    page_buttons(app, canvas, &screen->menu);
    ShortText news = feat != NULL ? unlocked_by(app, feat) : (ShortText){""};
    HighScore row;
    if ((feat == NULL || screen->menu.selected_id == ID_NAME) && high_score_find(app, &row)) {
        news = page_without_keys(short_text(_("High score %d: %s"), game_rank(app) + 1, row.name));
    }
    page_footer(app, canvas,
                online_is_guest(app) ? _("The host chooses what comes next.") : news.text,
                _("Choose"), _("Leave"));
}

static void open_end(Screen *screen, App *app, const Next *next) {
    (void)next;
    EndScreen *self = (EndScreen *)screen;
    Error error;
    ending_begin(app);
    self->before = standing_of(app->store, screen->content, app->game->run.world->origin.run);
    self->now = standing_of(app->store, screen->content, (Digest){0});
    if (!clip_open(&self->clip, app, &error)) {
        app_warn(app, "%s", error.message);
    }
}

static void close_end(Screen *screen, App *app) {
    (void)app;
    clip_free(&((EndScreen *)screen)->clip);
}

const ScreenClass expedition_end_screen = {
    .name = "expedition_end",
    .size = sizeof(EndScreen),
    .pace = PACE_LIVE,
    .open = open_end,
    .layout = layout,
    .handle = handle,
    .choose = choose,
    .back = leave,
    .tick = tick,
    .draw = draw,
    .close = close_end,
};
