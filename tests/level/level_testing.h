/* What the tests of level files share. */
#pragma once

#include "base/file.h"
#include "level/level_file.h"
#include "named.h"
#include "testing.h"

/* For cmocka_run_group_tests: the tests run in a fresh folder, whose name has a space and an
 * accent, and which is removed afterwards. */
int scratch_enter(void **state);
int scratch_leave(void **state);

void write_bytes(const char *path, const void *bytes, size_t size);
void write_text(const char *path, const char *format, ...) PRINTF_LIKE(2, 3);

/* The header of a PNG, which is all that a level's reader looks at. */
void write_png_header(const char *path, int32_t width, int32_t height);

/* Makes the folder "pack", with these sections in its pack.ini and with folders for levels and art,
 * and loads it. Null, with the problems, if the data is wrong. */
Content *try_pack(const char *sections, Problems *problems);

/* The same for data that is right. */
Content *make_pack(const char *sections);

/* A path within the project's sources. */
Path source_path(const char *name);

/* Runs a program with no display, and gives its exit status, or -1 if it is not installed. Its
 * output goes to the files "stdout" and "stderr". */
int run_program(const char *const *arguments);

/* Reads text or a Tiled map as if from the file "map", and requires that it has no error. */
Draft read_clean(const char *text);

/* The same for text that is put together, and with its map compared. */
Draft read_map(const char *format, ...) PRINTF_LIKE(1, 2);
void assert_map_reads_as(const char *expected, const char *format, ...) PRINTF_LIKE(2, 3);

/* Reads and checks it, and compares all of its messages: the errors, then the warnings. */
void assert_problems(const char *text, const char *expected);

/* Requires an error, the first of which holds these words. */
void assert_refused(const char *text, const char *words);

/* Compares the uppermost tiles, as the map prints. */
void assert_map(const Level *level, const char *expected);

void assert_thing(const Level *level, int32_t index, Kind kind, int32_t x, int32_t y);

/* Compares a thing's route, as it is written in a text level. */
void assert_route(const Level *level, int32_t index, const char *expected);

void assert_same_level(const Level *a, const Level *b);
void assert_contains(const char *text, const char *words);
