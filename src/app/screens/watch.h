/* Watching a replay. watch.c runs the player, and watch_bar.c draws its controls. */
#pragma once

#include "app/screen.h"
#include "store/replay.h"

enum {
    WATCH_SPEEDS = 7, /* each twice the one before */
    WATCH_NORMAL_SPEED = 2,
    WATCH_TAKE_OVER_KEY = SDL_SCANCODE_T,
};

typedef struct Watch {
    Screen screen;
    Replay *replay;
    Presenter *presenter;
    int32_t frame;
    int32_t speed;
    int32_t quarters; /* of a frame, toward the next */
    bool is_paused, is_dragging;
    int32_t bar_ticks; /* until the controls hide themselves */
} Watch;

/* What the mouse can press. */
typedef enum WatchButton {
    WATCH_PAUSE,
    WATCH_SLOWER,
    WATCH_FASTER,
    WATCH_TAKE_OVER,
    WATCH_BACK,
    WATCH_TIMELINE,
    WATCH_BUTTON_COUNT,
} WatchButton;

static inline bool watch_is_at_end(const Watch *watch) {
    return watch->frame == replay_last_frame(watch->replay);
}

static inline bool watch_shows_bar(const Watch *watch) {
    return watch->bar_ticks > 0 || watch_is_at_end(watch);
}

static inline bool watch_is_playing(const Screen *screen) {
    return !((const Watch *)screen)->is_paused;
}

static inline bool watch_can_take_over(const Watch *watch) {
    return replay_is_current(watch->replay) && replay_scene(watch->replay)->hud.phase != PHASE_OVER;
}

Rect watch_button_rect(const Watch *watch, WatchButton button);

/* The frame under a point of the timeline. */
int32_t watch_frame_at(const Watch *watch, int32_t x);

/* The rows along the top that watch_draw_bar draws over. */
int32_t watch_covered_top(const Watch *watch);

void watch_draw_bar(const Watch *watch, App *app, Canvas *canvas);
