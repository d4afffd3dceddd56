/* An Expedition that stands in a shop, for the tests of the agent and the library. */
#pragma once

#include "testing.h"

#include "bot/bot.h"
#include "named.h"
#include "store/save.h"

enum {
    SHOP_MONEY = 1000
};

/* The first raid is made to lead to a shop, and a bot that cannot be hurt wins it. */
static inline void write_shop_save(const char *path) {
    const RunOptions options = run_default_options(testing_catalogue());
    Run run;
    assert_true(run_open(&run, "expedition", &options, NULL));
    RouteColumn *first = &run.world->run.route.columns[0];
    first->stops[first->lane].reward = OFFER_SHOP;
    Bot *bot = bot_create(BOT_EXPERT, 1);
    while (run.world->level.phase != PHASE_OFFER || run.world->run.offer.topic != OFFER_SHOP) {
        Input input = bot_play(bot, run.world);
        input.assists = ASSIST_INVULNERABLE;
        run.world->run.money = SHOP_MONEY;
        assert_true(run_step(&run, &input, NULL));
        assert_in_range(run.world->run.tick, 1, 10 * 60 * TICKS_PER_SECOND);
    }
    run.world->run.money = SHOP_MONEY;
    assert_true(save_write(&run, path, NULL));
    bot_free(bot);
    run_close(&run);
}
