#include "expedition.h"

#include <stdio.h>

#include "sim/goals/goal.h"

static double percent(double part, double whole) {
    return whole > 0 ? 100 * part / whole : 0;
}

/* Those that were chosen, each kind once. */
static bool holds(const Match *match, Perk perk) {
    return match->stacks[perk] > 0 && testing_content()->tuning.perks[perk].stacks > 0;
}

static double shared_percent(const Match *one, const Match *other) {
    int32_t held = 0;
    int32_t shared = 0;
    for (Perk perk = PERK_NONE + 1; perk < testing_content()->tuning.perk_count; perk++) {
        held += holds(one, perk) + holds(other, perk);
        shared += 2 * (holds(one, perk) && holds(other, perk));
    }
    return percent(shared, held);
}

static double mean_shared_percent(const Match *matches, int32_t count) {
    double sum = 0;
    double pairs = 0;
    for (const Match *one = matches; one < matches + count; one++) {
        for (const Match *other = matches; one->won && other < one; other++) {
            sum += other->won ? shared_percent(one, other) : 0;
            pairs += other->won;
        }
    }
    return pairs > 0 ? sum / pairs : 0;
}

static void print_summary(const Entry *entry, const Match *matches, int32_t count) {
    double games[HERO_KINDS] = {0};
    double wins[HERO_KINDS] = {0};
    double won = 0;
    double ticks = 0;
    double perks = 0;
    double stalls = 0;
    for (int32_t game = 0; game < count; game++) {
        const Match *match = &matches[game];
        games[match->hero - KIND_PLAIN]++;
        wins[match->hero - KIND_PLAIN] += match->won;
        won += match->won;
        ticks += match->won ? match->ticks : 0;
        stalls += !match->won && !match->lost;
        for (Perk perk = PERK_NONE + 1; match->won && perk < MAX_NAMED; perk++) {
            perks += holds(match, perk) ? match->stacks[perk] : 0;
        }
    }
    printf(
        "\n%s, heat %d, %d seeds: won %.0f%% (by hero %.0f %.0f %.0f), out of time %.0f%%. A win "
        "takes %.1f minutes and %.1f perks, and shares %.0f%% of them with another.\n",
        contender_name(entry->contender), entry->options.heat, count, percent(won, count),
        percent(wins[0], games[0]), percent(wins[1], games[1]), percent(wins[2], games[2]),
        percent(stalls, count), percent(ticks, won) / 100 / 60 / TICKS_PER_SECOND,
        percent(perks, won) / 100, mean_shared_percent(matches, count));
}

typedef struct RaidSums {
    double played, ticks, damage, ends, stalls;
} RaidSums;

static void print_sums(const char *name, int32_t number, const RaidSums *sums) {
    if (sums->played > 0) {
        printf("| %s%.0d | %.0f | %.0f s | %.0f%% | %.0f | %.0f |\n", name, number, sums->played,
               sums->ticks / sums->played / TICKS_PER_SECOND, sums->damage / sums->played,
               sums->ends, sums->stalls);
    }
}

static void add_raid(RaidSums *sums, const Match *match, int32_t depth) {
    const RaidNote *raid = &match->raids[depth - 1];
    sums->played++;
    sums->ticks += raid->ticks;
    sums->damage += raid->damage_percent;
    sums->ends += match->lost && depth == match->depth;
    sums->stalls += !match->lost && !match->won && depth == match->depth;
}

static void print_raids(const Match *matches, int32_t count) {
    const Content *content = testing_content();
    RaidSums by_depth[ROUTE_DEPTH] = {{0}};
    RaidSums by_goal[MAX_NAMED] = {{0}};
    RaidSums by_boss[MAX_NAMED] = {{0}};
    for (const Match *match = matches; match < matches + count; match++) {
        for (int32_t depth = 1; depth <= match->depth; depth++) {
            const RouteStop *stop = &match->raids[depth - 1].stop;
            add_raid(&by_depth[depth - 1], match, depth);
            add_raid(stop->boss != KIND_NONE ? &by_boss[stop->boss] : &by_goal[stop->goal], match,
                     depth);
        }
    }
    printf("\n| raid | played | time | damage | lost | out of time |\n|---|---|---|---|---|---|\n");
    for (int32_t depth = 1; depth <= ROUTE_DEPTH; depth++) {
        print_sums("", depth, &by_depth[depth - 1]);
    }
    for (Goal goal = 0; goal < goal_class_count; goal++) {
        print_sums(goal_classes[goal]->name, 0, &by_goal[goal]);
    }
    for (Kind kind = KIND_NONE; kind < content->tuning.kind_count; kind++) {
        print_sums(content_name(content, SORT_KIND, kind), 0, &by_boss[kind]);
    }
}

static void print_families(const Match *matches, int32_t count) {
    for (Perk family = PERK_NONE + 1; family < testing_content()->tuning.perk_count; family++) {
        double games = 0;
        double wins = 0;
        for (const Match *match = matches; match < matches + count; match++) {
            games += match->favourite == family;
            wins += match->favourite == family && match->won;
        }
        if (games > 0) {
            printf("Building %s won %.0f%% of %.0f.\n",
                   content_name(testing_content(), SORT_PERK, family), percent(wins, games), games);
        }
    }
}

static void print_stalls(const Match *matches, int32_t count) {
    for (int32_t game = 0; game < count; game++) {
        if (!matches[game].won && !matches[game].lost) {
            printf("Seed %d ran out of time in raid %d.\n", game + 1, matches[game].depth);
        }
    }
}

void expedition_print(const Entry *entry, const Match *matches, int32_t count) {
    print_summary(entry, matches, count);
    print_families(matches, count);
    print_raids(matches, count);
    print_stalls(matches, count);
}
