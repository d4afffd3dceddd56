#include "sim/sky/wing.h"

#include "sim/heroes/party.h"
#include "sim/rules.h"
#include "sim/sky/call.h"

typedef struct Wingman {
    int32_t place;
} Wingman;
CLASS_STATE(Wingman);

enum {
    SPACING = 3 * TILE_PX,
    LANE = 30,
    EASE_TICKS = 24,
};

static int32_t wing_size(const World *world) {
    int32_t size = 0;
    while (size < WING_PLACES && world->run.wing[size].hull != KIND_NONE) {
        size++;
    }
    return size;
}

/* They fly in a row over the first hero. */
static Point station(const World *world, int32_t place) {
    const Entity *leader = party_leader(world);
    const Rect field = rect_grown(world->sky.field, -2 * SPACING);
    const int32_t aside = (2 * place - wing_size(world) + 1) * SPACING / 2;
    return (Point){rect_clamp(field, leader->body.at).x + aside, world->sky.field.y + LANE};
}

void wing_take_off(World *world) {
    for (int32_t place = 0; rules_of(world)->has_sky && place < wing_size(world); place++) {
        Entity *wingman = entity_spawn(world, KIND_WINGMAN, station(world, place));
        if (wingman != NULL) {
            wingman->weapon = world->run.wing[place];
            state_of(wingman)->place = place;
        }
    }
}

/* Where one of a kind is, or would go. */
static int32_t place_for(const World *world, Kind hull) {
    int32_t place = 0;
    while (place < wing_size(world) && world->run.wing[place].hull != hull) {
        place++;
    }
    return place;
}

Weapon wing_merged(const World *world, Kind hull) {
    const Weapon held = world->run.wing[place_for(world, hull)];
    return (Weapon){hull, held.hull == hull ? int_min(held.rank + 1, MAX_RANK) : 0};
}

bool wing_gains_by(const World *world, Kind hull) {
    const Weapon held = world->run.wing[place_for(world, hull)];
    return held.hull != hull || held.rank < MAX_RANK;
}

void wing_add(World *world, Kind hull) {
    world->run.wing[place_for(world, hull)] = wing_merged(world, hull);
}

void wing_capture(World *world) {
    const Kind hull = world->level.last_downed;
    if (hull != KIND_NONE) {
        Event *event = world_emit(world, EVENT_CAPTURED, NULL, NULL);
        event->whom = hull;
        event->amount = wing_merged(world, hull).rank;
        wing_add(world, hull);
    }
}

void wing_release(World *world, int32_t place) {
    world->run.wing[place] = world->run.wing[WING_PLACES];
    world->run.wing[WING_PLACES] = (Weapon){0};
}

void wing_pass_turn(World *world, const Entity *saucer) {
    if (saucer->kind == KIND_WINGMAN) {
        world->sky.wing_turn = (world->sky.wing_turn + 1) % int_max(1, wing_size(world));
    }
}

static bool has_turn(const World *world, const Entity *wingman) {
    return peek_state(wingman)->place == world->sky.wing_turn;
}

Entity *wing_whose_turn(World *world, Entity *saucer) {
    for (int32_t slot = MAX_PLAYERS; saucer->kind == KIND_WINGMAN && slot < world->entity_count;
         slot++) {
        Entity *other = &world->entities[slot];
        if (other->kind == KIND_WINGMAN && call_can_reach(world, other) && has_turn(world, other)) {
            return other;
        }
    }
    return saucer;
}

static void step(World *world, Entity *self) {
    const Point to = station(world, int_clamp(state_of(self)->place, 0, WING_PLACES - 1));
    const int32_t gap = to.x - self->body.at.x;
    self->body.at = (Point){self->body.at.x + gap / EASE_TICKS, to.y};
    self->facing = int_abs(gap) < EASE_TICKS ? self->facing : (gap > 0 ? EAST : WEST);
    if (has_turn(world, self) && call_can_reach(world, self)) {
        call_charge(world, self);
    }
}

static void describe(const World *world, const Entity *self, SceneActor *actor) {
    (void)world;
    actor->kind = self->weapon.hull;
    actor->looks |= LOOK_AIRBORNE | LOOK_TAMED;
}

const PropClass wingman_class = {
    .entity = {.name = "wingman", .keys = "", .step = step, .describe = describe}};
