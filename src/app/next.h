/* What a screen returns, to say what happens next. The router carries it out. */
#pragma once

#include "app/game/plan.h"
#include "app/input/bindings.h"
#include "store/replay.h"

/* To add a screen, add a row, and a file in screens/ that defines the class. A comment names the
 * field of Next that the screen reads. */
#define EACH_SCREEN(ROW)                                                                           \
    ROW(SCREEN_TITLE, title_screen) /* ends the game in progress, if any */                        \
    ROW(SCREEN_MODES, modes_screen)                                                                \
    ROW(SCREEN_LEVELS, levels_screen)                                                              \
    ROW(SCREEN_TRICKS, tricks_screen)                                                              \
    ROW(SCREEN_PACKS, packs_screen) /* content, for the cursor */                                  \
    ROW(SCREEN_PACK, pack_screen)   /* content */                                                  \
    ROW(SCREEN_ONLINE, online_screen)                                                              \
    ROW(SCREEN_LOBBY, lobby_screen)                                                                \
    ROW(SCREEN_OPTIONS, options_screen)                                                            \
    ROW(SCREEN_CONTROLS, controls_screen)                                                          \
    ROW(SCREEN_MISSING_KEY, missing_key_screen) /* seat, action */                                 \
    ROW(SCREEN_SCORES, scores_screen)                                                              \
    ROW(SCREEN_BESTIARY, bestiary_screen)                                                          \
    ROW(SCREEN_CREDITS, credits_screen)                                                            \
    ROW(SCREEN_SAVES, saves_screen)                                                                \
    ROW(SCREEN_REPLAYS, replays_screen)                                                            \
    ROW(SCREEN_WATCH, watch_screen)         /* replay */                                           \
    ROW(SCREEN_WORLD_MAP, world_map_screen) /* level */                                            \
    ROW(SCREEN_STORY, story_screen)         /* story */                                            \
    ROW(SCREEN_HEROES, heroes_screen)       /* plan */                                             \
    ROW(SCREEN_JOIN, join_screen)           /* device */                                           \
    ROW(SCREEN_EXPEDITION, expedition_screen)                                                      \
    ROW(SCREEN_HISTORY, history_screen)                                                            \
    ROW(SCREEN_PERKS, perks_screen)                                                                \
    ROW(SCREEN_FEATS, feats_screen)                                                                \
    ROW(SCREEN_PLAY, play_screen)                                                                  \
    ROW(SCREEN_PAUSE, pause_screen)                                                                \
    ROW(SCREEN_HOLDINGS, holdings_screen)                                                          \
    ROW(SCREEN_OFFER, offer_screen)                                                                \
    ROW(SCREEN_ROUTE, route_screen)                                                                \
    ROW(SCREEN_EXPEDITION_END, expedition_end_screen)                                              \
    ROW(SCREEN_RESULTS, results_screen)                                                            \
    ROW(SCREEN_DIALOG, dialog_screen) /* dialog */                                                 \
    ROW(SCREEN_ENTRY, entry_screen)   /* prompt */

#define SCREEN_ID(id, class) id,
typedef enum ScreenId {
    SCREEN_NONE,
    EACH_SCREEN(SCREEN_ID)
} ScreenId;

enum {
    NEXT_MAX_SCREENS = 4,
    DIALOG_MAX_CHOICES = 3,
};

typedef struct Next Next;

/* A question or a piece of bad news. */
typedef struct Dialog {
    const char *title;
    char text[2 * sizeof(Error)];
    bool is_problem;
    const char *choices[DIALOG_MAX_CHOICES];
    Next (*answer)(App *app, int32_t choice); /* may be null; not called on going back */
} Dialog;

/* Asks for a short text. `accept` gets it unless `check` refuses it. */
typedef struct TextPrompt {
    const char *title, *help, *initial;
    int32_t max_letters;
    bool digits_only;
    bool is_address;                        /* it is long, and has a colon and a slash */
    const char *(*check)(const char *text); /* returns what is wrong, or null */
    void (*accept)(App *app, const char *text);
} TextPrompt;

struct Next {
    bool passes;                      /* from `handle` only: the gesture goes on to the menu */
    bool closes;                      /* first the top screen is closed */
    ScreenId opens[NEXT_MAX_SCREENS]; /* then these are opened, the last on top */

    const Content *content;
    int32_t level; /* in its pack's order, for the cursor */
    const StoryInfo *story;
    int32_t device; /* of the player who joins */
    int32_t seat;
    Action action;
    Replay *replay; /* which the screen frees */
    GamePlan plan;
    Dialog dialog;
    TextPrompt prompt;
};

#define NEXT_STAY ((Next){0})
#define NEXT_PASS ((Next){.passes = true})
#define NEXT_CLOSE ((Next){.closes = true})

static inline Next next_screen(ScreenId id) {
    return (Next){.opens = {id}};
}

/* One more on top of those that it opens. */
static inline void next_add(Next *next, ScreenId id) {
    int32_t at = 0;
    while (at < NEXT_MAX_SCREENS - 1 && next->opens[at] != SCREEN_NONE) {
        at++;
    }
    next->opens[at] = id;
}

/* A pack's page, over the menus that lead to it. */
static inline Next next_pack(const Content *content) {
    return (Next){.opens = {SCREEN_TITLE, SCREEN_PACKS, SCREEN_PACK}, .content = content};
}

/* Opens the dialog, with that text. */
Next next_dialog(Dialog dialog, const char *format, ...) PRINTF_LIKE(2, 3);

/* Opens a dialog that only reports the error. */
Next next_problem(const char *title, const Error *error);
