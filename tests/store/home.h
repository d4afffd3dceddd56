/* An empty data folder for one test, and what the store's tests share. */
#pragma once

#include "testing.h"

#include "base/file.h"
#include "named.h"
#include "run/run.h"
#include "store/golden/zoo.h"
#include "store/store.h"

int home_setup(void **state);
int home_teardown(void **state);
#define HOME_TEST(name) cmocka_unit_test_setup_teardown(name, home_setup, home_teardown)

/* Under the game's data folder; valid for the next few calls. */
const char *home_path(const char *name);

Buffer read_file(const char *path);
void write_file(const char *path, const Buffer *contents);
void flip_middle_byte(const char *path);

/* Gives a file's first chunk a version that no release has yet. */
void make_newer(const char *path);

Store *open_store(void);
void assert_flushes(Store *store);

/* Stepped so many ticks with the zoo's input. */
Run zoo_run(int32_t game, int32_t ticks);
void zoo_step(Run *run, int32_t ticks);

/* Fails with the error's message unless the call succeeds. */
extern Error error;
#define assert_ok(call)                                                                            \
    do {                                                                                           \
        if (!(call)) {                                                                             \
            stop_test(#call);                                                                      \
        }                                                                                          \
    } while (0)
_Noreturn void stop_test(const char *call);

void assert_error_has(const char *words);
void assert_same_scene(const Scene *a, const Scene *b);
void assert_same_events(Events a, Events b);
