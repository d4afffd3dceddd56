/* A name or a number: typed, pasted, or picked from a grid by pad or mouse. */
#include <string.h>

#include "app/clipboard.h"
#include "app/screen.h"
#include "app/ui/page.h"
#include "base/language.h"
#include "base/text.h"

enum {
    TEXT_BYTES = 128,
    CELL = 26,
    GRID_TOP = 152,
    ID_DONE = 0,
    ID_ERASE, /* a letter's id is the letter */
};

static const char *const letter_rows[] = {"ABCDEFGHIJKLM", "NOPQRSTUVWXYZ", "0123456789.-!", NULL};
static const char *const address_rows[] = {"abcdefghijklm", "nopqrstuvwxyz", "0123456789.:/", NULL};
static const char *const digit_rows[] = {"1234567890", NULL};

typedef struct EntryScreen {
    Screen screen;
    TextPrompt prompt;
    char text[TEXT_BYTES];
    bool is_fresh;      /* the first letter replaces the text that was offered */
    uint32_t key_digit; /* on the key that was last pressed, or 0 */
    const char *fault;
} EntryScreen;

static Next enter(Screen *screen, App *app) {
    (void)app;
    screen->menu.selected_id = ID_DONE;
    SDL_StartTextInput();
    return NEXT_STAY;
}

static void close_entry(Screen *screen, App *app) {
    (void)screen;
    (void)app;
    SDL_StopTextInput();
}

static void layout(Screen *screen, App *app) {
    (void)app;
    const TextPrompt *prompt = &((EntryScreen *)screen)->prompt;
    const char *const *row = prompt->is_address ? address_rows : letter_rows;
    int32_t y = GRID_TOP;
    for (row = prompt->digits_only ? digit_rows : row; *row != NULL; row++) {
        const int32_t count = (int32_t)strlen(*row);
        for (int32_t index = 0; index < count; index++) {
            const Rect cell = {PAGE_CENTRE + (2 * index - count) * CELL / 2, y, CELL - 2, CELL - 2};
            menu_add_at(&screen->menu, (*row)[index], cell, "");
        }
        y += CELL;
    }
    menu_add_at(&screen->menu, ID_ERASE, (Rect){PAGE_CENTRE - 124, y + 8, 120, 20}, _("Erase"));
    menu_add_at(&screen->menu, ID_DONE, (Rect){PAGE_CENTRE + 4, y + 8, 120, 20}, _("Done"));
}

static bool starts_letter(char byte) {
    return ((unsigned char)byte & 0xc0) != 0x80;
}

static bool is_allowed(const EntryScreen *self, uint32_t letter) {
    return self->prompt.digits_only ? letter >= '0' && letter <= '9' : letter >= ' ';
}

/* Returns false if the letter is not allowed, or there is no room for it. */
static bool type_letter(EntryScreen *self, uint32_t letter) {
    if (!is_allowed(self, letter)) {
        return false;
    }
    if (self->is_fresh) {
        self->text[0] = '\0';
        self->is_fresh = false;
    }
    size_t length = 0;
    int32_t letters = 0;
    while (self->text[length] != '\0') {
        letters += starts_letter(self->text[length++]);
    }
    const bool fits = letters < self->prompt.max_letters && length + UTF8_MAX_BYTES < TEXT_BYTES;
    if (fits) {
        utf8_encode(letter, self->text + length);
    }
    self->fault = NULL;
    return fits;
}

static void erase(EntryScreen *self) {
    size_t length = strlen(self->text);
    while (length > 0 && !starts_letter(self->text[--length])) {
    }
    self->text[length] = '\0';
    self->is_fresh = false;
    self->fault = NULL;
}

/* On AZERTY and its like, the top row gives digits only with Shift. A number takes them without. */
static void type_text(EntryScreen *self, const char *text) {
    uint32_t letter = 0;
    size_t length = 0;
    for (const char *at = text; (length = utf8_decode(at, &letter)) > 0; at += length) {
        type_letter(self, is_allowed(self, letter) ? letter : self->key_digit);
    }
    self->key_digit = 0;
}

static uint32_t digit_on_key(int32_t code) {
    const bool has_digit = code >= SDL_SCANCODE_1 && code <= SDL_SCANCODE_0;
    return has_digit ? (uint32_t) "1234567890"[code - SDL_SCANCODE_1] : 0;
}

/* Types all of the text, or returns what is wrong with it. */
static const char *type_whole(EntryScreen *self, const char *text) {
    if (*text == '\0') {
        return _("There is nothing to paste.");
    }
    if (self->prompt.digits_only && text[strspn(text, digit_rows[0])] != '\0') {
        return _("What was pasted is not a number.");
    }
    if (!text_is_printable(text)) {
        return _("What was pasted is not one line of text.");
    }
    uint32_t letter = 0;
    size_t length = 0;
    for (const char *at = text; (length = utf8_decode(at, &letter)) > 0; at += length) {
        if (!type_letter(self, letter)) {
            return _("What was pasted is too long.");
        }
    }
    return NULL;
}

/* All or nothing, since part of a seed would pass for another seed. */
static void paste(EntryScreen *self) {
    char before[TEXT_BYTES];
    memcpy(before, self->text, sizeof before);
    const bool was_fresh = self->is_fresh;
    char *pasted = SDL_GetClipboardText();
    self->fault = type_whole(self, pasted != NULL ? text_trim(pasted) : "");
    SDL_free(pasted);
    if (self->fault != NULL) {
        memcpy(self->text, before, sizeof before);
        self->is_fresh = was_fresh;
    }
}

