/* The name and hash of each file that a game's rules and levels come from, by which a guest can
 * tell the player just where its content differs from the host's. */
#pragma once

#include "content/content.h"
#include "store/format/bytes.h"

bool manifest_write(Buffer *out, const Content *content, Error *error);

/* On a difference, the error names the first file. */
bool manifest_matches(Reader hosts, const Content *content, Error *error);
