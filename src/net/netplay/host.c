/* The host's game: when it runs, and when a tick becomes final. */
#include "net/netplay/host.h"

#include "net/netplay/manifest.h"

enum {
    LONGEST_READYING_TICKS = 20 * TICKS_PER_SECOND
};

static const World *world_of(const Host *host) {
    return host->netplay.rollback.run.world;
}

/* Null for the host's own seat, and for a free one. */
static const Member *member_at(const Host *host, int32_t seat) {
    const int32_t holder = host->referee.holders[seat];
    return holder == NOBODY || holder == THE_HOST ? NULL : &host->members[holder];
}

static bool member_is_away(const Member *member) {
    return !member->has_loaded || member->is_away || member->silence >= MISSING_TICKS;
}

void host_list_seats(const Host *host, int32_t viewer, OnlineSeat seats[MAX_PLAYERS]) {
    const Wire *wire = host->netplay.wire;
    for (int32_t seat = 0; seat < MAX_PLAYERS; seat++) {
        const int32_t holder = host->referee.holders[seat];
        const Member *member = member_at(host, seat);
        seats[seat] = (OnlineSeat){
            .hero = holder != NOBODY ? host->referee.heroes[seat] : KIND_NONE,
            .is_local = holder == viewer,
            .is_hosts = holder == THE_HOST,
            .is_away =
                member != NULL ? member_is_away(member) : holder == THE_HOST && host->is_away,
            .ping_millis = member != NULL ? wire->class->round_trip_millis(wire, holder) : 0,
        };
    }
}

void host_grant(Host *host, int32_t holder, const Message *request) {
    if (request->type == MESSAGE_SIT) {
        referee_sit(&host->referee, world_of(host), holder, request->hero);
    } else if (request->type == MESSAGE_STAND) {
        referee_stand(&host->referee, holder, request->seat);
    } else if (request->hash == netplay_offer_hash(&host->netplay)) {
        referee_choose(&host->referee, world_of(host), holder, request->row);
    }
}

/* A bit for each seat whose player has the game. */
static int32_t ready_seats(const Host *host) {
    int32_t seats = 0;
    for (int32_t seat = 0; seat < MAX_PLAYERS; seat++) {
        const Member *member = member_at(host, seat);
        const bool is_ready =
            member != NULL ? member->has_loaded : host->referee.holders[seat] == THE_HOST;
        seats |= is_ready << seat;
    }
    return seats;
}

static void follow_phase(Host *host) {
    NetplayStatus *status = &host->netplay.status;
    const int32_t ready_bits = ready_seats(host);
    int32_t ready = 0;
    int32_t here = 0;
    int32_t away = 0;
    for (int32_t seat = 0; seat < MAX_PLAYERS; seat++) {
        ready += ready_bits >> seat & 1;
        here += status->seats[seat].hero != KIND_NONE && !status->seats[seat].is_away;
        away += status->seats[seat].is_away;
    }
    if (status->phase == NETPLAY_LOBBY) {
        status->phase = ready >= host->wanted_players ? NETPLAY_READYING : NETPLAY_LOBBY;
    } else if (status->phase != NETPLAY_READYING || away == 0 ||
               ++host->readying_ticks >= LONGEST_READYING_TICKS) {
        status->phase = here > 0 ? NETPLAY_PLAYING : NETPLAY_PAUSED;
    }
}

static bool waits_for_buttons(const Host *host, int32_t tick) {
    const int32_t oldest = rollback_present(&host->netplay.rollback) - PATIENCE_TICKS;
    for (const Member *member = host->members; member < host->members + MOST_PEERS; member++) {
        if (member->has_loaded && member->newest < tick && member->newest >= oldest) {
            return true;
        }
    }
    return false;
}

