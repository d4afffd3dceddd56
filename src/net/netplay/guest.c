/* A guest: it follows the host's final inputs, and keeps its present level with the host's. */
#include <string.h>

#include "base/translatable.h"
#include "net/netplay/manifest.h"
#include "net/netplay/role.h"
#include "store/save.h"

enum {
    HOST_PEER = 0,
    LAG_UNIT = 256, /* to a tick */
    LAG_MEMORY = 8, /* messages over which it is averaged */
    PERCENT_A_TICK = 3,
    MOST_SPEED_CHANGE = 25,
    LEAP_TICKS = 10, /* a guest that is further behind does not hurry, but skips ahead */
    MOST_LEAD_TICKS = 15,
};

typedef struct Guest {
    Netplay netplay;
    Catalogue *catalogue;
    Kind hero;
    bool is_connected;
    int32_t silence;      /* ticks since the host was last heard */
    int32_t copy, game;   /* of the last save, as in its Message */
    int32_t host_present; /* the latest tick that the host has told of */
    int32_t due_tick;     /* where the host must have been by the time that was heard */
    int32_t lag;          /* behind that, in LAG_UNITs */
} Guest;

static void fail(Guest *guest, const char *reason) {
    Error error;
    error_set(&error, "%s", reason);
    netplay_end(&guest->netplay, NETPLAY_FAILED, &error);
}

static void lose_host(Guest *guest) {
    fail(guest, guest->is_connected
                    ? M_("The connection to the host is lost.")
                    : M_("The host does not answer. Check the invitation, and that the host's port "
                         "can be reached."));
}

static void hear_refusal(Guest *guest, const Message *message) {
    static const char *const reasons[REFUSAL_COUNT] = {
        [REFUSAL_FULL] = M_("The game is full."),
        [REFUSAL_CONDUCT] = M_("The host could not make sense of what your game sent."),
        [REFUSAL_SILENCE] = M_("The connection to the host is lost."),
    };
    Error error;
    error_set(&error, "The host has Saucerfall %s, and you have %s.", message->release,
              message_of(MESSAGE_HELLO).release);
    fail(guest, message->refusal == REFUSAL_RELEASE ? error.message : reasons[message->refusal]);
}

static bool has_same_content(Guest *guest, const Message *message, Error *error) {
    Error cause;
    const Content *content = catalogue_find(guest->catalogue, message->pack, &cause);
    return content != NULL ? manifest_matches(message->manifest, content, error)
                           : error_set(error, "The host plays the pack %s, which you need too: %s",
                                       message->pack, cause.message);
}

static bool read_save(Guest *guest, const Message *message, Run *run, Error *error) {
    if (!save_decode(run, guest->catalogue, message->save.at, message->save.left,
                     M_("The host's game"), error)) {
        return false;
    }
    /* A pack's own files may be named, but no other on this machine. */
    Label *label = &run->world->label;
    if (label->art_source[0] == '/') {
        memset(label->art_source, 0, sizeof label->art_source);
    }
    return netplay_can_host(run, error);
}

static bool load_game(Guest *guest, const Message *message, Error *error) {
    Netplay *netplay = &guest->netplay;
    const bool is_heal = message->game == guest->game;
    Run run = {0};
    if (!(is_heal || has_same_content(guest, message, error)) ||
        !read_save(guest, message, &run, error)) {
        run_close(&run);
        return false;
    }
    const Run copy = {.content = run.content, .world = world_copy(run.world)};
    if (copy.world == NULL) {
        run_close(&run);
        return error_set(error, "out of memory");
    }
    if (!is_heal && netplay->status.phase == NETPLAY_PLAYING) {
        netplay->status.phase = NETPLAY_READYING;
    }
    guest->copy = message->copy;
    guest->game = message->game;
    guest->host_present = guest->due_tick = run.world->run.tick;
    netplay->status.counts.heals += is_heal;
    netplay_tell(netplay, (News){.type = is_heal ? NEWS_HEAL : NEWS_GAME, .run = copy});
    return netplay_begin_game(netplay, &run, error);
}

static void note_pace(Guest *guest, int32_t host_present) {
    const Wire *wire = guest->netplay.wire;
    const int32_t one_way = wire->class->round_trip_millis(wire, HOST_PEER) / 2;
    const int32_t lead = int_min(int_scale(one_way, TICKS_PER_SECOND, 1000), MOST_LEAD_TICKS);
    guest->host_present = host_present;
    guest->due_tick = host_present + (guest->netplay.status.phase == NETPLAY_PLAYING ? lead : 0);
    /* The host has made this tick's step already, and we have yet to. */
    const int32_t behind = guest->due_tick - (rollback_present(&guest->netplay.rollback) + 1);
    const int32_t lag = int_clamp(behind, -LEAP_TICKS, LEAP_TICKS) * LAG_UNIT;
    guest->lag += (lag - guest->lag) / LAG_MEMORY;
}

