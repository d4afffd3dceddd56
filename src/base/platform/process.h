/* This process: its id, its signals, its standard streams and the devices that it can see. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

int32_t process_id(void);

/* Keeps two signals from killing the game unsaved. Closing the terminal acts as SIGTERM, though
 * nohup is respected; and a write to a dead pipe or display fails as any other write may. */
void process_soften_signals(void);

/* Throws away standard error, until the result is passed to process_unmute_errors. */
int process_mute_errors(void);
void process_unmute_errors(int saved);

/* Makes a limit on file size a failed write, which is told, as a full disk is. */
void process_survive_size_limit(void);

/* From now on SIGINT and SIGTERM only break off a wait and set process_is_interrupted, and a write
 * to a dead pipe only fails. */
void process_catch_interruptions(void);
bool process_is_interrupted(void);

/* Writes to standard output, past stdio, until done or interrupted. Returns 0 or an errno. */
int process_write_output(const char *bytes, size_t size);

bool process_input_is_terminal(void);

/* Whether the system offers a device to draw with. */
bool process_sees_gpu(void);
