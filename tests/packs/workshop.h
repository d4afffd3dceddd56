/* A test's own working folder, with the start of a pack in it: moon/pack.ini. */
#pragma once

#include "testing.h"

#include "base/problems.h"
#include "content/pack_files.h"

int workshop_setup(void **state);
int workshop_teardown(void **state);
#define WORKSHOP_TEST(name) cmocka_unit_test_setup_teardown(name, workshop_setup, workshop_teardown)

/* Both make any folders that are missing. */
void put_bytes(const char *path, const void *bytes, size_t size);
void put_text(const char *path, const char *text);

/* Makes a zip of names and contents in pairs, ended by null. */
void put_zip(const char *path, const char *const *entries);

/* Zips the pack in moon/ as moon.zip, inside its folder. */
void zip_moon(void);

PackFiles *open_pack(const char *path);

/* The list must be exactly these lines. Frees the problems. */
void assert_problems(Problems *problems, const char *errors, const char *warnings);

void assert_has_words(const char *text, const char *words);