static void hear_ticks(Guest *guest, const Message *message) {
    Netplay *netplay = &guest->netplay;
    Rollback *rollback = &netplay->rollback;
    if (message->copy != guest->copy || guest->copy == 0) {
        return;
    }
    const bool is_latest = message->present >= guest->host_present;
    if (is_latest) {
        netplay->status.phase = (NetplayPhase)message->phase;
        netplay->status.offer_ticks = message->offer_ticks;
        note_pace(guest, message->present);
    }
    for (int32_t i = 0; i < message->count && !netplay_is_over(&netplay->status); i++) {
        const int32_t tick = message->first + i;
        if (tick <= message->confirmed && tick == rollback_confirmed(rollback) + 1) {
            netplay_confirm(netplay, &message->inputs[i]);
            continue;
        }
        for (int32_t seat = 0; seat < MAX_PLAYERS && is_latest; seat++) {
            if (!netplay->status.seats[seat].is_local) {
                rollback_learn(rollback, seat, tick, message->inputs[i].players[seat].buttons);
            }
        }
    }
}

static void hear_message(Guest *guest, Reader bytes) {
    Netplay *netplay = &guest->netplay;
    Message message;
    Error error;
    switch (message_read(bytes, &message) ? message.type : MESSAGE_TYPE_COUNT) {
    case MESSAGE_REFUSAL:
        hear_refusal(guest, &message);
        break;
    case MESSAGE_GAME:
        if (!load_game(guest, &message, &error)) {
            fail(guest, error.message);
        }
        break;
    case MESSAGE_ROSTER:
        memcpy(netplay->status.seats, message.seats, sizeof message.seats);
        break;
    case MESSAGE_TICKS:
        hear_ticks(guest, &message);
        break;
    case MESSAGE_GOODBYE:
        error_set(&error, "The host has left.");
        netplay_end(netplay, NETPLAY_LEFT, &error);
        break;
    default:
        fail(guest, M_("The host sent something that makes no sense."));
        break;
    }
}

static void hear(Netplay *netplay, const WireEvent *event) {
    Guest *guest = (Guest *)netplay;
    guest->silence = 0;
    if (event->type == WIRE_OPENED) {
        Message hello = message_of(MESSAGE_HELLO);
        hello.hero = guest->hero;
        guest->is_connected = true;
        netplay_send(netplay, HOST_PEER, LANE_SURE, &hello);
    } else if (event->type == WIRE_CLOSED) {
        lose_host(guest);
    } else {
        hear_message(guest, event->message);
    }
}

static void keep_pace(Guest *guest, const LocalPlay *play) {
    Netplay *netplay = &guest->netplay;
    const Rollback *rollback = &netplay->rollback;
    if (guest->due_tick - rollback_present(rollback) > LEAP_TICKS) {
        guest->lag = 0;
        while (rollback_present(rollback) < guest->due_tick - 1 && rollback_can_advance(rollback)) {
            netplay_advance(netplay, play);
        }
    }
    netplay_advance(netplay, play);
    netplay->status.speed_percent = 100 + int_clamp(guest->lag * PERCENT_A_TICK / LAG_UNIT,
                                                    -MOST_SPEED_CHANGE, MOST_SPEED_CHANGE);
}

/* With no game yet, it only shows that we are still here. */
static void send_buttons(Guest *guest, bool is_away) {
    Netplay *netplay = &guest->netplay;
    Message message = {.type = MESSAGE_BUTTONS, .copy = guest->copy, .is_away = is_away};
    if (guest->copy != 0) {
        netplay_put_ticks(netplay, &message, rollback_confirmed(&netplay->rollback) + 1);
        message.hash = rollback_hash(&netplay->rollback, message.confirmed);
    }
    for (Input *input = message.inputs; input < message.inputs + message.count; input++) {
        for (int32_t seat = 0; seat < MAX_PLAYERS; seat++) {
            input->players[seat].buttons *= netplay->status.seats[seat].is_local;
        }
    }
    netplay_send(netplay, HOST_PEER, LANE_QUICK, &message);
}

static void tick(Netplay *netplay, const LocalPlay *play) {
    Guest *guest = (Guest *)netplay;
    netplay->status.is_stalled = false;
    netplay->status.speed_percent = 100;
    if (++guest->silence >= TIMEOUT_TICKS) {
        lose_host(guest);
        return;
    }
    if (netplay->status.phase == NETPLAY_PLAYING) {
        keep_pace(guest, play);
    }
    if (guest->is_connected && netplay->age % SEND_GAP_TICKS == 0) {
        send_buttons(guest, play->is_away);
    }
}

static void ask(Netplay *netplay, const Message *request) {
    netplay_send(netplay, HOST_PEER, LANE_SURE, request);
}

static void leave(Netplay *netplay) {
    if (((Guest *)netplay)->is_connected) {
        ask(netplay, &(Message){.type = MESSAGE_GOODBYE});
    }
}

static const RoleClass guest_role = {.hear = hear, .tick = tick, .ask = ask, .leave = leave};

Netplay *netplay_join(Wire *wire, Catalogue *catalogue, Kind hero, Error *error) {
    Guest *guest = (Guest *)netplay_create(&guest_role, sizeof *guest, wire, error);
    if (guest == NULL) {
        return NULL;
    }
    guest->catalogue = catalogue;
    guest->hero = hero;
    guest->netplay.status.phase = NETPLAY_CALLING;
    return &guest->netplay;
}
