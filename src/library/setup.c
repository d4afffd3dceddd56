/* The Setup of saucerfall/game.h. */
#include <stdlib.h>

#include "base/text.h"
#include "library/library.h"

_Static_assert((int)SAUCERFALL_SEATS == MAX_PLAYERS, "the public seats are the World's");
_Static_assert((int)SAUCERFALL_EASY == DIFFICULTY_EASY && (int)SAUCERFALL_HARD == DIFFICULTY_HARD,
               "a public difficulty is its Difficulty");

SaucerfallSetup *saucerfall_setup_create(void) {
    SaucerfallSetup *setup = library_allocate(sizeof *setup, NULL);
    if (setup != NULL) {
        setup->options = run_default_options(NULL);
    }
    return setup;
}

void saucerfall_setup_destroy(SaucerfallSetup *setup) {
    free(setup);
}

void saucerfall_setup_set_seed(SaucerfallSetup *setup, uint64_t seed) {
    setup->options.seed = seed;
}

bool saucerfall_setup_set_hero(SaucerfallSetup *setup, int32_t seat, SaucerfallHeroClass hero_class,
                               SaucerfallError *error) {
    if (!library_is_seat(seat)) {
        Error cause;
        error_set(&cause, "there is no seat %d: they go from 0 to %d", (int)seat, MAX_PLAYERS - 1);
        return library_fail(error, &cause);
    }
    const Kind kind = library_hero_kind(hero_class, error);
    if (kind != KIND_NONE) {
        setup->options.heroes[seat] = kind;
    }
    return kind != KIND_NONE;
}

bool saucerfall_setup_set_difficulty(SaucerfallSetup *setup, SaucerfallDifficulty difficulty,
                                     SaucerfallError *error) {
    if ((uint32_t)difficulty > SAUCERFALL_HARD) {
        Error cause;
        error_set(&cause, "unknown difficulty %d", (int)difficulty);
        return library_fail(error, &cause);
    }
    setup->options.difficulty = (Difficulty)difficulty;
    return true;
}

void saucerfall_setup_set_dungeon_rules(SaucerfallSetup *setup, bool enabled) {
    setup->options.dungeon_rules = enabled;
}

bool saucerfall_setup_set_heat(SaucerfallSetup *setup, int32_t heat, SaucerfallError *error) {
    if (heat < 0 || heat > MAX_HEAT) {
        Error cause;
        error_set(&cause, "there is no heat %d: it goes from 0 to %d", (int)heat, MAX_HEAT);
        return library_fail(error, &cause);
    }
    setup->options.heat = heat;
    return true;
}

bool saucerfall_setup_set_wing(SaucerfallSetup *setup, const char *name, SaucerfallError *error) {
    char wing[ID_BYTES] = "";
    if (name != NULL && !text_copy(wing, sizeof wing, name)) {
        return library_fail(error, &(Error){"no wing has so long a name"});
    }
    text_copy(setup->options.wing, sizeof setup->options.wing, wing);
    return true;
}
