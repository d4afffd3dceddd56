/* What actors give off as they go: exhaust, dust, smoke and afterimages. */
#pragma once

#include "present/effects/effects.h"

void effects_leave_trails(Effects *effects, const LastScene *last);
