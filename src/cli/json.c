#include "cli/json.h"

#include <stdio.h>

bool cli_json_print(json_t *value) {
    const bool ok = value != NULL && json_dumpf(value, stdout, 0) == 0 && putchar('\n') != EOF;
    json_decref(value);
    return ok;
}
