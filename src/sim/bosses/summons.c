/* What a boss brings down: meteors on a hero's way, and monsters. */
#include "sim/bosses/boss.h"
#include "sim/sky/falling.h"

enum {
    LEAD_TICKS = 44,
    WALL_GAP = 36,
    RAY_GAP = 52,
    RING_RADIUS = 104,
    STAGGER_TICKS = 2,
    ROOTS = 2,
    ROOT_DISTANCE = 8 * TILE_PX,
    GUARDS = 3,
    LITTER = 12,
};

static Role role_of(const World *world, Kind kind) {
    const MonsterClass *species = kind_species(&world->tuning, kind);
    if (species == NULL) {
        return ROLE_METEOR;
    }
    return species->is_rooted ? ROLE_ROOT : (species->is_small ? ROLE_SWARMER : ROLE_GUARD);
}

Kind boss_makes(const World *world, const Entity *self, Role role) {
    const Kind *makes = tuning_of(world, self)->makes;
    for (int32_t i = 0; i < MAKES_MAX && makes[i] != KIND_NONE; i++) {
        if (role_of(world, makes[i]) == role) {
            return makes[i];
        }
    }
    return KIND_NONE;
}

static Point along(Point from, Point way, int32_t length) {
    const Point step = point_with_length(way, int_abs(length));
    return length < 0 ? point_sub(from, step) : point_add(from, step);
}

static Point heading(int32_t direction) {
    return point_times(direction_step(direction % DIRECTION_COUNT), TILE_PX);
}

/* The first falls where the hero will be if they keep on, and the rest to either side by turns. */
static Point meteor_spot(const Entity *self, const Entity *quarry, int32_t number) {
    const Point ahead = body_ahead(&quarry->body, LEAD_TICKS);
    const int32_t out = number % 2 == 0 ? number / 2 : -(number + 1) / 2;
    switch (boss_stage(self)->barrage) {
    case BARRAGE_WALL:
        return along(ahead, heading(quarry->facing + 2), out * WALL_GAP);
    case BARRAGE_RAY:
        return along(ahead, point_sub(ahead, self->body.at), out * RAY_GAP);
    default:
        return along(ahead, heading(quarry->facing + DIRECTION_COUNT + out),
                     number > 0 ? RING_RADIUS : 0);
    }
}

static void drop_barrage(World *world, Entity *self, const Entity *quarry) {
    const Kind kind = boss_makes(world, self, ROLE_METEOR);
    for (int32_t i = 0; kind != KIND_NONE && i < boss_stage(self)->meteors; i++) {
        const Point square = square_of(meteor_spot(self, quarry, i));
        Entity *meteor = map_is_accessible(&world->map, square)
                             ? falling_drop(world, self, kind, centre_of(square))
                             : NULL;
        if (meteor != NULL) {
            meteor->busy += STAGGER_TICKS * i;
        }
    }
}

static int32_t shortfall(const World *world, Kind kind, int32_t wanted) {
    return kind != KIND_NONE ? wanted - world->cache.kind_counts[kind] : 0;
}

/* Roots are set far off, so that a hero must cross the floor to each. */
static void plant_roots(World *world, Entity *self, const Entity *quarry) {
    const Kind root = boss_makes(world, self, ROLE_ROOT);
    const int32_t way = rng_below(&world->rng, DIRECTION_COUNT);
    for (int32_t i = shortfall(world, root, ROOTS); i > 0; i--) {
        const Point near = along(quarry->body.at, heading(way + 3 * i), ROOT_DISTANCE);
        monster_reinforce(world, self, root,
                          rect_clamp(rect_grown(world->view, -5 * TILE_PX), near));
    }
}

static void muster(World *world, Entity *self, Role role, int32_t wanted) {
    const Kind kind = boss_makes(world, self, role);
    const Point below = {self->body.at.x, rect_centre(world->view).y};
    for (int32_t i = int_min(shortfall(world, kind, wanted), LITTER); i > 0; i--) {
        monster_reinforce(world, self, kind, entity_is(self, FAMILY_UFO) ? below : self->body.at);
    }
}

void boss_summon(World *world, Entity *self, const Entity *quarry) {
    if (quarry == NULL) {
        return;
    }
    const Weakness weakness = boss_weakness(world, self);
    const int32_t brood = tuning_of(world, self)->brood;
    drop_barrage(world, self, quarry);
    monsters_rouse(world);
    if (weakness == WEAK_AT_ROOTS) {
        plant_roots(world, self, quarry);
        return;
    }
    muster(world, self, ROLE_GUARD, GUARDS);
    muster(world, self, ROLE_SWARMER,
           weakness == WEAK_TO_SLAUGHTER ? 2 * int_max(brood, SLAUGHTER_KILLS) : brood);
}
