#include "run/route.h"

#include "base/rng.h"
#include "level/generate/generate.h"
#include "sim/goals/goal.h"

enum {
    MIDDLE = ROUTE_LANES / 2,
    RAIDS_AN_ACT = STOPS_AN_ACT - 1,
    CHAMPION = OFFER_TOPIC_COUNT, /* among the rewards below: a prize with a champion before it */
};

/* What each column of an act offers. The middle two may change places. Whatever way is taken, a
 * shop or a rest is within reach before the boss. */
static const int32_t rewards[RAIDS_AN_ACT][ROUTE_LANES] = {
    {OFFER_PRIZE, OFFER_PRIZE, OFFER_HANGAR},
    {OFFER_PRIZE, OFFER_PRIZE, OFFER_SHRINE},
    {OFFER_PRIZE, OFFER_SHOP, CHAMPION},
    {OFFER_PRIZE, OFFER_SHOP, OFFER_REST},
};

/* Things that are dealt out so that each comes up once before any comes up again. */
typedef struct Deck {
    int32_t cards[MAX_NAMED];
    int32_t count, left;
} Deck;

static int32_t deal(Deck *deck, Rng *rng) {
    if (deck->count == 0) {
        return 0;
    }
    deck->left = deck->left > 0 ? deck->left : deck->count;
    const int32_t drawn = rng_below(rng, deck->left--);
    const int32_t card = deck->cards[drawn];
    deck->cards[drawn] = deck->cards[deck->left];
    deck->cards[deck->left] = card;
    return card;
}

static Deck deck_of(const int32_t *cards, int32_t count) {
    Deck deck = {.count = count};
    for (int32_t i = 0; i < count; i++) {
        deck.cards[i] = cards[i];
    }
    return deck;
}

typedef struct RoutePlanner {
    const Content *content;
    Rng rng;
    Theme theme;
    Deck goals, families, hulls;
    Goal hunt;
} RoutePlanner;

static Deck list_families(const Tuning *tuning, Kind hero) {
    bool is_listed[MAX_NAMED] = {[PERK_NONE] = true};
    Deck deck = {0};
    for (Perk perk = PERK_NONE + 1; perk < tuning->perk_count; perk++) {
        const Perk family = tuning->perks[perk].family;
        const Kind owner = tuning->perks[family].hero;
        if (!is_listed[family] && (owner == KIND_NONE || owner == hero)) {
            is_listed[family] = true;
            deck.cards[deck.count++] = family;
        }
    }
    return deck;
}

static void list_goals(RoutePlanner *planner) {
    for (Goal goal = 0; goal < goal_class_count; goal++) {
        if ((goal_classes[goal]->needs & NEEDS_CALLS) == 0) {
            planner->goals.cards[planner->goals.count++] = goal;
        }
        if ((goal_classes[goal]->needs & NEEDS_CHAMPION) != 0) {
            planner->hunt = goal;
        }
    }
}

static RouteStop make_stop(RoutePlanner *planner, int32_t reward, int32_t danger) {
    RouteStop stop = {.danger = danger, .theme = planner->theme, .reward = reward};
    stop.sky = deal(&planner->hulls, &planner->rng);
    if (reward == CHAMPION) {
        stop.is_champion = true;
        stop.reward = OFFER_PRIZE;
        stop.danger = MAX_DANGER;
    }
    stop.goal = reward == CHAMPION ? planner->hunt : deal(&planner->goals, &planner->rng);
    if (stop.reward == OFFER_PRIZE) {
        stop.family = deal(&planner->families, &planner->rng);
    }
    return stop;
}

/* A more dangerous raid has a better prize, so only those with a prize are of the worst danger. */
static void lay_column(RoutePlanner *planner, RouteColumn *column, const int32_t *its_rewards) {
    Deck deck = deck_of(its_rewards, ROUTE_LANES);
    for (RouteStop *stop = column->stops; stop < column->stops + ROUTE_LANES; stop++) {
        const int32_t reward = deal(&deck, &planner->rng);
        const int32_t danger =
            rng_between(&planner->rng, 1, reward == OFFER_PRIZE ? MAX_DANGER : MAX_DANGER - 1);
        *stop = make_stop(planner, reward, danger);
    }
}

static void lay_act(RoutePlanner *planner, RouteColumn *columns, Theme theme) {
    planner->theme = theme;
    planner->hulls = (Deck){0};
    planner->hulls.count = world_hulls(planner->content, theme, planner->hulls.cards);
    const bool is_swapped = rng_below(&planner->rng, 2) == 0;
    for (int32_t i = 0; i < RAIDS_AN_ACT; i++) {
        const bool is_middle = i > 0 && i < RAIDS_AN_ACT - 1;
        lay_column(planner, &columns[i],
                   rewards[is_swapped && is_middle ? RAIDS_AN_ACT - 1 - i : i]);
    }
    columns[RAIDS_AN_ACT].stops[MIDDLE] = (RouteStop){
        .danger = MAX_DANGER,
        .theme = theme,
        .goal = planner->hunt,
        .boss = planner->content->themes[theme].placing.boss,
        .reward = OFFER_PRIZE,
    };
}

/* The run begins at once, with a plain raid for treasure, whose finale fills the wing. */
static void lay_start(RouteColumn *column) {
    const RouteStop first = {.danger = 1,
                             .theme = column->stops[MIDDLE].theme,
                             .sky = column->stops[MIDDLE].sky,
                             .reward = OFFER_PRIZE};
    *column = (RouteColumn){.stops = {[MIDDLE] = first}, .lane = MIDDLE};
}

/* Each stop leads straight on and to the lanes beside it. */
static void join_stops(RouteColumn *column, const RouteColumn *next) {
    for (int32_t from = 0; from < ROUTE_LANES; from++) {
        for (int32_t to = 0; to < ROUTE_LANES; to++) {
            const bool are_there = column->stops[from].danger > 0 && next->stops[to].danger > 0;
            column->stops[from].ways |= are_there && int_abs(from - to) <= 1 ? 1 << to : 0;
        }
    }
}

bool route_lay(RouteMap *route, const Content *content, uint64_t seed, Kind hero, Error *error) {
    /* The game's last world ends every run, so that a win always means the same. */
    Deck worlds = {0};
    Theme last = -1;
    for (Theme theme = 0; theme < content->theme_count; theme++) {
        const ThemeInfo *info = &content->themes[theme];
        if (!info->is_sky && info->placing.boss != KIND_NONE) {
            worlds.cards[worlds.count++] = theme;
            last = theme < content->base->theme_count ? worlds.count - 1 : last;
        }
    }
    if (worlds.count == 0) {
        return error_set(error, "the expedition needs a [world] that has a `boss`");
    }
    last = last >= 0 ? last : worlds.count - 1;
    const Theme finale = worlds.cards[last];
    worlds.cards[last] = worlds.cards[worlds.count - 1];
    worlds.count = int_max(1, worlds.count - 1);

    RoutePlanner planner = {content, rng_seeded(scramble(~seed)),
                            .families = list_families(&content->tuning, hero)};
    list_goals(&planner);
    *route = (RouteMap){.depth = ROUTE_DEPTH};
    for (int32_t act = 1; act <= ACTS; act++) {
        const Theme theme = act < ACTS ? deal(&worlds, &planner.rng) : finale;
        lay_act(&planner, route->columns + (ptrdiff_t)(act - 1) * STOPS_AN_ACT, theme);
    }
    lay_start(route->columns);
    for (int32_t i = 0; i + 1 < ROUTE_DEPTH; i++) {
        join_stops(&route->columns[i], &route->columns[i + 1]);
    }
    return true;
}
