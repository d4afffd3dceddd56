/* balance [SEEDS [BOT [WHAT...]]]: has bots play levels on normal, and prints Markdown tables.
 * By default it is 100 seeds, every bot and the whole campaign. */
#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/text.h"
#include "bot/match.h"

enum {
    HEROES = 3,
    MOST_TICKS = 6 * 60 * TICKS_PER_SECOND, /* a game that takes longer is not won */
    MOST_THREADS = 64,
    WORLDS = 9,
};

typedef struct WinTally {
    int32_t games, wins, timeouts;
    int64_t winning_ticks, kills, crossfire_kills, damage_percent;
    int32_t deaths[MAX_NAMED]; /* KIND_NONE for lost treasure */
} WinTally;

/* A job is one level with one hero, over all the seeds. */
typedef struct Report {
    int32_t seeds;
    BotSkill skill;
    const char *const *levels;
    int32_t level_count;
    WinTally *tallies;
    atomic_int next_job;
    atomic_bool failed;
} Report;

static void count(WinTally *tally, const Match *match) {
    tally->games++;
    tally->wins += match->won;
    tally->timeouts += !match->won && !match->lost;
    tally->winning_ticks += match->won ? match->ticks : 0;
    tally->kills += match->kills;
    tally->crossfire_kills += match->crossfire_kills;
    tally->damage_percent += match->damage_percent;
    tally->deaths[match->killer] += match->lost;
}

static void merge(WinTally *total, const WinTally *part) {
    total->games += part->games;
    total->wins += part->wins;
    total->timeouts += part->timeouts;
    total->winning_ticks += part->winning_ticks;
    total->kills += part->kills;
    total->crossfire_kills += part->crossfire_kills;
    total->damage_percent += part->damage_percent;
    for (int32_t kind = 0; kind < MAX_NAMED; kind++) {
        total->deaths[kind] += part->deaths[kind];
    }
}

static void *work(void *context) {
    Report *report = context;
    for (int job; !report->failed && (job = report->next_job++) < report->level_count * HEROES;) {
        RunOptions options = run_default_options(testing_catalogue());
        options.heroes[0] = (Kind)(KIND_PLAIN + job % HEROES);
        for (options.seed = 1; options.seed <= (uint64_t)report->seeds; options.seed++) {
            Match match;
            Error error;
            if (!match_play(&match, report->levels[job / HEROES], &options, report->skill,
                            MOST_TICKS, &error)) {
                fprintf(stderr, "%s\n", error.message);
                report->failed = true;
                return NULL;
            }
            count(&report->tallies[job], &match);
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

static double ratio(int64_t part, int64_t whole) {
    return whole == 0 ? 0 : (double)part / (double)whole;
}

static const char *commonest_end(const WinTally *tally) {
    int32_t worst = KIND_NONE;
    for (int32_t kind = 0; kind < MAX_NAMED; kind++) {
        worst = tally->deaths[kind] > tally->deaths[worst] ? kind : worst;
    }
    if (tally->timeouts > tally->deaths[worst]) {
        return "out of time";
    }
    if (tally->deaths[worst] == 0) {
        return "-";
    }
    return worst == KIND_NONE ? "treasure lost" : content_name(testing_content(), SORT_KIND, worst);
}

static void print_row(const char *name, const WinTally heroes[HEROES]) {
    WinTally all = {0};
    printf("| %s |", name);
    for (int32_t i = 0; i < HEROES; i++) {
        const WinTally *tally = &heroes[i];
        printf(" %3.0f%% %3.0f s %2.0f%% %s |", 100 * ratio(tally->wins, tally->games),
               ratio(tally->winning_ticks, tally->wins) / TICKS_PER_SECOND,
               100 * ratio(tally->crossfire_kills, tally->kills), commonest_end(tally));
        merge(&all, tally);
    }
    printf(" %.1f%% | %.1f s | %.1f%% | %.1f%% |\n", 100 * ratio(all.wins, all.games),
           ratio(all.winning_ticks, all.wins) / TICKS_PER_SECOND,
           100 * ratio(all.crossfire_kills, all.kills), ratio(all.damage_percent, all.games));
}

static void print_table(const Report *report) {
    printf("\n### %s\n\n| level | plain | charged | flying | won | time | crossfire | damage |\n"
           "|---|---|---|---|---|---|---|---|\n",
           bot_skill_names[report->skill]);
    WinTally worlds[WORLDS][HEROES] = {0};
    WinTally total[HEROES] = {0};
    for (int32_t i = 0; i < report->level_count; i++) {
        const WinTally *heroes = &report->tallies[(size_t)i * HEROES];
        /* The id of a level of the campaign begins with its world's number. */
        const bool is_listed = content_find_level(testing_content(), report->levels[i]) >= 0;
        const int32_t world = is_listed ? report->levels[i][0] - '1' : -1;
        print_row(report->levels[i], heroes);
        for (int32_t hero = 0; hero < HEROES; hero++) {
            merge(&total[hero], &heroes[hero]);
            if (world >= 0 && world < WORLDS) {
                merge(&worlds[world][hero], &heroes[hero]);
            }
        }
    }
    char name[] = "world 1";
    for (int32_t world = 0; world < WORLDS; world++, name[sizeof name - 2]++) {
        if (worlds[world][0].games > 0) {
            print_row(name, worlds[world]);
        }
    }
    print_row("all", total);
}

static bool run_report(Report *report) {
    report->tallies = calloc((size_t)report->level_count * HEROES, sizeof(WinTally));
    report->next_job = 0;
    if (report->tallies == NULL) {
        fprintf(stderr, "out of memory\n");
        return false;
    }
    play_all(report);
    if (!report->failed) {
        print_table(report);
    }
    free(report->tallies);
    return !report->failed && fflush(stdout) == 0;
}

int main(int argc, char **argv) {
    const char *campaign[PACK_MAX_LEVELS];
    for (int32_t i = 0; i < testing_content()->level_count; i++) {
        campaign[i] = testing_content()->levels[i].id;
    }
    Report report = {
        .seeds = 100, .levels = campaign, .level_count = testing_content()->level_count};
    const int32_t only = argc > 2 ? text_find_name(argv[2], bot_skill_names, BOT_SKILL_COUNT) : -1;
    if ((argc > 1 && !text_to_int(argv[1], 1, 1000000, &report.seeds)) || (argc > 2 && only < 0)) {
        fprintf(stderr, "usage: balance [SEEDS [idle|novice|expert|expert_no_lure [WHAT...]]]\n");
        return 2;
    }
    if (argc > 3) {
        report.levels = (const char *const *)argv + 3;
        report.level_count = argc - 3;
    }
    for (report.skill = 0; report.skill < BOT_SKILL_COUNT; report.skill++) {
        if ((only < 0 || only == (int32_t)report.skill) && !run_report(&report)) {
            return 1;
        }
    }
    return 0;
}
