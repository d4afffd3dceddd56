/* A called shot comes down. Positions are map pixels. */
#pragma once

#include "present/effects/effects.h"

/* `from` is where its beam comes from. */
void spawn_landing(Effects *effects, const Mark *mark, Point from);

/* Lightning from one body to the next. */
void spawn_arc(Effects *effects, Point from, Point to, int32_t delay, int32_t element);

/* A ring of an element, with no footprint to be taken for a call's. */
void spawn_nova(Effects *effects, Point at, int32_t radius, int32_t element);

/* Streaks that rush in from a radius. */
void spawn_inrush(Effects *effects, Point at, int32_t radius);

/* A body that is thrown away from the last landing, or if that is far off, just up. */
void spawn_flung(Effects *effects, Point at, const KindSprites *body);
