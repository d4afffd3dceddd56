/* Puts a frame together from backdrop, screen, transition and notice, and knows when there is
 * nothing new to draw. */
#pragma once

#include "app/short_text.h"
#include "present/canvas.h"

typedef struct App App;

/* Starts as {0}. */
typedef struct Painter {
    Canvas canvas;
    Canvas backdrop;
    bool backdrop_is_stale;
    Canvas court; /* behind the last diorama */
    int32_t court_theme;
    bool shows_back; /* the last frame had a Back button */

    Canvas previous; /* the last frame of the screen before, during a transition */
    int32_t transition_ticks;
    bool is_cut;

    ShortText notice;
    bool notice_is_warning;
    int32_t notice_ticks;

    bool is_dirty;
    int32_t idle_ticks; /* since the player did anything */
    int32_t frames;     /* shown so far */
} Painter;

/* The next frame is drawn, whatever the screen's pace. */
void painter_wake(Painter *painter);

void painter_begin_transition(Painter *painter, bool is_cut);
void painter_show_notice(Painter *painter, const char *text, bool is_warning);

/* Of the notice's bar, which in play lies along the top; 0 if none is showing. */
int32_t painter_notice_height(const App *app, const Canvas *canvas);
void painter_tick(App *app);

/* Draws on `painter.canvas`. */
bool painter_draw(App *app, Error *error);

/* Draws and shows a frame, if it would differ from the last and can be seen. */
bool painter_refresh(App *app, Error *error);

/* Nothing moves, and the player has done nothing for a while. */
bool painter_is_idle(const App *app);

void painter_free(Painter *painter);
