/* Reading the queue, the wing, and the saucers on offer. */
#include "library/library.h"
#include "sim/sky/call.h"

static Weapon weapon_at(const SaucerfallGame *game, SaucerfallWeaponList list, int32_t place) {
    const World *world = game->run.world;
    const Offer *offer = &world->run.offer;
    const Entity *queue[QUEUE_PLACES];
    if (place < 0) {
        return (Weapon){0};
    }
    if (list == SAUCERFALL_QUEUE && place < call_queue(world, queue)) {
        return queue[place]->weapon;
    }
    if (list == SAUCERFALL_WING && place < WING_PLACES) {
        return world->run.wing[place];
    }
    const bool is_offered = list == SAUCERFALL_TO_RELEASE && world->level.phase == PHASE_OFFER &&
                            offer->topic == OFFER_RELEASE && place < offer->count;
    return is_offered ? offer->rows[place].weapon : (Weapon){0};
}

const char *saucerfall_game_weapon_hull(const SaucerfallGame *game, SaucerfallWeaponList list,
                                        int32_t place) {
    const Kind hull = weapon_at(game, list, place).hull;
    return hull != KIND_NONE ? game->kind_names[hull] : NULL;
}

const char *saucerfall_game_weapon_shape(const SaucerfallGame *game, SaucerfallWeaponList list,
                                         int32_t place) {
    const Kind hull = weapon_at(game, list, place).hull;
    return hull != KIND_NONE ? shape_names[game->run.world->tuning.kinds[hull].shape] : NULL;
}

const char *saucerfall_game_weapon_element(const SaucerfallGame *game, SaucerfallWeaponList list,
                                           int32_t place) {
    const Kind hull = weapon_at(game, list, place).hull;
    return hull != KIND_NONE ? element_names[game->run.world->tuning.kinds[hull].element] : NULL;
}

int32_t saucerfall_game_weapon_rank(const SaucerfallGame *game, SaucerfallWeaponList list,
                                    int32_t place) {
    const Weapon weapon = weapon_at(game, list, place);
    return weapon.hull != KIND_NONE ? weapon.rank : -1;
}
