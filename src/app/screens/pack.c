/* One pack's page: its levels, its scores and its bestiary. */
#include "app/screen.h"
#include "app/ui/diorama.h"
#include "app/ui/page.h"
#include "content/translations.h"

static const Rect menu_panel = {22, 56, 208, 256};
static const Rect card_panel = {240, 56, 378, 256};

/* A row's id is the screen that it opens. */
static void layout(Screen *screen, App *app) {
    const Content *content = screen->content;
    Menu *menu = &screen->menu;
    menu_column(menu, menu_panel.x + 8, menu_panel.y + 10, menu_panel.width - 16);
    menu->next_row.height = 26;
    if (content->level_count > 0) {
        menu_set_value(menu_add(menu, SCREEN_WORLD_MAP, _("Play")), _("%d of %d"),
                       progress_of(app->store, content).won, content->level_count);
    }
    menu_add(menu, SCREEN_SCORES, _("Scores"));
    menu_add(menu, SCREEN_BESTIARY, _("Bestiary"));
}

static Next choose(Screen *screen, App *app, int32_t id) {
    return (Next){.opens = {(ScreenId)id}, .level = progress_of(app->store, screen->content).next};
}

static void draw(Screen *screen, App *app, Canvas *canvas) {
    const Content *content = screen->content;
    const StoryInfo *story = content_story_before(content, 0);
    const Rect text = {card_panel.x + 14, card_panel.y + 164, card_panel.width - 28, 84};
    page_header(app, canvas, content_text(content, content->pack.named.title));
    page_panel(canvas, menu_panel, false);
    page_menu(app, canvas, &screen->menu);
    if (*content->pack.author != '\0') {
        const Rect row = {menu_panel.x + 12, menu_panel.y + 194, menu_panel.width - 24, 12};
        page_caption(app, canvas, row, _("Made by"));
        font_draw_wrapped(app->font, canvas, (Rect){row.x, row.y + 16, row.width, 36},
                          page_style(FONT_SMALL, ALIGN_LEFT, COLOUR_WHITE), content->pack.author);
    }
    page_panel(canvas, card_panel, false);
    diorama_draw(app, canvas,
                 (Rect){card_panel.x + 6, card_panel.y + 6, card_panel.width - 12, 146},
                 story != NULL ? &story->picture : &(Diorama){0});
    font_draw_wrapped(app->font, canvas, text, page_style(FONT_SMALL, ALIGN_CENTRE, COLOUR_SILVER),
                      content_text(content, content->pack.about));
    page_footer(app, canvas, _("A pack reloads whenever you save it."), _("Choose"), _("Back"));
}

static void open_pack(Screen *screen, App *app, const Next *next) {
    screen->content = next->content;
    packs_watch(app, screen->content);
}

static void close_pack(Screen *screen, App *app) {
    (void)screen;
    file_watch_stop(&app->pack_watch);
}

const ScreenClass pack_screen = {
    .name = "pack",
    .size = sizeof(Screen),
    .open = open_pack,
    .layout = layout,
    .choose = choose,
    .draw = draw,
    .close = close_pack,
};
