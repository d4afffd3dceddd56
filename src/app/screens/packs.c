/* The player's packs, by title. There may be thousands, so one is read only when its row is in
 * sight, one to a tick, and is not kept. */
#include <string.h>

#include "app/flow.h"
#include "app/screen.h"
#include "app/ui/page.h"
#include "base/platform/places.h"
#include "content/translations.h"

enum {
    ROWS_SHOWN = 11
};

static const Rect list_panel = {22, 56, 318, 244};
static const Rect card_panel = {350, 56, 268, 244};

typedef struct ListedPack {
    Path path;
    char name[PACK_NAME_BYTES];
    bool is_read, is_broken;
    ShortText title, author;
    ShortText about; /* or why it is broken */
    int32_t level_count, won;
} ListedPack;

typedef struct PacksScreen {
    Screen screen;
    Path folder;
    Buffer packs; /* of ListedPack */
} PacksScreen;

static ListedPack *pack_at(const PacksScreen *self, int32_t index) {
    return &ROWS(ListedPack, self->packs)[index];
}

static void set_broken(ListedPack *pack, const Error *error) {
    pack->is_read = true;
    pack->is_broken = true;
    pack->about = short_text("%s", error->message);
}

/* Of two with one name, the first is played. */
static bool has_own_name(const PacksScreen *self, const ListedPack *pack, Error *error) {
    for (const ListedPack *other = pack_at(self, 0); other < pack; other++) {
        if (strcmp(other->name, pack->name) == 0) {
            return error_at(error, pack->path.text, 0, "%s has the same name; rename one",
                            other->path.text);
        }
    }
    return true;
}

static void read_pack(const PacksScreen *self, ListedPack *pack, App *app) {
    Problems problems = {.file = pack->path.text};
    Error error;
    if (!pack_name_of(pack->path.text, pack->name, &error) || !has_own_name(self, pack, &error)) {
        set_broken(pack, &error);
        return;
    }
    Content *content = content_load(app->content->base, pack->path.text, &problems);
    pack->is_read = true;
    pack->is_broken = false;
    if (problems_are_harmless(&problems, &error) && content != NULL) {
        pack->title = short_text("%s", content_text(content, content->pack.named.title));
        pack->author = short_text("%s", content->pack.author);
        snprintf(pack->about.text, sizeof pack->about.text, "%s",
                 content_text(content, content->pack.about));
        pack->level_count = content->level_count;
        pack->won = progress_of(app->store, content).won;
    } else {
        set_broken(pack, &error);
    }
    problems_free(&problems);
    content_free(content);
}

static void add_pack(PacksScreen *self, const Path *path) {
    ListedPack pack = {.path = *path, .title = short_text("%s", path_name(path->text))};
    pack_name_of(path->text, pack.name, NULL); /* read_pack tells what is wrong with it */
    /* --pack may have named one that is installed. */
    const bool is_listed = self->packs.size > 0 && strcmp(pack_at(self, 0)->name, pack.name) == 0 &&
                           paths_are_one_file(pack_at(self, 0)->path.text, path->text);
    buffer_append(&self->packs, &pack, is_listed ? 0 : sizeof pack);
}

static void forget(Screen *screen, App *app) {
    (void)app;
    buffer_free(&((PacksScreen *)screen)->packs);
}

static void list_packs(PacksScreen *self, App *app) {
    Buffer paths = {0};
    Error error;
    if (data_path(&self->folder, "packs", NULL)) {
        folder_create(self->folder.text, NULL); /* so that it is there to be found */
    }
    if (!catalogue_list(app_catalogue(app), &paths, &error)) {
        app_warn(app, "%s", error.message);
    }
    for (int32_t i = 0; i < ROW_COUNT(Path, paths); i++) {
        add_pack(self, &ROWS(Path, paths)[i]);
    }
    buffer_free(&paths);
}

static void layout(Screen *screen, App *app) {
    (void)app;
    const PacksScreen *self = (PacksScreen *)screen;
    Menu *menu = &screen->menu;
    menu_list(menu, (Rect){list_panel.x + 8, list_panel.y + 12, list_panel.width - 16,
                           ROWS_SHOWN * MENU_ROW_HEIGHT});
    for (int32_t i = 0; i < ROW_COUNT(ListedPack, self->packs); i++) {
        const ListedPack *pack = pack_at(self, i);
        MenuItem *item = menu_add(menu, i, pack->title.text);
        if (pack->is_broken) {
            menu_set_value(item, "%s", _("Broken"));
        } else if (pack->level_count > 0) {
            menu_set_value(item, _("%d of %d"), pack->won, pack->level_count);
        }
    }
}

