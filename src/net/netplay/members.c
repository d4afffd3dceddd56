/* The host's dealings with each guest, none of whom it trusts. */
#include <string.h>

#include "base/text.h"
#include "net/netplay/host.h"
#include "store/save.h"

enum {
    MESSAGES_A_TICK = 2,
    MESSAGE_BURST = 600,
    QUEUE_TICKS = 2 * MISSING_TICKS,
    COPY_GAP_TICKS = 2 * TICKS_PER_SECOND, /* or a guest could ask for save after save */
    LOADING_TICKS = 60 * TICKS_PER_SECOND,
    ROSTER_GAP_TICKS = TICKS_PER_SECOND,
    REACHABLE_TICKS = HISTORY_TICKS - 4 * MOST_TICKS_AHEAD, /* that a guest may lag */
};

static void dismiss(Host *host, int32_t peer) {
    host->members[peer] = (Member){0};
    referee_dismiss(&host->referee, peer);
    host->netplay.wire->class->hang_up(host->netplay.wire, peer);
}

static void refuse(Host *host, int32_t peer, Refusal refusal) {
    Message message = message_of(MESSAGE_REFUSAL);
    message.refusal = (int32_t)refusal;
    netplay_send(&host->netplay, peer, LANE_SURE, &message);
    dismiss(host, peer);
}

static void send_roster(Host *host, int32_t peer) {
    Message message = {.type = MESSAGE_ROSTER};
    host_list_seats(host, peer, message.seats);
    netplay_send(&host->netplay, peer, LANE_SURE, &message);
    memcpy(host->members[peer].roster, message.seats, sizeof message.seats);
}

static bool roster_has_changed(const Host *host, int32_t peer) {
    OnlineSeat seats[MAX_PLAYERS];
    host_list_seats(host, peer, seats);
    for (int32_t seat = 0; seat < MAX_PLAYERS; seat++) {
        seats[seat].ping_millis = host->members[peer].roster[seat].ping_millis;
    }
    return memcmp(seats, host->members[peer].roster, sizeof seats) != 0;
}

void members_send_game(Host *host, int32_t peer) {
    const Run *run = &host->netplay.rollback.run;
    Member *member = &host->members[peer];
    Buffer save = {0};
    Error error;
    member->copy++;
    member->copy_age = 0;
    member->copy_tick = member->confirmed = member->newest = run->world->run.tick;
    member->has_loaded = member->needs_copy = false;
    if (save_encode(run, &save, &error) &&
        (save.size + host->manifest.size < MOST_HOST_BYTES - MOST_GUEST_BYTES ||
         error_set(&error, "This level is too large to be played online."))) {
        Message message = {.type = MESSAGE_GAME,
                           .copy = member->copy,
                           .game = host->game,
                           .manifest = reader_of(&host->manifest),
                           .save = reader_of(&save)};
        text_copy(message.pack, sizeof message.pack, run->content->pack_name);
        send_roster(host, peer);
        netplay_send(&host->netplay, peer, LANE_SURE, &message);
    } else {
        netplay_end(&host->netplay, NETPLAY_FAILED, &error);
    }
    buffer_free(&save);
}

static bool is_out_of_sync(const Rollback *rollback, const Member *member, const Message *message) {
    const int32_t tick = rollback_hash_tick(message->confirmed);
    return tick > member->copy_tick && rollback_hash(rollback, tick) != message->hash;
}

/* Buttons count only for the sender's seats, and only as they were first sent. */
static bool hear_buttons(Host *host, int32_t peer, const Message *message) {
    Rollback *rollback = &host->netplay.rollback;
    Member *member = &host->members[peer];
    if (message->copy != member->copy || message->confirmed < member->confirmed) {
        return true;
    }
    if (message->confirmed > rollback_confirmed(rollback) ||
        message->first != message->confirmed + 1 || message->count > MOST_TICKS_AHEAD) {
        return false;
    }
    member->has_loaded = true;
    member->is_away = message->is_away != 0;
    member->confirmed = message->confirmed;
    member->needs_copy |= is_out_of_sync(rollback, member, message);
    const int32_t last = message->first + message->count - 1;
    for (int32_t tick = int_max(message->first, member->newest + 1); tick <= last; tick++) {
        for (int32_t seat = 0; seat < MAX_PLAYERS; seat++) {
            if (host->referee.holders[seat] == peer) {
                rollback_learn(rollback, seat, tick,
                               message->inputs[tick - message->first].players[seat].buttons);
            }
        }
    }
    member->newest = int_max(member->newest, last);
    return true;
}

static void hear_hello(Host *host, int32_t peer, const Message *message) {
    if (strcmp(message->release, message_of(MESSAGE_HELLO).release) != 0) {
        refuse(host, peer, REFUSAL_RELEASE);
    } else {
        host->members[peer] = (Member){.state = MEMBER_QUEUED, .hero = message->hero};
    }
}

