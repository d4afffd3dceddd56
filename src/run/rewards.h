/* What the Expedition offers after a raid. */
#pragma once

#include "sim/world.h"

/* The stop's reward, after a boss a rest, and last the ways on. Empty once all are answered. */
Offer rewards_next(const World *world);
