/* Generated levels without end, and a perk after each. The Daily is the same, from the date. */
#include "base/platform/clock.h"
#include "base/text.h"
#include "base/translatable.h"
#include "level/generate/generate.h"
#include "run/mode.h"
#include "run/offers.h"

enum {
    FIRST_BOSS_THREAT = 50,
    LAST_GENTLE_BOSS = 18,
    FULL_DEPTH = 24,
};

/* A run has one life, so its first bosses do less damage. Deep down, when the map and the waves
 * are full, only the damage goes on growing. */
static int32_t threat_percent(const RaidPlan *plan) {
    if (plan->is_lair && plan->depth <= LAST_GENTLE_BOSS) {
        return FIRST_BOSS_THREAT + 10 * (plan->depth / 6 - 1);
    }
    return int_clamp(100 + 3 * (plan->depth - FULL_DEPTH), 100, MAX_THREAT_PERCENT);
}

static bool make_level(Level *level, const LevelOrder *order, Error *error) {
    const RaidPlan plan = raid_plan_endless(order->content, order->seed, order->depth);
    if (!level_generate(level, order->content, &plan, error)) {
        return false;
    }
    level->settings.threat_percent = threat_percent(&plan);
    return true;
}

static Offer offer(const World *world) {
    return world->level.answered == 0 ? offer_any_perks(world) : (Offer){0};
}

/* Today's UTC date, as YYYYMMDD. */
static uint64_t todays_seed(void) {
    uint64_t digits = 0;
    text_to_u64(date_utc(clock_wall_seconds(), "%Y%m%d").text, &digits);
    return digits;
}

const ModeClass endless_mode = {
    .name = "endless",
    .title = N_("Endless"),
    .about =
        N_("New ruins every time, each harder than the last. Pick one of three perks after each. "
           "You have one life: how deep can you go?"),
    .picture = "observatory, zombie move -68 0, ram move -38 0, plain move 4 0, whirlwind 36 -30, "
               "twin_bolts 62 -30, frost_fist 49 -6",
    .depth_word = NC_("before a number", "depth"),
    .flags = MODE_GOES_ON | MODE_CAPTURES,
    .is_named = true,
    .is_marathon = true,
    .make_level = make_level,
    .offer = offer,
};

const ModeClass daily_mode = {
    .name = "daily",
    .title = N_("Daily"),
    .about = N_("Endless, with the same ruins for everybody until midnight UTC, and no rewinding."),
    .picture = "temple, charged south -34 0, flying south 34 0, chest 0 0, super_saucer 0 -40",
    .depth_word = NC_("before a number", "depth"),
    .flags = MODE_GOES_ON | MODE_CAPTURES | MODE_NO_REWIND,
    .is_named = true,
    .is_marathon = true,
    .make_level = make_level,
    .seed = todays_seed,
    .offer = offer,
};
