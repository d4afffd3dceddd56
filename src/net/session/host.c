/* The host's game: when it runs, and when a tick becomes final. */
#include "net/session/host.h"

#include "net/session/manifest.h"

enum {
    LONGEST_READYING_TICKS = 20 * TICKS_PER_SECOND
};

static const World *world_of(const Host *host) {
    return host->session.rollback.run.world;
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
    const Wire *wire = host->session.wire;
    for (int32_t seat = 0; seat < MAX_PLAYERS; seat++) {
        const int32_t holder = host->referee.holders[seat];
        const Member *member = member_at(host, seat);
        seats[seat] = (OnlineSeat){
            .hero = holder != NOBODY ? host->referee.heroes[seat] : KIND_NONE,
            .is_local = holder == viewer,
            .is_hosts = holder == THE_HOST,
            .is_away = member != NULL ? member_is_away(member) : holder == THE_HOST && host->is_away,
            .ping_millis = member != NULL ? wire->class->round_trip_millis(wire, holder) : 0,
        };
    }
}

void host_grant(Host *host, int32_t holder, const Message *request) {
    if (request->type == MESSAGE_SIT) {
        referee_sit(&host->referee, world_of(host), holder, request->hero);
    } else if (request->type == MESSAGE_STAND) {
        referee_stand(&host->referee, holder, request->seat);
    } else if (request->hash == session_offer_hash(&host->session)) {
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
    SessionStatus *status = &host->session.status;
    int32_t ready = 0;
    int32_t here = 0;
    int32_t away = 0;
    for (int32_t seat = 0; seat < MAX_PLAYERS; seat++) {
        ready += ready_seats(host) >> seat & 1;
        here += status->seats[seat].hero != KIND_NONE && !status->seats[seat].is_away;
        away += status->seats[seat].is_away;
    }
    if (status->phase == SESSION_LOBBY) {
        status->phase = ready >= host->wanted_players ? SESSION_READYING : SESSION_LOBBY;
    } else if (status->phase != SESSION_READYING || away == 0 ||
               ++host->readying_ticks >= LONGEST_READYING_TICKS) {
        status->phase = here > 0 ? SESSION_PLAYING : SESSION_PAUSED;
    }
}

static bool waits_for_buttons(const Host *host, int32_t tick) {
    const int32_t oldest = rollback_present(&host->session.rollback) - PATIENCE_TICKS;
    for (const Member *member = host->members; member < host->members + MOST_PEERS; member++) {
        if (member->has_loaded && member->newest < tick && member->newest >= oldest) {
            return true;
        }
    }
    return false;
}

/* A hero whose buttons are late stands still, and does not let go of a call. */
static Input final_input(Host *host, int32_t tick, int32_t assists) {
    const Rollback *rollback = &host->session.rollback;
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
    const Rollback *rollback = &host->session.rollback;
    for (int32_t tick = rollback_confirmed(rollback) + 1;
         tick <= rollback_present(rollback) && !waits_for_buttons(host, tick); tick++) {
        const Input input = final_input(host, tick, assists);
        if (!session_confirm(&host->session, &input)) {
            return false;
        }
    }
    session_correct(&host->session);
    return true;
}

static void tick(Session *session, const LocalPlay *play) {
    Host *host = (Host *)session;
    host->is_away = play->is_away;
    host_list_seats(host, THE_HOST, session->status.seats);
    follow_phase(host);
    if (!confirm_ticks(host, play->input.assists)) {
        return;
    }
    if (session->status.phase == SESSION_PLAYING &&
        rollback_present(&session->rollback) < host->last_tick) {
        session_advance(session, play);
    }
    session->status.offer_ticks = host->referee.offer_ticks;
    members_tick(host);
}

static void ask(Session *session, const Message *request) {
    host_grant((Host *)session, THE_HOST, request);
}

static void leave(Session *session) {
    Host *host = (Host *)session;
    members_say_goodbye(host);
    buffer_free(&host->manifest);
}

static const RoleClass host_role = {.hear = members_hear, .tick = tick, .ask = ask, .leave = leave};

static bool take_game(Host *host, const Run *run, Error *error) {
    buffer_truncate(&host->manifest, 0);
    if (!session_can_host(run, error) || !manifest_write(&host->manifest, run->content, error)) {
        return false;
    }
    Run copy = {.content = run->content, .world = world_copy(run->world)};
    if (copy.world == NULL) {
        return error_set(error, "out of memory");
    }
    host->game++;
    host->readying_ticks = host->referee.offer_ticks = host->referee.choice = 0;
    return session_begin_game(&host->session, &copy, error);
}

Session *session_host(Wire *wire, const Run *run, int32_t seats, int32_t players, Error *error) {
    Host *host = (Host *)session_create(&host_role, sizeof *host, wire, error);
    if (host == NULL) {
        return NULL;
    }
    host->session.status.is_host = true;
    host->referee = referee_create(run->world, seats);
    host->wanted_players = players;
    host->last_tick = INT32_MAX;
    host_list_seats(host, THE_HOST, host->session.status.seats);
    if (!take_game(host, run, error)) {
        session_close(&host->session);
        return NULL;
    }
    return &host->session;
}

void session_start(Session *session) {
    ((Host *)session)->wanted_players = 0;
}

void session_set_last_tick(Session *session, int32_t tick) {
    ((Host *)session)->last_tick = tick;
}

bool session_change_game(Session *session, const Run *run, Error *error) {
    Host *host = (Host *)session;
    if (!take_game(host, run, error)) {
        return false;
    }
    if (session->status.phase != SESSION_LOBBY) {
        session->status.phase = SESSION_READYING;
    }
    for (int32_t peer = 0; peer < MOST_PEERS; peer++) {
        if (host->members[peer].state == MEMBER_SEATED) {
            members_send_game(host, peer);
        }
    }
    return true;
}
