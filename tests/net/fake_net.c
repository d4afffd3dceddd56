#include "net/fake_net.h"

#include <stdlib.h>
#include <string.h>

#include "base/geometry.h"

enum {
    OVERHEAD_BYTES = 28 + 16 + 24 /* of IP and UDP, ENet and the seal */
};

typedef struct FakeWire {
    Wire wire;
    FakeNet *net;
    int32_t peer; /* a guest's number; -1 for the host */
    Buffer received;
} FakeWire;

typedef struct Parcel {
    int64_t due;
    int32_t peer;
    bool is_for_host;
    WireEventType type;
    Buffer bytes;
} Parcel;

static int32_t trip_millis(FakeNet *net) {
    const Conditions *conditions = &net->conditions;
    return conditions->round_trip_millis / 2 +
           rng_between(&net->rng, -conditions->jitter_millis, conditions->jitter_millis);
}

/* What is sure is sent again after each loss, and holds up what follows it. */
static void post(FakeNet *net, Parcel parcel, WireLane lane) {
    int64_t *last_sure = &net->last_sure[parcel.peer][parcel.is_for_host];
    parcel.due = net->millis + trip_millis(net);
    if (lane == LANE_SURE) {
        while (rng_percent(&net->rng, net->conditions.loss_percent)) {
            parcel.due += net->conditions.round_trip_millis;
        }
        parcel.due = *last_sure = parcel.due > *last_sure ? parcel.due : *last_sure;
    } else if (net->is_cut[parcel.peer] || rng_percent(&net->rng, net->conditions.loss_percent)) {
        buffer_free(&parcel.bytes);
        return;
    }
    buffer_append(&net->parcels, &parcel, sizeof parcel);
}

static Parcel parcel_from(const FakeWire *self, int32_t peer, WireEventType type) {
    return (Parcel){
        .peer = self->peer >= 0 ? self->peer : peer, .is_for_host = self->peer >= 0, .type = type};
}

static bool poll_wire(Wire *wire, WireEvent *event) {
    FakeWire *self = (FakeWire *)wire;
    FakeNet *net = self->net;
    Parcel *parcels = ROWS(Parcel, net->parcels);
    const int32_t count = ROW_COUNT(Parcel, net->parcels);
    for (int32_t i = 0; i < count; i++) {
        const Parcel parcel = parcels[i];
        const bool is_ours = parcel.is_for_host ? self->peer < 0 : self->peer == parcel.peer;
        if (is_ours && parcel.due <= net->millis && !net->is_cut[parcel.peer]) {
            memmove(&parcels[i], &parcels[i + 1], (size_t)(count - i - 1) * sizeof parcel);
            KEEP_ROWS(Parcel, net->parcels, count - 1);
            buffer_free(&self->received);
            self->received = parcel.bytes;
            wire->bytes_received += (int64_t)parcel.bytes.size + OVERHEAD_BYTES;
            *event = (WireEvent){parcel.type, parcel.is_for_host ? parcel.peer : 0,
                                 reader_of(&self->received)};
            return true;
        }
    }
    return false;
}

static void send_message(Wire *wire, int32_t peer, WireLane lane, const Buffer *message) {
    FakeWire *self = (FakeWire *)wire;
    Parcel parcel = parcel_from(self, peer, WIRE_MESSAGE);
    buffer_append(&parcel.bytes, message->bytes, message->size);
    wire->bytes_sent += (int64_t)message->size + OVERHEAD_BYTES;
    post(self->net, parcel, lane);
}

static void flush(Wire *wire) {
    (void)wire;
}

static void hang_up(Wire *wire, int32_t peer) {
    FakeWire *self = (FakeWire *)wire;
    post(self->net, parcel_from(self, peer, WIRE_CLOSED), LANE_SURE);
}

static int32_t round_trip_millis(const Wire *wire, int32_t peer) {
    (void)peer;
    return ((const FakeWire *)wire)->net->conditions.round_trip_millis;
}

static void close_wire(Wire *wire) {
    buffer_free(&((FakeWire *)wire)->received);
    free(wire);
}

static const WireClass fake_class = {poll_wire, send_message,      flush,
                                     hang_up,   round_trip_millis, close_wire};

static Wire *create(FakeNet *net, int32_t peer) {
    FakeWire *self = malloc(sizeof *self);
    if (self == NULL) {
        abort();
    }
    *self = (FakeWire){.wire.class = &fake_class, .net = net, .peer = peer};
    return &self->wire;
}

Wire *fake_net_listen(FakeNet *net) {
    return create(net, -1);
}

Wire *fake_net_call(FakeNet *net, int32_t peer) {
    post(net, (Parcel){.peer = peer, .is_for_host = true, .type = WIRE_OPENED}, LANE_SURE);
    post(net, (Parcel){.peer = peer, .type = WIRE_OPENED}, LANE_SURE);
    return create(net, peer);
}

void fake_net_free(FakeNet *net) {
    for (int32_t i = 0; i < ROW_COUNT(Parcel, net->parcels); i++) {
        buffer_free(&ROWS(Parcel, net->parcels)[i].bytes);
    }
    buffer_free(&net->parcels);
}
