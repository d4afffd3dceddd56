/* `duel HERO HERO`: two heroes trade blows, the first named striking first. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "base/words.h"
#include "cli/cli.h"
#include "run/trace.h"
#include "sim/heroes/hero.h"

enum {
    FIELD_CLASS,
    FIELD_NAME,
    FIELD_HEALTH,
    FIELD_DAMAGE,
    FIELD_FLAG,
    FIELD_COUNT,
};

typedef struct Duel {
    const Content *content;
    Superhero heroes[2];
    char labels[2][HERO_NAME_BYTES + sizeof " (second)"];
    Rng rng;
    TraceFile trace;
    int32_t blows;
} Duel;

/* Returns how many fields there are, which may be more than are kept. */
static int32_t split(char *text, char *fields[FIELD_COUNT]) {
    int32_t count = 0;
    for (char *colon = text; colon != NULL; count++) {
        colon = strchr(text, ':');
        if (colon != NULL) {
            *colon = '\0';
        }
        if (count < FIELD_COUNT) {
            fields[count] = text_trim(text);
        }
        text = colon != NULL ? colon + 1 : text;
    }
    return count;
}

static bool read_amount(const char *which, const char *text, int32_t *amount, Error *error) {
    return text_to_int(text, 0, INT32_MAX, amount) ||
           error_set(error, "a hero's %s must be a whole number from 0 to %d, not '%s'", which,
                     INT32_MAX, text);
}

static Kind hero_named(const char *name) {
    const char *names[HERO_KINDS + 1];
    cli_hero_names(names);
    const int32_t index = text_find_name(name, names, HERO_KINDS);
    return index >= 0 ? KIND_PLAIN + index : KIND_NONE;
}

/* "charged" and "flying" name the flags as well as the classes. */
static bool read_flag(Superhero *hero, const char *text, Error *error) {
    bool flag = true;
    if (hero_named(text) != superhero_kind(hero) && !words_to_flag(text, &flag)) {
        return error_set(error, "a hero's flag must be true or false, not '%s'", text);
    }
    return superhero_set_flag(hero, flag, error);
}

static bool read_hero(Superhero *hero, char *text, Error *error) {
    char *fields[FIELD_COUNT] = {text};
    const int32_t count = split(text, fields);
    const Kind kind = hero_named(fields[FIELD_CLASS]);
    if (kind == KIND_NONE) {
        return error_set(error, "unknown hero '%s'; the classes are plain, charged and flying",
                         fields[FIELD_CLASS]);
    }
    *hero = superhero_default(kind);
    if (count == 1) {
        return true;
    }
    if (count < FIELD_FLAG || count > FIELD_COUNT) {
        return error_set(error, "a hero is CLASS or CLASS:NAME:HEALTH:DAMAGE[:FLAG], not %d fields",
                         (int)count);
    }
    int32_t health = 0;
    int32_t damage = 0;
    return superhero_set_name(hero, fields[FIELD_NAME], error) &&
           read_amount("health", fields[FIELD_HEALTH], &health, error) &&
           read_amount("damage", fields[FIELD_DAMAGE], &damage, error) &&
           superhero_set_health(hero, health, error) && superhero_set_damage(hero, damage, error) &&
           (count < FIELD_COUNT || read_flag(hero, fields[FIELD_FLAG], error));
}

static bool introduce(Duel *duel, uint64_t seed, Error *error) {
    static const char *const places[] = {" (first)", " (second)"};
    const Superhero *heroes = duel->heroes;
    const bool share_name = strcmp(superhero_name(&heroes[0]), superhero_name(&heroes[1])) == 0;
    bool has_coin = false;
    Buffer text = {0};
    for (int32_t side = 0; side < 2; side++) {
        snprintf(duel->labels[side], sizeof duel->labels[side], "%s%s",
                 superhero_name(&heroes[side]), share_name ? places[side] : "");
        superhero_describe(&heroes[side], &text);
        buffer_printf(&text, "\n\n");
        has_coin |= hero_class_of_kind(superhero_kind(&heroes[side]))->can_fly &&
                    superhero_flag(&heroes[side]);
    }
    if (has_coin) {
        buffer_printf(&text, "The coin's seed is %" PRIu64 ".\n", seed);
    }
    const bool ok = !text.failed;
    printf("%s", buffer_text(&text));
    buffer_free(&text);
    return ok || error_set(error, "out of memory");
}

/* In the trace, a tick is a blow and the heroes stand on squares 0,0 and 1,0. */
static bool log_blow(Duel *duel, EventType type, int32_t side, int32_t amount, Error *error) {
    const Event event = {.type = (int32_t)type,
                         .tick = duel->blows,
                         .who = (int32_t)superhero_kind(&duel->heroes[side]),
                         .who_id = 1 << ID_SLOT_BITS | side,
                         .whom = (int32_t)superhero_kind(&duel->heroes[1 - side]),
                         .whom_id = 1 << ID_SLOT_BITS | (1 - side),
                         .at = centre_of((Point){1 - side, 0}),
                         .amount = amount};
    return trace_write(&duel->trace, duel->content, (Events){&event, 1}, error);
}

static bool strike(Duel *duel, int32_t side, Error *error) {
    Superhero *target = &duel->heroes[1 - side];
    const int32_t before = superhero_health(target);
    const int64_t damage = superhero_attack(&duel->heroes[side], target, &duel->rng);
    duel->blows += duel->blows < INT32_MAX;
    printf("%s hits %s for %" PRId64 ", leaving %d.\n", duel->labels[side], duel->labels[1 - side],
           damage, (int)superhero_health(target));
    return log_blow(duel, EVENT_HURT, side, before - superhero_health(target), error) &&
           (superhero_is_alive(target) || log_blow(duel, EVENT_DIED, side, 0, error));
}

static bool can_go_on(const Superhero heroes[2]) {
    return superhero_is_alive(&heroes[0]) && superhero_is_alive(&heroes[1]) &&
           (superhero_damage(&heroes[0]) > 0 || superhero_damage(&heroes[1]) > 0);
}

static bool fight(Duel *duel, Error *error) {
    for (int32_t side = 0; can_go_on(duel->heroes) && ferror(stdout) == 0; side = 1 - side) {
        if (!strike(duel, side, error)) {
            return false;
        }
    }
    const bool first_lives = superhero_is_alive(&duel->heroes[0]);
    if (first_lives == superhero_is_alive(&duel->heroes[1])) {
        printf("A draw: neither can hurt the other.\n");
    } else {
        printf("Winner: %s\n", duel->labels[first_lives ? 0 : 1]);
    }
    return true;
}

ExitStatus cli_duel(const Options *options) {
    const uint64_t seed = options_fresh_seed(options);
    Duel duel = {.content = catalogue_base(options->run.catalogue), .rng = rng_seeded(seed)};
    Error error;
    if (!read_hero(&duel.heroes[0], options->operands[0], &error) ||
        !read_hero(&duel.heroes[1], options->operands[1], &error)) {
        return cli_fail(EXIT_BAD_USAGE, &error);
    }
    const bool ok = trace_open(&duel.trace, options->trace_path, &error) &&
                    introduce(&duel, seed, &error) && fight(&duel, &error) &&
                    trace_close(&duel.trace, &error);
    trace_close(&duel.trace, NULL);
    return ok ? EXIT_OK : cli_fail(EXIT_BAD_FILE, &error);
}