/* Returns whether a guest may say that. */
static bool hear_message(Host *host, int32_t peer, const Message *message) {
    const MemberState state = host->members[peer].state;
    switch (message->type) {
    case MESSAGE_HELLO:
        if (state == MEMBER_CALLING) {
            hear_hello(host, peer, message);
        }
        return state == MEMBER_CALLING;
    case MESSAGE_BUTTONS:
        return state != MEMBER_SEATED || hear_buttons(host, peer, message);
    case MESSAGE_SIT:
    case MESSAGE_STAND:
    case MESSAGE_CHOICE:
        if (state == MEMBER_SEATED) {
            host_grant(host, peer, message);
        }
        return state == MEMBER_SEATED;
    case MESSAGE_GOODBYE:
        dismiss(host, peer);
        return true;
    default:
        return false;
    }
}

void members_hear(Netplay *netplay, const WireEvent *event) {
    Host *host = (Host *)netplay;
    Member *member = &host->members[event->peer];
    Message message;
    if (event->type == WIRE_OPENED) {
        *member = (Member){.state = MEMBER_CALLING};
    } else if (event->type == WIRE_CLOSED) {
        dismiss(host, event->peer);
    } else if (member->state != MEMBER_NONE) {
        member->silence = 0;
        if (++member->spent > MESSAGE_BURST || event->message.left > MOST_GUEST_BYTES ||
            !message_read(event->message, &message) || !hear_message(host, event->peer, &message)) {
            refuse(host, event->peer, REFUSAL_CONDUCT);
        }
    }
}

/* A player whose game has crashed comes back as a stranger, and gets the seat that is silent. */
static void try_to_seat(Host *host, int32_t peer) {
    Member *member = &host->members[peer];
    for (int32_t other = 0; other < MOST_PEERS; other++) {
        if (referee_seats_of(&host->referee, NOBODY) == 0 &&
            host->members[other].state == MEMBER_SEATED &&
            host->members[other].silence >= MISSING_TICKS) {
            refuse(host, other, REFUSAL_SILENCE);
        }
    }
    if (referee_sit(&host->referee, host->netplay.rollback.run.world, peer, member->hero)) {
        member->state = MEMBER_SEATED;
        members_send_game(host, peer);
    } else if (member->age >= QUEUE_TICKS) {
        refuse(host, peer, REFUSAL_FULL);
    }
}

static bool is_out_of_reach(const Host *host, const Member *member) {
    return rollback_confirmed(&host->netplay.rollback) - member->confirmed > REACHABLE_TICKS;
}

/* Every message repeats all that the guest has not yet said that it has, so a loss costs little. */
static Message ticks_from(const Host *host, const Member *member, int32_t first) {
    Message message = {.type = MESSAGE_TICKS,
                       .copy = member->copy,
                       .phase = (int32_t)host->netplay.status.phase,
                       .offer_ticks = host->referee.offer_ticks};
    netplay_put_ticks(&host->netplay, &message, first);
    message.count = member->has_loaded && !is_out_of_reach(host, member) ? message.count : 0;
    return message;
}

static void serve(Host *host, int32_t peer) {
    Member *member = &host->members[peer];
    member->copy_age++;
    if (member->has_loaded && member->copy_age >= COPY_GAP_TICKS &&
        (member->needs_copy || is_out_of_reach(host, member))) {
        host->netplay.status.counts.heals++;
        members_send_game(host, peer);
    }
    if (member->age % ROSTER_GAP_TICKS == 0 || roster_has_changed(host, peer)) {
        send_roster(host, peer);
    }
    if (member->age % SEND_GAP_TICKS == 0) {
        const Message message = ticks_from(host, member, member->confirmed + 1);
        netplay_send(&host->netplay, peer, LANE_QUICK, &message);
    }
}

static bool has_timed_out(const Member *member) {
    return member->silence >= TIMEOUT_TICKS ||
           (member->state == MEMBER_CALLING && member->age >= TIMEOUT_TICKS) ||
           (!member->has_loaded && member->copy_age >= LOADING_TICKS);
}

void members_tick(Host *host) {
    for (int32_t peer = 0; peer < MOST_PEERS; peer++) {
        Member *member = &host->members[peer];
        if (member->state == MEMBER_NONE) {
            continue;
        }
        member->age++;
        member->silence++;
        member->spent = int_max(0, member->spent - MESSAGES_A_TICK);
        if (has_timed_out(member)) {
            refuse(host, peer, REFUSAL_SILENCE);
        } else if (member->state == MEMBER_QUEUED) {
            try_to_seat(host, peer);
        } else if (member->state == MEMBER_SEATED) {
            serve(host, peer);
        }
    }
}

/* The last ticks go by the sure lane, so that everyone ends on the same one. */
void members_say_goodbye(Host *host) {
    const World *world = host->netplay.rollback.run.world;
    for (int32_t peer = 0; peer < MOST_PEERS; peer++) {
        const Member *member = &host->members[peer];
        for (int32_t first = member->confirmed + 1;
             member->has_loaded && world != NULL && first <= world->run.tick;
             first += MOST_TICKS_SENT) {
            const Message message = ticks_from(host, member, first);
            netplay_send(&host->netplay, peer, LANE_SURE, &message);
        }
        if (member->state != MEMBER_NONE) {
            netplay_send(&host->netplay, peer, LANE_SURE, &(Message){.type = MESSAGE_GOODBYE});
        }
    }
}
