/* Edge arrows: where, out of view, the player needs to go. */
#pragma once

#include "sim/entity.h"

void pointers_find(const World *world, Scene *scene);
