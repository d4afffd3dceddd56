/* Invitations, the seal, and real sockets on loopback. */
#include <arpa/inet.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "base/geometry.h"
#include "base/platform/clock.h"
#include "base/rng.h"
#include "net/transport/seal.h"
#include "net/transport/udp.h"
#include "testing.h"

enum {
    LOOPBACK = 0x7f000001,
    DATAGRAM_BYTES = 5000,
    PATIENCE_ROUNDS = 5000,
};

static const char words[] = "the goblins are behind the east wall";

TEST(an_invitation_is_read_as_people_pass_it_on) {
    static const char plain[] = "192.168.1.20:27182/k3f91hqa7m0xv5td";
    static const char *const typed[] = {plain, " 192.168.1.20:27182/K3F9-LHQA-7MOX-V5TD\r\n",
                                        "192.168.1.20:27182 / k3f9 ihqa 7mox v5td"};
    static const char *const wrong[] = {
        "",
        "192.168.1.20/k3f91hqa7m0xv5td",
        "192.168.1:27182/k3f91hqa7m0xv5td",
        "192.168.1.20:65536/k3f91hqa7m0xv5td",
        "192.168.1.20:0/k3f91hqa7m0xv5td",
        "0.0.0.0:27182/k3f91hqa7m0xv5td",
        "255.255.255.255:27182/k3f91hqa7m0xv5td",
        "192.168.1.20:27182/k3f91hqa7m0xv5t",
        "192.168.1.20:27182/k3f91hqa7m0xv5tdd",
        "192.168.1.20:27182/k3f91hqa7m0xv5t%",
    };
    Invitation invitation;
    for (int32_t i = 0; i < COUNT_OF(typed); i++) {
        assert_true(invitation_parse(&invitation, typed[i], NULL));
        assert_string_equal(invitation_text(&invitation).text, plain);
    }
    for (int32_t i = 0; i < COUNT_OF(wrong); i++) {
        assert_false(invitation_parse(&invitation, wrong[i], NULL));
    }
}

static bool opens(Seal *seal, WireLane lane, const Buffer *sealed) {
    Buffer opened = {0};
    const bool ok = seal_open(seal, lane, reader_of(sealed), &opened);
    assert_true(!ok || strcmp(buffer_text(&opened), words) == 0);
    buffer_free(&opened);
    return ok;
}

static void shake_hands(Seal *host, Seal *guest, const InvitationKeys *keys) {
    Buffer hosts = {0};
    Buffer guests = {0};
    InvitationKeys others;
    assert_true(invitation_keys_derive(&others, "another secret", NULL));
    seal_greet(host, keys, &hosts);
    seal_greet(guest, keys, &guests);
    assert_false(seal_take_greeting(host, &others, true, reader_of(&guests)));
    assert_true(seal_take_greeting(host, keys, true, reader_of(&guests)));
    assert_true(seal_take_greeting(guest, keys, false, reader_of(&hosts)));
    buffer_free(&hosts);
    buffer_free(&guests);
}

TEST(a_message_opens_once_unchanged_and_only_for_its_own_link) {
    InvitationKeys keys;
    Seal seals[4];
    Buffer message = {0};
    Buffer sealed = {0};
    assert_true(invitation_keys_derive(&keys, "a secret", NULL));
    shake_hands(&seals[0], &seals[1], &keys);
    shake_hands(&seals[2], &seals[3], &keys);
    buffer_printf(&message, "%s", words);
    seal_close(&seals[1], LANE_QUICK, &message, &sealed);
    for (size_t at = 0; at < sealed.size; at++) {
        sealed.bytes[at] ^= 1;
        assert_false(opens(&seals[0], LANE_QUICK, &sealed));
        sealed.bytes[at] ^= 1;
    }
    assert_false(opens(&seals[0], LANE_SURE, &sealed));
    assert_false(opens(&seals[1], LANE_QUICK, &sealed));
    assert_false(opens(&seals[2], LANE_QUICK, &sealed));
    assert_true(opens(&seals[0], LANE_QUICK, &sealed));
    assert_false(opens(&seals[0], LANE_QUICK, &sealed));
    buffer_free(&message);
    buffer_free(&sealed);
}

/* A host and a guest, whose datagrams all pass through a socket of the test's. */
typedef struct Tap {
    Wire *host, *guest;
    int socket;
    struct sockaddr_in host_address, guest_address;
    Buffer first, all;     /* what has passed */
    size_t bytes_answered; /* by the host */
    int32_t opened, heard;
} Tap;

static struct sockaddr_in loopback(int32_t port) {
    return (struct sockaddr_in){
        .sin_family = AF_INET, .sin_port = htons((uint16_t)port), .sin_addr = {htonl(LOOPBACK)}};
}

static int open_socket(int32_t *port) {
    struct sockaddr_in address = loopback(0);
    socklen_t size = sizeof address;
    const int opened = socket(AF_INET, SOCK_DGRAM, 0);
    assert_int_equal(bind(opened, (struct sockaddr *)&address, size), 0);
    assert_int_equal(getsockname(opened, (struct sockaddr *)&address, &size), 0);
    *port = ntohs(address.sin_port);
    return opened;
}

static Tap open_tap(bool knows_secret) {
    Invitation invitation;
    Tap tap = {.host = udp_listen((Endpoint){LOOPBACK, 0}, &invitation, NULL)};
    tap.host_address = loopback(invitation.host.port);
    tap.socket = open_socket(&invitation.host.port);
    invitation.secret[0] = (char)(invitation.secret[0] + !knows_secret);
    tap.guest = udp_call(&invitation, NULL);
    if (tap.host == NULL || tap.guest == NULL) {
        abort();
    }
    return tap;
}

