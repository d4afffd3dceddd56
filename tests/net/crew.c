#include "net/crew.h"

#include <stdlib.h>

#include "named.h"

enum {
    TICK_COST = 1000 * 100, /* a millisecond earns TICKS_PER_SECOND times the speed in percent */
    SCRIPT_TICKS = 11,
};

const Conditions bad_line = {150, 30, 5};

static void require(bool holds) {
    if (!holds) {
        abort();
    }
}

static void adopt(Machine *machine, Run run) {
    run_close(&machine->run);
    machine->run = run;
    machine->first_tick = run.world->run.tick + 1;
    buffer_truncate(&machine->inputs, 0);
    buffer_truncate(&machine->hashes, 0);
}

void crew_host_run(Crew *crew, Conditions conditions, uint64_t seed, Run run, int32_t players) {
    *crew = (Crew){.net = {.conditions = conditions, .rng = rng_seeded(seed)}};
    adopt(&crew->machines[0], run);
    crew->machines[0].netplay = netplay_host(fake_net_listen(&crew->net), &run, 0, players, NULL);
    require(crew->machines[0].netplay != NULL);
}

void crew_host(Crew *crew, Conditions conditions, uint64_t seed, const char *what,
               int32_t players) {
    RunOptions options = run_default_options(testing_catalogue());
    options.seed = seed;
    Run run;
    require(run_open(&run, what, &options, NULL));
    crew_host_run(crew, conditions, seed, run, players);
}

void crew_join(Crew *crew, int32_t machine) {
    crew->machines[machine].netplay =
        netplay_join(fake_net_call(&crew->net, machine), testing_catalogue(),
                     KIND_PLAIN + machine % HERO_KINDS, NULL);
    require(crew->machines[machine].netplay != NULL);
}

int32_t crew_script(int32_t seat, int32_t tick) {
    const int32_t turn = (tick + 3 * seat) / SCRIPT_TICKS * MAX_PLAYERS + seat;
    const uint64_t dice = scramble((uint64_t)turn);
    return buttons_from_step(direction_step((int32_t)(dice % 8))) |
           ((int32_t)(dice >> 8 & 0xffff) & (BUTTON_ATTACK | BUTTON_CALL | BUTTON_DASH));
}

static Input buttons_of(Machine *machine) {
    const World *world = netplay_world(machine->netplay);
    Input input = {0};
    if (world != NULL && machine->bot != NULL) {
        input = bot_play_seats(machine->bot, world, netplay_local_seats(machine->netplay));
        if (input.players[world->run.offer.seat].choice != 0) {
            netplay_choose(machine->netplay, input.players[world->run.offer.seat].choice);
        }
        return input;
    }
    for (int32_t seat = 0; seat < MAX_PLAYERS && world != NULL; seat++) {
        input.players[seat].buttons = crew_script(seat, world->run.tick + 1);
    }
    return input;
}

static void tick(Machine *machine) {
    LocalPlay play = {buttons_of(machine), machine->is_away};
    play.input.assists = ASSIST_INVULNERABLE;
    netplay_tick(machine->netplay, &play);
    for (News news; netplay_next_news(machine->netplay, &news);) {
        if (news.type != NEWS_TICK) {
            adopt(machine, news.run);
            continue;
        }
        require(run_step(&machine->run, &news.input, NULL));
        const uint64_t hash = world_hash(machine->run.world);
        buffer_append(&machine->inputs, &news.input, sizeof news.input);
        buffer_append(&machine->hashes, &hash, sizeof hash);
    }
}

void crew_play(Crew *crew, int32_t millis) {
    for (; millis > 0; millis--) {
        crew->net.millis++;
        for (Machine *it = crew->machines; it < crew->machines + MACHINES; it++) {
            if (it->netplay != NULL && !it->is_frozen) {
                it->owed += (int64_t)TICKS_PER_SECOND * netplay_status(it->netplay)->speed_percent;
            }
            if (it->owed >= TICK_COST) {
                it->owed -= TICK_COST;
                tick(it);
            }
        }
    }
}

void crew_leave(Crew *crew, int32_t machine) {
    netplay_close(crew->machines[machine].netplay);
    crew->machines[machine].netplay = NULL;
}

void crew_free(Crew *crew) {
    for (int32_t i = 0; i < MACHINES; i++) {
        Machine *machine = &crew->machines[i];
        crew_leave(crew, i);
        run_close(&machine->run);
        bot_free(machine->bot);
        buffer_free(&machine->inputs);
        buffer_free(&machine->hashes);
    }
    fake_net_free(&crew->net);
}

const NetplayStatus *crew_status(const Crew *crew, int32_t machine) {
    return netplay_status(crew->machines[machine].netplay);
}

int32_t crew_tick(const Crew *crew, int32_t machine) {
    return crew->machines[machine].run.world->run.tick;
}

bool crew_agrees(const Crew *crew, int32_t machine) {
    const Machine *host = &crew->machines[0];
    const Machine *guest = &crew->machines[machine];
    const int32_t count = ROW_COUNT(uint64_t, guest->hashes);
    bool agrees = count > 0 && crew_tick(crew, machine) <= crew_tick(crew, 0);
    for (int32_t i = 0; agrees && i < count; i++) {
        agrees = ROWS(uint64_t, guest->hashes)[i] ==
                 ROWS(uint64_t, host->hashes)[guest->first_tick - host->first_tick + i];
    }
    return agrees;
}
