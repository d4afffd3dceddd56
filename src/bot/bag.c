/* When a bot uses what it carries. */
#include "bot/mind.h"
#include "sim/effects/effect.h"

extern const EffectClass heal_effect, repair_effect, shield_effect, smoke_effect, decoy_effect,
    mirror_effect, haste_effect, magnet_effect, give_effect, unlock_effect;

/* An item is known by what it does, so a pack's are used as the game's own are. */
static bool is_called_for(const Mind *mind, TileId item, bool is_cornered) {
    const World *world = mind->world;
    const Player *player = mind->player;
    const EffectClass *effect = effect_classes[tile_tuning(world, item)->use.effect];
    /* A key is spent by walking into its door. */
    if (effect->apply == NULL || effect == &unlock_effect) {
        return false;
    }
    if (effect == &heal_effect) {
        return superhero_health(&player->hero) * 5 <= player->max_health * 2;
    }
    if (effect == &repair_effect) {
        const Entity *vehicle = entity_peek(world, player->vehicle);
        return vehicle != NULL ? vehicle->health * 2 <= vehicle->max_health : world->sky.wrecks > 0;
    }
    if (effect == &shield_effect || effect == &smoke_effect || effect == &decoy_effect) {
        return is_cornered || mind->senses.chasers >= 4;
    }
    if (effect == &mirror_effect) {
        return world->level.phase == PHASE_DEFEND;
    }
    if (effect == &haste_effect || effect == &magnet_effect || effect == &give_effect) {
        return true;
    }
    /* All else is taken for a weapon, and kept for a crowd that is not needed as a boss's bait. */
    return mind->senses.chasers >= 3 && world->level.boss == 0;
}

int32_t bag_use(const Mind *mind, bool is_cornered) {
    const Inventory *bag = &mind->player->bag;
    /* A slow mind fumbles: each press takes it as long as a reaction. */
    if (mind->world->run.tick % (mind->skill->reaction_ticks + 1) != 0) {
        return 0;
    }
    if (is_called_for(mind, bag->slots[bag->selected], is_cornered)) {
        return mind_tap(mind, BUTTON_USE);
    }
    for (int32_t slot = 0; slot < bag->size; slot++) {
        if (is_called_for(mind, bag->slots[slot], is_cornered)) {
            return mind_tap(mind, BUTTON_NEXT);
        }
    }
    return 0;
}
