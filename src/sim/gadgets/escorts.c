/* Gadgets that last. A field harms all within its `range`, and a gun fires what it `makes`; with
 * any `speed`, they follow their hero. An orbiter circles its hero, and harms what it touches. */
#include "sim/gadgets/gadget.h"

enum {
    GUN_STATION = 36, /* pixels from its hero */
    GUN_HEIGHT = 14,
    GUN_FAN = 12, /* degrees */
    DEGREES_A_RADIAN = 57,
};

static const Entity *hero_of(const World *world, const Entity *self) {
    const Entity *hero = self->player >= 0 ? &world->entities[self->player] : NULL;
    return hero != NULL && entity_exists(hero) ? hero : NULL;
}

static void follow(const World *world, Entity *self, Point offset) {
    enum {
        EASE_TICKS = 6
    };
    const Entity *hero = hero_of(world, self);
    if (hero != NULL && self->speed > 0) {
        const Point to = point_add(hero->body.at, offset);
        const int32_t eased = point_distance(to, self->body.at) * SUBPIXELS / EASE_TICKS;
        body_head_for(&self->body, to, int_min(self->speed, eased));
        body_move(&self->body);
    }
}

static void pulse(World *world, Entity *self) {
    if (!gadget_lives_on(world, self)) {
        return;
    }
    follow(world, self, (Point){0, 0});
    if (self->reload == 0 && gadget_hit_all(world, self, tuning_of(world, self)->range)) {
        self->reload = tuning_of(world, self)->reload;
    }
}

static void fire(World *world, Entity *self, const Entity *prey) {
    const KindTuning *tuning = tuning_of(world, self);
    GadgetOrder order = {.kind = kind_makes(tuning, 0),
                         .at = self->body.at,
                         .player = self->player,
                         .places = int_max(1, perk_stat(world, STAT_CANNON_SHOTS, 1)),
                         .fan = GUN_FAN};
    for (; order.place < order.places; order.place++) {
        const Entity *shot = gadget_make(world, &order);
        if (shot != NULL && order.place == 0) {
            world_emit(world, EVENT_FIRED, self, shot);
        }
    }
    entity_face(self, prey->body.at);
    self->reload = tuning->reload;
}

static void stand_guard(World *world, Entity *self) {
    enum {
        LOOK_EVERY_TICKS = 6
    };
    if (!gadget_lives_on(world, self)) {
        return;
    }
    follow(world, self, point_turned((Point){-GUN_STATION, 0}, gadget_bearing(self)));
    if (self->reload > 0) {
        return;
    }
    const Entity *prey = gadget_find_prey(world, self->body.at, self->sight * TILE_PX, NULL);
    self->reload = LOOK_EVERY_TICKS;
    if (prey != NULL) {
        fire(world, self, prey);
    }
}

static void show_gun(const World *world, const Entity *self, SceneActor *actor) {
    (void)world;
    actor->looks |= self->speed > 0 ? LOOK_AIRBORNE : 0;
    actor->height = self->speed > 0 ? GUN_HEIGHT : 0;
}

static void orbit(World *world, Entity *self) {
    const KindTuning *tuning = tuning_of(world, self);
    const Entity *hero = hero_of(world, self);
    if (!gadget_lives_on(world, self) || hero == NULL) {
        return;
    }
    const int64_t swept = (int64_t)world->run.tick * self->speed * DEGREES_A_RADIAN /
                          ((int64_t)SUBPIXELS * int_max(1, tuning->range));
    const int32_t degrees = (int32_t)(swept % FULL_TURN) + gadget_bearing(self);
    self->body.at = point_add(hero->body.at, point_turned((Point){tuning->range, 0}, degrees));
    if (self->reload == 0 && gadget_hit_all(world, self, tuning->size / 2)) {
        self->reload = tuning->reload;
    }
}

const GadgetClass field_class = {
    GADGET("field", "monster_damage element range reload speed", .step = pulse)};

const GadgetClass gun_class = {GADGET("gun", "sight reload speed makes", .makes = MAKES_GADGETS,
                                      .step = stand_guard, .describe = show_gun)};

const GadgetClass orbiter_class = {GADGET("orbiter",
                                          "monster_damage element range reload speed size",
                                          .step = orbit, .describe = entity_show_airborne)};
