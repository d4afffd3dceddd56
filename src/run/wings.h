/* The wings that a hero can begin an Expedition with. Each is a hidden perk that has a `wing`. */
#pragma once

#include "base/error.h"
#include "content/content.h"

/* In the order of the data, so the first is the default. Returns how many. */
int32_t wings_list(const Content *content, Kind hero, Perk wings[MAX_NAMED]);

/* By its name, or with an empty one the default, which is PERK_NONE if the hero has none. */
bool wings_choose(const Content *content, Kind hero, const char *name, Perk *wing, Error *error);
