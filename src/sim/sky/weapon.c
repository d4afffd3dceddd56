#include "sim/sky/weapon.h"

#include "sim/grid.h"
#include "sim/monsters/monster.h"

enum {
    RANK_SIZE_PERCENT = 12,
    RANK_HASTE_PERCENT = 15,
    HOP_REACH = 5 * TILE_PX / 2,
    HOP_PX = 8, /* of a chain's `length`, for each leap */
    TRAIL_CLEARANCE = 12,
    LONGEST_TRAIL = 8 * TILE_PX,
    VORTEX_DAZE_TICKS = 100,
};

int32_t weapon_charge_ticks(const World *world, Weapon weapon) {
    const int32_t ticks = int_scale(world->tuning.kinds[weapon.hull].charge,
                                    100 - RANK_HASTE_PERCENT * weapon.rank, 100);
    return int_max(1, perk_stat(world, STAT_CHARGE_TIME, ticks));
}

static int32_t grown(const World *world, Weapon weapon, int32_t size) {
    return perk_stat(world, STAT_RING_RADIUS,
                     int_scale(size, 100 + RANK_SIZE_PERCENT * weapon.rank, 100));
}

static int32_t length_of(const World *world, Weapon weapon) {
    return grown(world, weapon, world->tuning.kinds[weapon.hull].length);
}

Mark weapon_mark(const World *world, Weapon weapon, const Entity *hero) {
    const KindTuning *hull = &world->tuning.kinds[weapon.hull];
    const int32_t length = shape_classes[hull->shape].is_laid_along ? length_of(world, weapon) : 0;
    return (Mark){
        .shape = MARK_CALL,
        .at = centre_of(square_of(hero->body.at)),
        .radius = grown(world, weapon, hull->blast),
        .figure = hull->shape,
        .element = hull->element,
        .reach = point_with_length(point_times(direction_step(hero->facing), TILE_PX), length),
    };
}

static bool is_covered(const World *world, const Mark *mark, const Entity *monster) {
    return mark_covers(mark, monster->body.at, tuning_of(world, monster)->size / 2);
}

bool victims_include(const World *world, const Victims *victims, const Entity *entity) {
    if (!monster_feels_the_sky(entity)) {
        return false;
    }
    for (int32_t i = 0; i < victims->hop_count; i++) {
        if (victims->hops[i] == entity) {
            return true;
        }
    }
    return is_covered(world, &victims->mark, entity);
}

Victims weapon_victims(const World *world, Weapon weapon, const Mark *mark) {
    Victims victims = {.mark = *mark};
    if (shape_classes[mark->figure].leap != NULL) {
        shape_classes[mark->figure].leap(world, weapon, &victims);
    }
    return victims;
}

/* A trail ends just short of its caller's heels. */
static void follow_heels(Mark *mark, const Entity *caller) {
    const int32_t length =
        point_distance(caller->body.at, mark->at) - mark->radius - TRAIL_CLEARANCE;
    mark->reach = point_with_length(point_sub(caller->body.at, mark->at),
                                    int_clamp(length, 0, LONGEST_TRAIL));
}

static const Entity *next_link(const World *world, const Victims *victims, Point from,
                               int32_t reach) {
    const Entity *nearest = NULL;
    for (int32_t slot = MAX_PLAYERS; slot < world->entity_count; slot++) {
        const Entity *other = &world->entities[slot];
        if (point_is_within(other->body.at, from, reach) && monster_feels_the_sky(other) &&
            (nearest == NULL || point_distance_squared(other->body.at, from) <
                                    point_distance_squared(nearest->body.at, from)) &&
            !victims_include(world, victims, other)) {
            nearest = other;
        }
    }
    return nearest;
}

static void leap_from_body_to_body(const World *world, Weapon weapon, Victims *victims) {
    const int32_t hops = int_min(length_of(world, weapon) / HOP_PX, MOST_HOPS);
    const Entity *link =
        next_link(world, victims, victims->mark.at, victims->mark.radius + HOP_REACH);
    while (link != NULL && victims->hop_count < hops) {
        victims->hops[victims->hop_count++] = link;
        link = next_link(world, victims, link->body.at, HOP_REACH);
    }
}

static void pull_in(World *world, Entity *monster, void *eye) {
    monster_pull(world, monster, square_of(*(const Point *)eye), VORTEX_DAZE_TICKS);
}

static bool gather(World *world, Weapon weapon, const Mark *mark) {
    Point eye = mark->at;
    grid_visit(world, eye, length_of(world, weapon), pull_in, &eye);
    return monsters_worth_a_call(world, eye, length_of(world, weapon)) > 0;
}

const ShapeClass shape_classes[SHAPE_COUNT] = {
    [SHAPE_LINE] = {.is_laid_along = true},
    [SHAPE_CROSS] = {.is_laid_along = true},
    [SHAPE_TRAIL] = {.is_laid_along = true, .follow = follow_heels},
    [SHAPE_CHAIN] = {.leap = leap_from_body_to_body},
    [SHAPE_VORTEX] = {.land = gather},
};
