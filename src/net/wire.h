/* What carries a session's messages: UDP in play, and a simulated network in the tests. */
#pragma once

#include "store/format/bytes.h"

enum {
    MOST_PEERS = 8, /* a host's guests, and those who are asking to be; a guest has only peer 0 */
    MOST_GUEST_BYTES = 1 << 10, /* in one message */
    MOST_HOST_BYTES = 8 << 20,
};

typedef enum WireLane {
    LANE_SURE,  /* everything arrives, in order */
    LANE_QUICK, /* a message may be lost, and is never sent again */
    LANE_COUNT,
} WireLane;

typedef enum WireEventType {
    WIRE_OPENED,
    WIRE_MESSAGE,
    WIRE_CLOSED,
} WireEventType;

typedef struct WireEvent {
    WireEventType type;
    int32_t peer;
    Reader message; /* lasts until the next poll */
} WireEvent;

typedef struct Wire Wire;

typedef struct WireClass {
    bool (*poll)(Wire *wire, WireEvent *event); /* never waits */
    void (*send)(Wire *wire, int32_t peer, WireLane lane, const Buffer *message);
    void (*flush)(Wire *wire);
    void (*hang_up)(Wire *wire, int32_t peer); /* after what was sent; no more is heard of it */
    int32_t (*round_trip_millis)(const Wire *wire, int32_t peer);
    void (*close)(Wire *wire); /* hangs up on all, and frees it */
} WireClass;

/* A wire's own struct starts with this. */
struct Wire {
    const WireClass *class;
    int64_t bytes_sent, bytes_received; /* with the headers of IP and UDP */
};
