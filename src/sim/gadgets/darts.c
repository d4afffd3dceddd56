/* Gadgets that go from monster to monster, until they have hit as many as their `health`. A dart
 * flies, and seeks if it has `sight`. An arc leaps. */
#include "sim/gadgets/gadget.h"

enum {
    AIM_REACH = 8 * TILE_PX,
    TURN_SHARE = 5, /* a seeker makes up this part of its error each tick */
    LOOK_EVERY_TICKS = 4,
    LEAP_TICKS = 3,
};

static void strike(World *world, Entity *self, Entity *prey) {
    gadget_hit(world, self, prey);
    self->target = 0;
    count_down(&self->health);
}

/* The first flies at the nearest monster, and the rest fan out to either side in turn. */
static void take_aim(World *world, Entity *self, const GadgetOrder *order) {
    const Entity *prey = gadget_find_prey(world, order->at, AIM_REACH, NULL);
    const Point way = prey != NULL ? point_sub(prey->body.at, order->at) : (Point){0, 0};
    const int32_t turn = (order->place + 1) / 2 * (order->place % 2 == 0 ? -1 : 1) * order->fan;
    self->body.velocity = point_turned(
        point_with_length(point_is_zero(way) ? (Point){1, 0} : way, self->speed), turn);
}

static void seek(World *world, Entity *self) {
    const Entity *prey = entity_peek(world, self->target);
    if (prey == NULL && self->pose_ticks % LOOK_EVERY_TICKS == 0) {
        prey = gadget_find_prey(world, self->body.at, self->sight * TILE_PX, self);
        self->target = entity_handle(world, prey);
    }
    if (prey != NULL) {
        body_home_in(&self->body, prey->body.at, self->speed, TURN_SHARE);
    }
}

static void fly(World *world, Entity *self) {
    if (!gadget_lives_on(world, self)) {
        return;
    }
    if (self->sight > 0) {
        seek(world, self);
    }
    body_move(&self->body);
    Entity *prey = gadget_find_prey(world, self->body.at, tuning_of(world, self)->size / 2, self);
    if (prey != NULL) {
        strike(world, self, prey);
    }
    const Point square = square_of(self->body.at);
    if (self->health == 0 || !map_contains(&world->map, square) ||
        square_is(&world->map, square, TRAIT_OPAQUE)) {
        entity_remove(world, self);
    }
}

static const Entity *choose_link(World *world, const GadgetOrder *order) {
    return gadget_find_prey(world, order->at, world->tuning.kinds[order->kind].range, NULL);
}

static void wait_in_line(World *world, Entity *self, const GadgetOrder *order) {
    (void)world;
    self->reload = order->place * LEAP_TICKS;
    self->busy += self->reload;
}

static void leap(World *world, Entity *self) {
    if (!gadget_lives_on(world, self) || self->reload > 0) {
        return;
    }
    Entity *prey = self->health > 0
                       ? gadget_find_prey(world, self->body.at, tuning_of(world, self)->range, self)
                       : NULL;
    if (prey == NULL) {
        entity_remove(world, self);
        return;
    }
    world_emit(world, EVENT_ZAPPED, self, prey);
    self->body.at = prey->body.at;
    self->reload = LEAP_TICKS;
    strike(world, self, prey);
}

static void show_aloft(const World *world, const Entity *self, SceneActor *actor) {
    (void)world;
    (void)self;
    actor->looks |= LOOK_AIRBORNE;
    actor->health_percent = 100;
}

const GadgetClass dart_class = {GADGET("dart", "monster_damage element health speed size sight",
                                       .step = fly, .describe = show_aloft),
                                .set_off = take_aim};

const GadgetClass arc_class = {
    GADGET("arc", "monster_damage element health range", .step = leap, .describe = show_aloft),
    .choose = choose_link, .set_off = wait_in_line};
