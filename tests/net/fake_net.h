/* A network with no sockets, whose delays, losses and reordering follow from a seed. */
#pragma once

#include "base/rng.h"
#include "net/wire.h"

typedef struct Conditions {
    int32_t round_trip_millis, jitter_millis; /* the jitter is either way, on each trip */
    int32_t loss_percent;
} Conditions;

/* Starts with its first two set, and the rest zero. */
typedef struct FakeNet {
    Conditions conditions;
    Rng rng;
    int64_t millis;
    bool is_cut[MOST_PEERS]; /* for now, between the host and that peer */
    int64_t last_sure[MOST_PEERS][2];
    Buffer parcels;
} FakeNet;

Wire *fake_net_listen(FakeNet *net);
Wire *fake_net_call(FakeNet *net, int32_t peer);
void fake_net_free(FakeNet *net);