/* A hero whose buttons are late stands still, and does not let go of a call. */
static Input final_input(Host *host, int32_t tick, int32_t assists) {
    const Rollback *rollback = &host->netplay.rollback;
    Input input = rollback_input(rollback, tick);
    input.assists = assists & ASSIST_ALL & ~ASSIST_SLOW;
    for (int32_t seat = 0; seat < MAX_PLAYERS; seat++) {
        const Member *member = member_at(host, seat);
        if (host->referee.holders[seat] == NOBODY || (member != NULL && member->newest < tick)) {
            input.players[seat].buttons =
                player_is_seated(&world_of(host)->players[seat]) ? BUTTON_CANCEL : 0;
        }
    }
    referee_rule(&host->referee, world_of(host), ready_seats(host), &input);
    return input;
}

static bool confirm_ticks(Host *host, int32_t assists) {
    const Rollback *rollback = &host->netplay.rollback;
    for (int32_t tick = rollback_confirmed(rollback) + 1;
         tick <= rollback_present(rollback) && !waits_for_buttons(host, tick); tick++) {
        const Input input = final_input(host, tick, assists);
        if (!netplay_confirm(&host->netplay, &input)) {
            return false;
        }
    }
    netplay_correct(&host->netplay);
    return true;
}

static void tick(Netplay *netplay, const LocalPlay *play) {
    Host *host = (Host *)netplay;
    host->is_away = play->is_away;
    host_list_seats(host, THE_HOST, netplay->status.seats);
    follow_phase(host);
    if (!confirm_ticks(host, play->input.assists)) {
        return;
    }
    if (netplay->status.phase == NETPLAY_PLAYING && host->ticks_left != 0) {
        host->ticks_left -= host->ticks_left > 0;
        netplay_advance(netplay, play);
    }
    netplay->status.offer_ticks = host->referee.offer_ticks;
    members_tick(host);
}

static void ask(Netplay *netplay, const Message *request) {
    host_grant((Host *)netplay, THE_HOST, request);
}

static void leave(Netplay *netplay) {
    Host *host = (Host *)netplay;
    members_say_goodbye(host);
    buffer_free(&host->manifest);
}

static const RoleClass host_role = {.hear = members_hear, .tick = tick, .ask = ask, .leave = leave};

static bool take_game(Host *host, const Run *run, Error *error) {
    buffer_truncate(&host->manifest, 0);
    if (!netplay_can_host(run, error) || !manifest_write(&host->manifest, run->content, error)) {
        return false;
    }
    Run copy = {.content = run->content, .world = world_copy(run->world)};
    if (copy.world == NULL) {
        return error_set(error, "out of memory");
    }
    host->game++;
    host->readying_ticks = host->referee.offer_ticks = host->referee.choice = 0;
    return netplay_begin_game(&host->netplay, &copy, error);
}

Netplay *netplay_host(Wire *wire, const Run *run, int32_t seats, int32_t players, Error *error) {
    Host *host = (Host *)netplay_create(&host_role, sizeof *host, wire, error);
    if (host == NULL) {
        return NULL;
    }
    host->netplay.status.is_host = true;
    host->referee = referee_create(run->world, seats);
    host->wanted_players = players;
    host->ticks_left = -1;
    host_list_seats(host, THE_HOST, host->netplay.status.seats);
    if (!take_game(host, run, error)) {
        netplay_close(&host->netplay);
        return NULL;
    }
    return &host->netplay;
}

void netplay_start(Netplay *netplay) {
    ((Host *)netplay)->wanted_players = 0;
}

void netplay_stop_after(Netplay *netplay, int32_t ticks) {
    ((Host *)netplay)->ticks_left = ticks;
}

bool netplay_change_game(Netplay *netplay, const Run *run, Error *error) {
    Host *host = (Host *)netplay;
    if (!take_game(host, run, error)) {
        return false;
    }
    if (netplay->status.phase != NETPLAY_LOBBY) {
        netplay->status.phase = NETPLAY_READYING;
    }
    for (int32_t peer = 0; peer < MOST_PEERS; peer++) {
        if (host->members[peer].state == MEMBER_SEATED) {
            members_send_game(host, peer);
        }
    }
    return true;
}
