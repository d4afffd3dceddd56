#include "store/snapshot/validate.h"

#include <string.h>

#include "run/mode.h"
#include "sim/rules.h"
#include "sim/sky/call.h"

enum {
    /* The view can hang over a small map, and what flies can stray from the view. */
    STRAY_PX = 2 * VIEW_WIDTH,
    MOST_STATE = 1 << 24, /* only monsters keep ticks of the clock there */
};

/* Each of these returns what is wrong, or null. */
static const char *fault_in_stage(const Content *content, const World *world) {
    const Map *map = &world->map;
    const Rect view = world->view;
    const bool has_map = rules_of(world)->has_map;
    if ((map->width > 0) != has_map || (map->height > 0) != has_map ||
        (content->themes[world->settings.theme].is_sky != 0) == has_map) {
        return "the map does not suit the rules";
    }
    const Point size =
        has_map ? (Point){VIEW_WIDTH, VIEW_HEIGHT} : (Point){INVASION_SIZE, INVASION_SIZE};
    const Rect corners = {-VIEW_WIDTH, -VIEW_HEIGHT, map->width * TILE_PX + VIEW_WIDTH + 1,
                          map->height * TILE_PX + VIEW_HEIGHT + 1};
    if (view.width != size.x || view.height != size.y ||
        !rect_contains(corners, (Point){view.x, view.y}) ||
        memcmp(&view, &world->sky.field, sizeof view) != 0) {
        return "the view is off the map";
    }
    return NULL;
}

static bool holds_only_ufos(const World *world, const int32_t *kinds, int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        if (kind_class(&world->tuning, kinds[i])->family != FAMILY_UFO) {
            return false;
        }
    }
    return true;
}

static const char *fault_in_level(const World *world) {
    const LevelState *level = &world->level;
    const ModeClass *mode = mode_classes[world->run.mode];
    const bool goes_on = (world->run.mode_flags & MODE_GOES_ON) != 0;
    const bool has_ended = phase_awaits_choice(level->phase) || level->phase == PHASE_OVER;
    const bool may_choose = goes_on && level->outcome == OUTCOME_WON;
    if (has_ended == world_is_running(world) ||
        (phase_awaits_choice(level->phase) && !may_choose)) {
        return "the phase does not suit the outcome";
    }
    const bool is_dungeon_raid = mode->rules == RULES_RAID && world->run.rules == RULES_DUNGEON;
    if (world->run.mode_flags != mode->flags ||
        (world->run.rules != (int32_t)mode->rules && !is_dungeon_raid)) {
        return "the rules do not suit the mode";
    }
    if (!holds_only_ufos(world, world->settings.alarm.kinds, world->settings.alarm.count) ||
        !holds_only_ufos(world, world->settings.finale.kinds, world->settings.finale.count) ||
        !holds_only_ufos(world, world->sky.waiting.kinds, world->sky.waiting.count)) {
        return "a wave holds something that is not a UFO";
    }
    const Entity *boss = entity_peek(world, level->boss);
    return boss != NULL && !entity_class(boss)->is_boss ? "the boss is not a boss" : NULL;
}

static bool is_hull(const World *world, Kind kind) {
    return kind == KIND_NONE || kind_can_be_called(&world->tuning, kind);
}

static const char *fault_in_route(const World *world) {
    const RunState *run = &world->run;
    const bool has_route = (run->mode_flags & MODE_HAS_PURSE) != 0;
    if (has_route ? run->depth > run->route.depth : run->route.depth != 0) {
        return "the run is off its route";
    }
    if (run->depth == run->route.depth && phase_awaits_choice(world->level.phase)) {
        return "something is on offer after the last raid";
    }
    for (int32_t i = 0; i < ROUTE_DEPTH * ROUTE_LANES; i++) {
        const RouteStop *stop = &run->route.columns[i / ROUTE_LANES].stops[i % ROUTE_LANES];
        if (!is_hull(world, stop->sky) || (goal_classes[stop->goal]->needs & NEEDS_CALLS) != 0) {
            return "a stop on the route cannot be played";
        }
    }
    const Offer *offer = &run->offer;
    const bool is_waiting = phase_awaits_choice(world->level.phase);
    for (int32_t i = 0; i < OFFER_ROWS; i++) {
        const OfferRow *row = &offer->rows[i];
        const bool needs_lane = is_waiting && offer->topic == OFFER_ROUTE && i < offer->count;
        if (!is_hull(world, row->weapon.hull) ||
            (row->lane > 0 ? run->depth >= run->route.depth : needs_lane)) {
            return "an offer has something that cannot be taken";
        }
    }
    return is_waiting && offer->count == 0 ? "an offer has something that cannot be taken" : NULL;
}

