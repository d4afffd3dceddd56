#include "app/expedition_rig.h"

#include "run/offers.h"
#include "run/rewards.h"
#include "sim/rules.h"
#include "store/past_runs.h"

void expedition_open(void) {
    rig_open(NULL);
    rig_spare_drawing();
    GamePlan plan = plan_for(app, "expedition");
    plan.keeps_seed = true;
    plan.options.seed = EXPEDITION_SEED;
    router_go(app, flow_play(app, &plan));
}

void expedition_reach(OfferTopic reward, int32_t money) {
    World *world = app->game->run.world;
    RunState *run = &world->run;
    rig_ticks(1);
    RouteColumn *column = &run->route.columns[run->depth - 1];
    column->stops[column->lane].reward = (int32_t)reward;
    run->money += money;
    rules_finish(world, OUTCOME_WON);
    world->level.answered = (1 << reward) - 1; /* all that would come before it */
    world->level.over_ticks = 2 * TICKS_PER_SECOND;
    offer_present(world, rewards_next(world));
    rig_wait_for_screen(reward == OFFER_ROUTE ? "route" : "offer");
    assert_int_equal(rig_hud()->offer.topic, reward);
    rig_ticks(MASH_GAP_TICKS + 1);
}

void expedition_note_every_feat(void) {
    static uint32_t later;
    for (Measure measure = 0; measure < MEASURE_COUNT; measure++) {
        app->game->run.world->run.measures[measure] = 99999;
    }
    app->game->run.world->origin.began += later++; /* runs are in order by the second */
    past_runs_note(app->store, &app->game->run);
}
