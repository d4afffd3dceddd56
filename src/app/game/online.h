/* The window's side of an online game. The Game's Run takes only confirmed ticks, so its recorder
 * and the profile never see a guess; the presenter and the speakers are fed the guess. */
#pragma once

#include "net/netplay/netplay.h"
#include "net/transport/invitation.h"

typedef struct App App;

typedef struct Online {
    Netplay *netplay;              /* null unless a game is hosted or joined */
    Invitation invitation;         /* the latest */
    bool was_guest;                /* so the invitation is offered again for joining */
    Endpoint endpoint;             /* where the menu hosts */
    OnlineSeat seats[MAX_PLAYERS]; /* as the player was last told */
    int32_t joiner;                /* the device that last asked for a seat */
} Online;

/* Opens the game in progress to guests. It waits in the lobby for so many players. */
bool online_host(App *app, Endpoint endpoint, int32_t players, Error *error);

/* By the Online's invitation. The host's game will replace any that is in progress. */
bool online_join(App *app, Kind hero, Error *error);

/* The game in progress, if any, goes on with this machine's players. */
void online_leave(App *app);

/* Null when there is no online game. */
const NetplayStatus *online_status(const App *app);
bool online_is_guest(const App *app);

/* Whether time passes in the online game, of which there must be one. */
bool online_is_moving(const App *app);

typedef enum Attention {
    ATTENTION_PLAY,
    ATTENTION_OFFER,
    ATTENTION_MENU,
} Attention;

/* Call each tick, on any screen. Returns whether the host has begun another game. */
bool online_tick(App *app, Attention attention);
