/* The ram lines up on a hero, paws the ground and charges. It tramples monsters, breaks what is
 * fragile, and is dazed when it meets a wall. */
#include "sim/monsters/monster.h"

const MonsterClass ram_class = {
    .entity = {MONSTER("ram", "speed sight time score"), .lesson = ATTACK_CHARGE,
               .step = monster_step, .on_hit = monster_on_hit, .describe = monster_describe},
    .can_attack = monster_charge_if_in_line,
    .attack = monster_charge,
    .can_detect = monster_hunts_by_sight,
    .advance = monster_pursue,
    .own_business = monster_wander,
    .carry_on = monster_charge,
};
