#include "sim/medals.h"

#include "sim/monsters/monster.h"
#include "sim/score.h"

enum {
    MEDAL_BONUS = 1000,
    BONUS_A_SECOND = 20, /* under par */
};

void medals_count_kill(World *world, const Entity *victim, const Hit *hit) {
    medals_count(world, CHALLENGE_KILLS);
    if (hit->type == HIT_ELEMENT) {
        medals_count(world, CHALLENGE_SPREAD_KILLS);
    }
    if (monster_class(victim)->is_rooted) {
        medals_count(world, CHALLENGE_BURROWS);
    }
    if (hit->type == HIT_BLAST && kind_class(&world->tuning, hit->by)->family == FAMILY_UFO &&
        hit->player >= 0) {
        medals_count(world, CHALLENGE_WRECK_KILLS);
    }
}

static bool meets_challenge(const World *world) {
    const Challenge challenge = world->settings.challenge;
    const int32_t count = world->level.counts[challenge.type];
    return challenge.type != CHALLENGE_NONE &&
           (challenge_is_a_limit(challenge.type) ? count <= challenge.amount
                                                 : count >= challenge.amount);
}

static int32_t spare_ticks(const World *world) {
    return world->settings.par_seconds * TICKS_PER_SECOND - world->level.ticks;
}

int32_t medals_met(const World *world) {
    const LevelState *level = &world->level;
    return (level->treasure_lost == 0 && level->treasure_left <= 0 ? MEDAL_TREASURE : 0) |
           (level->times_hurt == 0 ? MEDAL_UNHURT : 0) |
           (world->settings.par_seconds > 0 && spare_ticks(world) >= 0 ? MEDAL_PAR : 0) |
           (meets_challenge(world) ? MEDAL_OWN : 0);
}

void medals_award(World *world) {
    LevelState *level = &world->level;
    level->medals = medals_met(world);
    int32_t bonus = int_max(0, spare_ticks(world)) / TICKS_PER_SECOND * BONUS_A_SECOND;
    for (int32_t medal = 1; medal <= MEDAL_ALL; medal *= 2) {
        bonus += (level->medals & medal) != 0 ? MEDAL_BONUS : 0;
    }
    level->chain = 0;
    score_add(world, bonus, rect_centre(world->view));
}