static void send_to(int from, const struct sockaddr_in *to, const void *bytes, size_t size) {
    assert_int_equal(sendto(from, bytes, size, 0, (const struct sockaddr *)to, sizeof *to), size);
}

static void pass_on(Tap *tap) {
    uint8_t bytes[DATAGRAM_BYTES];
    struct sockaddr_in from;
    socklen_t from_size = sizeof from;
    for (ssize_t size = 0; (size = recvfrom(tap->socket, bytes, sizeof bytes, MSG_DONTWAIT,
                                            (struct sockaddr *)&from, &from_size)) > 0;) {
        const bool is_hosts = from.sin_port == tap->host_address.sin_port;
        tap->guest_address = is_hosts ? tap->guest_address : from;
        tap->bytes_answered += is_hosts ? (size_t)size : 0;
        buffer_append(&tap->first, bytes, tap->first.size == 0 ? (size_t)size : 0);
        buffer_append(&tap->all, bytes, (size_t)size);
        send_to(tap->socket, is_hosts ? &tap->guest_address : &tap->host_address, bytes,
                (size_t)size);
    }
}

static void turn(Tap *tap) {
    Wire *const wires[] = {tap->guest, tap->host};
    for (int32_t i = 0; i < COUNT_OF(wires); i++) {
        for (WireEvent event; wires[i]->class->poll(wires[i], &event);) {
            tap->opened += event.type == WIRE_OPENED;
            tap->heard += event.type == WIRE_MESSAGE && event.message.left == strlen(words) &&
                          memcmp(event.message.at, words, strlen(words)) == 0;
        }
        wires[i]->class->flush(wires[i]);
        pass_on(tap);
    }
    clock_sleep_until(clock_steady_nanos() + NANOS_PER_SECOND / 1000);
}

static void turn_until(Tap *tap, const int32_t *count, int32_t wanted) {
    for (int32_t round = 0; round < PATIENCE_ROUNDS && *count < wanted; round++) {
        turn(tap);
    }
    assert_int_equal(*count, wanted);
}

static void close_tap(Tap *tap) {
    tap->guest->class->hang_up(tap->guest, 0);
    for (int32_t round = 0; round < 20; round++) {
        turn(tap);
    }
    tap->guest->class->close(tap->guest);
    tap->host->class->close(tap->host);
    close(tap->socket);
    buffer_free(&tap->first);
    buffer_free(&tap->all);
}

TEST(messages_arrive_and_cannot_be_read_on_the_way) {
    Tap tap = open_tap(true);
    Buffer message = {0};
    buffer_printf(&message, "%s", words);
    turn_until(&tap, &tap.opened, 2);
    tap.guest->class->send(tap.guest, 0, LANE_QUICK, &message);
    tap.host->class->send(tap.host, 0, LANE_SURE, &message);
    turn_until(&tap, &tap.heard, 2);
    for (size_t at = 0; at + strlen("goblins") <= tap.all.size; at++) {
        assert_memory_not_equal(tap.all.bytes + at, "goblins", strlen("goblins"));
    }
    buffer_free(&message);
    close_tap(&tap);
}

TEST(the_host_is_silent_to_a_wrong_secret_and_to_noise) {
    Tap tap = open_tap(false);
    Rng rng = rng_seeded(1);
    uint8_t noise[DATAGRAM_BYTES];
    for (int32_t round = 0; round < 100; round++) {
        const size_t size = (size_t)rng_between(&rng, 1, round % 10 == 0 ? DATAGRAM_BYTES : 80);
        for (size_t at = 0; at < size; at++) {
            noise[at] = (uint8_t)rng_next(&rng);
        }
        send_to(tap.socket, &tap.host_address, noise, size);
        turn(&tap);
    }
    assert_true(tap.first.size > 0 && tap.host->bytes_received > 0);
    assert_int_equal(tap.bytes_answered, 0);
    assert_int_equal(tap.opened, 0);
    close_tap(&tap);
}

TEST(a_call_that_is_played_back_gets_less_than_it_sent) {
    Tap tap = open_tap(true);
    int32_t port = 0;
    const int stranger = open_socket(&port);
    turn_until(&tap, &tap.opened, 2);
    send_to(stranger, &tap.host_address, tap.first.bytes, tap.first.size);
    /* ENet would answer again after half a second. */
    for (int32_t round = 0; round < 700; round++) {
        turn(&tap);
    }
    uint8_t bytes[DATAGRAM_BYTES];
    size_t answered = 0;
    for (ssize_t size = 0; (size = recv(stranger, bytes, sizeof bytes, MSG_DONTWAIT)) > 0;) {
        answered += (size_t)size;
    }
    assert_true(answered <= tap.first.size);
    assert_int_equal(tap.opened, 2);
    close(stranger);
    close_tap(&tap);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_invitation_is_read_as_people_pass_it_on),
        cmocka_unit_test(a_message_opens_once_unchanged_and_only_for_its_own_link),
        cmocka_unit_test(messages_arrive_and_cannot_be_read_on_the_way),
        cmocka_unit_test(the_host_is_silent_to_a_wrong_secret_and_to_noise),
        cmocka_unit_test(a_call_that_is_played_back_gets_less_than_it_sent),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
