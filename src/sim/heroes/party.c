#include "sim/heroes/party.h"

#include "sim/heroes/hero.h"
#include "sim/items/items.h"
#include "sim/items/loot.h"
#include "sim/rules.h"
#include "sim/sky/defender.h"
#include "sim/view.h"

Entity *party_seat(World *world, int32_t seat, Kind kind, Point at) {
    Player *player = &world->players[seat];
    *player = (Player){
        .hero = superhero_default(kind),
        .bag = {.size = rules_of(world)->bag_slots},
        .stamina = world->tuning.kinds[kind].time,
    };
    player->max_health = superhero_health(&player->hero);
    Entity *hero = entity_spawn_in_slot(world, seat, kind, at);
    hero->player = seat;
    return hero;
}

static bool is_taken(const World *world, const Entity *hero, Point square) {
    for (int32_t i = 0; i < MAX_PLAYERS; i++) {
        const Entity *other = &world->entities[i];
        if (other != hero && entity_exists(other) && point_equals(other->square, square)) {
            return true;
        }
    }
    return false;
}

void party_make_room(World *world, Entity *hero) {
    static const Direction sides[] = {SOUTH, NORTH, WEST, EAST, SOUTH_WEST, NORTH_WEST};
    for (int32_t i = 0; i < COUNT_OF(sides) && is_taken(world, hero, hero->square); i++) {
        const Point step = direction_step((int32_t)sides[i]);
        const Point square = point_add(hero->square, step);
        if (map_can_step(&world->map, hero->square, step) && map_is_bare(&world->map, square) &&
            !is_taken(world, hero, square) &&
            rect_contains(view_bounds(world), centre_of(square))) {
            entity_set_position(world, hero, centre_of(square));
            hero->home = square;
        }
    }
}

int32_t party_size(const World *world) {
    int32_t size = 0;
    for (int32_t i = 0; i < MAX_PLAYERS; i++) {
        size += player_is_seated(&world->players[i]);
    }
    return size;
}

const Entity *party_leader(const World *world) {
    int32_t seat = 0;
    while (seat < MAX_PLAYERS - 1 && !entity_exists(&world->entities[seat])) {
        seat++;
    }
    return &world->entities[seat];
}

/* The seat of the first hero who is up, other than `except`; or -1. */
static int32_t first_standing(const World *world, int32_t except) {
    for (int32_t i = 0; i < MAX_PLAYERS; i++) {
        if (i != except && entity_is_alive(world, &world->entities[i])) {
            return i;
        }
    }
    return -1;
}

bool party_is_alive(const World *world) {
    return first_standing(world, -1) >= 0;
}

bool party_is_piloting(const World *world) {
    for (int32_t i = 0; i < MAX_PLAYERS; i++) {
        if (entity_peek(world, world->players[i].vehicle) != NULL) {
            return true;
        }
    }
    return false;
}

Entity *party_body(World *world, int32_t seat) {
    if (!entity_is_alive(world, &world->entities[seat])) {
        return NULL;
    }
    Entity *vehicle = entity_resolve(world, world->players[seat].vehicle);
    return vehicle != NULL ? vehicle : &world->entities[seat];
}

int32_t party_toughness_percent(const World *world) {
    return 100 + world->tuning.game.coop_health_percent * int_max(0, party_size(world) - 1);
}

Wounds party_wounds(const World *world) {
    Wounds wounds = {0, 100};
    for (const Player *player = world->players; player < world->players + MAX_PLAYERS; player++) {
        if (player_is_seated(player)) {
            wounds.worst = int_max(wounds.worst, player_wound_percent(player));
            wounds.least = int_min(wounds.least, player_wound_percent(player));
        }
    }
    return wounds;
}

void party_give_defender(World *world, Entity *hero) {
    Entity *defender = defender_roll_out(world, hero->body.at);
    if (defender != NULL) {
        defender_board(world, defender, hero);
    }
}

void party_hand_over_keys(World *world, Entity *hero) {
    const int32_t heir = first_standing(world, hero->player);
    Inventory *bag = &player_of(world, hero)->bag;
    for (int32_t slot = 0; heir >= 0 && slot < bag->size; slot++) {
        if (tile_is(&world->map, bag->slots[slot], TRAIT_KEY)) {
            loot_drop(world, inventory_remove(bag, slot), world->entities[heir].home);
        }
    }
}