static Next tick(Screen *screen, App *app) {
    const Menu *menu = &screen->menu;
    for (int32_t i = 0; i < menu->count; i++) {
        ListedPack *pack = pack_at((PacksScreen *)screen, i);
        if (!pack->is_read && menu_item_rect(menu, &menu->items[i]).height > 0) {
            read_pack((PacksScreen *)screen, pack, app);
            screen_lay_out(screen, app);
            painter_wake(&app->painter);
            break;
        }
    }
    return NEXT_STAY;
}

static Next choose(Screen *screen, App *app, int32_t id) {
    ListedPack *pack = pack_at((PacksScreen *)screen, id);
    read_pack((PacksScreen *)screen, pack, app); /* it may have been mended */
    if (pack->is_broken) {
        return next_dialog(
            (Dialog){.title = _("That pack is broken"), .is_problem = true, .choices = {_("Back")}},
            M_("%s\n\n`saucerfall check PACK` names every problem."), pack->about.text);
    }
    Error error;
    const Content *content = packs_find(app, pack->name, &error);
    return content != NULL ? (Next){.opens = {SCREEN_PACK}, .content = content}
                           : next_problem(_("That pack is broken"), &error);
}

static void draw_card(App *app, Canvas *canvas, const ListedPack *pack) {
    Rect text = rect_grown(card_panel, -14);
    TextStyle style = page_gold_style(FONT_MEDIUM, ALIGN_LEFT);
    style.max_width = text.width;
    page_panel(canvas, card_panel, false);
    font_draw(app->font, canvas, (Point){text.x, text.y}, style, pack->title.text);
    style = page_style(FONT_SMALL, ALIGN_LEFT, COLOUR_CYAN);
    style.max_width = text.width;
    if (*pack->author.text != '\0') {
        font_printf(app->font, canvas, (Point){text.x, text.y + 18}, style, _("By %s"),
                    pack->author.text);
    }
    text.y += 40;
    text.height -= 40;
    font_draw_wrapped(
        app->font, canvas, text,
        page_style(FONT_SMALL, ALIGN_LEFT, pack->is_broken ? COLOUR_ORANGE : COLOUR_SILVER),
        pack->is_broken ? short_text_of_message(pack->about.text).text : pack->about.text);
}

static void draw_empty(App *app, Canvas *canvas) {
    const Rect panel = {120, 80, 400, 200};
    page_panel(canvas, panel, false);
    widget_icon(canvas, page_tile_image(app, TILE_CHEST), (Point){PAGE_CENTRE, panel.y + 62},
                (Paint){.scale = 3});
    font_draw(app->font, canvas, (Point){PAGE_CENTRE, panel.y + 110},
              page_gold_style(FONT_MEDIUM, ALIGN_CENTRE), _("No packs yet"));
    font_draw_wrapped(app->font, canvas, (Rect){panel.x + 30, panel.y + 136, 340, 60},
                      page_style(FONT_SMALL, ALIGN_CENTRE, COLOUR_SILVER),
                      _("A pack is a folder or a .zip, with levels and a story.\n"
                        "Drop one on this window, or put it in the folder below."));
}

static void draw(Screen *screen, App *app, Canvas *canvas) {
    const PacksScreen *self = (PacksScreen *)screen;
    const MenuItem *selected = menu_selected(&screen->menu);
    page_header(app, canvas, _("Packs"));
    if (selected == NULL) {
        draw_empty(app, canvas);
    } else {
        page_panel(canvas, list_panel, false);
        page_menu(app, canvas, &screen->menu);
        draw_card(app, canvas, pack_at(self, selected->id));
    }
    font_draw_wrapped(app->font, canvas, (Rect){22, 310, 596, 24},
                      page_style(FONT_SMALL, ALIGN_CENTRE, COLOUR_CYAN), self->folder.text);
    page_footer(app, canvas, _("Drop a pack on this window to install it."),
                selected != NULL ? _("Open") : NULL, _("Back"));
}

static void open_packs(Screen *screen, App *app, const Next *next) {
    PacksScreen *self = (PacksScreen *)screen;
    list_packs(self, app);
    for (int32_t i = ROW_COUNT(ListedPack, self->packs) - 1; i >= 0 && next->content != NULL; i--) {
        if (strcmp(pack_at(self, i)->name, next->content->pack_name) == 0) {
            screen->menu.selected_id = i;
        }
    }
}

const ScreenClass packs_screen = {
    .name = "packs",
    .size = sizeof(PacksScreen),
    .open = open_packs,
    .layout = layout,
    .choose = choose,
    .tick = tick,
    .draw = draw,
    .close = forget,
};
