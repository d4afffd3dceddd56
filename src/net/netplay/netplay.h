/* An online game, as its host or as a guest. Guests send their buttons to the host, which makes
 * each tick's Input final and sends that to all. A session has no clock: it counts its ticks. */
#pragma once

#include "net/wire.h"
#include "run/run.h"

enum {
    CHOOSER_TICKS = 30 * TICKS_PER_SECOND, /* for which an offer is one player's alone */
};

typedef struct Netplay Netplay;

typedef enum NetplayPhase {
    NETPLAY_LOBBY,
    NETPLAY_READYING, /* a game starts when everyone has it before them */
    NETPLAY_PLAYING,
    NETPLAY_PAUSED,  /* everyone is in a menu */
    NETPLAY_CALLING, /* a guest has no game yet */
    NETPLAY_LEFT,    /* the host said goodbye */
    NETPLAY_FAILED,
} NetplayPhase;

typedef struct OnlineSeat {
    Kind hero; /* KIND_NONE if nobody has the seat */
    int32_t is_local, is_hosts;
    int32_t is_away;     /* in a menu, or not heard from */
    int32_t ping_millis; /* to the host */
} OnlineSeat;

typedef struct NetplayCounts {
    int32_t ticks, stalls; /* in play; and of those, the ones in which the guess could not go on */
    int32_t pressed_ticks; /* confirmed with a local button down */
    int32_t rollbacks, ticks_redone, heals;
    int64_t bytes_sent, bytes_received;
} NetplayCounts;

typedef struct NetplayStatus {
    NetplayPhase phase;
    Error reason; /* why it has been left, or has failed */
    bool is_host;
    bool is_stalled; /* the host has not been heard for too long to guess on */
    OnlineSeat seats[MAX_PLAYERS];
    int32_t offer_ticks;   /* for which the offer has stood */
    int32_t speed_percent; /* at which to tick, to keep pace with the host */
    NetplayCounts counts;
} NetplayStatus;

/* What this machine's players do in one tick. */
typedef struct LocalPlay {
    Input input; /* the buttons of its own seats count, and the host's assists */
    bool is_away;
} LocalPlay;

/* What has become final. A caller that follows these has the same Run as every other peer. */
typedef enum NewsType {
    NEWS_GAME,
    NEWS_HEAL, /* the same game, in place of a copy that was out of sync */
    NEWS_TICK,
} NewsType;

typedef struct News {
    NewsType type;
    Run run;     /* for a game or a heal; the caller's to close */
    Input input; /* for a tick */
} News;

/* Both take the wire, even on failure. A host plays a copy of the run, in the seats whose bits are
 * set, or else in the first. It waits in the lobby until so many `players` are there, or until
 * netplay_start. */
Netplay *netplay_host(Wire *wire, const Run *run, int32_t seats, int32_t players, Error *error);
Netplay *netplay_join(Wire *wire, Catalogue *catalogue, Kind hero, Error *error);

/* Says goodbye. It accepts null. */
void netplay_close(Netplay *netplay);

/* Whether the rules let several play it. */
bool netplay_can_host(const Run *run, Error *error);

/* These three are for the host. With the last, the game stands still after so many more ticks. */
void netplay_start(Netplay *netplay);
bool netplay_change_game(Netplay *netplay, const Run *run, Error *error);
void netplay_stop_after(Netplay *netplay, int32_t ticks); /* negative for never */

/* Call 60 times a second, at the status's speed, and then take all the news. */
void netplay_tick(Netplay *netplay, const LocalPlay *play);
bool netplay_next_news(Netplay *netplay, News *news);

const NetplayStatus *netplay_status(const Netplay *netplay);

static inline bool netplay_is_waiting(const NetplayStatus *status) {
    return status->phase == NETPLAY_CALLING || status->phase == NETPLAY_LOBBY;
}

static inline bool netplay_is_over(const NetplayStatus *status) {
    return status->phase == NETPLAY_LEFT || status->phase == NETPLAY_FAILED;
}

/* A bit for each seat that is played on this machine. */
int32_t netplay_local_seats(const Netplay *netplay);

/* The present, which is a guess; null until there is a game. These last until the next tick. */
const World *netplay_world(const Netplay *netplay);
const Scene *netplay_scene(Netplay *netplay); /* smoothed, so call it once a tick */
Events netplay_events(const Netplay *netplay);

/* Another player on this machine comes or goes. The host may have no seat, and the last stays. */
void netplay_add_player(Netplay *netplay, Kind hero);
void netplay_remove_player(Netplay *netplay, int32_t seat);

/* Answers the confirmed World's offer with a row, from 1. False if that is another's to do. */
bool netplay_may_choose(const Netplay *netplay);
bool netplay_choose(Netplay *netplay, int32_t row);
