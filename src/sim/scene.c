/* From a World to what is shown of it. */
#include <string.h>

#include "sim/bosses/boss.h"
#include "sim/heroes/hero.h"
#include "sim/pointers.h"
#include "sim/purse.h"
#include "sim/rules.h"
#include "sim/sky/call.h"
#include "sim/sky/defender.h"
#include "sim/sky/strike.h"
#include "sim/world.h"

enum {
    VIEW_MARGIN = 3 * TILE_PX,
};

static void show_charge(const World *world, const Entity *saucer, SceneActor *actor) {
    actor->charge_percent = call_charge_percent(world, saucer);
    actor->looks |= (call_is_reserved(world, saucer) ? LOOK_RESERVED : 0) |
                    (call_is_nearly_overdue(world, saucer) ? LOOK_OVERDUE : 0);
}

static SceneActor show_actor(const World *world, const Entity *entity) {
    const bool is_players = entity_is(entity, FAMILY_HERO) || defender_is(entity);
    SceneActor actor = {
        .id = entity_handle(world, entity),
        .kind = entity->kind,
        .at = entity->body.at,
        .velocity = entity_is(entity, FAMILY_PROP) ? entity->body.velocity : (Point){0, 0},
        .facing = entity->facing,
        .pose = entity->pose,
        .pose_ticks = entity->pose_ticks,
        .mood = entity->mood,
        .looks = entity->flash > 0 ? LOOK_FLASH : 0,
        .health_percent = entity->health < entity->max_health
                              ? int_scale(entity->health, 100, entity->max_health)
                              : 100,
        .carried_tile = entity->carried[0],
        .carried_kind = entity->carried_kind,
        .player = is_players ? entity->player : -1,
        .plates = entity->plates,
        .weapon = entity->weapon,
    };
    if (entity->weapon.hull != KIND_NONE && call_can_reach(world, entity)) {
        show_charge(world, entity, &actor);
    }
    if (entity_class(entity)->describe != NULL) {
        entity_class(entity)->describe(world, entity, &actor);
    }
    return actor;
}

static void show_actors(const World *world, Buffer *actors) {
    const Rect shown = rect_grown(world->view, VIEW_MARGIN);
    buffer_truncate(actors, 0);
    for (int32_t slot = 0; slot < world->entity_count; slot++) {
        const Entity *entity = &world->entities[slot];
        if (entity_exists(entity) && rect_contains(shown, entity->body.at)) {
            const SceneActor actor = show_actor(world, entity);
            buffer_append(actors, &actor, actor.kind != KIND_NONE ? sizeof actor : 0);
        }
    }
    strikes_show_victims(world, ROWS(SceneActor, *actors), ROW_COUNT(SceneActor, *actors));
}

static ScenePlayer show_player(const World *world, const Entity *hero) {
    const Player *player = player_peek(world, hero);
    const Entity *vehicle = entity_peek(world, player->vehicle);
    ScenePlayer shown = {
        .kind = hero->kind,
        .health = superhero_health(&player->hero),
        .max_health = player->max_health,
        .meter_percent = hero_class_of_kind(hero->kind)->meter_percent(world, hero),
        .selected = int_min(player->bag.selected, BAG_SLOTS - 1),
        .dash_percent = 100 - int_min(100, int_scale(player->dash_rest, 100,
                                                     world->tuning.game.dash_rest_ticks)),
        .call_lock_percent =
            int_min(100, int_scale(player->call_lock, 100, world->tuning.game.whiff_ticks)),
        .at = hero->body.at,
    };
    for (int32_t slot = 0; slot < BAG_SLOTS; slot++) {
        shown.bag[slot] = player->bag.slots[slot];
    }
    if (vehicle != NULL) {
        shown.armour = vehicle->health;
        shown.max_armour = vehicle->max_health;
        shown.meter_percent =
            100 - int_scale(player->special_rest, 100, tuning_of(world, vehicle)->time);
    }
    if (!entity_is_alive(world, hero)) {
        shown.revive_percent = int_scale(player->effort, 100, world->tuning.game.revive_ticks);
    }
    return shown;
}

