/* The Hive Queen is hurt only by the closing of her vents. Then she resists each element that hurts
 * her, and at the last her swarm shields her. */
#include "sim/bosses/boss.h"

const BossClass hive_queen_class = {
    GIANT("hive_queen", "sight"),
    .stages = {{WEAK_AT_ROOTS, BARRAGE_WALL, .meteors = 7},
               {WEAK_TO_CHANGE, BARRAGE_RAY, .meteors = 9, .charges = true},
               {WEAK_TO_SLAUGHTER, BARRAGE_RING, .meteors = 9, .charges = true}},
};
