#include "sim/laws.h"

#include "sim/items/loot.h"

#define LAW(condition)                                                                             \
    do {                                                                                           \
        if (!(condition)) {                                                                        \
            fail_msg("%s, seed %d, tick %d: %s", world->label.id, (int)world_seed(world),          \
                     world->run.tick, #condition);                                                 \
        }                                                                                          \
    } while (0)

enum {
    LEAST_WARNING = 24
};

typedef struct SeenWarning {
    Handle who;
    int32_t first_tick, latest_tick;
} SeenWarning;

static SeenWarning warnings[MAX_ENTITIES];
static int32_t keys;
static RunState last_run;
static LevelState last_level;

int32_t items_in_play(TileId item) {
    int32_t total = tiles_of(item);
    for (int32_t i = 0; i < MAX_PLAYERS * INVENTORY_MAX; i++) {
        total += world->players[i / INVENTORY_MAX].bag.slots[i % INVENTORY_MAX] == (int32_t)item;
    }
    for (int32_t slot = 0; slot < world->entity_count; slot++) {
        total += world->entities[slot].loot == (int32_t)item;
        total += world->entities[slot].carried[0] == (int32_t)item;
    }
    return total;
}

void laws_begin(void) {
    memset(warnings, 0, sizeof warnings);
    keys = items_in_play(TILE(key));
    last_run = world->run;
    last_level = world->level;
}

static void check_entity(const Entity *entity) {
    if (entity_is(entity, FAMILY_HERO)) {
        const Player *its = player_peek(world, entity);
        LAW(superhero_health(&its->hero) >= 0 && superhero_health(&its->hero) <= its->max_health);
        LAW(!rules_of(world)->has_map || hero_is_aloft(world, entity) ||
            hero_fits(world, entity->body.at));
    } else if (entity_exists(entity)) {
        LAW(entity->health >= 0 && entity->health <= entity->max_health);
    }
    if (entity_is(entity, FAMILY_MONSTER)) {
        LAW(map_contains(&world->map, entity->square));
        LAW(!monster_is_solid(entity) || map_is_accessible(&world->map, entity->square));
    }
}

static SeenWarning *warning_of(Handle who) {
    return &warnings[who & (MAX_ENTITIES - 1)];
}

/* A called shot and a flame are their own warnings, from the moment that they appear. */
static void note_mark(const Entity *entity) {
    if (entity->kind == KIND_STRIKE || entity->kind == KIND_FLAME) {
        const Handle who = entity_handle(world, entity);
        *warning_of(who) = (SeenWarning){who, entity->born, entity->born};
    }
}

static void check_warning(const Event *event) {
    SeenWarning *warning = warning_of(event->who_id);
    const Family family = content->kinds[event->who].family;
    const bool is_foe = family == FAMILY_MONSTER || family == FAMILY_UFO;
    /* A crab's bolt and a perk's shell do not hurt heroes. */
    const Entity *missile = entity_peek(world, event->whom_id);
    const bool lets_fly = event->type == EVENT_ATTACKED || event->type == EVENT_BEAMED_UP ||
                          (event->type == EVENT_FIRED && missile != NULL && missile->damage > 0);
    if (event->type == EVENT_WARNED || event->type == EVENT_LOCKED_ON) {
        const int32_t first = warning->who == event->who_id ? warning->first_tick : event->tick;
        *warning = (SeenWarning){event->who_id, first, event->tick};
    } else if (is_foe && lets_fly) {
        LAW(warning->who == event->who_id && event->tick - warning->latest_tick >= LEAST_WARNING);
    } else if (event->type == EVENT_HURT && warning->who == event->who_id) {
        LAW(event->tick - warning->first_tick >= LEAST_WARNING);
    } else if (event->type == EVENT_HURT) {
        /* A bomb that a hero lit, or the missile of a foe whose slot has been used again. */
        LAW(event->who == KIND(lit_bomb) || entity_peek(world, event->who_id) == NULL);
    }
}

/* A blob shows one piece of what it holds, so the count is exact only while none holds any. */
static void check_treasure(void) {
    int32_t seen = 0;
    bool is_exact = true;
    for (TileId tile = TILE_GOLD; tile <= TILE_HEALTH; tile++) {
        seen += loot_is_goal(world, tile) ? items_in_play(tile) : 0;
    }
    for (int32_t slot = 0; slot < world->entity_count; slot++) {
        const Entity *entity = &world->entities[slot];
        is_exact &= entity->kind != KIND(blob) || entity->carried[0] == TILE_NONE;
    }
    LAW(is_exact ? seen == world->level.treasure_left : seen <= world->level.treasure_left);
}

static void check_result_stands(void) {
    LAW(world->run.score >= last_run.score);
    if (last_level.outcome != OUTCOME_RUNNING) {
        LAW(world->level.outcome == last_level.outcome && world->run.score == last_run.score);
        LAW(world->run.steps == last_run.steps && world->run.kills == last_run.kills);
        LAW(world->level.treasure_left == last_level.treasure_left);
    }
    last_run = world->run;
    last_level = world->level;
}

void laws_check(void) {
    enum {
        TICKS_BETWEEN_COUNTS = 16 /* they read the whole map, and a miscount would last */
    };
    for (int32_t slot = 0; slot < world->entity_count; slot++) {
        check_entity(&world->entities[slot]);
        note_mark(&world->entities[slot]);
    }
    const Events events = latest_events();
    for (int32_t i = 0; i < events.count; i++) {
        keys -= events.items[i].type == EVENT_UNLOCKED;
        if (world->run.rules == RULES_RAID) {
            check_warning(&events.items[i]);
        }
    }
    if (world->run.tick % TICKS_BETWEEN_COUNTS == 0) {
        LAW(items_in_play(TILE(key)) == keys);
        if (world_is_running(world) && goal_of(world)->treasure != 0) {
            check_treasure();
        }
    }
    check_result_stands();
}
