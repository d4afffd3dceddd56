/* Finds the subcommand, checks that its words fit, and runs it. */
#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>

#include "base/platform/process.h"
#include "cli/cli.h"

enum {
    GAME_OPTIONS = OPTION_HERO | OPTION_SEED | OPTION_PLAYERS | OPTION_DIFFICULTY | OPTION_RULES |
                   OPTION_BOT | OPTION_TICKS | OPTION_RECORD | OPTION_SAVE | OPTION_TRACE |
                   OPTION_SCREENSHOT | OPTION_JSON | OPTION_PACK | OPTION_HEAT | OPTION_WING |
                   OPTION_LANGUAGE,
    AGENT_OPTIONS = GAME_OPTIONS & ~OPTION_BOT,
    HOST_OPTIONS = (GAME_OPTIONS & ~OPTION_RULES) | OPTION_LISTEN | OPTION_HEADLESS,
    JOIN_OPTIONS = HOST_OPTIONS & ~(OPTION_LISTEN | OPTION_PLAYERS | OPTION_SEED |
                                    OPTION_DIFFICULTY | OPTION_HEAT | OPTION_WING),
    TERMINAL_OPTIONS = OPTION_SEED | OPTION_TRACE,
};

typedef struct Subcommand {
    const char *name, *operands, *summary;
    int fewest, most; /* operands */
    int options;
    ExitStatus (*run)(const Options *options);
} Subcommand;

static const Subcommand commands[] = {
    {"", "", "the title screen", 0, 0, GAME_OPTIONS, cli_play},
    {"play", "WHAT", "straight into a game", 1, 1, GAME_OPTIONS, cli_play},
    {"sim", "WHAT", "the same with no display, as fast as it goes", 1, 1, GAME_OPTIONS, cli_sim},
    {"agent", "WHAT", "the same, driven by JSON lines", 1, 1, AGENT_OPTIONS, cli_agent},
    {"host", "WHAT", "a game online; prints an invitation", 1, 1, HOST_OPTIONS, cli_host},
    {"join", "INVITATION", "a friend's game online", 1, 1, JOIN_OPTIONS, cli_join},
    {"forage", "WIDTH HEIGHT", "the item hunt, with commands on stdin", 2, 2,
     TERMINAL_OPTIONS | OPTION_PACK, cli_forage},
    {"duel", "HERO HERO", "two heroes trade blows", 2, 2, TERMINAL_OPTIONS, cli_duel},
    {"watch", "REPLAY", "a replay in a window", 1, 1,
     OPTION_TICKS | OPTION_TRACE | OPTION_SCREENSHOT | OPTION_PACK | OPTION_LANGUAGE, cli_watch},
    {"verify", "REPLAY", "play it again, and confirm its score", 1, 1, OPTION_JSON | OPTION_PACK,
     cli_verify},
    {"check", "LEVEL|PACK...", "report the problems of a level or a pack", 1, INT_MAX,
     OPTION_JSON | OPTION_PACK, cli_check},
    {"convert", "IN OUT", "between .txt, .tmx and .tmj", 2, 2, OPTION_PACK, cli_convert},
    {"list", "", "what the game holds", 0, 0, OPTION_JSON | OPTION_PACK, cli_list},
    {"texts", "", "the words of the data or of --pack, for translators", 0, 0, OPTION_PACK,
     cli_texts},
};

static const char option_help[] =
    "\n"
    "WHAT is a level id (1-1 to 5-6, t-1 to t-20, or PACK:LEVEL), a level file, a save file,\n"
    "expedition, endless, daily, invasion or dungeon.\n"
    "HERO is CLASS or CLASS:NAME:HEALTH:DAMAGE[:FLAG].\n"
    "\n"
    "Options, where they apply:\n"
    "  --hero plain|charged|flying\n"
    "  --seed N                      0 to 2^64 - 1\n"
    "  --players N                   1 to 4\n"
    "  --difficulty easy|normal|hard\n"
    "  --rules raid|dungeon\n"
    "  --heat N                      0 to 5, for the expedition\n"
    "  --wing NAME                   the saucers that the expedition begins with\n"
    "  --pack PATH                   play with a pack, a folder or a .zip\n"
    "  --bot SKILL                   idle, novice, regular or expert, which sim uses unless told\n"
    "  --ticks N                     stop after at most N more ticks (60 a second)\n"
    "  --record FILE                 write a replay\n"
    "  --save FILE                   write a save at the end\n"
    "  --trace FILE                  log every event; - for stdout\n"
    "  --screenshot PNG              write the last frame\n"
    "  --language en|de|es|fr|pl|pt_BR|ru|ja|ko|zh_CN\n"
    "  --listen ADDRESS:PORT         where host takes calls\n"
    "  --headless                    host or join with no window; a bot plays\n"
    "  --json                        print the result as JSON\n"
    "  --help, --version\n";

