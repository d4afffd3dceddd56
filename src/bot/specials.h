/* How a bot uses each hero's special. Both return buttons. */
#pragma once

#include "bot/mind.h"

/* With no Defender: swat, absorb or fly until the sky is clear. May change the wanted move. */
int32_t specials_fight_sky(Mind *mind, Point *move);

int32_t specials_on_the_ground(const Mind *mind, bool is_cornered);
