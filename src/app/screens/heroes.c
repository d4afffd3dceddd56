/* The choice of hero, before a game or on joining one. */
#include "app/flow.h"
#include "app/screen.h"
#include "app/ui/page.h"
#include "base/language.h"
#include "sim/heroes/superhero.h"

enum {
    CARD_WIDTH = 200,
    CARD_HEIGHT = 268,
    CARD_GAP = 10,
    STAGE_HEIGHT = 96,
};

typedef struct Card {
    const char *title, *manner, *special, *text;
    Colour colour;
} Card;

static const Card cards[] = {
    /* Translators: each card has a name, a line of 27 letters, the special's name, and five lines
       of 30. */
    {NC_("hero", "Plain"), N_("Tough and forgiving"), N_("Swat"),
     N_("Bat any shot, even one that you called, back up at the saucer that fired it."),
     COLOUR_BLUE},
    {NC_("hero", "Charged"), N_("Seeks out fire"), N_("Absorb"),
     N_("Time a guard to take in a shot, even your own call. Your next attack lets it out as a "
        "burst."),
     COLOUR_PURPLE},
    {NC_("hero", "Flying"), N_("Hit and run"), N_("Fly"),
     N_("Soar over walls to gather a crowd, or to punch the saucers. Land to call, and to loot."),
     COLOUR_ORANGE},
};

typedef struct HeroesScreen {
    Screen screen;
    GamePlan plan;
    int32_t joiner; /* a device, or DEVICE_NONE before a game */
} HeroesScreen;

static void layout(Screen *screen, App *app) {
    (void)app;
    for (int32_t index = 0; index < COUNT_OF(cards); index++) {
        const int32_t x = PAGE_CENTRE - CARD_WIDTH / 2 + (index - 1) * (CARD_WIDTH + CARD_GAP);
        menu_add_at(&screen->menu, index, (Rect){x, PAGE_TOP + 4, CARD_WIDTH, CARD_HEIGHT}, "");
    }
}

static Next choose(Screen *screen, App *app, int32_t id) {
    HeroesScreen *self = (HeroesScreen *)screen;
    const Kind hero = (Kind)(KIND_PLAIN + id);
    if (self->joiner != DEVICE_NONE) {
        game_join(app, self->joiner, hero);
        return NEXT_CLOSE;
    }
    app_set_setting(app, SETTING_HERO, id);
    self->plan.options.heroes[0] = hero;
    return flow_play(app, &self->plan);
}

/* The chosen hero shows off: runs, punches, and uses the special. */
static Image figure(const App *app, Kind kind, bool selected) {
    static const Pose show[] = {POSE_MOVE, POSE_MOVE, POSE_ATTACK, POSE_MOVE, POSE_SPECIAL};
    enum {
        BEAT_TICKS = 32
    };
    if (!selected) {
        return page_kind_image(app, kind, POSE_IDLE, SOUTH, app->ticks);
    }
    const Pose pose = show[app->ticks / BEAT_TICKS % COUNT_OF(show)];
    return page_kind_image(app, kind, pose, EAST, app->ticks % BEAT_TICKS);
}

static void draw_stat(App *app, Canvas *canvas, Rect row, const char *label, Point share,
                      Colour colour, const char *unit) {
    font_draw(app->font, canvas, (Point){row.x, row.y},
              page_fitted(page_style(FONT_SMALL, ALIGN_LEFT, COLOUR_MIST), 64), label);
    widget_bar(canvas, (Rect){row.x + 66, row.y + 3, row.width - 92, 7}, share.x, share.y, colour);
    font_printf(app->font, canvas, (Point){row.x + row.width, row.y},
                page_style(FONT_SMALL, ALIGN_RIGHT, COLOUR_WHITE), "%d%s", share.x, unit);
}

static void draw_stats(const HeroesScreen *self, App *app, Canvas *canvas, Rect row, Kind kind) {
    int32_t most_health = 0;
    int32_t most_damage = 0;
    for (int32_t index = 0; index < COUNT_OF(cards); index++) {
        const Superhero other = superhero_default((Kind)(KIND_PLAIN + index));
        most_health = int_max(most_health, superhero_health(&other));
        most_damage = int_max(most_damage, superhero_damage(&other));
    }
    const Superhero hero = superhero_default(kind);
    /* Translators: this, Damage and Armour have room for 10 letters. */
    draw_stat(app, canvas, row, _("Health"), (Point){superhero_health(&hero), most_health},
              COLOUR_RED, "");
    row.y += 13;
    draw_stat(app, canvas, row, _("Damage"), (Point){superhero_damage(&hero), most_damage},
              COLOUR_ORANGE, "");
    row.y += 13;
    const int32_t armour = self->screen.content->tuning.kinds[kind].armour;
    draw_stat(app, canvas, row, _("Armour"), (Point){armour, 100}, COLOUR_ICE_SHADE, "%");
}

