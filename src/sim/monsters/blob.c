/* The blob drifts with no aim, and consumes whatever is on a square that it enters. What it has
 * not yet digested comes back when it is killed. */
#include "sim/grid.h"
#include "sim/heroes/hero.h"
#include "sim/items/loot.h"
#include "sim/monsters/monster.h"
#include "sim/rules.h"

/* Its belly has a part for each treasure in `carried`, in the order of their tiles. */
typedef struct Blob {
    int32_t held[CARRIED_MAX];
    int32_t digestion_ticks;
} Blob;
CLASS_STATE(Blob);

enum {
    TURN_PERCENT = 25,
    STRUGGLES_TO_ESCAPE = 6,
    DAZE_TICKS = 90,
    BELLYFUL = 1000, /* of one treasure; one more is digested at once */
};

static Entity *captive_of(World *world, const Entity *self) {
    for (int32_t i = 0; i < MAX_PLAYERS; i++) {
        if (world->players[i].captor == entity_handle(world, self)) {
            return &world->entities[i];
        }
    }
    return NULL;
}

static void digest(World *world, Entity *self) {
    Blob *blob = state_of(self);
    self->carried_kind = KIND_NONE;
    if (self->carried[0] != TILE_NONE) {
        loot_lose(world, self->carried[0]);
        world_emit_tile(world, EVENT_DIGESTED, self, self->carried[0], self->square);
        const bool is_gone = --blob->held[0] <= 0;
        for (int32_t part = 0; is_gone && part < CARRIED_MAX; part++) {
            const bool is_last = part == CARRIED_MAX - 1;
            self->carried[part] = is_last ? TILE_NONE : self->carried[part + 1];
            blob->held[part] = is_last ? 0 : blob->held[part + 1];
        }
    }
    blob->digestion_ticks = self->carried[0] != TILE_NONE ? tuning_of(world, self)->time : 0;
}

/* False if there is no room for it. */
static bool add_to_belly(Entity *self, TileId treasure) {
    Blob *blob = state_of(self);
    int32_t part = 0;
    while (part < CARRIED_MAX - 1 && self->carried[part] != TILE_NONE &&
           self->carried[part] < treasure) {
        part++;
    }
    if (self->carried[part] != treasure && self->carried[CARRIED_MAX - 1] == TILE_NONE) {
        for (int32_t later = CARRIED_MAX - 1; later > part; later--) {
            self->carried[later] = self->carried[later - 1];
            blob->held[later] = blob->held[later - 1];
        }
        self->carried[part] = treasure;
        blob->held[part] = 0;
    }
    const bool has_room = self->carried[part] == treasure && blob->held[part] < BELLYFUL;
    blob->held[part] += has_room;
    return has_room;
}

static void begin_digesting(World *world, Entity *self) {
    if (rules_are_turn_based(world)) {
        digest(world, self);
    } else if (state_of(self)->digestion_ticks <= 0) {
        state_of(self)->digestion_ticks = int_max(1, tuning_of(world, self)->time);
    }
}

static bool is_edible(const Entity *self, const Entity *monster) {
    return monster->class != self->class && monster_is_solid(monster) &&
           !monster_needs_the_sky(monster);
}

static void consume_square(World *world, Entity *self) {
    const TileId tile = map_tile(&world->map, self->square);
    if (tile_is(&world->map, tile, TRAIT_TREASURE)) {
        map_place(&world->map, self->square, TILE_NONE);
        world_emit_tile(world, EVENT_SWALLOWED, self, tile, self->square);
        if (!add_to_belly(self, tile)) {
            loot_lose(world, tile);
            world_emit_tile(world, EVENT_DIGESTED, self, tile, self->square);
        }
        begin_digesting(world, self);
    }
    for (Entity *next = NULL, *it = grid_first(world, self->square); it != NULL; it = next) {
        next = grid_next(world, it);
        if (is_edible(self, it)) {
            world_emit(world, EVENT_SWALLOWED, self, it);
            self->carried_kind = it->kind;
            monster_remove(world, it);
            begin_digesting(world, self);
        }
    }
}

static bool can_ooze(World *world, const Entity *self, Point step) {
    const Point to = point_add(self->square, step);
    for (const Entity *it = grid_first(world, to); it != NULL; it = grid_next(world, it)) {
        if (monster_is_solid(it) && !is_edible(self, it)) {
            return false;
        }
    }
    return map_can_step(&world->map, self->square, step);
}

/* It never turns toward a hero: it only finds one where it was going anyway. */
static Attack has_hero_ahead(World *world, Entity *self, const Entity *quarry) {
    const Point step = direction_step(self->facing);
    const bool is_ahead = point_equals(point_add(self->square, step), quarry->square);
    return is_ahead && can_ooze(world, self, step) ? ATTACK_OTHER : ATTACK_NONE;
}

static void swallow_hero(World *world, Entity *self, Entity *hero) {
    const Hit hit = entity_make_hit(world, self, HIT_BLOW);
    world_emit(world, EVENT_SWALLOWED, self, hero);
    if (rules_are_turn_based(world)) {
        hero_die(world, hero, &hit);
        return;
    }
    Player *player = player_of(world, hero);
    player->captor = entity_handle(world, self);
    player->effort = 0;
    entity_set_position(world, hero, centre_of(self->square));
    entity_begin(hero, POSE_HURT, 0);
}

