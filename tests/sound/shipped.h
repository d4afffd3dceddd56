/* The shipped sounds, loaded once for a group of tests. */
#pragma once

#include "present/sound/cues.h"
#include "present/sound/library.h"

extern Library library;
extern Cues cues;

int shipped_load(void **state);
int shipped_free(void **state);
