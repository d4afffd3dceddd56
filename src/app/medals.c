#include "app/medals.h"

#include "app/ui/page.h"
#include "base/language.h"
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

static const char *demand_format(Challenge challenge) {
    const int32_t n = challenge.amount;
    switch (challenge.type) {
    case CHALLENGE_BEST_CALL:
        return P_("Kill %d with one call", "Kill %d with one call", n);
    case CHALLENGE_FEW_CALLS:
        return n == 0 ? _("Win with no calls")
                      : P_("Win with at most %d call", "Win with at most %d calls", n);
    case CHALLENGE_FEW_PUNCHES:
        return n == 0 ? _("Win with no punches")
                      : P_("Win with at most %d punch", "Win with at most %d punches", n);
    case CHALLENGE_KILLS:
        return P_("Kill %d monster", "Kill %d monsters", n);
    case CHALLENGE_SPREAD_KILLS:
        return P_("Kill %d by a spreading element", "Kill %d by spreading elements", n);
    case CHALLENGE_BOWLED:
        /* Translators: to knock down with another monster that was punched. */
        return P_("Bowl over %d monster", "Bowl over %d monsters", n);
    case CHALLENGE_BURROWS:
        /* Translators: a burrow is a hole from which monsters come. */
        return P_("Close %d burrow", "Close %d burrows", n);
    case CHALLENGE_WRECK_KILLS:
        return P_("Kill %d with a falling wreck", "Kill %d with falling wrecks", n);
    default:
        return "";
    }
}

ShortText medal_demand_of(Challenge challenge) {
    return short_text(demand_format(challenge), challenge.amount);
}

static ShortText treasure_standing(const LevelState *level) {
    const int32_t all = level->treasure_taken + level->treasure_left + level->treasure_lost;
    if (level->treasure_lost > 0) {
        return short_text(_("%d of %d lost"), level->treasure_lost, all);
    }
    return all > 0 ? short_text(_("%d of %d"), level->treasure_taken, all)
                   : short_text("%s", _("None here"));
}

static ShortText health_standing(int32_t times_hurt) {
    if (times_hurt > 1) {
        return short_text(P_("Hurt %d time", "Hurt %d times", times_hurt), times_hurt);
    }
    return short_text("%s", times_hurt > 0 ? _("Hurt once") : _("Unhurt"));
}

/* Lateness is rounded up, or a miss could read as "0:00 over". */
static ShortText par_standing(int32_t spare_ticks) {
    /* Translators: a time, such as 0:12, under or over the level's par. */
    return spare_ticks >= 0
               ? short_text(_("%s spare"), page_time(spare_ticks).text)
               : short_text(_("%s over"), page_time(TICKS_PER_SECOND - 1 - spare_ticks).text);
}

static ShortText own_standing(Challenge challenge, int32_t count) {
    return challenge_is_a_limit(challenge.type)
               ? short_text(_("%d used"), count)
               : short_text(_("%d of %d"), count, challenge.amount);
}

MedalNote medal_note(const World *world, int32_t number) {
    const LevelState *level = &world->level;
    const Challenge challenge = world->settings.challenge;
    const int32_t par_ticks = world->settings.par_seconds * TICKS_PER_SECOND;
    const bool is_met = (medals_met(world) >> number & 1) != 0;
    switch (1 << number) {
    case MEDAL_TREASURE:
        /* Translators: the medals' demands and standings have room for 16 letters. */
        return (MedalNote){short_text("%s", _("All treasure")), treasure_standing(level), is_met};
    case MEDAL_UNHURT:
        return (MedalNote){short_text("%s", _("No damage")), health_standing(level->times_hurt),
                           is_met};
    case MEDAL_PAR:
        return (MedalNote){short_text(_("Within %s"), page_time(par_ticks).text),
                           par_standing(par_ticks - level->ticks), is_met};
    default:
        return (MedalNote){medal_demand_of(challenge),
                           own_standing(challenge, level->counts[challenge.type]), is_met};
    }
}
