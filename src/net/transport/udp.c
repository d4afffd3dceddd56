#include "net/transport/udp.h"

#include <enet/enet.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/geometry.h"
#include "net/transport/seal.h"

enum {
    IP_AND_UDP_BYTES = 28,
    TIMEOUT_MILLIS = 15000, /* the session gives up sooner */
    LINGER_MILLIS = 1500,   /* for a goodbye to arrive */
    LINGER_STEP_MILLIS = 10,
    MOST_TRIES = 256, /* in one poll, at what is not for the session */
    REMEMBERED_CALLS = 64,
};

typedef enum LinkState {
    LINK_DOWN,
    LINK_GREETING,
    LINK_UP,
} LinkState;

typedef struct Link {
    LinkState state;
    uint32_t greeted_at;
    Seal seal;
} Link;

typedef struct UdpWire {
    Wire wire;
    ENetHost *enet;
    bool is_host;
    InvitationKeys keys;
    Link links[MOST_PEERS];
    uint32_t past_calls[REMEMBERED_CALLS];
    uint32_t call_count;
    Buffer received;
} UdpWire;

/* ENet passes no context to a checksum, so this is set before each call that may want one. */
static _Thread_local const InvitationKeys *stamp_keys;

/* In place of ENet's checksum. A datagram without it is dropped unread and unanswered, so to anyone
 * who lacks the secret, the port is silent. */
static enet_uint32 stamp(const ENetBuffer *buffers, size_t count) {
    crypto_generichash_state state;
    uint8_t hash[crypto_generichash_BYTES_MIN];
    crypto_generichash_init(&state, stamp_keys->stamp, sizeof stamp_keys->stamp, sizeof hash);
    for (size_t i = 0; i < count; i++) {
        crypto_generichash_update(&state, buffers[i].data, buffers[i].dataLength);
    }
    crypto_generichash_final(&state, hash, sizeof hash);
    enet_uint32 word = 0;
    memcpy(&word, hash, sizeof word);
    return word;
}

static int service(UdpWire *udp, ENetEvent *event, enet_uint32 wait_millis) {
    stamp_keys = &udp->keys;
    return enet_host_service(udp->enet, event, wait_millis);
}

static void transmit(ENetPeer *peer, WireLane lane, Buffer *bytes) {
    const enet_uint32 flags = lane == LANE_SURE ? ENET_PACKET_FLAG_RELIABLE : 0;
    ENetPacket *packet =
        bytes->failed ? NULL : enet_packet_create(bytes->bytes, bytes->size, flags);
    if (packet != NULL && enet_peer_send(peer, (enet_uint8)lane, packet) != 0) {
        enet_packet_destroy(packet);
    }
    buffer_free(bytes);
}

static void greet(UdpWire *udp, ENetPeer *peer, Link *link) {
    Buffer greeting = {0};
    udp->past_calls[udp->call_count++ % REMEMBERED_CALLS] = peer->connectID;
    enet_peer_timeout(peer, 0, TIMEOUT_MILLIS, TIMEOUT_MILLIS);
    /* Or ENet would answer jitter by dropping messages. */
    enet_peer_throttle_configure(peer, ENET_PEER_PACKET_THROTTLE_INTERVAL,
                                 ENET_PEER_PACKET_THROTTLE_SCALE, 0);
    link->state = LINK_GREETING;
    link->greeted_at = enet_time_get();
    seal_greet(&link->seal, &udp->keys, &greeting);
    transmit(peer, LANE_SURE, &greeting);
}

/* These return whether there is an event for the session. */
static bool receive(UdpWire *udp, Link *link, const ENetEvent *arrival, WireEvent *event) {
    const Reader bytes = {.at = arrival->packet->data, .left = arrival->packet->dataLength};
    const WireLane lane = (WireLane)arrival->channelID;
    if (link->state == LINK_GREETING && lane == LANE_SURE &&
        seal_take_greeting(&link->seal, &udp->keys, udp->is_host, bytes)) {
        link->state = LINK_UP;
        event->type = WIRE_OPENED;
        return true;
    }
    buffer_truncate(&udp->received, 0);
    if (link->state != LINK_UP || !seal_open(&link->seal, lane, bytes, &udp->received)) {
        return false;
    }
    event->type = WIRE_MESSAGE;
    event->message = reader_of(&udp->received);
    return true;
}

