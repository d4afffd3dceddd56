#include "app/medals.h"

#include "app/ui/page.h"
#include "sim/medals.h"

_Static_assert(MEDAL_ALL == (1 << MEDAL_COUNT) - 1, "each medal needs its words");

int32_t medals_offered(const LevelSettings *settings) {
    return MEDAL_TREASURE | MEDAL_UNHURT | (settings->par_seconds > 0 ? MEDAL_PAR : 0) |
           (settings->challenge.type != CHALLENGE_NONE ? MEDAL_OWN : 0);
}

int32_t medals_in(int32_t medals) {
    int32_t count = 0;
    for (int32_t number = 0; number < MEDAL_COUNT; number++) {
        count += medals >> number & 1;
    }
    return count;
}

const char *medal_sprite(int32_t number, bool is_won) {
    static const char *const names[MEDAL_COUNT] = {"ui.medal_treasure", "ui.medal_unhurt",
                                                   "ui.medal_par", "ui.medal_own"};
    return is_won ? names[number] : "ui.medal_none";
}

ShortText medal_demand_of(Challenge challenge) {
    static const struct {
        const char *verb, *one, *many;
    } words[CHALLENGE_COUNT] = {
        [CHALLENGE_NONE] = {"", "", ""},
        [CHALLENGE_BEST_CALL] = {"Kill", "with one call", "with one call"},
        [CHALLENGE_FEW_CALLS] = {"Win with", "call", "calls"},
        [CHALLENGE_FEW_PUNCHES] = {"Win with", "punch", "punches"},
        [CHALLENGE_KILLS] = {"Kill", "monster", "monsters"},
        [CHALLENGE_SPREAD_KILLS] = {"Kill", "by a spreading element", "by spreading elements"},
        [CHALLENGE_BOWLED] = {"Bowl over", "monster", "monsters"},
        [CHALLENGE_BURROWS] = {"Close", "burrow", "burrows"},
        [CHALLENGE_WRECK_KILLS] = {"Kill", "with a falling wreck", "with falling wrecks"},
    };
    const char *verb = words[challenge.type].verb;
    const char *rest =
        challenge.amount == 1 ? words[challenge.type].one : words[challenge.type].many;
    if (!challenge_is_a_limit(challenge.type)) {
        return short_text("%s %d %s", verb, challenge.amount, rest);
    }
    return challenge.amount == 0 ? short_text("%s no %s", verb, rest)
                                 : short_text("%s at most %d %s", verb, challenge.amount, rest);
}

static ShortText treasure_standing(const LevelState *level) {
    const int32_t all = level->treasure_taken + level->treasure_left + level->treasure_lost;
    if (level->treasure_lost > 0) {
        return short_text("%d of %d lost", level->treasure_lost, all);
    }
    return all > 0 ? short_text("%d of %d", level->treasure_taken, all) : short_text("None here");
}

static ShortText health_standing(int32_t times_hurt) {
    if (times_hurt > 1) {
        return short_text("Hurt %d times", times_hurt);
    }
    return short_text("%s", times_hurt > 0 ? "Hurt once" : "Unhurt");
}

/* Lateness is rounded up, or a miss could read as "0:00 over". */
static ShortText par_standing(int32_t spare_ticks) {
    return spare_ticks >= 0
               ? short_text("%s spare", page_time(spare_ticks).text)
               : short_text("%s over", page_time(TICKS_PER_SECOND - 1 - spare_ticks).text);
}

static ShortText own_standing(Challenge challenge, int32_t count) {
    return challenge_is_a_limit(challenge.type) ? short_text("%d used", count)
                                                : short_text("%d of %d", count, challenge.amount);
}

MedalNote medal_note(const World *world, int32_t number) {
    const LevelState *level = &world->level;
    const Challenge challenge = world->settings.challenge;
    const int32_t par_ticks = world->settings.par_seconds * TICKS_PER_SECOND;
    const bool is_met = (medals_met(world) >> number & 1) != 0;
    switch (1 << number) {
    case MEDAL_TREASURE:
        return (MedalNote){{"All treasure"}, treasure_standing(level), is_met};
    case MEDAL_UNHURT:
        return (MedalNote){{"No damage"}, health_standing(level->times_hurt), is_met};
    case MEDAL_PAR:
        return (MedalNote){short_text("Within %s", page_time(par_ticks).text),
                           par_standing(par_ticks - level->ticks), is_met};
    default:
        return (MedalNote){medal_demand_of(challenge),
                           own_standing(challenge, level->counts[challenge.type]), is_met};
    }
}
