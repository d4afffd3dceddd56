#include "level/placing.h"

#include <string.h>

/* A ramp has a depth of 0 only if the world does not give it. */
static void fall_back(Ramp *ramp, Ramp usual) {
    *ramp = ramp->depth > 0 ? *ramp : usual;
}

static void fall_back_to_list(Debut list[MAX_DEBUTS], const Debut usual[MAX_DEBUTS]) {
    if (list[0].depth == 0) {
        memcpy(list, usual, MAX_DEBUTS * sizeof(Debut));
    }
}

ThemePlacing placing_of_world(const Content *content, Theme theme) {
    const ThemePlacing *usual = &content->themes[0].placing;
    ThemePlacing world = content->themes[theme].placing;
    world.swarmer = world.swarmer != KIND_NONE ? world.swarmer : usual->swarmer;
    world.wilderness = world.wilderness != TILE_NONE ? world.wilderness : TILE_TREE;
    world.liquid = world.liquid != TILE_NONE ? world.liquid : TILE_WATER;
    fall_back_to_list(world.monsters, usual->monsters);
    fall_back_to_list(world.hulls, usual->hulls);
    fall_back(&world.burrow_plates, usual->burrow_plates);
    fall_back(&world.champion_plates, usual->champion_plates);
    fall_back(&world.swarmers, usual->swarmers);
    fall_back(&world.flock, usual->flock);
    fall_back(&world.guards, usual->guards);
    fall_back(&world.burrows, usual->burrows);
    fall_back(&world.saucers, usual->saucers);
    fall_back(&world.plated_percent, usual->plated_percent);
    fall_back(&world.sealed_percent, usual->sealed_percent);
    return world;
}
