/* IPv4 addresses, as numbers with the first of the four in the top byte. Nothing here sends. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum {
    MOST_OWN_ADDRESSES = 16
};

typedef struct OwnAddresses {
    uint32_t addresses[MOST_OWN_ADDRESSES];
    int32_t count;
} OwnAddresses;

/* This machine's. The last is always the loopback address. */
OwnAddresses network_own_addresses(void);

/* Four numbers with dots, or "localhost". No name is looked up. */
bool network_parse_address(const char *text, uint32_t *address);
