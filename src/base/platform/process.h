/* This process's signals and its standard error. */
#pragma once

#include <stdint.h>

int32_t process_id(void);

/* Keeps two signals from killing the game unsaved. Closing the terminal acts as SIGTERM, though
 * nohup is respected; and a write to a dead pipe or display fails as any other write may. */
void process_soften_signals(void);

/* Throws away standard error, until the result is passed to process_unmute_errors. */
int process_mute_errors(void);
void process_unmute_errors(int saved);
