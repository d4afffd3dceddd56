/* Things that come down on a marked spot: shells and wrecks. */
#include "sim/sky/falling.h"

#include "sim/combat.h"
#include "sim/map/fixtures.h"
#include "sim/monsters/monster.h"
#include "sim/rules.h"

static Entity *let_fall(World *world, const Entity *from, Kind kind, Point spot) {
    Entity *thing = entity_spawn_from(world, kind, from);
    if (thing != NULL) {
        thing->aim = spot;
        thing->busy = int_max(1, tuning_of(world, thing)->time);
    }
    return thing;
}

Entity *falling_drop(World *world, const Entity *from, Kind kind, Point spot) {
    Entity *thing = let_fall(world, from, kind, spot);
    if (thing != NULL) {
        world_emit(world, EVENT_FIRED, from, thing);
    }
    return thing;
}

void wreck_drop(World *world, const Entity *ufo, const Hit *hit) {
    const int32_t radius = world->tuning.kinds[KIND_WRECK].range;
    Point spot = {ufo->body.at.x, rect_centre(world->view).y};
    int32_t most = 0;
    for (int32_t slot = MAX_PLAYERS; slot < world->entity_count; slot++) {
        const Entity *other = &world->entities[slot];
        const bool is_below =
            monster_feels_the_sky(other) && rect_contains(world->view, other->body.at);
        const int32_t crowd = is_below ? monsters_worth_a_call(world, other->body.at, radius) : 0;
        spot = crowd > most ? other->body.at : spot;
        most = int_max(most, crowd);
    }
    Entity *wreck = let_fall(world, ufo, KIND_WRECK, spot);
    if (wreck != NULL) {
        wreck->weapon = ufo->weapon;
        wreck->player = hit->player;
    }
}

static void land(World *world, Entity *self) {
    const KindTuning *tuning = tuning_of(world, self);
    Hit hit = entity_make_hit(world, self, HIT_BLAST);
    world_emit(world, EVENT_EXPLODED, self, NULL)->amount = tuning->range;
    if (hit.damage > 0) {
        combat_hit_players(world, self->body.at, tuning->range - HERO_HALF_WIDTH, &hit);
    }
    hit.damage = tuning->monster_damage;
    hit.from_sky = kind_class(&world->tuning, hit.by)->family == FAMILY_UFO;
    combat_blast(world, self, tuning->range, &hit);
    entity_remove(world, self);
}

/* Returns whether it has landed. */
static bool fall(World *world, Entity *self) {
    self->body.at = point_add(self->body.at, body_stride_to(&self->body, self->aim, self->busy));
    count_down(&self->busy);
    if (self->busy == 0) {
        land(world, self);
    }
    return self->busy == 0;
}

static void step_shell(World *world, Entity *self) {
    if (fall(world, self) && rules_of(world)->has_map && self->damage > 0) {
        fixture_crater(world, self, square_of(self->body.at));
    }
}

static void step_wreck(World *world, Entity *self) {
    fall(world, self);
}

static void show_wreck(const World *world, const Entity *self, SceneActor *actor) {
    (void)world;
    actor->looks |= LOOK_AIRBORNE;
    actor->carried_kind = self->weapon.hull;
}

static void show_shell(const World *world, const Entity *self, SceneActor *actor) {
    actor->looks |= LOOK_AIRBORNE;
    actor->mark = mark_at(MARK_BLAST, self->aim, tuning_of(world, self)->range,
                          entity_progress_percent(self));
}

const PropClass shell_class = {.falls = true,
                               .entity = {.name = "shell",
                                          .keys = "damage monster_damage range time",
                                          .is_from_sky = true,
                                          .step = step_shell,
                                          .describe = show_shell}};

const PropClass wreck_class = {.entity = {.name = "wreck",
                                          .keys = "monster_damage range time",
                                          .is_from_sky = true,
                                          .step = step_wreck,
                                          .describe = show_wreck}};
