/* Whether all the levels of a pack can be played and won. */
#pragma once

#include "base/problems.h"
#include "content/content.h"

/* For its levels together. Each has limits of its own, but a small zip can hold hundreds that are
 * just within those, and would take minutes to check. */
enum {
    PACK_MAX_SQUARES = 4 << 20,
    PACK_MAX_DECODED_BYTES = 256 << 20,
};

void pack_levels_check(const Content *content, Problems *problems);
