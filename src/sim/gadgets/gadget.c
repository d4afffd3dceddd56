#include "sim/gadgets/gadget.h"

#include <string.h>

#include "sim/grid.h"
#include "sim/map/sight.h"
#include "sim/monsters/monster.h"
#include "sim/rules.h"

CLASS_STATE(GadgetState);

enum {
    CROWD_RADIUS = 3 * TILE_PX / 2,
    CROWD_SAMPLES = 3,
    MOST_TOLL = 1000,
};

Entity *gadget_make(World *world, const GadgetOrder *order) {
    const GadgetClass *class = (const GadgetClass *)prop_class(&world->tuning, order->kind);
    if (!rules_of(world)->has_map || world->cache.kind_counts[order->kind] >= MOST_GADGETS) {
        return NULL;
    }
    const Entity *target = class->choose != NULL ? class->choose(world, order) : NULL;
    Entity *self = class->choose == NULL || target != NULL
                       ? entity_spawn(world, order->kind, order->at)
                       : NULL;
    if (self == NULL) {
        return NULL;
    }
    self->player = order->player;
    self->call = order->call;
    self->target = entity_handle(world, target);
    self->busy = int_max(1, tuning_of(world, self)->time);
    *state_of(self) = (GadgetState){.place = order->place, .places = order->places};
    if (class->set_off != NULL) {
        class->set_off(world, self, order);
    }
    return self;
}

bool gadgets_keep(World *world, GadgetOrder order) {
    order.place = 0;
    for (int32_t slot = MAX_PLAYERS; slot < world->entity_count; slot++) {
        Entity *kept = &world->entities[slot];
        if (kept->kind == order.kind && kept->player == order.player && entity_exists(kept)) {
            kept->busy = int_max(1, tuning_of(world, kept)->time);
            state_of(kept)->place = order.place++;
            state_of(kept)->places = order.places;
        }
    }
    const int32_t had = order.place;
    while (order.place < order.places && gadget_make(world, &order) != NULL) {
        order.place++;
    }
    return order.place > had;
}

bool gadget_lives_on(World *world, Entity *self) {
    count_down(&self->reload);
    count_down(&self->busy);
    if (self->busy == 0) {
        entity_remove(world, self);
    }
    return self->busy > 0;
}

int32_t gadget_bearing(const Entity *self) {
    const int32_t places = int_clamp(peek_state(self)->places, 1, MOST_GADGETS);
    return FULL_TURN * int_clamp(peek_state(self)->place, 0, places) / places;
}

static bool is_in_reach(const World *world, const Entity *monster) {
    return entity_is_alive(world, monster) && monster_is_solid(monster) &&
           !monster_class(monster)->turns_gadgets && (monster->flags & FLAG_BURIED) == 0;
}

static bool is_prey(const World *world, const Entity *monster) {
    return is_in_reach(world, monster) && monster->plates == 0;
}

static bool has_struck(const World *world, const Entity *self, const Entity *monster) {
    for (int32_t i = 0; self != NULL && i < GADGET_MEMORY; i++) {
        if (peek_state(self)->struck[i] == monster - world->entities) {
            return true;
        }
    }
    return false;
}

Entity *gadget_find_prey(World *world, Point from, int32_t reach, const Entity *seeker) {
    Nearby nearby = grid_nearby(world, from, reach);
    Entity *nearest = NULL;
    int64_t least = INT64_MAX;
    for (Entity *monster; (monster = nearby_next(&nearby)) != NULL;) {
        const int64_t distance = point_distance_squared(monster->body.at, from);
        if (distance < least && is_prey(world, monster) && !has_struck(world, seeker, monster) &&
            map_has_sight(&world->map, square_of(from), square_of(monster->body.at))) {
            least = distance;
            nearest = monster;
        }
    }
    return nearest;
}

/* Each has an even chance. */
static const Entity *any_prey(World *world, Point near, int32_t reach) {
    Nearby nearby = grid_nearby(world, near, reach);
    const Entity *chosen = NULL;
    int32_t seen = 0;
    for (const Entity *monster; (monster = nearby_next(&nearby)) != NULL;) {
        if (is_prey(world, monster) && monster->mood != MOOD_ASLEEP &&
            rng_below(&world->rng, ++seen) == 0) {
            chosen = monster;
        }
    }
    return chosen;
}

/* It is the best of a few, so that a volley does not all fall on one spot. */
const Entity *gadget_find_crowd(World *world, Point near, int32_t reach) {
    const Entity *best = NULL;
    int32_t most = -1;
    for (int32_t sample = 0; sample < CROWD_SAMPLES; sample++) {
        const Entity *monster = any_prey(world, near, reach);
        if (monster == NULL) {
            break;
        }
        const int32_t crowd = entity_class(monster)->is_boss
                                  ? INT32_MAX
                                  : monsters_worth_a_call(world, monster->body.at, CROWD_RADIUS);
        best = crowd > most ? monster : best;
        most = int_max(most, crowd);
    }
    return best;
}

static bool is_done_for(const Entity *monster) {
    return !entity_exists(monster) || monster->ailment.type == AILMENT_BURNING;
}

void gadget_hit(World *world, Entity *self, Entity *monster) {
    const KindTuning *tuning = tuning_of(world, self);
    int32_t *struck = state_of(self)->struck;
    memmove(struck + 1, struck, (GADGET_MEMORY - 1) * sizeof *struck);
    struck[0] = (int32_t)(monster - world->entities);

    const bool was_done_for = is_done_for(monster);
    Hit hit = entity_make_hit(world, self, HIT_ELEMENT);
    hit.damage = 0;
    hit.call = self->call;
    hit.element = tuning->element;
    if (hit.element != ELEMENT_PLAIN) {
        entity_hit(world, monster, &hit);
    }
    hit.type = HIT_GADGET;
    hit.damage = tuning->monster_damage;
    hit.element = ELEMENT_PLAIN;
    if (hit.damage > 0) {
        entity_hit(world, monster, &hit);
    }
    world->level.gadget_toll =
        int_min(world->level.gadget_toll + (is_done_for(monster) && !was_done_for), MOST_TOLL);
}

typedef struct Sweep {
    Entity *gadget;
    bool has_hit;
} Sweep;

static void hit_if_in_reach(World *world, Entity *monster, void *context) {
    Sweep *sweep = context;
    if (is_in_reach(world, monster)) {
        gadget_hit(world, sweep->gadget, monster);
        sweep->has_hit = true;
    }
}

bool gadget_hit_all(World *world, Entity *self, int32_t radius) {
    Sweep sweep = {self, false};
    grid_visit(world, self->body.at, radius, hit_if_in_reach, &sweep);
    return sweep.has_hit;
}