static Hud show_hud(const World *world) {
    const RunState *run = &world->run;
    const LevelState *level = &world->level;
    const Entity *boss = world_boss(world);
    return (Hud){
        .mode = run->mode,
        .goal = world->settings.goal,
        .goal_line = goal_of(world)->describe(world),
        .mode_flags = run->mode_flags,
        .rules = run->rules,
        .difficulty = run->difficulty,
        .phase = level->phase,
        .outcome = level->outcome,
        .depth = run->depth,
        .seed_low = run->seed_low,
        .seed_high = run->seed_high,
        .score = run->score,
        .chain = level->chain,
        .chain_percent = int_scale(level->chain_ticks, 100, world->tuning.game.chain_ticks),
        .alarm = level->alarm,
        .treasure_taken = level->treasure_taken,
        .treasure_left = level->treasure_left,
        .treasure_lost = level->treasure_lost,
        .ufos_left = space_game_ufos_left(world),
        .boss_kind = boss != NULL ? boss->kind : KIND_NONE,
        .boss_health_percent = boss != NULL ? bosses_health_percent(world) : 0,
        .level_ticks = level->ticks,
        .par_ticks = world->settings.par_seconds * TICKS_PER_SECOND,
        .over_ticks = level->over_ticks,
        .steps = run->steps,
        .kills = run->kills,
        .crossfire_kills = run->crossfire_kills,
        .calls = run->calls,
        .big_calls = run->big_calls,
        .best_call = run->best_call,
        .money = run->money,
        .greed = level->greed,
        .heat = run->heat,
        .free_treasure = purse_free_treasure(world),
        .challenge = world->settings.challenge,
        .challenge_count = level->counts[world->settings.challenge.type],
        .medals = level->medals,
        .killer = level->killer,
        .rewinds_left = world_rewinds_left(world),
        .assisted = run->assists_used != 0,
        .offer = run->offer,
    };
}

static void show_arsenal(const World *world, const Scene *scene, Hud *hud) {
    const Entity *queue[QUEUE_PLACES];
    const int32_t count = call_queue(world, queue);
    for (int32_t place = 0; place < count; place++) {
        hud->queue[place] = queue[place]->weapon;
    }
    for (const SceneActor *actor = scene->actors; actor < scene->actors + scene->actor_count;
         actor++) {
        if (actor->weapon.hull != KIND_NONE && actor->charge_percent < 100) {
            hud->next_charge_percent = int_max(hud->next_charge_percent, actor->charge_percent);
        }
    }
    memcpy(hud->wing, world->run.wing, sizeof hud->wing);
}

void world_scene(const World *world, Scene *scene, Buffer *actors) {
    const Map *map = &world->map;
    const int32_t hud_height = rules_of(world)->has_map ? HUD_HEIGHT : 0;
    scene->tick = world->run.tick;
    scene->canvas = (Point){world->view.width / ART_PX, (world->view.height + hud_height) / ART_PX};
    scene->view = world->view;
    scene->label = world->label;
    scene->terrain =
        (Terrain){map->width, map->height, world->settings.theme, map->revision, map_cells(map)};
    scene->hud = show_hud(world);
    memcpy(scene->hud.perks, world->run.perks, sizeof scene->hud.perks);
    for (int32_t i = 0; i < MAX_PLAYERS; i++) {
        if (entity_exists(&world->entities[i])) {
            scene->hud.players[i] = show_player(world, &world->entities[i]);
        }
    }
    coach_advise(world, &scene->hud);
    show_actors(world, actors);
    scene->actors = ROWS(SceneActor, *actors);
    scene->actor_count = ROW_COUNT(SceneActor, *actors);
    show_arsenal(world, scene, &scene->hud);
    pointers_find(world, scene);
}
