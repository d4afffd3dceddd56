/* The best call of the game in progress, played over and over from its replay. */
#pragma once

#include "app/context.h"

/* All zero, it has nothing to show. */
typedef struct Clip {
    Replay *replay;
    Presenter *presenter;
    Canvas picture;
    int32_t first, last, frame;
    Point focus; /* in the world */
} Clip;

/* It stays empty if no call has killed, or if the replay begins after the best one. */
bool clip_open(Clip *clip, App *app, Error *error);
bool clip_advance(Clip *clip, Error *error);
void clip_draw(Clip *clip, App *app, Canvas *canvas, Rect window);
void clip_free(Clip *clip);
