/* How a run is shown in a list: a picture of a moment, and the name of the place. */
#pragma once

#include "app/context.h"

/* Makes a canvas of the Scene as it looks in play, with no HUD. */
bool run_picture(App *app, const Scene *scene, Canvas *picture, Error *error);

/* "1-3 Goblin Road", "Endless". */
Error run_title(Mode mode, const char *level_id, const char *level_name);

/* The same with how far it has got: "Endless, depth 4". */
Error run_place(const World *world);
