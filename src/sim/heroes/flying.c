/* The flying hero flies while stamina lasts: over walls, webs and blows, and up to the saucers.
 * A crowd gathers underneath, and Call brings the hero down in its midst. */
#include "sim/heroes/hero.h"
#include "sim/sky/call.h"
#include "sim/view.h"

typedef struct Flight {
    int32_t is_landing; /* gliding to `aim` */
    int32_t height;
} Flight;
CLASS_STATE(Flight);

enum {
    CRUISING_HEIGHT = 16,
    FLIGHT_PERCENT = 150, /* of walking speed */
    PUNCH_STAMINA = 40,
    REST_TICKS = 3, /* on the ground, for each tick of flight */
    UFO_REACH = 12,
};

bool flying_init(Superhero *hero, const char *name, int32_t health, int32_t damage, bool flying,
                 Error *error) {
    if (!superhero_init(hero, name, health, damage, error)) {
        return false;
    }
    hero->kind = KIND_FLYING;
    return superhero_set_flag(hero, flying, error);
}

static void init_default(Superhero *hero) {
    flying_init(hero, "Anonymous FlyingSuperhero", 40, 7, false, NULL);
}

static int64_t blow(const Superhero *hero, Rng *rng) {
    const bool is_tripled = superhero_flag(hero) && rng_coin(rng);
    return superhero_base_blow(hero, rng) * (is_tripled ? 3 : 1);
}

static void describe(const Superhero *hero, Buffer *out) {
    superhero_base_describe(hero, out);
    buffer_printf(out, "\nFlying: %s", superhero_flag(hero) ? "true" : "false");
}

static bool equals(const Superhero *a, const Superhero *b) {
    return superhero_base_equals(a, b) && superhero_flag(a) == superhero_flag(b);
}

/* The centre of the nearest open square in view; failing that, where the flight began. */
static Point nearest_floor(const World *world, const Entity *self) {
    const Rect bounds = view_bounds(world);
    const Point first = square_of((Point){bounds.x, bounds.y});
    Point best = centre_of(self->home);
    int64_t least = INT64_MAX;
    for (int32_t y = first.y; y <= first.y + VIEW_HEIGHT / TILE_PX; y++) {
        for (int32_t x = first.x; x <= first.x + VIEW_WIDTH / TILE_PX; x++) {
            const Point at = centre_of((Point){x, y});
            if (rect_contains(bounds, at) && map_is_accessible(&world->map, (Point){x, y}) &&
                point_distance_squared(at, self->body.at) < least) {
                least = point_distance_squared(at, self->body.at);
                best = at;
            }
        }
    }
    return best;
}

static void begin_landing(World *world, Entity *self) {
    state_of(self)->is_landing = 1;
    self->aim = nearest_floor(world, self);
}

static bool take_off_or_land(World *world, Entity *self) {
    Player *player = player_of(world, self);
    if (hero_is_flying(world, self)) {
        begin_landing(world, self);
        return true;
    }
    if (player->stamina < tuning_of(world, self)->reload) {
        return false;
    }
    superhero_set_flag(&player->hero, true, NULL);
    player->lessons |= LESSON_SPECIAL;
    state_of(self)->is_landing = 0;
    world_emit(world, EVENT_TOOK_OFF, self, NULL);
    return true;
}

static void glide(World *world, Entity *self, int32_t speed) {
    if (!point_is_within(self->body.at, self->aim, speed / SUBPIXELS + 1)) {
        body_head_for(&self->body, self->aim, speed);
        body_move(&self->body);
    } else if (map_is_accessible(&world->map, square_of(self->aim))) {
        body_place(&self->body, self->aim);
        superhero_set_flag(&player_of(world, self)->hero, false, NULL);
        world_emit(world, EVENT_LANDED, self, NULL);
        hero_trigger(world, self, ON_TOUCHDOWN);
    } else {
        begin_landing(world, self);
    }
}

static void fly(World *world, Entity *self) {
    Player *player = player_of(world, self);
    const bool is_flying = hero_is_flying(world, self);
    state_of(self)->height =
        int_clamp(state_of(self)->height + (is_flying ? 2 : -4), 0, CRUISING_HEIGHT);
    if (!is_flying) {
        const int32_t gain = perk_pace(world, STAT_SPECIAL_RECOVERY, world->run.tick / REST_TICKS);
        player->stamina = int_min(player->stamina + (world->run.tick % REST_TICKS == 0 ? gain : 0),
                                  tuning_of(world, self)->time);
        return;
    }
    const int32_t speed = int_scale(perk_stat(world, STAT_SPEED, self->speed), FLIGHT_PERCENT, 100);
    if (player->call_buffer > 0 && call_next_for(world, self) != NULL) {
        player->call_buffer = int_max(player->call_buffer, 2); /* kept until they are down */
        begin_landing(world, self);
    }
    if (state_of(self)->is_landing != 0) {
        glide(world, self, speed);
    } else {
        self->body.velocity = point_with_length(buttons_to_step(hero_buttons(world, self)), speed);
        body_move(&self->body);
        self->body.at = rect_clamp(view_bounds(world), self->body.at);
        count_down(&player->stamina);
        if (player->stamina == 0) {
            begin_landing(world, self);
        }
    }
    /* On landing, go back to the old square, so that hero_arrive picks up what is on the new one.
     */
    self->square = hero_is_flying(world, self) ? square_of(self->body.at) : self->home;
}

static void attack(World *world, Entity *self) {
    Entity *ufo =
        hero_is_flying(world, self) ? space_game_ufo_at(world, self->body.at, UFO_REACH) : NULL;
    if (ufo == NULL) {
        /* Nothing on the ground can hit back, so each punch from the air shortens the flight. */
        Player *player = player_of(world, self);
        player->stamina =
            int_max(0, player->stamina - (hero_is_flying(world, self) ? PUNCH_STAMINA : 0));
        hero_punch(world, self);
        return;
    }
    entity_face(self, ufo->body.at);
    world_emit(world, EVENT_PUNCHED, self, NULL)->amount = self->facing;
    hero_strike(world, self, ufo);
}

static int32_t stamina_percent(const World *world, const Entity *self) {
    return int_scale(player_peek(world, self)->stamina, 100, tuning_of(world, self)->time);
}

static void show(const World *world, const Entity *self, SceneActor *actor) {
    hero_describe(world, self, actor);
    actor->height = entity_is_alive(world, self) ? peek_state(self)->height : 0;
    actor->looks |= hero_is_flying(world, self) ? LOOK_AIRBORNE : 0;
}

const HeroClass flying_class = {
    .entity = {HERO("flying", ""), .on_hit = hero_on_hit, .describe = show},
    .has_flag = true,
    .can_fly = true,
    .init_default = init_default,
    .blow = blow,
    .describe = describe,
    .equals = equals,
    .begin_special = take_off_or_land,
    .step_special = fly,
    .attack = attack,
    .meter_percent = stamina_percent,
};
