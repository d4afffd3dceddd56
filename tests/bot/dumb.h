/* The dumb players. Each finds its way and flies the Defender as well as the expert does. */
#pragma once

#include "bot/match.h"

/* That of the bot which gives it its route. */
Skill dumb_skill(Contender contender);

/* Adds to that bot's buttons, or takes their place. It leaves a real bot's alone. */
void dumb_press(const Entry *entry, const World *world, int32_t *buttons);
