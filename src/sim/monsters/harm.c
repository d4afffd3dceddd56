/* A monster is hit, and killed. */
#include "sim/heroes/hero.h"
#include "sim/items/loot.h"
#include "sim/medals.h"
#include "sim/monsters/monster.h"
#include "sim/score.h"
#include "sim/sky/call.h"

bool monster_take_damage(World *world, Entity *self, const Hit *hit) {
    const int32_t lost = health_reduce(&self->health, hit->damage);
    world_emit_hit(world, EVENT_HIT, hit, self)->amount = lost;
    self->flash = FLASH_TICKS;
    monster_wake(world, self);
    if (hit->player >= 0) {
        self->interest = int_max(self->interest, HUNT_TICKS - 1);
    }
    return self->health > 0;
}

void monster_remove(World *world, Entity *self) {
    entity_remove(world, self);
    if (self->loot != TILE_NONE) {
        loot_drop(world, self->loot, self->square);
    }
    if (monster_class(self)->spill != NULL) {
        monster_class(self)->spill(world, self);
    }
}

void monster_die(World *world, Entity *self, const Hit *hit) {
    world_emit_hit(world, EVENT_KILLED, hit, self)->amount = self->facing;
    score_kill(world, self, hit);
    medals_count_kill(world, self, hit);
    call_note_kill(world, hit->call, self);
    monster_remove(world, self);
    const Cause cause = {.other = self, .hit = hit, .at = self->body.at};
    perks_fire(world, ON_KILLED, &cause);
    if (hit->from_sky) {
        perks_fire(world, ON_CROSSFIRE, &cause);
    }
}

void monster_on_hit(World *world, Entity *self, const Hit *hit) {
    if (monster_take_damage(world, self, hit)) {
        monster_recoil(world, self, hit);
    } else {
        monster_die(world, self, hit);
    }
}

static void meet_plate(World *world, Entity *self, const Hit *hit) {
    if (hit->from_sky && hit->type != HIT_ELEMENT) {
        self->flash = FLASH_TICKS;
        world_emit_hit(world, EVENT_UNPLATED, hit, self)->amount = --self->plates;
        call_reward(world, hit->call);
    } else if (hit->type == HIT_BLOW) {
        world_emit_hit(world, EVENT_BLOCKED, hit, self);
        monster_recoil(world, self, hit);
        if (hit->player >= 0 && entity_exists(&world->entities[hit->player])) {
            hero_tell(world, &world->entities[hit->player], PROMPT_PLATED);
        }
    }
    monster_wake(world, self);
}

/* What the ground or a body passes on comes from many sides at once, so it counts only if it takes
 * hold. */
static bool shrugs_off(const World *world, const Entity *self, const Hit *hit) {
    return hit->type == HIT_ELEMENT && hit->element != ELEMENT_PLAIN &&
           !(monster_is_herded(self) && monster_can_catch(world, self, hit));
}

void monster_meet_hit(World *world, Entity *self, const Hit *hit) {
    if (shrugs_off(world, self, hit)) {
        return;
    }
    Hit taken = *hit;
    if (self->ward > 0 && hit->from_sky && self->ailment.type == AILMENT_NONE) {
        return;
    }
    if (hit->element != ELEMENT_PLAIN && monster_is_herded(self) && entity_is_alive(world, self)) {
        monster_react(world, self, hit);
        taken.damage =
            int_scale(hit->damage, world->tuning.elements[hit->element].damage_percent, 100);
    }
    if (monster_is_iced(self) && hit->type == HIT_BLOW) {
        monster_recoil(world, self, hit);
    } else if (self->plates > 0) {
        meet_plate(world, self, hit);
    } else if (entity_exists(self) && (taken.damage > 0 || hit->element == ELEMENT_PLAIN)) {
        entity_class(self)->on_hit(world, self, &taken);
    }
}
