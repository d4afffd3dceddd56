#include "generate/sample.h"

#include <inttypes.h>
#include <stdlib.h>

#include "base/rng.h"
#include "base/text.h"
#include "testing.h"

enum {
    QUICK_COUNT = 180,
    USUAL_DEPTHS = 18,
    WORLDS = 5,
};

void sample_expect(const Sample *sample, bool holds, const char *what) {
    const RaidPlan *plan = &sample->plan;
    if (!holds) {
        fail_msg("seed %" PRIu64 ", world %d, goal %d, depth %d%s%s: not so that %s", plan->seed,
                 plan->theme, plan->goal, plan->depth, plan->is_lair ? ", lair" : "",
                 plan->is_elite ? ", elite" : "", what);
    }
}

Sample sample_of(const Content *content, RaidPlan plan) {
    Sample sample = {.plan = plan};
    assert_true(level_generate(&sample.level, content, &plan, NULL));
    return sample;
}

Sample sample_make(uint64_t seed, int32_t depth) {
    return sample_of(testing_content(), raid_plan_endless(testing_content(), seed, depth));
}

static RaidPlan plan_number(int32_t number) {
    static const char *const goals[] = {"loot", "heist", "hunt", "horde"};
    Rng rng = rng_seeded(scramble((uint64_t)number));
    const int32_t turn = number / WORLDS % (2 * COUNT_OF(goals) + 1);
    RaidPlan plan = {.seed = (uint64_t)number,
                     .theme = number % WORLDS,
                     .goal = content_find(testing_content(), SORT_GOAL, goals[turn / 2 % 4]),
                     .is_lair = turn == 8,
                     .is_elite = turn == 5,
                     .quota_percent = 60};
    plan.depth = rng_between(&rng, 1, number % 11 == 0 ? 10 * USUAL_DEPTHS : USUAL_DEPTHS);
    Kind hulls[MAX_DEBUTS];
    const int32_t count = world_hulls(testing_content(), plan.theme, hulls);
    plan.sky = number % 2 == 0 ? hulls[rng_below(&rng, count)] : KIND_NONE;
    return plan;
}

void sample_each(void (*law)(Sample *sample)) {
    const char *asked = getenv("SAUCERFALL_LEVELS");
    int32_t count = QUICK_COUNT;
    if (asked != NULL && !text_to_int(asked, 1, INT32_MAX, &count)) {
        fail_msg("SAUCERFALL_LEVELS must be a number above 0");
    }
    for (int32_t i = 0; i < count; i++) {
        Sample sample = sample_of(testing_content(), plan_number(i));
        law(&sample);
        level_free(&sample.level);
    }
}

bool sample_is(const Sample *sample, const char *goal) {
    return !sample->plan.is_lair &&
           sample->level.settings.goal == content_find(testing_content(), SORT_GOAL, goal);
}

int32_t sample_count_tiles(const Sample *sample, TileId tile) {
    const Map *map = sample->level.map;
    int32_t count = 0;
    for (int32_t i = 0; i < map->width * map->height; i++) {
        count += map_cells(map)[i].top == tile || map_cells(map)[i].ground == tile;
    }
    return count;
}

int32_t sample_count_things(const Sample *sample, Kind kind) {
    int32_t count = 0;
    for (int32_t i = 0; i < sample->level.thing_count; i++) {
        const Thing *thing = &sample->level.things[i];
        count += thing->kind == kind ? thing_heads(testing_content(), thing) : 0;
    }
    return count;
}

int32_t sample_count_monsters(const Sample *sample) {
    int32_t count = 0;
    for (int32_t i = 0; i < sample->level.thing_count; i++) {
        const Thing *thing = &sample->level.things[i];
        if (testing_content()->kinds[thing->kind].family == FAMILY_MONSTER) {
            count += thing_heads(testing_content(), thing);
        }
    }
    return count;
}
