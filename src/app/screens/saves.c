/* The player's unfinished games, the newest first. */
#include <string.h>

#include "app/flow.h"
#include "app/screen.h"
#include "app/ui/page.h"
#include "app/ui/run_card.h"
#include "base/language.h"
#include "base/platform/clock.h"

enum {
    COLUMNS = 3,
    ROWS_SHOWN = 2,
    CARD_WIDTH = 192,
    CARD_HEIGHT = 126,
    GAP = 10,
    PICTURE_WIDTH = CARD_WIDTH - 12,
    PICTURE_HEIGHT = 80,
    CARDS_KEPT = COLUMNS * ROWS_SHOWN,
};

enum {
    CHOICE_CONTINUE,
    CHOICE_DELETE,
};

/* Made when it comes into sight, since there may be hundreds. */
typedef struct SaveCard {
    const SavedGame *game; /* or null */
    Canvas picture;        /* has no pixels if the save cannot be read */
    ShortText place;
    Error fault;
    int32_t score;
} SaveCard;

typedef struct SavesScreen {
    Screen screen;
    Buffer games;
    SaveCard cards[CARDS_KEPT];
} SavesScreen;

static void forget(Screen *screen, App *app) {
    (void)app;
    SavesScreen *self = (SavesScreen *)screen;
    buffer_free(&self->games);
    for (int32_t i = 0; i < CARDS_KEPT; i++) {
        canvas_free(&self->cards[i].picture);
        self->cards[i] = (SaveCard){0};
    }
}

static Next enter(Screen *screen, App *app) {
    SavesScreen *self = (SavesScreen *)screen;
    Error error;
    forget(screen, app);
    if (!saved_games_list(app->store, &self->games, &error)) {
        app_warn(app, "%s", error.message);
    }
    screen->menu.selected_id =
        int_min(screen->menu.selected_id, ROW_COUNT(SavedGame, self->games) - 1);
    return self->games.size == 0 ? NEXT_CLOSE : NEXT_STAY;
}

static void layout(Screen *screen, App *app) {
    (void)app;
    const SavesScreen *self = (SavesScreen *)screen;
    const int32_t width = COLUMNS * (CARD_WIDTH + GAP) - GAP;
    const Rect window = {PAGE_CENTRE - width / 2, PAGE_TOP + 8, width,
                         ROWS_SHOWN * (CARD_HEIGHT + GAP) - GAP};
    screen->menu.window = window;
    for (int32_t i = 0; i < ROW_COUNT(SavedGame, self->games); i++) {
        const Rect rect = {window.x + i % COLUMNS * (CARD_WIDTH + GAP),
                           window.y + i / COLUMNS * (CARD_HEIGHT + GAP), CARD_WIDTH, CARD_HEIGHT};
        menu_add_at(&screen->menu, i, rect, "");
    }
}

/* The part of the screen round the first hero. */
static void take_picture(SaveCard *card, App *app, const Scene *scene) {
    Canvas full = {0};
    if (run_picture(app, scene, &full, &card->fault) &&
        canvas_init(&card->picture, PICTURE_WIDTH, PICTURE_HEIGHT, &card->fault)) {
        const Point hero = scene->hud.players[hud_first_seat(&scene->hud)].at;
        const Point corner = rect_clamp(
            (Rect){0, 0, full.width - PICTURE_WIDTH + 1, full.height - PICTURE_HEIGHT + 1},
            (Point){(hero.x - scene->view.x) / ART_PX - PICTURE_WIDTH / 2,
                    (hero.y - scene->view.y) / ART_PX - PICTURE_HEIGHT / 2});
        canvas_copy(&card->picture,
                    canvas_image(&full, (Rect){corner.x, corner.y, PICTURE_WIDTH, PICTURE_HEIGHT}),
                    (Point){0, 0});
    }
    canvas_free(&full);
}

static const SaveCard *card_of(SavesScreen *self, App *app, int32_t index) {
    const SavedGame *game = &ROWS(SavedGame, self->games)[index];
    SaveCard *card = &self->cards[index % CARDS_KEPT];
    if (card->game == game) {
        return card;
    }
    canvas_free(&card->picture);
    *card = (SaveCard){.game = game, .place = short_text("%s", _("Cannot be read"))};
    Run run;
    if (saved_game_read(app->store, game, &run, &card->fault)) {
        Scene scene;
        run_scene(&run, &scene);
        take_picture(card, app, &scene);
        card->place = run_place(&scene);
        card->score = scene.hud.score;
        run_close(&run);
    }
    return card;
}

