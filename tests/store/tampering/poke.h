/* Changing the numbers in a struct to others that its schema allows, above all the extremes. */
#pragma once

#include "sim/world.h"
#include "store/format/bytes.h"
#include "store/format/schema.h"

/* Each reads a few bytes of the script, which choose the word and its new value. */
void poke_struct(Reader *script, const Schema *schema, void *row);
void poke_world(Reader *script, World *world);
