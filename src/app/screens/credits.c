/* What the game is made of, under a parade of its cast. */
#include "app/screen.h"
#include "app/ui/page.h"
#include "base/language.h"

typedef struct Credit {
    const char *what, *who;
} Credit;

static const Credit credits[] = {
    {N_("Game, art and music"), N_("The Saucerfall project, MIT licence")},
    {N_("Window, input, sound"), "SDL2, SDL2_image, SDL2_ttf"},
    {N_("Lettering"), "Terminus Font (SIL OFL), efont (BSD)"},
    {N_("Languages"), N_("Model-translated from English")},
    {N_("Levels and text"), "Expat, Jansson, inih, utf8proc"},
    {N_("Files and packs"), "zlib, zstd, libzip, xxHash"},
    {N_("Online play"), "ENet, libsodium"},
    {N_("Level editor"), "Tiled"},
};

/* The heroes, chased by the first few monsters. */
static void draw_parade(App *app, Canvas *canvas, Rect strip) {
    enum {
        PLACES = 8,
        CHASERS = PLACES - HERO_KINDS,
    };
    const Content *content = app->content;
    int32_t chasers = 0;
    page_spotlight(canvas, strip, strip.y + strip.height - 10, COLOUR_TEAL);
    for (Kind kind = KIND_PLAIN; kind < content->tuning.kind_count && chasers < CHASERS; kind++) {
        const bool is_chaser =
            content->kinds[kind].family == FAMILY_MONSTER && !content->kinds[kind].is_boss;
        chasers += is_chaser;
        const int32_t x =
            is_chaser ? (CHASERS - chasers) * 52 : (CHASERS + kind - KIND_PLAIN) * 52 + 22;
        if (is_chaser || kind_is_hero(kind)) {
            canvas_blit(canvas, page_kind_image(app, kind, POSE_MOVE, EAST, app->ticks),
                        (Point){strip.x + 82 + x, strip.y + strip.height - 18},
                        (Paint){.scale = 2});
        }
    }
}

static void draw(Screen *screen, App *app, Canvas *canvas) {
    (void)screen;
    const Rect panel = {40, 56, 560, 254};
    page_header(app, canvas, _("Credits"));
    page_panel(canvas, panel, false);
    draw_parade(app, canvas, (Rect){panel.x + 6, panel.y + 6, panel.width - 12, 76});
    for (int32_t index = 0; index < COUNT_OF(credits); index++) {
        const int32_t y = panel.y + 98 + index * 15;
        font_draw(app->font, canvas, (Point){panel.x + 210, y},
                  page_style(FONT_SMALL, ALIGN_RIGHT, COLOUR_CYAN), _(credits[index].what));
        font_draw(app->font, canvas, (Point){panel.x + 226, y},
                  page_style(FONT_SMALL, ALIGN_LEFT, COLOUR_WHITE), _(credits[index].who));
    }
    font_draw(app->font, canvas, (Point){PAGE_CENTRE, panel.y + panel.height - 32},
              page_gold_style(FONT_MEDIUM, ALIGN_CENTRE), _("Thank you for playing"));
    page_footer(app, canvas, "Saucerfall " SAUCERFALL_VERSION, NULL, _("Back"));
}

static Next handle(Screen *screen, App *app, const Gesture *gesture) {
    (void)screen;
    (void)app;
    return gesture->command == COMMAND_CONFIRM ? NEXT_CLOSE : NEXT_PASS;
}

const ScreenClass credits_screen = {
    .name = "credits",
    .size = sizeof(Screen),
    .handle = handle,
    .draw = draw,
};
