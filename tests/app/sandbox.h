/* An empty home folder for one test, with a few small levels in it. */
#pragma once

#include "base/file.h"

/* As cmocka's setup and teardown. The folder's name is not ASCII, as many players' are not. */
int sandbox_open(void **state);
int sandbox_close(void **state);

/* A path inside it; valid for the next few calls. */
const char *sandbox_path(const char *name);

/* Makes the folders on the way. */
const char *sandbox_write(const char *name, const char *text);

/* The file's text, or "" if there is none; valid until the next call. */
const char *sandbox_read(const char *name);

int32_t sandbox_count_files(const char *folder);

#define SETTINGS_FILE ".config/saucerfall/settings.ini"
#define DATA_FOLDER ".local/share/saucerfall"

/* A bare room, with the hero in the middle and one piece of gold shut away from the action. */
const char *sandbox_arena(void);

/* The hero is dead within a few seconds. */
const char *sandbox_death_trap(void);
