#include <getopt.h>
#include <string.h>

#include "base/buffer.h"
#include "base/language.h"
#include "base/platform/clock.h"
#include "base/rng.h"
#include "base/text.h"
#include "cli/cli.h"
#include "sim/entity.h"

/* In the order of the Option bits. getopt_long gives back the index, past any character's code. */
enum {
    FIRST_CODE = 256
};

static const struct {
    const char *name;
    bool takes_value;
} known[] = {
    {"--hero", true},   {"--seed", true},      {"--players", true},    {"--difficulty", true},
    {"--rules", true},  {"--bot", true},       {"--ticks", true},      {"--record", true},
    {"--save", true},   {"--trace", true},     {"--screenshot", true}, {"--json", false},
    {"--pack", true},   {"--heat", true},      {"--wing", true},       {"--language", true},
    {"--listen", true}, {"--headless", false}, {"--help", false},      {"--version", false},
};

const char *option_name(int options) {
    int index = 0;
    while (index + 1 < COUNT_OF(known) && (options >> index & 1) == 0) {
        index++;
    }
    return known[index].name;
}

void cli_hero_names(const char *names[HERO_KINDS + 1]) {
    for (int32_t i = 0; i < HERO_KINDS; i++) {
        names[i] = entity_classes[KIND_PLAIN + i]->name;
    }
    names[HERO_KINDS] = NULL;
}

uint64_t options_fresh_seed(const Options *options) {
    return options_have(options, OPTION_SEED) ? options->run.seed
                                              : scramble((uint64_t)clock_wall_nanos()) % 1000000;
}

Outputs options_outputs(const Options *options) {
    const char *trace = options->trace_path;
    return (Outputs){{[OUTPUT_SAVE] = options->save_path,
                      [OUTPUT_REPLAY] = options->record_path,
                      [OUTPUT_TRACE] = trace != NULL && strcmp(trace, "-") != 0 ? trace : NULL,
                      [OUTPUT_PICTURE] = options->screenshot_path}};
}

/* The value is one of the first `count` names. */
static bool choose(Option option, const char *value, const char *const *names, int32_t count,
                   int32_t *chosen, Error *error) {
    *chosen = text_find_name(value, names, count);
    if (*chosen >= 0) {
        return true;
    }
    Buffer list = {0};
    for (int32_t i = 0; i < count; i++) {
        buffer_printf(&list, "%s%s", i == 0 ? "" : (i + 1 < count ? ", " : " or "), names[i]);
    }
    error_set(error, "%s takes %s, not '%s'", option_name((int)option), buffer_text(&list), value);
    buffer_free(&list);
    return false;
}

static bool read_number(Option option, const char *value, int32_t low, int32_t high,
                        int32_t *number, Error *error) {
    return text_to_int(value, low, high, number) ||
           error_set(error, "%s takes a whole number from %d to %d, not '%s'",
                     option_name((int)option), (int)low, (int)high, value);
}

typedef struct Choices {
    int32_t hero, players, difficulty, rules, bot;
} Choices;

static bool read_path(Option option, const char *value, const char **path, Error *error) {
    *path = value;
    return *value != '\0' || error_set(error, "%s takes a file name", option_name((int)option));
}

/* A locale's name, such as de_AT, will do as well as a code. */
static bool read_language(const char *value, const char **code, Error *error) {
    static const char *const codes[] = {EACH_LANGUAGE(LANGUAGE_CODE)};
    int32_t language = language_find(value);
    *code = value;
    return language >= 0 || choose(OPTION_LANGUAGE, value, codes, LANGUAGE_COUNT, &language, error);
}

