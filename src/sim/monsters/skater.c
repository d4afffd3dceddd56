/* A swarmer that comes in a line: each keeps to the hero's own tracks, and is quicker on them. So a
 * hero who runs straight has them all in a row. */
#include "sim/heroes/hero.h"
#include "sim/monsters/swarm.h"

enum {
    HASTE_PERCENT = 120
};

/* The freshest square of the hero's trail that is next to it. */
static bool find_track(const World *world, const Entity *self, const Entity *quarry, Point *track) {
    const Player *player = entity_is(quarry, FAMILY_HERO) ? player_peek(world, quarry) : NULL;
    for (int32_t age = 0; player != NULL && age < player->trail_length; age++) {
        *track = player->trail[age];
        if (point_steps(*track, self->square) <= 1) {
            return !point_equals(*track, self->square);
        }
    }
    return false;
}

static void follow_tracks(World *world, Entity *self, const Entity *quarry) {
    Point track = self->square;
    const int32_t speed = self->speed;
    const bool has_track = find_track(world, self, quarry, &track);
    self->speed = int_scale(speed, HASTE_PERCENT, 100);
    const bool has_moved =
        has_track && monster_try_step(world, self, point_sub(track, self->square));
    self->speed = speed;
    if (!has_moved) {
        monster_pursue(world, self, quarry);
    }
}

const MonsterClass skater_class = {SWARMER("skater", "", monster_describe),
                                   .advance = follow_tracks, .own_business = monster_wander};
