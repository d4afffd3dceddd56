#include "sim/sky/defender.h"

#include "sim/combat.h"
#include "sim/heroes/hero.h"
#include "sim/heroes/party.h"
#include "sim/rules.h"
#include "sim/sky/laser.h"

typedef struct Defender {
    int32_t awaits_clearing; /* its last pilot must step away before anyone can board */
    int32_t sunk_ticks;      /* over a map, it sinks while it is not steered sideways */
} Defender;
CLASS_STATE(Defender);

enum {
    BOARDING_REACH = 32,
    ZONE_PERCENT = 42, /* of the field's height, from the bottom */
    ZONE_MARGIN = 28,
    DEFLECT_TICKS = 14,
    HOVER_HEIGHT = 20,
    SINK_TICKS = 75,
    LOW_TICKS = 45,
    CLIMB_RATE = 3,
};

Rect defender_zone(const World *world) {
    const Rect field = rect_grown(world->sky.field, -ZONE_MARGIN);
    const int32_t height = field.height * ZONE_PERCENT / 100;
    return (Rect){field.x, field.y + field.height - height, field.width, height};
}

bool defender_is_low(const Entity *self) {
    return peek_state(self)->sunk_ticks >= LOW_TICKS;
}

void defenders_power_up(World *world) {
    if (world->sky.has_power != 0) {
        return;
    }
    world->sky.has_power = 1;
    for (int32_t slot = MAX_PLAYERS; slot < world->entity_count; slot++) {
        const Entity *entity = &world->entities[slot];
        if (defender_is(entity) && entity_exists(entity)) {
            world_emit(world, EVENT_DEFENDER_READY, entity, NULL);
        }
    }
}

void defender_board(World *world, Entity *self, Entity *hero) {
    Player *player = player_of(world, hero);
    self->player = hero->player;
    self->carried_kind = hero->kind;
    entity_begin(self, POSE_IDLE, 0);
    player->vehicle = entity_handle(world, self);
    player->special_ticks = 0;
    player->special_buffer = 0;
    world_emit(world, EVENT_BOARDED, hero, self);
}

void defender_mend(World *world, Entity *self, int32_t percent) {
    const int32_t gained =
        int_min(int_scale(self->max_health, percent, 100), self->max_health - self->health);
    if (gained > 0) {
        self->health += gained;
        world_emit(world, EVENT_HEALED, self, NULL)->amount = gained;
    }
}

bool defender_repair(World *world, Entity *hero) {
    Entity *flown = entity_resolve(world, player_of(world, hero)->vehicle);
    if (flown != NULL) {
        const bool is_damaged = flown->health < flown->max_health;
        defender_mend(world, flown, 100);
        return is_damaged;
    }
    if (world->sky.wrecks <= 0 || hero_is_aloft(world, hero) ||
        defender_roll_out(world, hero->body.at) == NULL) {
        return false;
    }
    world->sky.wrecks--;
    return true;
}

static Entity *hero_at_the_hatch(World *world, const Entity *self, int32_t reach) {
    for (int32_t i = 0; i < MAX_PLAYERS; i++) {
        Entity *hero = &world->entities[i];
        if (entity_is_alive(world, hero) && !hero_is_aloft(world, hero) &&
            world->players[i].captor == 0 && point_is_within(hero->body.at, self->body.at, reach)) {
            return hero;
        }
    }
    return NULL;
}

static void wait_for_pilot(World *world, Entity *self) {
    entity_continue(self, world->sky.has_power != 0 ? POSE_IDLE : POSE_SLEEP, 0);
    if (state_of(self)->awaits_clearing != 0) {
        state_of(self)->awaits_clearing =
            hero_at_the_hatch(world, self, BOARDING_REACH + 8) != NULL;
        return;
    }
    Entity *hero =
        world->sky.has_power != 0 ? hero_at_the_hatch(world, self, BOARDING_REACH) : NULL;
    if (hero == NULL) {
        return;
    }
    defender_board(world, self, hero);
    /* In co-op another rolls out, until each player has had one. */
    if (defenders_count(world) + world->sky.wrecks < party_size(world)) {
        defender_roll_out(world, self->body.at);
    }
}

static void set_down_pilot(World *world, Entity *self, Entity *hero) {
    player_of(world, hero)->vehicle = 0;
    player_of(world, hero)->special_buffer = 0;
    self->player = -1;
    self->carried_kind = KIND_NONE;
    if (rules_of(world)->has_map) {
        hero_land_near(world, hero, self->body.at);
    }
}

static void park(World *world, Entity *self, Entity *hero) {
    set_down_pilot(world, self, hero);
    entity_set_position(world, self, hero->body.at);
    state_of(self)->awaits_clearing = 1;
    world_emit(world, EVENT_DISMOUNTED, hero, self);
}

/* From outside its zone, where it may have been parked, it can only move toward it. */
static void steer(World *world, Entity *self, Point step) {
    const Rect zone = defender_zone(world);
    Body *body = &self->body;
    const int32_t ceiling = int_min(zone.y, body->at.y + self->speed / SUBPIXELS);
    const int32_t diagonal_speed = int_scale(self->speed, 3, 4);
    body->velocity = point_times(step, step.x != 0 && step.y != 0 ? diagonal_speed : self->speed);
    body_move(body);
    body->at.x = rect_clamp(zone, body->at).x;
    body->at.y = int_clamp(body->at.y, ceiling, zone.y + zone.height - 1);
    self->facing = step.x == 0 ? self->facing : (int32_t)direction_of((Point){step.x, 0});
}

