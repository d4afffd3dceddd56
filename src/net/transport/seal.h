/* Keeps strangers out, by libsodium. Two peers greet each other with new public keys, sealed by the
 * invitation's secret, and from those make keys that no other guest has. */
#pragma once

#include <sodium.h>

#include "net/wire.h"

enum {
    SEAL_BYTES = crypto_aead_chacha20poly1305_NPUBBYTES + crypto_aead_chacha20poly1305_ABYTES,
};

/* All who have the invitation share these. */
typedef struct InvitationKeys {
    uint8_t stamp[crypto_generichash_KEYBYTES];
    uint8_t greeting[crypto_secretbox_KEYBYTES];
} InvitationKeys;

/* One end of one connection. */
typedef struct Seal {
    uint8_t public_key[crypto_kx_PUBLICKEYBYTES], secret_key[crypto_kx_SECRETKEYBYTES];
    uint8_t inward[crypto_kx_SESSIONKEYBYTES], outward[crypto_kx_SESSIONKEYBYTES];
    uint64_t sent, heard[LANE_COUNT]; /* each message has a higher number, so none counts twice */
} Seal;

bool invitation_keys_derive(InvitationKeys *keys, const char *secret, Error *error);

/* Starts the seal anew, and appends the greeting to send. */
void seal_greet(Seal *seal, const InvitationKeys *keys, Buffer *out);
bool seal_take_greeting(Seal *seal, const InvitationKeys *keys, bool is_host, Reader greeting);

/* Both append to `out`. The second is false for a message that was forged, or heard before. */
void seal_close(Seal *seal, WireLane lane, const Buffer *message, Buffer *out);
bool seal_open(Seal *seal, WireLane lane, Reader sealed, Buffer *out);