static void draw_card(const HeroesScreen *self, App *app, Canvas *canvas, const MenuItem *item) {
    const Card *card = &cards[item->id];
    const Kind kind = (Kind)(KIND_PLAIN + item->id);
    const bool selected = item->id == self->screen.menu.selected_id;
    Rect rect = item->rect;
    rect.y -= selected ? 4 : 0;
    page_panel(canvas, rect, selected);
    const Rect stage = {rect.x + 6, rect.y + 6, rect.width - 12, STAGE_HEIGHT};
    const int32_t floor = stage.y + stage.height - 16;
    page_spotlight(canvas, stage, floor, selected ? card->colour : COLOUR_STONE);
    Canvas inside = canvas_clipped(canvas, stage);
    canvas_blit(&inside, figure(app, kind, selected), (Point){rect_centre(stage).x, floor - 16},
                (Paint){.scale = 4});

    const Rect text = {rect.x + 10, stage.y + stage.height + 6, rect.width - 20, 12};
    widget_icon(canvas, page_portrait(app, kind), (Point){text.x + 11, text.y + 14}, (Paint){0});
    font_draw(app->font, canvas, (Point){text.x + 26, text.y},
              page_style(FONT_MEDIUM, ALIGN_LEFT, selected ? COLOUR_GOLD : COLOUR_WHITE),
              _(card->title));
    font_draw(app->font, canvas, (Point){text.x + 26, text.y + 15},
              page_style(FONT_SMALL, ALIGN_LEFT, COLOUR_MIST), _(card->manner));
    draw_stats(self, app, canvas, (Rect){text.x, text.y + 33, text.width, 12}, kind);
    page_caption(app, canvas, (Rect){text.x, text.y + 78, text.width, 12}, _(card->special));
    font_draw_wrapped(app->font, canvas, (Rect){text.x, text.y + 92, text.width, 62},
                      page_style(FONT_SMALL, ALIGN_LEFT, selected ? COLOUR_SILVER : COLOUR_MIST),
                      _(card->text));
}

static void draw(Screen *screen, App *app, Canvas *canvas) {
    const HeroesScreen *self = (HeroesScreen *)screen;
    const bool is_joining = self->joiner != DEVICE_NONE;
    ShortText title = short_text("%s", _("Choose your hero"));
    if (is_joining) {
        title = short_text(_("Player %d joins"), game_free_seat(app) + 1);
    }
    page_header(app, canvas, title.text);
    for (int32_t index = 0; index < screen->menu.count; index++) {
        draw_card(self, app, canvas, &screen->menu.items[index]);
    }
    page_footer(app, canvas, is_joining ? NULL : _("Friends can join at any time during play."),
                is_joining ? _("Join") : _("Play"), _("Back"));
}

static void prepare(HeroesScreen *self, int32_t joiner, int32_t hero) {
    self->joiner = joiner;
    self->screen.menu.selected_id = hero % COUNT_OF(cards);
}

static void open_heroes(Screen *screen, App *app, const Next *next) {
    HeroesScreen *self = (HeroesScreen *)screen;
    self->plan = next->plan;
    prepare(self, DEVICE_NONE, app_setting(app, SETTING_HERO));
}

static void open_join(Screen *screen, App *app, const Next *next) {
    prepare((HeroesScreen *)screen, next->device,
            app_setting(app, SETTING_HERO) + seats_count(&app->seats));
}

const ScreenClass heroes_screen = {
    .name = "heroes",
    .size = sizeof(HeroesScreen),
    .open = open_heroes,
    .layout = layout,
    .choose = choose,
    .draw = draw,
};

const ScreenClass join_screen = {
    .name = "heroes",
    .size = sizeof(HeroesScreen),
    .open = open_join,
    .layout = layout,
    .choose = choose,
    .draw = draw,
};
