#include <stdlib.h>

#include "base/language.h"
#include "net/session/role.h"
#include "sim/rules.h"

enum {
    MOST_EVENTS_A_TICK = 256 /* from the wire, so that a flood cannot hold up the game */
};

Session *session_create(const RoleClass *role, size_t size, Wire *wire, Error *error) {
    Session *session = calloc(1, size);
    if (session == NULL) {
        wire->class->close(wire);
        error_set(error, "out of memory");
        return NULL;
    }
    session->role = role;
    session->wire = wire;
    session->status.speed_percent = 100;
    return session;
}

void session_close(Session *session) {
    if (session == NULL) {
        return;
    }
    session->role->leave(session);
    session->wire->class->close(session->wire);
    for (News news; session_next_news(session, &news);) {
        run_close(&news.run);
    }
    buffer_free(&session->news);
    rollback_free(&session->rollback);
    smoothing_free(&session->smoothing);
    free(session);
}

void session_end(Session *session, SessionPhase phase, const Error *reason) {
    if (!session_is_over(&session->status)) {
        session->status.phase = phase;
        session->status.reason = *reason;
    }
}

bool session_can_host(const Run *run, Error *error) {
    return !(rules_are_a_puzzle(run->world) || rules_are_turn_based(run->world)) ||
           error_set(error, _("This is a game for one player, so it cannot be played online."));
}

void session_send(Session *session, int32_t peer, WireLane lane, const Message *message) {
    Buffer bytes = {0};
    message_write(&bytes, message);
    if (bytes.failed) {
        session_end(session, SESSION_FAILED, &(Error){"out of memory"});
    } else {
        session->wire->class->send(session->wire, peer, lane, &bytes);
    }
    buffer_free(&bytes);
}

void session_put_ticks(const Session *session, Message *message, int32_t first) {
    const Rollback *rollback = &session->rollback;
    message->confirmed = rollback_confirmed(rollback);
    message->present = rollback_present(rollback);
    message->first = first;
    message->count = int_clamp(message->present - first + 1, 0, MOST_TICKS_SENT);
    for (int32_t i = 0; i < message->count; i++) {
        message->inputs[i] = rollback_input(rollback, first + i);
    }
}

void session_tell(Session *session, News news) {
    buffer_append(&session->news, &news, sizeof news);
    if (session->news.failed) {
        run_close(&news.run);
        session_end(session, SESSION_FAILED, &(Error){"out of memory"});
    }
}

bool session_next_news(Session *session, News *news) {
    if (session->news_taken == ROW_COUNT(News, session->news)) {
        session->news_taken = 0;
        buffer_truncate(&session->news, 0);
        return false;
    }
    *news = ROWS(News, session->news)[session->news_taken++];
    return true;
}

/* After a failure the two Worlds may be of different levels, so neither is kept. */
static bool fail_in_play(Session *session, const Error *error) {
    rollback_free(&session->rollback);
    session_end(session, SESSION_FAILED, error);
    return false;
}

bool session_begin_game(Session *session, Run *run, Error *error) {
    smoothing_free(&session->smoothing);
    return rollback_begin(&session->rollback, run, error) || fail_in_play(session, error);
}

bool session_confirm(Session *session, const Input *input) {
    Error error;
    if (!rollback_confirm(&session->rollback, input, &error)) {
        return fail_in_play(session, &error);
    }
    bool is_pressed = false;
    for (int32_t seat = 0; seat < MAX_PLAYERS; seat++) {
        is_pressed |= session->status.seats[seat].is_local &&
                      (input->players[seat].buttons & ~BUTTON_CANCEL) != 0;
    }
    session->status.counts.pressed_ticks += is_pressed;
    session_tell(session, (News){.type = NEWS_TICK, .input = *input});
    return true;
}

void session_correct(Session *session) {
    rollback_correct(&session->rollback);
    smoothing_absorb(&session->smoothing, session->rollback.guess);
}

void session_advance(Session *session, const LocalPlay *play) {
    Rollback *rollback = &session->rollback;
    SessionStatus *status = &session->status;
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

void session_tick(Session *session, const LocalPlay *play) {
    Wire *wire = session->wire;
    SessionStatus *status = &session->status;
    WireEvent event;
    session->age++;
    event_filter_clear(&session->rollback.filter);
    for (int32_t i = 0;
         i < MOST_EVENTS_A_TICK && !session_is_over(status) && wire->class->poll(wire, &event);
         i++) {
        session->role->hear(session, &event);
    }
    if (session_world(session) != NULL) {
        session_correct(session);
    }
    if (!session_is_over(status)) {
        session->role->tick(session, play);
    }
    wire->class->flush(wire);
    status->counts.rollbacks = session->rollback.rollbacks;
    status->counts.ticks_redone = session->rollback.ticks_redone;
    status->counts.bytes_sent = wire->bytes_sent;
    status->counts.bytes_received = wire->bytes_received;
}

const SessionStatus *session_status(const Session *session) {
    return &session->status;
}

int32_t session_local_seats(const Session *session) {
    int32_t seats = 0;
    for (int32_t seat = 0; seat < MAX_PLAYERS; seat++) {
        seats |= session->status.seats[seat].is_local << seat;
    }
    return seats;
}

const World *session_world(const Session *session) {
    return session->rollback.guess;
}

const Scene *session_scene(Session *session) {
    return session_world(session) != NULL ? smoothing_scene(&session->smoothing, &session->rollback)
                                          : NULL;
}

Events session_events(const Session *session) {
    return event_filter_passed(&session->rollback.filter);
}

static void ask(Session *session, const Message *request) {
    if (session->status.phase <= SESSION_PAUSED) {
        session->role->ask(session, request);
    }
}

void session_add_player(Session *session, Kind hero) {
    ask(session, &(Message){.type = MESSAGE_SIT, .hero = hero});
}

void session_remove_player(Session *session, int32_t seat) {
    ask(session, &(Message){.type = MESSAGE_STAND, .seat = seat});
}

uint32_t session_offer_hash(const Session *session) {
    const RunState *run = &session->rollback.run.world->run;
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

bool session_may_choose(const Session *session) {
    const World *world = session->rollback.run.world;
    if (world == NULL || !phase_awaits_choice(world->level.phase)) {
        return false;
    }
    const OnlineSeat *chooser = &session->status.seats[world->run.offer.seat];
    return chooser->is_local || chooser->hero == KIND_NONE ||
           session->status.offer_ticks >= CHOOSER_TICKS;
}

bool session_choose(Session *session, int32_t row) {
    if (!session_may_choose(session)) {
        return false;
    }
    ask(session,
        &(Message){.type = MESSAGE_CHOICE, .row = row, .hash = session_offer_hash(session)});
    return true;
}
