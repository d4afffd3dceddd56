/* The sky's part in a level, the weight of its blows, and the time that the whole should take. */
#include "level/generate/roster.h"
#include "level/generate/stages.h"

enum {
    PAR_BASE_SECONDS = 15,
    PAR_BOSS_SECONDS = 35,
    PAR_ROUNDING = 5,
};

/* The earliest of those that have no limit, after skipping so many of them if there are enough. */
static Kind unlimited(const Recruits *ufos, int32_t skipped) {
    Kind kind = ufos->recruits[0].kind;
    for (int32_t i = 0; i < ufos->count && skipped >= 0; i++) {
        if (ufos->recruits[i].debut.what == WAVE_MAX) {
            kind = ufos->recruits[i].kind;
            skipped--;
        }
    }
    return kind;
}

/* The plainest UFO comes first, and the rest are drawn. The next
 * plainest takes the place of one of which the wave has enough. */
static Wave plan_wave(Site *site, int32_t length) {
    Recruits ufos;
    roster_list(&ufos, site, FAMILY_UFO);
    if (ufos.count == 0 || length == 0) {
        return (Wave){0};
    }
    uint8_t sent[COUNT_OF(ufos.recruits)] = {0};
    Wave wave = {1, {unlimited(&ufos, 0)}};
    while (wave.count < int_min(length, WAVE_MAX)) {
        const int32_t drawn = rng_below(&site->rng, ufos.count);
        const bool is_spent = sent[drawn]++ >= ufos.recruits[drawn].debut.what;
        wave.kinds[wave.count++] = is_spent ? unlimited(&ufos, 1) : ufos.recruits[drawn].kind;
    }
    return wave;
}

/* The world's own hull opens the wave, since its ground was laid for it; but a run begins with the
 * plainest, and a boss is fought with what it was made for. */
static void add_own_hull(Site *site, Wave *wave) {
    const Kind hull = site->world->hulls[0].what;
    if (site->plan->sky != KIND_NONE && wave->count > 0) {
        wave->kinds[0] = wave->kinds[wave->count - 1] = site->plan->sky;
    } else if (hull != KIND_NONE && wave->count > 1) {
        wave->kinds[1] = wave->kinds[0];
        wave->kinds[site->depth == 1 ? 1 : 0] = hull;
    }
}

static int32_t par_seconds(const Site *site) {
    const Level *level = site->level;
    int32_t treasure = 0;
    for (int32_t i = 0; i < rect_area(site->land); i++) {
        treasure += square_is(site->map, rect_square(site->land, i), TRAIT_GOAL);
    }
    const int32_t seconds = PAR_BASE_SECONDS + treasure / 2 + level->thing_count * 2 / 3 +
                            level->head_count / 6 + rect_area(site->land) / 60 +
                            5 * site->lock_count + 2 * level->settings.finale.count +
                            (site->boss != KIND_NONE ? PAR_BOSS_SECONDS : 0);
    return seconds - seconds % PAR_ROUNDING;
}

void waves_plan(Site *site) {
    LevelSettings *settings = &site->level->settings;
    if (site->boss == KIND_NONE) {
        settings->alarm = plan_wave(site, site_ramp(site, site->world->saucers));
        settings->finale = plan_wave(site, 5 + site->depth / 2);
        add_own_hull(site, &settings->alarm);
        add_own_hull(site, &settings->finale);
    } else {
        /* A boss in the sky needs less help there. */
        const int32_t escort = site->content->kinds[site->boss].family == FAMILY_UFO ? 0 : 2;
        const int32_t length = escort + (site->depth - 1) / (BOSSES_A_ROUND * BOSS_EVERY);
        settings->alarm = plan_wave(site, length);
        settings->finale = plan_wave(site, 3 + site->depth / BOSS_EVERY);
    }
    Wave *hunters = &settings->hunters;
    while (hunters->count < MAX_HUNTERS && site->world->hunters[hunters->count] != KIND_NONE) {
        hunters->kinds[hunters->count] = site->world->hunters[hunters->count];
        hunters->count++;
    }
    settings->par_seconds = par_seconds(site);
}