static bool translate(UdpWire *udp, const ENetEvent *arrival, WireEvent *event) {
    *event = (WireEvent){.type = WIRE_CLOSED, .peer = (int32_t)(arrival->peer - udp->enet->peers)};
    Link *link = &udp->links[event->peer];
    bool is_news = false;
    if (arrival->type == ENET_EVENT_TYPE_CONNECT) {
        greet(udp, arrival->peer, link);
    } else if (arrival->type == ENET_EVENT_TYPE_RECEIVE) {
        is_news = receive(udp, link, arrival, event);
        enet_packet_destroy(arrival->packet);
    } else {
        is_news = link->state == LINK_UP || !udp->is_host;
        *link = (Link){0};
    }
    return is_news;
}

static bool poll_wire(Wire *wire, WireEvent *event) {
    UdpWire *udp = (UdpWire *)wire;
    for (int32_t tries = 0; tries < MOST_TRIES; tries++) {
        ENetEvent arrival;
        /* An error is about one datagram, such as a stranger's that is too long. */
        const int result = service(udp, &arrival, 0);
        if (result == 0) {
            return false;
        }
        if (result > 0 && translate(udp, &arrival, event)) {
            return true;
        }
    }
    return false;
}

static void send_message(Wire *wire, int32_t peer, WireLane lane, const Buffer *message) {
    UdpWire *udp = (UdpWire *)wire;
    if (udp->links[peer].state == LINK_UP) {
        Buffer sealed = {0};
        seal_close(&udp->links[peer].seal, lane, message, &sealed);
        transmit(&udp->enet->peers[peer], lane, &sealed);
    }
}

/* Anyone can replay a guest's first datagram, stamp and all. ENet would resend its answer, and so
 * amplify a flood. Dropping the caller leaves one answer, which is shorter than the datagram. */
static bool is_played_back(const UdpWire *udp, const ENetPeer *peer) {
    bool is_known = false;
    for (int32_t i = 0; i < REMEMBERED_CALLS; i++) {
        is_known |= udp->past_calls[i] == peer->connectID;
    }
    return is_known && peer->state == ENET_PEER_STATE_ACKNOWLEDGING_CONNECT;
}

static void drop_false_callers(UdpWire *udp) {
    for (size_t i = 0; i < udp->enet->peerCount && udp->is_host; i++) {
        Link *link = &udp->links[i];
        if (is_played_back(udp, &udp->enet->peers[i]) ||
            (link->state == LINK_GREETING && enet_time_get() - link->greeted_at > TIMEOUT_MILLIS)) {
            enet_peer_reset(&udp->enet->peers[i]);
            *link = (Link){0};
        }
    }
}

static void flush(Wire *wire) {
    UdpWire *udp = (UdpWire *)wire;
    ENetHost *enet = udp->enet;
    drop_false_callers(udp);
    stamp_keys = &udp->keys;
    enet_host_flush(enet);
    wire->bytes_sent += enet->totalSentData + (int64_t)enet->totalSentPackets * IP_AND_UDP_BYTES;
    wire->bytes_received +=
        enet->totalReceivedData + (int64_t)enet->totalReceivedPackets * IP_AND_UDP_BYTES;
    enet->totalSentData = enet->totalSentPackets = 0;
    enet->totalReceivedData = enet->totalReceivedPackets = 0;
}

static void hang_up(Wire *wire, int32_t peer) {
    UdpWire *udp = (UdpWire *)wire;
    stamp_keys = &udp->keys;
    udp->links[peer] = (Link){0};
    enet_peer_disconnect_later(&udp->enet->peers[peer], 0);
}

