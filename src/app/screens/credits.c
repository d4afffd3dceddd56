/* What the game is made of, under a parade of its cast. */
#include "app/screen.h"
#include "app/ui/page.h"

typedef struct Credit {
    const char *what, *who;
} Credit;

static const Credit credits[] = {
    {"Game, art and music", "The Saucerfall project, MIT licence"},
    {"Window, input, sound", "SDL2, SDL2_image, SDL2_ttf, SDL2_mixer"},
    {"Lettering", "Terminus Font, SIL Open Font License"},
    {"Levels and files", "Expat, Jansson, zlib, zstd, libzip, inih, xxHash, utf8proc"},
    {"Level editor", "Tiled"},
};

static void draw_parade(App *app, Canvas *canvas, Rect strip) {
    static const Kind cast[] = {KIND_RAM,    KIND_ZOMBIE, KIND_WEB_SPIDER, KIND_BLOB,
                                KIND_GOBLIN, KIND_PLAIN,  KIND_CHARGED,    KIND_FLYING};
    page_spotlight(canvas, strip, strip.y + strip.height - 10, COLOUR_TEAL);
    for (int32_t index = 0; index < COUNT_OF(cast); index++) {
        const int32_t lead = kind_family(cast[index]) == FAMILY_HERO ? 22 : 0;
        const Point at = {strip.x + 32 + index * 52 + lead, strip.y + strip.height - 18};
        canvas_blit(canvas,
                    present_kind_image(app->atlas, cast[index], POSE_MOVE, EAST, app->ticks), at,
                    (Paint){.scale = 2});
    }
}

static void draw(Screen *screen, App *app, Canvas *canvas) {
    (void)screen;
    const Rect panel = {90, 56, 460, 254};
    page_header(app, canvas, "Credits");
    page_panel(canvas, panel, false);
    draw_parade(app, canvas, (Rect){panel.x + 6, panel.y + 6, panel.width - 12, 76});
    for (int32_t index = 0; index < COUNT_OF(credits); index++) {
        const int32_t y = panel.y + 98 + index * 22;
        font_draw(app->font, canvas, (Point){panel.x + 160, y},
                  page_style(FONT_SMALL, ALIGN_RIGHT, COLOUR_CYAN), credits[index].what);
        font_draw(app->font, canvas, (Point){panel.x + 176, y},
                  page_style(FONT_SMALL, ALIGN_LEFT, COLOUR_WHITE), credits[index].who);
    }
    font_draw(app->font, canvas, (Point){PAGE_CENTRE, panel.y + panel.height - 32},
              page_gold_style(FONT_MEDIUM, ALIGN_CENTRE), "Thank you for playing");
    page_footer(app, canvas, "Saucerfall " SAUCERFALL_VERSION, NULL, "Back");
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