static ShortText age_of(const SavedGame *game) {
    const int minutes = (int)((clock_wall_seconds() - game->written / NANOS_PER_SECOND) / 60);
    const int hours = minutes / 60;
    const int days = hours / 24;
    if (days > 0) {
        return short_text(P_("%d day ago", "%d days ago", days), days);
    }
    if (hours > 0) {
        return short_text(P_("%d hour ago", "%d hours ago", hours), hours);
    }
    return minutes > 0 ? short_text(P_("%d minute ago", "%d minutes ago", minutes), minutes)
                       : short_text("%s", _("Just now"));
}

static Next answer(App *app, int32_t choice) {
    Error error;
    if (choice == CHOICE_DELETE && !saved_game_delete(app->store, &app->chosen_save, &error)) {
        app_warn(app, "%s", error.message);
    }
    return choice == CHOICE_CONTINUE ? flow_continue(app, &app->chosen_save) : NEXT_STAY;
}

static Next choose(Screen *screen, App *app, int32_t id) {
    const SaveCard *card = card_of((SavesScreen *)screen, app, id);
    const bool is_whole = card->picture.pixels != NULL;
    app->chosen_save = *card->game;
    return next_dialog((Dialog){.title = _("Saved game"),
                                .choices = {_("Continue it"), _("Delete it for good"), _("Back")},
                                .answer = answer},
                       "%s. %s.%s%s", card->place.text, age_of(card->game).text,
                       is_whole ? "" : "\n", is_whole ? "" : card->fault.message);
}

/* A card has no room for the file's path, which the dialog gives. */
static const char *cause_of(const SaveCard *card) {
    const char *file = strstr(card->fault.message, card->game->file);
    const char *colon = file != NULL ? strstr(file, ": ") : NULL;
    return colon != NULL ? colon + 2 : card->fault.message;
}

static void draw_card(App *app, Canvas *canvas, const SaveCard *card, Rect rect, bool selected) {
    const Rect frame = {rect.x + 6, rect.y + 6, PICTURE_WIDTH, PICTURE_HEIGHT};
    const int32_t y = frame.y + frame.height + 4;
    page_panel(canvas, rect, selected);
    if (card->picture.pixels != NULL) {
        canvas_copy(canvas, canvas_image(&card->picture, canvas_bounds(&card->picture)),
                    (Point){frame.x, frame.y});
        font_draw(app->font, canvas, (Point){frame.x + frame.width - 2, y + 16},
                  page_style(FONT_SMALL, ALIGN_RIGHT, COLOUR_CYAN), page_number(card->score).text);
    } else {
        font_draw_wrapped(app->font, canvas, frame,
                          page_style(FONT_SMALL, ALIGN_LEFT, COLOUR_ORANGE),
                          short_text_of_message(cause_of(card)).text);
    }
    TextStyle style = page_style(FONT_MEDIUM, ALIGN_LEFT, selected ? COLOUR_GOLD : COLOUR_WHITE);
    style.max_width = frame.width - 4;
    font_draw(app->font, canvas, (Point){frame.x + 2, y}, style, card->place.text);
    font_draw(app->font, canvas, (Point){frame.x + 2, y + 16},
              page_style(FONT_SMALL, ALIGN_LEFT, COLOUR_MIST), age_of(card->game).text);
}

static void draw(Screen *screen, App *app, Canvas *canvas) {
    const Menu *menu = &screen->menu;
    page_header(app, canvas, _("Saved games"));
    for (int32_t i = 0; i < menu->count; i++) {
        const Rect rect = menu_item_rect(menu, &menu->items[i]);
        if (rect.height > 0) {
            draw_card(app, canvas, card_of((SavesScreen *)screen, app, i), rect,
                      i == menu->selected_id);
        }
    }
    page_menu(app, canvas, menu);
    const ShortText help = short_text(_("%d of %d. Each is kept until it ends or you delete it."),
                                      menu->selected_id + 1, menu->count);
    page_footer(app, canvas, help.text, _("Choose"), _("Back"));
}

const ScreenClass saves_screen = {
    .name = "saves",
    .size = sizeof(SavesScreen),
    .enter = enter,
    .layout = layout,
    .choose = choose,
    .draw = draw,
    .close = forget,
};
