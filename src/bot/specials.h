/* How a bot uses each hero's special. Those that return a number return buttons. */
#pragma once

#include "bot/mind.h"

/* With no Defender: swat, absorb or fly until the sky is clear. May change the wanted move. */
int32_t specials_fight_sky(Mind *mind, Point *move);

int32_t specials_on_the_ground(const Mind *mind, bool is_cornered);

/* Whether its special can take a called shot, and will be ready for one that is called now. */
bool specials_can_catch(const Mind *mind);

/* Stays under its own call to swat or absorb it: always when it `must`, and otherwise when it
 * cannot get out or has the chance to carry it. May change the wanted move. */
int32_t specials_catch_call(Mind *mind, bool must, Point *move);
