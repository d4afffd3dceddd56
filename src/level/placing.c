#include "level/placing.h"

/* One that was written has a depth, even if it is a plain number. */
static void fall_back(Ramp *ramp, Ramp usual) {
    *ramp = ramp->depth > 0 ? *ramp : usual;
}

ThemePlacing placing_of_world(const Content *content, Theme theme) {
    const ThemePlacing *usual = &content->themes[0].placing;
    ThemePlacing world = content->themes[theme].placing;
    world.swarmer = world.swarmer != KIND_NONE ? world.swarmer : usual->swarmer;
    fall_back(&world.swarmers, usual->swarmers);
    fall_back(&world.flock, usual->flock);
    fall_back(&world.guards, usual->guards);
    fall_back(&world.burrows, usual->burrows);
    fall_back(&world.saucers, usual->saucers);
    fall_back(&world.plated_percent, usual->plated_percent);
    fall_back(&world.sealed_percent, usual->sealed_percent);
    return world;
}
