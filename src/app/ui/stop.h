/* A stop of the Expedition's route, in signs and in words. */
#pragma once

#include "app/context.h"

/* What follows its raid: a prize's family, or the sign of a shop, shrine, rest or hangar. */
Image stop_reward_image(const App *app, const RouteStop *stop);
Image stop_goal_image(const App *app, const RouteStop *stop);

/* Its goal, sky, danger and reward, side by side. */
void stop_draw_facts(App *app, Canvas *canvas, Rect box, const RouteStop *stop);
