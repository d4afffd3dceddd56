/* A hero is hurt, healed, falls and is helped up. */
#include "sim/combat.h"
#include "sim/heroes/hero.h"
#include "sim/heroes/party.h"
#include "sim/map/reactions.h"
#include "sim/rules.h"

enum {
    HURT_HIT_STOP = 6,
    FLINCH_TICKS = 10,
    SLOWED_TICKS = 90,
    REVIVE_REACH = 56,
    REVIVED_PERCENT = 50,
};

bool hero_can_be_hurt(const World *world, const Entity *self) {
    const Player *player = player_peek(world, self);
    return world_is_running(world) && entity_is_alive(world, self) && player->safe == 0 &&
           player->shield == 0 && !world_has_assist(world, ASSIST_INVULNERABLE);
}

void hero_heal(World *world, Entity *self, int32_t amount) {
    Player *player = player_of(world, self);
    const int32_t health = superhero_health(&player->hero);
    const int32_t gained =
        int_min(perk_stat(world, STAT_HEALING, amount), player->max_health - health);
    if (gained > 0) {
        superhero_set_health(&player->hero, health + gained, NULL);
        world_emit(world, EVENT_HEALED, self, NULL)->amount = gained;
    }
}

void hero_get_up(World *world, Entity *self, int32_t health_percent) {
    Player *player = player_of(world, self);
    superhero_set_health(&player->hero,
                         player->max_health - int_scale(player->max_health,
                                                        100 - int_clamp(health_percent, 1, 100),
                                                        100),
                         NULL);
    player->safe = 2 * world->tuning.game.safe_ticks;
    player->effort = 0;
    entity_begin(self, POSE_IDLE, 0);
    world_emit(world, EVENT_REVIVED, self, NULL);
}

void hero_die(World *world, Entity *self, const Hit *hit) {
    Player *player = player_of(world, self);
    superhero_set_health(&player->hero, 0, NULL);
    perks_fire(world, ON_FALLING, &(Cause){.hero = self, .hit = hit, .at = self->body.at});
    if (superhero_is_alive(&player->hero)) {
        return;
    }
    if (hero_is_flying(world, self)) {
        hero_land_near(world, self, self->body.at);
    }
    superhero_set_flag(&player->hero, false, NULL);
    player->effort = 0;
    player->captor = 0;
    self->weapon = (Weapon){0};
    entity_begin(self, POSE_DEATH, 0);
    world_emit_hit(world, EVENT_DIED, hit, self);
    world->level.killer = (int32_t)hit->by;
    party_hand_over_keys(world, self);
}

void hero_await_revival(World *world, Entity *self) {
    Player *player = player_of(world, self);
    bool is_helped = false;
    for (int32_t i = 0; i < MAX_PLAYERS; i++) {
        const Entity *helper = &world->entities[i];
        is_helped |= entity_is_alive(world, helper) &&
                     point_is_within(helper->body.at, self->body.at, REVIVE_REACH);
    }
    player->effort = int_max(0, player->effort + (is_helped ? 1 : -1));
    if (player->effort < world->tuning.game.revive_ticks || !world_is_running(world)) {
        return;
    }
    hero_get_up(world, self, REVIVED_PERCENT);
    if (!rules_of(world)->has_map) {
        party_give_defender(world, self);
    }
}

static bool is_out_of_reach(const World *world, const Entity *self, const Hit *hit) {
    const bool is_on_the_ground = hit->type == HIT_BLOW || hit->type == HIT_ELEMENT;
    const bool is_dashing = player_peek(world, self)->dash_ticks > 0;
    return (is_on_the_ground && hero_is_flying(world, self)) ||
           (is_dashing && (is_on_the_ground || hit->type == HIT_MISSILE)) ||
           (hit->type == HIT_BLAST && perk_stat(world, STAT_BLAST_DAMAGE, 100) == 0);
}

static int32_t damage_of(const World *world, const Hit *hit) {
    if (hit->type == HIT_ELEMENT) {
        return perk_stat(world, STAT_FIRE_DAMAGE, hit->damage);
    }
    return hit->type == HIT_BLAST ? perk_stat(world, STAT_BLAST_DAMAGE, hit->damage) : hit->damage;
}

static void flinch(World *world, Entity *self) {
    if (!rules_are_turn_based(world)) {
        player_of(world, self)->safe = world->tuning.game.safe_ticks;
        self->freeze = HURT_HIT_STOP;
        entity_begin(self, POSE_HURT, FLINCH_TICKS);
    }
    self->flash = FLASH_TICKS;
}

void hero_on_hit(World *world, Entity *self, const Hit *hit) {
    Player *player = player_of(world, self);
    if (is_out_of_reach(world, self, hit)) {
        return;
    }
    if (reaction_of(world, hit, SUBSTANCE_HERO) == REACTION_SLOW && player->slowed == 0) {
        player->slowed = SLOWED_TICKS;
        world_emit_hit(world, EVENT_SLOWED, hit, self);
    }
    const int32_t dealt = damage_of(world, hit);
    if (dealt == 0 && hit->type == HIT_ELEMENT) {
        return;
    }
    if (!hero_can_be_hurt(world, self)) {
        if (player->shield > 0) {
            world_emit_hit(world, EVENT_BLOCKED, hit, self);
        }
        return;
    }
    const int32_t damage = combat_damage_to_player(world, dealt, tuning_of(world, self)->armour);
    const int32_t lost = superhero_take_damage(&player->hero, damage);
    world_emit_hit(world, EVENT_HURT, hit, self)->amount = lost;
    party_note_damage(world, lost, player->max_health);
    flinch(world, self);
    if (!superhero_is_alive(&player->hero)) {
        hero_die(world, self, hit);
    } else {
        perks_fire(world, ON_HURT, &(Cause){.hero = self, .hit = hit, .at = self->body.at});
    }
}