static int32_t round_trip_millis(const Wire *wire, int32_t peer) {
    const enet_uint32 millis = ((const UdpWire *)wire)->enet->peers[peer].roundTripTime;
    return millis < TIMEOUT_MILLIS ? (int32_t)millis : TIMEOUT_MILLIS;
}

static bool has_peers(const ENetHost *enet) {
    bool has_any = false;
    for (size_t i = 0; i < enet->peerCount; i++) {
        has_any |= enet->peers[i].state != ENET_PEER_STATE_DISCONNECTED;
    }
    return has_any;
}

static void close_wire(Wire *wire) {
    UdpWire *udp = (UdpWire *)wire;
    for (size_t peer = 0; peer < udp->enet->peerCount; peer++) {
        hang_up(wire, (int32_t)peer);
    }
    const enet_uint32 start = enet_time_get();
    while (has_peers(udp->enet) && enet_time_get() - start < LINGER_MILLIS) {
        ENetEvent arrival;
        if (service(udp, &arrival, LINGER_STEP_MILLIS) > 0 &&
            arrival.type == ENET_EVENT_TYPE_RECEIVE) {
            enet_packet_destroy(arrival.packet);
        }
    }
    enet_host_destroy(udp->enet);
    enet_deinitialize();
    buffer_free(&udp->received);
    sodium_memzero(udp, sizeof *udp);
    free(udp);
}

static const WireClass udp_class = {
    .poll = poll_wire,
    .send = send_message,
    .flush = flush,
    .hang_up = hang_up,
    .round_trip_millis = round_trip_millis,
    .close = close_wire,
};

static ENetAddress address_of(Endpoint endpoint) {
    return (ENetAddress){ENET_HOST_TO_NET_32(endpoint.address), (enet_uint16)endpoint.port};
}

static UdpWire *open_wire(const Invitation *invitation, bool is_host, Error *error) {
    const ENetAddress address = address_of(invitation->host);
    InvitationKeys keys;
    if (!invitation_keys_derive(&keys, invitation->secret, error)) {
        return NULL;
    }
    UdpWire *udp = calloc(1, sizeof *udp);
    ENetHost *enet = udp == NULL || enet_initialize() != 0
                         ? NULL
                         : enet_host_create(is_host ? &address : NULL, is_host ? MOST_PEERS : 1,
                                            LANE_COUNT, 0, 0);
    if (enet == NULL) {
        error_set(error, "%s cannot be used: %s.", endpoint_text(invitation->host).text,
                  strerror(errno));
        free(udp);
        return NULL;
    }
    *udp = (UdpWire){.wire.class = &udp_class, .enet = enet, .is_host = is_host, .keys = keys};
    /* ENet seeds a call's id from the second and an address. Two guests could then share one, and
     * the later would be taken for a recording of the first. */
    enet->randomSeed = randombytes_random();
    enet->checksum = stamp;
    enet->maximumPacketSize = enet->maximumWaitingData = MOST_HOST_BYTES + SEAL_BYTES;
    return udp;
}

Wire *udp_listen(Endpoint endpoint, Invitation *invitation, Error *error) {
    UdpWire *udp =
        invitation_create(invitation, endpoint, error) ? open_wire(invitation, true, error) : NULL;
    if (udp == NULL) {
        return NULL;
    }
    invitation->host.port = udp->enet->address.port;
    if (endpoint.address == 0) {
        invitation->host.address = endpoint_of_this_machine(0).address;
    }
    return &udp->wire;
}

Wire *udp_call(const Invitation *invitation, Error *error) {
    const ENetAddress address = address_of(invitation->host);
    UdpWire *udp = open_wire(invitation, false, error);
    if (udp == NULL) {
        return NULL;
    }
    if (enet_host_connect(udp->enet, &address, LANE_COUNT, 0) == NULL) {
        close_wire(&udp->wire);
        error_set(error, "out of memory");
        return NULL;
    }
    return &udp->wire;
}
