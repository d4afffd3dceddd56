/* What the clients share. */
#pragma once

#include <jansson.h>

#include "cli/shell.h"

/* As shell_enter, with copies of the folders levels, saves and replays. */
int enter_with_frozen_files(void **state);

/* A line that the last command printed, from 0. It lasts until the next call. */
const json_t *printed_json(int32_t line);

/* Follows keys and indexes, as in "players.0.x". Fails the test if there is no such value. */
const json_t *value_at(const json_t *root, const char *path);

/* The object has at least these keys, with spaces between. A key alone is a whole number; else its
 * types follow a colon: Integer, Real, String, Boolean, Array, Object or Null, as in "killer:SN".
 */
void assert_keys(const json_t *object, const char *keys);

/* The value at the path is this JSON. */
void assert_value(const json_t *root, const char *path, const char *json);
