/* Whatever a peer sends from behind the seal, a host or a guest stays sound. The input's first byte
 * picks who is sent to, and the game. Each message then comes as a byte of ticks to wait, and a
 * span. */
#include <string.h>

#include "fuzz/fuzzing.h"
#include "named.h"
#include "net/netplay/manifest.h"
#include "net/netplay/message.h"
#include "run/offers.h"
#include "sim/rules.h"
#include "store/save.h"

enum {
    MOST_MESSAGES = 24,
    MOST_WAIT_TICKS = 4,
};

/* It has one event to give, and checks that all that is sent on it can be read. */
typedef struct StubWire {
    Wire wire;
    WireEvent event;
    bool has_event;
} StubWire;

static bool poll_stub(Wire *wire, WireEvent *event) {
    StubWire *stub = (StubWire *)wire;
    const bool had_event = stub->has_event;
    *event = stub->event;
    stub->has_event = false;
    return had_event;
}

static void send_stub(Wire *wire, int32_t peer, WireLane lane, const Buffer *bytes) {
    (void)wire;
    (void)peer;
    (void)lane;
    Message message;
    fuzz_require(message_read(reader_of(bytes), &message), "what is sent can be read");
}

static void ignore(Wire *wire) {
    (void)wire;
}

static void hang_up_stub(Wire *wire, int32_t peer) {
    (void)wire;
    (void)peer;
}

static int32_t stub_millis(const Wire *wire, int32_t peer) {
    (void)wire;
    return 50 + peer;
}

static const WireClass stub_class = {poll_stub,    send_stub,   ignore,
                                     hang_up_stub, stub_millis, ignore};

typedef struct Specimen {
    Run run;
    Buffer game; /* its MESSAGE_GAME */
} Specimen;

static const Specimen *specimen(bool is_at_offer) {
    static Specimen specimens[2];
    Specimen *it = &specimens[is_at_offer];
    if (it->run.world != NULL) {
        return it;
    }
    const RunOptions options = run_default_options(testing_catalogue());
    Buffer manifest = {0};
    Buffer save = {0};
    fuzz_require(run_open(&it->run, is_at_offer ? "endless" : "1-1", &options, NULL), "it opens");
    if (is_at_offer) {
        rules_finish(it->run.world, OUTCOME_WON);
        offer_present(it->run.world, run_mode(&it->run)->offer(it->run.world));
    }
    fuzz_require(manifest_write(&manifest, it->run.content, NULL) &&
                     save_encode(&it->run, &save, NULL),
                 "it can be sent");
    message_write(&it->game, &(Message){.type = MESSAGE_GAME,
                                        .copy = 1,
                                        .game = 1,
                                        .manifest = reader_of(&manifest),
                                        .save = reader_of(&save)});
    buffer_free(&manifest);
    buffer_free(&save);
    return it;
}

static void tick(Netplay *netplay) {
    netplay_tick(netplay, &(LocalPlay){.input.players = {{.buttons = BUTTON_RIGHT},
                                                         {.buttons = BUTTON_ATTACK}}});
    netplay_scene(netplay);
    netplay_choose(netplay, OFFER_ROWS);
    for (News news; netplay_next_news(netplay, &news);) {
        run_close(&news.run);
    }
}

static void deliver(Netplay *netplay, StubWire *stub, WireEventType type, Reader bytes) {
    stub->event = (WireEvent){type, 0, bytes};
    stub->has_event = true;
    tick(netplay);
}

static Netplay *open_victim(StubWire *stub, bool is_host, const Specimen *game) {
    Netplay *netplay = is_host ? netplay_host(&stub->wire, &game->run, 0, 1, NULL)
                               : netplay_join(&stub->wire, testing_catalogue(), KIND_PLAIN, NULL);
    fuzz_require(netplay != NULL, "there is memory for a session");
    Message hello = message_of(MESSAGE_HELLO);
    Buffer bytes = {0};
    hello.hero = KIND_FLYING;
    message_write(&bytes, &hello);
    deliver(netplay, stub, WIRE_OPENED, (Reader){0});
    deliver(netplay, stub, WIRE_MESSAGE, reader_of(is_host ? &bytes : &game->game));
    buffer_free(&bytes);
    return netplay;
}

/* A message that is read is written back to the same meaning. */
static bool is_message(Reader bytes) {
    static Message message;
    Buffer once = {0};
    Buffer twice = {0};
    if (!message_read(bytes, &message)) {
        return false;
    }
    message_write(&once, &message);
    fuzz_require(message_read(reader_of(&once), &message), "what is written can be read");
    message_write(&twice, &message);
    fuzz_require(once.size == twice.size && memcmp(once.bytes, twice.bytes, once.size) == 0,
                 "a message survives a round trip");
    buffer_free(&once);
    buffer_free(&twice);
    return true;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Reader script = {.at = data, .left = size};
    const uint64_t choice = read_fixed(&script, 1);
    const bool is_host = choice % 2 == 0;
    StubWire stub = {.wire.class = &stub_class};
    Netplay *netplay = NULL;
    for (int32_t count = 0; count < MOST_MESSAGES && reader_has_more(&script); count++) {
        const uint64_t wait = read_fixed(&script, 1) % MOST_WAIT_TICKS;
        const Reader bytes = read_span(&script);
        /* To start a session takes far longer than to refuse a message. */
        if (!is_message(bytes) && netplay == NULL) {
            continue;
        }
        netplay = netplay != NULL ? netplay : open_victim(&stub, is_host, specimen(choice / 2 % 2));
        deliver(netplay, &stub, WIRE_MESSAGE, bytes);
        for (uint64_t i = 0; i < wait; i++) {
            tick(netplay);
        }
        const NetplayStatus *status = netplay_status(netplay);
        fuzz_require(!is_host || (!netplay_is_over(status) && netplay_local_seats(netplay) == 1),
                     "no guest can end the host's game, or take its seat");
    }
    netplay_close(netplay);
    return 0;
}
