/* Has bots play levels, and prints Markdown tables; see docs/balance.md. */
#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/text.h"
#include "bot/match.h"
#include "expedition.h"

enum {
    MOST_TICKS = 6 * 60 * TICKS_PER_SECOND, /* a game that takes longer is not won */
    MOST_THREADS = 64,
};

/* A game for each level, hero and seed, in that order. */
typedef struct Report {
    Entry entry;
    int32_t seeds;
    bool tries_each_family;
    const char *const *levels;
    int32_t level_count;
    Match *matches;
    atomic_int next_game;
    atomic_bool failed;
} Report;

static bool is_expedition(const Report *report) {
    return strcmp(report->levels[0], expedition_mode.name) == 0;
}

/* An Expedition is long, so each seed is played once, by the heroes in turn. */
static int32_t games_a_level(const Report *report) {
    return (is_expedition(report) ? 1 : HERO_KINDS) * report->seeds;
}

static Perk family_in_turn(int32_t turn) {
    const Tuning *tuning = &testing_content()->tuning;
    Perk families[MAX_NAMED] = {PERK_NONE};
    int32_t count = 0;
    for (Perk perk = PERK_NONE + 1; perk < tuning->perk_count; perk++) {
        const Perk family = tuning->perks[perk].family;
        if (family != PERK_NONE && family != tuning->perks[perk - 1].family) {
            families[count++] = family;
        }
    }
    return families[turn % int_max(count, 1)];
}

/* A hero's own family can be built by that hero alone. */
static Kind hero_of(const Report *report, int32_t game, Perk favourite) {
    const Kind owner = testing_content()->tuning.perks[favourite].hero;
    return owner != KIND_NONE
               ? owner
               : KIND_PLAIN + (is_expedition(report) ? game : game / report->seeds) % HERO_KINDS;
}

static void *work(void *context) {
    Report *report = context;
    for (int game; !report->failed &&
                   (game = report->next_game++) < report->level_count * games_a_level(report);) {
        Entry entry = report->entry;
        Error error;
        entry.what = report->levels[game / games_a_level(report)];
        entry.favourite = report->tries_each_family ? family_in_turn(game) : entry.favourite;
        entry.options.heroes[0] = hero_of(report, game, entry.favourite);
        entry.options.seed = (uint64_t)(game % report->seeds) + 1;
        if (!match_play(&report->matches[game], &entry, &error)) {
            fprintf(stderr, "%s\n", error.message);
            report->failed = true;
        }
    }
    return NULL;
}

static void play_all(Report *report) {
    pthread_t threads[MOST_THREADS];
    const int32_t wanted = int_clamp((int32_t)sysconf(_SC_NPROCESSORS_ONLN) - 1, 0, MOST_THREADS);
    int32_t started = 0;
    while (started < wanted && pthread_create(&threads[started], NULL, work, report) == 0) {
        started++;
    }
    work(report);
    for (int32_t i = 0; i < started; i++) {
        pthread_join(threads[i], NULL);
    }
}

typedef struct Sums {
    double games, wins, winning_ticks, ticks, lonely_ticks, damage, calls, big_calls, called_kills;
    double hero_wins[HERO_KINDS];
    int32_t ends[MAX_NAMED + 1]; /* by killer, and last by the clock */
    int32_t best_calls[100];
} Sums;

static void add(Sums *sums, const Match *match, int32_t hero) {
    sums->games++;
    sums->wins += match->won;
    sums->hero_wins[hero] += match->won;
    sums->winning_ticks += match->won ? match->ticks : 0;
    sums->ticks += match->ticks;
    sums->lonely_ticks += match->lonely_ticks;
    sums->damage += match->damage_percent;
    sums->calls += match->calls;
    sums->big_calls += match->big_calls;
    sums->called_kills += match->called_kills;
    sums->ends[match->lost ? match->killer : MAX_NAMED] += !match->won;
    sums->best_calls[int_min(match->best_call, COUNT_OF(sums->best_calls) - 1)]++;
}

static double ratio(double part, double whole) {
    return whole > 0 ? part / whole : 0;
}

static const char *commonest_end(const Sums *sums) {
    int32_t worst = KIND_NONE;
    for (int32_t end = 0; end <= MAX_NAMED; end++) {
        worst = sums->ends[end] > sums->ends[worst] ? end : worst;
    }
    if (sums->ends[worst] == 0 || worst == MAX_NAMED) {
        return worst == MAX_NAMED ? "out of time" : "-";
    }
    return worst == KIND_NONE ? "goal lost" : content_name(testing_content(), SORT_KIND, worst);
}

static int32_t median_best_call(const Sums *sums) {
    int32_t kills = 0;
    for (int32_t below = sums->best_calls[0]; 2 * below < (int32_t)sums->games;) {
        below += sums->best_calls[++kills];
    }
    return kills;
}

