/* What the host and a guest have in common, and what each does in its own way. */
#pragma once

#include "net/rollback/smoothing.h"
#include "net/session/message.h"

enum {
    SEND_GAP_TICKS = 2,
    TIMEOUT_TICKS = 10 * TICKS_PER_SECOND,
};

typedef struct RoleClass {
    void (*hear)(Session *session, const WireEvent *event);
    void (*tick)(Session *session, const LocalPlay *play);
    /* Sit, stand or a choice: a guest sends it, and the host grants its own by the same rules. */
    void (*ask)(Session *session, const Message *request);
    void (*leave)(Session *session);
} RoleClass;

/* A role's own struct starts with this. */
struct Session {
    const RoleClass *role;
    Wire *wire;
    SessionStatus status;
    int32_t age; /* in ticks */
    Rollback rollback;
    Smoothing smoothing;
    Buffer news;
    int32_t news_taken;
};

/* All zero but for those. On failure it closes the wire. */
Session *session_create(const RoleClass *role, size_t size, Wire *wire, Error *error);

/* It keeps the first reason that it is given. */
void session_end(Session *session, SessionPhase phase, const Error *reason);

void session_send(Session *session, int32_t peer, WireLane lane, const Message *message);

/* Fills in the message's ticks and inputs, from the first up to the present. */
void session_put_ticks(const Session *session, Message *message, int32_t first);

/* Both end the session if they fail. The first takes the run. */
bool session_begin_game(Session *session, Run *run, Error *error);
bool session_confirm(Session *session, const Input *input);

void session_tell(Session *session, News news);

/* Makes the guess again if it was wrong, with no jump on the screen. */
void session_correct(Session *session);

/* One tick further on the local buttons, unless that would be too far ahead. */
void session_advance(Session *session, const LocalPlay *play);

/* Tells an offer from the one before it, so that a late choice answers neither. */
uint32_t session_offer_hash(const Session *session);
