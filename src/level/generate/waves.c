/* The sky's part in a level, and the time that the whole should take. */
#include "level/generate/roster.h"
#include "level/generate/stages.h"
#include "sim/goals/goal.h"

enum {
    PAR_SECONDS = 90,
    OUTLAST_SECONDS = 100,
    FINALE_HITS = 36, /* at depth 0; each depth adds one */
    LAIR_SAUCERS = 2,
};

static bool works_on(const Site *site, Kind hull, TileId field) {
    const Tuning *tuning = &site->content->tuning;
    const ElementTuning *element = &tuning->elements[tuning->kinds[hull].element];
    return hull != KIND_NONE && field != TILE_NONE &&
           element->reactions[tuning->tiles[field].substance] != REACTION_NONE;
}

/* Draws one of the world's hulls that reacts with the field. If none does, or the field is
 * TILE_NONE, any will do. */
static Kind draw_hull(Site *site, TileId field) {
    Kind hull = KIND_NONE;
    for (int32_t i = 0, seen = 0; i < MAX_DEBUTS; i++) {
        const Debut debut = site->world->hulls[i];
        if (site_has_reached(site, debut) &&
            (field == TILE_NONE || works_on(site, debut.what, field)) &&
            rng_below(&site->rng, ++seen) == 0) {
            hull = debut.what;
        }
    }
    return hull == KIND_NONE && field != TILE_NONE ? draw_hull(site, TILE_NONE) : hull;
}

static bool any_hull_works_on(const Site *site, TileId field) {
    bool does = works_on(site, site->hull, field);
    for (int32_t i = 0; i < MAX_DEBUTS; i++) {
        const Debut debut = site->world->hulls[i];
        does |= site_has_reached(site, debut) && works_on(site, debut.what, field);
    }
    return does;
}

/* The field suits the raid's own hull if one does, and else a hull that can come second. */
void sky_choose(Site *site) {
    const TileId *fields = site->world->fields;
    site->hull = site->plan.sky != KIND_NONE ? site->plan.sky : draw_hull(site, TILE_NONE);
    site->field = site_pick_name(site, fields, MAX_FIELD_TILES);
    for (int32_t i = 0; i < MAX_FIELD_TILES && !works_on(site, site->hull, site->field); i++) {
        const bool is_better =
            works_on(site, site->hull, fields[i]) ||
            (any_hull_works_on(site, fields[i]) && !any_hull_works_on(site, site->field));
        site->field = is_better ? fields[i] : site->field;
    }
}

static int32_t count_in(const Wave *wave, Kind kind) {
    int32_t count = 0;
    for (int32_t i = 0; i < wave->count; i++) {
        count += wave->kinds[i] == kind;
    }
    return count;
}

/* Any UFO that has come by this depth, unless the wave has enough of it. */
static Kind draw_visitor(Site *site, const Wave *wave) {
    Recruits ufos;
    roster_list(&ufos, site, FAMILY_UFO);
    if (ufos.count == 0) {
        return site->hull;
    }
    const Recruit *ufo = &ufos.recruits[rng_below(&site->rng, ufos.count)];
    return count_in(wave, ufo->kind) < ufo->debut.what ? ufo->kind : site->hull;
}

/* Every other UFO is the raid's hull. If that does not react with the raid's field, the second is
 * one that does. */
static void add_to_wave(Site *site, Wave *wave) {
    Kind kind = site->hull;
    if (wave->count == 1) {
        kind = draw_hull(site, works_on(site, kind, site->field) ? TILE_NONE : site->field);
    } else if (wave->count % 2 == 1) {
        kind = draw_visitor(site, wave);
    }
    wave->kinds[wave->count++] = kind != KIND_NONE ? kind : site->hull;
}

/* A finale is measured in hits, so that a fleet of carriers takes no longer than one of saucers. */
static void plan_finale(Site *site, Wave *wave) {
    int32_t hits = FINALE_HITS + site->plan.depth;
    while (wave->count < WAVE_MAX - 1 && (hits > 0 || wave->count % 2 == 0)) {
        add_to_wave(site, wave);
        hits -= int_max(1, site->content->tuning.kinds[wave->kinds[wave->count - 1]].health);
    }
}

void waves_plan(Site *site) {
    LevelSettings *settings = &site->level->settings;
    const int32_t saucers = site->boss != KIND_NONE
                                ? LAIR_SAUCERS + boss_rounds_done(site->plan.depth)
                                : site_ramp(site, site->world->saucers);
    settings->alarm = settings->finale = (Wave){0};
    while (site->hull != KIND_NONE && settings->alarm.count < int_min(saucers, WAVE_MAX)) {
        add_to_wave(site, &settings->alarm);
    }
    if (site_needs(site, NEEDS_TREASURE)) {
        settings->quota_percent = site->plan.quota_percent;
        if (site->hull != KIND_NONE) {
            plan_finale(site, &settings->finale);
        }
    }
    settings->hunters.count = names_count(site->world->hunters, MAX_HUNTERS);
    for (int32_t i = 0; i < settings->hunters.count; i++) {
        settings->hunters.kinds[i] = site->world->hunters[i];
    }
    settings->outlast_seconds = site_needs(site, NEEDS_BURROW) ? OUTLAST_SECONDS : 0;
    settings->par_seconds = PAR_SECONDS;
}
