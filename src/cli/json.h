/* Printing JSON, for the commands that take --json. */
#pragma once

#include "observe/json.h"

/* Prints a value as a line on stdout, and frees it. False if it is null or cannot be printed. */
bool cli_json_print(json_t *value);
