#include "bot/dumb.h"

#include "sim/heroes/party.h"
#include "sim/world.h"

enum {
    USUAL_GAP_TICKS = 10, /* six presses a second */
    USUAL_RADIUS = 4,
    MOVES = BUTTON_UP | BUTTON_DOWN | BUTTON_LEFT | BUTTON_RIGHT,
};

Skill dumb_skill(Contender contender) {
    Skill skill = bot_skills[BOT_REGULAR];
    skill.wanted_crowd = 0;
    return contender == DUMB_NO_CALL ? skill : (Skill){.special_percent = 100, .is_heedless = true};
}

/* Call first and dash just after, which is the best order. */
static int32_t mash(int32_t tick, int32_t gap) {
    return (tick % gap == 0 ? BUTTON_CALL : 0) | (tick % gap == 2 ? BUTTON_DASH : 0);
}

/* It goes round and round, while drifting along the route as a player who circles would. */
static int32_t circle(const World *world, int32_t radius, int32_t routed) {
    const int32_t ticks_a_side = radius * TILE_PX * SUBPIXELS * 3 / 4 / world->entities[0].speed;
    const int32_t side = world->run.tick / int_max(1, ticks_a_side) % (DIRECTION_COUNT + 3);
    return side < DIRECTION_COUNT ? buttons_from_step(direction_step(side)) : routed & MOVES;
}

void dumb_press(const Entry *entry, const World *world, int32_t *buttons) {
    const int32_t tick = world->run.tick;
    if (party_is_piloting(world) || entry->contender < DUMB_WALKER ||
        entry->contender == DUMB_NO_CALL) {
        return;
    }
    if (entry->contender == DUMB_CIRCLER) {
        *buttons = circle(world, entry->knack > 0 ? entry->knack : USUAL_RADIUS, *buttons) |
                   mash(tick, USUAL_GAP_TICKS) | (tick % USUAL_GAP_TICKS == 5 ? BUTTON_SPECIAL : 0);
    } else if (entry->contender == DUMB_MASHER) {
        *buttons |= mash(tick, entry->knack > 2 ? entry->knack : USUAL_GAP_TICKS);
    }
    /* Letting go now and then gets it out of a blob. */
    *buttons = world->players[0].captor != 0 && tick % 2 == 0 ? *buttons & ~BUTTON_ATTACK
                                                              : *buttons | BUTTON_ATTACK;
}
