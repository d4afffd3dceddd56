#include "sim/sky/strike.h"

#include "sim/combat.h"
#include "sim/grid.h"
#include "sim/heroes/hero.h"
#include "sim/heroes/party.h"
#include "sim/map/fixtures.h"
#include "sim/map/reactions.h"
#include "sim/monsters/monster.h"
#include "sim/sky/weapon.h"

/* Its mark is at `aim`. */
typedef struct Strike {
    int32_t radius;
    int32_t reach_x, reach_y;
    int32_t has_seen_dash;
    int32_t is_uncalled; /* a perk sent it, so it spares the heroes and sets off no more perks */
} Strike;
CLASS_STATE(Strike);

enum {
    FALL_TICKS = 9, /* until then it gathers under its saucer */
    DRAW_EVERY_TICKS = 6,
    LONGEST_REACH = 16 * TILE_PX,
    NOISE = 6 * TILE_PX,
};

Mark strike_mark(const World *world, const Entity *strike) {
    const Strike *state = peek_state(strike);
    const KindTuning *hull = &world->tuning.kinds[strike->weapon.hull];
    return (Mark){
        .shape = MARK_CALL,
        .at = strike->aim,
        .radius = int_clamp(state->radius, 0, LONGEST_REACH),
        .percent = entity_progress_percent(strike),
        .figure = hull->shape,
        .element = hull->element,
        .reach = {int_clamp(state->reach_x, -LONGEST_REACH, LONGEST_REACH),
                  int_clamp(state->reach_y, -LONGEST_REACH, LONGEST_REACH)},
    };
}

static void lay(Entity *self, const Mark *mark) {
    self->aim = mark->at;
    state_of(self)->radius = mark->radius;
    state_of(self)->reach_x = mark->reach.x;
    state_of(self)->reach_y = mark->reach.y;
}

static Entity *make(World *world, const Entity *from, const Entity *caller, int32_t call) {
    Entity *self = entity_spawn_from(world, KIND_STRIKE, from);
    if (self != NULL) {
        const Mark mark = weapon_mark(world, from->weapon, caller);
        self->weapon = from->weapon;
        self->source = from->weapon.hull;
        self->player = caller->player;
        self->call = call;
        lay(self, &mark);
    }
    return self;
}

static void draw_in(World *world, Entity *self) {
    Nearby nearby = grid_nearby(world, self->aim, world->tuning.game.draw_reach);
    for (Entity *monster; (monster = nearby_next(&nearby)) != NULL;) {
        monster_lure(world, monster, self);
    }
    perks_fire(world, ON_RING, &(Cause){.at = self->aim, .radius = state_of(self)->radius});
}

void strike_send(World *world, const Entity *saucer, const Entity *caller, int32_t call) {
    Entity *self = make(world, saucer, caller, call);
    if (self != NULL) {
        self->busy = world->tuning.game.beat_ticks;
        draw_in(world, self);
    }
}

bool strike_send_at(World *world, const Entity *saucer, const Entity *target, int32_t ticks) {
    Entity *self = make(world, saucer, target, 0);
    if (self != NULL) {
        self->busy = ticks;
        state_of(self)->is_uncalled = 1;
        draw_in(world, self);
    }
    return self != NULL;
}

bool strike_echo(World *world, const Entity *strike, int32_t ticks) {
    const Mark mark = strike_mark(world, strike);
    Entity *self = entity_spawn_from(world, KIND_STRIKE, strike);
    if (self != NULL) {
        self->owner = strike->owner;
        self->weapon = strike->weapon;
        self->source = strike->source;
        self->call = strike->call;
        self->busy = ticks;
        state_of(self)->is_uncalled = 1;
        lay(self, &mark);
    }
    return self != NULL;
}

static bool is_called(const Entity *self) {
    return peek_state(self)->is_uncalled == 0;
}

bool strike_can_hurt(const World *world, const Entity *strike) {
    return is_called(strike) && perk_stat(world, STAT_OWN_CALL_DAMAGE, 100) > 0;
}

