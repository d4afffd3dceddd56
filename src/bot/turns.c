/* A bot under turn-based rules: one command just before each turn. */
#include "bot/mind.h"
#include "sim/monsters/monster.h"
#include "sim/rules.h"

/* To be where a blob is going is death. */
static bool is_before_a_blob(const Mind *mind, Point square) {
    for (int32_t i = 0; i < mind->senses.neighbour_count; i++) {
        const Entity *blob = mind->senses.neighbours[i];
        if (monster_class(blob)->swallows &&
            point_equals(point_add(blob->square, direction_step(blob->facing)), square)) {
            return true;
        }
    }
    return false;
}

static const Entity *monster_on(const Mind *mind, Point square) {
    for (int32_t i = 0; i < mind->senses.neighbour_count; i++) {
        const Entity *monster = mind->senses.neighbours[i];
        if (point_equals(monster->square, square) && monster_is_solid(monster)) {
            return monster;
        }
    }
    return NULL;
}

static const Entity *weakest_foe_adjacent(const Mind *mind) {
    const Entity *weakest = NULL;
    for (int32_t direction = 0; direction < DIRECTION_COUNT; direction++) {
        const Entity *foe =
            monster_on(mind, point_add(mind->hero->square, direction_step(direction)));
        if (foe != NULL && foe->mood >= MOOD_SUSPICIOUS && !entity_class(foe)->is_boss &&
            (weakest == NULL || foe->health < weakest->health)) {
            weakest = foe;
        }
    }
    return weakest;
}

static Point keep_clear_of_blobs(const Mind *mind, Point wanted) {
    const Point here = mind->hero->square;
    for (int32_t turn = 0; turn < DIRECTION_COUNT; turn++) {
        const Point step = direction_step((int32_t)direction_of(wanted) + turn);
        const Point to = point_add(here, step);
        const bool stays =
            monster_on(mind, to) != NULL || !map_is_accessible(&mind->world->map, to);
        if (!is_before_a_blob(mind, stays ? here : to)) {
            return step;
        }
    }
    return wanted;
}

int32_t turns_play(Mind *mind) {
    const World *world = mind->world;
    int32_t buttons = bag_use(mind, false);
    if ((world->level.ticks + 1) % rules_of(world)->turn_ticks != 0) {
        return buttons;
    }
    const Entity *foe = weakest_foe_adjacent(mind);
    Point move = {0, 0};
    if (foe != NULL) {
        move = point_sub(foe->square, mind->hero->square);
    } else if (!errands_run(mind, &move, &buttons)) {
        return buttons;
    }
    return buttons | buttons_from_step(keep_clear_of_blobs(mind, move));
}
