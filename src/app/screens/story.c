/* A few lines before each world, and the ending. */
#include <string.h>

#include "app/screen.h"
#include "app/ui/diorama.h"
#include "app/ui/page.h"

typedef struct Chapter {
    const char *title, *text;
    Diorama picture;
} Chapter;

static const Chapter chapters[CAMPAIGN_WORLDS + 1] = {
    {"The Mossy Abbey",
     "The saucers came for the roofs first, and then for the gold beneath.\n"
     "The monsters of the old abbey will not give it up, to them or to you.\n"
     "But saucers are poor shots, and goblins look up too late.",
     {THEME_ABBEY,
      {{KIND_PLAIN, POSE_MOVE, EAST, {-80, 0}, NULL},
       {.sprite = "tile.chest", .at = {0, 0}},
       {KIND_GOBLIN, POSE_IDLE, WEST, {30, 0}, NULL},
       {KIND_RANGER, POSE_IDLE, WEST, {70, 0}, NULL},
       {KIND_SIMPLE_SAUCER, POSE_IDLE, EAST, {28, -44}, NULL},
       {KIND_FAST_SHIP, POSE_MOVE, EAST, {-50, -48}, NULL}}}},
    {"The Drowned Temple",
     "The Ogre King's crown rolls to your feet. It has a price tag on it.\n"
     "Someone up there has been paying him to gather the gold in one place.\n"
     "The saucers' trail leads downriver, to a temple half under water.",
     {THEME_TEMPLE,
      {{KIND_OGRE_KING, POSE_HURT, EAST, {-75, 0}, NULL},
       {KIND_PLAIN, POSE_MOVE, EAST, {-5, 0}, NULL},
       {.sprite = "tile.key", .at = {25, 0}},
       {KIND_MUGGER, POSE_MOVE, EAST, {60, 0}, NULL},
       {KIND_ABDUCTOR, POSE_IDLE, EAST, {80, -44}, NULL}}}},
    {"The Observatory",
     "The Harvester coughs up a year of stolen treasure, and one damp map.\n"
     "It shows a mountain, a telescope, and a great many arrows pointing down.\n"
     "They steer by the old observatory. Bring a coat, and mind the mirrors.",
     {THEME_OBSERVATORY,
      {{KIND_HARVESTER, POSE_HURT, EAST, {-65, -28}, NULL},
       {KIND_PLAIN, POSE_MOVE, EAST, {10, 0}, NULL},
       {KIND_MIRROR_CRAB, POSE_IDLE, WEST, {55, 0}, NULL},
       {KIND_RAM, POSE_IDLE, WEST, {92, 0}, NULL}}}},
    {"The Foundry",
     "The Colossus melts, and the great lens clears. You put your eye to it.\n"
     "So that is where the gold goes: they are casting it into more saucers.\n"
     "One foundry, one mothership, and one of you. It hardly seems fair on them.",
     {THEME_FOUNDRY,
      {{KIND_PLAIN, POSE_IDLE, EAST, {-85, 0}, NULL},
       {KIND_DEFENDER, POSE_IDLE, EAST, {-55, -5}, NULL},
       {KIND_MOTHERSHIP, POSE_IDLE, EAST, {45, -26}, NULL}}}},
    {"Saucerfall",
     "The Mothership comes down in a rain of gold that lasts until morning.\n"
     "The roofs are found behind the foundry, neatly stacked, and put back.\n"
     "The goblins say that they miss the stars. You leave them a skylight.",
     {THEME_ABBEY,
      {{KIND_GOBLIN, POSE_IDLE, EAST, {-70, 0}, NULL},
       {KIND_STUDENT, POSE_SLEEP, EAST, {-98, 0}, NULL},
       {.sprite = "tile.chest", .at = {-28, 0}},
       {KIND_PLAIN, POSE_IDLE, SOUTH, {0, 0}, NULL},
       {.sprite = "tile.chest", .at = {28, 0}},
       {KIND_BLOB, POSE_IDLE, WEST, {66, 0}, NULL},
       {KIND_GHOST, POSE_IDLE, WEST, {92, -22}, NULL}}}},
};

enum {
    LETTERS_A_TICK = 2,
    LINE_HEIGHT = 20,
};

typedef struct StoryScreen {
    Screen screen;
    int32_t chapter;
    int32_t letters; /* shown so far */
} StoryScreen;

static int32_t length_of(const StoryScreen *self) {
    return (int32_t)strlen(chapters[self->chapter].text);
}

static Next tick(Screen *screen, App *app) {
    StoryScreen *self = (StoryScreen *)screen;
    if (self->letters < length_of(self)) {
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
    if (self->letters < length_of(self)) {
        self->letters = length_of(self);
        return NEXT_STAY;
    }
    sound_play_ui(app->sound, UI_SOUND_CONFIRM);
    return NEXT_CLOSE;
}

static void draw(Screen *screen, App *app, Canvas *canvas) {
    const StoryScreen *self = (StoryScreen *)screen;
    const Chapter *chapter = &chapters[self->chapter];
    const Rect panel = {74, 62, 492, 246};
    page_heading(app, canvas, 22, chapter->title);
    page_panel(canvas, panel, false);
    diorama_draw(app, canvas, (Rect){panel.x + 6, panel.y + 6, panel.width - 12, 150},
                 &chapter->picture);
    Point at = {0, panel.y + 172};
    for (const char *line = chapter->text; line - chapter->text < self->letters && *line != '\0';) {
        const int32_t length = (int32_t)strcspn(line, "\n");
        const int32_t shown = int_min(length, self->letters - (int32_t)(line - chapter->text));
        at.x = PAGE_CENTRE - length * font_width(FONT_SMALL, " ") / 2;
        font_printf(app->font, canvas, at, page_style(FONT_SMALL, ALIGN_LEFT, COLOUR_WHITE), "%.*s",
                    shown, line);
        at.y += LINE_HEIGHT;
        line += length + (line[length] == '\n');
    }
    page_footer(app, canvas, NULL, "Go on", "Skip");
}

static void open_story(Screen *screen, App *app, const Next *next) {
    (void)app;
    ((StoryScreen *)screen)->chapter = next->chapter;
}

const ScreenClass story_screen = {
    .name = "story",
    .size = sizeof(StoryScreen),
    .open = open_story,
    .handle = handle,
    .tick = tick,
    .draw = draw,
};
