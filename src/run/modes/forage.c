/* Gathering on a bare map, in a terminal. Its command makes the map, of the size asked for. */
#include "base/translatable.h"
#include "run/mode.h"
#include "sim/goals/goal.h"

const ModeClass forage_mode = {
    .name = "forage",
    .title = N_("Forage"),
    .rules = RULES_FORAGE,
    .prepare = forage_scatter,
};
