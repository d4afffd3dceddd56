/* The host's state, shared by host.c, which runs the game, and members.c, which deals with each
 * peer. */
#pragma once

#include "net/netplay/referee.h"
#include "net/netplay/role.h"

enum {
    /* Buttons that are later than this are not waited for, so no guest can hold up the game. */
    PATIENCE_TICKS = 26,
    MISSING_TICKS = 90, /* of silence, after which a guest is taken to be away */
};

typedef enum MemberState {
    MEMBER_NONE,
    MEMBER_CALLING, /* it has yet to say hello */
    MEMBER_QUEUED,  /* for a seat */
    MEMBER_SEATED,
} MemberState;

/* A guest, as the host knows it. */
typedef struct Member {
    MemberState state;
    Kind hero;
    int32_t age, silence; /* in ticks */
    int32_t spent;        /* messages, against its allowance */

    int32_t copy, copy_tick, copy_age; /* of the last save that it was sent */
    bool has_loaded, needs_copy, is_away;
    int32_t confirmed;              /* the last tick that it has said is final */
    int32_t newest;                 /* the last for which it has sent buttons */
    OnlineSeat roster[MAX_PLAYERS]; /* as it was last sent */
} Member;

typedef struct Host {
    Netplay netplay;
    Referee referee;
    Member members[MOST_PEERS];
    int32_t wanted_players, ticks_left;
    int32_t game, readying_ticks;
    bool is_away;
    Buffer manifest;
} Host;

void members_hear(Netplay *netplay, const WireEvent *event);

/* Seats those who wait, drops the silent, and sends each what it lacks. */
void members_tick(Host *host);
void members_send_game(Host *host, int32_t peer);
void members_say_goodbye(Host *host);

/* Sit, stand or a choice, from a guest or from THE_HOST. */
void host_grant(Host *host, int32_t holder, const Message *request);

/* The seats, as that player is to see them. */
void host_list_seats(const Host *host, int32_t viewer, OnlineSeat seats[MAX_PLAYERS]);
