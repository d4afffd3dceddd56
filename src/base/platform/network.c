#include "base/platform/network.h"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <netinet/in.h>
#include <string.h>

OwnAddresses network_own_addresses(void) {
    OwnAddresses own = {0};
    struct ifaddrs *list = NULL;
    if (getifaddrs(&list) == 0) {
        for (const struct ifaddrs *it = list; it != NULL; it = it->ifa_next) {
            if (it->ifa_addr == NULL || it->ifa_addr->sa_family != AF_INET) {
                continue;
            }
            struct sockaddr_in socket;
            memcpy(&socket, it->ifa_addr, sizeof socket);
            const uint32_t address = ntohl(socket.sin_addr.s_addr);
            if (address >> 24 != INADDR_LOOPBACK >> 24 && own.count < MOST_OWN_ADDRESSES - 1) {
                own.addresses[own.count++] = address;
            }
        }
        freeifaddrs(list);
    }
    own.addresses[own.count++] = INADDR_LOOPBACK;
    return own;
}

bool network_parse_address(const char *text, uint32_t *address) {
    struct in_addr parsed = {htonl(INADDR_LOOPBACK)};
    const bool ok = strcmp(text, "localhost") == 0 || inet_pton(AF_INET, text, &parsed) == 1;
    *address = ntohl(parsed.s_addr);
    return ok;
}
