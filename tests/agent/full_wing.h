/* What the tests of the window, the agent and the library all start from. */
#pragma once

#include "testing.h"

#include "named.h"
#include "run/offers.h"
#include "store/save.h"

static const char level_with_a_saucer[] = "alarm: none\n[map]\n"
                                          ".............$\n"
                                          "..............\n"
                                          "..............\n"
                                          "......A.......\n"
                                          "..............\n"
                                          "[things]\nsimple_saucer 6 0\n";

/* Endless, just won, with a jelly captured for a wing of a simple saucer, a needle and a kite. */
static inline void write_full_wing_save(const char *path) {
    const Kind hulls[] = {KIND(simple_saucer), KIND(needle), KIND(kite), KIND(jelly)};
    const RunOptions options = run_default_options(testing_catalogue());
    Run run;
    assert_true(run_open(&run, "endless", &options, NULL));
    World *world = run.world;
    for (int32_t place = 0; place < COUNT_OF(hulls); place++) {
        world->run.wing[place] = (Weapon){hulls[place], place == 1};
    }
    world->level.last_downed = KIND(jelly);
    world->level.outcome = OUTCOME_WON;
    world->level.phase = PHASE_OFFER;
    world->run.offer = offer_release(world);
    assert_true(save_write(&run, path, NULL));
    run_close(&run);
}
