/* A perk's sentence takes its numbers from its data, so that it cannot go stale. */
#pragma once

#include "content/content.h"

/* Appends its `about` as it is true of so many stacks, with each `{KEY}` filled in. False, with the
 * cause if `error` is not null, when one names no number; that one is left as it was typed. */
bool perk_sentence(const Content *content, Perk perk, int32_t stacks, Buffer *out, Error *error);