static void fire(World *world, Entity *self) {
    const int32_t count = int_max(1, perk_stat(world, STAT_CANNON_SHOTS, 1));
    for (int32_t side = 1 - count; side < count; side += 2) {
        Entity *shot = entity_spawn_from(world, KIND_SHOT, self);
        if (shot != NULL) {
            shot->body.velocity = (Point){side * shot->speed / 12, -shot->speed};
            world_emit(world, EVENT_FIRED, self, shot);
        }
    }
    self->reload = tuning_of(world, self)->reload;
    entity_begin(self, POSE_ATTACK, self->reload / 2);
}

/* In Invasion there is no ground to leave it for, so the special swats lasers back. */
static void deflect(World *world, Entity *self, Player *player) {
    if (player->special_buffer > 0 && player->special_rest == 0) {
        player->special_buffer = 0;
        player->special_ticks = DEFLECT_TICKS;
        player->special_rest = tuning_of(world, self)->time;
        world_emit(world, EVENT_SWUNG, self, NULL);
    }
    if (player->special_ticks > 0) {
        lasers_swat(world, self, tuning_of(world, self)->range, 0);
    }
}

static void fly(World *world, Entity *self, Entity *hero) {
    Player *player = player_of(world, hero);
    const int32_t buttons = hero_buttons(world, hero);
    const Point step = buttons_to_step(buttons);
    steer(world, self, step);
    entity_set_position(world, hero, self->body.at);
    self->square = hero->square;
    self->home = hero->home;
    if (rules_of(world)->has_map) {
        state_of(self)->sunk_ticks =
            int_clamp(state_of(self)->sunk_ticks + (step.x == 0 ? 1 : -CLIMB_RATE), 0, SINK_TICKS);
    }
    count_down(&self->busy);
    if (self->busy == 0) {
        entity_continue(self, step.x == 0 ? POSE_IDLE : POSE_MOVE, 0);
    }
    const bool is_automatic = world_has_assist(world, ASSIST_AUTO_FIRE);
    if (self->reload == 0 &&
        (is_automatic || player->attack_buffer > 0 || (buttons & BUTTON_ATTACK) != 0)) {
        player->attack_buffer = 0;
        player->lessons |= LESSON_FIRE;
        fire(world, self);
    }
    if (!rules_of(world)->has_map) {
        deflect(world, self, player);
    } else if (player->special_buffer > 0) {
        park(world, self, hero);
    }
}

static Entity *pilot_of(World *world, const Entity *self) {
    const bool is_manned = self->player >= 0 &&
                           world->players[self->player].vehicle == entity_handle(world, self) &&
                           entity_exists(&world->entities[self->player]);
    return is_manned ? &world->entities[self->player] : NULL;
}

static void step(World *world, Entity *self) {
    count_down(&self->reload);
    Entity *hero = pilot_of(world, self);
    if (hero != NULL) {
        fly(world, self, hero);
    } else {
        wait_for_pilot(world, self);
    }
}

static void wreck(World *world, Entity *self, Entity *hero, const Hit *hit) {
    world_emit_hit(world, EVENT_WRECKED, hit, self);
    set_down_pilot(world, self, hero);
    entity_remove(world, self);
    if (rules_of(world)->has_map) {
        world->sky.wrecks++;
        player_of(world, hero)->safe = 2 * world->tuning.game.safe_ticks;
    } else {
        hero_die(world, hero, hit);
    }
}

static void on_hit(World *world, Entity *self, const Hit *hit) {
    const bool is_out_of_reach =
        (hit->type == HIT_BLOW || hit->type == HIT_ELEMENT) && !defender_is_low(self);
    Entity *hero = pilot_of(world, self);
    const bool only_slows = hit->type == HIT_ELEMENT && hit->damage == 0;
    if (hero == NULL || is_out_of_reach || only_slows || !hero_can_be_hurt(world, hero)) {
        return;
    }
    const int32_t damage =
        combat_damage_to_player(world, hit->damage, tuning_of(world, self)->armour);
    const int32_t lost = health_reduce(&self->health, damage);
    world_emit_hit(world, EVENT_HURT, hit, self)->amount = lost;
    party_note_damage(world, lost, self->max_health);
    self->flash = FLASH_TICKS;
    player_of(world, hero)->safe = world->tuning.game.safe_ticks;
    if (self->health == 0) {
        wreck(world, self, hero, hit);
    }
}

static void describe(const World *world, const Entity *self, SceneActor *actor) {
    if (self->player < 0) {
        actor->looks |= world->sky.has_power != 0 ? LOOK_BECKONING : 0;
        return;
    }
    const Player *player = &world->players[self->player];
    const int32_t sunk =
        int_scale(HOVER_HEIGHT, int_clamp(peek_state(self)->sunk_ticks, 0, SINK_TICKS), SINK_TICKS);
    actor->height = rules_of(world)->has_map ? HOVER_HEIGHT - sunk : 0;
    actor->looks |= LOOK_AIRBORNE | (player->safe > 0 ? LOOK_SAFE : 0) |
                    (player->shield > 0 || player->special_ticks > 0 ? LOOK_SHIELDED : 0);
}

static void start(World *world, Entity *self) {
    self->pose = world->sky.has_power != 0 ? POSE_IDLE : POSE_SLEEP;
}

const PropClass defender_class = {.entity = {
                                      .name = "defender",
                                      .keys = "health speed size reload range time armour",
                                      .start = start,
                                      .step = step,
                                      .on_hit = on_hit,
                                      .describe = describe,
                                  }};
