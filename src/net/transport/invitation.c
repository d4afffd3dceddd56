#include "net/transport/invitation.h"

#include <sodium.h>
#include <stdio.h>
#include <string.h>

#include "base/platform/network.h"
#include "base/text.h"

enum {
    LAST_PORT = 65535,
    FIRST_GROUP_NUMBER = 224, /* addresses from here on are for many machines at once */
    TYPED_BYTES = 128,
};

/* With no i, l or o, which are taken for digits. */
static const char alphabet[] = "0123456789abcdefghjkmnpqrstvwxyz";

static bool parse_endpoint(Endpoint *endpoint, const char *text) {
    char address[TYPED_BYTES];
    char *colon = text_copy(address, sizeof address, text) ? strchr(address, ':') : NULL;
    if (colon == NULL) {
        return false;
    }
    *colon = '\0';
    return network_parse_address(address, &endpoint->address) &&
           endpoint->address >> 24 < FIRST_GROUP_NUMBER &&
           text_to_int(colon + 1, 0, LAST_PORT, &endpoint->port);
}

bool endpoint_parse(Endpoint *endpoint, const char *text, Error *error) {
    return parse_endpoint(endpoint, text) ||
           error_set(error, "An address and its port look like %s.", "192.168.1.20:27182");
}

InvitationText endpoint_text(Endpoint endpoint) {
    InvitationText text;
    const uint32_t address = endpoint.address;
    snprintf(text.text, sizeof text.text, "%u.%u.%u.%u:%u", address >> 24, address >> 16 & 0xff,
             address >> 8 & 0xff, address & 0xff, (uint16_t)endpoint.port);
    return text;
}

Endpoint endpoint_of_this_machine(int32_t index) {
    const OwnAddresses own = network_own_addresses();
    return (Endpoint){own.addresses[(index % own.count + own.count) % own.count], USUAL_PORT};
}

bool invitation_create(Invitation *invitation, Endpoint host, Error *error) {
    if (sodium_init() < 0) {
        return error_set(error, "libsodium cannot start");
    }
    *invitation = (Invitation){.host = host};
    for (int32_t i = 0; i < SECRET_LETTERS; i++) {
        invitation->secret[i] = alphabet[randombytes_uniform(sizeof alphabet - 1)];
    }
    return true;
}

static char plain_letter(char typed) {
    const char letter = (char)(typed >= 'A' && typed <= 'Z' ? typed - 'A' + 'a' : typed);
    return (char)(letter == 'o' ? '0' : (letter == 'i' || letter == 'l' ? '1' : letter));
}

static bool parse_secret(char secret[SECRET_LETTERS + 1], const char *typed) {
    int32_t count = 0;
    for (; *typed != '\0'; typed++) {
        if (*typed == ' ' || *typed == '-') {
            continue;
        }
        if (count == SECRET_LETTERS || strchr(alphabet, plain_letter(*typed)) == NULL) {
            return false;
        }
        secret[count++] = plain_letter(*typed);
    }
    secret[count] = '\0';
    return count == SECRET_LETTERS;
}

bool invitation_parse(Invitation *invitation, const char *text, Error *error) {
    char copy[TYPED_BYTES];
    const int length = snprintf(copy, sizeof copy, "%s", text);
    char *start = text_trim(copy);
    char *slash = length < TYPED_BYTES ? strchr(start, '/') : NULL;
    if (slash != NULL) {
        *slash = '\0';
    }
    if (slash == NULL || !parse_endpoint(&invitation->host, text_trim(start)) ||
        invitation->host.address == 0 || invitation->host.port == 0) {
        return error_set(error, "An invitation looks like %s.",
                         "192.168.1.20:27182/k3f92hqa7m0xv5td");
    }
    return parse_secret(invitation->secret, slash + 1) ||
           error_set(error, "An invitation has 16 letters and digits after its slash.");
}

InvitationText invitation_text(const Invitation *invitation) {
    InvitationText text = endpoint_text(invitation->host);
    const size_t length = strlen(text.text);
    snprintf(text.text + length, sizeof text.text - length, "/%s", invitation->secret);
    return text;
}
