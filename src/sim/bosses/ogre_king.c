/* The Ogre King takes any call at first. Then he is shielded but for after a stomp or a charge,
 * and at the last until one call has killed a crowd of his monsters. */
#include "sim/bosses/boss.h"

const BossClass ogre_king_class = {
    GIANT("ogre_king", "sight"),
    .stages = {{WEAK_TO_CALLS, BARRAGE_WALL, .meteors = 5},
               {WEAK_AFTER_ATTACK, BARRAGE_RAY, .meteors = 7, .charges = true},
               {WEAK_TO_SLAUGHTER, BARRAGE_RING, .meteors = 8, .charges = true}},
};