static void print_row(const Report *report, const char *name, int32_t first, int32_t end) {
    Sums sums = {0};
    for (int32_t game = first * games_a_level(report); game < end * games_a_level(report); game++) {
        add(&sums, &report->matches[game], game / report->seeds % HERO_KINDS);
    }
    printf("| %s | %s | %.0f%% |", contender_name(report->entry.contender), name,
           100 * ratio(sums.wins, sums.games));
    for (int32_t hero = 0; hero < HERO_KINDS; hero++) {
        printf(" %.0f", 100 * ratio(HERO_KINDS * sums.hero_wins[hero], sums.games));
    }
    printf(" | %.0f s | %.0f%% | %.0f%% | %.1f | %.0f%% | %.1f | %d | %s |\n",
           ratio(sums.winning_ticks, sums.wins) / TICKS_PER_SECOND,
           100 * ratio(sums.lonely_ticks, sums.ticks), ratio(sums.damage, sums.games),
           ratio(sums.calls, sums.games), 100 * ratio(sums.big_calls, sums.calls),
           ratio(sums.called_kills, sums.calls), median_best_call(&sums), commonest_end(&sums));
}

static bool run_report(Report *report) {
    report->matches =
        calloc((size_t)report->level_count * (size_t)games_a_level(report), sizeof(Match));
    report->next_game = 0;
    if (report->matches == NULL) {
        fprintf(stderr, "out of memory\n");
        return false;
    }
    play_all(report);
    if (!report->failed && is_expedition(report)) {
        expedition_print(&report->entry, report->matches, report->seeds);
    }
    for (int32_t level = 0;
         !report->failed && !is_expedition(report) && level < report->level_count; level++) {
        print_row(report, report->levels[level], level, level + 1);
    }
    if (!report->failed && report->level_count > 1) {
        print_row(report, "all", 0, report->level_count);
    }
    free(report->matches);
    return !report->failed && fflush(stdout) == 0;
}

static bool is_among(const char *list, const char *name) {
    const char *at = strstr(list, name);
    return at != NULL && (at == list || at[-1] == ',') && strchr(",", at[strlen(name)]) != NULL;
}

static bool read_option(Report *report, int option, const char **players) {
    Entry *entry = &report->entry;
    const int32_t difficulty =
        option == 'd' ? text_find_name(optarg, difficulty_names, DIFFICULTY_COUNT) : -1;
    switch (option) {
    case 's':
        return text_to_int(optarg, 1, 100000, &report->seeds);
    case 'k':
        return text_to_int(optarg, 1, 1000, &entry->knack);
    case 'h':
        return text_to_int(optarg, 0, MAX_HEAT, &entry->options.heat);
    case 'f':
        entry->picks_at_random = strcmp(optarg, "random") == 0;
        entry->favourite = int_max(PERK_NONE, content_find(testing_content(), SORT_PERK, optarg));
        report->tries_each_family = strcmp(optarg, "each") == 0;
        return entry->picks_at_random || report->tries_each_family || entry->favourite != PERK_NONE;
    case 'u':
        entry->only_hull = content_find(testing_content(), SORT_KIND, optarg);
        return entry->only_hull > 0 &&
               testing_content()->kinds[entry->only_hull].family == FAMILY_UFO;
    case 'd':
        entry->options.difficulty = (Difficulty)difficulty;
        return difficulty >= 0;
    default:
        *players = optarg;
        return option == 'p';
    }
}

int main(int argc, char **argv) {
    const char *campaign[PACK_MAX_LEVELS];
    const char *players = "novice,regular,expert";
    Report report = {
        .entry = {.options = run_default_options(testing_catalogue()), .most_ticks = MOST_TICKS},
        .seeds = 20,
        .levels = campaign};
    for (; report.level_count < testing_content()->level_count; report.level_count++) {
        campaign[report.level_count] = testing_content()->levels[report.level_count].id;
    }
    for (int option; (option = getopt(argc, argv, "s:p:k:u:d:h:f:")) != -1;) {
        if (!read_option(&report, option, &players)) {
            fprintf(stderr, "usage: balance [-s SEEDS] [-p PLAYER,...] [-k KNACK] [-u HULL] [-d "
                            "DIFFICULTY] [-h HEAT] [-f FAMILY|each|random] [WHAT...|expedition]\n");
            return 2;
        }
    }
    if (optind < argc) {
        report.levels = (const char *const *)argv + optind;
        report.level_count = argc - optind;
    }
    if (report.level_count < 1) {
        fprintf(stderr, "balance: there is no level to play\n");
        return 2;
    }
    if (!is_expedition(&report)) {
        printf(
            "| player | level | won | by hero | time | alone | damage | calls | big | kills a call "
            "| best call | commonest end |\n|---|---|---|---|---|---|---|---|---|---|---|---|\n");
    }
    for (report.entry.contender = 0; report.entry.contender < CONTENDER_COUNT;
         report.entry.contender++) {
        if (is_among(players, contender_name(report.entry.contender)) && !run_report(&report)) {
            return 1;
        }
    }
    return 0;
}