static void print_help(void) {
    printf("Usage:\n");
    for (int32_t i = 0; i < COUNT_OF(commands); i++) {
        const Subcommand *command = &commands[i];
        const int padding = 20 - (int)strlen(command->name);
        printf("  saucerfall %s %-*s %s\n", command->name, padding, command->operands,
               command->summary);
    }
    printf("%s", option_help);
}

ExitStatus cli_fail(ExitStatus status, const Error *error) {
    fprintf(stderr, "%s%s\n", status == EXIT_BAD_USAGE ? "saucerfall: " : "", error->message);
    return status;
}

static const Subcommand *take_command(Options *options, Error *error) {
    if (options->operand_count == 0) {
        return &commands[0];
    }
    const char *name = *options->operands++;
    options->operand_count--;
    for (int32_t i = 1; i < COUNT_OF(commands); i++) {
        if (strcmp(name, commands[i].name) == 0) {
            return &commands[i];
        }
    }
    error_set(error, "unknown command '%s'; try saucerfall --help", name);
    return NULL;
}

static bool check_words(const Subcommand *command, const Options *options, Error *error) {
    if (options->operand_count < command->fewest || options->operand_count > command->most) {
        return error_set(error, "usage: saucerfall %s %s", command->name, command->operands);
    }
    if (options_have(options, OPTION_HEADLESS) && options_have(options, OPTION_SCREENSHOT)) {
        return error_set(error, "--screenshot needs a window, so it does not go with --headless");
    }
    const int misplaced = options->given & ~command->options;
    return misplaced == 0 ||
           error_set(error, "%s does not apply to %s", option_name(misplaced), command->name);
}

static bool reads_file(const Subcommand *command) {
    return strcmp(command->operands, "WHAT") == 0 || strcmp(command->operands, "REPLAY") == 0;
}

/* Before the command begins: a mistyped name is better found before hours of play than after. */
static bool check_outputs(const Subcommand *command, const Options *options, Error *error) {
    const Outputs outputs = options_outputs(options);
    return outputs_check(&outputs, options->run.catalogue,
                         reads_file(command) ? options->operands[0] : NULL, error);
}

static ExitStatus run(int argc, char **argv) {
    Options options;
    Error error;
    if (!options_parse(&options, argc, argv, &error)) {
        return cli_fail(EXIT_BAD_USAGE, &error);
    }
    if (options_have(&options, OPTION_HELP)) {
        print_help();
        return EXIT_OK;
    }
    if (options_have(&options, OPTION_VERSION)) {
        printf("saucerfall %s\n", SAUCERFALL_VERSION);
        return EXIT_OK;
    }
    const Subcommand *command = take_command(&options, &error);
    if (command == NULL || !check_words(command, &options, &error)) {
        return cli_fail(EXIT_BAD_USAGE, &error);
    }
    options.run.catalogue = catalogue_open(options.pack_path, &error);
    const bool is_ready = options.run.catalogue != NULL && check_outputs(command, &options, &error);
    const ExitStatus status = is_ready ? command->run(&options) : cli_fail(EXIT_BAD_FILE, &error);
    catalogue_close(options.run.catalogue);
    return status;
}

int main(int argc, char **argv) {
    process_survive_size_limit();
    const ExitStatus status = run(argc, argv);
    /* One check here covers every printf to stdout. */
    if ((fflush(stdout) != 0 || ferror(stdout) != 0) && status == EXIT_OK) {
        fprintf(stderr, "standard output: %s\n", strerror(errno));
        return EXIT_BAD_FILE;
    }
    return (int)status;
}