static Hit hit_of(const World *world, const Entity *self, const Mark *mark) {
    Hit hit = entity_make_hit(world, self, HIT_LASER);
    hit.damage = perk_stat(world, STAT_CALL_DAMAGE, tuning_of(world, self)->monster_damage);
    hit.from = mark->at;
    hit.call = self->call;
    hit.element = mark->element;
    hit.spread = world->tuning.elements[mark->element].spread;
    return hit;
}

static void show_leaps(World *world, const Entity *self, const Victims *victims) {
    for (int32_t i = 0; i < victims->hop_count; i++) {
        world_emit(world, EVENT_ARCED, i == 0 ? self : victims->hops[i - 1], victims->hops[i]);
    }
}

static int32_t count_victims(const World *world, const Victims *victims) {
    int32_t count = 0;
    for (int32_t slot = MAX_PLAYERS; slot < world->entity_count; slot++) {
        count += victims_include(world, victims, &world->entities[slot]);
    }
    return count;
}

/* All are found before any is hit, since a hit can move them. */
static int32_t hit_monsters(World *world, const Entity *self, const Victims *victims,
                            const Hit *hit) {
    const int32_t count = count_victims(world, victims);
    int32_t slots[count + 1];
    for (int32_t slot = MAX_PLAYERS, found = 0; found < count; slot++) {
        if (victims_include(world, victims, &world->entities[slot])) {
            slots[found++] = slot;
        }
    }
    Event *event = world_emit(world, EVENT_STRUCK, self, NULL);
    event->whom = self->weapon.hull;
    event->amount = count;
    show_leaps(world, self, victims);
    for (int32_t i = 0; i < count; i++) {
        entity_hit(world, &world->entities[slots[i]], hit);
    }
    return count;
}

/* Returns whether any square changed. */
static bool hit_ground(World *world, const Entity *self, const Mark *mark, const Hit *hit) {
    const Rect squares = mark_squares(mark);
    const int32_t revision = world->map.revision;
    Pool pool = {0};
    bool has_reacted = false;
    for (int32_t i = 0; i < squares.width * squares.height; i++) {
        const Point square = {squares.x + i % squares.width, squares.y + i / squares.width};
        if (!map_contains(&world->map, square) ||
            !mark_covers(mark, centre_of(square), TILE_PX / 4)) {
            continue;
        }
        has_reacted |= ground_react(world, square, hit, &pool);
        if (square_is(&world->map, square, TRAIT_SEALED)) {
            fixture_unseal(world, self, square);
        }
        fixture_shatter(world, self, square);
    }
    return has_reacted || world->map.revision != revision;
}

static void burst(World *world, Entity *self, const Mark *mark) {
    const Hit hit = hit_of(world, self, mark);
    const Victims victims = weapon_victims(world, self->weapon, mark);
    self->body.at = mark->at;
    const bool has_hit_monster = hit_monsters(world, self, &victims, &hit) > 0;
    const bool has_hit_ground = hit_ground(world, self, mark, &hit);
    const ShapeClass *shape = &shape_classes[mark->figure];
    const bool has_moved = shape->land != NULL && shape->land(world, self->weapon, mark);
    combat_make_noise(world, mark->at, NOISE);
    combat_show_attack(world, KIND_LASER, mark->at);
    Entity *caller = self->player >= 0 && is_called(self) ? &world->entities[self->player] : NULL;
    if (!has_hit_monster && !has_hit_ground && !has_moved && caller != NULL &&
        entity_exists(caller)) {
        player_of(world, caller)->call_lock = world->tuning.game.whiff_ticks;
        world_emit(world, EVENT_WHIFFED, caller, NULL);
    }
    if (is_called(self)) {
        perks_fire(world, ON_CALL_LANDED,
                   &(Cause){.other = self, .hit = &hit, .at = mark->at, .radius = mark->radius});
    }
    entity_remove(world, self);
}

void strike_release(World *world, Entity *hero) {
    Entity *self = make(world, hero, hero, hero->call);
    hero->weapon = (Weapon){0};
    hero->call = 0;
    if (self != NULL) {
        const Mark mark = strike_mark(world, self);
        self->owner = 0;
        burst(world, self, &mark);
    }
}

static Entity *covered_hero(World *world, const Mark *mark, int32_t seat) {
    Entity *body = party_body(world, seat);
    return body != NULL && mark_covers(mark, body->body.at, 0) ? body : NULL;
}

