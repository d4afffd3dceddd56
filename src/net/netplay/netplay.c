#include <stdlib.h>

#include "net/netplay/role.h"
#include "sim/rules.h"

enum {
    MOST_EVENTS_A_TICK = 256 /* from the wire, so that a flood cannot hold up the game */
};

Netplay *netplay_create(const RoleClass *role, size_t size, Wire *wire, Error *error) {
    Netplay *netplay = calloc(1, size);
    if (netplay == NULL) {
        wire->class->close(wire);
        error_set(error, "out of memory");
        return NULL;
    }
    netplay->role = role;
    netplay->wire = wire;
    netplay->status.speed_percent = 100;
    return netplay;
}

void netplay_close(Netplay *netplay) {
    if (netplay == NULL) {
        return;
    }
    netplay->role->leave(netplay);
    netplay->wire->class->close(netplay->wire);
    for (News news; netplay_next_news(netplay, &news);) {
        run_close(&news.run);
    }
    buffer_free(&netplay->news);
    rollback_free(&netplay->rollback);
    smoothing_free(&netplay->smoothing);
    free(netplay);
}

void netplay_end(Netplay *netplay, NetplayPhase phase, const Error *reason) {
    if (!netplay_is_over(&netplay->status)) {
        netplay->status.phase = phase;
        netplay->status.reason = *reason;
    }
}

bool netplay_can_host(const Run *run, Error *error) {
    return !(rules_are_a_puzzle(run->world) || rules_are_turn_based(run->world)) ||
           error_set(error, "This is a game for one player, so it cannot be played online.");
}

void netplay_send(Netplay *netplay, int32_t peer, WireLane lane, const Message *message) {
    Buffer bytes = {0};
    message_write(&bytes, message);
    if (bytes.failed) {
        netplay_end(netplay, NETPLAY_FAILED, &(Error){"out of memory"});
    } else {
        netplay->wire->class->send(netplay->wire, peer, lane, &bytes);
    }
    buffer_free(&bytes);
}

void netplay_put_ticks(const Netplay *netplay, Message *message, int32_t first) {
    const Rollback *rollback = &netplay->rollback;
    message->confirmed = rollback_confirmed(rollback);
    message->present = rollback_present(rollback);
    message->first = first;
    message->count = int_clamp(message->present - first + 1, 0, MOST_TICKS_SENT);
    for (int32_t i = 0; i < message->count; i++) {
        message->inputs[i] = rollback_input(rollback, first + i);
    }
}

void netplay_tell(Netplay *netplay, News news) {
    buffer_append(&netplay->news, &news, sizeof news);
    if (netplay->news.failed) {
        run_close(&news.run);
        netplay_end(netplay, NETPLAY_FAILED, &(Error){"out of memory"});
    }
}

bool netplay_next_news(Netplay *netplay, News *news) {
    if (netplay->news_taken == ROW_COUNT(News, netplay->news)) {
        netplay->news_taken = 0;
        buffer_truncate(&netplay->news, 0);
        return false;
    }
    *news = ROWS(News, netplay->news)[netplay->news_taken++];
    return true;
}

/* After a failure the two Worlds may be of different levels, so neither is kept. */
static bool fail_in_play(Netplay *netplay, const Error *error) {
    rollback_free(&netplay->rollback);
    netplay_end(netplay, NETPLAY_FAILED, error);
    return false;
}

bool netplay_begin_game(Netplay *netplay, Run *run, Error *error) {
    smoothing_free(&netplay->smoothing);
    return rollback_begin(&netplay->rollback, run, error) || fail_in_play(netplay, error);
}

bool netplay_confirm(Netplay *netplay, const Input *input) {
    Error error;
    if (!rollback_confirm(&netplay->rollback, input, &error)) {
        return fail_in_play(netplay, &error);
    }
    bool is_pressed = false;
    for (int32_t seat = 0; seat < MAX_PLAYERS; seat++) {
        is_pressed |= netplay->status.seats[seat].is_local &&
                      (input->players[seat].buttons & ~BUTTON_CANCEL) != 0;
    }
    netplay->status.counts.pressed_ticks += is_pressed;
    netplay_tell(netplay, (News){.type = NEWS_TICK, .input = *input});
    return true;
}

