/* A picture of a game that has no window. */
#pragma once

#include "base/error.h"
#include "sim/event.h"
#include "sim/scene.h"

typedef struct Screenshot Screenshot;

/* Loads the art. Needs no display. */
Screenshot *screenshot_create(Error *error);
void screenshot_free(Screenshot *screenshot);

/* Call for each tick, so that the picture has the effects of the last moments in it. */
void screenshot_feed(Screenshot *screenshot, const Scene *scene, Events events);

/* Draws the last Scene that was fed, as a PNG. */
bool screenshot_save(Screenshot *screenshot, const char *path, Error *error);
