/* When a bot uses what it carries. */
#include "bot/mind.h"

static bool is_called_for(const Mind *mind, TileId item, bool is_cornered) {
    const Player *player = mind->player;
    const Entity *vehicle = entity_peek(mind->world, player->vehicle);
    const bool is_mobbed = mind->senses.chasers >= 3;
    switch (item) {
    case TILE_POTION:
        return superhero_health(&player->hero) * 5 <= player->max_health * 2;
    case TILE_REPAIR_KIT:
        return vehicle != NULL ? vehicle->health * 2 <= vehicle->max_health
                               : mind->world->sky.wrecks > 0;
    case TILE_SHIELD:
    case TILE_SMOKE:
    case TILE_DECOY:
        return is_cornered || mind->senses.chasers >= 4;
    case TILE_BOMB:
        return is_mobbed && mind->world->level.boss == 0;
    case TILE_POCKET_MIRROR:
        return mind->world->level.phase == PHASE_DEFEND;
    case TILE_BOOTS:
    case TILE_MAGNET:
        return true;
    default:
        return false;
    }
}

int32_t kit_use(const Mind *mind, bool is_cornered) {
    const Inventory *bag = &mind->player->bag;
    /* A slow mind fumbles: each press takes it as long as a reaction. */
    if (mind->world->run.tick % (mind->skill->reaction_ticks + 1) != 0) {
        return 0;
    }
    if (is_called_for(mind, (TileId)bag->slots[bag->selected], is_cornered)) {
        return mind_tap(mind, BUTTON_USE);
    }
    for (int32_t slot = 0; slot < bag->size; slot++) {
        if (is_called_for(mind, (TileId)bag->slots[slot], is_cornered)) {
            return mind_tap(mind, BUTTON_NEXT);
        }
    }
    return 0;
}