void netplay_correct(Netplay *netplay) {
    rollback_correct(&netplay->rollback);
    smoothing_absorb(&netplay->smoothing, netplay->rollback.guess);
}

void netplay_advance(Netplay *netplay, const LocalPlay *play) {
    Rollback *rollback = &netplay->rollback;
    NetplayStatus *status = &netplay->status;
    status->is_stalled = !rollback_can_advance(rollback);
    status->counts.ticks++;
    status->counts.stalls += status->is_stalled;
    if (status->is_stalled) {
        return;
    }
    for (int32_t seat = 0; seat < MAX_PLAYERS; seat++) {
        if (status->seats[seat].is_local) {
            rollback_learn(rollback, seat, rollback_present(rollback) + 1,
                           play->input.players[seat].buttons & BUTTON_ALL);
        }
    }
    rollback_advance(rollback);
}

void netplay_tick(Netplay *netplay, const LocalPlay *play) {
    Wire *wire = netplay->wire;
    NetplayStatus *status = &netplay->status;
    WireEvent event;
    netplay->age++;
    event_filter_clear(&netplay->rollback.filter);
    for (int32_t i = 0;
         i < MOST_EVENTS_A_TICK && !netplay_is_over(status) && wire->class->poll(wire, &event);
         i++) {
        netplay->role->hear(netplay, &event);
    }
    if (netplay_world(netplay) != NULL) {
        netplay_correct(netplay);
    }
    if (!netplay_is_over(status)) {
        netplay->role->tick(netplay, play);
    }
    wire->class->flush(wire);
    status->counts.rollbacks = netplay->rollback.rollbacks;
    status->counts.ticks_redone = netplay->rollback.ticks_redone;
    status->counts.bytes_sent = wire->bytes_sent;
    status->counts.bytes_received = wire->bytes_received;
}

const NetplayStatus *netplay_status(const Netplay *netplay) {
    return &netplay->status;
}

int32_t netplay_local_seats(const Netplay *netplay) {
    int32_t seats = 0;
    for (int32_t seat = 0; seat < MAX_PLAYERS; seat++) {
        seats |= netplay->status.seats[seat].is_local << seat;
    }
    return seats;
}

const World *netplay_world(const Netplay *netplay) {
    return netplay->rollback.guess;
}

const Scene *netplay_scene(Netplay *netplay) {
    return netplay_world(netplay) != NULL ? smoothing_scene(&netplay->smoothing, &netplay->rollback)
                                          : NULL;
}

Events netplay_events(const Netplay *netplay) {
    return event_filter_passed(&netplay->rollback.filter);
}

static void ask(Netplay *netplay, const Message *request) {
    if (netplay->status.phase <= NETPLAY_PAUSED) {
        netplay->role->ask(netplay, request);
    }
}

void netplay_add_player(Netplay *netplay, Kind hero) {
    ask(netplay, &(Message){.type = MESSAGE_SIT, .hero = hero});
}

void netplay_remove_player(Netplay *netplay, int32_t seat) {
    ask(netplay, &(Message){.type = MESSAGE_STAND, .seat = seat});
}

uint32_t netplay_offer_hash(const Netplay *netplay) {
    const RunState *run = &netplay->rollback.run.world->run;
    Digest digest = {0};
    digest_add(&digest, run->depth);
    digest_add(&digest, run->money);
    digest_add(&digest, run->offer.topic);
    for (const OfferRow *row = run->offer.rows; row < run->offer.rows + OFFER_ROWS; row++) {
        digest_add(&digest, row->perk);
        digest_add(&digest, row->weapon.hull);
        digest_add(&digest, row->is_sold);
    }
    return digest.low;
}

bool netplay_may_choose(const Netplay *netplay) {
    const World *world = netplay->rollback.run.world;
    if (world == NULL || !phase_awaits_choice(world->level.phase)) {
        return false;
    }
    const OnlineSeat *chooser = &netplay->status.seats[world->run.offer.seat];
    return chooser->is_local || chooser->hero == KIND_NONE ||
           netplay->status.offer_ticks >= CHOOSER_TICKS;
}

bool netplay_choose(Netplay *netplay, int32_t row) {
    if (!netplay_may_choose(netplay)) {
        return false;
    }
    ask(netplay,
        &(Message){.type = MESSAGE_CHOICE, .row = row, .hash = netplay_offer_hash(netplay)});
    return true;
}
