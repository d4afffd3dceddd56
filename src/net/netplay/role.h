/* What the host and a guest have in common, and what each does in its own way. */
#pragma once

#include "net/netplay/message.h"
#include "net/rollback/smoothing.h"

enum {
    SEND_GAP_TICKS = 2,
    TIMEOUT_TICKS = 10 * TICKS_PER_SECOND,
};

typedef struct RoleClass {
    void (*hear)(Netplay *netplay, const WireEvent *event);
    void (*tick)(Netplay *netplay, const LocalPlay *play);
    /* Sit, stand or a choice: a guest sends it, and the host grants its own by the same rules. */
    void (*ask)(Netplay *netplay, const Message *request);
    void (*leave)(Netplay *netplay);
} RoleClass;

/* A role's own struct starts with this. */
struct Netplay {
    const RoleClass *role;
    Wire *wire;
    NetplayStatus status;
    int32_t age; /* in ticks */
    Rollback rollback;
    Smoothing smoothing;
    Buffer news;
    int32_t news_taken;
};

/* `size` is that of the role's own struct, which starts as zero. On failure it closes the wire. */
Netplay *netplay_create(const RoleClass *role, size_t size, Wire *wire, Error *error);

/* It keeps the first reason that it is given. */
void netplay_end(Netplay *netplay, NetplayPhase phase, const Error *reason);

void netplay_send(Netplay *netplay, int32_t peer, WireLane lane, const Message *message);

/* Fills in the message's ticks and inputs, from the first up to the present. */
void netplay_put_ticks(const Netplay *netplay, Message *message, int32_t first);

/* Both end the session if they fail. The first takes the run. */
bool netplay_begin_game(Netplay *netplay, Run *run, Error *error);
bool netplay_confirm(Netplay *netplay, const Input *input);

void netplay_tell(Netplay *netplay, News news);

/* Makes the guess again if it was wrong, with no jump on the screen. */
void netplay_correct(Netplay *netplay);

/* One tick further on the local buttons, unless that would be too far ahead. */
void netplay_advance(Netplay *netplay, const LocalPlay *play);

/* Tells an offer from the one before it, so that a late choice answers neither. */
uint32_t netplay_offer_hash(const Netplay *netplay);
