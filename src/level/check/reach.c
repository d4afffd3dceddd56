#include "level/check/reach.h"

#include <stdlib.h>
#include <string.h>

#include "level/check/walk.h"

enum {
    BASE_EFFORT = 1 << 18,
    EFFORT_PER_SQUARE = 16,
};

/* One key spent: the walk as it was before, and which of its doors is to be tried next. */
typedef struct Choice {
    WalkProgress before;
    int32_t next_door;
} Choice;

static size_t area_of(const Map *map) {
    return (size_t)map->width * (size_t)map->height;
}

static void keep_if_better(Reach *reach, Walk *walk) {
    const int32_t missed = walk->goal_count - walk->progress.goals;
    if (missed < reach->goals_missed) {
        memcpy(reach->marks, walk->marks, area_of(walk->map));
        walk->effort_left -= (int64_t)area_of(walk->map) / 64;
        reach->goals_missed = missed;
        reach->found_key = walk->progress.keys_found > 0;
    }
}

/* Opens the choice's next door that is still shut. False if there is none. */
static bool open_next_door(Walk *walk, Choice *choice) {
    while (choice->next_door < choice->before.door_count) {
        const int32_t door = walk->doors[choice->next_door++];
        walk->effort_left--;
        if ((walk->marks[door] & WALK_REACHED) == 0) {
            walk_from(walk, door);
            return true;
        }
    }
    return false;
}

/* Tries each way to spend the keys, depth first. Until another key turns up, the order of doors
 * does not matter, so only one order is tried. */
static bool spend_keys(Reach *reach, Walk *walk, int32_t hopeless) {
    Buffer stack = {0};
    buffer_append(&stack, &(Choice){.before = walk->progress}, sizeof(Choice));
    while (stack.size > 0 && !stack.failed && walk->effort_left >= 0 &&
           reach->goals_missed > hopeless) {
        const int32_t spent = ROW_COUNT(Choice, stack) - 1;
        Choice *choice = &ROWS(Choice, stack)[spent];
        walk_rewind(walk, choice->before);
        if (spent < walk->progress.keys_found && open_next_door(walk, choice)) {
            const bool found_key = walk->progress.keys_found > choice->before.keys_found;
            const Choice next = {walk->progress, found_key ? 0 : choice->next_door};
            buffer_append(&stack, &next, sizeof next);
        } else {
            keep_if_better(reach, walk);
            KEEP_ROWS(Choice, stack, spent);
        }
    }
    const bool ok = !stack.failed;
    buffer_free(&stack);
    return ok;
}

static void begin_walk(Walk *walk, int32_t start, Leniency leniency) {
    walk_rewind(walk, (WalkProgress){0});
    walk->leniency = leniency;
    walk->effort_left = BASE_EFFORT + EFFORT_PER_SQUARE * (int64_t)area_of(walk->map);
    walk_from(walk, start);
}

static bool explore(Reach *reach, Walk *walk, int32_t start, Locks locks) {
    reach->goals_missed = INT32_MAX;
    /* What is missed with every door open is hopeless, and no reason to go on trying keys. */
    begin_walk(walk, start, LENIENCY_DOORS);
    const int32_t hopeless = walk->effort_left < 0 ? 0 : walk->goal_count - walk->progress.goals;
    if (locks == LOCKS_NEED_KEYS) {
        begin_walk(walk, start, LENIENCY_NONE);
    }
    if (!spend_keys(reach, walk, hopeless)) {
        return false;
    }
    if (walk->effort_left < 0 && reach->goals_missed > hopeless) {
        /* The search took too long, so assume that every obstacle that could give way does. That
         * walk marks each square twice at most, so it always finishes. */
        reach->goals_missed = INT32_MAX;
        begin_walk(walk, start, LENIENCY_ALL);
        keep_if_better(reach, walk);
    }
    return true;
}

static bool find(Reach *reach, const Level *level, Locks locks, bool uses_frost) {
    *reach = (Reach){.map = level->map, .marks = calloc(area_of(level->map), 1)};
    Walk walk;
    bool ok = walk_init(&walk, level, uses_frost) && reach->marks != NULL;
    reach->goals_missed = walk.goal_count;
    const Thing *hero = level_first_hero(level);
    if (ok && hero != NULL && map_contains(level->map, hero->square)) {
        ok = explore(reach, &walk, map_index(level->map, hero->square), locks);
    }
    walk_free(&walk);
    if (!ok) {
        reach_free(reach);
    }
    return ok;
}

bool reach_find(Reach *reach, const Level *level, Locks locks) {
    return find(reach, level, locks, true);
}

bool reach_find_without_frost(Reach *reach, const Level *level) {
    return find(reach, level, LOCKS_NEED_KEYS, false);
}

bool reach_has(const Reach *reach, Point square) {
    return map_contains(reach->map, square) &&
           (reach->marks[map_index(reach->map, square)] & WALK_REACHED) != 0;
}

void reach_free(Reach *reach) {
    free(reach->marks);
    *reach = (Reach){0};
}
