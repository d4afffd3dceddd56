/* Makes a map that was drawn for another game pass our checks. */
#pragma once

#include "level/draft.h"

/* Moves or leaves out whatever level_check would refuse, with a warning for each. False if memory
 * runs out. */
bool draft_repair(Draft *draft);
