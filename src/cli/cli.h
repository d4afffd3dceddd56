/* The command line: what was asked for, and a function for each subcommand. */
#pragma once

#include "base/file.h"
#include "base/problems.h"
#include "bot/bot.h"
#include "level/draft.h"
#include "run/run.h"
#include "store/outputs.h"

typedef enum ExitStatus {
    EXIT_OK,
    EXIT_BAD_FILE, /* or a failed check */
    EXIT_BAD_USAGE,
} ExitStatus;

/* A bit for each option, so that a subcommand can say which apply to it. */
typedef enum Option {
    OPTION_HERO = 1 << 0,
    OPTION_SEED = 1 << 1,
    OPTION_PLAYERS = 1 << 2,
    OPTION_DIFFICULTY = 1 << 3,
    OPTION_RULES = 1 << 4,
    OPTION_BOT = 1 << 5,
    OPTION_TICKS = 1 << 6,
    OPTION_RECORD = 1 << 7,
    OPTION_SAVE = 1 << 8,
    OPTION_TRACE = 1 << 9,
    OPTION_SCREENSHOT = 1 << 10,
    OPTION_JSON = 1 << 11,
    OPTION_PACK = 1 << 12,
    OPTION_HEAT = 1 << 13,
    OPTION_WING = 1 << 14,
    OPTION_LANGUAGE = 1 << 15,
    OPTION_LISTEN = 1 << 16,
    OPTION_HEADLESS = 1 << 17,
    OPTION_HELP = 1 << 18,
    OPTION_VERSION = 1 << 19,
} Option;

typedef struct Options {
    int given;      /* Option bits */
    RunOptions run; /* its catalogue is open while a subcommand runs */
    BotSkill bot;
    int32_t ticks; /* negative for no limit */
    const char *pack_path, *record_path, *save_path, *trace_path, *screenshot_path; /* or null */
    const char *language;  /* a code, or null */
    const char *listen;    /* likewise */
    char *const *operands; /* the words after the subcommand */
    int operand_count;
} Options;

static inline bool options_have(const Options *options, Option option) {
    return (options->given & (int)option) != 0;
}

/* The subcommand is left as the first operand. */
bool options_parse(Options *options, int argc, char **argv, Error *error);

/* The seed that was asked for, or else a new one that is short enough to type. */
uint64_t options_fresh_seed(const Options *options);

/* The files that the options name. */
Outputs options_outputs(const Options *options);

/* "--hero" for OPTION_HERO; the lowest bit counts. */
const char *option_name(int options);

/* The names of the heroes, from KIND_PLAIN on, and then null. Each is its class's, so it is known
 * before any pack is loaded. */
void cli_hero_names(const char *names[HERO_KINDS + 1]);

/* Seats that many players. The others take the heroes after the first's, to be told apart. */
void cli_seat_heroes(RunOptions *options, Kind first, int32_t players);

/* Prints the error on stderr and returns the status. */
ExitStatus cli_fail(ExitStatus status, const Error *error);

/* Prints the result of a game on stdout, as `sim` does. */
bool cli_report_json(const Run *run, Error *error);
struct json_t;
bool cli_report_json_with(const Run *run, struct json_t *more, Error *error); /* takes `more` */
struct NetplayStatus;
bool cli_report_played(const Run *run, const struct NetplayStatus *online,
                       Error *error); /* or null */
bool cli_report_text(const Run *run, Error *error);

/* Prints the errors and then the warnings on stderr. Of many that are alike it prints the first. */
void cli_print_problems(const Problems *problems);

/* Reads a level by its id, or from its file with the chosen pack's things, as level_file_read. */
bool cli_read_level(Draft *draft, Catalogue *catalogue, const char *what);

/* Reports every problem of a pack's data, levels, art and sound. Returns its Content, for the
 * caller to free, or null if its data is unsound. */
Content *cli_inspect_pack(const Content *base, const char *path, Problems *problems);

ExitStatus cli_agent(const Options *options);
ExitStatus cli_check(const Options *options);
ExitStatus cli_convert(const Options *options);
ExitStatus cli_duel(const Options *options);
ExitStatus cli_forage(const Options *options);
ExitStatus cli_texts(const Options *options);
ExitStatus cli_host(const Options *options);
ExitStatus cli_join(const Options *options);
ExitStatus cli_list(const Options *options);
ExitStatus cli_play(const Options *options); /* with no operand, the title screen */
ExitStatus cli_sim(const Options *options);
ExitStatus cli_verify(const Options *options);
ExitStatus cli_watch(const Options *options);