static bool read_value(Options *options, Choices *choices, Option option, const char *value,
                       Error *error) {
    const char *heroes[HERO_KINDS + 1];
    cli_hero_names(heroes);
    switch (option) {
    case OPTION_HERO:
        return choose(option, value, heroes, HERO_KINDS, &choices->hero, error);
    case OPTION_SEED:
        return text_to_u64(value, &options->run.seed) ||
               error_set(error, "--seed takes a whole number from 0 to 2^64 - 1, not '%s'", value);
    case OPTION_PLAYERS:
        return read_number(option, value, 1, MAX_PLAYERS, &choices->players, error);
    case OPTION_DIFFICULTY:
        return choose(option, value, difficulty_names, DIFFICULTY_COUNT, &choices->difficulty,
                      error);
    case OPTION_RULES:
        return choose(option, value, rules_names, RULES_DUNGEON + 1, &choices->rules, error);
    case OPTION_BOT:
        return choose(option, value, bot_skill_names, BOT_SKILL_COUNT, &choices->bot, error);
    case OPTION_TICKS:
        return read_number(option, value, 0, INT32_MAX, &options->ticks, error);
    case OPTION_HEAT:
        return read_number(option, value, 0, MAX_HEAT, &options->run.heat, error);
    case OPTION_WING:
        return (*value != '\0' && text_copy(options->run.wing, sizeof options->run.wing, value)) ||
               error_set(error, "--wing takes the name of a starting wing, not '%s'", value);
    case OPTION_LANGUAGE:
        return read_language(value, &options->language, error);
    case OPTION_LISTEN:
        options->listen = value;
        return true;
    case OPTION_PACK:
        return read_path(option, value, &options->pack_path, error);
    case OPTION_RECORD:
        return read_path(option, value, &options->record_path, error);
    case OPTION_SAVE:
        return read_path(option, value, &options->save_path, error);
    case OPTION_TRACE:
        return read_path(option, value, &options->trace_path, error);
    case OPTION_SCREENSHOT:
        return read_path(option, value, &options->screenshot_path, error);
    default:
        return true;
    }
}

void cli_seat_heroes(RunOptions *options, Kind first, int32_t players) {
    for (int32_t seat = 0; seat < MAX_PLAYERS; seat++) {
        const Kind hero = KIND_PLAIN + (first - KIND_PLAIN + seat) % HERO_KINDS;
        options->heroes[seat] = seat < players ? hero : KIND_NONE;
    }
}

static void apply(Options *options, const Choices *choices) {
    cli_seat_heroes(&options->run, KIND_PLAIN + choices->hero, choices->players);
    options->run.difficulty = (Difficulty)choices->difficulty;
    options->run.dungeon_rules = choices->rules == RULES_DUNGEON;
    options->bot = (BotSkill)choices->bot;
}

static bool refuse(int code, const char *word, Error *error) {
    if (optopt >= FIRST_CODE) {
        const char *name = known[optopt - FIRST_CODE].name;
        return error_set(error, code == ':' ? "%s needs a value" : "%s takes no value", name);
    }
    return error_set(error, "unknown option '%s'; try saucerfall --help", word);
}

/* getopt_long takes `--se` for `--seed`, which a new option could make ambiguous. */
static bool is_cut_short(const char *word, int code) {
    return code >= FIRST_CODE && strcspn(word, "=") < strlen(known[code - FIRST_CODE].name);
}

static bool is_negative_number(const char *word) {
    return word[0] == '-' && word[1] >= '0' && word[1] <= '9';
}

bool options_parse(Options *options, int argc, char **argv, Error *error) {
    struct option table[COUNT_OF(known) + 1] = {{0}};
    for (int i = 0; i < COUNT_OF(known); i++) {
        table[i] = (struct option){known[i].name + 2, known[i].takes_value, NULL, FIRST_CODE + i};
    }
    *options = (Options){.run = run_default_options(NULL), .ticks = -1, .operands = argv + 1};
    Choices choices = {.players = 1, .difficulty = DIFFICULTY_NORMAL, .bot = BOT_EXPERT};
    bool options_ended = false;
    /* Operands are gathered at the front of argv. "-3" is one, so that it is refused as a size. */
    while (optind < argc) {
        char *word = argv[optind];
        if (options_ended || word[0] != '-' || word[1] == '\0' || is_negative_number(word)) {
            argv[++options->operand_count] = word;
            optind++;
        } else if (strcmp(word, "--") == 0) {
            options_ended = true;
            optind++;
        } else {
            const int code = getopt_long(argc, argv, "+:h", table, NULL);
            if (code == '?' || code == ':') {
                return refuse(code, word, error);
            }
            if (is_cut_short(word, code)) {
                return error_set(error, "write '%s' in full: %s", word,
                                 known[code - FIRST_CODE].name);
            }
            const Option option = code == 'h' ? OPTION_HELP : (Option)(1 << (code - FIRST_CODE));
            options->given |= (int)option;
            if (!read_value(options, &choices, option, optarg, error)) {
                return false;
            }
        }
    }
    apply(options, &choices);
    return true;
}
