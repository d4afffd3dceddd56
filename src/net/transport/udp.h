/* The Wire of real play: ENet over one UDP socket, with every message sealed. These two calls are
 * the only ones in the game that open a socket. */
#pragma once

#include "net/transport/invitation.h"
#include "net/wire.h"

/* Fills in the invitation that reaches it. */
Wire *udp_listen(Endpoint endpoint, Invitation *invitation, Error *error);
Wire *udp_call(const Invitation *invitation, Error *error);
