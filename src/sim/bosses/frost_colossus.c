/* The Frost Colossus is bared by a call, and punched. Then it wears a frost that only another
 * element gets through, and at the last it is shielded but for after a stomp. */
#include "sim/bosses/boss.h"

const BossClass frost_colossus_class = {
    GIANT("frost_colossus", "element"),
    .stages = {{WEAK_TO_PUNCHES, BARRAGE_RAY, .meteors = 7},
               {WEAK_TO_OTHER_ELEMENT, BARRAGE_WALL, .meteors = 9},
               {WEAK_AFTER_ATTACK, BARRAGE_RING, .meteors = 9}},
};
