/* A private X display, and the real game running on it. */
#pragma once

#include "testing.h"

#include <sys/types.h>

#include "app/sandbox.h"

#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

/* As cmocka's group setup and teardown. */
int desktop_open(void **state);
int desktop_close(void **state);

/* Replaces the display by one with a window manager, and a screen such as "1024x600x24". */
void desktop_open_managed(const char *screen);

/* Runs a program to its end, with its output in the sandbox's "stdout" and "stderr". */
int run_program(const char *const *words);
#define xdotool(...) assert_int_equal(run_program(WORDS("xdotool", __VA_ARGS__)), 0)

/* The same for the game, whose output is in "out" and "err". */
int run_game(const char *const *arguments);

/* With one variable changed, or unset if the value is null. */
int run_with(const char *name, const char *value, const char *const *arguments);

/* Starts the game with --trace and --json, and waits until its window has the keyboard. */
void start_game(const char *const *arguments);

/* The id of its window, for xdotool. */
const char *game_window(void);

/* Waits until the trace has the text, after whatever was last awaited. Returns its line. */
const char *await_trace(const char *text);

void signal_game(int number);

/* Waits for it to end, and returns its exit status. */
int await_status(void);

/* Waits for it to end, and checks that it did so without a complaint. */
void await_exit(void);

/* SIGTERM, then the same. */
void stop_game(void);

/* A field of what --json printed; valid until the next call. */
const char *game_result(const char *key);

/* Ends a game that a failed test left running. */
int desktop_teardown(void **state);
#define DESKTOP_TEST(name) cmocka_unit_test_setup_teardown(name, sandbox_open, desktop_teardown)
