/* How each screen is opened. All push it on the stack, unless a comment says otherwise. */
#pragma once

#include "app/game/game.h"

extern const char *const mode_titles[MODE_COUNT];

/* Ends the game that is being played, if any, and replaces the whole stack. */
void title_open(App *app);

void modes_open(App *app);
void levels_open(App *app);
void options_open(App *app);
void controls_open(App *app);
void scores_open(App *app);
void bestiary_open(App *app);
void credits_open(App *app);
void saves_open(App *app);
void replays_open(App *app);
void watch_open(App *app, const char *path);

/* With the cursor on a level of the campaign. */
void world_map_open(App *app, int32_t level);

/* Starts the plan with the hero that is chosen. */
void heroes_open(App *app, const Plan *plan);

/* For a player who is joining the game on that device. */
void heroes_open_to_join(App *app, int32_t device);

/* Chapter N leads into world N, counted from 0; the one after the last world is the ending. */
void story_open(App *app, int32_t chapter);

/* These show `app->game`. play_open replaces the whole stack. */
void play_open(App *app);
void pause_open(App *app);
void perks_open(App *app);
void results_open(App *app);

/* A question or a piece of bad news. The dialog is popped before `answer` is called with the
 * number of the choice; going back just pops it. */
enum {
    DIALOG_MAX_CHOICES = 3
};

typedef struct Dialog {
    const char *title, *text; /* the text is copied */
    bool is_problem;
    const char *choices[DIALOG_MAX_CHOICES];
    void (*answer)(App *app, int32_t choice, int32_t subject); /* may be null */
    int32_t subject;
} Dialog;

void dialog_open(App *app, Dialog dialog);
bool dialog_is_open(const App *app);

/* A short text, typed or picked letter by letter. `accept` is called with the entry screen already
 * popped, unless `check` refuses the text. */
typedef struct Entry {
    const char *title, *help, *initial;
    int32_t max_letters;
    bool digits_only;
    const char *(*check)(const char *text); /* returns what is wrong, or null */
    void (*accept)(App *app, const char *text);
} Entry;

void entry_open(App *app, Entry entry);
