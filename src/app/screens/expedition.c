/* Setting out on an Expedition: the hero, the starting wing and the heat. */
#include "app/flow.h"
#include "app/screen.h"
#include "app/ui/feat.h"
#include "app/ui/holding.h"
#include "app/ui/page.h"
#include "base/text.h"
#include "content/translations.h"
#include "present/weapon_icon.h"
#include "run/wings.h"

enum {
    LEFT = 24,
    WIDTH = 364,
    GAP = 6,
    HERO_TOP = 70,
    WING_TOP = 162,
    HEAT_TOP = 248,
    HERO_HEIGHT = 68,
    WING_HEIGHT = 62,
    HEAT_HEIGHT = 36,
};

enum {
    ID_BEGIN,
    ID_HISTORY,
    ID_PERKS,
    ID_FEATS,
    /* To each of these is added the hero's number from 0, the heat, or the wing's Perk. */
    ID_HERO = MAX_NAMED,
    ID_HEAT = 2 * MAX_NAMED,
    ID_WING = 3 * MAX_NAMED,
};

static const Rect card = {408, PAGE_TOP - 4, 218, 244};
static const Rect buttons = {18, 303, 604, 22};

typedef struct ExpeditionScreen {
    Screen screen;
    Standing standing;
    int32_t heat;
    Perk wings[HERO_KINDS]; /* the one chosen for each hero */
} ExpeditionScreen;

static Perk chosen_wing(const ExpeditionScreen *self, const App *app) {
    return self->wings[app_setting(app, SETTING_HERO)];
}

static bool is_heat(int32_t id) {
    return id >= ID_HEAT && id < ID_WING;
}

static Rect tile(int32_t index, int32_t count, int32_t top, int32_t height) {
    const int32_t pitch = (WIDTH + GAP) / count;
    return (Rect){LEFT + index * pitch, top, pitch - GAP, height};
}

static void layout(Screen *screen, App *app) {
    static const char *const labels[] = {N_("Set out"), N_("Past runs"), N_("Perks"), N_("Feats")};
    const ExpeditionScreen *self = (ExpeditionScreen *)screen;
    Menu *menu = &screen->menu;
    for (int32_t id = ID_BEGIN; id <= ID_FEATS; id++) {
        const int32_t width = buttons.width / COUNT_OF(labels);
        menu_add_at(menu, id, (Rect){buttons.x + id * width, buttons.y, width, buttons.height},
                    _(labels[id]));
    }
    for (int32_t hero = 0; hero < HERO_KINDS; hero++) {
        menu_add_at(menu, ID_HERO + hero, tile(hero, HERO_KINDS, HERO_TOP, HERO_HEIGHT), "");
    }
    Perk wings[MAX_NAMED];
    const int32_t count = wings_list(screen->content, app_hero(app), wings);
    for (int32_t i = 0; i < count; i++) {
        menu_add_at(menu, ID_WING + wings[i], tile(i, count, WING_TOP, WING_HEIGHT), "")->disabled =
            standing_lock_on(&self->standing, screen->content, wings[i]) != NULL;
    }
    for (int32_t heat = 0; heat <= MAX_HEAT; heat++) {
        menu_add_at(menu, ID_HEAT + heat, tile(heat, MAX_HEAT + 1, HEAT_TOP, HEAT_HEIGHT), "")
            ->disabled = heat > standing_open_heat(&self->standing);
    }
}

static Next set_out(const ExpeditionScreen *self, App *app) {
    GamePlan plan = plan_for(app, expedition_mode.name);
    const Perk wing = chosen_wing(self, app);
    plan.options.heat = self->heat;
    text_copy(plan.options.wing, sizeof plan.options.wing,
              wing != PERK_NONE ? content_name(self->screen.content, SORT_PERK, wing) : "");
    return flow_play(app, &plan);
}

/* After a pick, the cursor goes on to the next group in which there is a choice to make. */
static int32_t id_after(const ExpeditionScreen *self, const App *app, int32_t id) {
    Perk wings[MAX_NAMED];
    int32_t open_wings = 0;
    for (int32_t i = wings_list(app->content, app_hero(app), wings) - 1; i >= 0; i--) {
        open_wings += standing_lock_on(&self->standing, app->content, wings[i]) == NULL;
    }
    if (id < ID_HEAT && open_wings > 1) {
        return ID_WING + chosen_wing(self, app);
    }
    return !is_heat(id) && standing_open_heat(&self->standing) > 0 ? ID_HEAT + self->heat
                                                                   : ID_BEGIN;
}

