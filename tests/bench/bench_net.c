/* bench_net: what online play costs. Four bots play ten minutes of an Expedition over a simulated
 * network, and then a horde is rolled back. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "base/platform/clock.h"
#include "named.h"
#include "net/crew.h"
#include "net/rollback/rollback.h"
#include "sim/monsters/monster.h"

enum {
    PLAYED_SECONDS = 600,
    HORDE = 300,
    ROLLBACK_TICKS = 8,
    ROUNDS = 600,
};

static void measure_session(void) {
    static Crew crew;
    crew_host(&crew, bad_line, 1, "expedition", MAX_PLAYERS);
    for (int32_t machine = 0; machine < MAX_PLAYERS; machine++) {
        crew.machines[machine].bot = bot_create(BOT_EXPERT, 1);
        if (machine > 0) {
            crew_join(&crew, machine);
        }
    }
    crew_play(&crew, PLAYED_SECONDS * 1000);
    for (int32_t machine = 0; machine < MAX_PLAYERS; machine++) {
        const NetplayCounts counts = crew_status(&crew, machine)->counts;
        const double links = machine == 0 ? MAX_PLAYERS - 1 : 1;
        printf("%s: %.2f%% of %d frames stalled; %d rollbacks of %.1f ticks; for each peer, %.1f "
               "kB/s out and %.1f in\n",
               machine == 0 ? "host" : "guest", 100.0 * counts.stalls / counts.ticks, counts.ticks,
               counts.rollbacks, (double)counts.ticks_redone / counts.rollbacks,
               (double)counts.bytes_sent / links / PLAYED_SECONDS / 1000,
               (double)counts.bytes_received / links / PLAYED_SECONDS / 1000);
    }
    crew_free(&crew);
}

/* In view, and so awake and making for the heroes. */
static void top_up(World *world, Rng *rng) {
    while (world_count(world, FAMILY_MONSTER) < HORDE) {
        const int32_t x = world->view.x + rng_below(rng, VIEW_WIDTH);
        const Point square = square_of((Point){x, world->view.y + rng_below(rng, VIEW_HEIGHT)});
        if (map_is_bare(&world->map, square)) {
            const Kind kind = rng_coin(rng) ? KIND(goblin) : KIND(zombie);
            monster_scale(world, entity_spawn(world, kind, centre_of(square)));
        }
    }
}

static int64_t cpu_nanos(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (int64_t)now.tv_sec * NANOS_PER_SECOND + now.tv_nsec;
}

static int compare_nanos(const void *a, const void *b) {
    return (*(const int64_t *)a > *(const int64_t *)b) -
           (*(const int64_t *)a < *(const int64_t *)b);
}

static bool measure_horde(void) {
    static Rollback rollback;
    static int64_t nanos[ROUNDS];
    RunOptions options = run_default_options(testing_catalogue());
    options.heroes[1] = options.heroes[2] = options.heroes[3] = KIND_CHARGED;
    Rng rng = rng_seeded(1);
    Run run;
    bool ok = run_open(&run, "4-3", &options, NULL) && rollback_begin(&rollback, &run, NULL);
    for (int32_t round = 0; ok && round < ROUNDS; round++) {
        Input input = {.assists = ASSIST_INVULNERABLE};
        for (int32_t seat = 0; seat < MAX_PLAYERS; seat++) {
            input.players[seat].buttons = crew_script(seat, round);
        }
        top_up(rollback.run.world, &rng);
        while (rollback_present(&rollback) <= rollback_confirmed(&rollback) + ROLLBACK_TICKS) {
            rollback_advance(&rollback);
        }
        const int64_t start = cpu_nanos();
        ok = rollback_confirm(&rollback, &input, NULL) && world_is_running(rollback.run.world);
        rollback.is_wrong = true;
        rollback_correct(&rollback);
        nanos[round] = cpu_nanos() - start;
        event_filter_clear(&rollback.filter);
    }
    qsort(nanos, ROUNDS, sizeof *nanos, compare_nanos);
    const int64_t median = nanos[ROUNDS / 2];
    const int64_t slow = nanos[ROUNDS * 99 / 100];
    printf("a confirmed tick and a rollback of %d, among %d monsters: median %.2f ms, and 99%% "
           "within %.2f\n",
           rollback.ticks_redone / ROUNDS, HORDE, (double)median / 1e6, (double)slow / 1e6);
    rollback_free(&rollback);
    return ok;
}

int main(void) {
    measure_session();
    return measure_horde() ? 0 : 1;
}
