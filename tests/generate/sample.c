#include "generate/sample.h"

#include <inttypes.h>
#include <stdlib.h>

#include "base/rng.h"
#include "base/text.h"
#include "level/generate/generate.h"
#include "testing.h"

enum {
    QUICK_COUNT = 200,
    USUAL_DEPTHS = 48,
};

void sample_expect(const Sample *sample, bool holds, const char *what) {
    if (!holds) {
        fail_msg("seed %" PRIu64 ", depth %d: not so that %s", sample->seed, sample->depth, what);
    }
}

Sample sample_make(uint64_t seed, int32_t depth) {
    Sample sample = {.seed = seed, .depth = depth};
    Error error;
    const RaidPlan plan = raid_plan_endless(testing_content(), seed, depth);
    assert_true(level_generate(&sample.level, testing_content(), &plan, &error));
    return sample;
}

void sample_each(void (*law)(Sample *sample)) {
    const char *asked = getenv("SAUCERFALL_LEVELS");
    int32_t count = QUICK_COUNT;
    if (asked != NULL && !text_to_int(asked, 1, INT32_MAX, &count)) {
        fail_msg("SAUCERFALL_LEVELS must be a number above 0");
    }
    for (int32_t i = 0; i < count; i++) {
        const int32_t turn = i % (USUAL_DEPTHS + 2);
        const uint64_t seed = i % 3 == 0 ? scramble((uint64_t)i) : (uint64_t)i;
        Sample sample = sample_make(seed, turn < USUAL_DEPTHS ? turn + 1 : i + i / USUAL_DEPTHS);
        law(&sample);
        level_free(&sample.level);
    }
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