void party_note_damage(World *world, int32_t lost, int32_t out_of) {
    world->level.times_hurt += lost > 0;
    world->run.damage_taken =
        int_min(world->run.damage_taken + int_scale(lost, 100, out_of), MAX_SCORE);
}

static void rescale_monsters(World *world, int32_t old_percent) {
    const int32_t percent = party_toughness_percent(world);
    for (int32_t slot = MAX_PLAYERS; slot < world->entity_count; slot++) {
        Entity *monster = &world->entities[slot];
        if (entity_is(monster, FAMILY_MONSTER) && monster->health > 0) {
            monster->health = int_max(1, int_scale(monster->health, percent, old_percent));
            monster->max_health = int_max(1, int_scale(monster->max_health, percent, old_percent));
        }
    }
}

/* Where wounds last, to leave and come back must not heal them. */
static void share_wounds(World *world, Player *joiner, const Player *host) {
    const int32_t wounds = int_max(player_wound_percent(host), world->level.leavers_wound_percent);
    if (world_has_mode_flag(world, MODE_ONE_LIFE)) {
        superhero_set_health(&joiner->hero,
                             int_max(1, int_scale(joiner->max_health, 100 - wounds, 100)), NULL);
    }
}

static void join(World *world, int32_t seat, Kind kind, const Entity *host) {
    Entity *hero = party_seat(world, seat, kind, host->body.at);
    share_wounds(world, &world->players[seat], player_peek(world, host));
    hero->home = host->home;
    world->players[seat].safe = 2 * world->tuning.game.safe_ticks;
    if (hero_is_piloting(world, host)) {
        party_give_defender(world, hero);
    } else {
        hero_land_near(world, hero, host->body.at);
        party_make_room(world, hero);
    }
    world_emit(world, EVENT_JOINED, hero, NULL);
}

static void leave(World *world, int32_t seat) {
    Entity *hero = &world->entities[seat];
    Entity *vehicle = entity_resolve(world, world->players[seat].vehicle);
    if (vehicle != NULL) {
        entity_remove(world, vehicle);
    }
    world->level.leavers_wound_percent =
        int_max(world->level.leavers_wound_percent, player_wound_percent(&world->players[seat]));
    world_emit(world, EVENT_LEFT, hero, NULL);
    party_hand_over_keys(world, hero);
    entity_remove(world, hero);
    world->players[seat] = (Player){0};
}

static void change_seat(World *world, int32_t seat, const PlayerInput *input) {
    const int32_t host = first_standing(world, seat);
    const bool is_seated = player_is_seated(&world->players[seat]);
    const bool joins = !is_seated && kind_is_hero(input->join);
    const bool leaves = is_seated && input->leave != 0;
    if (host < 0 || !(joins || leaves)) {
        return;
    }
    const int32_t old_percent = party_toughness_percent(world);
    if (joins) {
        join(world, seat, input->join, &world->entities[host]);
    } else {
        leave(world, seat);
    }
    rescale_monsters(world, old_percent);
}

void party_take_input(World *world) {
    for (int32_t seat = 0; seat < MAX_PLAYERS; seat++) {
        Player *player = &world->players[seat];
        const PlayerInput *input = &world->cache.input.players[seat];
        change_seat(world, seat, input);
        const int32_t held = player_is_seated(player) ? input->buttons & BUTTON_ALL : 0;
        const int32_t pressed = held & ~player->held;
        world->cache.pressed[seat] = pressed;
        const int32_t released = player->held & ~held;
        player->held = held;
        /* One more than the buffer, since the hero's step counts it down before looking. */
        if ((pressed & BUTTON_ATTACK) != 0) {
            player->attack_buffer = world->tuning.game.buffer_ticks + 1;
        }
        if ((pressed & BUTTON_SPECIAL) != 0) {
            player->special_buffer = world->tuning.game.buffer_ticks + 1;
        }
        if ((pressed & BUTTON_DASH) != 0) {
            player->dash_buffer = world->tuning.game.buffer_ticks + 1;
        }
        if ((released & BUTTON_CALL) != 0 && (held & BUTTON_CANCEL) == 0) {
            player->call_buffer = world->tuning.game.buffer_ticks + 1;
        }
        /* Here, and not in the hero's step, so that a hit-stop cannot swallow the press. */
        if (entity_is_alive(world, &world->entities[seat]) && player->captor == 0) {
            items_handle_buttons(world, &world->entities[seat]);
        }
    }
}
