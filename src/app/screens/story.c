/* A few lines between two levels, or the ending, spelt out a page at a time. */
#include "app/screen.h"
#include "app/ui/diorama.h"
#include "app/ui/page.h"
#include "base/utf8.h"

enum {
    LETTERS_A_TICK = 2,
    LINE_HEIGHT = 20,
    LINE_LETTERS = 78,
    PAGE_LINES = 3,
};

typedef struct StoryScreen {
    Screen screen;
    const StoryInfo *story;
    const char *page; /* within its text */
    int32_t letters;  /* of that, shown so far */
} StoryScreen;

/* The place so many letters on, or the end of the text. */
static const char *skip_letters(const char *text, int32_t count) {
    uint32_t letter = 0;
    for (; count > 0 && *text != '\0'; count--) {
        text += int_max((int32_t)utf8_decode(text, &letter), 1);
    }
    return text;
}

/* At a line break, or else after the last word that fits. */
static const char *line_end(const char *line) {
    const char *limit = skip_letters(line, LINE_LETTERS);
    const char *end = limit;
    for (const char *at = line; at <= limit; at++) {
        if (*at == '\n' || *at == '\0') {
            return at;
        }
        end = *at == ' ' ? at : end;
    }
    return end;
}

static const char *next_line(const char *line) {
    const char *end = line_end(line);
    return end + (*end == ' ' || *end == '\n');
}

static const char *next_page(const char *page) {
    for (int32_t line = 0; line < PAGE_LINES; line++) {
        page = next_line(page);
    }
    return page;
}

static bool is_spelling(const StoryScreen *self) {
    return skip_letters(self->page, self->letters) < next_page(self->page);
}

static Next enter(Screen *screen, App *app) {
    const StoryInfo *story = ((StoryScreen *)screen)->story;
    if (story->music != NULL) {
        sound_set_music(app->sound, story->music);
    }
    return NEXT_STAY;
}

static Next tick(Screen *screen, App *app) {
    StoryScreen *self = (StoryScreen *)screen;
    if (is_spelling(self)) {
        self->letters += LETTERS_A_TICK;
        painter_wake(&app->painter);
    }
    return NEXT_STAY;
}

static Next handle(Screen *screen, App *app, const Gesture *gesture) {
    StoryScreen *self = (StoryScreen *)screen;
    if (gesture->command != COMMAND_CONFIRM && gesture->command != COMMAND_CLICK) {
        return NEXT_PASS;
    }
    if (is_spelling(self)) {
        self->letters = PAGE_LINES * (LINE_LETTERS + 1);
        return NEXT_STAY;
    }
    sound_play_ui(app->sound, UI_SOUND_CONFIRM);
    self->page = next_page(self->page);
    self->letters = 0;
    return *self->page == '\0' ? NEXT_CLOSE : NEXT_STAY;
}

static void draw(Screen *screen, App *app, Canvas *canvas) {
    const StoryScreen *self = (StoryScreen *)screen;
    const Rect panel = {74, 62, 492, 246};
    page_heading(app, canvas, 22, self->story->named.title);
    page_panel(canvas, panel, false);
    diorama_draw(app, canvas, (Rect){panel.x + 6, panel.y + 6, panel.width - 12, 150},
                 &self->story->picture);
    const char *spelt = skip_letters(self->page, self->letters);
    const char *line = self->page;
    for (int32_t row = 0; row < PAGE_LINES && line < spelt; row++, line = next_line(line)) {
        const ShortText whole = short_text("%.*s", (int)(line_end(line) - line), line);
        const Point at = {PAGE_CENTRE - font_width(FONT_SMALL, whole.text) / 2,
                          panel.y + 172 + row * LINE_HEIGHT};
        font_printf(app->font, canvas, at, page_style(FONT_SMALL, ALIGN_LEFT, COLOUR_WHITE), "%.*s",
                    (int)(spelt - line), whole.text);
    }
    page_footer(app, canvas, NULL, "Go on", "Skip");
}

static void open_story(Screen *screen, App *app, const Next *next) {
    (void)app;
    StoryScreen *self = (StoryScreen *)screen;
    self->story = next->story;
    self->page = next->story->text;
}

/* A game sets its own music as soon as it goes on. */
static void close_story(Screen *screen, App *app) {
    if (((StoryScreen *)screen)->story->music != NULL && app->game == NULL) {
        sound_set_music(app->sound, "title");
    }
}

const ScreenClass story_screen = {
    .name = "story",
    .size = sizeof(StoryScreen),
    .open = open_story,
    .enter = enter,
    .handle = handle,
    .tick = tick,
    .draw = draw,
    .close = close_story,
};
