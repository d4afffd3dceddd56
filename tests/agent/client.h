/* A client of `saucerfall agent`, which waits for each reply as a real one does. */
#pragma once

#include <jansson.h>
#include <stdio.h>
#include <sys/types.h>

#include "level/level_testing.h"

typedef struct Client {
    pid_t process;
    FILE *requests, *replies;
    json_t *reply; /* the latest */
} Client;

/* Takes the words after `agent`, and reads the first observation. */
#define client_start(...) client_start_with((const char *[]){__VA_ARGS__, NULL})
Client client_start_with(const char *const *words);

const json_t *client_read(Client *client);

/* Sends a line, with ' for each ", and returns the reply. */
const json_t *ask(Client *client, const char *format, ...) PRINTF_LIKE(2, 3);

/* Ends the input, and requires no more output and a status of 0. */
void client_stop(Client *client);

/* The value at a path such as "players.0.x", or null. */
const json_t *value_at(const json_t *json, const char *path);
int number_at(const json_t *json, const char *path);

/* `expected` is JSON, with ' for each ". */
void assert_at(const json_t *json, const char *path, const char *expected);

/* A copy of an observation's hash. */
typedef struct Hash {
    char text[17];
} Hash;

Hash hash_of(const json_t *json);
void assert_hash(const json_t *json, Hash expected);

/* Requires that the replay is played again to that hash, and that many ticks. */
void assert_replay(const char *path, Hash hash, int ticks);

/* Requires that docs/agent.md names each of an object's keys. */
void assert_keys_are_documented(const json_t *object);
