/* The sky's part in a level, the weight of its blows, and the time that the whole should take. */
#include "level/generate/stages.h"

enum {
    PAR_BASE_SECONDS = 15,
    PAR_BOSS_SECONDS = 35,
    PAR_ROUNDING = 5,
    FIRST_BOSS_THREAT = 50,
    FULL_DEPTH = 24,
};

typedef struct Recruit {
    int32_t first_depth;
    Kind kind;
    int32_t most; /* in one wave */
} Recruit;

/* In order of depth. One abductor at a time cannot carry off half the treasure. */
static const Recruit recruits[] = {
    {1, KIND_SIMPLE_SAUCER, WAVE_MAX},
    {2, KIND_FAST_SHIP, WAVE_MAX},
    {4, KIND_SUPER_SAUCER, 3},
    {5, KIND_ABDUCTOR, 1},
    {7, KIND_BOMBER, 2},
    {9, KIND_CARRIER, 2},
    {13, KIND_SUPER_SAUCER, WAVE_MAX},
};

/* A plain saucer always comes first: it is the one to lure the first pack under. */
static Wave plan_wave(Site *site, int32_t length) {
    int32_t known = 0;
    while (known < COUNT_OF(recruits) && recruits[known].first_depth <= site->depth) {
        known++;
    }
    int32_t sent[COUNT_OF(recruits)] = {0};
    Wave wave = {1, {KIND_SIMPLE_SAUCER}};
    while (wave.count < int_min(length, WAVE_MAX)) {
        const int32_t drawn = rng_below(&site->rng, known);
        const bool is_spent = sent[drawn]++ >= recruits[drawn].most;
        wave.kinds[wave.count++] = (int32_t)(is_spent ? KIND_FAST_SHIP : recruits[drawn].kind);
    }
    return wave;
}

static int32_t par_seconds(const Site *site) {
    const Level *level = site->level;
    int32_t treasure = 0;
    for (int32_t i = 0; i < rect_area(site->land); i++) {
        treasure += tile_has(map_tile(site->map, rect_square(site->land, i)), TRAIT_GOAL);
    }
    const int32_t seconds = PAR_BASE_SECONDS + treasure / 2 + level->thing_count * 2 / 3 +
                            rect_area(site->land) / 60 + 5 * site->lock_count +
                            2 * level->settings.finale.count +
                            (site->boss != KIND_NONE ? PAR_BOSS_SECONDS : 0);
    return seconds - seconds % PAR_ROUNDING;
}

/* A run has one life, so its first bosses pull their punches. Deep down, when the map and the waves
 * are full, it is the blows that go on growing. */
static int32_t threat_percent(const Site *site) {
    if (site->boss != KIND_NONE && site->depth <= 3 * BOSS_EVERY) {
        return FIRST_BOSS_THREAT + 10 * (site->depth / BOSS_EVERY - 1);
    }
    return int_clamp(100 + 3 * (site->depth - FULL_DEPTH), 100, MAX_THREAT_PERCENT);
}

void waves_plan(Site *site) {
    LevelSettings *settings = &site->level->settings;
    if (site->boss == KIND_NONE) {
        settings->alarm = plan_wave(site, 2 + site->depth / 3);
        settings->finale = plan_wave(site, 5 + site->depth / 2);
    } else {
        /* A boss in the sky needs less help there. */
        const int32_t escort = kind_family(site->boss) == FAMILY_UFO ? 0 : 2;
        const int32_t length = escort + (site->depth - 1) / (4 * BOSS_EVERY);
        settings->alarm = length > 0 ? plan_wave(site, length) : (Wave){0};
        settings->finale = plan_wave(site, 3 + site->depth / BOSS_EVERY);
    }
    settings->threat_percent = threat_percent(site);
    settings->par_seconds = par_seconds(site);
}
