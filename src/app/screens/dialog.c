/* A question, or bad news, with up to three answers. */
#include "app/screen.h"
#include "app/ui/page.h"
#include "base/language.h"

enum {
    WIDTH = 440,
    PADDING = 16,
    TITLE_HEIGHT = 24,
    MAX_TEXT_HEIGHT = 15 * 12,
    BUTTON_WIDTH = 240,
};

typedef struct DialogScreen {
    Screen screen;
    Dialog dialog;
    ShortText shown; /* its text, translated */
    Rect panel, text_box;
} DialogScreen;

static void layout(Screen *screen, App *app) {
    DialogScreen *self = (DialogScreen *)screen;
    int32_t count = 0;
    while (count < DIALOG_MAX_CHOICES && self->dialog.choices[count] != NULL) {
        count++;
    }
    Rect box = {PAGE_CENTRE - WIDTH / 2 + PADDING, 0, WIDTH - 2 * PADDING, MAX_TEXT_HEIGHT};
    box.height = font_draw_wrapped(app->font, NULL, box, (TextStyle){0}, self->shown.text);
    const int32_t height = TITLE_HEIGHT + box.height + count * MENU_ROW_HEIGHT + 3 * PADDING - 4;
    self->panel = (Rect){PAGE_CENTRE - WIDTH / 2, (PAGE_BOTTOM - height) / 2, WIDTH, height};
    box.y = self->panel.y + PADDING + TITLE_HEIGHT;
    self->text_box = box;
    menu_column(&screen->menu, PAGE_CENTRE - BUTTON_WIDTH / 2, box.y + box.height + PADDING,
                BUTTON_WIDTH);
    for (int32_t choice = 0; choice < count; choice++) {
        menu_add(&screen->menu, choice, self->dialog.choices[choice]);
    }
}

static Next choose(Screen *screen, App *app, int32_t id) {
    const Dialog *dialog = &((DialogScreen *)screen)->dialog;
    Next next = dialog->answer != NULL ? dialog->answer(app, id) : NEXT_STAY;
    next.closes = true;
    return next;
}

static void draw(Screen *screen, App *app, Canvas *canvas) {
    const DialogScreen *self = (DialogScreen *)screen;
    page_panel(canvas, self->panel, false);
    const Colour colour = self->dialog.is_problem ? COLOUR_RED : COLOUR_GOLD;
    canvas_fill(canvas, (Rect){self->panel.x + 4, self->panel.y + 1, WIDTH - 8, 2}, colour);
    font_draw(app->font, canvas, (Point){PAGE_CENTRE, self->panel.y + PADDING},
              page_fitted(page_style(FONT_MEDIUM, ALIGN_CENTRE, colour), WIDTH - PADDING),
              self->dialog.title);
    font_draw_wrapped(app->font, canvas, self->text_box,
                      page_style(FONT_SMALL, ALIGN_CENTRE, COLOUR_SILVER), self->shown.text);
    page_buttons(app, canvas, &screen->menu);
    page_footer(app, canvas, NULL, _("Choose"), _("Back"));
}

static void open_dialog(Screen *screen, App *app, const Next *next) {
    ((DialogScreen *)screen)->dialog = next->dialog;
    ((DialogScreen *)screen)->shown = short_text_of_message(next->dialog.text);
    app_trace(app, "dialog %s", next->dialog.text);
}

const ScreenClass dialog_screen = {
    .name = "dialog",
    .size = sizeof(DialogScreen),
    .open = open_dialog,
    .layout = layout,
    .choose = choose,
    .draw = draw,
};
