/* What release 1.0 stored, brought up to date as it is read. Nothing else knows of the difference.
 */
#pragma once

#include "sim/world.h"
#include "store/replay.h"

enum {
    RULES_OF_1_0 = 1
};

void upgrade_world_from_1_0(World *world);
void upgrade_info_from_1_0(ReplayInfo *info);