static void engulf(World *world, Entity *self) {
    enum {
        LUNGE_TICKS = 8
    };
    const Point step = direction_step(self->facing);
    if (!can_ooze(world, self, step)) {
        return;
    }
    monster_move(world, self, point_add(self->square, step), POSE_ATTACK, LUNGE_TICKS);
    for (int32_t i = 0; i < MAX_PLAYERS; i++) {
        Entity *hero = &world->entities[i];
        if (entity_is_alive(world, hero) && point_equals(hero->square, self->square) &&
            !hero_is_aloft(world, hero) && hero_can_be_hurt(world, hero) &&
            player_of(world, hero)->dash_ticks == 0) {
            swallow_hero(world, self, hero);
            return;
        }
    }
}

static bool detects_nobody(World *world, Entity *self, const Entity *quarry) {
    (void)world;
    (void)self;
    (void)quarry;
    return false;
}

static bool is_hero_on(const World *world, Point square) {
    for (int32_t i = 0; i < MAX_PLAYERS; i++) {
        const Entity *hero = &world->entities[i];
        if (entity_is_alive(world, hero) && point_equals(hero->square, square)) {
            return true;
        }
    }
    return false;
}

/* A turn is a move of its own, so the way that it will go next can always be seen. */
static void drift(World *world, Entity *self) {
    const Point step = direction_step(self->facing);
    const Point to = point_add(self->square, step);
    if (rng_percent(&world->rng, TURN_PERCENT) || !can_ooze(world, self, step)) {
        self->facing = 2 * rng_below(&world->rng, DIRECTION_COUNT / 2);
    } else if (self->speed > 0 && !is_hero_on(world, to)) {
        monster_move(world, self, to, POSE_MOVE, monster_step_ticks(self, (Point){1, 0}));
    }
}

static void drift_past(World *world, Entity *self, const Entity *quarry) {
    (void)quarry;
    drift(world, self);
}

static void release_hero(World *world, const Entity *self, Entity *hero) {
    Player *player = player_of(world, hero);
    player->captor = 0;
    player->effort = 0;
    player->safe = int_max(player->safe, world->tuning.game.safe_ticks);
    world_emit(world, EVENT_RELEASED, self, hero);
}

/* Any button is a struggle. The blob bites whenever the hero's safe time runs out. */
static void hold_hero(World *world, Entity *self, Entity *hero) {
    Player *player = player_of(world, hero);
    entity_set_position(world, self, centre_of(self->square));
    entity_continue(self, POSE_SPECIAL, 0);
    const bool is_automatic = world_has_assist(world, ASSIST_AUTO_FIRE) &&
                              self->pose_ticks % world->tuning.game.punch_ticks == 0;
    player->effort += hero_pressed(world, hero, BUTTON_ALL) || is_automatic;
    if (player->effort >= STRUGGLES_TO_ESCAPE) {
        release_hero(world, self, hero);
        entity_begin(self, POSE_HURT, DAZE_TICKS);
    } else if (hero_can_be_hurt(world, hero)) {
        const Hit hit = entity_make_hit(world, self, HIT_BLOW);
        entity_hit(world, hero, &hit);
    }
}

/* To an element, or when it is dragged away. */
static bool loses_its_grip(const Entity *self, const Entity *hero) {
    return self->ailment.type != AILMENT_NONE || !point_equals(self->square, hero->square);
}

static void step(World *world, Entity *self) {
    Entity *captive = captive_of(world, self);
    if (captive != NULL && !loses_its_grip(self, captive)) {
        hold_hero(world, self, captive);
        return;
    }
    if (captive != NULL) {
        release_hero(world, self, captive);
    }
    monster_step(world, self);
    if (!entity_exists(self)) {
        return;
    }
    if (self->pose != POSE_HURT && point_equals(square_of(self->body.at), self->square)) {
        consume_square(world, self);
    }
    if (count_down(&state_of(self)->digestion_ticks)) {
        digest(world, self);
    }
}

static void give_back(World *world, Entity *self) {
    for (int32_t i = 0; i < CARRIED_MAX && self->carried[i] != TILE_NONE; i++) {
        for (int32_t left = int_min(state_of(self)->held[i], BELLYFUL); left > 0; left--) {
            loot_drop(world, self->carried[i], self->square);
            world_emit_tile(world, EVENT_RELEASED, self, self->carried[i], self->square);
        }
    }
    Entity *survivor = kind_class(&world->tuning, self->carried_kind)->family == FAMILY_MONSTER
                           ? entity_spawn(world, self->carried_kind, centre_of(self->square))
                           : NULL;
    if (survivor != NULL) {
        monster_scale(world, survivor);
        entity_begin(survivor, POSE_HURT, DAZE_TICKS);
        world_emit(world, EVENT_RELEASED, self, survivor);
    }
    for (int32_t i = 0; i < MAX_PLAYERS; i++) {
        if (world->players[i].captor == entity_handle(world, self)) {
            release_hero(world, self, &world->entities[i]);
        }
    }
}

static void on_hit(World *world, Entity *self, const Hit *hit) {
    if (!monster_take_damage(world, self, hit)) {
        monster_die(world, self, hit);
    } else if (captive_of(world, self) == NULL) {
        monster_recoil(world, self, hit);
    }
}

static void describe(const World *world, const Entity *self, SceneActor *actor) {
    monster_describe(world, self, actor);
    if (self->pose == POSE_WARN) {
        const Point ahead = centre_of(point_add(self->square, direction_step(self->facing)));
        actor->mark = mark_at(MARK_BLOW, ahead, BLOW_RADIUS, entity_progress_percent(self));
    }
}

const MonsterClass blob_class = {
    .entity = {MONSTER("blob", "speed time score"), .step = step, .on_hit = on_hit,
               .describe = describe},
    .can_attack = has_hero_ahead,
    .attack = engulf,
    .can_detect = detects_nobody,
    .advance = drift_past,
    .own_business = drift,
    .spill = give_back,
    .shuns_marks = true,
    .swallows = true,
};
