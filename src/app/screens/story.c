/* A few lines between two levels, or the ending, spelt out a page at a time. */
#include "app/screen.h"
#include "app/ui/diorama.h"
#include "app/ui/page.h"
#include "content/translations.h"
#include "present/letters.h"

enum {
    LETTERS_A_TICK = 2,
    LINE_HEIGHT = 20,
    LINE_WIDTH = 468,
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

    for (; count > 0 && *text != '\0'; count--) {
        letter_take(&text);
    }
    return text;
}

static const char *next_page(const char *page) {
    for (int32_t line = 0; line < PAGE_LINES; line++) {
        font_take_line(FONT_SMALL, &page, LINE_WIDTH);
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
        self->letters = PAGE_LINES * LINE_WIDTH;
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
    page_heading(app, canvas, 22, content_text(screen->content, self->story->named.title));
    page_panel(canvas, panel, false);
    diorama_draw(app, canvas, (Rect){panel.x + 6, panel.y + 6, panel.width - 12, 150},
                 &self->story->picture);
    const char *spelt = skip_letters(self->page, self->letters);
    const char *rest = self->page;
    for (int32_t row = 0; row < PAGE_LINES && rest < spelt; row++) {
        const TextLine line = font_take_line(FONT_SMALL, &rest, LINE_WIDTH);
        const Point at = {PAGE_CENTRE - line.width / 2, panel.y + 172 + row * LINE_HEIGHT};
        font_printf(app->font, canvas, at, page_style(FONT_SMALL, ALIGN_LEFT, COLOUR_WHITE), "%.*s",
                    (int)((spelt < line.end ? spelt : line.end) - line.start), line.start);
    }
    page_footer(app, canvas, NULL, _("Go on"), _("Skip"));
}

static void open_story(Screen *screen, App *app, const Next *next) {
    (void)app;
    StoryScreen *self = (StoryScreen *)screen;
    self->story = next->story;
    self->page = content_text(screen->content, next->story->text);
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
