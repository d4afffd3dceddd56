/* An online game, as its host or as a guest. Guests send their buttons to the host, which makes
 * each tick's Input final and sends that to all. A session has no clock: it counts its ticks. */
#pragma once

#include "net/wire.h"
#include "run/run.h"

enum {
    CHOOSER_TICKS = 30 * TICKS_PER_SECOND, /* for which an offer is one player's alone */
};

typedef struct Session Session;

typedef enum SessionPhase {
    SESSION_LOBBY,
    SESSION_READYING, /* a game starts when everyone has it before them */
    SESSION_PLAYING,
    SESSION_PAUSED,  /* everyone is in a menu */
    SESSION_CALLING, /* a guest has no game yet */
    SESSION_LEFT,    /* the host said goodbye */
    SESSION_FAILED,
} SessionPhase;

typedef struct OnlineSeat {
    Kind hero; /* KIND_NONE if nobody has the seat */
    int32_t is_local, is_hosts;
    int32_t is_away;     /* in a menu, or not heard from */
    int32_t ping_millis; /* to the host */
} OnlineSeat;

typedef struct SessionCounts {
    int32_t ticks, stalls;  /* in play; and of those, the ones in which the guess could not go on */
    int32_t pressed_ticks;  /* confirmed with a local button down */
    int32_t rollbacks, ticks_redone, heals;
    int64_t bytes_sent, bytes_received;
} SessionCounts;

typedef struct SessionStatus {
    SessionPhase phase;
    Error reason; /* why it has been left, or has failed */
    bool is_host;
    bool is_stalled; /* the host has not been heard for too long to guess on */
    OnlineSeat seats[MAX_PLAYERS];
    int32_t offer_ticks;   /* for which the offer has stood */
    int32_t speed_percent; /* at which to tick, to keep pace with the host */
    SessionCounts counts;
} SessionStatus;

/* What this machine's players do in one tick. */
typedef struct LocalPlay {
    Input input; /* the buttons of its own seats count, and the host's assists */
    bool is_away;
} LocalPlay;

/* What has become final. A caller that follows these has the same Run as every other peer. */
typedef enum NewsType {
    NEWS_GAME,
    NEWS_HEAL, /* the same game, in place of one that had gone astray */
    NEWS_TICK,
} NewsType;

typedef struct News {
    NewsType type;
    Run run;     /* for a game or a heal; the caller's to close */
    Input input; /* for a tick */
} News;

/* Both take the wire, even on failure. A host plays the seats whose bits are set, of a copy of the
 * run, and waits in the lobby until so many `players` are there, or until session_start. */
Session *session_host(Wire *wire, const Run *run, int32_t seats, int32_t players, Error *error);
Session *session_join(Wire *wire, Catalogue *catalogue, Kind hero, Error *error);

/* Says goodbye. It accepts null. */
void session_close(Session *session);

/* Whether the rules let several play it. */
bool session_can_host(const Run *run, Error *error);

/* These three are for the host. After its last tick, a game stands still. */
void session_start(Session *session);
bool session_change_game(Session *session, const Run *run, Error *error);
void session_set_last_tick(Session *session, int32_t tick);

/* Call 60 times a second, at the status's speed, and then take all the news. */
void session_tick(Session *session, const LocalPlay *play);
bool session_next_news(Session *session, News *news);

const SessionStatus *session_status(const Session *session);

static inline bool session_is_over(const SessionStatus *status) {
    return status->phase == SESSION_LEFT || status->phase == SESSION_FAILED;
}

/* A bit for each seat that is played on this machine. */
int32_t session_local_seats(const Session *session);

/* The present, which is a guess; null until there is a game. These last until the next tick. */
const World *session_world(const Session *session);
const Scene *session_scene(Session *session); /* smoothed, so call it once a tick */
Events session_events(const Session *session);

/* Another player on this machine comes or goes. The host may have no seat, and the last stays. */
void session_add_player(Session *session, Kind hero);
void session_remove_player(Session *session, int32_t seat);

/* Answers the confirmed World's offer with a row, from 1. False if that is another's to do. */
bool session_may_choose(const Session *session);
bool session_choose(Session *session, int32_t row);
