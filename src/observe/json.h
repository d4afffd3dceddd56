/* The pieces that replies in JSON are built of. json_pack passes a failure on: given a null for
 * `o`, it frees its other values and gives null. These do likewise, and take over what they are
 * given, so that one check covers a whole reply. */
#pragma once

#include <jansson.h>

#include "content/content.h"

json_t *json_appended(json_t *list, json_t *item);
json_t *json_merged(json_t *object, json_t *more);

/* JSON's null if the number is `none`. */
json_t *json_number_unless(int32_t number, int32_t none);

/* The names of the bits that are set, of the first `count`. */
json_t *json_of_bits(int32_t bits, const char *const *names, int32_t count);

/* JSON's null for no weapon. */
json_t *json_of_weapon(const Content *content, Weapon weapon);

/* The ids of the perks held, once for each stack: either those that can be offered, or the hidden
 * ones, which are set bonuses, heat and starting wings. */
json_t *json_of_perks(const Content *content, const Perk perks[MOST_PERKS_HELD], bool hidden);

/* For json_pack's `s?`. */
static inline const char *name_or_null(const Content *content, Sort sort, int32_t id) {
    return id != 0 ? content_name(content, sort, id) : NULL;
}
