/* The shipped sounds, loaded once for a group of tests. */
#pragma once

#include "named.h"
#include "present/sound/library.h"

extern SoundLibrary *library;

int shipped_load(void **state);
int shipped_free(void **state);
