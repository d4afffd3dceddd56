/* How a run is shown in a list: a picture of a moment, and the name of the place. */
#pragma once

#include "app/context.h"
#include "app/game/place.h"

/* Makes a canvas of the Scene as it looks in play, with no HUD. */
bool run_picture(App *app, const Scene *scene, Canvas *picture, Error *error);
