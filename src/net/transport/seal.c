#include "net/transport/seal.h"

#include <string.h>

enum {
    NUMBER_BYTES = crypto_aead_chacha20poly1305_NPUBBYTES,
    GREETING_BYTES = crypto_secretbox_MACBYTES + crypto_kx_PUBLICKEYBYTES,
};

bool invitation_keys_derive(InvitationKeys *keys, const char *secret, Error *error) {
    static const char context[crypto_kdf_CONTEXTBYTES + 1] = "saucerfa";
    uint8_t master[crypto_kdf_KEYBYTES];
    if (sodium_init() < 0) {
        return error_set(error, "libsodium cannot start");
    }
    crypto_generichash(master, sizeof master, (const uint8_t *)secret, strlen(secret), NULL, 0);
    crypto_kdf_derive_from_key(keys->stamp, sizeof keys->stamp, 1, context, master);
    crypto_kdf_derive_from_key(keys->greeting, sizeof keys->greeting, 2, context, master);
    return true;
}

void seal_greet(Seal *seal, const InvitationKeys *keys, Buffer *out) {
    *seal = (Seal){0};
    crypto_kx_keypair(seal->public_key, seal->secret_key);
    uint8_t *nonce = buffer_extend(out, crypto_secretbox_NONCEBYTES + GREETING_BYTES);
    if (nonce != NULL) {
        randombytes_buf(nonce, crypto_secretbox_NONCEBYTES);
        crypto_secretbox_easy(nonce + crypto_secretbox_NONCEBYTES, seal->public_key,
                              sizeof seal->public_key, nonce, keys->greeting);
    }
}

bool seal_take_greeting(Seal *seal, const InvitationKeys *keys, bool is_host, Reader greeting) {
    uint8_t theirs[crypto_kx_PUBLICKEYBYTES];
    const Reader nonce = read_bytes(&greeting, crypto_secretbox_NONCEBYTES);
    if (greeting.failed || greeting.left != GREETING_BYTES ||
        crypto_secretbox_open_easy(theirs, greeting.at, greeting.left, nonce.at, keys->greeting) !=
            0) {
        return false;
    }
    return (is_host ? crypto_kx_server_session_keys : crypto_kx_client_session_keys)(
               seal->inward, seal->outward, seal->public_key, seal->secret_key, theirs) == 0;
}

void seal_close(Seal *seal, WireLane lane, const Buffer *message, Buffer *out) {
    const uint8_t lane_byte = (uint8_t)lane;
    write_fixed(out, ++seal->sent, NUMBER_BYTES);
    uint8_t *sealed = buffer_extend(out, message->size + SEAL_BYTES - NUMBER_BYTES);
    if (sealed != NULL) {
        crypto_aead_chacha20poly1305_encrypt(sealed, NULL, message->bytes, message->size,
                                             &lane_byte, 1, NULL, sealed - NUMBER_BYTES,
                                             seal->outward);
    }
}

bool seal_open(Seal *seal, WireLane lane, Reader sealed, Buffer *out) {
    const uint8_t lane_byte = (uint8_t)lane;
    const uint8_t *nonce = sealed.at;
    if (sealed.left <= SEAL_BYTES) {
        return false;
    }
    uint8_t *message = buffer_extend(out, sealed.left - SEAL_BYTES);
    const uint64_t number = read_fixed(&sealed, NUMBER_BYTES);
    if (message == NULL || number <= seal->heard[lane] ||
        crypto_aead_chacha20poly1305_decrypt(message, NULL, NULL, sealed.at, sealed.left,
                                             &lane_byte, 1, nonce, seal->inward) != 0) {
        return false;
    }
    seal->heard[lane] = number;
    return true;
}