static Next choose(Screen *screen, App *app, int32_t id) {
    static const ScreenId pages[] = {
        [ID_HISTORY] = SCREEN_HISTORY, [ID_PERKS] = SCREEN_PERKS, [ID_FEATS] = SCREEN_FEATS};
    ExpeditionScreen *self = (ExpeditionScreen *)screen;
    if (id >= ID_WING) {
        self->wings[app_setting(app, SETTING_HERO)] = id - ID_WING;
    } else if (id >= ID_HEAT) {
        self->heat = id - ID_HEAT;
    } else if (id >= ID_HERO) {
        app_set_setting(app, SETTING_HERO, id - ID_HERO);
    } else {
        return id == ID_BEGIN ? set_out(self, app) : next_screen(pages[id]);
    }
    screen->menu.selected_id = id_after(self, app, id);
    return NEXT_STAY;
}

static Holding holding_of_hero(const App *app, Kind hero) {
    const Superhero numbers = superhero_default(hero);
    Holding holding = holding_of_special(app, hero);
    holding.title = short_text("%s", content_title(app->content, SORT_KIND, hero));
    holding.note = short_text(_("Special: %s"), holding.about.text);
    holding.about = short_text(_("Health %d, damage %d, armour %d%%."), superhero_health(&numbers),
                               superhero_damage(&numbers), app->content->tuning.kinds[hero].armour);
    holding.image = page_kind_image(app, hero, POSE_MOVE, EAST, app->ticks);
    return holding;
}

/* All the rules that hold at it, the newest first. */
static Holding holding_of_heat(const App *app, int32_t heat) {
    Holding holding = {.title = short_text(_("Heat %d"), heat),
                       .image = page_image(app, "hud.heat")};
    for (Perk perk = app->content->tuning.perk_count - 1; perk > PERK_NONE; perk--) {
        const int32_t its_heat = app->content->tuning.perks[perk].heat;
        if (its_heat > 0 && its_heat <= heat) {
            const Holding rule = holding_of_perk(app, perk, 1);
            holding.about = short_text("%s%s ", holding.about.text, rule.about.text);
            holding.image = its_heat == heat ? rule.image : holding.image;
        }
    }
    if (heat == 0) {
        holding.about = short_text("%s", _("No extra rules. Each win opens the next heat."));
    }
    return holding;
}

static Holding holding_of_id(const App *app, int32_t id) {
    if (id >= ID_WING) {
        return holding_of_perk(app, id - ID_WING, 1);
    }
    return id >= ID_HEAT ? holding_of_heat(app, id - ID_HEAT)
                         : holding_of_hero(app, KIND_PLAIN + id - ID_HERO);
}

static bool is_chosen(const ExpeditionScreen *self, const App *app, int32_t id) {
    return id == ID_WING + chosen_wing(self, app) || id == ID_HEAT + self->heat ||
           id == ID_HERO + app_setting(app, SETTING_HERO);
}

static void draw_tile(const ExpeditionScreen *self, App *app, Canvas *canvas,
                      const MenuItem *item) {
    const Holding holding = holding_of_id(app, item->id);
    const bool chosen = is_chosen(self, app, item->id);
    const Rect stage = rect_grown(item->rect, -3);
    const Paint paint = {.scale = item->id < ID_HEAT ? 2 : 1,
                         .flash = item->disabled ? COLOUR_SLATE : 0};
    const TextStyle style =
        page_style(FONT_MEDIUM, ALIGN_CENTRE, chosen ? COLOUR_WHITE : COLOUR_MIST);
    Point at = {rect_centre(stage).x, stage.y + 22};
    page_panel(canvas, item->rect, item->id == self->screen.menu.selected_id);
    page_spotlight(canvas, stage, stage.y + 38, chosen ? COLOUR_CYAN : COLOUR_SLATE);
    if (chosen) {
        canvas_frame(canvas, stage, COLOUR_CYAN);
    }
    if (is_heat(item->id)) {
        at = (Point){stage.x + 15, rect_centre(stage).y};
        page_label(app, canvas, (Rect){stage.x + 28, stage.y, stage.width - 30, stage.height},
                   style, short_text("%d", item->id - ID_HEAT).text);
    }
    Canvas inside = canvas_clipped(canvas, stage);
    widget_icon(&inside, holding.image, at, paint);
    weapon_icon_draw(&inside, app_sprites(app), app->content, holding.weapon,
                     (Point){stage.x + 11, stage.y + 11}, (Paint){0});
    if (!is_heat(item->id)) {
        page_label(app, canvas, (Rect){stage.x, stage.y + stage.height - 15, stage.width, 14},
                   style, holding.title.text);
    }
    if (item->disabled) {
        page_sprite(app, canvas, "ui.lock", at, (Paint){0});
    }
}

