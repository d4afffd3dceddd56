#include "base/digest.h"

#include "base/rng.h"

void digest_add(Digest *digest, int64_t number) {
    *digest = digest_from(scramble(scramble(digest_value(*digest) + 1) + (uint64_t)number));
}

void digest_add_text(Digest *digest, const char *text) {
    do {
        digest_add(digest, (unsigned char)*text);
    } while (*text++ != '\0');
}
