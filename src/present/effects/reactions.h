/* What each event looks like. */
#pragma once

#include "present/effects/effects.h"

/* Returns false, and does nothing, for an event that is too far out of view to be seen. */
bool effects_react(Effects *effects, const LastScene *last, const Event *event);
