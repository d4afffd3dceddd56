/* A perk that passes its own trial may still never come up in a real game. */
#include "bot/bot.h"
#include "named.h"
#include "run/run.h"
#include "testing.h"

enum {
    SEEDS = 12,
    MOST_TICKS = 4 * 60 * TICKS_PER_SECOND,
};

static Run open_with(Perk perk, uint64_t seed, bool is_held) {
    const PerkTuning *tuning = &testing_content()->tuning.perks[perk];
    RunOptions options = run_default_options(testing_catalogue());
    options.seed = seed;
    options.heroes[0] = tuning->hero != KIND_NONE ? tuning->hero : KIND_PLAIN + (Kind)(seed % 3);
    Run run;
    assert_true(run_open(&run, "expedition", &options, NULL));
    perks_take(run.world, is_held ? perk : PERK_NONE);
    return run;
}

static bool has_acted(const Run *run, Perk perk) {
    const Events events = run_events(run);
    bool is_found = false;
    for (int32_t i = 0; i < events.count; i++) {
        is_found |= events.items[i].type == EVENT_PERK_ACTED && events.items[i].perk == perk;
    }
    return is_found;
}

static bool have_parted(const Run *one, const Run *other) {
    const RunState *ours = &one->world->run;
    const RunState *theirs = &other->world->run;
    return run_events(one).count != run_events(other).count || ours->money != theirs->money ||
           ours->damage_taken != theirs->damage_taken;
}

/* One with a trigger tells when it acts. One that only changes a stat has acted when the same
 * buttons give another game than they do without it. */
static bool acts_in_a_game(Perk perk, uint64_t seed) {
    const bool has_trigger = testing_content()->tuning.perks[perk].trigger != ON_NOTHING;
    Run with = open_with(perk, seed, true);
    Run without = open_with(perk, seed, false);
    Bot *bot = bot_create(seed % 2 == 0 ? BOT_REGULAR : BOT_NOVICE, seed);
    bool acts = false;
    while (!acts && with.world->run.tick < MOST_TICKS && with.world->level.phase != PHASE_OVER) {
        const Input input = bot_play(bot, with.world);
        assert_true(run_step(&with, &input, NULL));
        assert_true(has_trigger || run_step(&without, &input, NULL));
        acts = has_trigger ? has_acted(&with, perk) : have_parted(&with, &without);
    }
    bot_free(bot);
    run_close(&with);
    run_close(&without);
    return acts;
}

static bool is_won_in_play(const Tuning *tuning, Perk perk) {
    bool is_family = false;
    for (Perk member = PERK_NONE + 1; member < tuning->perk_count; member++) {
        is_family |= tuning->perks[member].family == perk;
    }
    return is_family || tuning->perks[perk].stacks > 0;
}

TEST(every_perk_and_set_bonus_acts_in_bot_play) {
    const Tuning *tuning = &testing_content()->tuning;
    int32_t idle = 0;
    for (Perk perk = PERK_NONE + 1; perk < tuning->perk_count; perk++) {
        bool is_done = !is_won_in_play(tuning, perk);
        for (uint64_t seed = 0; seed < SEEDS && !is_done; seed++) {
            is_done = acts_in_a_game(perk, seed);
        }
        if (!is_done) {
            print_error("%s never acted\n", content_name(testing_content(), SORT_PERK, perk));
            idle++;
        }
    }
    assert_int_equal(idle, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_perk_and_set_bonus_acts_in_bot_play),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