static void land(World *world, Entity *self) {
    const Mark mark = strike_mark(world, self);
    self->body.at = mark.at;
    for (int32_t seat = 0; seat < MAX_PLAYERS && is_called(self); seat++) {
        Entity *hero = covered_hero(world, &mark, seat);
        if (hero != NULL && entity_is(hero, FAMILY_HERO) && hero_catches(world, hero, self)) {
            entity_remove(world, self);
            return;
        }
    }
    Hit hit = hit_of(world, self, &mark);
    hit.damage = perk_stat(world, STAT_OWN_CALL_DAMAGE, self->damage);
    hit.by = KIND_STRIKE;
    hit.by_id = entity_handle(world, self);
    for (int32_t seat = 0; seat < MAX_PLAYERS && strike_can_hurt(world, self); seat++) {
        Entity *body = covered_hero(world, &mark, seat);
        if (body != NULL) {
            world->players[seat].safe = 0;
            entity_hit(world, body, &hit);
        }
    }
    burst(world, self, &mark);
}

static void follow_caller(World *world, Entity *self) {
    Mark mark = strike_mark(world, self);
    const Entity *caller = self->player >= 0 ? &world->entities[self->player] : NULL;
    if (shape_classes[mark.figure].follow == NULL || caller == NULL || !is_called(self) ||
        !entity_is_alive(world, caller)) {
        return;
    }
    state_of(self)->has_seen_dash |= player_peek(world, caller)->dash_ticks > 0;
    if (state_of(self)->has_seen_dash) {
        shape_classes[mark.figure].follow(&mark, caller);
        lay(self, &mark);
    }
}

static void fall(World *world, Entity *self) {
    const Entity *saucer = entity_peek(world, self->owner);
    if (self->busy > FALL_TICKS) {
        self->body.at = saucer != NULL ? saucer->body.at : self->body.at;
        return;
    }
    self->body.at = point_add(self->body.at, body_stride_to(&self->body, self->aim, self->busy));
}

static void step(World *world, Entity *self) {
    follow_caller(world, self);
    if (self->busy == 0 || count_down(&self->busy)) {
        land(world, self);
        return;
    }
    fall(world, self);
    if (self->busy % DRAW_EVERY_TICKS == 0) {
        draw_in(world, self);
    }
}

bool strike_is_due(const World *world) {
    return world->cache.kind_counts[KIND_STRIKE] > 0;
}

const Entity *strike_near(const World *world, Point at, int32_t reach) {
    const Entity *nearest = NULL;
    for (int32_t slot = MAX_PLAYERS; strike_is_due(world) && slot < world->entity_count; slot++) {
        const Entity *strike = &world->entities[slot];
        if (strike_is(strike) && entity_exists(strike) && point_is_within(strike->aim, at, reach)) {
            nearest = strike;
            reach = point_distance(strike->aim, at);
        }
    }
    return nearest;
}

void strikes_show_victims(const World *world, SceneActor *actors, int32_t count) {
    for (const SceneActor *maker = actors; maker < actors + count; maker++) {
        if (maker->mark.shape != MARK_CALL && maker->mark.shape != MARK_PREVIEW) {
            continue;
        }
        const Entity *source = entity_peek(world, maker->id);
        const Entity *saucer = strike_is(source) ? source : hero_previewed(world, source);
        const Victims victims = weapon_victims(world, saucer->weapon, &maker->mark);
        for (SceneActor *actor = actors; actor < actors + count; actor++) {
            actor->looks |=
                victims_include(world, &victims, entity_peek(world, actor->id)) ? LOOK_DOOMED : 0;
        }
    }
}

static void describe(const World *world, const Entity *self, SceneActor *actor) {
    actor->looks |= LOOK_AIRBORNE;
    actor->pose = self->busy > FALL_TICKS ? POSE_WARN : POSE_ATTACK;
    actor->mark = strike_mark(world, self);
    actor->mark.shape = is_called(self) ? MARK_CALL : MARK_PREVIEW;
}

const PropClass strike_class = {.entity = {.name = "strike",
                                           .keys = "damage monster_damage",
                                           .is_from_sky = true,
                                           .step = step,
                                           .describe = describe}};