static const char *fault_in_bag(const World *world, const Inventory *bag) {
    if (bag->size != rules_of(world)->bag_slots || bag->selected >= bag->size) {
        return "a bag does not suit the rules";
    }
    for (int32_t slot = 0; slot < INVENTORY_MAX; slot++) {
        if (bag->slots[slot] != TILE_NONE &&
            !traits_are_carried(tile_traits(&world->tuning, bag->slots[slot]))) {
            return "a bag holds something that is not an item";
        }
    }
    return NULL;
}

static const char *fault_in_seat(const World *world, int32_t seat) {
    const Player *player = &world->players[seat];
    const Entity *hero = &world->entities[seat];
    if (!player_is_seated(player)) {
        const bool is_empty = !entity_exists(hero) && player->bag.size == 0 &&
                              player->vehicle == 0 && player->dummy == 0;
        return is_empty ? NULL : "a free seat is in use";
    }
    if (!entity_is(hero, FAMILY_HERO) || hero->kind != player->hero.kind || hero->player != seat) {
        return "a player has no hero";
    }
    if (player->max_health == 0 || player->hero.health > player->max_health) {
        return "a hero has more than full health";
    }
    const Entity *vehicle = entity_peek(world, player->vehicle);
    const Entity *captor = entity_peek(world, player->captor);
    if ((vehicle != NULL && vehicle->kind != KIND_DEFENDER) ||
        (captor != NULL && !entity_is(captor, FAMILY_MONSTER) && !entity_is(captor, FAMILY_UFO))) {
        return "a hero is inside something that cannot hold one";
    }
    return fault_in_bag(world, &player->bag);
}

static const char *fault_in_party(const World *world) {
    bool has_anyone = false;
    for (int32_t seat = 0; seat < MAX_PLAYERS; seat++) {
        const char *fault = fault_in_seat(world, seat);
        if (fault != NULL) {
            return fault;
        }
        has_anyone |= player_is_seated(&world->players[seat]);
    }
    return has_anyone ? NULL : "nobody is playing";
}

static bool is_in_bounds(const World *world, const Entity *entity) {
    const Rect ground = {0, 0, world->map.width * TILE_PX, world->map.height * TILE_PX};
    const Point at = entity->body.at;
    if (entity_is(entity, FAMILY_MONSTER)) {
        return map_contains(&world->map, entity->square) &&
               rect_contains(rect_grown(ground, TILE_PX), at);
    }
    if (entity_is(entity, FAMILY_HERO) && rules_of(world)->has_map) {
        return map_contains(&world->map, entity->home) &&
               (rect_contains(ground, at) || rect_contains(rect_grown(world->view, TILE_PX), at));
    }
    return rect_contains(rect_grown(ground, STRAY_PX), at);
}

static const char *fault_in_entity(const World *world, const Entity *entity) {
    if (!is_in_bounds(world, entity)) {
        return "is off the map";
    }
    if (entity->generation == 0 ||
        (entity_is(entity, FAMILY_HERO) && entity - world->entities >= MAX_PLAYERS)) {
        return "is in the wrong slot";
    }
    if (entity->route_length > 0 &&
        (entity->route_start + entity->route_length > world->route_count ||
         entity->route_next >= entity->route_length)) {
        return "is off its route";
    }
    int32_t state[STATE_WORDS];
    memcpy(state, entity->state, sizeof state);
    for (int32_t i = 0; i < STATE_WORDS && !entity_is(entity, FAMILY_MONSTER); i++) {
        if (state[i] > MOST_STATE) {
            return "has a number out of range";
        }
    }
    return NULL;
}

bool world_validate(Source *source, const World *world) {
    const char *fault = strcmp(world->label.pack, source->content->pack_name) == 0
                            ? fault_in_level(world)
                            : "it names two packs";
    fault = fault != NULL ? fault : fault_in_stage(source->content, world);
    fault = fault != NULL ? fault : fault_in_route(world);
    fault = fault != NULL ? fault : fault_in_party(world);
    if (fault != NULL) {
        return source_impossible(source, "%s", fault);
    }
    for (int32_t slot = 0; slot < world->entity_count; slot++) {
        const Entity *entity = &world->entities[slot];
        fault = entity_exists(entity) ? fault_in_entity(world, entity) : NULL;
        if (fault != NULL) {
            return source_impossible(source, "the %s in slot %d %s",
                                     content_name(source->content, SORT_KIND, entity->kind), slot,
                                     fault);
        }
    }
    return true;
}
