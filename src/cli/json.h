/* The pieces of JSON that several commands print. json_pack passes a failure on: given a null for
 * `o`, it frees its other values and gives null. These do likewise, and take over what they are
 * given, so that one check covers a whole reply. */
#pragma once

#include <jansson.h>

#include "content/content.h"

json_t *cli_json_append(json_t *list, json_t *item);
json_t *cli_json_merge(json_t *object, json_t *more);

/* `perks`, the ids of those held, once for each stack; and apart from them `hidden_perks`, which
 * are never offered: set bonuses, heat and starting wings. */
json_t *cli_json_perks(const Content *content, const Perk perks[MOST_PERKS_HELD]);

/* Prints a value as a line on stdout. False if it could not. */
bool cli_json_print(json_t *value);