/* What the cursor is on; or over a button, the run that is about to begin. */
static Holding shown_holding(const ExpeditionScreen *self, const App *app) {
    const MenuItem *item = menu_selected(&self->screen.menu);
    if (item->id < ID_HERO) {
        Holding holding = holding_of_hero(app, app_hero(app));
        holding.title = short_text("%s", content_text(app->content, expedition_mode.title));
        holding.about = short_text("%s", content_text(app->content, expedition_mode.about));
        holding.note = (ShortText){""};
        return holding;
    }
    Holding holding = holding_of_id(app, item->id);
    if (item->disabled && item->id >= ID_WING) {
        const FeatInfo *feat = standing_lock_on(&self->standing, app->content, item->id - ID_WING);
        holding.note = feat_as_lock(feat, &self->standing);
    } else if (item->disabled) {
        holding.note =
            short_text(_("Locked. Win an Expedition at heat %d."), item->id - ID_HEAT - 1);
    }
    return holding;
}

static void draw(Screen *screen, App *app, Canvas *canvas) {
    const ExpeditionScreen *self = (ExpeditionScreen *)screen;
    const Menu *menu = &screen->menu;
    page_header(app, canvas, content_text(app->content, expedition_mode.title));
    page_panel(canvas, (Rect){LEFT - 10, card.y, WIDTH + 20, card.height}, false);
    page_caption(app, canvas, (Rect){LEFT, HERO_TOP - 16, WIDTH, 12}, _("Hero"));
    page_caption(app, canvas, (Rect){LEFT, WING_TOP - 16, WIDTH, 12}, _("Starting wing"));
    page_caption(app, canvas, (Rect){LEFT, HEAT_TOP - 16, WIDTH, 12}, _("Heat"));
    for (const MenuItem *item = menu->items; item < menu->items + menu->count; item++) {
        if (item->id >= ID_HERO) {
            draw_tile(self, app, canvas, item);
        }
    }
    const Holding holding = shown_holding(self, app);
    holding_draw_card(app, canvas, card, &holding, false);
    page_panel(canvas, rect_grown(buttons, 4), false);
    page_buttons(app, canvas, menu);
    page_footer(app, canvas, _("Friends can join at any time during play."), _("Choose"),
                _("Back"));
}

/* The heat and the wings are as they were last played. */
static void recall_choices(ExpeditionScreen *self, const App *app) {
    const Content *content = self->screen.content;
    int32_t count = 0;
    const PastRun *runs = past_runs(app->store, &count);
    self->heat = count > 0 ? int_clamp(runs->heat, 0, standing_open_heat(&self->standing)) : 0;
    for (int32_t hero = 0; hero < HERO_KINDS; hero++) {
        const PastRun *run = runs;
        while (count > 0 && run < runs + count - 1 && run->hero != KIND_PLAIN + hero) {
            run++;
        }
        const char *name = count > 0 ? past_run_wing(run, content) : "";
        Perk *wing = &self->wings[hero];
        if (!wings_choose(content, KIND_PLAIN + hero, name, wing, NULL) ||
            standing_lock_on(&self->standing, content, *wing) != NULL) {
            wings_choose(content, KIND_PLAIN + hero, "", wing, NULL);
        }
    }
}

static void open_expedition(Screen *screen, App *app, const Next *next) {
    (void)next;
    ExpeditionScreen *self = (ExpeditionScreen *)screen;
    screen->content = catalogue_chosen(app_catalogue(app));
    self->standing = standing_of(app->store, screen->content, (Digest){0});
    recall_choices(self, app);
}

const ScreenClass expedition_screen = {
    .name = "expedition",
    .size = sizeof(ExpeditionScreen),
    .open = open_expedition,
    .layout = layout,
    .choose = choose,
    .draw = draw,
};
