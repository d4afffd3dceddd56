/* Runs the real binary as a script would: from a shell, in an empty folder, with no display. */
#pragma once

#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/geometry.h"
#include "testing.h"

/* For cmocka_run_group_tests. */
int shell_enter(void **state);
int shell_leave(void **state);

/* Runs a command line, in which `saucerfall` is the built binary, and gives its exit status. */
int shell(const char *format, ...) PRINTF_LIKE(1, 2);

/* Of the last command. */
const char *printed(void);
const char *complaint(void);
const char *last_line(void);

#define assert_printed(words) assert_has(printed(), words)
void assert_has(const char *text, const char *words);

/* The command exits so, prints nothing, and complains in one line that has these words. */
void assert_refused(int status, const char *command, const char *words);