static Next handle(Screen *screen, App *app, const Gesture *gesture) {
    EntryScreen *self = (EntryScreen *)screen;
    if (gesture->command == COMMAND_TEXT || gesture->command == COMMAND_PASTE) {
        if (gesture->command == COMMAND_TEXT) {
            type_text(self, gesture->text);
        } else {
            paste(self);
        }
        screen->menu.selected_id = ID_DONE;
        sound_play_ui(app->sound, self->fault != NULL ? UI_SOUND_ERROR : UI_SOUND_MOVE);
        return NEXT_STAY;
    }
    if (gesture->command == COMMAND_COPY) {
        if (self->text[0] != '\0') {
            clipboard_copy(app, self->text);
        }
        return NEXT_STAY;
    }
    if (gesture->command == COMMAND_ERASE) {
        erase(self);
        return NEXT_STAY;
    }
    if (gesture->device == DEVICE_KEYBOARD) {
        self->key_digit = digit_on_key(gesture->code);
    }
    /* Here W, J and Space are letters, and not Up and Confirm. */
    const int32_t code = gesture->code;
    const bool is_arrow = code >= SDL_SCANCODE_RIGHT && code <= SDL_SCANCODE_UP;
    const bool is_for_menu = gesture->device != DEVICE_KEYBOARD || is_arrow ||
                             code == SDL_SCANCODE_RETURN || code == SDL_SCANCODE_KP_ENTER ||
                             code == SDL_SCANCODE_ESCAPE;
    return is_for_menu ? NEXT_PASS : NEXT_STAY;
}

static Next choose(Screen *screen, App *app, int32_t id) {
    EntryScreen *self = (EntryScreen *)screen;
    if (id == ID_ERASE) {
        erase(self);
    } else if (id != ID_DONE) {
        type_letter(self, (uint32_t)id);
    } else {
        char trimmed[TEXT_BYTES];
        memcpy(trimmed, self->text, sizeof trimmed);
        const char *text = text_trim(trimmed);
        self->fault = self->prompt.check(text);
        if (self->fault == NULL) {
            self->prompt.accept(app, text);
            return NEXT_CLOSE;
        }
    }
    return NEXT_STAY;
}

static void draw_field(const EntryScreen *self, App *app, Canvas *canvas) {
    const bool is_long = self->prompt.is_address;
    const FontSize size = is_long ? FONT_MEDIUM : FONT_LARGE;
    const Rect field = {PAGE_CENTRE - (is_long ? 190 : 140), 88, is_long ? 380 : 280, 34};
    widget_panel(canvas, field, self->fault != NULL ? COLOUR_RED : COLOUR_TEAL);
    canvas_fill(canvas, rect_grown(field, -2), COLOUR_INK);
    const int32_t width = font_width(size, self->text);
    const Point at = {PAGE_CENTRE - width / 2, rect_centre(field).y - font_height(size) / 2};
    if (self->is_fresh) {
        canvas_fill(canvas, (Rect){at.x - 1, at.y, width + 2, font_height(size)}, COLOUR_NAVY);
    }
    font_draw(app->font, canvas, at, page_style(size, ALIGN_LEFT, COLOUR_WHITE), self->text);
    if (app->ticks % 64 < 40) {
        canvas_fill(canvas, (Rect){at.x + width + 2, at.y + 2, 2, font_height(size) - 4},
                    COLOUR_GOLD);
    }
    font_draw(app->font, canvas, (Point){PAGE_CENTRE, field.y + 41},
              page_style(FONT_SMALL, ALIGN_CENTRE, self->fault ? COLOUR_RED : COLOUR_MIST),
              self->fault != NULL ? self->fault : self->prompt.help);
}

static void draw(Screen *screen, App *app, Canvas *canvas) {
    const EntryScreen *self = (EntryScreen *)screen;
    const Menu *menu = &screen->menu;
    const int32_t bottom = menu->items[menu->count - 1].rect.y + 34;
    page_header(app, canvas, self->prompt.title);
    page_panel(canvas, (Rect){PAGE_CENTRE - 210, 72, 420, bottom - 72}, false);
    draw_field(self, app, canvas);
    for (const MenuItem *item = menu->items; item->label[0] == '\0'; item++) {
        const bool selected = item == menu_selected(menu);
        widget_panel(canvas, item->rect, selected ? COLOUR_GOLD : COLOUR_SLATE);
        canvas_fill(canvas, rect_grown(item->rect, -2), selected ? COLOUR_VIOLET : COLOUR_DUSK);
        font_printf(app->font, canvas, (Point){rect_centre(item->rect).x, item->rect.y + 5},
                    page_style(FONT_MEDIUM, ALIGN_CENTRE, COLOUR_WHITE), "%c", item->id);
    }
    page_buttons(app, canvas, menu);
    page_footer(app, canvas,
                app->last_device == DEVICE_KEYBOARD
                    ? _("Type, or pick  {Ctrl+V} Paste  {Ctrl+C} Copy")
                    : _("{X} Erase"),
                _("Choose"), _("Cancel"));
}

static void open_entry(Screen *screen, App *app, const Next *next) {
    (void)app;
    EntryScreen *self = (EntryScreen *)screen;
    self->prompt = next->prompt;
    self->is_fresh = *next->prompt.initial != '\0';
    text_copy(self->text, sizeof self->text, next->prompt.initial);
}

const ScreenClass entry_screen = {
    .name = "entry",
    .size = sizeof(EntryScreen),
    .open = open_entry,
    .enter = enter,
    .layout = layout,
    .handle = handle,
    .choose = choose,
    .draw = draw,
    .close = close_entry,
};
