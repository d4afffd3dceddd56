/* An invitation says where a host is, and holds the secret that lets a player in:
 * "192.168.1.20:27182/k3f92hqa7m0xv5td". */
#pragma once

#include <stdint.h>

#include "base/error.h"

enum {
    USUAL_PORT = 27182,
    SECRET_LETTERS = 16, /* of five bits each */
};

/* IPv4, with the first of its four numbers in the top byte. */
typedef struct Endpoint {
    uint32_t address;
    int32_t port;
} Endpoint;

typedef struct Invitation {
    Endpoint host;
    char secret[SECRET_LETTERS + 1];
} Invitation;

typedef struct InvitationText {
    char text[sizeof "255.255.255.255:65535/" + SECRET_LETTERS];
} InvitationText;

/* "ADDRESS:PORT", for a host: 0.0.0.0 is every address that it has, and port 0 any that is free. */
bool endpoint_parse(Endpoint *endpoint, const char *text, Error *error);
InvitationText endpoint_text(Endpoint endpoint);

/* At USUAL_PORT, on this machine's addresses in turn. Those that reach others come first. */
Endpoint endpoint_of_this_machine(int32_t index);

/* With a new secret. */
bool invitation_create(Invitation *invitation, Endpoint host, Error *error);

/* As it may have been typed: in any case, with spaces, and with letters for the digits 0 and 1. */
bool invitation_parse(Invitation *invitation, const char *text, Error *error);
InvitationText invitation_text(const Invitation *invitation);
